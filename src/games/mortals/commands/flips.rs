//! `/flip`, and the commands that follow one.

use macro_rules_attribute::apply;

use super::{
    duel, follow,
    options::{self, SourceChoice, SuitChoice, who},
    play_at, show, suggest, target,
    whose::{own_table, playing},
};
use crate::{
    discord::interaction::{Context, Handled, returns_answer},
    engine::Error,
    games::mortals::{
        posts::{FlipAct, odds as page},
        rules::{Campaign, Move, Who},
    },
    posts::say,
    typed::mentioned_user,
};

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn flip(
    ctx: Context<'_>,
    suit: SuitChoice,
    #[min = 1]
    #[max = 8]
    cards: Option<u8>,
    #[rename = "for"]
    #[max_length = 300]
    purpose: Option<String>,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
    secret: Option<bool>,
    #[rename = "as"]
    #[max_length = 80]
    nameless: Option<String>,
) -> Handled {
    ctx.data().note_flip();
    let secret = secret.unwrap_or(false);
    if let Some(name) = nameless {
        if character.is_some() {
            return Err(Error::refuse(say!("mortals-refused-character-and-as")));
        }
        let attempt = options::attempt(suit, cards, purpose);
        return ctx.data().play::<Campaign>(own_table(), Move::FlipAs { name, attempt, secret }).await;
    }
    // If the caller must choose a character, each choice's button makes the flip. A button cannot carry a purpose.
    let target = match (&character, &purpose) {
        (None, None) => playing(FlipAct::FlipAs { suit: suit.into(), cards, secrecy: secret.into() }),
        _ => target(ctx).await?,
    };
    let newcomer = ctx.data().request.person.name.clone();
    let attempt = options::attempt(suit, cards, purpose);
    play_at(ctx, target, Move::Flip { who: who(character), attempt, secret, newcomer }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn reroll(
    ctx: Context<'_>,
    using: Option<SourceChoice>,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    follow(ctx, Move::Reroll { who: who(character), using: using.map(Into::into) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn extra(
    ctx: Context<'_>,
    #[max_length = 4000] story: Option<String>,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    follow(ctx, Move::Extra { who: who(character), story }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn contest(
    ctx: Context<'_>,
    #[autocomplete = "suggest::opponent"] opponent: String,
    suit: SuitChoice,
    #[min = 1]
    #[max = 8]
    cards: Option<u8>,
    #[rename = "for"]
    #[max_length = 300]
    purpose: Option<String>,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    let attempt = options::attempt(suit, cards, purpose);
    let (interaction, target) = (ctx.data(), target(ctx).await?);
    if let Some(rival) = mentioned_user(&opponent)
        && duel::is_personal(interaction, &target).await?
    {
        let answer = duel::challenge(interaction, rival.into(), opponent, who(character), attempt).await?;
        return Ok(duel::follow_up(interaction, answer).await);
    }
    play_at(ctx, target, Move::Contest { who: who(character), opponent: Who::Named(opponent), attempt }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn stand(ctx: Context<'_>, #[autocomplete = "suggest::controlled"] character: Option<String>) -> Handled {
    follow(ctx, Move::Stand { who: who(character) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    suit: SuitChoice,
    #[autocomplete = "suggest::visible"] character: Option<String>,
) -> Handled {
    let who = who(character);
    show(ctx.data(), target(ctx).await?, |view| Ok(page::post(view.find(&who)?, suit.into(), view))).await
}
