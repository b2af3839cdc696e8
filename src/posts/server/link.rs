//! What a GM is told of a channel that is linked to their campaign.

use super::ServerAction;
use crate::{
    ids::{ChannelId, TableId},
    posts::{Post, Spans, say},
};

/// Who reads what happens in a linked channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    /// The whole table may know what happens there.
    Open,
    /// Only the people who have played there may know what happens.
    Closed,
}

pub struct Link {
    pub table: TableId,
    /// The campaign's own channel.
    pub home: ChannelId,
    pub channel: ChannelId,
    pub kind: SceneKind,
    /// A private thread is always closed, and a public thread of an open channel always open.
    pub can_switch: bool,
}

impl Link {
    pub fn made(&self) -> Post {
        let news = say!("link-made", home = self.home);
        self.with_kind(Post::text(news).line(who_sees(self.kind)))
    }

    /// Answers for a channel that was linked before. `suggested` is what its permissions say now.
    pub fn found(&self, suggested: SceneKind) -> Post {
        let news = say!("link-found", home = self.home);
        self.with_kind(Post::text(news).line(who_sees(suggested)))
    }

    pub fn switched(&self) -> Post {
        self.with_kind(Post::text(say!("link-switched", channel = self.channel)))
    }

    fn with_kind(&self, post: Post) -> Post {
        let (words, switch) = match self.kind {
            SceneKind::Open => (
                say!("link-is-open"),
                ServerAction::CloseLink(self.channel).button(say!("link-close-button"), self.table),
            ),
            SceneKind::Closed => (
                say!("link-is-closed"),
                ServerAction::OpenLink(self.channel).button(say!("link-open-button"), self.table),
            ),
        };
        post.line(words).buttons(self.can_switch.then_some(switch))
    }
}

fn who_sees(kind: SceneKind) -> Spans {
    match kind {
        SceneKind::Open => say!("link-seen-by-all"),
        SceneKind::Closed => say!("link-seen-by-some"),
    }
}
