//! The God phase's commands and controls.

mod gm;
mod play;
mod press;
mod suggest;

use macro_rules_attribute::apply;
pub use press::{open_from_legacy, press};

use crate::{
    cards::parse_cards,
    discord::interaction::{Answer, Command, Context, Group, Handled, in_servers, returns_answer},
    engine::{Error, Target},
    games::gods::{
        posts,
        rules::{Gods, Move, Pick, QuestionId},
    },
};

pub fn all() -> Vec<Command> {
    [gods(), world()].map(in_servers).into()
}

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
pub async fn gods(_: Context<'_>) -> Group {
    Ok(())
}

/// Read this channel's world: its gods, its ages and every answer
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn world(
    ctx: Context<'_>,
    #[description = "Words to find, or an answer's number such as Q12"]
    #[max_length = 300]
    search: Option<String>,
) -> Handled {
    let search = search.unwrap_or_default();
    Ok(Answer::private(ctx.data().look::<Gods, _>(Target::Latest, |view| Ok(posts::search(&search, 0, view))).await?))
}

async fn make(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Gods>(Target::Here, chosen).await
}

fn number(typed: Option<String>) -> Result<Option<QuestionId>, Error> {
    typed.map(|typed| typed.parse()).transpose().map_err(Error::plain)
}

fn picks(typed: Option<String>) -> Result<Vec<Pick>, Error> {
    Ok(parse_cards(&typed.unwrap_or_default())?.into_iter().map(Pick::Card).collect())
}
