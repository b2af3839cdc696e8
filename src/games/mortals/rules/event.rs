//! What happened, as it is kept for good.

use serde::{Deserialize, Serialize};

use super::{
    Call, CharacterId, Contest, DuelResult, Face, Flip, Named, Repair, RerollSource, SessionHeading, Sheet, Speaker,
    Terms, Tracked, Upgrade, Wound,
};
use crate::{
    cards::{Card, Suit},
    games::gods::rules as gods,
    ids::{PromptId, Seat, TextId},
    referee::used_as,
};

/// Events about an NPC's sheet go to the GM alone, and those of a secret flip to its player and the GM.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    GmSeated {
        seat: Seat,
    },
    PoolInherited {
        seat: Seat,
        pool: Vec<Card>,
    },
    Titled {
        #[serde(serialize_with = "used_as::title")]
        name: TextId,
    },
    SessionStarted {
        number: u32,
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::title")]
        title: Option<TextId>,
    },
    SessionTold {
        number: u32,
        heading: SessionHeading,
    },
    SceneOpened {
        scene: PromptId,
        by: Seat,
        #[serde(serialize_with = "used_as::title")]
        title: TextId,
        /// The scene's picture is kept with this text.
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::story")]
        text: Option<TextId>,
    },
    SceneEnded {
        scene: PromptId,
        #[serde(serialize_with = "used_as::title")]
        title: TextId,
    },
    /// A passage of the story, whose pictures are kept with its text. A post that is too long for one text makes
    /// several passages in one move.
    ///
    /// An edit is a new wording of the text, and has no event. Nor has a removal: whatever tells the story leaves out
    /// a text that [was taken out](crate::referee::TextDetails::is_taken_out).
    Narrated {
        by: Seat,
        #[serde(serialize_with = "used_as::story")]
        story: TextId,
        /// The scene that was open where it was written.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        scene: Option<PromptId>,
        #[serde(default)]
        speaker: Speaker,
    },
    /// These seats are dealt fresh hands for one question.
    GodsAsked {
        bidders: Vec<Seat>,
    },
    /// What befalls that question, as the God phase tells it.
    Council {
        event: gods::Event,
    },
    Portrayed {
        who: Named,
        has_new_portrait: bool,
    },
    /// A flip was not made, since its maker has a choice to make first.
    Hesitated {
        prompt: PromptId,
    },
    /// A form saved story elements, up to this card.
    NotesSaved {
        who: Named,
        last: Option<Card>,
    },
    /// The whole table's share of what was done to a deck in a closed scene.
    DeckChanged {
        id: CharacterId,
        cards: Vec<Card>,
    },

    Created {
        sheet: Sheet,
        origin: Origin,
        repairs: Vec<Repair>,
    },
    Rebuilt {
        sheet: Sheet,
        repairs: Vec<Repair>,
    },
    Chosen {
        who: Named,
        seat: Seat,
    },
    Claimed {
        who: Named,
        seat: Seat,
    },
    Renamed {
        who: Named,
        #[serde(serialize_with = "used_as::name")]
        was: TextId,
    },
    Retired {
        sheet: Sheet,
        #[serde(default, skip_serializing_if = "Face::is_blank")]
        face: Face,
    },
    /// An NPC has appeared. It `is_introduced` if the GM showed it for its own sake.
    Shown {
        who: Named,
        is_introduced: bool,
    },
    /// A player has taken the name of an NPC that they had not met.
    MadeWay {
        who: Named,
        #[serde(serialize_with = "used_as::name")]
        was: TextId,
    },
    /// A scene's tracker has changed. Only the GM is told of what `is_hidden`.
    Tracked {
        scene: PromptId,
        change: Tracked,
        is_hidden: bool,
    },
    Equipped {
        who: Named,
        #[serde(serialize_with = "used_as::note")]
        gained: Vec<TextId>,
        #[serde(serialize_with = "used_as::note")]
        lost: Vec<TextId>,
    },
    Noted {
        who: Named,
        card: Card,
        #[serde(serialize_with = "used_as::card_note")]
        element: Option<TextId>,
    },
    Upgraded {
        who: Named,
        upgrade: Upgrade,
        #[serde(serialize_with = "used_as::card_note")]
        element: TextId,
    },

    /// `flip` is as it stands after the step.
    Flipped {
        by: Seat,
        step: FlipStep,
        flip: Flip,
    },
    Called {
        call: Call,
    },
    Declined {
        call: Call,
    },
    /// A newer call or a new session has taken this call's place.
    Withdrawn {
        call: Call,
    },
    Tallied {
        group: PromptId,
        terms: Terms,
        successes: usize,
        called: usize,
    },
    Stood {
        who: Named,
    },
    ContestSettled {
        contest: Contest,
    },

    /// The side of a personal contest that has this flip has changed, or has lost its chance to.
    DuelMoved {
        flip: PromptId,
    },
    DuelEnded {
        flip: Flip,
        /// A mention of the other side's player.
        #[serde(serialize_with = "used_as::name")]
        rival: TextId,
        result: DuelResult,
    },
    Awarded {
        to: Vec<Named>,
        suit: Suit,
        amount: u16,
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
        reason: Option<TextId>,
    },
    Injured {
        who: Named,
        wounds: Vec<Wound>,
        out: bool,
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
        reason: Option<TextId>,
    },
    Healed {
        who: Named,
        wounds: Vec<Wound>,
        returned: bool,
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
        reason: Option<TextId>,
    },
    Edited {
        before: Sheet,
        after: Sheet,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The cards of a God phase.
    Pool,
    Random,
    Typed,
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlipStep {
    Drawn,
    Rerolled(RerollSource),
    ExtraDrawn,
    ExtraTold,
    ExtraJudged,
}
