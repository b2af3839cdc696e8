//! `/help`, with a topic for each game.

use macro_rules_attribute::apply;

use super::listed::{Listed, with_choices};
use crate::{
    discord::interaction::{Answer, Command, Context, Handled, Interaction, returns_answer, unknown_control},
    engine::{Aspect, Error, Games},
    ids::TableId,
    posts::{
        Guide, Post,
        common::PageAction,
        help::{self as pages, Venue},
    },
};

pub fn with_topics(games: Games) -> Command {
    with_choices(help(), pages::topics(guides(games), Venue::Server).map(|(name, _)| name))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn help(ctx: Context<'_>, topic: Option<Listed>) -> Handled {
    let interaction = ctx.data();
    if let Some(Listed(topic)) = topic {
        return Ok(Answer::private(page(interaction, topic, 0)?));
    }
    let tables = interaction.engine().tables();
    let venue = venue(interaction);
    let here = if venue == Venue::Server { tables.here(&interaction.request).await? } else { None };
    let Some(id) = here else {
        return Ok(Answer::private(pages::overview(guides(interaction.engine().games()), venue)));
    };
    interaction.note_table(id);
    // The status and the rules would not fit one screen.
    let status = tables.view(&interaction.request, id, Aspect::Status).await?;
    let has_rules = status.routes().any(|route| route.action() == Some(PageAction::Rules));
    Ok(Answer::private(status.buttons((!has_rules).then(|| pages::button(id)))))
}

pub fn page(interaction: &Interaction, topic: usize, page: usize) -> Result<Post, Error> {
    let mut topics = pages::topics(guides(interaction.engine().games()), venue(interaction));
    let (_, text) = topics.nth(topic).ok_or_else(unknown_control)?;
    Ok(pages::page(topic, text, page, interaction.request.language))
}

/// The first page of the rules of this table's game.
pub async fn rules(interaction: &Interaction, table: TableId) -> Result<Post, Error> {
    let kind = interaction.engine().tables().kind_of(table).await?;
    let topic = interaction.engine().games().0.iter().position(|each| each.name == kind.name);
    page(interaction, topic.ok_or_else(unknown_control)?, 0)
}

fn guides(games: Games) -> impl Iterator<Item = Guide> {
    games.0.iter().map(|kind| kind.guide)
}

fn venue(interaction: &Interaction) -> Venue {
    let origin = interaction.request.origin;
    match origin.guild {
        _ if !origin.bot_is_here => Venue::OwnInstall,
        Some(_) => Venue::Server,
        None => Venue::Dm,
    }
}
