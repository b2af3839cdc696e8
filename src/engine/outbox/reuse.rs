//! Turning a spent prompt into the post that follows it. One edit then does the work of a deletion and a new message.

use std::collections::HashMap;

use super::{KeptPost, LoadedJob, Outbox, OutgoingPost};
use crate::{
    engine::{Error, lock},
    ids::{Address, ChannelId, MessageId},
    store::{outbox, posts},
};

/// How many channels are remembered. To forget one costs a request, and nothing else.
const MAX_CHANNELS: usize = 100_000;

/// What stands at the bottom of each channel.
#[derive(Default)]
pub(super) struct Bottoms {
    /// Each channel's newest message, and whether the courier sent it.
    newest: HashMap<Address, (MessageId, bool)>,
    /// The messages that the courier is turning into other posts, which is not in the database yet.
    reused: HashMap<Address, MessageId>,
}

impl Bottoms {
    /// The gateway reports the courier's messages too, before or after the courier does.
    fn note(&mut self, channel: Address, message: MessageId, is_couriers: bool) {
        if self.newest.len() >= MAX_CHANNELS {
            self.newest.clear();
        }
        let newest = self.newest.entry(channel).or_insert((message, is_couriers));
        *newest = (message, is_couriers).max(*newest);
    }

    fn couriers(&self, channel: Address) -> Option<MessageId> {
        self.newest.get(&channel).and_then(|&(message, is_couriers)| is_couriers.then_some(message))
    }
}

impl Outbox {
    /// Notes a new message of anyone's.
    pub fn note_seen(&self, channel: ChannelId, message: MessageId) {
        lock(&self.bottoms).note(channel.into(), message, false);
    }

    pub fn note_posted(&self, channel: ChannelId, message: MessageId) {
        lock(&self.bottoms).note(channel.into(), message, true);
    }

    /// A new session of the gateway may have missed messages and deletions.
    pub fn doubt_channels(&self) {
        lock(&self.bottoms).newest.clear();
        self.doubt_all_portraits();
    }

    /// Finds the message that this post can be written over, and keeps the answers to presses off it until the job is
    /// [delivered](Self::delivered). It is the last of its channel, and is about to be deleted.
    pub async fn claim_spent(&self, loaded: &LoadedJob, outgoing: &OutgoingPost) -> Result<Option<MessageId>, Error> {
        // An edit pings nobody.
        if !outgoing.may_reuse || !outgoing.pings.is_empty() || !loaded.edits.is_empty() {
            return Ok(None);
        }
        let channel = outgoing.destination.address();
        let Some(message) = self.claim_bottom(channel) else { return Ok(None) };
        let db = &mut *self.store.read().await?;
        let is_spent = posts::of_message(db, message).await?.is_some_and(|row| {
            (row.table_id, row.destination) == (loaded.table(), channel)
                && row.shown_version < row.version
                && KeptPost::read(&row).is_some_and(|kept| kept.post.is_empty())
        });
        if is_spent && outbox::message(db, message).await?.is_some_and(|noted| noted.key.is_none()) {
            return Ok(Some(message));
        }
        self.release_claim(channel);
        Ok(None)
    }

    /// A pressed message is left alone, since the answer to its press deletes it for free.
    fn claim_bottom(&self, channel: Address) -> Option<MessageId> {
        let (pressed, mut bottoms) = (lock(&self.pressed), lock(&self.bottoms));
        let message = bottoms.couriers(channel).filter(|message| !pressed.contains(message))?;
        bottoms.reused.insert(channel, message);
        Some(message)
    }

    pub(super) fn is_claimed(&self, message: MessageId) -> bool {
        lock(&self.bottoms).reused.values().any(|reused| *reused == message)
    }

    pub(super) fn release_claim(&self, channel: Address) {
        lock(&self.bottoms).reused.remove(&channel);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_message_is_the_last_until_a_newer_one_is_known_in_whatever_order_word_comes() {
        let channel = ChannelId(1).into();
        let last_after = |notes: Vec<&(i64, bool)>| {
            let mut bottoms = Bottoms::default();
            notes.into_iter().for_each(|&(id, is_couriers)| bottoms.note(channel, MessageId(id), is_couriers));
            bottoms.couriers(channel)
        };
        let notes = [(4, false), (5, true), (5, false), (6, false)];
        assert!(notes[..3].iter().permutations(3).all(|order| last_after(order) == Some(MessageId(5))));
        assert!(notes.iter().permutations(4).all(|order| last_after(order).is_none()));
    }
}
