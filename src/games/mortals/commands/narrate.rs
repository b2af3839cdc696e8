//! `/narrate`, which a campaign shares with In the Beginning...

use macro_rules_attribute::apply;
use serenity::all::Attachment;

use crate::{
    discord::interaction::{Context, Handled, Interaction, returns_answer},
    engine::{Error, Target},
    games::{
        beginning::{self, rules::Beginning},
        mortals::rules::{Campaign, Move},
    },
};

/// Tell the story that you owe, or add to the log of a campaign's session
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn narrate(
    ctx: Context<'_>,
    #[description = "What happens; leave it out if you told it aloud"]
    #[max_length = 4000]
    story: Option<String>,
    #[description = "A picture: PNG, JPEG, GIF or WebP"] image: Option<Attachment>,
) -> Handled {
    let interaction = ctx.data();
    let picture = interaction.illustration_of(image.as_ref()).await?;
    let story = picture.story(story);
    if !is_for_the_campaign(interaction).await {
        let told = beginning::rules::Move::Narrate { story };
        return interaction.play_illustrated::<Beginning>(Target::Here, told, &picture).await;
    }
    let story =
        story.ok_or_else(|| Error::refuse("Write what happens in `story`, and it joins this session's log."))?;
    interaction.play_illustrated::<Campaign>(Target::Here, Move::Narrate { story }, &picture).await
}

/// Where the channel has both, a seat at the game comes first.
async fn is_for_the_campaign(interaction: &Interaction) -> bool {
    let plays = interaction.look::<Beginning, _>(Target::Here, |view| Ok(view.mine.is_some())).await;
    !plays.unwrap_or(false) && interaction.look::<Campaign, _>(Target::Here, |_| Ok(())).await.is_ok()
}
