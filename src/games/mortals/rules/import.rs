//! Characters from a file: new ones, and changes to those that the table has.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Campaign, Character, CharacterId, DeckSlot, Face, Named, Origin, Outcome, Owner, Play, Record, RecordedCard,
    Refusal, Sheet, Wound,
    belongings::relist,
    deck,
    names::{fold, namesake, reword},
    record::check_points,
    roster::random_pool,
};
use crate::{
    cards::{Card, Suit},
    referee::TextKind,
    typed::bare,
};

/// A character with a new name is taken for a renamed character if their decks share this many cards.
const SAME_DECK: usize = 10;

/// Something that a file can leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OptionalField {
    Deck,
    Elements,
    Wounds,
    LostElements,
    Determination,
    DeterminationUsed,
    Xp(Suit),
    XpUsed(Suit),
    Out,
    PutOut,
    Npc,
    Belongings,
    Description,
    Patron,
}

/// A character as a file gives it. Whatever the file leaves out stays as the table has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filed {
    pub record: Record,
    pub absent: BTreeSet<OptionalField>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportAs {
    /// The file holds one character, who becomes the mover's.
    Own,
    /// The GM's file. Its new characters wait for their players, unless it marks them as NPCs.
    Party,
    /// The file holds a party, and a new character is an NPC unless the file says otherwise.
    Npcs,
    /// Like `Npcs`, except that nobody is renamed: a new name with a known deck is a new NPC, whatever the file says.
    NewNpcs,
}

impl From<Record> for Filed {
    fn from(record: Record) -> Self {
        Self { record, absent: BTreeSet::new() }
    }
}

impl Filed {
    pub fn has(&self, part: OptionalField) -> bool {
        !self.absent.contains(&part)
    }

    fn applied_to(&self, before: &Sheet, turn: &mut Play) -> Result<Sheet, Refusal> {
        let record = &self.record;
        let mut sheet = before.clone();
        let mut slot = |part, card, typed: &str| -> Result<DeckSlot, Refusal> {
            let known = before.remembered(card);
            let element = if self.has(part) { reword(known, TextKind::Note, Some(typed), turn)? } else { known };
            Ok(DeckSlot { card, element })
        };
        if self.has(OptionalField::Deck) {
            sheet.set_cards(&record.cards.iter().map(|each| each.card).collect_vec());
            sheet.grown |= sheet.cards() != before.cards();
            sheet.slots = record
                .cards
                .iter()
                .map(|each| slot(OptionalField::Elements, each.card, &each.element))
                .try_collect()?;
            sheet.sort();
        }
        if self.has(OptionalField::Wounds) {
            let wounds = record.wounds.iter().map(|wound| {
                slot(OptionalField::LostElements, wound.lost.card, &wound.lost.element)
                    .map(|lost| Wound { lost, filler: wound.filler })
            });
            sheet.set_wounds(wounds.try_collect()?);
        }
        let xp =
            Suit::ALL.map(|suit| (Some(suit), record.xp[suit], [OptionalField::Xp(suit), OptionalField::XpUsed(suit)]));
        let determination = record
            .determination
            .map(|given| (None, given, [OptionalField::Determination, OptionalField::DeterminationUsed]));
        for (suit, given, [held, used]) in xp.into_iter().chain(determination) {
            let points = match suit {
                Some(suit) => &mut sheet.xp[suit],
                None => &mut sheet.determination,
            };
            points.set(if self.has(held) { given.held } else { points.held });
            points.used = if self.has(used) { given.used } else { points.used };
            check_points(*points)?;
        }
        sheet.set_out(if self.has(OptionalField::Out) { record.out } else { sheet.out });
        if self.has(OptionalField::PutOut) && sheet.out && before.out {
            sheet.put_out = record.put_out;
        }
        for each in &record.aside {
            let element = reword(sheet.remembered(each.card), TextKind::Note, Some(&each.element), turn)?;
            sheet.put_aside(DeckSlot { card: each.card, element });
        }
        if self.has(OptionalField::Belongings) {
            sheet.belongings = relist(&before.belongings, &record.belongings, turn)?;
        }
        Ok(sheet)
    }

    /// No file holds a portrait.
    fn face_after(&self, mut face: Face, turn: &mut Play) -> Result<Face, Refusal> {
        if self.has(OptionalField::Description) {
            face.about = reword(face.about, TextKind::Story, Some(&self.record.description), turn)?;
        }
        if self.has(OptionalField::Patron) {
            face.patron = reword(face.patron, TextKind::Name, Some(&self.record.patron), turn)?;
        }
        Ok(face)
    }
}

