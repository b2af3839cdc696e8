//! Turning a spent prompt into the post that follows it. One edit then does the work of a deletion and a new message.

use std::{collections::HashMap, time::Duration};

use tokio::time;

use super::{KeptPost, LoadedJob, Outbox, OutboxJob, OutgoingPost, Redraw};
use crate::{
    engine::{Error, lock},
    ids::{Address, ChannelId, MessageId},
    store::{outbox, posts},
};

/// How many channels are remembered. To forget one costs a request, and nothing else.
const MAX_CHANNELS: usize = 100_000;

/// Discord allows this long for the answer to a press.
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);

/// A prompt that is about to be deleted, and is the last message of its channel.
pub struct Spent {
    pub message: MessageId,
    /// The token of the press that spent it. An edit by that token is an answer, which Discord's limit does not count.
    pub token: Option<String>,
}

/// What stands at the bottom of each channel.
#[derive(Default)]
pub(super) struct Bottoms {
    /// Each channel's newest message, and whether the courier sent it.
    newest: HashMap<Address, (MessageId, bool)>,
    /// The messages that the courier is turning into other posts, which is not in the database yet.
    reused: HashMap<Address, MessageId>,
    /// The prompts that a press has left standing for the next post, each with the token of that press.
    left: HashMap<Address, (MessageId, String)>,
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

impl OutgoingPost {
    /// An edit pings nobody.
    fn can_be_an_edit(&self) -> bool {
        self.may_reuse && self.pings.is_empty()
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

    /// Whether the next post of its channel can be written over this spent prompt, so that its press should leave it.
    pub async fn has_use_for(&self, prompt: &Redraw) -> Result<bool, Error> {
        let channel = prompt.destination.address();
        if lock(&self.bottoms).couriers(channel) != prompt.parts.first().map(|(message, _)| *message) {
            return Ok(false);
        }
        let next = outbox::next(&mut *self.store.read().await?, channel, None).await?;
        let next = next.and_then(|row| serde_json::from_str(&row.payload).ok());
        Ok(matches!(next, Some(OutboxJob::Send(outgoing)) if outgoing.can_be_an_edit()))
    }

    /// Hands the courier the token of a press that has been acknowledged.
    pub fn leave_spent(&self, prompt: &Redraw, message: MessageId, token: &str) {
        lock(&self.bottoms).left.insert(prompt.destination.address(), (message, token.to_owned()));
    }

    /// Finds the message that this post can be written over, and keeps the answers to presses off it until the job is
    /// [delivered](Self::delivered).
    pub async fn claim_spent(&self, loaded: &LoadedJob, outgoing: &OutgoingPost) -> Result<Option<Spent>, Error> {
        if !outgoing.can_be_an_edit() || !loaded.edits.is_empty() {
            return Ok(None);
        }
        let channel = outgoing.destination.address();
        let Some(bottom) = lock(&self.bottoms).couriers(channel) else { return Ok(None) };
        _ = time::timeout(TIME_TO_ANSWER, self.presses_answered(bottom)).await;
        let Some(spent) = self.claim_bottom(channel) else { return Ok(None) };
        let db = &mut *self.store.read().await?;
        let is_spent = posts::of_message(db, spent.message).await?.is_some_and(|row| {
            (row.table_id, row.destination) == (loaded.table(), channel)
                && row.shown_version < row.version
                && KeptPost::read(&row).is_some_and(|kept| kept.post.is_empty())
        });
        if is_spent && outbox::message(db, spent.message).await?.is_some_and(|noted| noted.key.is_none()) {
            return Ok(Some(spent));
        }
        self.release_claim(channel);
        Ok(None)
    }

    /// A message is left alone while a press on it is being answered, since that answer may delete it.
    fn claim_bottom(&self, channel: Address) -> Option<Spent> {
        let (pressed, mut bottoms) = (lock(&self.pressed), lock(&self.bottoms));
        let message = bottoms.couriers(channel).filter(|message| !pressed.contains(message))?;
        bottoms.reused.insert(channel, message);
        let token = bottoms.left.remove(&channel).and_then(|(left, token)| (left == message).then_some(token));
        Some(Spent { message, token })
    }

    pub(super) fn is_claimed(&self, message: MessageId) -> bool {
        lock(&self.bottoms).reused.values().any(|reused| *reused == message)
    }

    pub(super) fn release_claim(&self, channel: Address) {
        let mut bottoms = lock(&self.bottoms);
        bottoms.reused.remove(&channel);
        bottoms.left.remove(&channel);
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
