//! The God phase's commands and controls.

mod complete;
mod gm;
mod play;
mod press;

pub use press::press;

use super::exchange::{Context, Handled};
use crate::{
    cards::parse_cards,
    engine::{Target, Trouble},
    present::gods as posts,
    rules::gods::{Gods, Move, Pick, QuestionId},
};

/// Of Gods and Mortals: build a world together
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
pub async fn gods(_: Context<'_>) -> Handled {
    Ok(())
}

/// Read this channel's world: its gods, its ages and every answer
#[poise::command(slash_command)]
pub async fn world(
    ctx: Context<'_>,
    #[description = "Words to find, or an answer's number such as Q12"] search: Option<String>,
) -> Handled {
    let search = search.unwrap_or_default();
    ctx.data().show(ctx.data().look::<Gods, _>(Target::Latest, |scene| Ok(posts::search(&search, 0, scene))).await?)
}

async fn make(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Gods>(Target::Here, chosen).await
}

fn number(typed: Option<String>) -> Result<Option<QuestionId>, Trouble> {
    typed.map(|typed| typed.parse()).transpose().map_err(Trouble::plain)
}

fn picks(typed: Option<String>) -> Result<Vec<Pick>, Trouble> {
    Ok(parse_cards(&typed.unwrap_or_default())?.into_iter().map(Pick::Card).collect())
}
