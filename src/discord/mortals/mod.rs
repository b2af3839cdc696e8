//! The mortal phase's commands and controls.

mod character;
mod flips;
mod gm;
mod options;
mod press;
mod suggest;

pub use character::character;
pub use flips::{contest, extra, flip, odds, reroll, stand};
pub use gm::gm;
pub use press::press;
use serenity::all::{Attachment, ResolvedValue};

use super::exchange::{Context, Exchange, Handled};
use crate::{
    engine::{Target, Trouble, Usable},
    present::{
        Post, Present,
        mortals::{MortalAction, View, files},
    },
    rules::mortals::{Campaign, Move, Record, Refusal, fold},
};

/// The table of the caller's character that the command names, else of the one that they play here.
async fn target(ctx: Context<'_>) -> Result<Target, Trouble> {
    let named = match typed_option(ctx, "character") {
        Some(name) => own_character(ctx, &name).await?.filter(|own| !own.needs_copy),
        None => None,
    };
    Ok(named.map_or(Target::Character(MortalAction::Prefer), |own| Target::Table(own.table)))
}

async fn own_character(ctx: Context<'_>, name: &str) -> Result<Option<Usable>, Trouble> {
    let usable = ctx.data().engine().usable_characters(&ctx.data().call).await?;
    Ok(usable.into_iter().find(|each| fold(&each.record.name) == fold(name)))
}

/// What has been typed into one of the command's options.
fn typed_option(ctx: Context<'_>, name: &str) -> Option<String> {
    ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(typed) if option.name == name => Some(typed.to_owned()),
        _ => None,
    })
}

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Campaign>(target(ctx).await?, chosen).await
}

async fn look<T>(
    exchange: &Exchange,
    target: Target,
    read: impl Fn(&View) -> Result<T, Refusal> + Send + Sync,
) -> Result<T, Trouble> {
    exchange.look(target, |view| read(view).map_err(|refusal| Campaign::explain(&refusal, view).into())).await
}

async fn show(
    exchange: &Exchange,
    target: Target,
    page: impl Fn(&View) -> Result<Post, Refusal> + Send + Sync,
) -> Handled {
    exchange.show(look(exchange, target, page).await?)
}

async fn read_file(ctx: Context<'_>, file: &Attachment) -> Result<Vec<Record>, Trouble> {
    let bytes = ctx.data().download(file, files::MOST_MIB).await?;
    tokio::task::spawn_blocking(move || files::read(&bytes)).await.map_err(Trouble::fault)?.map_err(Trouble::plain)
}
