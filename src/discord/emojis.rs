//! Uploads the card faces as the application's emojis, in the background.
//!
//! Discord's own list is the only record, so the job resumes after a restart or a lost reply, and uploads nothing twice.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use serenity::all::{CreateAttachment, Emoji};
use tokio::{task, time};

use super::{
    App,
    transport::{Failure, REQUEST_TIME, UPLOAD_TIME, within},
};
use crate::present::{Faces, faces};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
/// Discord's quota for uploads is unpublished, and is said to run by the hour.
const LONGEST_PAUSE: Duration = Duration::from_secs(30 * 60);

pub async fn run(app: Arc<App>) {
    let mut pause = FIRST_PAUSE;
    while let Err(failure) = upload_missing(&app).await {
        if !failure.is_passing() {
            tracing::warn!(%failure, "cannot upload card faces; those missing show as text until the next start");
            return;
        }
        time::sleep(pause).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

async fn upload_missing(app: &App) -> Result<(), Failure> {
    let mut emojis = within(REQUEST_TIME, app.http.get_application_emojis()).await?;
    app.engine.set_faces(faces_among(&emojis));
    for face in faces::all() {
        let name = faces::name(face);
        if emojis.iter().any(|emoji| emoji.name == name) {
            continue;
        }
        let Ok(Some(png)) = task::spawn_blocking(move || faces::png(face)).await else { continue };
        let upload = json!({ "name": name, "image": CreateAttachment::bytes(png, "card.png").to_base64() });
        emojis.push(within(UPLOAD_TIME, app.http.create_application_emoji(&upload)).await?);
        app.engine.set_faces(faces_among(&emojis));
    }
    Ok(())
}

fn faces_among(emojis: &[Emoji]) -> Faces {
    let markup = |name: String| emojis.iter().find(|emoji| emoji.name == name).map(Emoji::to_string);
    Faces(faces::all().filter_map(|face| Some((face, markup(faces::name(face))?))).collect())
}
