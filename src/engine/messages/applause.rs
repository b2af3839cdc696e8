//! A 🪙 that could never be a token is applause: an onlooker's, one to or from a narrator, or anyone's in a game
//! without tokens.

use crate::{
    engine::{Engine, Error, Request, outbox::KeptPost, texts},
    ids::{MessageId, TableId, TextId},
    posts::Source,
    store::{Db, coins, taken},
};

impl Engine {
    /// Notes the coin if it is applause for a story, and says whether it was. Nobody is told.
    pub(super) async fn applaud(&self, request: &Request, message: MessageId) -> Result<bool, Error> {
        let giver = request.person.user;
        let mut db = self.store.read().await?;
        let Some((id, story)) = story_in(&mut db, message).await? else { return Ok(false) };
        let table = self.games.load(&mut db, id).await?;
        let teller = texts::all_wordings(&mut db, id, story).await?.first().and_then(|wording| wording.author);
        drop(db);
        // A token buys cards, so it passes only between seats that hold them.
        let holds_cards = |user| table.seat_of(user).map(|seat| table.state.game.holds_cards(seat));
        if table.state.kind.takes_tokens
            && holds_cards(giver) == Some(true)
            && teller.and_then(holds_cards) != Some(false)
        {
            return Ok(false);
        }
        // A pitch is in no book.
        if table.state.common.listing.is_none_or(|listing| listing.pitch != Some(story)) {
            let mut tx = self.store.write().await?;
            coins::note_applause(&mut tx, message, giver, id, story).await?;
            tx.commit().await?;
        }
        Ok(true)
    }
}

/// The story that a message tells: a player's own message that was taken, or one of the bot's posts.
async fn story_in(db: &mut Db, message: MessageId) -> Result<Option<(TableId, TextId)>, Error> {
    if let Some(taken) = taken::find(db, message).await? {
        return Ok(taken.text.map(|text| (taken.table_id, text)));
    }
    let kept = KeptPost::of_message(db, message).await?;
    Ok(kept.and_then(|kept| kept.post.last_story()).map(|Source(table, text)| (table, text)))
}
