//! Commands about the user, not about one table.

use macro_rules_attribute::apply;

use super::pick::game_list;
use crate::{
    discord::interaction::{Answer, Context, Handled, returns_answer},
    engine::{Error, PreferencesPatch},
    ids::TableId,
    posts::{Post, common::TableAction, span},
};

/// Your games in all servers, those that wait for you first
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Handled {
    Ok(Answer::private(game_list(&ctx.data().engine().tables().of_caller(&ctx.data().request).await?)))
}

/// Your preferences
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    #[description = "Send your hands by DM"] dms: Option<bool>,
    #[description = "Remind you when a table waits for you"] reminders: Option<bool>,
    #[description = "No reminders for a while: 3d, 2w, a date like 2027-01-15, or off"]
    #[max_length = 40]
    away: Option<String>,
) -> Handled {
    let interaction = ctx.data();
    let now = ctx.data().request.now;
    let away_until = away.map(|away| span::parse_until(&away, now)).transpose().map_err(Error::plain)?;
    let chosen = interaction
        .engine()
        .users()
        .change_preferences(&interaction.request, PreferencesPatch { dms, reminders, away_until })
        .await?;
    let away = chosen
        .away_until
        .filter(|until| *until > now)
        .map(|until| format!("**Away** until <t:{until}:f>. Deadlines still run."));
    let post = Post::text(if chosen.dms { "DMs: **on**." } else { "DMs: **off**. `/hand` shows your cards." })
        .line(if chosen.reminders { "Reminders: **on**." } else { "Reminders: **off**." });
    Ok(Answer::private(away.iter().fold(post, Post::line)))
}

/// Hand you your data, then erase it
#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Handled {
    let dossier = ctx.data().engine().users().dossier(&ctx.data().request).await?;
    let forget = |label, keep_stories| TableAction::Forget { keep_stories }.button(label, TableId::default()).danger();
    let words = "Here is all that I keep under your name, with any personal characters and their flips. **Save it first:** it goes when you choose, and nothing can be undone.\n\
                 Forgetting you deletes your settings, and your personal characters with their past flips. Shared games go on, with your seat empty and unnamed.";
    Ok(Answer::private(Post::text(words).followed_by(dossier).buttons([
        forget("Forget me, keep my stories", true),
        forget("Forget me, erase my words too", false),
        TableAction::Cancel.button("Cancel", TableId::default()),
    ])))
}
