//! Looking for the messages that hold portraits, when their deletion may have gone unreported.

use serde::de::IgnoredAny;
use serenity::http::Route;
use tokio::time;

use super::TICK;
use crate::{
    discord::{app::App, http::body::snowflake},
    engine::Error,
    ids::{ChannelId, MessageId},
};

pub async fn check_portraits(app: &App) {
    loop {
        time::sleep(TICK).await;
        let doubted = app.engine.outbox().doubted_portraits().await.inspect_err(Error::log);
        for (channel, message) in doubted.unwrap_or_default() {
            look_for(app, channel, message).await;
        }
    }
}

async fn look_for(app: &App, channel: ChannelId, message: MessageId) {
    let (Some(channel_id), Some(message_id)) = (snowflake(channel.0), snowflake(message.0)) else { return };
    let outbox = app.engine.outbox();
    match app.sender.get_when_idle(Route::ChannelMessage { channel_id, message_id }, Vec::new()).await {
        Ok(IgnoredAny) => outbox.note_standing(message),
        // The next reply that shows the portrait asks again.
        Err(failure) if failure.is_passing() => {}
        // Nothing vouches for a message that the bot may not read, so that counts as gone too.
        Err(_) => drop(outbox.note_deleted(message).await.inspect_err(Error::log)),
    }
}
