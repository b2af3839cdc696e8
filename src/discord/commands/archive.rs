//! `/table export` and `/table import`.

use macro_rules_attribute::apply;

use super::pick::games;
use crate::{
    discord::interaction::{Answer, Attachment, Context, Handled, Interaction, returns_answer},
    engine::{Access, Format, MAX_IMPORT_MIB, Purpose},
    ids::TableId,
};

#[derive(poise::ChoiceParameter)]
enum Wanted {
    Markdown,
    Html,
    Json,
    Vault,
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    format: Option<Wanted>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    let format = match format {
        None | Some(Wanted::Html) => Format::Html,
        Some(Wanted::Markdown) => Format::Markdown,
        Some(Wanted::Json) => Format::Json,
        Some(Wanted::Vault) => Format::Vault,
    };
    let (id, access) = ctx.data().pick_for(Purpose::Recall, game.as_deref()).await?;
    send(ctx.data(), id, access, format).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Attachment) -> Handled {
    let interaction = ctx.data();
    interaction.check_may_host().await?;
    let (job, bytes) = interaction.download_in_turn(&file, MAX_IMPORT_MIB).await?;
    interaction.conclude(interaction.engine().archives().import(job, &interaction.request, bytes).await?)
}

/// The whole of a table, or the part that a former player saw.
pub async fn send(interaction: &Interaction, id: TableId, access: Access, format: Format) -> Handled {
    let engine = interaction.engine();
    let request = &interaction.request;
    Ok(Answer::Apart(match access {
        Access::Past { until, .. } if format == Format::Json => {
            engine.archives().record_until(request, id, until).await?
        }
        Access::Past { until, .. } => engine.archives().chronicle_until(request, id, until, format).await?,
        _ => engine.archives().export(request, id, format).await?,
    }))
}
