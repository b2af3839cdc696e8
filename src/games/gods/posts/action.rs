//! What the controls of a world ask for.

use serde::{Deserialize, Serialize};

use crate::{
    games::gods::rules::{HandSlot, Idea, QuestionId, QuestionKind},
    ids::{EntryId, Seat},
    posts::{Action, action_groups, as_list, flag},
};

action_groups! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Act in 'g' {
        World(WorldAct),
        Question(QuestionAct),
        Form(FormAct),
        Page(PageAct),
        AddedGod(AddedGodAct),
    }
}

/// Makes a move that needs no open question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorldAct {
    Join,
    Begin,
    PlayAlone,
    AddAutoma,
    DismissAutoma(Seat),
    Inspire,
    AskIdea(Idea),
    Ideas,
    AskTopic,
    DropTopic,
    Adopt(QuestionId),
    HandOn(QuestionId),
    Reshuffle,
    NextAge,
    Finish,
}

/// Makes a move on a question that is open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionAct {
    Bid(QuestionId),
    Pass(QuestionId),
    /// Passes on this question and all older ones.
    PassUpTo(QuestionId),
    Reveal(QuestionId),
    /// The slots are the winner's discard.
    Agree(QuestionId, Vec<HandSlot>),
    /// The slots are the winner's discard.
    Stand(QuestionId, Vec<HandSlot>),
    Withdraw(QuestionId),
    Close(QuestionId, CloseWith),
}

/// Opens a form when it is pressed, and makes a move when that form is submitted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormAct {
    Ages,
    ShapeAge(usize),
    Prepare,
    Ask(QuestionKind),
    /// Offers the asker's own answer.
    Offer(QuestionId),
    Challenge(QuestionId),
    /// The slots are the discard, unless the form picks another.
    Write(QuestionId, Vec<HandSlot>),
    Note,
}

/// Shows the presser something in private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageAct {
    Hand,
    Slip(QuestionId),
    Discard(QuestionId),
    Topics(usize),
    Heirs(QuestionId),
    Gm,
    Automas,
    PickAge,
    ConfirmFinish,
    Read(WorldPage),
    Entries,
    Eras,
    /// What the current age is about, and what a bid costs in it.
    Age,
    /// How many cards each seat has.
    Counts,
}

/// Opens and takes the form for a question about a god that was added to the lore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AddedGodAct {
    AskAbout(EntryId),
}

/// Leads on to a campaign, which handles it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SequelAct {
    Character,
}

impl Action for SequelAct {
    const SCOPE: char = Act::SCOPE;
}

flag! {
    /// How the GM closes a question.
    pub enum CloseWith { NoAnswer = false, Draft = true }
}

/// A place in `/world`. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorldPage {
    Pantheon(usize),
    /// The answers of one age, or of all ages.
    #[serde(serialize_with = "as_list::two")]
    Lore {
        age: Option<usize>,
        page: usize,
    },
    /// An answer as it read before its latest challenges.
    #[serde(serialize_with = "as_list::two")]
    Entry {
        id: QuestionId,
        challenges_ago: usize,
    },
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::gods::rules::Column, ids::TextId, pins};

    #[test]
    fn released_controls_keep_their_ids() {
        let question = QuestionId(25);
        let slots = || vec![HandSlot(3), HandSlot(9)];
        let plain: [Act; _] = [
            WorldAct::Join.into(),
            WorldAct::Begin.into(),
            WorldAct::Inspire.into(),
            WorldAct::AskIdea(Idea::Prepared(TextId(5))).into(),
            QuestionAct::Agree(question, slots()).into(),
            QuestionAct::Stand(question, slots()).into(),
            QuestionAct::Pass(question).into(),
            QuestionAct::Withdraw(question).into(),
            QuestionAct::Reveal(question).into(),
            QuestionAct::Close(question, CloseWith::Draft).into(),
            WorldAct::Reshuffle.into(),
            WorldAct::NextAge.into(),
            WorldAct::Finish.into(),
            QuestionAct::Bid(question).into(),
            PageAct::Discard(question).into(),
            WorldAct::Ideas.into(),
            PageAct::Entries.into(),
            PageAct::Eras.into(),
            FormAct::Ages.into(),
            FormAct::Prepare.into(),
            FormAct::Ask(QuestionKind::Question).into(),
            FormAct::Ask(QuestionKind::NewGod).into(),
            FormAct::Ask(QuestionKind::Closing).into(),
            FormAct::Challenge(question).into(),
            FormAct::Write(question, slots()).into(),
            FormAct::Note.into(),
            PageAct::Hand.into(),
            PageAct::Slip(question).into(),
            PageAct::Gm.into(),
            PageAct::ConfirmFinish.into(),
            PageAct::Read(WorldPage::Pantheon(1)).into(),
            PageAct::Read(WorldPage::Lore { age: Some(2), page: 1 }).into(),
            PageAct::Read(WorldPage::Lore { age: None, page: 1 }).into(),
            PageAct::Read(WorldPage::Entry { id: question, challenges_ago: 1 }).into(),
        ];
        let columns = [Column::Basic, Column::God, Column::Heroes, Column::Dark, Column::Now];
        let ideas = columns.map(|column| WorldAct::AskIdea(Idea::Stock(column, 2)).into());
        let ids = plain.into_iter().chain(ideas).map(pins::id_of);
        pins::check("controls-gods", ids.chain([pins::id_of(SequelAct::Character)]));
    }
}
