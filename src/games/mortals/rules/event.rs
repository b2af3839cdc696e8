//! What happened, as it is kept for good.

use serde::{Deserialize, Serialize};

use super::{Call, Contest, Flip, Named, Repair, Sheet, Source, Upgrade, Wound};
use crate::{
    cards::{Card, Suit},
    ids::{Seat, TextId},
};

/// Events about an NPC's sheet go to the GM alone, and those of a secret flip to its player and the GM.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    GmSeated {
        seat: Seat,
    },
    PoolInherited {
        seat: Seat,
        pool: Vec<Card>,
    },
    SessionStarted {
        number: u32,
    },

    Created {
        sheet: Sheet,
        origin: Origin,
        repairs: Vec<Repair>,
    },
    Rebuilt {
        sheet: Sheet,
        repairs: Vec<Repair>,
    },
    Chosen {
        who: Named,
        seat: Seat,
    },
    Claimed {
        who: Named,
        seat: Seat,
    },
    Renamed {
        who: Named,
        was: TextId,
    },
    Retired {
        sheet: Sheet,
    },
    Noted {
        who: Named,
        card: Card,
        element: Option<TextId>,
    },
    Upgraded {
        who: Named,
        upgrade: Upgrade,
        element: TextId,
    },

    /// `flip` is as it stands after the step.
    Flipped {
        by: Seat,
        step: FlipStep,
        flip: Flip,
    },
    Called {
        call: Call,
    },
    Declined {
        call: Call,
    },
    Stood {
        who: Named,
    },
    ContestSettled {
        contest: Contest,
    },

    Awarded {
        to: Vec<Named>,
        suit: Suit,
        amount: u16,
    },
    Injured {
        who: Named,
        wounds: Vec<Wound>,
        out: bool,
    },
    Healed {
        who: Named,
        wounds: Vec<Wound>,
        returned: bool,
    },
    Edited {
        before: Sheet,
        after: Sheet,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The cards of a God phase.
    Pool,
    Random,
    Typed,
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlipStep {
    Drawn,
    Rerolled(Source),
    ExtraDrawn,
    ExtraTold,
    ExtraJudged,
}
