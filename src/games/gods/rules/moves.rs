use serde::{Deserialize, Serialize};

use super::{Column, HandSlot, Idea, QuestionId};
use crate::{
    cards::Card,
    games::beginning::rules::Legacy,
    ids::{Seat, TextId},
    typed::is_semicolon,
};

/// What stands between the questions that were typed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A form has lines, so its questions may hold semicolons.
    LineBreak,
    /// A command's option is one line.
    Semicolon,
}

impl Separator {
    /// For a command's option, which has lines only if it was sent again from the form of Try again.
    pub fn of_option(typed: &str) -> Self {
        if typed.contains('\n') { Self::LineBreak } else { Self::Semicolon }
    }

    pub(super) fn matches(self, c: char) -> bool {
        match self {
            Self::LineBreak => c == '\n',
            Self::Semicolon => is_semicolon(c),
        }
    }
}

/// A move that leaves out its `question` means the only question that it could apply to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// The opening move. Its maker is the GM.
    Open {
        name: String,
        ages: Option<String>,
        legacy: Option<Legacy>,
    },
    Join,
    /// Sets all the ages in the lobby, and the ages still to come in play.
    SetAges(String),
    /// The age at this place, unless it is over.
    ShapeAge(usize, AgeShape),
    DropTopic(TextId),
    /// Takes a god as the mover's own.
    Adopt(QuestionId),
    /// Gives the mover's god to another player, or to nobody.
    HandOn(QuestionId, Option<Seat>),
    /// Adds questions for the ages of one column, or for any age.
    Prepare {
        questions: String,
        separator: Separator,
        column: Option<Column>,
    },
    Begin,
    /// Seats as many automas as a GM can add, and begins.
    PlayAlone,
    AddAutoma,
    DismissAutoma(Seat),
    Inspire,
    Ask {
        text: String,
        kind: QuestionKind,
        /// The asker's own answer.
        offer: Option<String>,
    },
    AskIdea {
        idea: Idea,
        kind: QuestionKind,
        offer: Option<String>,
    },
    /// The asker's own answer, to a question that is already open.
    Offer {
        question: QuestionId,
        text: String,
    },
    Challenge {
        entry: QuestionId,
        change: String,
    },
    Bid {
        question: Option<QuestionId>,
        cards: Vec<Pick>,
    },
    Pass {
        question: Option<QuestionId>,
    },
    /// Passes on every question that waits for the mover's bid.
    PassAll,
    /// Passes on every open question, except the questions that were asked after the given one.
    PassUpTo(QuestionId),
    Reveal {
        question: Option<QuestionId>,
    },
    Answer {
        question: Option<QuestionId>,
        text: String,
        name: Option<String>,
        discard: Vec<Pick>,
    },
    /// Describes a new god ahead of its name. An `Answer` without words then takes this description.
    Describe {
        question: QuestionId,
        text: String,
    },
    LetStand {
        question: Option<QuestionId>,
        discard: Vec<Pick>,
    },
    Agree {
        question: Option<QuestionId>,
        discard: Vec<Pick>,
    },
    Withdraw {
        question: Option<QuestionId>,
    },
    Close {
        question: Option<QuestionId>,
        keep_draft: bool,
    },
    Note(String),
    Reshuffle,
    NextAge,
    Finish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    #[default]
    Question,
    NewGod,
    Closing,
    /// An ordinary question about this god, or following up this answer.
    About(QuestionId),
}

/// An age as the GM wants it. A field that is `None` or blank keeps the column's own value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AgeShape {
    pub name: Option<String>,
    pub purpose: Option<String>,
    pub years_per_card: Option<u32>,
    /// A theme for each suit.
    pub themes: [Option<String>; 4],
}

/// A card of the mover's hand, as typed or as picked from a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Card(Card),
    Slot(HandSlot),
}
