//! The smallest game there can be, to show what the engine gives any game for nothing.
//! One player makes a wish, then cuts the deck to see how it turns out.

mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    cards::Card,
    engine::Game,
    ids::{PromptId, Seat, TextId},
    language::{Key, Phrase, key},
    posts::{
        Guide, Post, Present, Spans, View,
        chronicle::{Book, Chronicle, History},
    },
    referee::{
        Portable, Progress, Rules, TextError, TextKind, Turn, Wait,
        audit::{Audit, Checked, Deals, same_cards},
    },
};

const PLAYER: Seat = Seat(0);
/// Only tests play this game, so it borrows its words.
const ANY: Key = key!("done");

#[derive(Clone, Default, Serialize, Deserialize)]
struct Wishing {
    prompt: PromptId,
    wish: Option<TextId>,
    cut: Vec<Card>,
}

#[derive(Clone, Debug)]
enum Move {
    Open,
    Wish(&'static str),
    Cut,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Event {
    Wished(TextId),
    Cut(Vec<Card>),
}

impl Rules for Wishing {
    type Move = Move;
    type Event = Event;
    type Refusal = TextError;
    type TableView = Self;
    type SeatView = ();

    fn play(&mut self, chosen: Move, turn: &mut Turn<Event>) -> Result<(), TextError> {
        match chosen {
            Move::Open => turn.sit(PLAYER),
            Move::Wish(words) => {
                let wish = turn.write(TextKind::Story, words)?;
                self.wish = Some(wish);
                turn.announce(Event::Wished(wish));
            }
            Move::Cut => {
                let mut deck = turn.dealer.shuffle("wishes", Card::all());
                self.cut = turn.dealer.draw(&mut deck, 1);
                turn.announce(Event::Cut(self.cut.clone()));
            }
        }
        self.prompt = turn.new_prompt();
        Ok(())
    }

    fn table_view(&self) -> Self {
        self.clone()
    }

    fn seat_view(&self, _: Seat) {}

    fn progress(&self) -> Progress {
        if self.cut.is_empty() { Progress::Playing } else { Progress::Finished }
    }

    fn host(&self) -> Option<Seat> {
        Some(PLAYER)
    }

    fn waits(&self) -> Vec<Wait> {
        if self.cut.is_empty() { vec![Wait::blocking(PLAYER, self.prompt)] } else { Vec::new() }
    }

    fn validate(&self) -> Result<(), Phrase> {
        Ok(())
    }
}

impl Portable for Wishing {
    fn exported_state(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn seat_count(&self) -> usize {
        1
    }
}

impl Present for Wishing {
    const GUIDE: Guide = Guide { topic: ANY, name: ANY, gist: ANY, rules: ANY, opened_by: "/wish", none_here: ANY };

    fn title(view: &View<Self>) -> Spans {
        view.table.wish.map_or(ANY.into(), |wish| view.names.text(wish))
    }

    fn announce(_: &[&Event], view: &View<Self>) -> Vec<Post> {
        vec![Self::status(view)]
    }

    fn status(view: &View<Self>) -> Post {
        Post::text(Self::title(view))
    }

    fn explain(refusal: &TextError, _: &View<Self>) -> Post {
        Post::text(*refusal)
    }
}

impl Chronicle for Wishing {
    fn chronicle(history: &History<Self>, _: Option<Book>) -> Book {
        let title = Self::title(history.view);
        Book { game: ANY, title, summary: Spans::NONE, byline: history.byline(), chapters: Vec::new() }
    }
}

#[derive(Default)]
struct Auditor;

impl Audit<Wishing> for Auditor {
    fn event(&mut self, event: &Event, _: &[Seat], deals: &mut Deals) -> Checked {
        let Event::Cut(cards) = event else { return Ok(()) };
        same_cards("the cut", cards, &deals.take("wishes", 1))
    }
}

impl Game for Wishing {
    const NAME: &'static str = "wishing";
    type Audit = Auditor;

    fn opening_move(_: &str, _: bool) -> Move {
        Move::Open
    }
}
