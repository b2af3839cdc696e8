//! The mortal phase's commands and controls.

mod character;
mod council;
mod duel;
mod flips;
mod forms;
mod gm;
mod import;
mod options;
mod press;
mod suggest;
mod tracker;
mod whose;

pub use press::{create_after_world, press};
use serenity::all::ResolvedValue;

use self::whose::{Usable, playing, usable_characters};
use crate::{
    discord::interaction::{Answer, Command, Context, Handled, Interaction, anywhere, in_servers},
    engine::{Error, Target},
    games::mortals::{
        posts::{PageAct, View},
        rules::{Campaign, Move, Refusal, fold, namesake},
    },
    posts::{Post, Present},
};

pub fn all() -> Vec<Command> {
    let flips = [flips::flip(), flips::reroll(), flips::extra(), flips::contest(), flips::stand(), flips::odds()];
    flips.into_iter().chain([character::character()]).map(anywhere).chain([in_servers(gm::gm())]).collect()
}

/// Finds the table of the caller's character that the command names, or else of the character that they play here.
async fn target(ctx: Context<'_>) -> Result<Target, Error> {
    let named = match typed_option(ctx, "character") {
        Some(name) => own_character(ctx, &name).await?.filter(|own| !own.needs_copy),
        None => None,
    };
    Ok(named.map_or(playing(PageAct::Prefer), |own| Target::Table(own.table)))
}

async fn own_character(ctx: Context<'_>, name: &str) -> Result<Option<Usable>, Error> {
    let usable = usable_characters(ctx.data()).await?;
    let by_label = usable.iter().position(|each| each.unique_name().is_some_and(|unique| fold(&unique) == fold(name)));
    Ok(match by_label {
        Some(at) => usable.into_iter().nth(at),
        None => namesake(name, usable, |each| each.record.name.clone()),
    })
}

/// What has been typed into one of the command's options.
fn typed_option(ctx: Context<'_>, name: &str) -> Option<String> {
    ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(typed) if option.name == name => Some(typed.to_owned()),
        _ => None,
    })
}

async fn play(ctx: Context<'_>, chosen: Move) -> Handled {
    play_at(ctx, target(ctx).await?, chosen).await
}

async fn play_at(ctx: Context<'_>, target: Target, chosen: Move) -> Handled {
    let answer = ctx.data().play::<Campaign>(target, chosen).await?;
    Ok(duel::follow_up(ctx.data(), answer).await)
}

/// Plays a move that follows a flip. If no character is named, it follows the caller's last flip.
async fn follow(ctx: Context<'_>, chosen: Move) -> Handled {
    ctx.data().note_flip();
    let target = if typed_option(ctx, "character").is_some() { target(ctx).await? } else { whose::last_flipped() };
    play_at(ctx, target, chosen).await
}

async fn look<T>(
    interaction: &Interaction,
    target: Target,
    read: impl Fn(&View) -> Result<T, Refusal> + Send + Sync,
) -> Result<T, Error> {
    interaction.look(target, |view| read(view).map_err(|refusal| Campaign::explain(&refusal, view).into())).await
}

async fn show(
    interaction: &Interaction,
    target: Target,
    page: impl Fn(&View) -> Result<Post, Refusal> + Send + Sync,
) -> Handled {
    Ok(Answer::private(look(interaction, target, page).await?))
}
