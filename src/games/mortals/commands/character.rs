//! `/character`: making and keeping one's characters.

use macro_rules_attribute::apply;

use super::{
    look, options,
    options::{FormatChoice, who},
    own_character, play, show, suggest, target,
    whose::{self, Usable, new_character},
};
use crate::{
    cards::read_card,
    discord::interaction::{Answer, Attachment, Context, Group, Handled, returns_answer},
    engine::Target,
    games::mortals::{
        posts::{builder, files, odds, sheet},
        rules::{Campaign, ImportAs, Move, Who},
    },
};

#[poise::command(
    slash_command,
    subcommand_required,
    subcommands("new", "keep", "show_sheet", "use_", "rename", "retire", "note", "upgrade", "export", "import")
)]
pub async fn character(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn new(ctx: Context<'_>, #[max_length = 80] name: String, #[max_length = 300] cards: Option<String>) -> Handled {
    whose::create(
        ctx.data(),
        Move::Create { name, cards: options::deck(cards.as_deref(), ctx.data().request.language)? },
    )
    .await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn keep(
    ctx: Context<'_>,
    #[autocomplete = "suggest::pool"] cards: Option<String>,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    let who = who(character);
    match options::deck(cards.as_deref(), ctx.data().request.language)? {
        None => show(ctx.data(), target(ctx).await?, |view| builder::open(view.controlled(&who)?, view)).await,
        cards => play(ctx, Move::Keep { who, cards }).await,
    }
}

#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "show")]
async fn show_sheet(ctx: Context<'_>, #[autocomplete = "suggest::visible"] character: Option<String>) -> Handled {
    let who = who(character);
    let interaction = ctx.data();
    let found = look(interaction, target(ctx).await?, |view| {
        let who = view.identify(&who)?;
        let page = view.sheet(who.id).map_or_else(|| sheet::public(who, view), |sheet| sheet::post(sheet, view));
        Ok((page, view.is_npc(who.id).then_some((view.names.table, who.id))))
    });
    let (page, npc) = found.await?;
    if let Some((table, id)) = npc
        && let Some(with_lore) = interaction.engine().lore(&interaction.request, table).await?.entry_about(id.0).await?
    {
        return interaction.read_lore(with_lore);
    }
    Ok(Answer::private(page))
}

#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "use")]
async fn use_(ctx: Context<'_>, #[autocomplete = "suggest::usable"] character: String) -> Handled {
    let interaction = ctx.data();
    let engine = ctx.data().engine();
    match own_character(ctx, &character).await? {
        Some(Usable { record, needs_copy: true, .. }) => {
            interaction
                .play::<Campaign>(new_character(), Move::Import { records: vec![record.into()], how: ImportAs::Own })
                .await
        }
        Some(Usable { table, id, .. }) => {
            engine.users().pick_table(&interaction.request, table).await?;
            interaction.play::<Campaign>(Target::Table(table), Move::Use { who: Who::Id(id) }).await
        }
        // The rules complete a partial name, or say whose it is.
        None => play(ctx, Move::Use { who: Who::Named(character) }).await,
    }
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn rename(
    ctx: Context<'_>,
    #[max_length = 80] name: String,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    play(ctx, Move::Rename { who: who(character), name }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn retire(ctx: Context<'_>, #[autocomplete = "suggest::controlled"] character: Option<String>) -> Handled {
    play(ctx, Move::Retire { who: who(character) }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn note(
    ctx: Context<'_>,
    #[autocomplete = "suggest::card"] card: String,
    #[max_length = 300] text: String,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    play(ctx, Move::Note { who: who(character), card: read_card(&card, ctx.data().request.language)?, text }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn upgrade(
    ctx: Context<'_>,
    #[autocomplete = "suggest::upgradable"] card: String,
    #[autocomplete = "suggest::upgrade"] to: String,
    #[max_length = 300] story: String,
    #[autocomplete = "suggest::controlled"] character: Option<String>,
) -> Handled {
    let interaction = ctx.data();
    let who = who(character);
    let from = read_card(&card, interaction.request.language)?;
    let to = read_card(&to, interaction.request.language)?;
    let warning = look(interaction, target(ctx).await?, |view| {
        let sheet = view.controlled(&who)?;
        let upgrade = Some(sheet.upgrade(from, to)?).filter(|upgrade| upgrade.gains_nothing());
        Ok(upgrade.map(|upgrade| odds::warn_of_no_gain(sheet, upgrade, interaction.request.id, view)))
    });
    let Some(warning) = warning.await? else { return play(ctx, Move::Upgrade { who, from, to, story }).await };
    interaction.engine().users().save_draft(&interaction.request, serde_json::to_string(&story)?).await?;
    Ok(Answer::private(warning))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    format: Option<FormatChoice>,
    #[autocomplete = "suggest::visible"] character: Option<String>,
) -> Handled {
    let who = who(character);
    show(ctx.data(), target(ctx).await?, |view| Ok(files::export([view.find(&who)?], &[options::format(format)], view)))
        .await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment) -> Handled {
    super::import::own(ctx.data(), &file, &ctx.interaction.locale).await
}
