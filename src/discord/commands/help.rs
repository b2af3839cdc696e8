//! `/help`, with a topic for each game.

use macro_rules_attribute::apply;

use super::listed::{Listed, with_choices};
use crate::{
    discord::interaction::{Answer, Command, Context, Handled, returns_answer},
    engine::{Aspect, Games},
    language::{Key, key},
    posts::{
        Panel, Post, Spans,
        help::{PRIVACY, TABLES, overview},
        say,
    },
};

/// The name and the text of each topic, in the order in which they are offered.
fn topics(games: Games) -> impl Iterator<Item = (Key, Key)> {
    let rules = games.0.iter().map(|kind| (kind.guide.topic, kind.guide.rules));
    rules.chain([(key!("topic-long-games"), TABLES), (key!("topic-privacy"), PRIVACY)])
}

pub fn with_topics(games: Games) -> Command {
    with_choices(help(), topics(games).map(|(name, _)| name))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn help(ctx: Context<'_>, topic: Option<Listed>) -> Handled {
    let interaction = ctx.data();
    let games = interaction.engine().games();
    let tables = interaction.engine().tables();
    let page = |text: Spans| Ok(Answer::private(Post::default().panel(Panel::new("", text))));
    if let Some((_, text)) = topic.and_then(|Listed(place)| topics(games).nth(place)) {
        return page(text.into());
    }
    let Some(id) = tables.here(&interaction.request).await? else {
        return page(overview(games.0.iter().map(|kind| kind.guide)));
    };
    interaction.note_table(id);
    let rules = Panel::new(say!("topic-rules-in-brief"), tables.kind_of(id).await?.guide.rules);
    Ok(Answer::private(tables.view(&interaction.request, id, Aspect::Status).await?.panel(rules)))
}
