//! Making, changing and retiring characters.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    Built, Campaign, Character, CharacterId, DeckSlot, Event, MAX_CHARACTERS, NEWCOMER_POOL, Named, Origin, Outcome,
    Owner, Play, Player, Refusal, Repair, Sheet, Who, deck,
    names::{namesake, reword},
};
use crate::{
    cards::Card,
    ids::TextId,
    language::key,
    referee::TextKind,
    typed::{bare, named},
};

impl Campaign {
    pub(super) fn inherit(&mut self, pool: Vec<Card>, turn: &mut Play) -> Outcome {
        let seat = self.seat(turn)?;
        let pool = pool.into_iter().sorted().rev().dedup().collect_vec();
        match self.player_mut(seat)? {
            player if player.pool.is_empty() => player.pool.clone_from(&pool),
            player => player.later_pools.push(pool.clone()),
        }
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
        let who = Named { name: self.write_name(name, None, turn)?, id: self.new_id()? };
        if let Some(cards) = &typed {
            deck::check_twelve(cards)?;
            deck::check_cap(cards)?;
        }
        let inherited = self.take_pool(owner, typed.as_deref());
        let (origin, pool) = match &typed {
            _ if !inherited.is_empty() => (Origin::Pool, inherited),
            Some(_) => (Origin::Typed, Vec::new()),
            None => (Origin::Random, random_pool(who.id, owner, turn)),
        };
        let Built { cards, repairs } = deck::repair(typed.as_ref().unwrap_or(&pool));
        self.add(Character::new(Sheet::new(who, owner, &cards), pool), origin, repairs, turn)?;
        Ok(who.id)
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

    /// Puts the picked cards in the place of the fillers whose suits are the player's choice.
    pub(super) fn fill(&mut self, who: &Who, picked: &[Card], turn: &mut Play) -> Outcome {
        let Character { sheet, pool, .. } = self.character_mut(self.controlled(who, turn)?)?;
        let choice = deck::filler_choice(pool, &sheet.cards())
            .ok_or_else(|| Refusal::DeckFixed(turn.read(sheet.name).into()))?;
        sheet.start_with(&choice.apply(&sheet.cards(), picked)?);
        let sheet = sheet.clone();
        self.tell(sheet.owner, Event::Rebuilt { sheet, repairs: Vec::new() }, turn);
        Ok(())
    }

    pub(super) fn play_as(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let seat = self.seat(turn)?;
        let sheet = &mut self.character_mut(self.find(who, turn)?)?.sheet;
        let who = sheet.named();
        let is_new_to_them = sheet.owner == Owner::Unclaimed;
        match sheet.owner {
            Owner::Player(owner) if owner == seat => turn.whisper([seat], Event::Chosen { who, seat }),
            Owner::Player(_) => return Err(Refusal::NotYours(turn.read(who.name).into())),
            Owner::Npc => return Err(Refusal::NpcNotPlayed(turn.read(who.name).into())),
            Owner::Unclaimed => turn.announce(Event::Claimed { who, seat }),
        }
        sheet.owner = Owner::Player(seat);
        self.player_mut(seat)?.play(who.id);
        if is_new_to_them && !self.is_staff(Some(seat)) {
            self.leave_closed_scenes(&[who.id], seat, turn);
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, who: &Who, name: &str, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let who = Named { id, name: self.write_name(name, Some(id), turn)? };
        let Sheet { name: was, owner, .. } = self.character(id)?.sheet;
        self.relabel(who)?;
        self.make_way(who.name, id, turn)?;
        self.tell(owner, Event::Renamed { who, was }, turn);
        Ok(())
    }

    pub(super) fn retire(&mut self, who: &Who, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let Character { sheet, face, .. } = self.character(id)?.clone();
        self.characters.retain(|character| character.sheet.id != id);
        self.drop_calls_of(id);
        if let Owner::Player(seat) = sheet.owner {
            let others = self.characters.iter().map(|other| &other.sheet).filter(|other| other.owner == sheet.owner);
            let next = others.max_by_key(|other| (!other.out, other.id)).map(|other| other.id);
            let playing = &mut self.player_mut(seat)?.playing;
            *playing = playing.filter(|&playing| playing != id).or(next);
        }
        self.tell(sheet.owner, Event::Retired { sheet, face }, turn);
        Ok(())
    }

    pub(super) fn note(&mut self, who: &Who, card: Card, text: &str, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let sheet = &mut self.character_mut(id)?.sheet;
        let slot = sheet.slots.iter_mut().find(|slot| slot.card == card).ok_or(Refusal::NotInDeck(card))?;
        slot.element = reword(slot.element, TextKind::Note, Some(text), turn)?;
        let event = Event::Noted { element: slot.element, who: sheet.named(), card };
        self.tell_in_scene(id, event, turn)
    }

    /// A note that says what it said before is passed over.
    pub(super) fn write_notes(&mut self, who: &Who, notes: &[(Card, String)], turn: &mut Play) -> Outcome {
        let sheet = self.character(self.controlled(who, turn)?)?.sheet.clone();
        for (card, text) in notes {
            if named(sheet.element(*card).map_or("", |old| turn.read(old))) != named(text.trim()) {
                self.note(who, *card, text, turn)?;
            }
        }
        let who = sheet.named();
        let last = notes.last().map(|(card, _)| *card);
        turn.whisper(turn.actor.seat, Event::NotesSaved { who, last });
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
        sheet.set_aside(from);
        sheet.replace(from, DeckSlot { card: to, element: Some(element) });
        sheet.grown = true;
        let who = sheet.named();
        self.tell_in_scene(who.id, Event::Upgraded { who, upgrade, element }, turn)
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
        let character = self.character_mut(who.id)?;
        character.sheet.name = who.name;
        character.latest.iter_mut().for_each(|latest| latest.flip.who = who);
        let contested = self.contests.iter_mut().flat_map(|contest| &mut contest.flips).map(|flip| &mut flip.who);
        let called = self
            .calls
            .iter_mut()
            .flat_map(|call| call.challenge.as_mut().map(|flip| &mut flip.who).into_iter().chain([&mut call.to]));
        let grouped = self.groups.iter_mut().flat_map(|group| &mut group.parts).map(|(part, _)| part);
        contested.chain(called).chain(grouped).filter(|each| each.id == who.id).for_each(|each| *each = who);
        Ok(())
    }

    pub(super) fn drop_calls_of(&mut self, id: CharacterId) {
        self.calls.retain(|call| call.to.id != id && call.challenge.as_ref().is_none_or(|flip| flip.who.id != id));
    }

    pub(super) fn namesake(&self, name: &str, turn: &Play) -> Option<&Sheet> {
        namesake(name, self.known_to_actor(turn), |sheet| turn.read(sheet.name).into())
    }

    /// The wanted name, numbered if it is taken.
    pub(super) fn free_name(&self, wanted: &str, turn: &Play) -> Result<String, Refusal> {
        self.free_name_among(wanted, self.known_to_actor(turn), turn)
    }

    pub(super) fn free_name_among<'a>(
        &self,
        wanted: &str,
        others: impl Iterator<Item = &'a Sheet>,
        turn: &Play,
    ) -> Result<String, Refusal> {
        let stem: String = wanted.chars().take(TextKind::Name.limit() - " 200".len()).collect();
        let stem = TextKind::Name
            .tidy(&stem)
            .unwrap_or_else(|_| key!("mortals-option-fallback-name").in_language(turn.language));
        let taken: HashSet<String> = others.map(|sheet| bare(turn.read(sheet.name))).collect();
        let mut names = [stem.clone()].into_iter().chain((2..=MAX_CHARACTERS).map(|number| format!("{stem} {number}")));
        names.find(|name| !taken.contains(&bare(name))).ok_or(Refusal::Full)
    }

    pub(super) fn new_id(&mut self) -> Result<CharacterId, Refusal> {
        if self.characters.len() >= MAX_CHARACTERS {
            return Err(Refusal::Full);
        }
        self.characters_made = self.characters_made.checked_add(1).ok_or(Refusal::Full)?;
        Ok(CharacterId(self.characters_made))
    }

    /// A player's inherited pool, unless they have typed a deck that does not come from it.
    fn take_pool(&mut self, owner: Owner, typed: Option<&[Card]>) -> Vec<Card> {
        let Owner::Player(seat) = owner else { return Vec::new() };
        let is_from_pool =
            |player: &&mut Player| typed.unwrap_or_default().iter().all(|card| player.pool.contains(card));
        let Some(player) = self.players.get_mut(seat.index()).filter(is_from_pool) else { return Vec::new() };
        let next = if player.later_pools.is_empty() { Vec::new() } else { player.later_pools.remove(0) };
        std::mem::replace(&mut player.pool, next)
    }

    pub(super) fn add(
        &mut self,
        character: Character,
        origin: Origin,
        repairs: Vec<Repair>,
        turn: &mut Play,
    ) -> Outcome {
        let sheet = character.sheet.clone();
        if let Owner::Player(seat) = sheet.owner {
            self.player_mut(seat)?.play(sheet.id);
        }
        self.characters.push(Character { birth: Some(turn.occasion), ..character }.into());
        self.make_way(sheet.name, sheet.id, turn)?;
        self.tell(sheet.owner, Event::Created { sheet, origin, repairs }, turn);
        Ok(())
    }
}

impl Player {
    fn play(&mut self, character: CharacterId) {
        (self.playing, self.flipped, self.intent) = (Some(character), None, None);
    }
}

pub(super) fn random_pool(id: CharacterId, owner: Owner, turn: &mut Play) -> Vec<Card> {
    let mut pack = match owner {
        Owner::Npc => turn.dealer.shuffle_secretly(Card::all()),
        _ => turn.dealer.shuffle(&format!("pool {}", id.0), Card::all()),
    };
    turn.dealer.draw(&mut pack, NEWCOMER_POOL).into_iter().sorted().rev().collect()
}
