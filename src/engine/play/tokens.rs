//! A 🪙 reaction gives a token, once for each giver and message.

use async_trait::async_trait;

use super::{Mover, Rejected, Step};
use crate::{
    engine::{
        Destination, Engine, Error, Game, OutgoingPost, Request, Slot, Tables, TokenRules,
        table::{Table, running_here},
    },
    ids::{MessageId, Seat, UserId},
    posts::{Place, Post, common},
    store::{Db, coins, outbox, tables},
};

#[derive(Clone, Copy, Debug)]
pub struct Coin {
    pub message: MessageId,
    pub author: Author,
    /// Found afterwards, not seen as it was made. Only a fresh reaction can retry one that gave nothing.
    pub is_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Me,
    User(UserId),
    /// A proxy bot's post, which does not say whose it is.
    Webhook,
}

/// What is known of a coin after a first look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Settled,
    /// A player put it on a post by someone without a seat. If that is a webhook, give it again and say so.
    Stranger,
}

impl Engine {
    /// `request` is the giver's.
    pub async fn give_token(&self, request: &Request, coin: Coin) -> Result<Credit, Error> {
        // Most coins in a server are no game's concern, and need not queue for the writer.
        let here = running_here(&mut *self.store.read().await?, Slot::Game, request).await?;
        let Some(head) = here.filter(|head| self.games.named(&head.kind).is_ok_and(|kind| kind.takes_tokens)) else {
            return Ok(Credit::Settled);
        };
        let mut tx = self.store.write().await?;
        let credit = self.games.load(&mut tx, head.id).await?.take_coin(self, &mut tx, request, coin).await?;
        tx.commit().await?;
        self.outbox.wake();
        Ok(credit)
    }
}

impl Tables<'_> {
    /// The channels in which a coin can count, each with the time that its game began.
    pub async fn coin_channels(self) -> Result<Vec<(Place, i64)>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut channels = Vec::new();
        for kind in self.engine.games.0.iter().filter(|kind| kind.takes_tokens) {
            let games = tables::playing(db, kind.name).await?;
            channels.extend(games.into_iter().map(|(guild, channel, began)| (Place { guild, channel }, began)));
        }
        Ok(channels)
    }
}

#[async_trait]
pub trait TakeTokens {
    async fn take_coin(&mut self, engine: &Engine, db: &mut Db, request: &Request, coin: Coin)
    -> Result<Credit, Error>;
}

#[async_trait]
impl<G: Game> TakeTokens for Table<G> {
    async fn take_coin(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        coin: Coin,
    ) -> Result<Credit, Error> {
        let giver = request.person.user;
        let seen = coins::granted(db, coin.message, giver).await?;
        let is_settled = seen.is_some_and(|granted| granted || coin.is_old);
        if is_settled || !self.state.status.is_running() || self.state.roster.seat_of(giver).is_none() {
            return Ok(Credit::Settled);
        }
        let gift = match (self.recipient(db, coin).await?, coin.author) {
            (Some(to), _) => self.give(engine, db, request, to).await?,
            (None, Author::Webhook) => Gift::Refused(common::coin_on_webhook()),
            (None, Author::User(_)) => return Ok(Credit::Stranger),
            (None, Author::Me) => return Ok(Credit::Settled),
        };
        coins::note(db, coin.message, giver, self.id, matches!(gift, Gift::Given)).await?;
        if let (Gift::Refused(why), Some(place), None) = (gift, self.place, seen) {
            let post = Post::text(format!("{}, your 🪙 in {} gave no token.", giver.mention(), place.link()));
            let direct = OutgoingPost::new(Destination::Direct(giver), post.followed_by(why));
            let otherwise = Some(Destination::Channel(place.channel));
            OutgoingPost { otherwise, ..direct }.send(db, self.id, request.now).await?;
        }
        Ok(Credit::Settled)
    }
}

enum Gift {
    Given,
    /// With what to tell the giver.
    Refused(Post),
    Ignored,
}

impl<G: Game> Table<G> {
    async fn give(&mut self, engine: &Engine, db: &mut Db, request: &Request, to: Seat) -> Result<Gift, Error> {
        let Some(TokenRules { give_to, is_worth_telling }) = G::TOKENS else { return Ok(Gift::Ignored) };
        // No check for a pause: praise may come at any time.
        let give = |step: &mut Step<G>| match step.play(give_to(to)) {
            Err(Rejected::Rules(refusal)) if !is_worth_telling(&refusal) => Err(Error::Ignored.into()),
            played => played,
        };
        match engine.advance(db, self, Mover::Absent(request), &give).await {
            Ok(_) => Ok(Gift::Given),
            Err(Error::Refused(why)) => Ok(Gift::Refused(*why)),
            Err(Error::Ignored) => Ok(Gift::Ignored),
            Err(error) => Err(error),
        }
    }

    async fn recipient(&self, db: &mut Db, coin: Coin) -> Result<Option<Seat>, Error> {
        Ok(match coin.author {
            Author::Me => {
                let message = outbox::message(db, coin.message).await?.filter(|message| message.table_id == self.id);
                message.and_then(|message| message.story_of)
            }
            Author::User(user) => self.state.roster.seat_of(user),
            Author::Webhook => None,
        })
    }
}
