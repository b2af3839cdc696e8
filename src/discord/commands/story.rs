//! Telling a story in any game: `/narrate`, and the message menu.

use macro_rules_attribute::apply;
use serenity::all::Message;

use crate::{
    discord::interaction::{Attachment, Context, Handled, Interaction, menu_message, returns_answer},
    engine::{Error, Kind, Purpose, Target},
    posts::{Spans, say},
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

/// The game of the likeliest table here that lets the caller in.
async fn narrated_game(interaction: &Interaction) -> Result<&'static Kind, Error> {
    let games = interaction.engine().games();
    let tables = interaction.engine().tables();
    let mut first_refusal = None;
    for table in tables.nearby(&interaction.request).await?.for_narration(games) {
        match interaction.admit(table, Purpose::Follow).await {
            Ok(()) => {
                interaction.note_table(table);
                return tables.kind_of(table).await;
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    let narrated =
        games.0.iter().filter(|kind| kind.narration.is_some()).map(|kind| Spans::from(kind.guide.name).bold());
    Err(first_refusal.unwrap_or_else(|| Error::refuse(say!("pick-nothing-to-narrate", games = Spans::list(narrated)))))
}

fn no_narration() -> Error {
    Error::fault("no game takes /narrate")
}

#[apply(returns_answer!)]
#[poise::command(context_menu_command = "Use as my story")]
pub async fn use_as_story(ctx: Context<'_>, chosen: Message) -> Handled {
    ctx.data().use_message(&menu_message(ctx, &chosen).await?).await
}
