//! 🪙 reactions: as they are made, and those that were made while the bot was away.

use std::time::Duration;

use serde::Deserialize;
use serenity::{
    all::{self, ChannelId, GuildId, MessageId},
    http::Route,
};
use tokio::time;

use crate::{
    discord::{
        app::App,
        http::{
            Cursor, Failure, Pages,
            body::{COIN, snowflake},
        },
        interaction::{is_proxied, named},
        model::{Emoji, Member, Message, User},
    },
    engine::{self, Author, Coin, Credit, Error, Origin, Request, Sharing},
    ids::{self, UserId},
    language::Language,
    posts::Place,
};

const COIN_IN_URL: &str = "%F0%9F%AA%99";
/// A reaction has no reply in which to say "try again", so a busy database is waited out.
const TRIES: usize = 12;

#[derive(Deserialize)]
pub struct Reaction {
    guild_id: Option<GuildId>,
    channel_id: ChannelId,
    message_id: MessageId,
    message_author_id: Option<all::UserId>,
    member: Option<Member>,
    emoji: Emoji,
}

pub async fn on_reaction(app: &App, reaction: Reaction) {
    let (Some(guild), Some(Member { user: Some(giver), .. })) = (reaction.guild_id, &reaction.member) else { return };
    if !is_coin(&reaction.emoji) || giver.bot {
        return;
    }
    let place = Place { guild: ids::GuildId(guild.into()), channel: ids::ChannelId(reaction.channel_id.into()) };
    let give = |author| {
        give_token(
            app,
            place,
            giver,
            Coin { message: ids::MessageId(reaction.message_id.into()), author, is_old: false },
        )
    };
    let named_author =
        reaction.message_author_id.map(|id| if id == app.me { Author::Me } else { Author::Named(UserId(id.into())) });
    if let Some(author) = named_author
        && give(author).await == Credit::Settled
    {
        return;
    }
    // Only the message itself tells a webhook from a spectator.
    let route = Route::ChannelMessage { channel_id: reaction.channel_id, message_id: reaction.message_id };
    if let Ok(message) = app.sender.get_when_idle::<Message>(route, Vec::new()).await {
        give(author(app, &message)).await;
    }
}

/// Discord replays missed events only on a resume, so each new session looks for itself.
pub async fn catch_up(app: &App, is_ours: impl Fn(ids::GuildId) -> bool) {
    for (place, began) in app.engine.coin_channels().await.inspect_err(Error::log).unwrap_or_default() {
        if is_ours(place.guild)
            && let Err(failure) = catch_up_in(app, place, began).await
        {
            tracing::warn!(%failure, channel = place.channel.0, "could not look for missed coins");
        }
    }
}

async fn catch_up_in(app: &App, place: Place, began: i64) -> Result<(), Failure> {
    let Some(channel) = snowflake::<ChannelId>(place.channel.0) else { return Ok(()) };
    let mut pages = Pages::new(&app.sender, Route::ChannelMessages { channel_id: channel }, Cursor::Before(None));
    // Only the newest page is searched.
    let messages: Vec<Message> = pages.next().await?.unwrap_or_default();
    // A coin on an older message may be older than the game, and there is no telling.
    for message in messages.iter().rev().filter(|message| message.timestamp.unix_timestamp() >= began) {
        let Some(coins) = message.reactions.iter().find(|reaction| is_coin(&reaction.emoji)) else { continue };
        let has_plain = coins.count_details.normal > u64::from(coins.me);
        for (is_super, _) in
            [(false, has_plain), (true, coins.count_details.burst > 0)].into_iter().filter(|(_, any)| *any)
        {
            for giver in givers(app, channel, message.id, is_super).await?.iter().filter(|user| !user.bot) {
                give_token(
                    app,
                    place,
                    giver,
                    Coin { message: ids::MessageId(message.id.into()), author: author(app, message), is_old: true },
                )
                .await;
            }
        }
    }
    Ok(())
}

async fn givers(app: &App, channel_id: ChannelId, message_id: MessageId, is_super: bool) -> Result<Vec<User>, Failure> {
    let route = Route::ChannelMessageReactionEmoji { channel_id, message_id, reaction: COIN_IN_URL };
    let mut pages =
        Pages::new(&app.sender, route, Cursor::After(None)).filtered("type", u8::from(is_super).to_string());
    let mut givers = Vec::new();
    while let Some(page) = pages.next::<User>().await? {
        givers.extend(page);
    }
    Ok(givers)
}

fn is_coin(emoji: &Emoji) -> bool {
    emoji.id.is_none() && emoji.name == COIN
}

fn author<'a>(app: &App, message: &'a Message) -> Author<'a> {
    match message.author.id {
        id if id == app.me => Author::Me,
        _ if is_proxied(message) => Author::Webhook(&message.author.name),
        id => Author::User(UserId(id.into())),
    }
}

async fn give_token(app: &App, place: Place, giver: &User, coin: Coin<'_>) -> Credit {
    let origin = Origin::from(place);
    for _ in 0..TRIES {
        let request = Request {
            id: ids::InteractionId(coin.message.0),
            person: named(giver, None),
            manages_server: false,
            origin,
            now: engine::now(),
            language: Language::default(),
            sharing: Sharing::Unasked,
        };
        match app.engine.give_token(&request, coin).await.inspect_err(Error::log) {
            Err(Error::Store(_)) => time::sleep(Duration::from_secs(5)).await,
            tossed => return tossed.unwrap_or(Credit::Settled),
        }
    }
    Credit::Settled
}
