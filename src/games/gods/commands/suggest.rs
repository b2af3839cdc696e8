//! Autocomplete for `/gods`.

use serenity::all::{CreateAutocompleteResponse as Suggestions, ResolvedValue};

use super::lore_of;
use crate::{
    discord::interaction::{Context, suggest},
    engine::{Error, Lore, Target},
    games::gods::{
        posts::{Cards, suggest_cards, suggest_ideas, suggest_passes, suggest_questions},
        rules::{Gods, QuestionId, QuestionView},
    },
    ids::Seat,
    posts::{Choice, View, limits, lore::Entry},
};

pub async fn ideas(ctx: Context<'_>, typed: &str) -> Suggestions {
    offer(ctx, |view| suggest_ideas(typed, view)).await
}

pub async fn answers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let found = async { answers_in(&lore_of(ctx.data(), Target::Here).await?, typed).await };
    suggest(ctx, "", found.await)
}

/// The gods that were added to the lore, and then the answers.
pub async fn subjects(ctx: Context<'_>, typed: &str) -> Suggestions {
    let found = async {
        let lore = lore_of(ctx.data(), Target::Here).await?.in_public();
        let gods = lore.best(typed, None).await?.into_iter().filter(Entry::is_added_god);
        let answers = answers_in(&lore, typed).await?;
        Ok(gods.map(|god| god.suggestion()).chain(answers).take(limits::CHOICES).collect())
    };
    suggest(ctx, "", found.await)
}

async fn answers_in(lore: &Lore<'_>, typed: &str) -> Result<Vec<Choice>, Error> {
    let numbered =
        |entry: &Entry| Some(Choice { value: QuestionId(entry.stored.number?).to_string(), ..entry.suggestion() });
    Ok(lore.best(typed, Some(lore.home)).await?.iter().filter_map(numbered).collect())
}

pub async fn bid(ctx: Context<'_>, typed: &str) -> Suggestions {
    let question = named_question(ctx);
    offer(ctx, |view| suggest_cards(typed, Cards::ToBid, question, view)).await
}

pub async fn discard(ctx: Context<'_>, typed: &str) -> Suggestions {
    offer(ctx, |view| suggest_cards(typed, Cards::ToDiscard, None, view)).await
}

pub async fn open(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |_, _| true).await
}

pub async fn bidding(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, _| open.answering().is_none()).await
}

pub async fn passes(ctx: Context<'_>, typed: &str) -> Suggestions {
    let language = ctx.data().request.language;
    offer(ctx, |view| suggest_passes(typed, language, view)).await
}

pub async fn won(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, me| open.answering().is_some_and(|it| it.writers.contains(&me))).await
}

pub async fn unbid(ctx: Context<'_>, typed: &str) -> Suggestions {
    questions(ctx, typed, |open, me| open.topic.asker == me && open.answering().is_some_and(|it| it.unbid)).await
}

async fn questions(ctx: Context<'_>, typed: &str, suits: fn(&QuestionView, Seat) -> bool) -> Suggestions {
    offer(ctx, |view| suggest_questions(typed, |open| view.mine.is_some_and(|(me, _)| suits(open, me)), view)).await
}

/// The choices are already narrowed to what is typed, whatever its accents or its way of writing cards.
async fn offer(ctx: Context<'_>, choices: impl Fn(&View<Gods>) -> Vec<Choice> + Send + Sync) -> Suggestions {
    suggest(ctx, "", ctx.data().look(Target::Here, |view| Ok(choices(view))).await)
}

fn named_question(ctx: Context<'_>) -> Option<QuestionId> {
    match ctx.args.iter().find(|option| option.name == "question")?.value {
        ResolvedValue::String(typed) => typed.parse().ok(),
        _ => None,
    }
}
