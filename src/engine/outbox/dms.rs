//! What is known of each user's DMs, so that Discord is not asked the same thing twice.

use super::Outbox;
use crate::{
    engine::{Error, lock},
    ids::{Address, ChannelId, UserId},
    store::{
        bot,
        people::{self, Preferences},
        tables,
    },
};

/// How long, in seconds, a user's DMs are left alone after a refusal. Too many refusals get the bot's address banned.
const CLOSED_FOR: i64 = 60 * 60;

impl Outbox {
    pub async fn note_dm_channel(&self, user: UserId, channel: ChannelId) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        // A user who asked to be forgotten meanwhile has no seat left, and gets no new row.
        if !tables::of_user(&mut tx, user, None).await?.is_empty() {
            let preferences = people::preferences(&mut tx, user).await?;
            people::set_preferences(&mut tx, user, &Preferences { dm_channel: Some(channel), ..preferences }).await?;
        }
        Ok(tx.commit().await?)
    }

    /// The next DM to its user asks Discord for their channel again.
    pub async fn forget_dm_channel(&self, channel: ChannelId) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        bot::forget_dm_channel(&mut tx, channel).await?;
        Ok(tx.commit().await?)
    }

    pub fn note_closed_dms(&self, user: Address, now: i64) {
        let mut closed = lock(&self.closed_dms);
        closed.retain(|_, until| *until > now);
        closed.insert(user, now + CLOSED_FOR);
    }

    /// The user has asked for DMs or for their hand, and may have opened their DMs meanwhile.
    pub fn try_dms_again(&self, user: UserId) {
        lock(&self.closed_dms).remove(&user.into());
    }

    pub(super) fn has_closed_dms(&self, user: UserId, now: i64) -> bool {
        lock(&self.closed_dms).get(&user.into()).is_some_and(|until| *until > now)
    }
}
