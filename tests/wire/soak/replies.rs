//! Moves that are made by replying to a prompt.

use std::time::Duration;

use demiurge::sandbox::{Message, User};
use tokio::time;

use super::{
    Soak,
    game::{Game, Stored},
};

pub struct Reply {
    pub message: Message,
    /// An unanswered command arrived late, and may have closed its prompt.
    pub was_overtaken: bool,
}

/// Replies to the prompt that calls on this player, if there is one, and waits for as long as the table stands still.
pub async fn make(soak: &Soak, game: &Game, player: &User, words: &str, before: &Stored) -> Option<Reply> {
    let call = format!("<@{}>", player.id());
    let is_prompt = |post: &Message| post.content.contains(&call) && post.controls().count() > 0;
    let prompt = soak.room.messages(game.channel).into_iter().rfind(is_prompt)?;
    let message = player.reply(&prompt, words).ok()?;
    let mut pause = Duration::from_millis(10);
    loop {
        time::sleep(pause).await;
        pause = (pause * 2).min(Duration::from_secs(1));
        let has_moved = game.stored(soak).await.moves > before.moves;
        if is_taken(soak, &message).await {
            soak.acknowledged.send_modify(|count| *count += 1);
            return Some(Reply { message, was_overtaken: false });
        }
        if has_moved {
            return Some(Reply { message, was_overtaken: game.unanswered > 0 });
        }
    }
}

pub async fn is_taken(soak: &Soak, message: &Message) -> bool {
    let taken = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM taken_messages WHERE id = ?)");
    taken.bind(message.id.0.cast_signed()).fetch_one(&soak.room.db).await.unwrap()
}
