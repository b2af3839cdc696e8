//! `/table export` and `/table import`.

use serenity::all::Attachment;

use super::{
    exchange::{Context, Exchange, Handled},
    house::games,
};
use crate::{
    engine::{Format, Found, MOST_IMPORT_MIB},
    present::chronicle,
};

#[derive(poise::ChoiceParameter)]
enum Wanted {
    #[name = "markdown"]
    Markdown,
    #[name = "html"]
    Html,
    #[name = "json"]
    Json,
}

/// Get the game's chronicle, or its full record, as a file
#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[description = "html to read and share (the default), markdown for a wiki, json to import or verify"]
    format: Option<Wanted>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    let format = match format {
        None | Some(Wanted::Html) => Format::Html,
        Some(Wanted::Markdown) => Format::Markdown,
        Some(Wanted::Json) => Format::Json,
    };
    send(ctx.data(), ctx.data().pick(game.as_deref()).await?, format).await
}

/// Restore a finished game or a campaign here, from its JSON export
#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, #[description = "The export, or its zip"] file: Attachment) -> Handled {
    let exchange = ctx.data();
    exchange.check_permissions()?;
    let bytes = exchange.download(&file, MOST_IMPORT_MIB).await?;
    exchange.conclude(exchange.engine().import(&exchange.call, bytes).await?)
}

pub async fn send(exchange: &Exchange, found: Found, format: Format) -> Handled {
    let files = exchange.engine().export(&exchange.call, found, format).await?;
    exchange.show_apart(chronicle::delivery(files, format == Format::Json))
}
