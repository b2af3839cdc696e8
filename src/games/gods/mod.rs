//! Of Gods and Mortals: the God phase.

pub(super) mod audit;
pub mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::{Gods, Move};
use crate::{
    engine::{Abilities, Game, Role},
    referee::{TextKind, TextUse},
};

impl Game for Gods {
    const NAME: &'static str = "gods";
    const FAMILY: &'static str = "gods-and-mortals";

    const ABILITIES: Abilities<Self> = Abilities::NONE.replies().lore().automa().rematch();

    type Audit = audit::Auditor;

    fn opening_move(name: &str, _: bool) -> Move {
        Move::Open { name: name.into(), ages: None, legacy: None }
    }

    fn joining_move() -> Option<Move> {
        Some(Move::Join)
    }

    /// Only texts outside the lore are asked about. Whatever the state does not name was a draft or was dropped.
    fn role_of(kind: TextKind, used_as: Option<TextUse>) -> Option<Role> {
        let lore = |noun| Role { is_lore: true, ..Role::new(noun) };
        Some(match (kind, used_as?) {
            (_, TextUse::PreparedQuestion) => Role { is_quiet: true, ..Role::new("topic") },
            (_, TextUse::Decree) => return None,
            (TextKind::Story, TextUse::Answer) => Role { is_default: true, ..lore("answer") },
            (TextKind::Story, _) => Role { is_default: true, ..Role::new("draft") },
            (TextKind::Name, _) => lore("name"),
            (_, TextUse::Note | TextUse::Trait) => lore("description-of-an-age"),
            _ => lore("question"),
        })
    }
}
