//! The book of a game, to keep and to share. It is written from the public view and the public events alone.

mod book;
mod figures;
mod html;
mod markdown;
mod posts;
mod size;
mod story;

use std::{cell::RefCell, collections::HashMap};

pub(crate) use book::spans;
pub use book::{Bar, Block, Book, Line, Part, Series, Span, Tone};
pub use posts::{CHANGED, ExportNotes, button, delivery, file_name, file_stem, imported, past_delivery};

use super::{View, clip, list, messages::ONLY_A_PICTURE};
use crate::{
    ids::{PictureId, Seat, TextId},
    referee::{Picture, Rules, TextKind},
};

/// How a game is told as a book.
pub trait Chronicle: Rules {
    /// `earlier` is the book of the game that this one goes on from, if there is one.
    fn chronicle(history: &History<Self>, earlier: Option<Book>) -> Book;
}

/// One table, from its first move to now.
pub struct History<'a, G: Rules> {
    pub view: &'a View<'a, G>,
    pub events: &'a [G::Event],
    pub pictures: &'a HashMap<PictureId, Picture>,
    /// The pictures of each story that is yet to be told. They show once, however often an imported file repeats it.
    pub illustrations: RefCell<HashMap<TextId, Vec<PictureId>>>,
    /// Unix time in seconds.
    pub began_at: i64,
    pub is_running: bool,
}

impl<G: Rules> History<'_, G> {
    pub fn text(&self, id: TextId) -> String {
        self.view.names.raw(id).into()
    }

    pub fn story(&self, id: TextId, credit: Line, tone: Tone) -> Block {
        let own = self.illustrations.borrow_mut().remove(&id).unwrap_or_default();
        let pictures: Vec<_> = own.into_iter().filter_map(|id| Some((id, self.pictures.get(&id)?.clone()))).collect();
        let text = Some(self.text(id)).filter(|text| text != ONLY_A_PICTURE || pictures.is_empty());
        Block::Story { text: text.unwrap_or_default(), pictures, credit, tone }
    }

    /// Names are repeated on every page, so an imported one must not be any longer than a typed one.
    pub fn name(&self, id: TextId) -> String {
        clip(self.view.names.raw(id), TextKind::Name.limit())
    }

    pub fn player(&self, seat: Seat) -> String {
        self.view.names.raw_name(seat)
    }

    pub fn players(&self, seats: &[Seat]) -> String {
        list(seats.iter().map(|&seat| self.player(seat)))
    }

    /// `Told by Ann and Bo`, and when they began.
    pub fn byline(&self) -> Vec<String> {
        let players = list(self.view.names.holders.iter().map(|holder| self.player(holder.seat)));
        let day = jiff::Timestamp::from_second(self.began_at).unwrap_or_default().strftime("%-d %B %Y");
        vec![format!("Told by {players}"), format!("Begun on {day}")]
    }
}
