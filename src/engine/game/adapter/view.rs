//! A game's views, with its posts drawn through [`AnyView`].

use crate::{
    engine::game::{AnyEvent, AnyGame, AnyRefusal, AnyView, Game, PublicView, Recounted},
    ids::{EntryId, Seat, TextId},
    posts::{
        Button, File, Names, Panel, Post, Reply, Route, Spans, Stamp, View, When,
        chronicle::{Book, History, Log},
        lore::{Character, Description},
        say,
    },
    referee::Scene,
};

pub struct TableView<'a, G: Game> {
    pub game: &'a G,
    pub table: G::TableView,
}

impl<G: Game> PublicView for TableView<'_, G> {
    fn for_reader<'a>(&'a self, reader: Option<Seat>, names: &'a Names<'a>) -> Box<dyn AnyView + 'a> {
        Box::new(ReadersView::new(self.game, &self.table, reader, names))
    }
}

/// Shows a game to code that knows which it is. `None` if it is another.
pub fn show_as<G: Game, T>(
    game: &dyn AnyGame,
    scene: Option<Scene>,
    reader: Option<Seat>,
    names: &Names,
    show: impl FnOnce(&View<G>) -> T,
) -> Option<T> {
    let game: &G = game.downcast()?;
    Some(show(&ReadersView::new(game, &seen_from(game, scene), reader, names).typed()))
}

pub fn seen_from<G: Game>(game: &G, scene: Option<Scene>) -> G::TableView {
    match G::ABILITIES.scenes.zip(scene) {
        Some((scenes, scene)) => scenes(game).scene_view(scene),
        None => game.table_view(),
    }
}

struct ReadersView<'a, G: Game> {
    table: &'a G::TableView,
    mine: Option<(Seat, G::SeatView)>,
    names: &'a Names<'a>,
}

impl<'a, G: Game> ReadersView<'a, G> {
    fn new(game: &G, table: &'a G::TableView, reader: Option<Seat>, names: &'a Names<'a>) -> Self {
        Self { table, mine: reader.map(|seat| (seat, game.seat_view(seat))), names }
    }

    fn typed(&self) -> View<'_, G> {
        View { table: self.table, mine: self.mine.as_ref().map(|(seat, mine)| (*seat, mine)), names: self.names }
    }
}

impl<G: Game> AnyView for ReadersView<'_, G> {
    fn names(&self) -> &Names<'_> {
        self.names
    }

    fn title(&self) -> Spans {
        G::title(&self.typed())
    }

    fn status(&self) -> Post {
        G::status(&self.typed())
    }

    fn standing(&self) -> Spans {
        G::standing(&self.typed())
    }

    fn fill_button(&self) -> Option<Button> {
        G::fill_button(&self.typed())
    }

    fn remains(&self) -> Vec<Panel> {
        G::remains(&self.typed())
    }

    fn hand(&self) -> Post {
        G::hand(&self.typed())
    }

    fn keyed_posts(&self) -> Vec<Post> {
        G::keyed_posts(&self.typed())
    }

    fn open_posts(&self) -> Vec<Post> {
        G::open_posts(&self.typed())
    }

    fn belongings(&self) -> Vec<File> {
        G::belongings(&self.typed())
    }

    fn announce(&self, events: &[&AnyEvent]) -> Vec<Post> {
        G::announce(&own::<G>(events), &self.typed())
    }

    fn whisper(&self, events: &[&AnyEvent]) -> Vec<Post> {
        G::whisper(&own::<G>(events), &self.typed())
    }

    fn reply(&self, events: &[&AnyEvent]) -> Reply {
        G::reply(&own::<G>(events), &self.typed())
    }

    fn name_move(&self, events: &[&AnyEvent]) -> Option<Spans> {
        G::name_move(&own::<G>(events), &self.typed())
    }

    fn recount(&self, event: &AnyEvent, when: When) -> Option<Recounted> {
        let event = event.downcast()?;
        let words = self.typed().at(when, |view| G::recount(event, view))?;
        Some(Recounted { words, is_story: G::is_story(event), result_of: G::result_of(event) })
    }

    fn explain(&self, refusal: &AnyRefusal) -> Post {
        match refusal.0.downcast_ref() {
            Some(refusal) => G::explain(refusal, &self.typed()),
            None => Post::text(say!("refused-foreign-move")),
        }
    }

    fn stamp(&self, route: &Route) -> Option<Stamp> {
        G::stamp(route, &self.typed())
    }

    fn outdated(&self, route: &Route) -> Post {
        G::outdated(route, &self.typed())
    }

    fn describe(&self, facts: &str, text: TextId) -> Description {
        G::describe(facts, text, &self.typed())
    }

    fn ask_about_god(&self, god: EntryId) -> Option<Button> {
        G::ask_about_god(god, &self.typed())
    }

    fn cast(&self, with_notes: bool) -> Vec<Character> {
        G::cast(with_notes, &self.typed())
    }

    fn character(&self, id: u32) -> Option<Post> {
        G::character(id, &self.typed())
    }

    fn cameo(&self, id: u32) -> Post {
        G::cameo(id, &self.typed())
    }

    fn chronicle(&self, log: Log<AnyEvent>, earlier: Option<Book>) -> Book {
        let Log { events, pictures, illustrations, applause, began_at, is_running } = log;
        let own = events.into_iter().filter_map(|(when, place, event)| Some(((when, event.into_inner()?), place)));
        let (events, places): (Vec<_>, Vec<_>) = own.unzip();
        let history = History {
            view: &self.typed(),
            events: &events,
            places: &places,
            pictures: &pictures,
            illustrations: illustrations.into(),
            applause,
            began_at,
            is_running,
        };
        G::chronicle(&history, earlier)
    }
}

fn own<'a, G: Game>(events: &[&'a AnyEvent]) -> Vec<&'a G::Event> {
    events.iter().filter_map(|event| event.downcast()).collect()
}
