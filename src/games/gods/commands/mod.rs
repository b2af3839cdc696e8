//! The God phase's commands and controls.

mod added_gods;
mod gm;
mod play;
mod press;
mod suggest;

use itertools::Itertools;
use macro_rules_attribute::apply;
pub use press::{open_from_legacy, press};

use crate::{
    cards::read_cards,
    discord::interaction::{Command, Context, Group, Handled, Interaction, in_servers, returns_answer},
    engine::{Error, Lore, Target},
    games::gods::{
        posts,
        rules::{Gods, Move, Pick, QuestionId},
    },
    posts::{clip, quote, say},
    typed::bare,
};

pub fn all() -> Vec<Command> {
    [gods(), world()].map(in_servers).into()
}

#[poise::command(
    slash_command,
    subcommands(
        "gm::start",
        "play::join",
        "gm::begin",
        "play::ask",
        "play::inspire",
        "play::challenge",
        "play::bid",
        "play::pass",
        "gm::reveal",
        "play::answer",
        "play::agree",
        "play::stand",
        "play::withdraw",
        "gm::next_age",
        "gm::reshuffle",
        "gm::ages",
        "gm::prepare",
        "gm::close",
        "gm::note",
        "gm::finish"
    )
)]
pub async fn gods(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn world(ctx: Context<'_>, #[max_length = 300] search: Option<String>) -> Handled {
    let interaction = ctx.data();
    let search = search.filter(|search| !search.trim().is_empty());
    let no_world = match &search {
        Some(search) => match lore_of(interaction, Target::Prequel).await {
            Ok(lore) => return interaction.read_lore(lore.look_up(search).await?),
            Err(error) => error,
        },
        None => match front_page(interaction, Target::Prequel, 0).await {
            Ok(page) => return Ok(page),
            Err(error) => error,
        },
    };
    // A campaign without a God phase has lore too.
    let lore = interaction.engine().lore_here(&interaction.request).await.map_err(|_| no_world)?;
    interaction.read_lore(lore.browse(search.as_deref()).await?)
}

async fn front_page(interaction: &Interaction, world: Target, page: usize) -> Handled {
    let lore = lore_of(interaction, world).await?;
    let events = lore.latest_events().await?;
    press::show(interaction, Target::Table(lore.home), |view| Ok(posts::front_page(page, &events, view))).await
}

async fn lore_of(interaction: &Interaction, world: Target) -> Result<Lore<'_>, Error> {
    let world = interaction.look::<Gods, _>(world, |view| Ok(view.names.table)).await?;
    interaction.engine().lore(&interaction.request, world).await
}

/// An answer by its number, by its suggestion, or by a name or words that only it has.
async fn answer_meant(ctx: Context<'_>, typed: &str) -> Result<QuestionId, Error> {
    if let Ok(id) = typed.parse() {
        return Ok(id);
    }
    let lore = lore_of(ctx.data(), Target::Latest).await?;
    let found = lore.best(typed, Some(lore.home)).await?;
    let best = found.iter().max_set_by_key(|entry| entry.names().any(|name| bare(name) == bare(typed)));
    let only = best.into_iter().exactly_one().ok().and_then(|entry| entry.stored.number);
    only.map(QuestionId)
        .ok_or_else(|| Error::refuse(say!("gods-refusal-unknown-answer", typed = quote(&clip(typed, 40)).exact())))
}

async fn make(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Gods>(Target::Latest, chosen).await
}

fn number(typed: Option<String>) -> Result<Option<QuestionId>, Error> {
    typed.map(|typed| typed.parse()).transpose().map_err(Error::refuse)
}

fn picks(ctx: Context<'_>, typed: Option<String>) -> Result<Vec<Pick>, Error> {
    Ok(read_cards(&typed.unwrap_or_default(), ctx.data().request.language)?.into_iter().map(Pick::Card).collect())
}
