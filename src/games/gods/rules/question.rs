//! An open question, from its sealed bids to its agreed answer.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Decree, HandSlot, Prepared, Refusal};
use crate::{
    cards::Card,
    ids::{PromptId, Seat, TextId},
    referee::used_as,
};

/// `Q12`. An answer keeps the number of its question, and a note takes the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuestionId(pub u32);

impl fmt::Display for QuestionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Q{}", self.0)
    }
}

impl FromStr for QuestionId {
    type Err = Refusal;

    /// Reads `Q12`, `12`, or a suggestion's whole label, which Discord sends if it was edited after being picked.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let word = typed.split_whitespace().next().unwrap_or_default();
        let number = word.trim_start_matches(['Q', 'q', '#']).parse();
        number.map(Self).map_err(|_| Refusal::NotANumber(Refusal::quote(typed)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Question,
    NewGod,
    Closing,
    /// The question would change this entry of the lore.
    Challenge(QuestionId),
}

/// What was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    pub id: QuestionId,
    pub asker: Seat,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_automa: bool,
    pub purpose: Purpose,
    /// The god that the question is about, or the answer that it follows up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<QuestionId>,
    #[serde(serialize_with = "used_as::question")]
    pub text: TextId,
    /// Open while bids are taken. Unlike `id`, it is not given out again after an undo.
    pub prompt: PromptId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub topic: Topic,
    pub stage: Stage,
    /// The asker's own answer.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::story")]
    pub offer: Option<TextId>,
    /// The table's topic that an automa took for this question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_topics: Option<Prepared>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Holds each response so far. A pass seals no cards.
    Bidding(BTreeMap<Seat, Vec<HandSlot>>),
    Answering(Answering),
}

/// A question after its reveal. All of this is public.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answering {
    pub prompt: PromptId,
    /// The winners, or whoever writes for an automa that won.
    pub writers: Vec<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decree: Option<Decree>,
    /// Nobody bid, so the writer is the asker, who may withdraw.
    pub unbid: bool,
    /// The cards of the winning rank. Empty where no bid stood.
    pub winning: Vec<Card>,
    /// The sum of all cards shown.
    pub power: u32,
    /// Winners who have not used their discard.
    pub may_discard: Vec<Seat>,
    pub draft: Option<DraftAnswer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub descriptions: Vec<GodDescription>,
}

/// An answer that makes a god, and waits for the god's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GodDescription {
    pub by: Seat,
    #[serde(serialize_with = "used_as::story")]
    pub text: TextId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftAnswer {
    /// Each draft has its own prompt, so that nobody agrees to words that they have not seen.
    pub prompt: PromptId,
    pub by: Seat,
    /// `None` lets a challenged answer stand.
    #[serde(serialize_with = "used_as::story")]
    pub text: Option<TextId>,
    /// The god's name, if the answer is about a god.
    #[serde(serialize_with = "used_as::name")]
    pub name: Option<TextId>,
    pub agreed: Vec<Seat>,
}

impl Answering {
    pub fn description_by(&self, seat: Seat) -> Option<TextId> {
        if self.draft.is_some() {
            return None;
        }
        self.descriptions.iter().find(|description| description.by == seat).map(|description| description.text)
    }

    pub fn has_agreed(&self, seat: Seat) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.agreed.contains(&seat))
    }
}

impl Question {
    /// What is being waited for now.
    pub fn prompt(&self) -> PromptId {
        match &self.stage {
            Stage::Bidding(_) => self.topic.prompt,
            Stage::Answering(answering) => answering.draft.as_ref().map_or(answering.prompt, |draft| draft.prompt),
        }
    }

    pub fn has_prompt(&self, prompt: PromptId) -> bool {
        prompt == self.prompt() || self.answering().is_some_and(|answering| answering.prompt == prompt)
    }

    pub fn is_bidding(&self) -> bool {
        self.answering().is_none()
    }

    pub fn answering(&self) -> Option<&Answering> {
        match &self.stage {
            Stage::Bidding(_) => None,
            Stage::Answering(answering) => Some(answering),
        }
    }

    pub fn has_sealed(&self, seat: Seat, slot: HandSlot) -> bool {
        matches!(&self.stage, Stage::Bidding(seals) if seals.get(&seat).is_some_and(|slots| slots.contains(&slot)))
    }
}
