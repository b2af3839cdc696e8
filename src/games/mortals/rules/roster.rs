//! Making, changing and retiring characters.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    Built, Campaign, Character, CharacterId, Event, MAX_CHARACTERS, NEWCOMER_POOL, Named, Origin, Outcome, Owner, Play,
    Record, Refusal, Repair, Sheet, Slot, Who, deck,
    names::{fold, namesake},
};
use crate::{cards::Card, ids::TextId, referee::TextKind, typed::bare};

impl Campaign {
    pub(super) fn inherit(&mut self, pool: Vec<Card>, turn: &mut Play) -> Outcome {
        let seat = self.seat(turn)?;
        let pool = pool.into_iter().sorted().rev().dedup().collect_vec();
        self.player_mut(seat)?.pool.clone_from(&pool);
        turn.whisper([seat], Event::PoolInherited { seat, pool });
        Ok(())
    }

    pub(super) fn create(
        &mut self,
        name: &str,
        owner: Owner,
        typed: Option<Vec<Card>>,
        turn: &mut Play,
    ) -> Result<CharacterId, Refusal> {
        let named = Named { name: self.write_name(name, None, turn)?, id: self.new_id()? };
        if let Some(cards) = &typed {
            deck::check_twelve(cards)?;
            deck::check_cap(cards)?;
        }
        let inherited = self.take_pool(owner, typed.as_deref());
        let (origin, pool) = match &typed {
            _ if !inherited.is_empty() => (Origin::Pool, inherited),
            Some(_) => (Origin::Typed, Vec::new()),
            None => (Origin::Random, random_pool(named.id, owner, turn)),
        };
        let Built { cards, repairs } = deck::repair(typed.as_ref().unwrap_or(&pool));
        self.add(Character { sheet: Sheet::new(named, owner, &cards), pool, latest: None }, origin, repairs, turn)?;
        Ok(named.id)
    }

    /// The character to flip for. Someone who has none is dealt one under their own name, numbered if it is taken.
    pub(super) fn flipper(&mut self, who: &Who, newcomer: &str, turn: &mut Play) -> Result<CharacterId, Refusal> {
        match self.controlled(who, turn) {
            Err(Refusal::NoCharacter) => {}
            found => return found,
        }
        let name = self.free_name(newcomer, turn)?;
        let owner = Owner::Player(self.seat(turn)?);
        self.create(&name, owner, None, turn)
    }

    pub(super) fn keep(&mut self, who: &Who, kept: Option<&[Card]>, turn: &mut Play) -> Outcome {
        let Character { sheet, pool, .. } = self.character_mut(self.controlled(who, turn)?)?;
        if pool.is_empty() {
            return Err(Refusal::DeckFixed(turn.read(sheet.name).into()));
        }
        let Built { cards, repairs } = kept.map_or_else(|| Ok(deck::repair(pool)), |kept| deck::choose(pool, kept))?;
        sheet.start_with(&cards);
        let sheet = sheet.clone();
        self.tell(sheet.owner, Event::Rebuilt { sheet, repairs }, turn);
        Ok(())
    }

    pub(super) fn play_as(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let seat = self.seat(turn)?;
        let sheet = &mut self.character_mut(self.find(who, turn)?)?.sheet;
        let who = sheet.named();
        match sheet.owner {
            Owner::Player(owner) if owner == seat => turn.whisper([seat], Event::Chosen { who, seat }),
            Owner::Player(_) => return Err(Refusal::NotYours(turn.read(who.name).into())),
            Owner::Npc => return Err(Refusal::NpcNotPlayed(turn.read(who.name).into())),
            Owner::Unclaimed => turn.announce(Event::Claimed { who, seat }),
        }
        sheet.owner = Owner::Player(seat);
        self.player_mut(seat)?.playing = Some(who.id);
        Ok(())
    }

    pub(super) fn rename(&mut self, who: &Who, name: &str, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let who = Named { id, name: self.write_name(name, Some(id), turn)? };
        let Sheet { name: was, owner, .. } = self.character(id)?.sheet;
        self.relabel(who)?;
        self.tell(owner, Event::Renamed { who, was }, turn);
        Ok(())
    }

