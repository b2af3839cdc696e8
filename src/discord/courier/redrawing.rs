//! One try at bringing a message up to date. It is tidying: no post waits for it, and nothing is posted in its place.

use std::time::Instant;

use serde::de::IgnoredAny;
use serenity::http::{LightMethod, Route};

use super::posting::{LONGEST_WAIT_TO_EDIT, is_shut_out};
use crate::{
    discord::{
        app::App,
        http::{
            Call, Failure,
            body::{Body, snowflake},
            code,
        },
    },
    engine::{Delivery, Error, Redraw, lock},
    ids::TableId,
};

/// Returns `None` if the edit must give way to posts. Fails only if another try may end differently.
pub async fn redraw(app: &App, table: TableId, redraw: &Redraw) -> Option<Result<Delivery, Failure>> {
    if redraw.parts.iter().any(|(message, _)| app.engine.outbox().is_pressed(*message)) {
        return None;
    }
    // An edit can bring news, as a new DM would.
    if is_shut_out(app, table, redraw.destination).await {
        return Some(Ok(Delivery::Done));
    }
    for (index, (message, post)) in redraw.parts.iter().enumerate() {
        let (Some(channel_id), Some(message_id)) = (snowflake(redraw.channel.0), snowflake(message.0)) else { break };
        let call = |method| Call::new(method, Route::ChannelMessage { channel_id, message_id });
        let body = Body::new(post, &redraw.pictures);
        let method = if post.is_empty() { LightMethod::Delete } else { LightMethod::Patch };
        let closed_for = || app.sender.closed_for(&call(method));
        if closed_for() > LONGEST_WAIT_TO_EDIT {
            return Some(Ok(Delivery::Later(closed_for())));
        }
        if index == 0 && !app.sender.is_idle(&call(method)) {
            return None;
        }
        let light = || call(method).json(&body.edit_text_and_controls());
        let sent = if post.is_empty() {
            app.sender.send(call(method)).await
        } else if redraw.has_new_panels {
            let whole = |body: &Body| call(method).json(&body.edit()).files(body.uploads());
            let is_refused = lock(&app.upload_refusals).is_recent(channel_id, Instant::now());
            let post = &if is_refused { post.clone().without_drawings() } else { post.clone() };
            let mut sent = app.sender.send(whole(&Body::new(post, &redraw.pictures).drawn().await)).await;
            if post.has_art() && sent.is_err_and(|failure| failure.against_files().is_some()) {
                sent = app.sender.send(whole(&Body::new(&post.clone().without_art(), &redraw.pictures))).await;
            }
            match sent {
                // The buttons can still go.
                Err(failure) if failure.against_files().is_some() => app.sender.send(light()).await,
                sent => sent,
            }
        } else {
            app.sender.send(light()).await
        };
        match sent {
            Err(failure) if failure.code() == Some(code::EDITS_CAPPED) => {
                return Some(Ok(Delivery::Later(closed_for())));
            }
            Err(failure) if failure.is_passing() => return Some(Err(failure)),
            // A message of the application that had this database before is as good as gone.
            Err(failure) if matches!(failure.code(), Some(code::UNKNOWN_MESSAGE | code::NOT_THE_AUTHOR)) => {
                app.engine.outbox().note_deleted(*message).await.inspect_err(Error::log).ok();
            }
            // A message that is out of the bot's reach needs no more tidying.
            Ok(IgnoredAny) | Err(_) => {}
        }
    }
    Some(Ok(Delivery::Redrawn(redraw.version)))
}
