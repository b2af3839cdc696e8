//! Commands about the user, not about one table.

use itertools::Itertools;

use super::exchange::{Context, Handled};
use crate::{
    engine::{Aspect, Kind, Summary, Trouble, Wishes, with_game},
    present::{Panel, Place, Post, Present, TableId, escape, help, house::HouseAction, limits, span},
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Topic {
    #[name = "In the Beginning..."]
    Beginning,
    #[name = "Of Gods and Mortals: building a world"]
    Gods,
    #[name = "Of Gods and Mortals: characters and flips"]
    Mortals,
    #[name = "Long games: reminders, seats, undo"]
    Tables,
    #[name = "Privacy"]
    Privacy,
}

/// What to do now, and the rules in brief
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, #[description = "What to read about"] topic: Option<Topic>) -> Handled {
    let (exchange, engine) = (ctx.data(), ctx.data().engine());
    let rules = |kind| with_game!(kind, G => G::HELP);
    let page = |text| Post::default().panel(Panel::new("", text));
    exchange.show(match (topic, engine.table_here(&exchange.call).await?) {
        (Some(Topic::Beginning), _) => page(rules(Kind::Beginning)),
        (Some(Topic::Gods), _) => page(rules(Kind::Gods)),
        (Some(Topic::Mortals), _) => page(rules(Kind::Mortals)),
        (Some(Topic::Tables), _) => page(help::TABLES),
        (Some(Topic::Privacy), _) => page(help::PRIVACY),
        (None, None) => page(help::OVERVIEW),
        (None, Some(found)) => {
            exchange.about(found.id);
            engine
                .view(&exchange.call, found, Aspect::Status)
                .await?
                .panel(Panel::new("The rules in brief", rules(found.kind)))
        }
    })
}

/// Your games in all servers, those that wait for you first
#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Handled {
    ctx.data().show(game_list(&ctx.data().engine().games(&ctx.data().call).await?))
}

pub fn game_list(games: &[Summary]) -> Post {
    if games.is_empty() {
        return Post::text("You sit at no running game. `/help` tells how to start one.");
    }
    let line = |(index, game): (usize, &Summary)| {
        let state = match (game.awaits_caller, game.paused) {
            (true, _) => " · 🔔 **your move**",
            (_, true) => " · paused",
            _ => "",
        };
        format!("{}. **{}** {}{state}", index + 1, escape(&game.title), game.place.map(Place::link).unwrap_or_default())
    };
    let hand = |(index, game): (usize, &Summary)| {
        HouseAction::Hand.button(&format!("Hand {}: {}", index + 1, game.title), game.found.id)
    };
    Post::default()
        .panel(Panel::new("Your games", games.iter().enumerate().map(line).join("\n")))
        .buttons(games.iter().enumerate().take(limits::ROWS * limits::BUTTONS_IN_ROW).map(hand))
}

/// Your preferences
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    #[description = "Send your hands by DM"] dms: Option<bool>,
    #[description = "Remind you when a table waits for you"] reminders: Option<bool>,
    #[description = "No reminders for a while: 3d, 2w, a date like 2027-01-15, or off"]
    #[max_length = 40]
    away: Option<String>,
) -> Handled {
    let (exchange, now) = (ctx.data(), ctx.data().call.now);
    let away_until = away.map(|away| span::parse_until(&away, now)).transpose().map_err(Trouble::plain)?;
    let chosen = exchange.engine().settle_wishes(&exchange.call, Wishes { dms, reminders, away_until }).await?;
    let away = chosen
        .away_until
        .filter(|until| *until > now)
        .map(|until| format!("**Away** until <t:{until}:f>. Deadlines still run."));
    let post = Post::text(if chosen.dms { "DMs: **on**." } else { "DMs: **off**. `/hand` shows your cards." })
        .line(if chosen.reminders { "Reminders: **on**." } else { "Reminders: **off**." });
    exchange.show(away.iter().fold(post, Post::line))
}

/// Hand you your data, then erase it
#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Handled {
    let files = ctx.data().engine().dossier(&ctx.data().call).await?;
    let forget = |label, keep_stories| HouseAction::Forget { keep_stories }.button(label, TableId::default()).danger();
    let words = "Here is all that I keep about you. **Save it first:** it goes when you choose, and nothing can be undone.\n\
                 Forgetting you deletes your settings and personal characters. Shared games go on, with your seat empty and unnamed.";
    ctx.data().show(Post { files, ..Post::text(words) }.buttons([
        forget("Forget me, keep my stories", true),
        forget("Forget me, erase my words too", false),
        HouseAction::Cancel.button("Cancel", TableId::default()),
    ]))
}
