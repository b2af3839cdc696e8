//! Posts that are kept after they are sent, so that a later move can edit them.

use serde::{Deserialize, Serialize};

use super::{Destination, OutboxJob};
use crate::{
    engine::Error,
    ids::{MessageId, PostId, TableId, TextId, UserId},
    posts::{Post, Source},
    store::{
        Db,
        outbox::{self, MessageRow, NewJob},
        posts::{self, Content, Life, NewPost, PostRow},
    },
};

#[derive(Clone, Debug)]
pub struct KeptPost {
    pub id: PostId,
    pub table: TableId,
    pub destination: Destination,
    /// The post as it should read now.
    pub post: Post,
}

/// One state of a kept post.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Version {
    pub post: PostId,
    pub number: i64,
}

/// How soon an edit is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Haste {
    #[default]
    AtOnce,
    /// A post has at most one such edit in a minute.
    Routine,
}

impl KeptPost {
    /// Loads the posts that still ask something, or have a control that can go stale.
    pub async fn live(db: &mut Db, table: TableId) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all(posts::live(db, table).await?))
    }

    pub async fn of_move(db: &mut Db, table: TableId, number: i64) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all(posts::of_move(db, table, number).await?))
    }

    pub async fn keyed(db: &mut Db, table: TableId, to: Destination, key: &str) -> Result<Option<Self>, Error> {
        Ok(posts::keyed(db, table, to.address(), key).await?.as_ref().and_then(Self::read))
    }

    pub async fn with_key(db: &mut Db, table: TableId, key: &str) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all(posts::with_key(db, table, key).await?))
    }

    pub async fn of_message(db: &mut Db, message: MessageId) -> Result<Option<Self>, Error> {
        Ok(Self::read_all(posts::of_message(db, message).await?.into_iter().collect()).pop())
    }

    /// Loads the posts that quote this text.
    pub async fn showing(db: &mut Db, table: TableId, text: TextId) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all(posts::quoting(db, table, text).await?))
    }

    /// Has the courier edit its message, or delete it if `post` is empty. Nobody is pinged, and nothing is posted anew.
    pub async fn revise(&self, db: &mut Db, post: Post, now: i64) -> Result<(), Error> {
        self.revise_with(db, post, Haste::AtOnce, now).await
    }

    pub async fn revise_with(&self, db: &mut Db, post: Post, haste: Haste, now: i64) -> Result<(), Error> {
        let post = Post { key: self.post.key.clone(), ..post }.translated(self.post.language);
        if post == self.post {
            return Ok(());
        }
        if post.sources() != self.post.sources() {
            note_quotes(db, self.table, self.id, &post).await?;
        }
        if self.post.story_of.is_some() && post.story_of.is_none() {
            for (message, channel) in posts::end_story(db, self.id).await? {
                OutboxJob::CoinWithdrawn { message }.push(db, channel, self.table, now).await?;
            }
        }
        let has_new_panels = post.panels != self.post.panels;
        if !has_new_panels && (&post.text, &post.rows) == (&self.post.text, &self.post.rows) {
            return Ok(posts::overwrite(db, self.id, content(&post)?).await?);
        }
        posts::revise(db, self.id, content(&post)?, has_new_panels).await?;
        let payload = serde_json::to_string(&OutboxJob::Redraw { post: self.id, haste })?;
        let destination = self.destination.address();
        Ok(outbox::push(db, NewJob { destination, table: self.table, created_at: now, payload }).await?)
    }

    /// Returns `None` for a post that cannot be read, since that must not stop its game.
    pub(super) fn read(row: &PostRow) -> Option<Self> {
        let destination = if row.direct {
            Destination::Direct(UserId(row.destination.0))
        } else {
            Destination::Channel(row.destination.channel())
        };
        let post = serde_json::from_str(&row.body).ok()?;
        Some(Self { id: row.id, table: row.table_id, destination, post })
    }

    /// Reads these rows, and leaves out the posts that were deleted.
    fn read_all(rows: Vec<PostRow>) -> Vec<Self> {
        rows.iter().filter_map(Self::read).filter(|kept| !kept.post.is_empty()).collect()
    }
}

/// The move that posts are about.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub table: TableId,
    pub number: i64,
}

impl Occasion {
    pub(super) async fn keep(
        self,
        db: &mut Db,
        destination: Destination,
        post: &Post,
        pinged: &[UserId],
    ) -> Result<Version, Error> {
        let new = NewPost {
            table: self.table,
            destination: destination.address(),
            direct: matches!(destination, Destination::Direct(_)),
            number: self.number,
            key: post.key.as_deref(),
            prompts: serde_json::to_string(&post.prompts())?,
            pinged: serde_json::to_string(pinged)?,
            content: content(post)?,
        };
        let (id, number) = posts::keep(db, new).await?;
        note_quotes(db, self.table, id, post).await?;
        Ok(Version { post: id, number })
    }

    /// Keeps a post that this message shows already. It takes the place, and the key, of the message's earlier post.
    pub(in crate::engine) async fn keep_shown(
        self,
        db: &mut Db,
        destination: Destination,
        message: MessageId,
        post: Post,
        pinged: &[UserId],
    ) -> Result<(), Error> {
        let former = outbox::message(db, message).await?.filter(|former| former.table_id == self.table);
        let key = former.and_then(|former| former.key);
        if let Some(replaced) = posts::of_message(db, message).await? {
            posts::overwrite(db, replaced.id, content(&Post::default())?).await?;
        }
        let version = self.keep(db, destination, &Post { key: key.clone(), ..post }, pinged).await?;
        let destination = destination.address();
        outbox::note_message(db, MessageRow { id: message, table_id: self.table, destination, key, story_of: None })
            .await?;
        posts::set_messages(db, version.post, &[message]).await?;
        Ok(posts::note_shown(db, version.post, version.number, Some(false)).await?)
    }
}

fn content(post: &Post) -> Result<Content, Error> {
    let life = if !post.is_live() || post.is_empty() {
        Life::Nothing
    } else if post.lasts_the_game() {
        Life::TheEnd
    } else {
        Life::AnyMove
    };
    Ok(Content { body: serde_json::to_string(post)?, life })
}

/// Lets a correction find the post.
async fn note_quotes(db: &mut Db, table: TableId, id: PostId, post: &Post) -> Result<(), Error> {
    let own = post.sources().into_iter().filter(|&Source(of, _)| of == table).map(|Source(_, text)| text);
    Ok(posts::note_quotes(db, table, id, &own.collect::<Vec<_>>()).await?)
}
