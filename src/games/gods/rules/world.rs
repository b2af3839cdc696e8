//! The GM's moves that shape a whole world: its opening, its ages and its end.

use std::mem;

use itertools::Itertools;

use super::{Age, AnswerVersion, Column, EntrySource, Event, God, Gods, Mark, Phase, Refusal, Turn, WorldEntry};
use crate::{
    games::beginning::rules::Legacy,
    ids::{Seat, TextId},
    referee::{TextKind, TextSource},
};

impl Gods {
    pub(super) fn column(&self) -> Column {
        self.ages.get(self.age).map(|age| age.column).unwrap_or_default()
    }

    pub(super) fn open_world(
        &mut self,
        name: &str,
        ages: Option<&str>,
        legacy: Option<Legacy>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.gm = self.sit(turn)?;
        // After an earlier game, the bot names the world for its winner.
        let source = if legacy.is_some() { TextSource::Quoted } else { TextSource::Shared };
        self.name = turn.writing_from(source, |turn| turn.write(TextKind::Name, name))?;
        self.ages = match ages {
            Some(typed) => turn.writing_from(TextSource::Shared, |turn| Age::parse_list(typed, turn))?,
            None => Age::standard(),
        };
        if self.ages.is_empty() {
            return Err(Refusal::AgeCount(0));
        }
        self.phase = Phase::Lobby;
        self.chapter = turn.new_prompt();
        turn.announce(Event::Opened { name: self.name, gm: self.gm, ages: self.ages.clone() });
        legacy.map_or(Ok(()), |legacy| turn.writing_from(TextSource::Quoted, |turn| self.inherit(&legacy, turn)))
    }

    fn inherit(&mut self, legacy: &Legacy, turn: &mut Turn) -> Result<(), Refusal> {
        let name = turn.write(TextKind::Name, &legacy.god)?;
        let mut lore = write_at_length(&legacy.lore, turn)?.into_iter();
        let god = God { name, power: 0, creators: Vec::new() };
        self.add_lore(EntrySource::FirstGod, lore.next().unwrap_or(name), None, Some(god), turn);
        for text in lore {
            self.add_lore(EntrySource::Note, text, None, None, turn);
        }
        for cult in &legacy.cults {
            for text in write_at_length(cult, turn)? {
                self.add_lore(EntrySource::ForgottenCult, text, None, None, turn);
            }
        }
        Ok(())
    }

    pub(super) fn note(&mut self, typed: &str, turn: &mut Turn) -> Result<(), Refusal> {
        let gm = self.actor_as_gm(turn)?;
        let text = turn.write(TextKind::Story, typed)?;
        self.add_lore(EntrySource::Note, text, Some(gm), None, turn);
        Ok(())
    }

    fn add_lore(&mut self, source: EntrySource, text: TextId, by: Option<Seat>, god: Option<God>, turn: &mut Turn) {
        let wording = AnswerVersion { text, by: by.into_iter().collect(), cards: Vec::new(), decree: None };
        let entry = WorldEntry {
            id: self.next_number(),
            age: self.age,
            source,
            wording,
            god,
            earlier: Vec::new(),
            about: None,
        };
        turn.announce(Event::Noted { entry: entry.clone() });
        self.inscribe(entry);
    }

    pub(super) fn begin(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        if self.rivals() == 0 {
            return Err(Refusal::NoPlayers);
        }
        self.phase = Phase::Playing;
        for seat in self.present().merge(self.automas()).collect_vec() {
            self.deal(seat, turn);
        }
        self.begin_age(turn);
        Ok(())
    }

    pub(super) fn next_age(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.end_age(turn)?;
        self.age += 1;
        self.ages.get(self.age).ok_or(Refusal::LastAge)?;
        self.begin_age(turn);
        Ok(())
    }

