use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    present::Action,
    rules::{Seat, beginning::Topic},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Join,
    Automa(Seat),
    Confirm,
    Bank,
    Draw,
    LockBest,
    KeepBest,
    KeepNone,
    Skip,
    Give(Seat),
    OfferDraw,
    OfferBank,
    OfferDecline,
    Twilight,
    /// Opens a God phase on the winning Icon.
    World,

    // Menus. Those of a hand give positions in it.
    Lock,
    Keep,
    OfferSwap,
    Forfeit,
    Pay {
        raise: bool,
    },

    // Forms.
    Entry,
    Sheet,
    Expand(Suit),
    Scene(Seat),
    Bid {
        raise: bool,
    },
    Tell,
    AddTo(u32, Topic),

    // Private views. Pages count from 0.
    Hand,
    Icons(usize),
    Payments(usize),
    Forfeits(usize),
}

impl Action for Act {
    const SCOPE: char = 'b';
}
