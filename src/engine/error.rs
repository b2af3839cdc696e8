use std::fmt::Display;

use crate::{
    cards::CardError,
    ids::{ChannelId, TableId},
    posts::{Post, Spans, say},
    referee::TextError,
    store::StoreError,
};

/// Why a request came to nothing. In every case, nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request was wrong, and this post says why.
    #[error("the request was refused")]
    Refused(Box<Post>),
    /// The request can be made again once its writer has agreed to share its words.
    #[error("the request would carry words out of their place")]
    Unshared(Box<Unshared>),
    /// It was dealt with before, or is nobody's concern: there is nothing to say.
    #[error("the request was ignored")]
    Ignored,
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A fault of ours. The text is for the log, and holds no secret.
    #[error("{0}")]
    Fault(String),
}

/// Words that a request would carry out of a place which not everyone at their table may be able to see.
#[derive(Debug)]
pub struct Unshared {
    pub table: TableId,
    pub home: ChannelId,
    /// Empty if there is only a picture.
    pub words: Vec<String>,
}

impl Error {
    /// Refuses with a post that has only these words.
    pub fn refuse(reason: impl Into<Spans>) -> Self {
        Post::text(reason).into()
    }

    pub fn fault(cause: impl Display) -> Self {
        Self::Fault(cause.to_string())
    }

    pub fn log(&self) {
        match self {
            Self::Refused(_) | Self::Unshared(_) | Self::Ignored => {}
            Self::Store(error) => tracing::error!(%error, "the database failed"),
            Self::Fault(cause) => tracing::error!(cause, "a request failed"),
        }
    }

    /// What to tell the user, in private.
    pub fn explain(self) -> Option<Post> {
        let words = match self {
            Self::Refused(post) => return Some(*post),
            Self::Ignored => return None,
            Self::Unshared(_) => say!("refused-unshared"),
            Self::Store(StoreError::Busy) => say!("failed-database-busy"),
            Self::Store(StoreError::Full) => say!("failed-disk-full"),
            Self::Store(_) => say!("failed-database"),
            Self::Fault(_) => say!("failed-fault"),
        };
        Some(Post::text(words))
    }
}

impl From<Post> for Error {
    fn from(refusal: Post) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<CardError> for Error {
    fn from(error: CardError) -> Self {
        Self::refuse(error)
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        Self::refuse(error)
    }
}

impl From<serde_json::Error> for Error {
    /// Leaves out serde's own message, which may quote a hand or a story.
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("stored JSON is unreadable ({:?} error, column {})", error.classify(), error.column()))
    }
}
