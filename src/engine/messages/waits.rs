//! The channels in which the bot may have missed a message.

use crate::{
    engine::Error,
    ids::MessageId,
    posts::{Place, board::scene_key},
    store::{Db, open_scenes, outbox, word_waits},
};

/// For so long after a message was taken, its channel is searched for edits that were made while the bot was away.
const EDIT_TIME: i64 = 3 * 24 * 60 * 60;

/// A channel in which the bot may have missed a reply or an edit.
#[derive(Clone, Copy, Debug)]
pub struct WatchedChannel {
    pub place: Place,
    /// When the channel's oldest open prompt for words was made. No reply that counts is older.
    pub asked_at: Option<i64>,
    /// Each later message may be one to record.
    pub recorded_since: Option<MessageId>,
    /// The post of its open scene, which may have been deleted unseen.
    pub scene_post: Option<MessageId>,
}

pub async fn watched_channels(db: &mut Db, now: i64) -> Result<Vec<WatchedChannel>, Error> {
    let mut watched = Vec::new();
    for (guild, channel, asked_at) in word_waits::channels(db, now - EDIT_TIME).await? {
        let recorded = open_scenes::recorded_in(db, channel).await?;
        let scene_post = match open_scenes::in_channel(db, channel).await? {
            Some(scene) => outbox::keyed_message(db, scene.table_id, channel.into(), &scene_key(scene.prompt)).await?,
            None => None,
        };
        let recorded_since = recorded.map(|scene| scene.since);
        watched.push(WatchedChannel { place: Place { guild, channel }, asked_at, recorded_since, scene_post });
    }
    // New messages wait in a recorded channel until it has been searched.
    watched.sort_by_key(|channel| channel.recorded_since.is_none());
    Ok(watched)
}
