//! What only the GM does: sessions, calls, awards, injuries and edits.

use std::iter;

use itertools::Itertools;

use super::{
    Attempt, Call, Campaign, CharacterId, DECK_SIZE, Edit, Event, Outcome, Owner, Play, Refusal, Sheet, Terms, Whom,
    deck, record::check_points,
};
use crate::cards::Suit;

/// With no GM to end it, a session ends after this many seconds without a flip.
const SESSION_LULL: i64 = 12 * 60 * 60;

impl Campaign {
    pub(super) fn claim(&mut self, turn: &mut Play) -> Outcome {
        if self.gm().is_none() {
            let seat = self.seat(turn)?;
            self.gm = Some(seat);
            turn.show_cards(); // The NPCs' decks.
            turn.announce(Event::GmSeated { seat });
        }
        if self.is_gm(turn) { Ok(()) } else { Err(Refusal::GmTaken) }
    }

    /// When the session ends by itself, in Unix seconds.
    pub(super) fn session_ends_at(&self) -> Option<i64> {
        self.last_flip_at.filter(|_| self.gm().is_none()).map(|at| at.saturating_add(SESSION_LULL))
    }

    pub(super) fn end_quiet_session(&mut self, turn: &mut Play) {
        if self.session_ends_at().is_some_and(|end| turn.now >= end) {
            self.start_session(turn);
        }
    }

    /// Closes every flip, since the seed that holds their extra cards is now published.
    pub(super) fn start_session(&mut self, turn: &mut Play) {
        for character in &mut self.characters {
            character.latest = None;
            character.sheet.refresh();
        }
        self.settle_contests(turn);
        self.last_flip_at = None;
        self.sessions_ended = self.sessions_ended.saturating_add(1);
        turn.dealer.reveal();
        turn.dealer.commit();
        turn.announce(Event::SessionStarted { number: self.session() });
    }

    pub(super) fn session(&self) -> u32 {
        self.sessions_ended.saturating_add(1)
    }

    pub(super) fn request(&mut self, whom: &Whom, attempt: &Attempt, turn: &mut Play) -> Outcome {
        let terms = Terms::new(attempt, None, turn)?;
        for id in self.find_all(whom, turn)? {
            let character = self.character(id)?;
            character.check_in_game(turn)?;
            self.call(Call { prompt: turn.new_prompt(), to: character.sheet.named(), terms, challenge: None }, turn);
        }
        Ok(())
    }

    pub(super) fn award(&mut self, whom: &Whom, suit: Suit, amount: u16, turn: &mut Play) -> Outcome {
        if amount == 0 {
            return Err(Refusal::Zero);
        }
        let (mut to, mut owner) = (Vec::new(), Owner::Unclaimed);
        for id in self.find_all(whom, turn)? {
            let sheet = &mut self.character_mut(id)?.sheet;
            sheet.xp[suit].held = sheet.xp[suit].held.saturating_add(amount);
            check_points(sheet.xp[suit])?;
            to.push(sheet.named());
            owner = sheet.owner;
        }
        self.tell(owner, Event::Awarded { to, suit, amount }, turn);
        Ok(())
    }

    pub(super) fn injure(&mut self, id: CharacterId, cards: u8, turn: &mut Play) -> Outcome {
        let character = self.character_mut(id)?;
        character.fix_deck();
        let sheet = &mut character.sheet;
        let unhurt = DECK_SIZE.saturating_sub(sheet.wounds.len());
        if cards == 0 {
            return Err(Refusal::Zero);
        } else if usize::from(cards) > unhurt {
            return Err(Refusal::TooManyWounds { name: turn.read(sheet.name).into(), cards: unhurt });
        }
        let wounds = iter::from_fn(|| sheet.injure()).take(cards.into()).collect();
        let (who, owner, out) = (sheet.named(), sheet.owner, sheet.out);
        if out {
            self.drop_calls_of(id);
        }
        self.tell(owner, Event::Injured { who, wounds, out }, turn);
        Ok(())
    }

    pub(super) fn heal(&mut self, id: CharacterId, cards: u8, turn: &mut Play) -> Outcome {
        let character = self.character_mut(id)?;
        character.fix_deck();
        let sheet = &mut character.sheet;
        let was_out = sheet.out;
        let wounds = iter::from_fn(|| sheet.heal()).take(cards.into()).collect_vec();
        if wounds.is_empty() {
            return Err(if cards == 0 { Refusal::Zero } else { Refusal::Unhurt(turn.read(sheet.name).into()) });
        }
        let (who, owner, returned) = (sheet.named(), sheet.owner, was_out && !sheet.out);
        self.tell(owner, Event::Healed { who, wounds, returned }, turn);
        Ok(())
    }

    pub(super) fn edit(&mut self, id: CharacterId, edit: Edit, turn: &mut Play) -> Outcome {
        let before = self.character(id)?.sheet.clone();
        let mut after = Sheet { out: edit.out.unwrap_or(before.out), ..before.clone() };
        if let Some(name) = edit.name.filter(|name| name != turn.read(before.name)) {
            after.name = self.write_name(&name, Some(id), turn)?;
        }
        if let Some(cards) = edit.cards {
            deck::check_twelve(&cards)?;
            after.set_cards(&cards);
            after.grown |= after.slots != before.slots;
        }
        after.determination.set(edit.determination.unwrap_or(before.determination.held));
        after.determination.used = edit.determination_used.unwrap_or(after.determination.used);
        check_points(after.determination)?;
        for (suit, held) in edit.xp {
            after.xp[suit].set(held);
            check_points(after.xp[suit])?;
        }
        if after == before { Err(Refusal::NoChange) } else { self.overwrite(before, after, turn) }
    }

    pub(super) fn overwrite(&mut self, before: Sheet, after: Sheet, turn: &mut Play) -> Outcome {
        let character = self.character_mut(after.id)?;
        let is_new_deck = after.cards() != before.cards() || after.wounds != before.wounds;
        if after.out || is_new_deck || after.determination.held != before.determination.held {
            character.fix_deck();
        }
        character.sheet = after.clone();
        if after.out {
            self.drop_calls_of(after.id);
        }
        self.relabel(after.named())?;
        self.tell(after.owner, Event::Edited { before, after }, turn);
        Ok(())
    }

    fn find_all(&self, whom: &Whom, turn: &Play) -> Result<Vec<CharacterId>, Refusal> {
        if let Whom::One(who) = whom {
            return Ok(vec![self.find(who, turn)?]);
        }
        let playing = self.players.iter().filter(|player| !player.left).filter_map(|player| player.playing);
        let party = playing.filter(|&id| self.character(id).is_ok_and(|character| !character.sheet.out)).collect_vec();
        if party.is_empty() { Err(Refusal::NoParty) } else { Ok(party) }
    }
}
