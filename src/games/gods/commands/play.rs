//! The commands that anyone at the table can use.

use macro_rules_attribute::apply;

use super::{Error, added_gods, answer_meant, make, number, picks, suggest};
use crate::{
    discord::interaction::{Context, Handled, returns_answer},
    games::gods::{
        posts::{asking, means_all},
        rules::{Move, QuestionKind},
    },
    posts::say,
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum KindChoice {
    Question,
    NewGod,
    Closing,
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn join(ctx: Context<'_>) -> Handled {
    make(ctx, Move::Join).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn ask(
    ctx: Context<'_>,
    #[autocomplete = "suggest::ideas"] question: String,
    kind: Option<KindChoice>,
    #[max_length = 4000] answer: Option<String>,
    #[autocomplete = "suggest::subjects"] about: Option<String>,
) -> Handled {
    let kind = match (kind, about) {
        (None | Some(KindChoice::Question), None) => QuestionKind::Question,
        (None | Some(KindChoice::Question), Some(about)) => {
            match added_gods::ask(ctx.data(), &about, &question, answer.as_deref()).await? {
                Some(chosen) => return make(ctx, chosen).await,
                None => QuestionKind::About(answer_meant(ctx, &about).await?),
            }
        }
        (_, Some(_)) => {
            return Err(Error::refuse(say!("gods-refusal-about-needs-question")));
        }
        (Some(KindChoice::NewGod), None) => QuestionKind::NewGod,
        (Some(KindChoice::Closing), None) => QuestionKind::Closing,
    };
    make(ctx, asking(question, kind, answer)).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn inspire(ctx: Context<'_>) -> Handled {
    make(ctx, Move::Inspire).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    #[autocomplete = "suggest::answers"] answer: String,
    #[max_length = 300] change: String,
) -> Handled {
    make(ctx, Move::Challenge { entry: answer_meant(ctx, &answer).await?, change }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn bid(
    ctx: Context<'_>,
    #[autocomplete = "suggest::bid"] cards: String,
    #[autocomplete = "suggest::bidding"] question: Option<String>,
) -> Handled {
    make(ctx, Move::Bid { question: number(question)?, cards: picks(ctx, Some(cards))? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn pass(ctx: Context<'_>, #[autocomplete = "suggest::passes"] question: Option<String>) -> Handled {
    let means_all = question.as_deref().is_some_and(|typed| means_all(typed, ctx.data().request.language));
    make(ctx, if means_all { Move::PassAll } else { Move::Pass { question: number(question)? } }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn answer(
    ctx: Context<'_>,
    #[max_length = 4000] text: String,
    #[autocomplete = "suggest::won"] question: Option<String>,
    #[max_length = 80] name: Option<String>,
    #[autocomplete = "suggest::discard"] discard: Option<String>,
) -> Handled {
    make(ctx, Move::Answer { question: number(question)?, text, name, discard: picks(ctx, discard)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn agree(
    ctx: Context<'_>,
    #[autocomplete = "suggest::won"] question: Option<String>,
    #[autocomplete = "suggest::discard"] discard: Option<String>,
) -> Handled {
    make(ctx, Move::Agree { question: number(question)?, discard: picks(ctx, discard)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn stand(
    ctx: Context<'_>,
    #[autocomplete = "suggest::won"] question: Option<String>,
    #[autocomplete = "suggest::discard"] discard: Option<String>,
) -> Handled {
    make(ctx, Move::LetStand { question: number(question)?, discard: picks(ctx, discard)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn withdraw(ctx: Context<'_>, #[autocomplete = "suggest::unbid"] question: Option<String>) -> Handled {
    make(ctx, Move::Withdraw { question: number(question)? }).await
}
