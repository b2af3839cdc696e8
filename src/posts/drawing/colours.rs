//! The colours that tell players apart. A picture has no names, so the text beside it marks each with the same colour.

use crate::{
    ids::Seat,
    posts::{Spans, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatColour {
    /// The catalogue puts it into words.
    name: &'static str,
    pub mark: &'static str,
    /// `0xRRGGBB`.
    pub rgb: u32,
}

const COLOURS: [SeatColour; 8] = [
    SeatColour { name: "orange", mark: "🟠", rgb: 0xF4900C },
    SeatColour { name: "blue", mark: "🔵", rgb: 0x55ACEE },
    SeatColour { name: "purple", mark: "🟣", rgb: 0xAA8ED6 },
    SeatColour { name: "green", mark: "🟢", rgb: 0x78B159 },
    SeatColour { name: "red", mark: "🔴", rgb: 0xDD2E44 },
    SeatColour { name: "yellow", mark: "🟡", rgb: 0xFDCB58 },
    SeatColour { name: "brown", mark: "🟤", rgb: 0xC1694F },
    SeatColour { name: "white", mark: "⚪", rgb: 0xC4C6CC },
];

impl SeatColour {
    /// The colours repeat from the ninth seat on.
    pub fn of(seat: Seat) -> Self {
        COLOURS[seat.index() % COLOURS.len()]
    }

    /// Says whose mat this is, for alt text.
    pub fn describe(self, owner: impl Into<Spans>) -> Spans {
        say!("drawing-owner", owner = owner.into(), colour = self.name)
    }
}
