//! Sessions, and the log that tells them.

use serde::{Deserialize, Serialize};

use super::{Campaign, Event, Outcome, Play, Refusal, SharedCharacter, names::reword};
use crate::{
    ids::TextId,
    referee::{TextKind, used_as},
};

/// With no GM to end it, a session ends after this many seconds without a flip.
const SESSION_LULL: i64 = 12 * 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionHeading {
    #[serde(serialize_with = "used_as::title")]
    pub title: Option<TextId>,
    #[serde(serialize_with = "used_as::story")]
    pub summary: Option<TextId>,
}

impl SessionHeading {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SessionWords {
    pub title: Option<String>,
    pub summary: Option<String>,
}

impl Campaign {
    /// When the session ends by itself, in Unix seconds.
    pub(super) fn session_ends_at(&self) -> Option<i64> {
        if self.gm().is_some() {
            return None;
        }
        self.last_flip_at.map(|at| at.saturating_add(SESSION_LULL))
    }

    pub(super) fn end_quiet_session(&mut self, turn: &mut Play) {
        if self.session_ends_at().is_some_and(|end| turn.now >= end) {
            self.start_session(None, turn);
        }
    }

    /// The summary belongs to the session that ends, and the title to the session that begins.
    pub(super) fn call_session(&mut self, words: &SessionWords, turn: &mut Play) -> Outcome {
        if let Some(summary) = reword(self.heading.summary, TextKind::Story, words.summary.as_deref(), turn)? {
            self.set_heading(SessionHeading { summary: Some(summary), ..self.heading }, turn);
        }
        for call in std::mem::take(&mut self.calls) {
            self.tell_of_call(call, |call| Event::Withdrawn { call }, turn)?;
        }
        self.tally_groups(turn);
        self.start_session(turn.write_optional(TextKind::Name, words.title.as_deref())?, turn);
        Ok(())
    }

    pub(super) fn name_session(&mut self, words: &SessionWords, turn: &mut Play) -> Outcome {
        let title = reword(self.heading.title, TextKind::Name, words.title.as_deref(), turn)?;
        let summary = reword(self.heading.summary, TextKind::Story, words.summary.as_deref(), turn)?;
        if self.set_heading(SessionHeading { title, summary }, turn) { Ok(()) } else { Err(Refusal::NoChange) }
    }

    /// Says whether that changed anything.
    fn set_heading(&mut self, heading: SessionHeading, turn: &mut Play) -> bool {
        let is_new = std::mem::replace(&mut self.heading, heading) != heading;
        if is_new {
            turn.announce(Event::SessionTold { number: self.session(), heading });
        }
        is_new
    }

    /// Closes every flip, since the seed that holds their extra cards is now published.
    fn start_session(&mut self, title: Option<TextId>, turn: &mut Play) {
        for character in self.characters.iter_mut().map(SharedCharacter::to_mut) {
            character.latest = None;
            character.sheet.refresh();
        }
        self.settle_contests(turn);
        self.last_flip_at = None;
        self.sessions_ended = self.sessions_ended.saturating_add(1);
        self.heading = SessionHeading { title, summary: None };
        // The seed would give away the fresh hands too.
        self.with_council(turn, |council, turn| council.call_reveal(turn));
        turn.dealer.reveal();
        turn.dealer.commit();
        turn.announce(Event::SessionStarted { number: self.session(), title });
    }

    pub(super) fn session(&self) -> u32 {
        self.sessions_ended.saturating_add(1)
    }
}
