//! A post's drawings as uploads. They are drawn for each sending, and kept nowhere.

use serenity::all::CreateAttachment;
use tokio::{sync::Semaphore, task};

use crate::posts::{Part, limits};

/// Bounds the threads and the memory that drawing takes, however many posts are due.
static EASELS: Semaphore = Semaphore::const_new(2);

/// Each painted drawing, with the place of its panel in the post.
pub type Drawings = Vec<(usize, CreateAttachment)>;

pub async fn draw(part: &Part) -> Drawings {
    let mut drawings = Vec::new();
    for (place, panel) in part.embeds.iter().enumerate() {
        let Some(drawing) = panel.drawing.clone() else { continue };
        let alt = drawing.alt.label(part.language, limits::ALT_TEXT);
        let _easel = EASELS.acquire().await;
        match task::spawn_blocking(move || drawing.png()).await {
            Ok(Some(png)) => {
                drawings.push((place, CreateAttachment::bytes(png, format!("cards-{place}.png")).description(alt)));
            }
            _ => tracing::error!("could not draw a picture"),
        }
    }
    drawings
}
