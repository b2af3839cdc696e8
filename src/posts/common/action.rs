//! What the controls that all tables share ask for.

use serde::{Deserialize, Serialize};

use crate::{
    ids::{InteractionId, MessageId, PromptId, Seat, TableId, TextId, UserId},
    posts::{Action, Button, Route, Spans, Switch, Verdict, action_groups},
};

action_groups! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum TableAction in 't' {
        Page(PageAction),
        Manage(ManageAction),
        Seat(SeatAction),
        Roster(RosterAction),
        Text(TextAction),
        Story(StoryAction),
        Forget(ForgetAction),
    }
}

/// Shows the presser something, and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageAction {
    Status,
    Hand,
    Chronicle,
    Rules,
    /// A page of a topic of `/help`, by its place in the list.
    Help {
        topic: usize,
        page: usize,
    },
    /// The recap, so many pages before its last.
    Recap(usize),
    /// A page of `/games`.
    Games(usize),
    /// The fingerprint and the seed of this move's footnote.
    FairDeal(i64),
    Cancel,
}

/// Runs the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ManageAction {
    PostStatus,
    End,
    Pause,
    /// Resumes, unless someone else has paused since.
    Unpause {
        by: Option<Seat>,
    },
    Snooze,
    /// Opens the next game, or joins it.
    PlayAgain,
    /// The host's answer, when this finished game would join their campaign.
    Admit(TableId, Verdict),
    /// Frees the proxy's name that is this text.
    Unclaim(TextId),
    /// Makes every post of the forum that the campaign is in one of its scenes.
    Spread,
}

/// Changes who sits at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatAction {
    /// Takes a free seat, from anywhere in the server.
    Join,
    Knock,
    LetIn(UserId, Verdict),
    /// Takes this seat, if it is on offer to the presser.
    AcceptSeat(Seat),
    DeclineSeat(Seat),
    /// Opens the seat, unless it has changed hands more than this many times.
    Vacate {
        seat: Seat,
        handovers: usize,
    },
    GiveToAutoma {
        seat: Seat,
        handovers: usize,
    },
    /// Lets anyone have the seats that a lobby has kept.
    OpenKept,
    TakeSeat(Seat),
    /// The GM leaves, and their secrets go to this player or to nobody.
    LeaveTo(Option<UserId>),
    /// A vote on a new GM.
    Vote {
        poll: PromptId,
        agrees: bool,
    },
}

/// Shows a campaign's roster, after the change that one of its controls makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RosterAction {
    Roster,
    /// Sets whether newcomers have to ask.
    Close(Switch),
    PickNewcomer,
    MakeAssistant,
    MakePlayer,
    RemovePlayer,
}

/// Adds a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextAction {
    /// Takes the message of this draft as the answer to the control's prompt.
    UseMessage(InteractionId),
}

/// Decides which messages are in a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoryAction {
    /// For this and the next, the route's prompt names the scene.
    Record,
    StopRecording,
    /// Keeps the presser's words out of the table's recordings.
    KeepOut,
    RecordMe,
    TakeOut(MessageId),
    /// Takes out all that the presser did not give themselves.
    TakeAllOut,
}

/// A step of `/forget-me`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForgetAction {
    Forget {
        keep_stories: bool,
    },
    /// Settles one table's secrets, and goes on with forgetting their keeper.
    Bequeath {
        table: TableId,
        heir: Option<UserId>,
        #[serde(rename = "keep")]
        keep_stories: bool,
    },
}

/// The controls of Try again. The router handles them, since a draft may belong to any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DraftAction {
    /// Reopens the draft of this refused interaction.
    Retry(InteractionId),
    /// Runs the command of this draft again, with what the form now holds.
    Rerun(InteractionId),
}

impl Action for DraftAction {
    const SCOPE: char = TableAction::SCOPE;
}

macro_rules! buttons_for {
    ($($group:ty),*) => {$(
        impl $group {
            /// A button that never goes stale.
            pub fn button(self, label: impl Into<Spans>, table: TableId) -> Button {
                Button::new(label, Route::new(table, None, &self))
            }
        }
    )*};
}

buttons_for!(PageAction, ManageAction, SeatAction, RosterAction, StoryAction, ForgetAction, DraftAction);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pins;

    #[test]
    fn released_controls_keep_their_ids() {
        let all: [TableAction; _] = [
            PageAction::Status.into(),
            ManageAction::PostStatus.into(),
            PageAction::Hand.into(),
            ManageAction::End.into(),
            ManageAction::Snooze.into(),
            ForgetAction::Forget { keep_stories: true }.into(),
            PageAction::Cancel.into(),
            PageAction::Chronicle.into(),
        ];
        let drafts = [DraftAction::Retry(InteractionId(5)), DraftAction::Rerun(InteractionId(5))];
        pins::check("controls-table", all.map(pins::id_of).into_iter().chain(drafts.map(pins::id_of)));
    }

    #[test]
    fn flags_keep_their_json() {
        pins::check_json::<TableAction>([
            (ManageAction::Admit(TableId(3), Verdict::Allow).into(), r#"{"admit":[3,true]}"#),
            (SeatAction::LetIn(UserId(4), Verdict::Deny).into(), r#"{"let_in":[4,false]}"#),
            (RosterAction::Close(Switch::On).into(), r#"{"close":true}"#),
        ]);
    }
}
