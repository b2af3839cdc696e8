//! `/beginning` and `/token`.

use itertools::Itertools;
use macro_rules_attribute::apply;
use serenity::all::{Attachment, User};

use super::{suggest, unreadable};
use crate::{
    cards::{Card, Suit, parse_cards},
    discord::interaction::{Context, Group, Handled, person, returns_answer},
    engine::{Error, Target},
    games::beginning::{
        posts::{View, suggest::seat_named},
        rules::{Beginning, Exchange, Length, Move, Opening, Refusal, Setup, Sheet, parse_traits},
    },
    ids::Seat,
    posts::escape,
};

#[derive(poise::ChoiceParameter)]
enum LengthChoice {
    #[name = "as written"]
    AsWritten,
    #[name = "standard"]
    Standard,
    #[name = "short"]
    Short,
}

#[derive(poise::ChoiceParameter)]
enum SetupChoice {
    #[name = "pages"]
    Pages,
    #[name = "quick"]
    Quick,
}

#[derive(poise::ChoiceParameter)]
enum Category {
    #[name = "♥ Hearts: Convincers"]
    Hearts,
    #[name = "♣ Clubs: Adherents"]
    Clubs,
    #[name = "♠ Spades: Domain"]
    Spades,
    #[name = "♦ Diamonds: Ideals"]
    Diamonds,
}

/// In the Beginning...: three explanations of the universe fight until one is left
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

/// Open a table for three in this channel
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[description = "Short: about 13 turns. Standard: about 20. As written (default): no limit"] length: Option<
        LengthChoice,
    >,
    #[description = "Keep a seat for this player"] player2: Option<User>,
    #[description = "Keep a seat for this player too"] player3: Option<User>,
    #[description = "What to call this game; its Icons' names if left out"]
    #[max_length = 80]
    name: Option<String>,
    #[description = "Pages (default): pass pages round for ideas. Quick: I deal the ideas"] setup: Option<SetupChoice>,
    #[description = "Fewer waits, for play by post: tokens are spent while bidding, and no flip waits for a story"]
    brisk: Option<bool>,
) -> Handled {
    let named = player2.iter().chain(&player3).filter(|user| user.id != ctx.author().id).unique_by(|user| user.id);
    let guests: Vec<_> = named.map(|user| person(ctx, user)).try_collect()?;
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

/// Sit down at this channel's table; your hands will come by DM
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Join).await
}

/// Add to the page in front of you
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn inspire(
    ctx: Context<'_>,
    #[description = "A word or an emoji"]
    #[max_length = 100]
    text: Option<String>,
    #[description = "A picture: PNG, JPEG, GIF or WebP"] image: Option<Attachment>,
) -> Handled {
    let picture = match image {
        Some(upload) => Some(ctx.data().picture(&upload).await?),
        None => None,
    };
    play(ctx, Move::Inspire { text, picture }).await
}

/// Write your sheet: a name and six traits, separated by semicolons
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn icon(
    ctx: Context<'_>,
    #[description = "Your Icon's name"]
    #[max_length = 80]
    name: String,
    #[description = "♥ What wins people over"]
    #[max_length = 400]
    convincers: String,
    #[description = "♣ Who believes"]
    #[max_length = 400]
    adherents: String,
    #[description = "♠ Where it spreads"]
    #[max_length = 400]
    domain: String,
    #[description = "♦ What believers live by"]
    #[max_length = 400]
    ideals: String,
) -> Handled {
    play(ctx, Move::WriteSheet(Sheet::from_lists(&name, [&convincers, &adherents, &domain, &ideals]))).await
}

/// Confirm the three sheets
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn ready(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Confirm).await
}

/// On an Advance, bank the card for your next hand
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn bank(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Bank).await
}

/// On an Advance or a fated win, take a new trait
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn expand(
    ctx: Context<'_>,
    #[description = "The trait's category"] suit: Category,
    #[description = "The new trait"]
    #[rename = "trait"]
    #[max_length = 100]
    text: String,
    #[description = "How your Icon gains it"]
    #[max_length = 4000]
    story: Option<String>,
) -> Handled {
    let suit = match suit {
        Category::Hearts => Suit::Hearts,
        Category::Clubs => Suit::Clubs,
        Category::Spades => Suit::Spades,
        Category::Diamonds => Suit::Diamonds,
    };
    play(ctx, Move::Expand { suit, text, story }).await
}

