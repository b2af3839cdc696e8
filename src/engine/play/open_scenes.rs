//! Keeping the rows of a table's open scenes in step with its state.

use itertools::Itertools;

use super::Mover;
use crate::{
    engine::{
        Destination, Error, Origin, OutboxJob, OutgoingPost, Request,
        table::{State, Table},
        texts::typing_at,
    },
    ids::{ChannelId, MessageId, PromptId, UserId},
    posts::{Post, board::scene_key, recording},
    referee::Recording,
    store::{
        Db,
        open_scenes::{self, SceneRow},
        outbox, recorded_players,
    },
};

impl From<&SceneRow> for Origin {
    fn from(&SceneRow { guild, channel, parent, is_private, .. }: &SceneRow) -> Self {
        Self { guild: Some(guild), channel, parent, is_private_thread: is_private, bot_is_here: true }
    }
}

impl Request {
    /// Discord's ids rise with time, so a message with a greater id than this came after the request.
    pub(in crate::engine) fn as_message_id(&self) -> MessageId {
        MessageId(self.id.0)
    }
}

/// Stores how the scenes differ in the state that a step has made. Says if the courier has work.
pub async fn note_open_scenes(db: &mut Db, table: &Table, next: &State, mover: Mover<'_>) -> Result<bool, Error> {
    let (before, after) = (table.state.open_scenes(), next.open_scenes());
    let mut has_jobs = false;
    for &(scene, _) in before.iter().filter(|(scene, _)| after.iter().all(|(open, _)| open != scene)) {
        has_jobs |= close(db, table, scene, mover.now()).await?;
    }
    // What was written during a pause must not be found later, as if it had been missed.
    let has_resumed = table.is_paused() && next.common.pause.is_none();
    for &(scene, recording) in &after {
        match (before.iter().find(|(open, _)| *open == scene), mover.request()) {
            (None, Some(request)) => open(db, table, scene, recording, request).await?,
            (Some(&(_, was)), request) if was != recording || has_resumed => {
                let since = request.map(Request::as_message_id);
                open_scenes::set_recording(db, table.id, scene, recording.name(), since).await?;
            }
            _ => {}
        }
    }
    if let Some(request) = mover.request()
        && after.iter().any(|&(_, recording)| recording == Recording::On)
        && next.roster != table.state.roster
    {
        for (_, user) in next.roster.seated().filter(|&(_, user)| table.seat_of(user).is_none()).collect_vec() {
            has_jobs |= tell_newcomer(db, table, user, request).await?;
        }
    }
    Ok(has_jobs)
}

async fn open(db: &mut Db, table: &Table, scene: PromptId, recording: Recording, by: &Request) -> Result<(), Error> {
    let Origin { guild: Some(guild), channel, parent, is_private_thread, .. } = by.origin else { return Ok(()) };
    let row = SceneRow {
        table_id: table.id,
        prompt: scene,
        guild,
        channel,
        parent,
        is_private: is_private_thread,
        opened_at: by.now,
        recording: recording.name().into(),
        since: by.as_message_id(),
    };
    Ok(open_scenes::insert(db, &row).await?)
}

/// A channel has room for only so many pins, so a scene gives its own back.
async fn close(db: &mut Db, table: &Table, scene: PromptId, now: i64) -> Result<bool, Error> {
    let Some(channel) = open_scenes::delete(db, table.id, scene).await? else { return Ok(false) };
    let Some(message) = outbox::keyed_message(db, table.id, channel.into(), &scene_key(scene)).await? else {
        return Ok(false);
    };
    OutboxJob::Unpin { message }.push(db, channel, table.id, now).await?;
    Ok(true)
}

/// Tells a new player in a recorded scene that they can see, if there is one. Otherwise their first message there does.
async fn tell_newcomer(db: &mut Db, table: &Table, user: UserId, request: &Request) -> Result<bool, Error> {
    if recorded_players::find(db, table.id, user).await?.is_some_and(|player| player.is_out) {
        return Ok(false);
    }
    // Someone who returns was a bystander meanwhile.
    recorded_players::delete(db, table.id, user).await?;
    let is_there = |scene: &SceneRow| request.person.user == user && scene.channel == request.origin.channel;
    let mut recorded = open_scenes::of_table(db, table.id).await?;
    recorded.retain(|scene| scene.recording == Recording::On.name());
    recorded.sort_by_key(|scene| !is_there(scene));
    for scene in recorded {
        // A mention would bring them into a private thread.
        if is_there(&scene) || typing_at(db, table, (&scene).into()).await?.closed_place.is_none() {
            recorded_players::note_told(db, table.id, user, request.as_message_id()).await?;
            post_in(db, table, scene.channel, recording::notice(&[user], table.id), vec![user], request.now).await?;
            return Ok(true);
        }
    }
    Ok(false)
}

/// Posts a notice about a recording, in its own channel.
pub async fn post_in(
    db: &mut Db,
    table: &Table,
    channel: ChannelId,
    post: Post,
    pings: Vec<UserId>,
    now: i64,
) -> Result<(), Error> {
    let outgoing = OutgoingPost { pings, ..OutgoingPost::new(Destination::Channel(channel), post) };
    outgoing.send(db, table.id, table.language(), now).await
}