impl Campaign {
    pub(super) fn import(&mut self, file: &[Filed], how: ImportAs, turn: &mut Play) -> Outcome {
        if how != ImportAs::Own {
            self.check_gm(turn)?;
        } else if file.len() != 1 {
            return Err(Refusal::NotOneRecord(file.len()));
        }
        if let Some(twice) = file.iter().duplicates_by(|filed| fold(&filed.record.name)).next() {
            return Err(Refusal::NameTaken(twice.record.name.clone()));
        }
        let seat = self.seat(turn)?;
        let is_gm = self.is_staff(Some(seat));
        let mut has_changed = false;
        for (filed, counterpart) in file.iter().zip(self.counterparts(file, how, turn)) {
            let owner = match how {
                _ if filed.record.npc && is_gm => Owner::Npc,
                ImportAs::Own => Owner::Player(seat),
                ImportAs::NewNpcs if counterpart == Counterpart::Copy => Owner::Npc,
                ImportAs::Npcs | ImportAs::NewNpcs if !filed.has(OptionalField::Npc) => Owner::Npc,
                ImportAs::Party | ImportAs::Npcs | ImportAs::NewNpcs => Owner::Unclaimed,
            };
            // The GM may set any deck, as with an edit.
            let record =
                Record { grown: filed.record.grown || (is_gm && filed.record.is_past_cap()), ..filed.record.clone() };
            if filed.has(OptionalField::Deck) {
                record.check()?;
            }
            let Counterpart::Same(id) = counterpart else {
                self.import_new(Filed { record, absent: filed.absent.clone() }, owner, counterpart, turn)?;
                has_changed = true;
                continue;
            };
            let before = self.character(id)?.sheet.clone();
            if how == ImportAs::Own && (before.owner != owner || (!is_gm && self.gm().is_some())) {
                return Err(Refusal::NameTaken(turn.read(before.name).into()));
            } else if how != ImportAs::Own
                && filed.has(OptionalField::Npc)
                && record.npc != (before.owner == Owner::Npc)
            {
                return Err(Refusal::NpcFixed(turn.read(before.name).into()));
            }
            let mut after = filed.applied_to(&before, turn)?;
            if bare(&record.name) != bare(turn.read(before.name)) {
                after.name = self.write_name(&record.name, Some(id), turn)?;
            }
            if after != before {
                self.overwrite(before, after, turn)?;
                has_changed = true;
            }
            let face = filed.face_after(self.character(id)?.face, turn)?;
            if face != self.character(id)?.face {
                self.character_mut(id)?.face = face;
                self.tell_of_face(id, false, turn)?;
                has_changed = true;
            }
        }
        if has_changed { Ok(()) } else { Err(Refusal::NothingToImport) }
    }

    /// Someone who is only described is dealt a deck. Any other row without one is likelier a slip in a known name.
    fn import_new(&mut self, mut filed: Filed, owner: Owner, like: Counterpart, turn: &mut Play) -> Outcome {
        let record = &filed.record;
        let is_dealt = record.cards.is_empty();
        if is_dealt && !filed.has(OptionalField::Description) && !record.npc {
            return Err(Refusal::NoDeckFor(record.name.clone()));
        }
        // An older party may hold look-alikes, and the second must not overwrite the first.
        let name = if like == Counterpart::Twin { &self.free_name(&record.name, turn)? } else { &record.name };
        let named = Named { name: turn.write(TextKind::Name, name)?, id: self.new_id()? };
        let (mut origin, mut pool, mut repairs) = (Origin::Imported, Vec::new(), Vec::new());
        if is_dealt {
            pool = random_pool(named.id, owner, turn);
            let built = deck::repair(&pool);
            filed.record.cards =
                built.cards.iter().map(|&card| RecordedCard { card, element: String::new() }).collect();
            filed.record.check()?;
            (origin, repairs) = (Origin::Random, built.repairs);
        }
        let character = Character::new(filed.record.to_sheet(named, owner, turn)?, pool);
        let face = filed.face_after(Face::default(), turn)?;
        self.add(Character { face, ..character }, origin, repairs, turn)
    }

    /// Finds the counterpart of each of the file's characters, in order.
    fn counterparts(&self, file: &[Filed], how: ImportAs, turn: &Play) -> Vec<Counterpart> {
        let sheets = || self.known_to_actor(turn);
        // Making a name bare is slow, so it is done once for each name and not for each pair.
        let by_name = sheets().map(|sheet| (bare(turn.read(sheet.name)), sheet)).into_group_map();
        let mut taken = HashSet::new();
        let mut named = HashSet::new();
        let by_its_name = |Filed { record, .. }: &Filed| {
            let name = bare(&record.name);
            let alike = by_name.get(&name).into_iter().flatten();
            match (namesake(&record.name, alike, |sheet| turn.read(sheet.name).into()), named.insert(name)) {
                (Some(sheet), _) if taken.insert(sheet.id) => Counterpart::Same(sheet.id),
                (None, true) => Counterpart::None,
                _ => Counterpart::Twin,
            }
        };
        let mut found = file.iter().map(by_its_name).collect_vec();
        if how == ImportAs::Own {
            return found;
        }
        for (filed, found) in file.iter().zip(&mut found).filter(|(_, found)| **found == Counterpart::None) {
            let cards: Vec<Card> = filed.record.cards.iter().map(|each| each.card).collect();
            let shared = |sheet: &&Sheet| cards.iter().filter(|&&card| sheet.holds(card)).count();
            let is_of_its_kind =
                |sheet: &&Sheet| !filed.has(OptionalField::Npc) || filed.record.npc == (sheet.owner == Owner::Npc);
            let unnamed = sheets()
                .filter(|sheet| !taken.contains(&sheet.id) && !self.is_passing(sheet.id))
                .filter(is_of_its_kind);
            if let [only] = unnamed.filter(|sheet| shared(sheet) >= SAME_DECK).max_set_by_key(shared)[..] {
                taken.insert(only.id);
                *found = if how == ImportAs::NewNpcs { Counterpart::Copy } else { Counterpart::Same(only.id) };
            }
        }
        found
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Counterpart {
    None,
    Same(CharacterId),
    /// The character has the deck of a character here, and the GM has said that it is someone else.
    Copy,
    /// The character's name looks like an earlier name in the file.
    Twin,
}
