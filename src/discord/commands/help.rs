//! `/help`, with a topic for each game.

use std::borrow::Cow;

use macro_rules_attribute::apply;
use poise::{ChoiceParameter, CommandParameterChoice};

use crate::{
    discord::interaction::{Answer, Command, Context, Handled, returns_answer},
    engine::{Aspect, Games},
    posts::{
        Panel, Post,
        help::{PRIVACY, TABLES, overview},
    },
};

/// The name and the text of each topic, in the order in which they are offered.
fn topics(games: Games) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rules = games.0.iter().map(|kind| (kind.guide.topic, kind.rules_in_brief));
    rules.chain([("Long games: reminders, seats, undo", TABLES), ("Privacy", PRIVACY)])
}

pub fn with_topics(games: Games) -> Command {
    let choice = |(name, _): (&'static str, _)| CommandParameterChoice {
        name: name.into(),
        localizations: Cow::default(),
        __non_exhaustive: (),
    };
    let mut command = help();
    for option in &mut command.parameters {
        option.choices = topics(games).map(choice).collect();
    }
    command
}

/// A place among [`topics`]. It lists no choices itself, since the games are known only at run time.
struct Topic(usize);

impl ChoiceParameter for Topic {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        Cow::default()
    }

    fn from_index(index: usize) -> Option<Self> {
        Some(Self(index))
    }

    fn from_name(_: &str) -> Option<Self> {
        None
    }

    fn name(&self) -> &'static str {
        "topic"
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

/// What to do now, and the rules in brief
#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn help(ctx: Context<'_>, #[description = "What to read about"] topic: Option<Topic>) -> Handled {
    let interaction = ctx.data();
    let games = interaction.engine().games();
    let tables = interaction.engine().tables();
    let page = |text: &str| Ok(Answer::private(Post::default().panel(Panel::new("", text))));
    if let Some((_, text)) = topic.and_then(|Topic(place)| topics(games).nth(place)) {
        return page(text);
    }
    let Some(id) = tables.here(&interaction.request).await? else {
        return page(&overview(games.0.iter().map(|kind| kind.guide)));
    };
    interaction.about(id);
    let rules = Panel::new("The rules in brief", tables.kind_of(id).await?.rules_in_brief);
    Ok(Answer::private(tables.view(&interaction.request, id, Aspect::Status).await?.panel(rules)))
}
