//! Seating automas, and sending them away.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::MAX_AUTOMAS;
use crate::{
    games::gods::rules::{EntrySource, Event, Gods, Phase, QuestionId, Refusal, Turn, WorldEntry, lore},
    ids::Seat,
    language::key,
    referee::{HasAutoma, share_a_word},
};

/// All that an earlier game hands down is among so many of a world's first entries.
const LEGACY_ENTRIES: u32 = 8;

impl HasAutoma for Gods {
    fn could_play(&self, seat: Seat) -> bool {
        seat.index() < self.players.len() && self.phase != Phase::Finished
    }
}

impl Gods {
    pub(crate) fn play_alone(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        if self.present().count() > 1 {
            return Err(Refusal::NotAlone);
        }
        (self.automas().count()..MAX_AUTOMAS).try_for_each(|_| self.add_automa(turn))?;
        self.begin(turn)
    }

    pub(crate) fn add_automa(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        if self.automas().count() >= MAX_AUTOMAS {
            return Err(Refusal::TooManyAutomas);
        }
        let seat = self.free_seat()?;
        self.seat_automa(seat, turn);
        Ok(())
    }

    /// The automa goes on with the seat's cards, and with any bid that is sealed.
    pub(crate) fn seat_automa(&mut self, seat: Seat, turn: &mut Turn) {
        self.automa.whims.awaken(&mut turn.dealer);
        let names = self.names_for_automa(turn);
        turn.seat_named_automa(seat, names);
        let player = self.player_mut(seat);
        (player.vacant, player.is_automa, player.god) = (false, true, None);
        turn.announce(Event::AutomaSeated { seat });
        if self.phase == Phase::Playing && !self.player(seat).is_dealt() {
            self.deal(seat, turn);
        }
    }

    /// Its seat is then empty, as if a player had left.
    pub(crate) fn dismiss_automa(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        if !self.automas().contains(&seat) {
            return Err(Refusal::NoSuchAutoma);
        }
        turn.dismiss(seat);
        let player = self.player_mut(seat);
        (player.vacant, player.is_automa) = (true, false);
        turn.announce(Event::AutomaLeft { seat });
        Ok(())
    }

    /// The names that share no word with any that the world has, in a random order.
    fn names_for_automa(&mut self, turn: &Turn) -> Vec<String> {
        let entry = |number| lore::find(&self.lore, QuestionId(number)).cloned().or_else(|| turn.recall(number));
        let first_entries = (1..=self.numbered.min(LEGACY_ENTRIES)).filter_map(entry);
        let cults = first_entries.filter(|entry: &WorldEntry| entry.source == EntrySource::ForgottenCult);
        let gods = self.lore.iter().filter_map(|entry| Some(entry.god.as_ref()?.name));
        let ages = self.ages.iter().filter_map(|age| age.name);
        let texts = cults.map(|cult| cult.first_text()).chain(gods).chain(ages).chain([self.name]);
        let taken = texts.map(|text| turn.read(text)).collect_vec();

        let mut names = key!("gods-automa-names").choices(turn.language);
        names.shuffle(&mut self.automa.whims.next_stream());
        names.retain(|name| !taken.iter().any(|other| share_a_word(name, other, turn.language)));
        names
    }
}
