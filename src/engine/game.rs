//! The games that the engine knows.

use super::{Call, Engine, Trouble, table::Table};
use crate::{
    present::Present,
    rules::{beginning::Beginning, mortals::Campaign},
    store::Db,
};

/// Rules and their posts, with a place among the stored tables.
pub trait Game: Present {
    const KIND: Kind;

    /// Runs in the transaction of the move that finishes the game.
    fn hand_over(
        _engine: &Engine,
        _db: &mut Db,
        _table: &Table<Self>,
        _call: &Call,
    ) -> impl Future<Output = Result<(), Trouble>> + Send {
        async { Ok(()) }
    }
}

impl Game for Beginning {
    const KIND: Kind = Kind::Beginning;
}

impl Game for Campaign {
    const KIND: Kind = Kind::Mortals;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Beginning,
    Gods,
    Mortals,
}

impl Kind {
    pub const fn stored(self) -> &'static str {
        match self {
            Self::Beginning => "beginning",
            Self::Gods => "gods",
            Self::Mortals => "mortals",
        }
    }

    pub fn from_stored(name: &str) -> Result<Self, Trouble> {
        let known = [Self::Beginning, Self::Gods, Self::Mortals].into_iter().find(|kind| kind.stored() == name);
        known.ok_or_else(|| Trouble::fault(format!("no game is called {name}")))
    }

    /// Where a channel keeps a table of this kind.
    pub const fn slot(self) -> Slot {
        match self {
            Self::Beginning | Self::Gods => Slot::Game,
            Self::Mortals => Slot::Campaign,
        }
    }

    pub const fn none_here(self) -> &'static str {
        match self {
            Self::Beginning => "No game of In the Beginning... is running here. Open one with `/beginning start`.",
            Self::Gods => "No world is being built here. Open one with `/gods start`.",
            Self::Mortals => "This channel has no campaign. A GM starts one with `/gm claim`.",
        }
    }
}

/// A channel has one running table in each of the first two; a user has one in the third.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game,
    Campaign,
    Personal,
}

impl Slot {
    pub const fn stored(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Campaign => "campaign",
            Self::Personal => "personal",
        }
    }
}

/// Evaluates `$body` with `$G` standing for the game of a [`Kind`].
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::engine::Kind::Beginning => {
                type $G = $crate::rules::beginning::Beginning;
                $body
            }
            $crate::engine::Kind::Gods => {
                type $G = $crate::rules::gods::Gods;
                $body
            }
            $crate::engine::Kind::Mortals => {
                type $G = $crate::rules::mortals::Campaign;
                $body
            }
        }
    };
}
pub(crate) use with_game;
