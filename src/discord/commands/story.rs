//! Telling a story in any game: `/narrate`, and the message menu.

use macro_rules_attribute::apply;
use serenity::all::{Attachment, Message};

use crate::{
    discord::interaction::{Context, Handled, Interaction, returns_answer},
    engine::{Error, Kind, Purpose, Target},
};

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn narrate(
    ctx: Context<'_>,
    #[max_length = 4000] story: Option<String>,
    image: Option<Attachment>,
) -> Handled {
    let interaction = ctx.data();
    let picture = interaction.illustration_of(image.as_ref()).await?;
    let kind = narrated_game(interaction).await?;
    let narrate = kind.narration.ok_or_else(no_narration)?;
    let chosen = narrate(picture.story(story)).map_err(Error::refuse)?;
    interaction.play_any(kind, Target::Here, chosen, &picture).await
}

/// The game of the likeliest table here that lets the caller in. Without such a table, it is the first game that takes
/// `/narrate`, whose refusal then says how to open one.
async fn narrated_game(interaction: &Interaction) -> Result<&'static Kind, Error> {
    let games = interaction.engine().games();
    let tables = interaction.engine().tables();
    for table in tables.nearby(&interaction.request).await?.for_narration(games) {
        if interaction.admit(table, Purpose::Follow).await.is_ok() {
            interaction.note_table(table);
            return tables.kind_of(table).await;
        }
    }
    games.0.iter().copied().find(|kind| kind.narration.is_some()).ok_or_else(no_narration)
}

fn no_narration() -> Error {
    Error::fault("no game takes /narrate")
}

#[apply(returns_answer!)]
#[poise::command(context_menu_command = "Use as my story")]
pub async fn use_as_story(ctx: Context<'_>, message: Message) -> Handled {
    ctx.data().use_message(&message).await
}
