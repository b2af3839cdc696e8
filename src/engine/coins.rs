//! A 🪙 reaction gives a token, once for each giver and message.

use super::{
    Call, Engine, Kind, Lane, Letter, Target, Trouble,
    step::{Mover, Step, Stop},
    table::Table,
};
use crate::{
    present::{ChannelId, GuildId, Place, Post, UserId, house},
    rules::{
        Seat,
        beginning::{Beginning, Move, Refusal},
    },
    store::{Db, coins, outbox, tables},
};

#[derive(Clone, Copy, Debug)]
pub struct Coin {
    pub message: i64,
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
    /// A player put it on a post by someone without a seat. If that is a webhook, toss it again and say so.
    Stranger,
}

impl Engine {
    /// `call` is the giver's.
    pub async fn toss(&self, call: &Call, coin: Coin) -> Result<Credit, Trouble> {
        // Most coins in a server are no game's concern, and need not queue for the writer.
        if Target::Here.find(&mut *self.store.read().await?, Kind::Beginning, call).await?.is_none() {
            return Ok(Credit::Settled);
        }
        let mut tx = self.store.write().await?;
        let mut table = Target::Here.open::<Beginning>(&mut tx, call).await?;
        let giver = call.person.user;
        let seen = coins::granted(&mut tx, coin.message, giver.0).await?;
        if table.state.roster.seat_of(giver).is_none() || seen.is_some_and(|granted| granted || coin.is_old) {
            return Ok(Credit::Settled);
        }
        let (granted, word) = match (recipient(&mut tx, &table, coin).await?, coin.author) {
            (Some(to), _) => self.give(&mut tx, &mut table, call, to).await?,
            (None, Author::Webhook) => (false, Some(house::coin_on_webhook())),
            (None, Author::User(_)) => return Ok(Credit::Stranger),
            (None, Author::Me) => return Ok(Credit::Settled),
        };
        coins::note(&mut tx, coin.message, giver.0, table.id.0, granted).await?;
        if let (Some(word), Some(place), None) = (word, table.place, seen) {
            let post = Post::text(format!("{}, your 🪙 in {} gave no token.", giver.mention(), place.link()))
                .followed_by(word);
            let letter =
                Letter { otherwise: Some(Lane::Channel(place.channel)), ..Letter::new(Lane::Direct(giver), post) };
            letter.send(&mut tx, table.id, call.now).await?;
        }
        tx.commit().await?;
        self.mail_is_waiting.notify_one();
        Ok(Credit::Settled)
    }

    /// Whether a token was given, and what to tell the giver if not.
    async fn give(
        &self,
        db: &mut Db,
        table: &mut Table<Beginning>,
        call: &Call,
        to: Seat,
    ) -> Result<(bool, Option<Post>), Trouble> {
        // No check for a pause: praise may come at any time.
        let give = |step: &mut Step<Beginning>| match step.play(Move::Give { to }) {
            Err(Stop::Rules(refusal)) if refusal != Refusal::NoTokenLeft => Err(Trouble::Ignored.into()),
            played => played,
        };
        match self.advance(db, table, Mover::Absent(call), &give).await {
            Ok(_) => Ok((true, None)),
            Err(Trouble::Refused(word)) => Ok((false, Some(*word))),
            Err(Trouble::Ignored) => Ok((false, None)),
            Err(trouble) => Err(trouble),
        }
    }

    /// The channels in which a coin can count, each with the time that its game began.
    pub async fn coin_channels(&self) -> Result<Vec<(Place, i64)>, Trouble> {
        let games = tables::playing(&mut *self.store.read().await?, Kind::Beginning.stored()).await?;
        let place = |(guild, channel, began)| (Place { guild: GuildId(guild), channel: ChannelId(channel) }, began);
        Ok(games.into_iter().map(place).collect())
    }
}

async fn recipient(db: &mut Db, table: &Table<Beginning>, coin: Coin) -> Result<Option<Seat>, Trouble> {
    Ok(match coin.author {
        Author::Me => {
            let message = outbox::message(db, coin.message).await?.filter(|message| message.table_id == table.id.0);
            message.and_then(|message| message.story_of).map(Seat)
        }
        Author::User(user) => table.state.roster.seat_of(user),
        Author::Webhook => None,
    })
}
