//! One destination's jobs, in order: what is tried again, and what is given up.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, Retryable};
use serenity::{
    all::ReactionType,
    http::{LightMethod, Route},
};
use tokio::time::{self, Instant};

use super::{posting, redrawing};
use crate::{
    discord::{
        app::App,
        http::{
            Call, Failure, IDLE_POLL, backoff,
            body::{self, snowflake},
            code,
        },
    },
    engine::{self, Delivery, Error, LoadedJob, LoadedPictures, OutboxJob},
    ids::{Address, MessageId},
    language::{Key, key},
};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub struct Worker {
    app: Arc<App>,
    pub destination: Address,
    /// The next post may be in the channel already.
    pub in_doubt: bool,
    /// After an edit or a reaction has failed, all such jobs give way to posts until this time.
    tidy_from: Instant,
}

impl Worker {
    pub fn new(app: Arc<App>, destination: Address, in_doubt: bool) -> Self {
        Self { app, destination, in_doubt, tidy_from: Instant::now() }
    }

    /// Ends when the destination is empty or stalled.
    pub async fn run(mut self) -> Self {
        let mut pauses = backoff(FIRST_PAUSE, LONGEST_PAUSE).build();
        // This is the last edit or reaction that had to give way. The posts behind it go first.
        let mut passed_over = None;
        loop {
            // Read anew for each try: the table may be deleted or moved during an outage.
            let mut loaded = match self.app.engine.outbox().next_job(self.destination, passed_over).await {
                Ok(Some(loaded)) => loaded,
                Ok(None) if passed_over.take().is_none() => return self,
                Ok(None) => {
                    time::sleep(IDLE_POLL).await;
                    continue;
                }
                Err(error) => {
                    error.log();
                    time::sleep(pauses.next().unwrap_or(LONGEST_PAUSE)).await;
                    continue;
                }
            };
            let attempt = self.attempt(&loaded).await;
            // What follows may take long, and other posts may be waiting for this memory.
            loaded.pictures = LoadedPictures::default();
            match attempt {
                None => passed_over = Some(loaded.id()),
                Some(Ok(delivery)) => {
                    self.note(&loaded, &delivery).await;
                    pauses = backoff(FIRST_PAUSE, LONGEST_PAUSE).build();
                }
                Some(Err(_)) if !matches!(loaded.job, OutboxJob::Send(_)) => {
                    self.tidy_from = Instant::now() + pauses.next().unwrap_or(LONGEST_PAUSE);
                }
                Some(Err(failure)) => {
                    tracing::warn!(%failure, table = loaded.table().0, "a post will be tried again");
                    time::sleep(pauses.next().unwrap_or(LONGEST_PAUSE)).await;
                }
            }
        }
    }

    /// Returns `None` for an edit or a reaction that must give way. Fails only if another try may end differently.
    async fn attempt(&mut self, loaded: &LoadedJob) -> Option<Result<Delivery, Failure>> {
        if let Some(wait) = loaded.wait {
            return Some(Ok(Delivery::Later(wait)));
        }
        let attempt = match &loaded.job {
            OutboxJob::Send(outgoing) => posting::send(&self.app, loaded, outgoing, &mut self.in_doubt).await,
            _ if Instant::now() < self.tidy_from => return None,
            OutboxJob::Coin { message } => self.react(LightMethod::Put, *message, body::coin()).await?,
            OutboxJob::CoinWithdrawn { message } => self.react(LightMethod::Delete, *message, body::coin()).await?,
            OutboxJob::CheckMark { message, is_taken } => {
                let method = if *is_taken { LightMethod::Put } else { LightMethod::Delete };
                self.react(method, *message, '✅'.into()).await?
            }
            OutboxJob::Unpin { message } => self.unpin(*message).await?,
            OutboxJob::Redraw { .. } => match &loaded.redraw {
                Some(redraw) => redrawing::redraw(&self.app, loaded.table(), redraw).await?,
                None => Ok(Delivery::Done),
            },
        };
        // A stored DM channel may be another application's. The next try opens this bot's own.
        if let (Err(failure), Some(channel)) = (&attempt, loaded.dm_channel)
            && matches!(failure.code(), Some(code::UNKNOWN_CHANNEL | code::MISSING_ACCESS))
        {
            self.app.engine.outbox().forget_dm_channel(channel).await.inspect_err(Error::log).ok();
            return Some(attempt);
        }
        Some(match attempt {
            Err(failure) if failure.is_passing() => Err(failure),
            Err(failure) if failure.is_about_content() => {
                tracing::error!(%failure, table = loaded.table().0, "dropped a post that Discord cannot take in any form");
                Ok(Delivery::Done)
            }
            Err(failure) => {
                if failure.is_closed_dm() {
                    self.app.engine.outbox().note_closed_dms(self.destination, engine::now());
                }
                Ok(Delivery::Refused(reason(failure)))
            }
            delivered => delivered,
        })
    }

    async fn react(
        &self,
        method: LightMethod,
        message: MessageId,
        emoji: ReactionType,
    ) -> Option<Result<Delivery, Failure>> {
        let (Some(channel_id), Some(message_id)) = (snowflake(self.destination.0), snowflake(message.0)) else {
            return Some(Ok(Delivery::Done));
        };
        let route = Route::ChannelMessageReactionMe { channel_id, message_id, reaction: &emoji.as_data() };
        let reacted = self.app.sender.send_if_idle(Call::new(method, route)).await?;
        Some(reacted.map(|()| Delivery::Done))
    }

    async fn unpin(&self, message: MessageId) -> Option<Result<Delivery, Failure>> {
        let (Some(channel), Some(message)) = (snowflake(self.destination.0), snowflake(message.0)) else {
            return Some(Ok(Delivery::Done));
        };
        Some(self.app.sender.send_if_idle(Call::unpin(channel, message)).await?.map(|()| Delivery::Done))
    }

    /// Until this is written the post stays in the outbox, so it is the writing that is tried again, not the sending.
    async fn note(&self, loaded: &LoadedJob, delivery: &Delivery) {
        let note = || self.app.engine.outbox().delivered(loaded, delivery);
        drop(note.retry(backoff(FIRST_PAUSE, LONGEST_PAUSE)).notify(|error, _| error.log()).await);
    }
}

/// Says why the bot cannot post there, for the host of the game.
fn reason(failure: Failure) -> Key {
    match failure.code() {
        Some(code::UNKNOWN_CHANNEL) => key!("undeliverable-channel-deleted"),
        Some(code::THREAD_LOCKED | code::THREAD_ARCHIVED) => key!("undeliverable-thread-locked"),
        Some(code::MISSING_ACCESS) => key!("undeliverable-hidden"),
        Some(code::MISSING_PERMISSIONS) => key!("undeliverable-not-permitted"),
        _ => key!("undeliverable-other"),
    }
}
