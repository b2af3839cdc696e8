//! With no GM, players keep their own sheets: they take their wounds, heal them and award their XP.

use super::{Campaign, CharacterId, Outcome, Play, Refusal, Who, Whom};
use crate::cards::Suit;

/// What a player does to their own sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tending {
    /// So many cards.
    Wound(u8),
    Heal(u8),
    Xp(Suit, u8),
}

impl Campaign {
    pub(super) fn tend(&mut self, who: CharacterId, how: Tending, reason: Option<&str>, turn: &mut Play) -> Outcome {
        if self.gm().is_some() {
            return Err(Refusal::NotGm);
        }
        let whom = Whom::One(Who::Id(self.controlled(&Who::Id(who), turn)?));
        match how {
            Tending::Wound(cards) => self.injure_all(&whom, cards, reason, turn),
            Tending::Heal(cards) => self.heal_all(&whom, cards, reason, turn),
            Tending::Xp(suit, amount) => self.award(&whom, suit, amount.into(), reason, turn),
        }
    }
}
