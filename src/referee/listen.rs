//! Moves that are made by writing a message.

use super::{Picture, Wait};
use crate::ids::{Seat, TextId};

/// What a game makes of its players' own messages. `M` is its move.
pub trait Listen<M> {
    /// Says what the words do for this wait. If the player still has a choice to make, the move only keeps the words.
    fn answer_with(&self, wait: Wait, words: Words) -> Option<Use<M>>;

    /// What a story does that nobody waits for. `last` is the text that this player's last message went into.
    fn unasked_story(&self, _seat: Seat, _story: &str, _last: Option<TextId>) -> Option<Use<M>> {
        None
    }

    /// Whether a mark on the message of this story would give away a secret move.
    fn is_secret(&self, _story: TextId) -> bool {
        false
    }

    /// Whether words for this wait would replace what another player has written. They may be mere table talk.
    fn has_anothers_draft(&self, _wait: Wait) -> bool {
        false
    }

    /// A code, such as `Q3`, for a wait that must not be guessed at, when a message could answer several.
    fn name_of_wait(&self, _wait: Wait) -> Option<String> {
        None
    }
}

pub struct Words {
    pub text: String,
    /// Only an entry on a page has a picture here. A story's pictures are kept with its text, and the rules never see
    /// them.
    pub picture: Option<Picture>,
}

/// What becomes of a message.
pub enum Use<M> {
    Play(M),
    /// The words go on at the end of this text.
    Extend(TextId),
}

impl<M> Use<M> {
    pub fn map<N>(self, change: impl FnOnce(M) -> N) -> Use<N> {
        match self {
            Self::Play(chosen) => Use::Play(change(chosen)),
            Self::Extend(text) => Use::Extend(text),
        }
    }
}
