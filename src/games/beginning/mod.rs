//! In the Beginning...

mod audit;
mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::{Beginning, Length, Move, Opening, Setup};
use crate::{
    engine::{Abilities, Game, Narration, Role, Tokens},
    ids::Seat,
    language::{Key, key},
    referee::{HasAutoma, Rules, TextKind, TextUse},
};

impl Tokens<Move> for Beginning {
    fn give_to(&self, to: Seat) -> Move {
        Move::Give { to }
    }

    fn can_receive(&self, seat: Seat) -> bool {
        self.table_view().can_be_applauded(seat)
    }

    fn where_they_count(&self) -> Key {
        key!("beginning-where-tokens-count")
    }
}

impl HasAutoma for Beginning {
    fn could_play(&self, seat: Seat) -> bool {
        let has_rival = self.table_view().seats_of(rules::Occupant::Person).iter().any(|&person| person != seat);
        has_rival && self.holds_cards(seat) && self.is_worth_taking(seat)
    }
}

impl Narration for Beginning {
    fn narrate(story: Option<String>) -> Result<Move, Key> {
        Ok(Move::Narrate { story })
    }
}

impl Game for Beginning {
    const NAME: &'static str = "beginning";
    const ABILITIES: Abilities<Self> = Abilities::NONE.replies().narration().tokens().automa().rematch();

    type Audit = audit::Auditor;

    fn opening_move(name: &str, is_live: bool) -> Move {
        Move::Open(Opening {
            name: Some(name.into()),
            length: Length::Standard,
            setup: Some(Setup::Quick),
            brisk: !is_live,
            kept: 0,
        })
    }

    fn joining_move() -> Option<Move> {
        Some(Move::Join)
    }

    fn role_of(kind: TextKind, used_as: Option<TextUse>) -> Option<Role> {
        match kind {
            TextKind::Story => Some(Role { is_default: true, ..Role::new("story") }),
            // A trait that was lost is still in the chronicle.
            TextKind::Trait => Some(Role { is_default: used_as.is_some(), ..Role::new("trait") }),
            TextKind::Name => used_as.map(|_| Role { is_unique: true, ..Role::new("name") }),
            TextKind::Entry => used_as.map(|_| Role::new("page-entry")),
            TextKind::Question | TextKind::Note => None,
        }
    }
}
