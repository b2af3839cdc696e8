//! The colours that tell players apart. A picture has no names, so the text beside it marks each with the same colour.

use crate::ids::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatColour {
    /// For alt text.
    pub name: &'static str,
    pub mark: &'static str,
    /// `0xRRGGBB`.
    pub rgb: u32,
}

const COLOURS: [SeatColour; 8] = [
    SeatColour { name: "Orange", mark: "🟠", rgb: 0xF4900C },
    SeatColour { name: "Blue", mark: "🔵", rgb: 0x55ACEE },
    SeatColour { name: "Purple", mark: "🟣", rgb: 0xAA8ED6 },
    SeatColour { name: "Green", mark: "🟢", rgb: 0x78B159 },
    SeatColour { name: "Red", mark: "🔴", rgb: 0xDD2E44 },
    SeatColour { name: "Yellow", mark: "🟡", rgb: 0xFDCB58 },
    SeatColour { name: "Brown", mark: "🟤", rgb: 0xC1694F },
    SeatColour { name: "White", mark: "⚪", rgb: 0xC4C6CC },
];

impl SeatColour {
    /// A ninth seat starts them again.
    pub fn of(seat: Seat) -> Self {
        COLOURS[seat.index() % COLOURS.len()]
    }
}
