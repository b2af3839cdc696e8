//! What goes into the outbox.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::{Haste, Occasion, Version};
use crate::{
    engine::{
        Error, UserLanguage,
        table::{State, Table},
    },
    ids::{Address, ChannelId, InteractionId, MessageId, PostId, RoleId, TableId, UserId},
    language::Language,
    posts::{Post, say},
    store::{
        Db,
        outbox::{self, NewJob},
        people,
    },
};

/// Where posts go, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    Channel(ChannelId),
    Direct(UserId),
}

impl Destination {
    pub(super) fn address(self) -> Address {
        match self {
            Self::Channel(channel) => channel.into(),
            Self::Direct(user) => user.into(),
        }
    }

    /// All of a table's channels and threads count as one.
    pub(in crate::engine) fn has_same_readers(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Channel(_), Self::Channel(_)))
    }

    /// A DM is in its reader's language, and all else in the table's.
    pub(in crate::engine) async fn language(self, db: &mut Db, tables: Language) -> Result<Language, Error> {
        Ok(match self {
            Self::Channel(_) => tables,
            Self::Direct(user) => UserLanguage::from(&people::preferences(db, user).await?).read(),
        })
    }

    pub(super) fn moved_to(self, address: Address) -> Self {
        match self {
            Self::Channel(_) => Self::Channel(address.channel()),
            Self::Direct(_) => self,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OutgoingPost {
    pub destination: Destination,
    pub post: Post,
    pub pings: Vec<UserId>,
    /// The one role that is ever pinged: a server's, for a new table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<RoleId>,
    /// The game cannot go on without it, so its destination waits if Discord refuses it.
    pub vital: bool,
    /// Where it goes if its destination refuses it.
    pub otherwise: Option<Destination>,
    /// The interaction whose lost reply this stands in for.
    pub reply_to: Option<InteractionId>,
    /// Lets Discord drop a second sending.
    pub nonce: u64,
    /// The kept post and the version that this sends, for later edits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<Version>,
    /// It may be written over a spent prompt, instead of being a new message.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_reuse: bool,
}

/// One row of the outbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a destination holds one at a time, and most are posts")]
pub enum OutboxJob {
    Send(OutgoingPost),
    /// Put the first coin on a story.
    Coin {
        message: MessageId,
    },
    /// Take that coin off a story that was struck out.
    CoinWithdrawn {
        message: MessageId,
    },
    /// Put a ✅ on a player's message that was taken, or take it off again.
    #[serde(rename = "Tick")]
    CheckMark {
        message: MessageId,
        is_taken: bool,
    },
    /// Unpin the post of a scene that has ended.
    Unpin {
        message: MessageId,
    },
    /// Bring the messages of a kept post up to date, unless they are already.
    Redraw {
        post: PostId,
        #[serde(default)]
        haste: Haste,
    },
}

impl OutboxJob {
    pub(in crate::engine) async fn push(
        self,
        db: &mut Db,
        channel: ChannelId,
        table: TableId,
        now: i64,
    ) -> Result<(), Error> {
        let payload = serde_json::to_string(&self)?;
        Ok(outbox::push(db, NewJob { destination: channel.into(), table, created_at: now, payload }).await?)
    }
}

impl OutgoingPost {
    pub fn new(destination: Destination, post: Post) -> Self {
        Self {
            destination,
            post,
            pings: Vec::new(),
            role: None,
            vital: false,
            otherwise: None,
            reply_to: None,
            nonce: 0,
            kept: None,
            may_reuse: false,
        }
    }

    /// Puts it in the outbox, in the language of its readers. `language` is the table's.
    pub(in crate::engine) async fn send(
        self,
        db: &mut Db,
        table: TableId,
        language: Language,
        now: i64,
    ) -> Result<(), Error> {
        if self.post.is_empty() {
            return Ok(());
        }
        let language = self.destination.language(db, language).await?;
        Self { post: self.post.translated(language), ..self }.push(db, table, now).await
    }

    /// Puts a translated post in the outbox, and keeps it for later edits.
    pub(in crate::engine) async fn keep_and_send(
        mut self,
        db: &mut Db,
        occasion: Occasion,
        now: i64,
    ) -> Result<(), Error> {
        if self.post.is_empty() {
            return Ok(());
        }
        self.post.translate(self.post.language);
        self.kept = Some(occasion.keep(db, self.destination, &self.post, &self.pings).await?);
        self.push(db, occasion.table, now).await
    }

    pub(super) async fn push(self, db: &mut Db, table: TableId, now: i64) -> Result<(), Error> {
        Ok(outbox::push(db, self.into_row(table, now)?).await?)
    }

    pub(in crate::engine) fn into_row(mut self, table: TableId, now: i64) -> Result<NewJob, Error> {
        self.post.translate(self.post.language);
        let destination = self.destination.address();
        let payload = serde_json::to_string(&OutboxJob::Send(Self { nonce: fresh_nonce(), ..self }))?;
        Ok(NewJob { destination, table, created_at: now, payload })
    }
}

fn fresh_nonce() -> u64 {
    RandomState::new().hash_one(())
}

/// Addresses a post to the host by DM, or to the channel if the table has no host.
pub fn address_host(table: &Table, state: &State, post: Post) -> Option<OutgoingPost> {
    let channel = Destination::Channel(table.place?.channel);
    Some(match state.host_user() {
        Some(host) => {
            let post = Post::text(say!("to-the-host", host = host, channel = table.place?.link())).followed_by(post);
            OutgoingPost {
                pings: vec![host],
                otherwise: Some(channel),
                ..OutgoingPost::new(Destination::Direct(host), post)
            }
        }
        None => OutgoingPost::new(channel, post),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::Value;
    use sqlx::{Connection, SqliteConnection, query, query_scalar};

    use super::*;
    use crate::{posts::Spans, store::Store};

    /// Whether all that `old` says is still said by `new`.
    fn is_kept(old: &Value, new: &Value) -> bool {
        match (old, new) {
            (Value::Object(old), _) => {
                old.iter().all(|(key, old)| new.get(key).map_or(old == "", |new| is_kept(old, new)))
            }
            (Value::String(old), Value::Array(_)) => Spans::deserialize(new).unwrap().plain(Language::ENGLISH) == *old,
            (Value::Array(old), Value::Array(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
            }
            _ => old == new,
        }
    }

    #[tokio::test]
    async fn posts_that_a_release_left_unsent_are_read_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("demiurge.db");
        std::fs::write(&path, include_bytes!("../../../tests/fixtures/format-1.sqlite")).unwrap();
        let url = format!("sqlite://{}", path.display());
        let unsent: Vec<&str> = include_str!("../../../tests/fixtures/release-1/outbox.jsonl").lines().collect();
        let mut db = SqliteConnection::connect(&url).await.unwrap();
        for &payload in &unsent {
            query("INSERT INTO outbox VALUES (NULL, 20, 1, 0, 0, ?)").bind(payload).execute(&mut db).await.unwrap();
        }
        db.close().await.unwrap();

        let mut db = Store::open(&url).await.unwrap().read().await.unwrap();
        let stored: Vec<String> =
            query_scalar("SELECT payload FROM outbox ORDER BY id").fetch_all(&mut *db).await.unwrap();
        assert_eq!(stored.len(), unsent.len());
        for (old, new) in unsent.iter().zip(stored) {
            let job: OutboxJob = serde_json::from_str(&new).unwrap();
            let old: Value = old.replace(r#""lane""#, r#""destination""#).parse().unwrap();
            assert!(is_kept(&old, &serde_json::to_value(job).unwrap()), "{new}");
        }
    }
}
