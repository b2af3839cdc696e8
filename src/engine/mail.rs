//! What goes into the outbox.

use std::{
    hash::{BuildHasher, RandomState},
    mem,
};

use serde::{Deserialize, Serialize};

use super::Trouble;
use crate::{
    present::{ChannelId, Post, TableId, UserId},
    store::{Db, outbox},
};

/// Where posts go, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    Channel(ChannelId),
    Direct(UserId),
}

impl Lane {
    /// Discord never gives a user and a channel the same id.
    fn id(self) -> i64 {
        match self {
            Self::Channel(channel) => channel.0,
            Self::Direct(user) => user.0,
        }
    }

    pub(super) fn with_id(self, id: i64) -> Self {
        match self {
            Self::Channel(_) => Self::Channel(ChannelId(id)),
            Self::Direct(_) => Self::Direct(UserId(id)),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    pub lane: Lane,
    pub post: Post,
    pub pings: Vec<UserId>,
    /// The game cannot go on without it, so its lane waits if Discord refuses it.
    pub vital: bool,
    /// Where it goes if its lane refuses it.
    pub otherwise: Option<Lane>,
    /// The interaction whose lost reply this stands in for.
    pub reply_to: Option<i64>,
    /// Lets Discord drop a second sending.
    pub nonce: u64,
}

/// One row of the outbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a lane holds one at a time, and most are letters")]
pub enum Errand {
    Send(Letter),
    /// Put the first coin on a story.
    Coin {
        message: i64,
    },
}

impl Letter {
    pub fn new(lane: Lane, post: Post) -> Self {
        Self { lane, post, pings: Vec::new(), vital: false, otherwise: None, reply_to: None, nonce: 0 }
    }

    /// Puts it in the outbox, in as many parts as Discord needs.
    pub(super) async fn send(mut self, db: &mut Db, table: TableId, now: i64) -> Result<(), Trouble> {
        for post in mem::take(&mut self.post).fit().into_iter().filter(|post| !post.is_empty()) {
            Self { post, ..self.clone() }.push(db, table, now).await?;
        }
        Ok(())
    }

    pub(super) async fn push(self, db: &mut Db, table: TableId, now: i64) -> Result<(), Trouble> {
        let (lane, payload) = self.seal()?;
        Ok(outbox::push(db, lane, table.0, now, payload).await?)
    }

    /// Its lane and payload, as the outbox keeps them.
    pub(super) fn seal(self) -> Result<(i64, String), Trouble> {
        Ok((self.lane.id(), serde_json::to_string(&Errand::Send(Self { nonce: fresh_nonce(), ..self }))?))
    }
}

fn fresh_nonce() -> u64 {
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// Whether all that `old` says is still said by `new`.
    fn is_kept(old: &Value, new: &Value) -> bool {
        match (old, new) {
            (Value::Object(old), _) => old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_kept(old, new))),
            (Value::Array(old), Value::Array(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
            }
            _ => old == new,
        }
    }

    #[test]
    fn posts_that_a_release_left_unsent_are_read_whole() {
        for payload in include_str!("../../tests/fixtures/release-1/outbox.jsonl").lines() {
            let job: Errand = serde_json::from_str(payload).unwrap();
            assert!(is_kept(&serde_json::from_str(payload).unwrap(), &serde_json::to_value(job).unwrap()), "{payload}");
        }
    }
}
