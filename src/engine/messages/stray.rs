//! Replies that just miss their prompt, such as a reply to the flip above it. They may be table talk, so they are never
//! taken.

use super::{Said, plan::CLOCK_SLACK};
use crate::{
    engine::{Destination, Error, Games, Request, outbox::KeptPost, table::Nearby},
    ids::TableId,
    store::{Db, posts, word_waits},
};

/// This many of a table's posts above a prompt share a phone's screen with it.
const POSTS_ABOVE: i64 = 2;

/// Finds the table that asks the author for words, in a prompt next to the bot's post that they replied to.
pub async fn table_missed_by(
    games: Games,
    db: &mut Db,
    request: &Request,
    said: &Said,
) -> Result<Option<TableId>, Error> {
    let Some(answered) = said.replies_to.filter(|_| said.replies_to_bot) else { return Ok(None) };
    let here = Destination::Channel(request.origin.channel);
    for id in Nearby::running(db, request).await?.for_message() {
        let table = games.load(db, id).await?;
        let seat = table.state.roster.seat_of(request.person.user);
        for wait in table.state.word_waits().into_iter().filter(|wait| Some(wait.seat) == seat) {
            // A hint is public, so it is given only where a post has asked in public.
            let asks = |kept: &KeptPost| kept.destination == here && kept.post.prompts().contains(&wait.prompt);
            let Some(prompt) = KeptPost::live(db, id).await?.into_iter().find(asks) else { continue };
            let asked_at = word_waits::since(db, id, wait.seat, &[wait.prompt]).await?;
            let highest = posts::message_above(db, prompt.id, POSTS_ABOVE).await?;
            if asked_at.is_some_and(|asked_at| said.sent_at + CLOCK_SLACK >= asked_at)
                && highest.is_none_or(|highest| answered >= highest)
            {
                return Ok(Some(id));
            }
        }
    }
    Ok(None)
}
