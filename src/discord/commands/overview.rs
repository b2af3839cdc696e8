//! Looking at a table of any game.

use macro_rules_attribute::apply;

use super::pick::games;
use crate::{
    discord::interaction::{Answer, Context, Handled, Interaction, KeepsNoDraft, returns_answer},
    engine::{Access, Aspect, Purpose, TableCommand},
    ids::TableId,
    posts::listing,
};

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn status(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().view(ctx.data().pick(game.as_deref()).await?, Aspect::Status).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn hand(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    let interaction = ctx.data();
    if game.is_some() || interaction.request.origin.guild.is_some() {
        return interaction.view(interaction.pick_own(game.as_deref()).await?, Aspect::Hand).await;
    }
    match interaction.engine().tables().of_caller(&interaction.request).await?.as_slice() {
        [only] => interaction.view(only.id, Aspect::Hand).await,
        games => Ok(Answer::private(listing::own_and_open(games, &[], 0))),
    }
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn recap(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    let interaction = ctx.data();
    let (id, access) = interaction.pick_for(Purpose::Recall, game.as_deref()).await?;
    recap_page(interaction, id, access, 0).await
}

/// Shows the page that lies `back` pages before the last. A former player's recap ends where they left.
pub async fn recap_page(interaction: &Interaction, id: TableId, access: Access, back: usize) -> Handled {
    let Access::Past { until, .. } = access else { return interaction.view(id, Aspect::Recap(back)).await };
    Ok(Answer::private(interaction.engine().archives().recap_until(&interaction.request, id, until, back).await?))
}

#[apply(returns_answer!)]
#[poise::command(slash_command, custom_data = KeepsNoDraft)]
pub async fn xcard(
    ctx: Context<'_>,
    #[max_length = 300] note: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    let interaction = ctx.data();
    let engine = ctx.data().engine();
    let id = interaction.pick_own(game.as_deref()).await?;
    interaction.conclude(engine.apply(&interaction.request, id, &TableCommand::XCard(note)).await?)
}
