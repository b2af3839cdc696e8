//! Keeping track of who is asked for words, and where.

use crate::{
    engine::{
        Destination, Error, Game, OutgoingPost, Slot,
        play::Mover,
        table::{State, Table},
    },
    posts::{Place, messages},
    referee::WordWait,
    store::{Db, word_waits},
};

/// For so long after a message was taken, its channel is searched for edits that were made while the bot was away.
const EDIT_TIME: i64 = 3 * 24 * 60 * 60;

/// A channel in which the bot may have missed a reply or an edit.
#[derive(Clone, Copy, Debug)]
pub struct WatchedChannel {
    pub place: Place,
    /// When its oldest open prompt for words was made. No reply to one is older.
    pub asked_at: Option<i64>,
}

pub async fn watched_channels(db: &mut Db, now: i64) -> Result<Vec<WatchedChannel>, Error> {
    let watched = |(guild, channel, asked_at)| WatchedChannel { place: Place { guild, channel }, asked_at };
    Ok(word_waits::channels(db, now - EDIT_TIME).await?.into_iter().map(watched).collect())
}

impl<G: Game> State<G> {
    pub fn word_waits(&self) -> Vec<WordWait> {
        if self.status.is_running() { self.game.word_waits() } else { Vec::new() }
    }

    /// The first prompt that asks a seat for words says that they can reply.
    pub fn tell_of_replies(&mut self, outgoing: &mut [OutgoingPost]) {
        for each in outgoing.iter_mut().filter(|each| matches!(each.destination, Destination::Channel(_))) {
            for asked in self.word_waits() {
                let told = &mut self.common.told_of_replies;
                if !told.contains(&asked.seat) && messages::add_reply_tip(&mut each.post, asked.wait()) {
                    told.insert(asked.seat);
                }
            }
        }
    }
}

impl<G: Game> Table<G> {
    /// Stores how the waits for words differ in the state that a step has made.
    pub(in crate::engine) async fn note_word_waits(
        &self,
        db: &mut Db,
        next: &State<G>,
        mover: Mover<'_>,
    ) -> Result<(), Error> {
        let (before, after) = (self.state.word_waits(), next.word_waits());
        for wait in before.iter().filter(|wait| !after.contains(wait)) {
            word_waits::close(db, self.id, wait.prompt, wait.seat).await?;
        }
        // A campaign asks wherever it is played.
        let here = mover.request().and_then(|request| request.origin.place()).filter(|_| G::SLOT != Slot::Game);
        let here = here.filter(|here| self.place.is_none_or(|home| home.guild == here.guild));
        let Some(place) = here.or(self.place) else { return Ok(()) };
        for wait in after.iter().filter(|wait| !before.contains(wait)) {
            let channel = next.game.scene_of(wait.prompt).map_or(place.channel, |scene| scene.channel);
            word_waits::open(db, self.id, wait.prompt, wait.seat, channel, mover.now()).await?;
        }
        Ok(())
    }
}
