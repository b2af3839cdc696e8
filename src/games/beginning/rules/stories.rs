//! Narration. Every story is optional, since groups also tell theirs aloud.

use serde::{Deserialize, Serialize};

use super::{Beginning, Board, Event, Occupant, Refusal, Task, Turn, Untold};
use crate::{
    ids::{Seat, TextId},
    referee::{TextError, TextKind},
};

/// What a story is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Expansion,
    Scene,
    Bid,
    Defeat,
    Postponement,
    /// The joint story of a tie.
    Setback,
    Dissolution,
    /// The new trait of a fated winner.
    Rebirth,
    Victory,
    /// A person's addition to an automa's cue.
    Embellishment,
}

impl Board {
    pub fn story_owed(&self, seat: Seat) -> Option<Topic> {
        self.tasks(seat).into_iter().find_map(|task| if let Task::Tell(about) = task { Some(about) } else { None })
    }

    /// An untold story is open to whoever owes it, a joint story to the players who tied, and an automa's cue to
    /// everyone.
    pub fn check_addition(&self, seat: Seat, turn: u32, about: Topic) -> Result<(), Refusal> {
        let is_open = match about {
            _ if self.untold_by(seat).any(|untold| (untold.turn, untold.about) == (turn, about)) => true,
            Topic::Setback => self.at(seat).last_setback == Some(turn),
            Topic::Embellishment => turn <= self.turn && !self.seats_of(Occupant::Automa).is_empty(),
            _ => false,
        };
        if is_open { Ok(()) } else { Err(Refusal::NotYourStory) }
    }
}

impl Beginning {
    pub(super) fn narrate(&mut self, seat: Seat, story: Option<&str>, turn: &mut Turn) -> Result<(), Refusal> {
        let Some(about) = self.board.story_owed(seat) else {
            return self.narrate_late(seat, story, turn);
        };
        let is_told = self.tell(seat, about, story, turn)?;
        if about == Topic::Victory {
            self.finish(seat, turn);
        } else {
            // One player can tell a joint story for all, but can skip it only for themselves.
            let is_for_all = is_told && about == Topic::Setback;
            self.settle(|debt| debt.task == Task::Tell(about) && (is_for_all || debt.seat == seat), turn);
        }
        Ok(())
    }

    fn narrate_late(&mut self, seat: Seat, story: Option<&str>, turn: &mut Turn) -> Result<(), Refusal> {
        let Some(untold @ Untold { turn: number, about, .. }) = self.board.untold_by(seat).next().copied() else {
            return self.go_on(seat, story.ok_or(Refusal::NoStoryOwed)?, turn);
        };
        if !self.record(seat, number, about, story, turn)? {
            self.board.untold.retain(|other| *other != untold);
        }
        Ok(())
    }

    pub(super) fn adopt(&mut self, seat: Seat, story: &str, turn: &mut Turn) -> Result<(), Refusal> {
        TextKind::Story.tidy(story)?;
        let Some(about) = self.board.topic_of_choice(seat) else { return self.narrate(seat, Some(story), turn) };
        self.board.at_mut(seat).told_for = Some(self.board.prompt);
        self.tell(seat, about, Some(story), turn).map(drop)
    }

    pub(super) fn go_on(&mut self, seat: Seat, story: &str, turn: &mut Turn) -> Result<(), Refusal> {
        let (number, about) = self.board.at(seat).last_topic.ok_or(Refusal::NoStoryOwed)?;
        self.add(seat, number, about, story, turn)
    }

    pub(super) fn add_to(
        &mut self,
        seat: Seat,
        number: u32,
        about: Topic,
        story: &str,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.board.check_addition(seat, number, about)?;
        if number == self.board.turn && self.board.story_owed(seat) == Some(about) {
            self.narrate(seat, Some(story), turn)
        } else {
            self.add(seat, number, about, story, turn)
        }
    }

    pub(super) fn skip(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        let may_keep = self.board.require(seat, Task::Keep).is_ok();
        let owed = self.board.story_owed(seat);
        if may_keep {
            self.keep(seat, &[], turn)?;
        }
        match owed {
            Some(_) => self.narrate(seat, None, turn),
            None if may_keep => Ok(()),
            None => Err(Refusal::NotNow),
        }
    }

    /// Notes a move that can carry a story, and says whether it came with a story.
    pub(super) fn tell(
        &mut self,
        seat: Seat,
        about: Topic,
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<bool, Refusal> {
        let Board { turn: number, prompt, .. } = self.board;
        let player = self.board.at_mut(seat);
        player.last_topic = Some((number, about));
        if player.told_for != Some(prompt) {
            (player.last_story, player.told_for) = (None, None);
        }
        if self.board.is_automa(seat) {
            Ok(self.give_cue(seat, about, turn))
        } else {
            Ok(self.record(seat, number, about, story, turn)?)
        }
    }

    pub(super) fn share_setback(&mut self, seat: Seat) {
        let player = &mut self.board.players[seat];
        player.last_setback = Some(self.board.turn);
        player.last_topic = Some((self.board.turn, Topic::Setback));
        player.last_story = None;
    }

    fn add(&mut self, seat: Seat, number: u32, about: Topic, story: &str, turn: &mut Turn) -> Result<(), Refusal> {
        let is_told = self.record(seat, number, about, Some(story), turn)?;
        if is_told { Ok(()) } else { Err(TextError::Blank(TextKind::Story).into()) }
    }

    fn record(
        &mut self,
        seat: Seat,
        number: u32,
        about: Topic,
        story: Option<&str>,
        turn: &mut Turn,
    ) -> Result<bool, TextError> {
        let story = turn.write_optional(TextKind::Story, story)?;
        if let Some(story) = story {
            self.announce_story(seat, number, about, story, turn);
        }
        Ok(story.is_some())
    }

    pub(super) fn announce_story(&mut self, seat: Seat, number: u32, about: Topic, story: TextId, turn: &mut Turn) {
        turn.announce(Event::Told { seat, turn: number, about, story, cue: false });
        self.board.at_mut(seat).last_story = Some(story);
        self.strike_untold(seat, number, about);
    }
}
