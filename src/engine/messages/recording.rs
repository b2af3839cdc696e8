//! Starting and stopping the recording of a scene, and each player's own say in it.

use std::sync::atomic::Ordering;

use futures_util::future::join_all;
use itertools::Itertools;

use crate::{
    engine::{
        Engine, Error, Outcome, Request, Sight, lock,
        play::{Mover, Rejected, Step, post_in},
        table::Table,
        texts::typing_at,
    },
    ids::{ChannelId, MessageId, PromptId, TableId, UserId},
    posts::{
        Reply,
        recording::{self, Stop},
        say,
    },
    referee::Recording,
    store::{
        Db,
        open_scenes::{self, SceneRow},
        recorded_players::{self, RecordedPlayer},
        taken,
    },
};

/// How many players one notice names. Any other is told when they first write there.
const TOLD_AT_ONCE: usize = 25;

impl Engine {
    /// Whether Discord shows the bot the words of ordinary messages.
    pub fn reads_messages(&self) -> bool {
        self.reads_messages.load(Ordering::Relaxed)
    }

    /// The scenes' posts learn of this from [`Self::offer_recording`].
    pub fn set_reads_messages(&self, reads_messages: bool) {
        self.reads_messages.store(reads_messages, Ordering::Relaxed);
    }

    /// Call this before the first message can arrive.
    pub async fn recall_recordings(&self) -> Result<(), Error> {
        let scenes = open_scenes::all(&mut *self.store.read().await?).await?;
        lock(&self.recorded).extend(scenes.iter().filter(|scene| is_recorded(scene)).map(|scene| scene.channel));
        Ok(())
    }

    /// Asks only memory, so that other channels' messages cost nothing. It may hold for a recording that has ended.
    pub fn may_record(&self, channel: ChannelId) -> bool {
        lock(&self.recorded).contains(&channel)
    }

    /// The channels of which [`Self::may_record`] holds.
    pub fn recorded_channels(&self) -> Vec<ChannelId> {
        lock(&self.recorded).iter().copied().collect()
    }

    pub async fn is_recording(&self, channel: ChannelId) -> Result<bool, Error> {
        if !self.may_record(channel) {
            return Ok(false);
        }
        if open_scenes::recorded_in(&mut *self.store.read().await?, channel).await?.is_some() {
            return Ok(true);
        }
        // With the writer held, no recording can be about to start.
        let mut tx = self.store.write().await?;
        let is_recording = open_scenes::recorded_in(&mut tx, channel).await?.is_some();
        if !is_recording {
            lock(&self.recorded).remove(&channel);
        }
        Ok(is_recording)
    }

    /// Has each open scene offer to record if the bot can, and ends the recordings if it cannot.
    pub async fn offer_recording(&self, now: i64) -> Result<(), Error> {
        let scenes = open_scenes::all(&mut *self.store.read().await?).await?;
        let reads_messages = self.reads_messages();
        for scene in scenes.iter().filter(|scene| (scene.recording == Recording::Unavailable.name()) == reads_messages)
        {
            // A table that cannot be read must not keep the others from their news.
            self.stop_unasked(scene.table_id, scene.prompt, Stop::Unreadable, now).await.inspect_err(Error::log).ok();
        }
        Ok(())
    }

    pub async fn start_recording(&self, request: &Request, id: TableId, scene: PromptId) -> Result<Outcome, Error> {
        let told = self.players_to_tell(request, id, scene).await?;
        let mut tx = self.begin(request).await?;
        let table = &mut self.games.load(&mut tx, id).await?;
        let scene = scene_run_by(&mut tx, table, scene, request).await?;
        if is_recorded(&scene) {
            return Ok(Reply::Quiet(say!("record-is-on")).into());
        }
        if !self.reads_messages() {
            return Err(Error::refuse(say!("refused-record-unavailable")));
        }
        table.state.check_in_play()?;
        self.quotas.check(&mut tx, request.person.user, Some(scene.guild), 0).await?;
        let start = |step: &mut Step| set_recording(step, scene.prompt, Recording::On);
        let outcome = self.advance(&mut tx, table, Mover::Caller(request), &start).await?;
        for &user in told.iter().chain([&request.person.user]) {
            recorded_players::note_told(&mut tx, id, user, request.as_message_id()).await?;
        }
        post_in(&mut tx, table, scene.channel, recording::notice(&told, id), told, request.now).await?;
        lock(&self.recorded).insert(scene.channel);
        self.commit(tx, outcome.with_posts()).await
    }

