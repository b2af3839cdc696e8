//! One lane's errands, in order: what is tried again, and what is given up.

use std::{sync::Arc, time::Duration};

use tokio::time;

use super::posting;
use crate::{
    discord::{
        App, coins,
        transport::{Failure, REQUEST_TIME, code, within},
        wire::snowflake,
    },
    engine::{Delivery, Errand, Parcel},
};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Round {
    app: Arc<App>,
    pub lane: i64,
    /// The next post may be in the channel already.
    pub in_doubt: bool,
}

impl Round {
    pub fn new(app: Arc<App>, lane: i64, in_doubt: bool) -> Self {
        Self { app, lane, in_doubt }
    }

    /// Ends when the lane is empty or stalled.
    pub async fn run(mut self) -> Self {
        let mut backoff = Backoff::default();
        loop {
            // Read anew for each try: the table may be deleted or moved during an outage.
            match self.app.engine.next_parcel(self.lane).await {
                Ok(None) => return self,
                Ok(Some(parcel)) => match self.attempt(&parcel).await {
                    Ok(delivery) => {
                        self.note(&parcel, &delivery).await;
                        backoff = Backoff::default();
                        continue;
                    }
                    Err(failure) => tracing::warn!(%failure, lane = self.lane, "a post will be tried again"),
                },
                Err(trouble) => trouble.log(),
            }
            backoff.wait().await;
        }
    }

    /// Fails only if another try may end differently.
    async fn attempt(&mut self, parcel: &Parcel) -> Result<Delivery, Failure> {
        let attempt = match &parcel.errand {
            Errand::Send(letter) => posting::send(&self.app, parcel, letter, &mut self.in_doubt).await,
            Errand::Coin { message } => self.put_coin(*message).await,
        };
        match attempt {
            // A rejected token is no fault of this lane's, and a new one brings a restart.
            Err(failure) if failure.is_passing() || failure.status() == Some(401) => Err(failure),
            Err(failure) if failure.is_about_content() => {
                tracing::error!(%failure, lane = self.lane, "dropped a post that Discord cannot take in any form");
                Ok(Delivery::Done)
            }
            Err(failure) => Ok(Delivery::Refused(reason(failure))),
            delivered => delivered,
        }
    }

    async fn put_coin(&self, message: i64) -> Result<Delivery, Failure> {
        if let (Some(channel), Some(message)) = (snowflake(self.lane), snowflake(message)) {
            within(REQUEST_TIME, self.app.http.create_reaction(channel, message, &coins::coin())).await?;
        }
        Ok(Delivery::Done)
    }

    /// Until this is written the post stays in the outbox, so it is the writing that is tried again, not the sending.
    async fn note(&self, parcel: &Parcel, delivery: &Delivery) {
        let mut backoff = Backoff::default();
        while let Err(trouble) = self.app.engine.delivered(parcel, delivery).await {
            trouble.log();
            backoff.wait().await;
        }
    }
}

/// Finishes the sentence "I can't post there: ".
fn reason(failure: Failure) -> &'static str {
    match failure.code() {
        Some(code::UNKNOWN_CHANNEL) => "the channel has been deleted",
        Some(code::THREAD_LOCKED | code::THREAD_ARCHIVED) => "the thread is locked",
        Some(code::MISSING_ACCESS) => "I lack View Channel",
        Some(code::MISSING_PERMISSIONS) => "I lack the permission to send messages",
        _ => "Discord refuses my posts",
    }
}

#[derive(Default)]
struct Backoff(Duration);

impl Backoff {
    async fn wait(&mut self) {
        self.0 = (self.0 * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        time::sleep(self.0).await;
    }
}
