use serde::{Deserialize, Serialize};

use crate::{
    present::Action,
    rules::gods::{Idea, Kind, QuestionId, Slot},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Join,
    Begin,
    Inspire,
    AskIdea(Idea),
    /// The slots are the winner's discard.
    Agree(QuestionId, Vec<Slot>),
    Stand(QuestionId, Vec<Slot>),
    Pass(QuestionId),
    Withdraw(QuestionId),
    Reveal(QuestionId),
    /// With its draft, or with no answer.
    Close(QuestionId, bool),
    Reshuffle,
    NextAge,
    Finish,

    // Menus.
    Bid(QuestionId),
    Discard(QuestionId),
    Ideas,
    Entries,
    Eras,

    // Forms.
    Ages,
    Prepare,
    Ask(Kind),
    Challenge(QuestionId),
    Write(QuestionId, Vec<Slot>),
    Note,
    Search,

    // Private views.
    Hand,
    Slip(QuestionId),
    Gm,
    ConfirmFinish,
    Read(Page),
    /// A page of a search's results.
    Find(String, usize),
    Character,
}

impl Act {
    pub fn has_form(&self) -> bool {
        use Act::*;
        matches!(self, Ages | Prepare | Ask(_) | Challenge(_) | Write(..) | Note | Search)
    }
}

impl Action for Act {
    const SCOPE: char = 'g';
}

/// A place in `/world`. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    Pantheon(usize),
    /// Of one age, or of all.
    Lore(Option<usize>, usize),
    /// As it read so many challenges ago.
    Entry(QuestionId, usize),
}
