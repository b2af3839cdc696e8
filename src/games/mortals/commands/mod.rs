//! The mortal phase's commands and controls.

mod character;
mod flips;
mod gm;
mod options;
mod press;
mod suggest;
mod whose;

pub use press::{create_after_world, press};
use serenity::all::{Attachment, ResolvedValue};

use self::whose::{Usable, playing, usable_characters};
use crate::{
    discord::interaction::{Answer, Command, Context, Handled, Interaction, anywhere, in_servers},
    engine::{Error, Target},
    games::mortals::{
        posts::{Act, View, files},
        rules::{Campaign, Move, Refusal, namesake},
    },
    posts::{Post, Present, Reply},
};

pub fn all() -> Vec<Command> {
    let flips = [flips::flip(), flips::reroll(), flips::extra(), flips::contest(), flips::stand(), flips::odds()];
    flips.into_iter().chain([character::character()]).map(anywhere).chain([in_servers(gm::gm())]).collect()
}

/// The table of the caller's character that the command names, else of the one that they play here.
async fn target(ctx: Context<'_>) -> Result<Target, Error> {
    let named = match typed_option(ctx, "character") {
        Some(name) => own_character(ctx, &name).await?.filter(|own| !own.needs_copy),
        None => None,
    };
    Ok(named.map_or(playing(Act::Prefer), |own| Target::Table(own.table)))
}

async fn own_character(ctx: Context<'_>, name: &str) -> Result<Option<Usable>, Error> {
    let usable = usable_characters(ctx.data()).await?;
    Ok(namesake(name, usable, |each| each.record.name.clone()))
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

/// Imports a file of one character, or of a whole party.
async fn import_file(ctx: Context<'_>, target: Target, file: &Attachment, party: bool) -> Handled {
    // The turn lasts until the move is stored, so that other moves wait at the writer for one party at most.
    let (job, bytes) = ctx.data().download_in_turn(file, files::MAX_MIB).await?;
    let read = job.run(move || files::read(&bytes)).await?.map_err(Error::plain)?;
    let warning = read.warning();
    let mut answer = ctx.data().play::<Campaign>(target, Move::Import { records: read.records, party }).await?;
    if let (Answer::Reply(reply, _), Some(warning)) = (&mut answer, warning) {
        let (Reply::Quiet(text) | Reply::Private(Post { text, .. }) | Reply::Public(Post { text, .. })) = reply;
        *text = Post::text(&*text).line(warning).text;
    }
    Ok(answer)
}
