//! Autocomplete for `/gods`.

use serenity::all::{CreateAutocompleteResponse as Suggestions, ResolvedValue};

use crate::{
    discord::exchange::{Context, suggest},
    engine::Target,
    present::{
        Choice, Scene,
        gods::{Cards, suggest_cards, suggest_entries, suggest_ideas, suggest_questions},
    },
    rules::{
        Seat,
        gods::{Gods, QuestionId, QuestionView},
    },
};

pub async fn ideas(ctx: Context<'_>, typed: &str) -> Suggestions {
    offer(ctx, |scene| suggest_ideas(typed, scene)).await
}

pub async fn answers(ctx: Context<'_>, typed: &str) -> Suggestions {
    offer(ctx, |scene| suggest_entries(typed, scene)).await
}

pub async fn bid(ctx: Context<'_>, typed: &str) -> Suggestions {
    let question = named_question(ctx);
    offer(ctx, |scene| suggest_cards(typed, Cards::ToBid, question, scene)).await
}

pub async fn discard(ctx: Context<'_>, typed: &str) -> Suggestions {
    offer(ctx, |scene| suggest_cards(typed, Cards::ToDiscard, None, scene)).await
}

pub async fn open(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |_, _| true).await
}

pub async fn bidding(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, _| open.answering().is_none()).await
}

pub async fn won(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, me| open.answering().is_some_and(|it| it.writers.contains(&me))).await
}

pub async fn unbid(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, me| open.topic.asker == me && open.answering().is_some_and(|it| it.unbid)).await
}

async fn questions(ctx: Context<'_>, typed: &str, suits: fn(&QuestionView, Seat) -> bool) -> Suggestions {
    offer(ctx, |scene| suggest_questions(typed, |open| scene.mine.is_some_and(|(me, _)| suits(open, me)), scene)).await
}

/// The choices are already narrowed to what is typed, whatever its accents or its way of writing cards.
async fn offer(ctx: Context<'_>, choices: impl Fn(&Scene<Gods>) -> Vec<Choice> + Send + Sync) -> Suggestions {
    suggest("", ctx.data().look(Target::Here, |scene| Ok(choices(scene))).await)
}

fn named_question(ctx: Context<'_>) -> Option<QuestionId> {
    match ctx.args.iter().find(|option| option.name == "question")?.value {
        ResolvedValue::String(typed) => typed.parse().ok(),
        _ => None,
    }
}
