//! The GM's commands.

use macro_rules_attribute::apply;

use super::{make, number, press::show, suggest};
use crate::{
    discord::interaction::{Context, Handled, returns_answer},
    engine::Target,
    games::gods::{
        posts,
        rules::{Column, Gods, Move, Separator},
    },
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum AgeChoice {
    Basic,
    God,
    Heroes,
    Dark,
    Now,
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn start(
    ctx: Context<'_>,
    #[max_length = 80] world: String,
    #[max_length = 4000] ages: Option<String>,
) -> Handled {
    ctx.data().play::<Gods>(Target::New(Vec::new()), Move::Open { name: world, ages, legacy: None }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn begin(ctx: Context<'_>) -> Handled {
    make(ctx, Move::Begin).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn ages(ctx: Context<'_>, #[max_length = 4000] ages: String) -> Handled {
    make(ctx, Move::SetAges(ages)).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn prepare(ctx: Context<'_>, #[max_length = 6000] questions: String, age: Option<AgeChoice>) -> Handled {
    let column = age.map(|age| match age {
        AgeChoice::Basic => Column::Basic,
        AgeChoice::God => Column::God,
        AgeChoice::Heroes => Column::Heroes,
        AgeChoice::Dark => Column::Dark,
        AgeChoice::Now => Column::Now,
    });
    make(ctx, Move::Prepare { separator: Separator::of_option(&questions), questions, column }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn reveal(ctx: Context<'_>, #[autocomplete = "suggest::bidding"] question: Option<String>) -> Handled {
    make(ctx, Move::Reveal { question: number(question)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn close(
    ctx: Context<'_>,
    #[autocomplete = "suggest::open"] question: Option<String>,
    keep_draft: Option<bool>,
) -> Handled {
    make(ctx, Move::Close { question: number(question)?, keep_draft: keep_draft.unwrap_or(true) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn note(ctx: Context<'_>, #[max_length = 4000] text: String) -> Handled {
    make(ctx, Move::Note(text)).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn reshuffle(ctx: Context<'_>) -> Handled {
    make(ctx, Move::Reshuffle).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "next-age")]
pub async fn next_age(ctx: Context<'_>) -> Handled {
    make(ctx, Move::NextAge).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn finish(ctx: Context<'_>) -> Handled {
    show(ctx.data(), Target::Latest, posts::confirm_finish).await
}