    /// Lists the other players who can see the scene and do not keep their words out.
    async fn players_to_tell(&self, request: &Request, id: TableId, scene: PromptId) -> Result<Vec<UserId>, Error> {
        let mut db = self.store.read().await?;
        let table = self.games.load(&mut db, id).await?;
        let scene = scene_run_by(&mut db, &table, scene, request).await?;
        let known = recorded_players::all(&mut db, id).await?;
        let is_closed = typing_at(&mut db, &table, (&scene).into()).await?.closed_place.is_some();
        drop(db);
        let standing = |user: &UserId| known.iter().find(|player| player.user == *user);
        let others = table.state.roster.seated().map(|(_, user)| user).filter(|&user| user != request.person.user);
        let willing = others.filter(|user| standing(user).is_none_or(|player| !player.is_out));
        let players = willing.sorted_by_key(|user| standing(user).is_some()).take(TOLD_AT_ONCE).collect_vec();
        if !is_closed {
            return Ok(players);
        }
        // A mention would bring an outsider into a private thread.
        let seeing = join_all(players.iter().map(|&user| self.if_sees(user, &scene)).collect_vec()).await;
        Ok(seeing.into_iter().flatten().collect())
    }

    async fn if_sees(&self, user: UserId, scene: &SceneRow) -> Option<UserId> {
        let sights = self.membership.as_ref()?.sights(scene.guild, user, &[scene.channel]).await.ok()?;
        (sights == [Sight::Sees]).then_some(user)
    }

    pub async fn stop_recording(&self, request: &Request, id: TableId, scene: PromptId) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let table = &mut self.games.load(&mut tx, id).await?;
        let scene = scene_run_by(&mut tx, table, scene, request).await?;
        let outcome = self.stop(&mut tx, table, &scene, Mover::Caller(request), Stop::Asked).await?;
        self.commit(tx, outcome).await
    }

    pub(super) async fn stop_unasked(&self, id: TableId, scene: PromptId, why: Stop, now: i64) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        let table = &mut self.games.load(&mut tx, id).await?;
        let scene = open_scene(&mut tx, id, scene).await?;
        let outcome = self.stop(&mut tx, table, &scene, Mover::Nobody { now }, why).await?;
        self.commit(tx, outcome).await.map(drop)
    }

    /// Leaves the scene unrecorded, and says so if it was recorded.
    async fn stop(
        &self,
        db: &mut Db,
        table: &mut Table,
        scene: &SceneRow,
        mover: Mover<'_>,
        why: Stop,
    ) -> Result<Outcome, Error> {
        let idle = Recording::idle(self.reads_messages());
        let outcome =
            self.advance(db, table, mover, &|step: &mut Step| set_recording(step, scene.prompt, idle)).await?;
        if is_recorded(scene) {
            post_in(db, table, scene.channel, recording::stopped(why), Vec::new(), mover.now()).await?;
        }
        Ok(outcome.with_posts())
    }

    /// Sets whether the caller's words stay out of all this table's recordings, from now on.
    pub async fn keep_out(&self, request: &Request, table: TableId, is_out: bool) -> Result<Outcome, Error> {
        let user = request.person.user;
        let mut tx = self.begin(request).await?;
        if recorded_players::find(&mut tx, table, user).await?.is_none_or(|player| player.is_out != is_out) {
            let player = RecordedPlayer { user, since: request.as_message_id(), is_out };
            recorded_players::save(&mut tx, table, player).await?;
        }
        let post = if is_out {
            recording::kept_out(!taken::not_given(&mut tx, table, user, 1).await?.is_empty(), table)
        } else {
            recording::back_in(table)
        };
        tx.commit().await?;
        Ok(Reply::Private(post).into())
    }

    /// Tells a player who has written in a recorded scene without having been told. Nothing up to `since` is kept.
    pub(super) async fn tell_late(&self, request: &Request, id: TableId, since: MessageId) -> Result<(), Error> {
        let user = request.person.user;
        let mut tx = self.store.write().await?;
        let table = self.games.load(&mut tx, id).await?;
        recorded_players::note_told(&mut tx, id, user, since).await?;
        let notice = recording::late_notice(user, id);
        post_in(&mut tx, &table, request.origin.channel, notice, vec![user], request.now).await?;
        tx.commit().await?;
        self.outbox.wake();
        Ok(())
    }
}

fn is_recorded(scene: &SceneRow) -> bool {
    scene.recording == Recording::On.name()
}

fn set_recording(step: &mut Step, scene: PromptId, recording: Recording) -> Result<(), Rejected> {
    let chosen = step.state.game.story().ok_or_else(scene_is_over)?.set_recording(scene, recording);
    step.play(&chosen)?;
    // An undo would start a recording that nobody is told of.
    step.turn.rule_out_undo();
    step.done(say!("done"));
    Ok(())
}

async fn open_scene(db: &mut Db, table: TableId, scene: PromptId) -> Result<SceneRow, Error> {
    open_scenes::of_table(db, table).await?.into_iter().find(|row| row.prompt == scene).ok_or_else(scene_is_over)
}

/// Finds an open scene, and refuses anyone but the GM and the assistants.
async fn scene_run_by(db: &mut Db, table: &Table, scene: PromptId, request: &Request) -> Result<SceneRow, Error> {
    if !table.is_staff(request.person.user) {
        return Err(Error::refuse(say!("refused-record-not-staff")));
    }
    open_scene(db, table.id, scene).await
}

fn scene_is_over() -> Error {
    Error::refuse(say!("refused-scene-over"))
}
