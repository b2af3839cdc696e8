//! `/gm`: running a campaign.

use macro_rules_attribute::apply;

use super::{
    options,
    options::{FormatChoice, SuitChoice},
    show, suggest,
};
use crate::{
    cards::Suit,
    discord::interaction::{Attachment, Context, Group, Handled, returns_answer},
    engine::{Error, HeavyJob, Target},
    games::mortals::{
        posts::{files, party as screen},
        rules::{Campaign, Edit, Move, SessionWords, Who, Whom},
    },
    posts::say,
};

#[poise::command(
    slash_command,
    subcommand_required,
    subcommands(
        "claim", "party", "session", "scene", "request", "allow", "deny", "xp", "injure", "heal", "npc", "edit",
        "retire", "export", "import"
    )
)]
pub async fn gm(_: Context<'_>) -> Group {
    Ok(())
}

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Campaign>(Target::Here, chosen).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn claim(ctx: Context<'_>, #[max_length = 80] name: Option<String>) -> Handled {
    let interaction = ctx.data();
    let here = interaction.look::<Campaign, _>(Target::Here, |view| Ok((view.names.table, view.is_gm()))).await.ok();
    let is_gm = here.is_some_and(|(_, is_gm)| is_gm);
    if let Some((table, _)) = here {
        interaction.engine().unseat_departed_host(&interaction.request, table).await?;
    }
    let chosen = name.map_or(Move::Claim, |name| if is_gm { Move::Title { name } } else { Move::Found { name } });
    let mut answer = interaction.play::<Campaign>(if is_gm { Target::Here } else { Target::HereOrNew }, chosen).await?;
    let origin = interaction.request.origin;
    if origin.parent.is_some()
        && !origin.is_private_thread
        && let Some(post) = answer.post_mut()
    {
        *post = screen::with_forum_offer(
            std::mem::take(post),
            interaction.look::<Campaign, _>(Target::Here, |view| Ok(view.names.table)).await?,
        );
    }
    Ok(answer)
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn party(ctx: Context<'_>) -> Handled {
    show(ctx.data(), Target::Here, |view| Ok(screen::post(0, view))).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn session(
    ctx: Context<'_>,
    #[max_length = 80] title: Option<String>,
    #[max_length = 4000] summary: Option<String>,
) -> Handled {
    play(ctx, Move::Session(SessionWords { title, summary })).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn scene(
    ctx: Context<'_>,
    #[max_length = 80] title: String,
    #[max_length = 4000] text: Option<String>,
    image: Option<Attachment>,
) -> Handled {
    let interaction = ctx.data();
    let picture = interaction.illustration_of(image.as_ref()).await?;
    let chosen = Move::OpenScene { title, text: picture.story(text) };
    interaction.play_illustrated::<Campaign>(Target::Here, chosen, &picture).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn request(
    ctx: Context<'_>,
    #[autocomplete = "suggest::or_everyone"] character: String,
    suit: SuitChoice,
    #[min = 1]
    #[max = 8]
    cards: Option<u8>,
    #[rename = "for"]
    #[max_length = 300]
    purpose: Option<String>,
    secret: Option<bool>,
) -> Handled {
    let attempt = options::attempt(suit, cards, purpose);
    play(ctx, Move::Request { whom: Whom::Typed(character), attempt, secret: secret.unwrap_or(false) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn allow(ctx: Context<'_>, #[autocomplete = "suggest::unjudged"] character: String) -> Handled {
    play(ctx, Move::Judge { who: Who::Named(character), allow: true }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn deny(ctx: Context<'_>, #[autocomplete = "suggest::unjudged"] character: String) -> Handled {
    play(ctx, Move::Judge { who: Who::Named(character), allow: false }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn xp(
    ctx: Context<'_>,
    #[autocomplete = "suggest::or_everyone"] character: String,
    suit: SuitChoice,
    #[min = 1]
    #[max = 999]
    amount: Option<u16>,
    #[max_length = 300] reason: Option<String>,
) -> Handled {
    play(ctx, Move::Award { whom: Whom::Typed(character), suit: suit.into(), amount: amount.unwrap_or(1), reason })
        .await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn injure(
    ctx: Context<'_>,
    #[autocomplete = "suggest::or_everyone"] character: String,
    #[min = 1]
    #[max = 12]
    cards: Option<u8>,
    #[max_length = 300] reason: Option<String>,
) -> Handled {
    play(ctx, Move::Injure { whom: Whom::Typed(character), cards: cards.unwrap_or(1), reason }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn heal(
    ctx: Context<'_>,
    #[autocomplete = "suggest::wounded"] character: String,
    #[min = 1]
    #[max = 12]
    cards: Option<u8>,
    #[max_length = 300] reason: Option<String>,
) -> Handled {
    play(ctx, Move::Heal { whom: Whom::Typed(character), cards: cards.unwrap_or(1), reason }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn npc(ctx: Context<'_>, #[max_length = 80] name: String, #[max_length = 300] cards: Option<String>) -> Handled {
    play(ctx, Move::Npc { name, cards: options::deck(cards.as_deref(), ctx.data().request.language)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "suggest::visible"] character: String,
    #[max_length = 80] name: Option<String>,
    #[max_length = 300] cards: Option<String>,
    #[max = 999] determination: Option<u16>,
    #[max = 999] used: Option<u16>,
    suit: Option<SuitChoice>,
    #[max = 999] xp: Option<u16>,
    out: Option<bool>,
) -> Handled {
    if suit.is_some() != xp.is_some() {
        return Err(Error::refuse(say!("mortals-refused-suit-without-xp")));
    }
    let cards = options::deck(cards.as_deref(), ctx.data().request.language)?;
    let xp = suit.map(Suit::from).zip(xp).into_iter().collect();
    let edit = Edit { name, cards, determination, determination_used: used, xp, out };
    play(ctx, Move::Edit { who: Who::Named(character), edit }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn retire(ctx: Context<'_>, #[autocomplete = "suggest::visible"] character: String) -> Handled {
    play(ctx, Move::Retire { who: Who::Named(character) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn export(ctx: Context<'_>, format: Option<FormatChoice>) -> Handled {
    let _turn = HeavyJob::start().await?;
    show(ctx.data(), Target::Here, |view| Ok(files::export(view.lasting_sheets(), &[options::format(format)], view)))
        .await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment) -> Handled {
    super::import::preview(ctx.data(), &file, &ctx.interaction.locale).await
}
