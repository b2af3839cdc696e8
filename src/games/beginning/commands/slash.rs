//! `/beginning` and `/token`.

use itertools::Itertools;
use macro_rules_attribute::apply;
use serenity::all::User;

use super::suggest;
use crate::{
    cards::{Card, Suit, read_card, read_cards},
    discord::interaction::{Attachment, Context, Group, Handled, person, returns_answer},
    engine::{Error, Target},
    games::beginning::{
        posts::{View, suggest::seat_named},
        rules::{Beginning, Exchange, Length, Move, Opening, Refusal, Setup, Sheet, parse_traits},
    },
    ids::Seat,
    posts::{Spans, say},
};

#[derive(poise::ChoiceParameter)]
enum LengthChoice {
    AsWritten,
    Standard,
    Short,
}

#[derive(poise::ChoiceParameter)]
enum SetupChoice {
    Pages,
    Quick,
}

#[derive(poise::ChoiceParameter)]
enum Category {
    Hearts,
    Clubs,
    Spades,
    Diamonds,
}

#[poise::command(
    slash_command,
    subcommands(
        "start", "join", "inspire", "icon", "ready", "bank", "expand", "scene", "draw", "lock", "bid", "raise", "fold",
        "keep", "exchange", "twilight", "automa"
    )
)]
pub async fn beginning(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    length: Option<LengthChoice>,
    player2: Option<User>,
    player3: Option<User>,
    #[max_length = 80] name: Option<String>,
    setup: Option<SetupChoice>,
    brisk: Option<bool>,
) -> Handled {
    let named = player2.iter().chain(&player3).filter(|user| user.id != ctx.author().id).unique_by(|user| user.id);
    let guests: Vec<_> = named.map(person).try_collect()?;
    let length = match length {
        None | Some(LengthChoice::AsWritten) => Length::AsWritten,
        Some(LengthChoice::Standard) => Length::Standard,
        Some(LengthChoice::Short) => Length::Short,
    };
    let setup = setup.map(|setup| match setup {
        SetupChoice::Pages => Setup::Pages,
        SetupChoice::Quick => Setup::Quick,
    });
    let open = Move::Open(Opening { name, length, setup, brisk: brisk.unwrap_or_default(), kept: guests.len() });
    ctx.data().play::<Beginning>(Target::New(guests), open).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Join).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn inspire(ctx: Context<'_>, #[max_length = 100] text: Option<String>, image: Option<Attachment>) -> Handled {
    let picture = match image {
        Some(upload) => Some(ctx.data().picture(&upload).await?),
        None => None,
    };
    play(ctx, Move::Inspire { text, picture }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn icon(
    ctx: Context<'_>,
    #[max_length = 80] name: String,
    #[max_length = 400] convincers: String,
    #[max_length = 400] adherents: String,
    #[max_length = 400] domain: String,
    #[max_length = 400] ideals: String,
) -> Handled {
    play(ctx, Move::WriteSheet(Sheet::from_lists(&name, [&convincers, &adherents, &domain, &ideals]))).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn ready(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Confirm).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn bank(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Bank).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn expand(
    ctx: Context<'_>,
    suit: Category,
    #[rename = "trait"]
    #[max_length = 100]
    text: String,
    #[max_length = 4000] story: Option<String>,
) -> Handled {
    let suit = match suit {
        Category::Hearts => Suit::Hearts,
        Category::Clubs => Suit::Clubs,
        Category::Spades => Suit::Spades,
        Category::Diamonds => Suit::Diamonds,
    };
    play(ctx, Move::Expand { suit, text, story }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn scene(
    ctx: Context<'_>,
    #[autocomplete = "suggest::first_bidders"] first: String,
    #[max_length = 4000] story: Option<String>,
) -> Handled {
    play(ctx, Move::SetScene { first: seat(ctx, &first).await?, story }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn draw(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Draw).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn lock(ctx: Context<'_>, #[autocomplete = "suggest::cards_to_lock"] cards: Option<String>) -> Handled {
    play(ctx, Move::Lock { cards: typed_cards(ctx, cards)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn bid(
    ctx: Context<'_>,
    #[autocomplete = "suggest::bids"] traits: Option<String>,
    #[max_length = 4000] story: Option<String>,
) -> Handled {
    stake(ctx, false, traits, story).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn raise(
    ctx: Context<'_>,
    #[autocomplete = "suggest::raises"] traits: Option<String>,
    #[max_length = 4000] story: Option<String>,
) -> Handled {
    stake(ctx, true, traits, story).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn fold(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::forfeits"]
    forfeit: Option<String>,
) -> Handled {
    play(ctx, Move::Fold { forfeit: forfeit.map(|id| id.parse()).transpose().map_err(Error::refuse)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn keep(ctx: Context<'_>, #[autocomplete = "suggest::cards_to_keep"] cards: Option<String>) -> Handled {
    play(ctx, Move::Keep { cards: typed_cards(ctx, cards)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn exchange(ctx: Context<'_>, #[autocomplete = "suggest::exchanges"] choice: Option<String>) -> Handled {
    let choice = match choice.map(|typed| typed.trim().to_lowercase()).as_deref() {
        None => Exchange::Draw,
        Some("bank") => Exchange::Bank,
        Some("decline") => Exchange::Decline,
        Some(card) => Exchange::Swap(read_card(card, ctx.data().request.language)?),
    };
    play(ctx, Move::Exchange(choice)).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn twilight(ctx: Context<'_>) -> Handled {
    play(ctx, Move::CallTwilight).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn automa(
    ctx: Context<'_>,
    #[rename = "seat"]
    #[autocomplete = "suggest::automa_seats"]
    named: Option<String>,
) -> Handled {
    let seat = match named {
        Some(named) => Some(seat(ctx, &named).await?),
        None => None,
    };
    play(ctx, Move::SeatAutoma { seat }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn token(ctx: Context<'_>, player: User) -> Handled {
    let player = person(&player)?;
    let absent = || Error::refuse(say!("beginning-player-absent", player = Spans::player(&player.name, player.user)));
    let find = |view: &View| view.names.seat_of(player.user).ok_or_else(absent);
    play(ctx, Move::Give { to: ctx.data().look::<Beginning, _>(Target::Here, find).await? }).await
}

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Beginning>(Target::Here, chosen).await
}

async fn stake(ctx: Context<'_>, raise: bool, traits: Option<String>, story: Option<String>) -> Handled {
    play(ctx, Move::Bid { raise, traits: parse_traits(&traits.unwrap_or_default()).map_err(Error::refuse)?, story })
        .await
}

async fn seat(ctx: Context<'_>, typed: &str) -> Result<Seat, Error> {
    let find = |view: &View| seat_named(view, typed).ok_or_else(|| Error::refuse(Refusal::NoSuchSeat));
    ctx.data().look::<Beginning, _>(Target::Here, find).await
}

fn typed_cards(ctx: Context<'_>, typed: Option<String>) -> Result<Vec<Card>, Error> {
    Ok(read_cards(&typed.unwrap_or_default(), ctx.data().request.language)?)
}
