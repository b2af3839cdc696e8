//! Copies of public replies, held in the outbox so that a bad flip cannot be dodged by a lost reply.

use std::mem;

use super::{Call, Engine, Lane, Letter, Trouble, lock};
use crate::{
    present::{Post, UserId},
    store::outbox,
};

#[derive(Clone, Debug)]
pub struct Spare {
    pub(super) id: i64,
    /// Whom the reply pings, and its copy too.
    pub pings: Vec<UserId>,
}

impl Letter {
    /// What is sent if `reply` is lost.
    pub(super) fn spare(call: &Call, reply: &Post, pings: Vec<UserId>) -> Self {
        let (here, direct) = (Lane::Channel(call.spot.channel), Lane::Direct(call.person.user));
        let (lane, otherwise) = if call.spot.place().is_some() { (here, Some(direct)) } else { (direct, None) };
        Self { otherwise, pings, reply_to: Some(call.id), ..Self::new(lane, reply.clone()) }
    }
}

/// Spares whose fate is known. Many are settled in one commit, so that a flip costs one sync and not two.
#[derive(Default)]
pub struct Replies {
    arrived: Vec<i64>,
    lost: Vec<i64>,
}

impl Engine {
    pub fn replied(&self, spare: Spare, arrived: bool) {
        let replies = &mut *lock(&self.replies);
        let fate = if arrived { &mut replies.arrived } else { &mut replies.lost };
        fate.push(spare.id);
    }

    /// Deletes the spares of replies that arrived, and frees the others to be sent.
    pub async fn settle_replies(&self) -> Result<(), Trouble> {
        let Replies { arrived, lost } = mem::take(&mut *lock(&self.replies));
        if arrived.is_empty() && lost.is_empty() {
            return Ok(());
        }
        let settled = async {
            let mut tx = self.store.write().await?;
            outbox::settle(&mut tx, &arrived, &lost).await?;
            tx.commit().await
        };
        if let Err(error) = settled.await {
            let unsettled = &mut *lock(&self.replies);
            unsettled.arrived.extend(arrived);
            unsettled.lost.extend(lost);
            return Err(error.into());
        }
        if !lost.is_empty() {
            self.mail_is_waiting.notify_one();
        }
        Ok(())
    }

    /// After a restart, nobody knows which replies arrived: the courier has to look.
    pub async fn free_spares(&self) -> Result<(), Trouble> {
        let mut tx = self.store.write().await?;
        outbox::free_all(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
