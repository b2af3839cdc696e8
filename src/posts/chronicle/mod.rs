//! The book of a game, to keep and to share. It is written from the public view and the public events alone.

mod applause;
mod book;
mod figures;
mod html;
mod markdown;
mod posts;
mod size;
mod voices;
mod volumes;

use std::{cell::RefCell, collections::HashMap, sync::Arc};

pub use applause::Applause;
pub use book::{Bar, Block, Book, Passage, Section, Series, Tone, Voice};
use jiff::{Timestamp, tz::TimeZone};
pub use posts::{
    CHANGED, ExportNotes, button, delivery, file_name, file_stem, imported, past_delivery, resumed_from_file,
    vault_delivery,
};

use super::{Spans, View, When, messages::ONLY_A_PICTURE, say};
use crate::{
    ids::{ChannelId, PictureId, Seat, TextId},
    referee::{Picture, Rules, TextKind},
};

/// How a game is told as a book.
pub trait Chronicle: Rules {
    /// `earlier` is the book of the game that this game goes on from, if it has such a game.
    fn chronicle(history: &History<Self>, earlier: Option<Book>) -> Book;
}

/// One table, from its first move to now.
pub struct History<'a, G: Rules> {
    pub view: &'a View<'a, G>,
    /// Each event, with the move that it belongs to.
    pub events: &'a [(When, G::Event)],
    /// The thread or linked channel of each event, which is `None` for the table's own channel and in an import.
    pub places: &'a [Option<ChannelId>],
    pub pictures: &'a HashMap<PictureId, Picture>,
    /// The pictures of each story that is yet to be told. They show once, however often an imported file repeats it.
    pub illustrations: RefCell<HashMap<TextId, Vec<PictureId>>>,
    pub applause: Applause,
    /// Unix time in seconds.
    pub began_at: i64,
    pub is_running: bool,
}

impl<G: Rules> History<'_, G> {
    /// A question, a page's entry or a note.
    pub fn text(&self, id: TextId) -> Spans {
        self.view.names.prose(id)
    }

    pub fn story(&self, id: TextId, credit: impl Into<Spans>, tone: Tone) -> Block {
        let (text, pictures) = self.illustrated(id);
        Block::Story { text, pictures, credit: self.with_applause(credit.into(), id), tone }
    }

    pub fn passage(&self, id: TextId, voice: Arc<Voice>, credit: Spans) -> Block {
        let (text, pictures) = self.illustrated(id);
        Block::Passage(Passage { voice, credit: self.with_applause(credit, id), text, pictures })
    }

    fn with_applause(&self, credit: Spans, story: TextId) -> Spans {
        Spans::join([Some(credit), self.applause.mark(story)], " · ")
    }

    fn illustrated(&self, id: TextId) -> (String, Vec<Picture>) {
        let own = self.illustrations.borrow_mut().remove(&id).unwrap_or_default();
        let pictures: Vec<_> = own.into_iter().filter_map(|id| self.pictures.get(&id).cloned()).collect();
        let text = Some(self.view.names.raw(id)).filter(|&text| text != ONLY_A_PICTURE || pictures.is_empty());
        (text.unwrap_or_default().into(), pictures)
    }

    /// Names are repeated on every page, so an imported one must not be any longer than a typed one.
    pub fn name(&self, id: TextId) -> Spans {
        self.view.names.quote(id).start(TextKind::Name.limit())
    }

    /// Whoever held the seat then.
    pub fn player(&self, seat: Seat, when: When) -> Spans {
        self.view.names.at(when).name(seat)
    }

    /// Whoever held these seats when the text was written.
    pub fn writers(&self, seats: &[Seat], text: TextId) -> Spans {
        Spans::list(seats.iter().map(|&seat| self.player(seat, When::Written(text))))
    }

    /// `Ann, then Cy`: who has played from the seat since this text was written.
    pub fn players_since(&self, seat: Seat, text: TextId) -> Spans {
        let names = self.view.names.at(When::Written(text)).raw_names_since(seat);
        let players = names.into_iter().map(|name| Spans::player(name, None));
        players.reduce(|earlier, later| say!("book-players-in-turn", earlier = earlier, later = later)).into()
    }

    pub fn tellers(&self) -> Spans {
        Spans::list(self.view.names.raw_tellers().into_iter().map(|name| Spans::player(name, None)))
    }

    /// `Told by Ann and Bo`, and when they began.
    pub fn byline(&self) -> Vec<Spans> {
        let date = TimeZone::UTC.to_datetime(Timestamp::from_second(self.began_at).unwrap_or_default());
        vec![
            say!("book-told-by", players = self.tellers()),
            say!("book-begun-on", day = date.day(), month = date.month(), year = Spans::figure(date.year())),
        ]
    }
}

/// What a [`History`] is made of, besides its view.
pub struct Log<E> {
    pub events: Vec<(When, Option<ChannelId>, E)>,
    pub pictures: HashMap<PictureId, Picture>,
    pub illustrations: HashMap<TextId, Vec<PictureId>>,
    pub applause: Applause,
    pub began_at: i64,
    pub is_running: bool,
}
