//! The book of a game, to keep and to share. It is written from the public view and the public events alone.

mod beginning;
mod book;
mod campaign;
mod figures;
mod html;
mod markdown;
mod posts;
mod story;
mod world;

use std::collections::HashMap;

pub use beginning::beginning;
pub use book::Book;
pub use campaign::campaign;
pub use posts::{button, delivery, file_name, imported};
pub use world::world;

use super::{Scene, clip, list};
use crate::rules::{Picture, PictureId, Rules, Seat, TextId, TextKind};

/// One table, from its first move to now.
pub struct Telling<'a, G: Rules> {
    pub scene: &'a Scene<'a, G>,
    pub events: &'a [G::Event],
    pub pictures: &'a HashMap<PictureId, Picture>,
    /// Unix time in seconds.
    pub began_at: i64,
    pub is_running: bool,
}

impl<G: Rules> Telling<'_, G> {
    fn text(&self, id: TextId) -> String {
        self.scene.cast.raw(id).into()
    }

    /// Names are repeated on every page, so an imported one must not be any longer than a typed one.
    fn name(&self, id: TextId) -> String {
        clip(self.scene.cast.raw(id), TextKind::Name.limit())
    }

    fn player(&self, seat: Seat) -> String {
        self.scene.cast.raw_name(seat)
    }

    fn players(&self, seats: &[Seat]) -> String {
        list(seats.iter().map(|&seat| self.player(seat)))
    }

    /// `Told by Ann and Bo`, and when they began.
    fn byline(&self) -> Vec<String> {
        let players = list(self.scene.cast.holders.iter().map(|holder| self.player(holder.seat)));
        let day = jiff::Timestamp::from_second(self.began_at).unwrap_or_default().strftime("%-d %B %Y");
        vec![format!("Told by {players}"), format!("Begun on {day}")]
    }
}
