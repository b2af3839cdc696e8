//! What only the GM does: taking the seat, awards, injuries and edits.

use std::iter;

use itertools::Itertools;

use super::{
    Campaign, CharacterId, DECK_SIZE, Edit, Event, Outcome, Owner, Play, Refusal, Sheet, Who, Whom, deck, namesake,
    record::check_points,
};
use crate::{
    cards::Suit,
    ids::{Seat, TextId},
    language::{Language, key},
    referee::TextKind,
    typed::{Answer, bare, is_comma, means},
};

/// The mentions that stand for the whole party, in any language.
const EVERYONE: [&str; 2] = ["@everyone", "@here"];

impl Campaign {
    /// The GM's seat, even while it is empty.
    pub fn gm_seat(&self) -> Option<Seat> {
        self.gm
    }

    pub fn has_npcs_or_secret_flips(&self) -> bool {
        self.characters.iter().any(|character| character.sheet.owner == Owner::Npc)
            || self.trackers().any(|(_, tracker)| tracker.clocks.iter().any(|clock| clock.is_hidden))
            || self.flips().any(|flip| flip.secret)
            || self.calls.iter().any(|call| call.secret)
    }

    pub(super) fn claim(&mut self, turn: &mut Play) -> Outcome {
        if self.gm().is_none() {
            // A closed table without a GM would stay so for good.
            turn.actor.is_guest &= !turn.actor.manages_server;
            let seat = self.seat(turn)?;
            self.gm = Some(seat);
            turn.show_cards(); // The NPCs' decks.
            turn.announce(Event::GmSeated { seat });
        }
        if self.is_staff(turn.actor.seat) { Ok(()) } else { Err(Refusal::GmTaken) }
    }

    pub(super) fn found(&mut self, name: &str, turn: &mut Play) -> Outcome {
        self.claim(turn)?;
        self.name_if_nameless(name, turn)
    }

    pub(super) fn name_if_nameless(&mut self, name: &str, turn: &mut Play) -> Outcome {
        if self.name.is_none() { self.title(name, turn) } else { Ok(()) }
    }

    pub(super) fn title(&mut self, name: &str, turn: &mut Play) -> Outcome {
        let name = turn.write(TextKind::Name, name)?;
        self.name = Some(name);
        turn.announce(Event::Titled { name });
        Ok(())
    }

    pub(super) fn award(
        &mut self,
        whom: &Whom,
        suit: Suit,
        amount: u16,
        reason: Option<&str>,
        turn: &mut Play,
    ) -> Outcome {
        if amount == 0 {
            return Err(Refusal::Zero);
        }
        let reason = turn.write_optional(TextKind::Note, reason)?;
        let mut npcs = Vec::new();
        let mut party = Vec::new();
        for id in self.find_all(whom, turn)? {
            let sheet = &mut self.character_mut(id)?.sheet;
            sheet.xp[suit].held = sheet.xp[suit].held.saturating_add(amount);
            check_points(sheet.xp[suit])?;
            if sheet.owner == Owner::Npc { &mut npcs } else { &mut party }.push(sheet.named());
        }
        if !npcs.is_empty() {
            turn.whisper(self.staff(), Event::Awarded { to: npcs, suit, amount, reason });
        }
        if !party.is_empty() {
            turn.announce_in(turn.scene, Event::Awarded { to: party, suit, amount, reason });
        }
        Ok(())
    }

    pub(super) fn injure_all(&mut self, whom: &Whom, cards: u8, reason: Option<&str>, turn: &mut Play) -> Outcome {
        let reason = turn.write_optional(TextKind::Note, reason)?;
        self.npcs_first(whom, turn)?.into_iter().try_for_each(|id| self.injure(id, cards, reason, turn))
    }

    /// Those without a wound are passed over, unless nobody has one.
    pub(super) fn heal_all(&mut self, whom: &Whom, cards: u8, reason: Option<&str>, turn: &mut Play) -> Outcome {
        let reason = turn.write_optional(TextKind::Note, reason)?;
        let is_hurt = |&id: &CharacterId| self.character(id).is_ok_and(|character| !character.sheet.wounds.is_empty());
        let patients = self.npcs_first(whom, turn)?.into_iter().max_set_by_key(is_hurt);
        if patients.len() > 1 && !patients.iter().any(is_hurt) {
            return Err(Refusal::AllUnhurt);
        }
        patients.into_iter().try_for_each(|id| self.heal(id, cards, reason, turn))
    }

