//! A 🪙 reaction gives a token, once for each giver and message. If it gives none, a player is told why.

use super::aliases::claimant;
use crate::{
    engine::{
        Destination, Engine, Error, OutgoingPost, Request,
        game::AnyMove,
        play::{Mover, Step},
        table::{Nearby, Table},
    },
    ids::{MessageId, Seat, TableId, UserId},
    posts::{Place, Post, common, say},
    store::{Db, coins, outbox, tables},
};

#[derive(Clone, Copy, Debug)]
pub struct Coin<'a> {
    pub message: MessageId,
    pub author: Author<'a>,
    /// The reaction was found afterwards, and not seen as it was made. Only a fresh reaction can retry a coin that gave
    /// nothing.
    pub is_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author<'a> {
    Me,
    /// The id that the reaction gives for the author, which may be a webhook's.
    Named(UserId),
    User(UserId),
    /// A proxy bot's post, under this name.
    Webhook(&'a str),
}

/// What is known of a coin after a first look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Settled,
    /// A player put it on a post by someone without a seat. Read the post, and give it again with its true author.
    Stranger,
}

impl Engine {
    /// `request` is the giver's.
    pub async fn give_token(&self, request: &Request, coin: Coin<'_>) -> Result<Credit, Error> {
        if self.applaud(request, coin.message).await? {
            return Ok(Credit::Settled);
        }
        // Most coins in a server are no game's concern, and need not queue for the writer.
        let Some(table) = self.table_for_coin(request, coin).await? else { return Ok(Credit::Settled) };
        let mut tx = self.store.write().await?;
        let mut table = self.games.load(&mut tx, table).await?;
        let credit = take_coin(self, &mut tx, &mut table, request, coin).await?;
        tx.commit().await?;
        self.outbox.wake();
        Ok(credit)
    }

    /// A story names its own game, which may be over. Any other post means the game that runs in its channel.
    async fn table_for_coin(&self, request: &Request, coin: Coin<'_>) -> Result<Option<TableId>, Error> {
        let db = &mut *self.store.read().await?;
        if let Some(story) = outbox::message(db, coin.message).await?.filter(|message| message.story_of.is_some()) {
            return Ok(Some(story.table_id));
        }
        Ok(Nearby::running(db, request).await?.for_token(self.games))
    }

    /// The channels in which a coin can count, each with the time that its game began.
    pub async fn coin_channels(&self) -> Result<Vec<(Place, i64)>, Error> {
        let db = &mut *self.store.read().await?;
        let mut channels = Vec::new();
        for kind in self.games.0.iter().filter(|kind| kind.takes_tokens) {
            let games = tables::playing(db, kind.name).await?;
            channels.extend(games.into_iter().map(|(guild, channel, began)| (Place { guild, channel }, began)));
        }
        Ok(channels)
    }
}

async fn take_coin(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    coin: Coin<'_>,
) -> Result<Credit, Error> {
    let giver = request.person.user;
    let seen = coins::granted(db, coin.message, giver).await?;
    let is_settled = seen.is_some_and(|granted| granted || coin.is_old);
    if is_settled {
        return Ok(Credit::Settled);
    }
    let recipient = recipient(db, table, coin).await?;
    let (gift, where_they_count) = match table.state.game.tokens() {
        Some(tokens) => (recipient.map(|to| tokens.give_to(to)), tokens.where_they_count()),
        None => return Ok(Credit::Settled),
    };
    let is_player = table.state.roster.seat_of(giver).is_some();
    let gift = match (gift, coin.author) {
        (Some(_), _) if !is_player => Gift::Applause,
        (Some(_), _) if !table.state.status.is_running() => {
            Gift::Refused(Post::text(say!("refused-coin-game-over")).into())
        }
        (Some(gift), _) => give(engine, db, table, request, gift).await?,
        // Neither the giver nor the post has a part in the game.
        (None, _) if !is_player => return Ok(Credit::Settled),
        (None, Author::Webhook(_)) => Gift::Refused(common::coin_on_webhook().into()),
        (None, Author::Named(_)) => return Ok(Credit::Stranger),
        (None, Author::User(_)) => Gift::Refused(Post::text(say!("refused-coin-for-stranger")).into()),
        (None, Author::Me) => Gift::Refused(Post::text(where_they_count).into()),
    };
    coins::note(db, coin.message, giver, table.id, matches!(gift, Gift::Given)).await?;
    if let (Gift::Refused(why), Some(place), None) = (gift, table.place, seen) {
        let post = Post::text(say!("refused-coin", giver = giver, channel = place.link()));
        let direct = OutgoingPost::new(Destination::Direct(giver), post.followed_by(*why));
        let otherwise = Some(Destination::Channel(place.channel));
        OutgoingPost { otherwise, ..direct }.send(db, table.id, table.language(), request.now).await?;
    }
    Ok(Credit::Settled)
}

enum Gift {
    Given,
    /// An onlooker's coin gives nothing, and is never refused.
    Applause,
    /// The post tells the giver why.
    Refused(Box<Post>),
}

async fn give(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    gift: AnyMove,
) -> Result<Gift, Error> {
    // A paused table takes tokens too, since praise may come at any time.
    let give = |step: &mut Step| step.play(&gift);
    match engine.advance(db, table, Mover::Absent(request), &give).await {
        Ok(_) => Ok(Gift::Given),
        Err(Error::Refused(why)) => Ok(Gift::Refused(why)),
        Err(error) => Err(error),
    }
}

async fn recipient(db: &mut Db, table: &Table, coin: Coin<'_>) -> Result<Option<Seat>, Error> {
    Ok(match coin.author {
        Author::Me => {
            let message = outbox::message(db, coin.message).await?.filter(|message| message.table_id == table.id);
            message.and_then(|message| message.story_of)
        }
        Author::Named(user) | Author::User(user) => table.state.roster.seat_of(user),
        Author::Webhook(name) => claimant(db, table, name).await?.map(|(seat, _)| seat),
    })
}
