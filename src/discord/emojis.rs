//! Uploads the card faces as the application's emojis, in the background.
//!
//! Discord's own list is the only record, so the job resumes after a restart or a lost reply, and uploads nothing twice.

use std::{sync::Arc, time::Duration};

use backon::Retryable;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::CreateAttachment,
    http::{LightMethod, Route},
};
use tokio::task;

use super::{
    app::App,
    http::{Call, Failure, backoff},
    model::Emoji,
};
use crate::posts::{Faces, faces};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
/// Discord's quota for uploads is unpublished, and is said to run by the hour.
const LONGEST_PAUSE: Duration = Duration::from_secs(30 * 60);

pub async fn run(app: Arc<App>) {
    let upload = (|| upload_missing(&app)).retry(backoff(FIRST_PAUSE, LONGEST_PAUSE));
    if let Err(failure) = upload.when(|failure| failure.is_passing()).await {
        tracing::warn!(%failure, "cannot upload card faces; those missing show as text until the next start");
    }
}

async fn upload_missing(app: &App) -> Result<(), Failure> {
    #[derive(Deserialize)]
    struct EmojiList {
        items: Vec<Emoji>,
    }
    let Some(application_id) = app.http.application_id() else { return Ok(()) };
    let call = |method| Call::new(method, Route::Emojis { application_id });
    let EmojiList { items: mut emojis } = app.sender.send_when_idle(call(LightMethod::Get)).await?;
    app.engine.set_faces(faces_among(&emojis));
    for face in faces::all() {
        let name = faces::name(face);
        if emojis.iter().any(|emoji| emoji.name == name) {
            continue;
        }
        let Ok(Some(png)) = task::spawn_blocking(move || faces::png(face)).await else { continue };
        let upload = json!({ "name": name, "image": CreateAttachment::bytes(png, "card.png").to_base64() });
        emojis.push(app.sender.send_when_idle(call(LightMethod::Post).json(&upload)).await?);
        app.engine.set_faces(faces_among(&emojis));
    }
    Ok(())
}

fn faces_among(emojis: &[Emoji]) -> Faces {
    let markup = |name: String| emojis.iter().find(|emoji| emoji.name == name).map(Emoji::markup);
    Faces(faces::all().filter_map(|face| Some((face, markup(faces::name(face))?))).collect())
}