    /// A reason gets the readers of the last event that names it, so those that only the GM is told of come first.
    fn npcs_first(&self, whom: &Whom, turn: &Play) -> Result<Vec<CharacterId>, Refusal> {
        let mut ids = self.find_all(whom, turn)?;
        ids.sort_by_key(|&id| self.character(id).is_ok_and(|character| character.sheet.owner != Owner::Npc));
        Ok(ids)
    }

    pub(super) fn injure(&mut self, id: CharacterId, cards: u8, reason: Option<TextId>, turn: &mut Play) -> Outcome {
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
        let who = sheet.named();
        let out = sheet.out;
        if out {
            self.drop_calls_of(id);
        }
        self.tell_in_scene(id, Event::Injured { who, wounds, out, reason }, turn)
    }

    pub(super) fn heal(&mut self, id: CharacterId, cards: u8, reason: Option<TextId>, turn: &mut Play) -> Outcome {
        let character = self.character_mut(id)?;
        character.fix_deck();
        let sheet = &mut character.sheet;
        let was_out = sheet.out;
        let wounds = iter::from_fn(|| sheet.heal()).take(cards.into()).collect_vec();
        if wounds.is_empty() {
            return Err(if cards == 0 { Refusal::Zero } else { Refusal::Unhurt(turn.read(sheet.name).into()) });
        }
        let who = sheet.named();
        let returned = was_out && !sheet.out;
        self.tell_in_scene(id, Event::Healed { who, wounds, returned, reason }, turn)
    }

    pub(super) fn edit(&mut self, id: CharacterId, edit: Edit, turn: &mut Play) -> Outcome {
        let before = self.character(id)?.sheet.clone();
        let mut after = before.clone();
        after.set_out(edit.out.unwrap_or(before.out));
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
        if after.out || after.cards() != before.cards() {
            character.fix_deck();
        } else if after.wounds != before.wounds || after.determination.held != before.determination.held {
            // Choosing the deck again would undo this edit. The open flip is still from these cards, and stays.
            character.pool.clear();
        }
        character.sheet = after.clone();
        if after.out {
            self.drop_calls_of(after.id);
        }
        self.relabel(after.named())?;
        self.make_way(after.name, after.id, turn)?;
        self.tell_in_scene(after.id, Event::Edited { before, after }, turn)
    }

    pub(super) fn find_all(&self, whom: &Whom, turn: &Play) -> Result<Vec<CharacterId>, Refusal> {
        let all: Result<Vec<_>, _> = match whom {
            Whom::Party => return self.party(),
            Whom::One(who) => return Ok(vec![self.find(who, turn)?]),
            Whom::Several(all) => all.iter().map(|who| self.find(who, turn)).collect(),
            Whom::Typed(typed) => {
                let sheets = self.characters.iter().map(|character| &character.sheet);
                match namesake(typed, sheets, |sheet| turn.read(sheet.name).into()) {
                    Some(sheet) => return Ok(vec![sheet.id]),
                    None if means_everyone(typed, turn.language) => return self.party(),
                    None => {
                        let names = typed.split(is_comma).filter(|name| !name.trim().is_empty());
                        let whole = self.find(&Who::Named(typed.clone()), turn).map(|id| vec![id]);
                        whole.or_else(|_| names.map(|name| self.find(&Who::Named(name.into()), turn)).collect())
                    }
                }
            }
        };
        Some(all?.into_iter().unique().collect_vec()).filter(|all| !all.is_empty()).ok_or(Refusal::NoParty)
    }

    pub(super) fn party(&self) -> Result<Vec<CharacterId>, Refusal> {
        let playing = self.players.iter().filter(|player| !player.left).filter_map(|player| player.playing);
        let party = playing.filter(|&id| self.character(id).is_ok_and(|character| !character.sheet.out)).collect_vec();
        if party.is_empty() { Err(Refusal::NoParty) } else { Ok(party) }
    }
}

/// Whether what was typed stands for the whole party. A character of that name comes first.
fn means_everyone(typed: &str, language: Language) -> bool {
    let typed = bare(typed);
    let for_party = |language| key!("mortals-option-words-for-party").choices(language);
    EVERYONE.contains(&&*typed)
        || means(&typed, Answer::Everyone)
        || [language, Language::ENGLISH].into_iter().flat_map(for_party).any(|word| bare(&word) == typed)
}
