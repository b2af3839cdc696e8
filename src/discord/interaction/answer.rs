use futures_util::future::BoxFuture;

use crate::{
    engine::ReplyBackup,
    ids::PromptId,
    posts::{Form, Post, Reply, Spans},
};

/// What a handler gives back. Deferring, sending, and keeping what was typed are done for it.
#[must_use]
pub enum Answer {
    Reply(Reply, Option<ReplyBackup>),
    /// A quiet reply to a press that closed this prompt.
    Closed(Spans, PromptId),
    /// A new private message, whatever was pressed.
    Apart(Post),
    /// A form can answer a command or a press, but never another form.
    Form(Form),
    Parcel(Box<Parcel>),
}

/// A private post with files that must all arrive before something else is done.
pub struct Parcel {
    pub post: Post,
    /// Runs once Discord has taken every file, and gives what to say next.
    pub on_arrival: Box<dyn FnOnce() -> BoxFuture<'static, Post> + Send + Sync>,
    pub if_lost: Post,
}

impl Answer {
    /// Answers in private, in place of the message that was pressed if that was private too.
    pub fn private(post: Post) -> Self {
        Self::Reply(Reply::Private(post), None)
    }

    pub fn has_files(&self) -> bool {
        matches!(self, Self::Parcel(_)) || self.post().is_some_and(|post| !post.files.is_empty())
    }

    pub fn post_mut(&mut self) -> Option<&mut Post> {
        match self {
            Self::Apart(post) | Self::Reply(Reply::Private(post) | Reply::Public(post), _) => Some(post),
            Self::Reply(Reply::Quiet(_), _) | Self::Closed(..) | Self::Form(_) | Self::Parcel(_) => None,
        }
    }

    pub fn post(&self) -> Option<&Post> {
        match self {
            Self::Apart(post) | Self::Reply(Reply::Private(post) | Reply::Public(post), _) => Some(post),
            Self::Reply(Reply::Quiet(_), _) | Self::Closed(..) | Self::Form(_) | Self::Parcel(_) => None,
        }
    }
}
