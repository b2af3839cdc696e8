//! Asking the gods: one question to the whole table, which the God phase's own rules referee.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Campaign, Event, Outcome, Play, Refusal};
use crate::{
    games::gods::rules::{self as gods, Council, WorldEntry},
    ids::Seat,
    language::{Key, key},
    referee::Turn,
};

impl Campaign {
    /// The question's number follows both the campaign's last and `numbered`, which is the last of its worlds.
    pub(super) fn ask_gods(&mut self, question: &str, numbered: u32, turn: &mut Play) -> Outcome {
        self.check_gm(turn)?;
        if self.council.is_some() {
            return Err(Refusal::GodsAsked);
        }
        let asker = self.seat(turn)?;
        let bidders = self.bidders(asker);
        if bidders.len() < 2 {
            return Err(Refusal::NoParty);
        }
        turn.announce(Event::GodsAsked { bidders: bidders.clone() });
        let numbered = numbered.max(self.numbered);
        let council = turn.with_events(in_council, |turn| Council::convene(&bidders, question, numbered, turn))?;
        self.numbered = council.number();
        self.council = Some(Box::new(council));
        Ok(())
    }

    /// The asker, the GM, and the players with a character or a pool. Of too many, those who flipped last take part.
    fn bidders(&self, asker: Seat) -> Vec<Seat> {
        let players = (0..).map(Seat).zip(&self.players);
        let players =
            players.filter(|(_, player)| !player.left && (player.playing.is_some() || !player.pool.is_empty()));
        let players = players.sorted_by_key(|(_, player)| Reverse(player.flipped.map(|(_, occasion)| occasion)));
        let seats = [asker].into_iter().chain(self.gm()).chain(players.map(|(seat, _)| seat));
        seats.unique().take(Council::MAX_BIDDERS).sorted().collect()
    }

    /// Whoever runs the campaign may reveal or close the question, with a hand or without.
    pub(super) fn move_in_council(&mut self, chosen: gods::Move, turn: &mut Play) -> Outcome {
        let is_staff = self.is_staff(turn.actor.seat);
        if matches!(chosen, gods::Move::Reveal { .. }) {
            self.check_gm(turn)?;
        }
        let played = self.with_council(turn, |council, turn| {
            match chosen {
                gods::Move::Reveal { .. } => council.call_reveal(turn),
                gods::Move::Close { .. } if is_staff => council.close(turn),
                chosen => council.play(chosen, turn)?,
            }
            Ok::<_, gods::Refusal>(())
        });
        Ok(played.unwrap_or(Err(gods::Refusal::NothingOpen))?)
    }

    /// Acts on the open question, if there is one, and keeps its answer once it is over.
    pub(super) fn with_council<T>(
        &mut self,
        turn: &mut Play,
        act: impl FnOnce(&mut Council, &mut Turn<gods::Event>) -> T,
    ) -> Option<T> {
        let council = self.council.as_mut()?;
        let outcome = turn.with_events(in_council, |turn| act(council, turn));
        self.answers.extend(self.council.take_if(|council| council.is_over()).and_then(|over| over.into_answer()));
        Some(outcome)
    }

    /// The gods' answers. Outside an export, only one that the last move settled is here.
    pub fn answers(&self) -> &[WorldEntry] {
        &self.answers
    }

    pub fn shelve_answers(&mut self) {
        self.answers.clear();
    }

    pub fn unshelve_answers(&mut self, facts: &[&str]) {
        self.answers.extend(facts.iter().filter_map(|facts| serde_json::from_str(facts).ok()));
        self.answers.sort_by_key(|answer| answer.id);
        self.answers.dedup_by_key(|answer| answer.id);
    }

    pub(super) fn check_council(&self) -> Result<(), Key> {
        let numbers = self.answers.iter().map(|answer| u64::from(answer.id.0));
        if !numbers.chain([u64::from(self.numbered) + 1]).is_sorted_by(|a, b| a < b) {
            return Err(key!("gods-fault-lore-out-of-order"));
        }
        self.council.as_ref().map_or(Ok(()), |council| council.validate())
    }
}

fn in_council(event: gods::Event) -> Event {
    Event::Council { event }
}

impl From<gods::Refusal> for Refusal {
    fn from(refusal: gods::Refusal) -> Self {
        Self::Council(refusal)
    }
}

pub fn is_unasked(numbered: &u32) -> bool {
    *numbered == 0
}