/// Introduce the conflict, and choose who bids first
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn scene(
    ctx: Context<'_>,
    #[description = "The seat of the first bidder"]
    #[autocomplete = "suggest::first_bidders"]
    first: String,
    #[description = "How the Icons come to clash"]
    #[max_length = 4000]
    story: Option<String>,
) -> Handled {
    play(ctx, Move::SetScene { first: seat(ctx, &first).await?, story }).await
}

/// Spend a token on one more card
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn draw(ctx: Context<'_>) -> Handled {
    play(ctx, Move::Draw).await
}

/// Lock your hand: settle on the five cards that you will play
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn lock(
    ctx: Context<'_>,
    #[description = "Five cards; the best five if left out"]
    #[autocomplete = "suggest::cards_to_lock"]
    cards: Option<String>,
) -> Handled {
    play(ctx, Move::Lock { cards: read_cards(cards)? }).await
}

/// Open the bidding, match it, or go all-in
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn bid(
    ctx: Context<'_>,
    #[description = "The traits to bid, picked from the suggestions; the cheapest if left out"]
    #[autocomplete = "suggest::bids"]
    traits: Option<String>,
    #[description = "How they come into play"]
    #[max_length = 4000]
    story: Option<String>,
) -> Handled {
    stake(ctx, false, traits, story).await
}

/// Match the bid and raise it, so that the others must bid more or fold
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn raise(
    ctx: Context<'_>,
    #[description = "The traits that pay for the match and the raise; the cheapest if left out"]
    #[autocomplete = "suggest::raises"]
    traits: Option<String>,
    #[description = "How they come into play"]
    #[max_length = 4000]
    story: Option<String>,
) -> Handled {
    stake(ctx, true, traits, story).await
}

/// Fold against a raise, and lose one trait
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn fold(
    ctx: Context<'_>,
    #[description = "The trait to lose; the last one that you bid if left out"]
    #[rename = "trait"]
    #[autocomplete = "suggest::forfeits"]
    forfeit: Option<String>,
) -> Handled {
    play(ctx, Move::Fold { forfeit: forfeit.map(|id| id.parse()).transpose().map_err(unreadable)? }).await
}

/// After winning by a fold, bank up to three of your cards
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn keep(
    ctx: Context<'_>,
    #[description = "Up to three cards; none if left out"]
    #[autocomplete = "suggest::cards_to_keep"]
    cards: Option<String>,
) -> Handled {
    play(ctx, Move::Keep { cards: read_cards(cards)? }).await
}

/// When a token of yours is spent: draw a card, then choose what becomes of it
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn exchange(
    ctx: Context<'_>,
    #[description = "Leave out to draw. Then: the banked card to give up, bank, or decline"]
    #[autocomplete = "suggest::exchanges"]
    choice: Option<String>,
) -> Handled {
    let choice = match choice.map(|typed| typed.trim().to_lowercase()).as_deref() {
        None => Exchange::Draw,
        Some("bank") => Exchange::Bank,
        Some("decline") => Exchange::Decline,
        Some(card) => Exchange::Swap(card.parse().map_err(unreadable)?),
    };
    play(ctx, Move::Exchange(choice)).await
}

/// Vote for Twilight, in which every turn is a conflict
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn twilight(ctx: Context<'_>) -> Handled {
    play(ctx, Move::CallTwilight).await
}

/// Have the bot play a seat that is empty or has fallen silent (host)
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn automa(
    ctx: Context<'_>,
    #[description = "Which seat; the first that it may take if left out"]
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

/// Give a token to a player whose story you enjoyed, as a 🪙 reaction does
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn token(ctx: Context<'_>, #[description = "Who gets it"] player: User) -> Handled {
    let player = person(ctx, &player)?;
    let absent = || Error::refuse(format!("{} is not playing at this table.", escape(&player.name)));
    let find = |view: &View| view.names.seat_of(player.user).ok_or_else(absent);
    play(ctx, Move::Give { to: ctx.data().look::<Beginning, _>(Target::Here, find).await? }).await
}

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Beginning>(Target::Here, chosen).await
}

async fn stake(ctx: Context<'_>, raise: bool, traits: Option<String>, story: Option<String>) -> Handled {
    play(ctx, Move::Bid { raise, traits: parse_traits(&traits.unwrap_or_default()).map_err(unreadable)?, story }).await
}

async fn seat(ctx: Context<'_>, typed: &str) -> Result<Seat, Error> {
    let find = |view: &View| seat_named(view, typed).ok_or_else(|| unreadable(Refusal::NoSuchSeat));
    ctx.data().look::<Beginning, _>(Target::Here, find).await
}

fn read_cards(typed: Option<String>) -> Result<Vec<Card>, Error> {
    parse_cards(&typed.unwrap_or_default()).map_err(unreadable)
}