    pub(super) fn finish(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.end_age(turn)?;
        self.phase = Phase::Finished;
        turn.show_cards();
        turn.announce(Event::Finished { years: self.ages.iter().map(Age::years).sum() });
        for seat in self.mortals().collect_vec() {
            let player = self.player_mut(seat);
            player.pool.extend(player.hand.drain(..).map(|held| held.card));
            turn.whisper([seat], Event::Inherited { pool: player.pool.iter().copied().sorted().rev().collect() });
        }
        Ok(())
    }

    fn begin_age(&mut self, turn: &mut Turn) {
        for player in &mut self.players {
            (player.bids, player.cards_bid) = (0, 0);
        }
        (self.chapter, self.lull) = (turn.new_prompt(), None);
        turn.announce(Event::AgeBegan { age: self.age });
    }

    fn end_age(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        let unsettled = self.open.iter().filter(|open| !self.gives_way(open)).map(|open| open.topic.id).collect_vec();
        if !unsettled.is_empty() {
            return Err(Refusal::StillOpen(unsettled));
        }
        self.drop_automas_questions(turn);
        let age = &self.ages[self.age];
        turn.announce(Event::AgeEnded { age: self.age, cards: age.cards, years: age.years() });
        Ok(())
    }

    /// The players who have yet to reach this age's mark.
    pub(super) fn short_of_mark(&self) -> Vec<Seat> {
        let Some(mark) = self.column().mark() else { return Vec::new() };
        let gods = || self.lore.iter().filter_map(|entry| entry.god.as_ref());
        let has_reached = |seat: Seat| match mark {
            Mark::GodOrBids(bids) => {
                let has_god = self.player(seat).god.is_some()
                    || self.devotees.contains(&seat)
                    || gods().any(|god| god.creators.contains(&seat));
                has_god || self.player(seat).bids >= bids
            }
            Mark::Cards(cards) => self.player(seat).cards_bid >= cards,
        };
        self.mortals().filter(|&seat| !has_reached(seat)).collect()
    }

    pub(super) fn watch_marks(&mut self, turn: &mut Turn) {
        let age = self.ages[self.age];
        let is_watched = !age.marks_reached && age.column.mark().is_some() && self.mortals().next().is_some();
        if is_watched && self.short_of_mark().is_empty() {
            self.ages[self.age].marks_reached = true;
            turn.announce(Event::MarksReached { age: self.age });
        }
    }

    pub(super) fn reshuffles_left(&self) -> usize {
        self.rivals().saturating_sub(self.reshuffles)
    }

    pub(super) fn reshuffle(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        let seat = self.actor_as_gm(turn)?;
        match self.player(seat) {
            _ if seat != self.gm => return Err(Refusal::NotGmsDeck),
            gm if !gm.deck.is_empty() => return Err(Refusal::DeckNotEmpty(gm.deck.len())),
            _ if self.reshuffles_left() == 0 => return Err(Refusal::NoReshufflesLeft),
            gm if gm.spent.is_empty() => return Err(Refusal::NothingToReshuffle),
            _ => self.reshuffles += 1,
        }
        let spent = mem::take(&mut self.player_mut(seat).spent);
        turn.announce(Event::Reshuffled { seat, cards: spent.len(), reshuffles_left: self.reshuffles_left() });
        self.shuffle_deck(seat, spent, turn);
        self.refill(seat, turn);
        Ok(())
    }
}

/// Keeps a text of any length as stories, split between lines where it can be. A blank one gives none.
fn write_at_length(text: &str, turn: &mut Turn) -> Result<Vec<TextId>, Refusal> {
    let mut rest = text;
    let mut texts = Vec::new();
    while !rest.is_empty() {
        let overflow = rest.char_indices().nth(TextKind::Story.limit());
        let end = overflow.map_or(rest.len(), |(at, _)| rest[..at].rfind('\n').map_or(at, |line| line + 1));
        texts.extend(turn.write_optional(TextKind::Story, Some(&rest[..end]))?);
        rest = &rest[end..];
    }
    Ok(texts)
}
