//! A game as a value, and the list of games that the engine is handed.

use serde::Deserialize;

use super::{AnyEvent, AnyGame, AnyMove, Game, Role, adapter::Adapter};
use crate::{
    engine::Error,
    ids::Seat,
    language::Key,
    posts::{Guide, Spans},
    referee::{TextKind, TextUse},
};

/// All that can be known or done of a [`Game`] without a table of it.
pub struct Kind {
    pub name: &'static str,
    pub family: &'static str,
    pub slot: Slot,
    pub guide: Guide,

    /// It has no last move and no hidden hands, so its export can be imported and played on.
    pub is_endless: bool,
    pub takes_tokens: bool,
    pub keeps_lore: bool,
    pub has_scenes: bool,
    pub has_roster: bool,
    pub has_rematch: bool,
    pub narration: Option<NarrationMove>,
    pub prequel: Option<Prequel>,
    /// A game before its opening move.
    pub new_game: fn() -> Box<dyn AnyGame>,
    pub read_game: ReadGame,
    pub read_event: fn(&str) -> serde_json::Result<AnyEvent>,
    pub opening_move: fn(name: &str, is_live: bool) -> AnyMove,
    pub joining_move: fn() -> Option<AnyMove>,
    pub role_of: fn(TextKind, Option<TextUse>) -> Option<Role>,
}

/// Reads a game from its JSON, and from the stored bulk if that is a snapshot which has one.
type ReadGame = fn(json: &str, bulk: Option<&[u8]>) -> serde_json::Result<Box<dyn AnyGame>>;

/// [`Narration::narrate`](super::Narration::narrate), with its move erased.
pub type NarrationMove = fn(story: Option<String>) -> Result<AnyMove, Key>;

/// The game that another goes on from.
#[derive(Clone, Copy)]
pub struct Prequel {
    pub name: &'static str,
    pub opening_moves: OpeningMoves,
}

type OpeningMoves = fn(finished: &dyn AnyGame, title: &str) -> Vec<(Seat, AnyMove)>;

impl Kind {
    pub const fn of<G: Game>() -> &'static Self {
        const {
            &Self {
                name: G::NAME,
                family: G::FAMILY,
                slot: G::SLOT,
                guide: G::GUIDE,

                is_endless: G::RESUMABLE,
                takes_tokens: G::ABILITIES.tokens.is_some(),
                keeps_lore: G::ABILITIES.lore.is_some(),
                has_scenes: G::ABILITIES.scenes.is_some(),
                has_roster: G::ABILITIES.roster.is_some(),
                has_rematch: G::ABILITIES.rematch.is_some(),
                narration: G::ABILITIES.narration,
                prequel: G::ABILITIES.prequel,
                new_game: || Adapter::boxed(G::default()),
                read_game: Adapter::<G>::read,
                read_event: |json| serde_json::from_str::<G::Event>(json).map(AnyEvent::new),
                opening_move: |name, is_live| AnyMove::new(G::opening_move(name, is_live)),
                joining_move: || G::joining_move().map(AnyMove::new),
                role_of: G::role_of,
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static Kind]);

impl Games {
    /// The commands that open a table with this ability.
    pub fn openers(self, ability: fn(&Kind) -> bool) -> Spans {
        Spans::alternatives(self.0.iter().filter(|kind| ability(kind)).map(|kind| Spans::command(kind.guide.opened_by)))
    }

    pub fn named(self, name: &str) -> Result<&'static Kind, Error> {
        let known = self.0.iter().find(|kind| kind.name == name);
        known.copied().ok_or_else(|| Error::fault(format!("no game is called {name}")))
    }

    pub fn sequel_of(self, earlier: &Kind) -> Option<(&'static Kind, Prequel)> {
        self.0.iter().find_map(|&kind| Some((kind, kind.prequel.filter(|prequel| prequel.name == earlier.name)?)))
    }
}

/// A channel has at most one running game and one campaign, and a user has at most one personal table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Game,
    Campaign,
    Personal,
}

impl Slot {
    /// Where both are running, a request means the first.
    pub const OF_A_CHANNEL: [Self; 2] = [Self::Game, Self::Campaign];

    pub const fn stored(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Campaign => "campaign",
            Self::Personal => "personal",
        }
    }
}