    pub(super) fn retire(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let sheet = self.character(id)?.sheet.clone();
        self.characters.retain(|character| character.sheet.id != id);
        self.drop_calls_of(id);
        if let Owner::Player(seat) = sheet.owner {
            let others = self.characters.iter().map(|other| &other.sheet).filter(|other| other.owner == sheet.owner);
            let next = others.max_by_key(|other| (!other.out, other.id)).map(|other| other.id);
            let playing = &mut self.player_mut(seat)?.playing;
            *playing = playing.filter(|&playing| playing != id).or(next);
        }
        self.tell(sheet.owner, Event::Retired { sheet }, turn);
        Ok(())
    }

    pub(super) fn note(&mut self, who: &Who, card: Card, text: &str, turn: &mut Play) -> Outcome {
        let sheet = &mut self.character_mut(self.controlled(who, turn)?)?.sheet;
        let element = turn.write_optional(TextKind::Note, Some(text))?;
        sheet.slots.iter_mut().find(|slot| slot.card == card).ok_or(Refusal::NotInDeck(card))?.element = element;
        let (who, owner) = (sheet.named(), sheet.owner);
        self.tell(owner, Event::Noted { who, card, element }, turn);
        Ok(())
    }

    pub(super) fn upgrade(&mut self, who: &Who, from: Card, to: Card, story: &str, turn: &mut Play) -> Outcome {
        let character = self.character_mut(self.controlled(who, turn)?)?;
        character.fix_deck();
        let sheet = &mut character.sheet;
        let upgrade = sheet.upgrade(from, to)?;
        if !sheet.affords(upgrade) {
            return Err(Refusal::CannotAfford { upgrade, xp: sheet.xp[to.suit] });
        }
        let element = turn.write(TextKind::Note, story)?;
        sheet.xp[to.suit].held -= upgrade.cost;
        sheet.replace(from, Slot { card: to, element: Some(element) });
        sheet.grown = true;
        let (who, owner) = (sheet.named(), sheet.owner);
        self.tell(owner, Event::Upgraded { who, upgrade, element }, turn);
        Ok(())
    }

    pub(super) fn import(&mut self, records: &[Record], party: bool, turn: &mut Play) -> Outcome {
        if party {
            self.check_gm(turn)?;
        } else if records.len() != 1 {
            return Err(Refusal::NotOneRecord(records.len()));
        }
        if let Some(twice) = records.iter().duplicates_by(|record| fold(&record.name)).next() {
            return Err(Refusal::NameTaken(twice.name.clone()));
        }
        let seat = self.seat(turn)?;
        let mut imported = HashSet::new();
        // Making a name bare is slow, so it is done once for each name and not for each pair.
        let sheets = self.characters.iter().map(|character| &character.sheet);
        let mut by_name = sheets.map(|sheet| (bare(turn.read(sheet.name)), sheet.id)).into_group_map();
        for record in records {
            record.check()?;
            let owner = match party {
                _ if record.npc && self.is_gm(turn) => Owner::Npc,
                true => Owner::Unclaimed,
                false => Owner::Player(seat),
            };
            // Whoever may edit a sheet may also import over it, which is how a spreadsheet's changes come back.
            let is_editable = |sheet: &&Sheet| match self.gm() {
                Some(gm) => gm == seat && (sheet.owner == owner || (party && !record.npc && sheet.owner != Owner::Npc)),
                None => sheet.owner == owner,
            };
            let alike = by_name.get(&bare(&record.name)).into_iter().flatten();
            let alike = alike.filter_map(|&id| Some(&self.character(id).ok()?.sheet));
            let namesake = namesake(&record.name, alike, |sheet| turn.read(sheet.name).into());
            // An older party may hold look-alikes, and the second must not overwrite the first.
            let is_twin = namesake.is_some_and(|sheet| imported.contains(&sheet.id));
            if let Some(before) = namesake.filter(|_| !is_twin).filter(is_editable).cloned() {
                imported.insert(before.id);
                let after = record.to_sheet(before.named(), before.owner, turn)?;
                self.overwrite(before, after, turn)?;
            } else {
                let name = if is_twin { &self.free_name(&record.name, turn)? } else { &record.name };
                let text = match namesake {
                    Some(_) => self.write_name(name, None, turn)?,
                    None => turn.write(TextKind::Name, name)?,
                };
                let named = Named { name: text, id: self.new_id()? };
                imported.insert(named.id);
                by_name.entry(bare(name)).or_default().push(named.id);
                let character =
                    Character { sheet: record.to_sheet(named, owner, turn)?, pool: Vec::new(), latest: None };
                self.add(character, Origin::Imported, Vec::new(), turn)?;
            }
        }
        Ok(())
    }

