use serde::{Deserialize, Serialize};

use crate::{
    games::gods::rules::{Idea, Kind, QuestionId, Slot},
    posts::Action,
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
    /// Of an earlier release, whose button did not say which questions there were.
    PassAll,
    /// Passes on this question and all older ones.
    PassUpTo(QuestionId),
    Withdraw(QuestionId),
    Reveal(QuestionId),
    /// With its draft, or with no answer.
    Close(QuestionId, bool),
    Reshuffle,
    NextAge,
    Finish,
    Adopt(QuestionId),

    // Menus.
    Bid(QuestionId),
    Discard(QuestionId),
    Ideas,
    Entries,
    Eras,
    AskTopic,
    DropTopic,
    PickAge,
    HandOn(QuestionId),

    // Forms.
    Ages,
    ShapeAge(usize),
    Prepare,
    Ask(Kind),
    /// The asker's own answer.
    Offer(QuestionId),
    Challenge(QuestionId),
    /// The slots are the discard, unless the form picks another.
    Write(QuestionId, Vec<Slot>),
    Note,
    Search,

    // Private views.
    Hand,
    Topics(usize),
    Heirs(QuestionId),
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
        matches!(self, Ages | ShapeAge(_) | Prepare | Ask(_) | Offer(_) | Challenge(_) | Write(..) | Note)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::gods::rules::Column, ids::TextId};

    #[test]
    fn released_controls_keep_their_ids() {
        use Act::*;
        let question = QuestionId(25);
        let slots = || vec![Slot(3), Slot(9)];
        let plain = [
            Join,
            Begin,
            Inspire,
            AskIdea(Idea::Prepared(TextId(5))),
            Agree(question, slots()),
            Stand(question, slots()),
            Pass(question),
            Withdraw(question),
            Reveal(question),
            Close(question, true),
            Reshuffle,
            NextAge,
            Finish,
            Bid(question),
            Discard(question),
            Ideas,
            Entries,
            Eras,
            Ages,
            Prepare,
            Ask(Kind::Question),
            Ask(Kind::NewGod),
            Ask(Kind::Closing),
            Challenge(question),
            Write(question, slots()),
            Note,
            Search,
            Hand,
            Slip(question),
            Gm,
            ConfirmFinish,
            Read(Page::Pantheon(1)),
            Read(Page::Lore(Some(2), 1)),
            Read(Page::Lore(None, 1)),
            Read(Page::Entry(question, 1)),
            Find("ash".into(), 1),
            Character,
        ];
        let columns = [Column::Basic, Column::God, Column::Heroes, Column::Dark, Column::Now];
        let ideas = columns.map(|column| AskIdea(Idea::Stock(column, 2)));
        crate::pins::check_actions("controls-gods", plain.into_iter().chain(ideas));
    }
}
