//! What happens in a world. The public events alone tell its whole story.

use serde::{Deserialize, Serialize};

use super::{Age, Decree, DraftAnswer, Idea, QuestionId, Topic, WorldEntry};
use crate::{
    cards::Card,
    ids::{Seat, TextId},
    referee::used_as,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Opened {
        #[serde(serialize_with = "used_as::title")]
        name: TextId,
        gm: Seat,
        ages: Vec<Age>,
    },
    AgesSet {
        ages: Vec<Age>,
    },
    Joined {
        seat: Seat,
    },
    Left {
        seat: Seat,
    },
    SeatTaken {
        seat: Seat,
    },
    AutomaSeated {
        seat: Seat,
    },
    AutomaLeft {
        seat: Seat,
    },
    GmChanged {
        gm: Seat,
    },
    /// Topics were added. Without `by`, the GM added them.
    Prepared {
        count: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Seat>,
    },
    TopicDropped,
    /// A god became a player's own, or nobody's.
    GodPassed {
        god: QuestionId,
        #[serde(serialize_with = "used_as::name")]
        name: TextId,
        from: Option<Seat>,
        to: Option<Seat>,
    },
    /// `age` is a place in the world's ages.
    AgeBegan {
        age: usize,
    },
    MarksReached {
        age: usize,
    },
    AgeEnded {
        age: usize,
        cards: u32,
        years: u64,
    },
    Asked {
        topic: Topic,
    },
    /// The asker's own answer.
    Offered {
        topic: Topic,
        #[serde(serialize_with = "used_as::story")]
        offer: TextId,
    },
    /// Bid or passed. Which of the two, and any later change of mind, stays private.
    Responded {
        question: QuestionId,
        seat: Seat,
    },
    /// `called` if the GM did not wait for everyone.
    Revealed {
        topic: Topic,
        called: bool,
        outcome: Outcome,
    },
    /// An automa has the right to answer, and lays down a twist instead.
    Decreed {
        topic: Topic,
        decree: Decree,
    },
    /// This seat is to write the answer that obeys a decree.
    Assigned {
        topic: Topic,
        seat: Seat,
    },
    Discarded {
        seat: Seat,
        count: usize,
    },
    /// A new god has its words, and waits for its name.
    Described {
        topic: Topic,
        seat: Seat,
    },
    /// One of several winners wrote a draft for them all.
    Drafted {
        topic: Topic,
        draft: DraftAnswer,
    },
    Agreed {
        question: QuestionId,
        seat: Seat,
    },
    /// Holds the entry as it now reads, whether it is new or a challenge rewrote it.
    Answered {
        topic: Topic,
        entry: WorldEntry,
        closed_by_gm: bool,
    },
    /// Ended with no change to the lore.
    Dropped {
        topic: Topic,
        ending: Ending,
    },
    /// Lore that came without a question.
    Noted {
        entry: WorldEntry,
    },
    Reshuffled {
        seat: Seat,
        cards: usize,
        reshuffles_left: usize,
    },
    Finished {
        years: u64,
    },

    // The rest are whispered.
    Dealt {
        cards: Vec<Card>,
    },
    Drew {
        cards: Vec<Card>,
    },
    /// There is news for these seats about a question.
    Briefed {
        topic: Topic,
    },
    /// A bid was sealed. A bid of no cards is a pass.
    Sealed {
        topic: Topic,
        cards: Vec<Card>,
    },
    Inspired {
        idea: Idea,
    },
    Inherited {
        pool: Vec<Card>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outcome {
    NoBids,
    /// Nobody bid against the asker's own answer.
    OfferStands,
    /// The only bidder took their cards back unshown.
    Unopposed {
        seat: Seat,
    },
    Shown {
        bids: Vec<Bid>,
        winners: Vec<Seat>,
        winning: Vec<Card>,
        years: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bid {
    pub seat: Seat,
    /// Highest first.
    pub cards: Vec<Card>,
    pub burned: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Nobody bid on a new god or a challenge.
    Lapsed,
    Withdrawn,
    /// The challenge's winners kept the answer.
    LetStand,
    ClosedByGm,
    /// An automa's question was still open when its age ended.
    AgeOver,
}