    /// Keeps a name that no character but `of` has.
    pub(super) fn write_name(&self, typed: &str, of: Option<CharacterId>, turn: &mut Play) -> Result<TextId, Refusal> {
        let name = TextKind::Name.tidy(typed)?;
        match self.namesake(&name, turn).filter(|sheet| Some(sheet.id) != of) {
            Some(sheet) => Err(Refusal::NameTaken(turn.read(sheet.name).into())),
            None => Ok(turn.write(TextKind::Name, &name)?),
        }
    }

    /// Gives a character a name, also in all that is open for it.
    pub(super) fn relabel(&mut self, who: Named) -> Outcome {
        self.character_mut(who.id)?.sheet.name = who.name;
        let latest = self.characters.iter_mut().filter_map(|each| Some(&mut each.latest.as_mut()?.flip.who));
        let contested = self.contests.iter_mut().flat_map(|contest| &mut contest.flips).map(|flip| &mut flip.who);
        let called = self
            .calls
            .iter_mut()
            .flat_map(|call| call.challenge.as_mut().map(|flip| &mut flip.who).into_iter().chain([&mut call.to]));
        latest.chain(contested).chain(called).filter(|named| named.id == who.id).for_each(|named| *named = who);
        Ok(())
    }

    pub(super) fn drop_calls_of(&mut self, id: CharacterId) {
        self.calls.retain(|call| call.to.id != id && call.challenge.as_ref().is_none_or(|flip| flip.who.id != id));
    }

    fn namesake(&self, name: &str, turn: &Play) -> Option<&Sheet> {
        let sheets = self.characters.iter().map(|character| &character.sheet);
        namesake(name, sheets, |sheet| turn.read(sheet.name).into())
    }

    /// The wanted name, numbered if it is taken.
    fn free_name(&self, wanted: &str, turn: &Play) -> Result<String, Refusal> {
        let stem: String = wanted.chars().take(TextKind::Name.limit() - " 200".len()).collect();
        let stem = TextKind::Name.tidy(&stem).unwrap_or_else(|_| "Wanderer".into());
        let taken: HashSet<String> = self.characters.iter().map(|each| bare(turn.read(each.sheet.name))).collect();
        let mut names = [stem.clone()].into_iter().chain((2..=MAX_CHARACTERS).map(|number| format!("{stem} {number}")));
        names.find(|name| !taken.contains(&bare(name))).ok_or(Refusal::Full)
    }

    fn new_id(&mut self) -> Result<CharacterId, Refusal> {
        let next = self.characters_made.checked_add(1).filter(|_| self.characters.len() < MAX_CHARACTERS);
        self.characters_made = next.ok_or(Refusal::Full)?;
        Ok(CharacterId(self.characters_made))
    }

    /// A player's inherited pool, unless they have typed a deck that does not come from it.
    fn take_pool(&mut self, owner: Owner, typed: Option<&[Card]>) -> Vec<Card> {
        let Owner::Player(seat) = owner else { return Vec::new() };
        let pool = self.players.get_mut(seat.index()).map(|player| &mut player.pool);
        let pool = pool.filter(|pool| typed.unwrap_or_default().iter().all(|card| pool.contains(card)));
        pool.map(std::mem::take).unwrap_or_default()
    }

    fn add(&mut self, character: Character, origin: Origin, repairs: Vec<Repair>, turn: &mut Play) -> Outcome {
        let sheet = character.sheet.clone();
        if let Owner::Player(seat) = sheet.owner {
            self.player_mut(seat)?.playing = Some(sheet.id);
        }
        self.characters.push(character);
        self.tell(sheet.owner, Event::Created { sheet, origin, repairs }, turn);
        Ok(())
    }
}

fn random_pool(id: CharacterId, owner: Owner, turn: &mut Play) -> Vec<Card> {
    let mut pack = match owner {
        Owner::Npc => turn.dealer.shuffle_secretly(Card::all()),
        _ => turn.dealer.shuffle(&format!("pool {}", id.0), Card::all()),
    };
    turn.dealer.draw(&mut pack, NEWCOMER_POOL).into_iter().sorted().rev().collect()
}
