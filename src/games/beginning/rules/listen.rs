//! What a player's own message is: a page's entry, or the story of what they are asked now.

use super::{Beginning, Board, Move, Task, Topic};
use crate::{
    ids::{Seat, TextId},
    referee::{Listen, TextKind, Use, Wait, Words},
};

impl Board {
    /// Returns the topic of the story that goes with this seat's next choice, if that choice can have a story.
    pub fn topic_of_choice(&self, seat: Seat) -> Option<Topic> {
        self.tasks(seat).into_iter().find_map(|task| match task {
            Task::Advance(_) => Some(Topic::Expansion),
            Task::Scene => Some(Topic::Scene),
            Task::Bid => Some(Topic::Bid),
            Task::Rebirth => Some(Topic::Rebirth),
            _ => None,
        })
    }

    /// Whether that story has been told, so that only the choice is left.
    pub fn has_told(&self, seat: Seat) -> bool {
        self.topic_of_choice(seat).is_some() && self.at(seat).told_for == Some(self.prompt)
    }

    /// The kind of text that this seat's task takes, if it takes any.
    pub(super) fn words_wanted(&self, seat: Seat) -> Option<TextKind> {
        match self.task(seat)? {
            Task::Entry { .. } => Some(TextKind::Entry),
            _ => self.topic_of_choice(seat).or(self.story_owed(seat)).map(|_| TextKind::Story),
        }
    }
}

impl Listen<Move> for Beginning {
    fn answer_with(&self, wait: Wait, Words { text, picture }: Words) -> Option<Use<Move>> {
        if wait.prompt == self.board.prompt
            && self.board.has_told(wait.seat)
            && let Some(story) = self.board.at(wait.seat).last_story
        {
            return Some(Use::Extend(story));
        }
        Some(Use::Play(match self.board.untold_by(wait.seat).find(|untold| untold.prompt == wait.prompt) {
            Some(untold) => Move::AddTo { turn: untold.turn, about: untold.about, story: text },
            None if wait.words == Some(TextKind::Entry) => Move::Inspire { text: Some(text), picture },
            None => Move::Adopt { story: text },
        }))
    }

    fn unasked_story(&self, seat: Seat, story: &str, last: Option<TextId>) -> Option<Use<Move>> {
        let player = self.board.at(seat);
        match player.last_story {
            Some(text) if last == Some(text) => Some(Use::Extend(text)),
            _ => player.last_topic.map(|_| Use::Play(Move::GoOn { story: story.into() })),
        }
    }
}
