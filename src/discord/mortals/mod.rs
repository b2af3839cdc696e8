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
use serenity::all::Attachment;

use super::exchange::{Context, Exchange, Handled};
use crate::{
    engine::{Target, Trouble},
    present::{
        Post, Present,
        mortals::{MortalAction, View, files},
    },
    rules::mortals::{Campaign, Move, Record, Refusal},
};

/// The table of the character that the caller plays here.
const CHARACTER: Target = Target::Character(MortalAction::Prefer);

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().play::<Campaign>(CHARACTER, chosen).await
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
