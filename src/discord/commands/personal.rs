//! Commands about the user, not about one table.

use jiff::Timestamp;
use macro_rules_attribute::apply;
use serenity::all::CreateAutocompleteResponse;

use crate::{
    discord::interaction::{Answer, Context, Handled, Interaction, returns_answer, suggest},
    engine::{Error, Hours, PreferencesPatch, UserLanguage},
    ids::TableId,
    posts::{
        Post, Spans,
        common::{ForgetAction, PageAction},
        hours::QuietHours,
        languages, listing, quote, say, zones,
    },
};

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Handled {
    games_page(ctx.data(), 0).await
}

pub async fn games_page(interaction: &Interaction, page: usize) -> Handled {
    let (engine, request) = (interaction.engine(), &interaction.request);
    let open = interaction.in_sight(engine.servers().open_seats(request).await?).await;
    Ok(Answer::private(listing::own_and_open(&engine.tables().of_caller(request).await?, &open, page)))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    dms: Option<bool>,
    reminders: Option<bool>,
    #[max_length = 40] away: Option<String>,
    #[autocomplete = "time_zones"] timezone: Option<String>,
    #[max_length = 40] quiet: Option<String>,
    #[autocomplete = "own_languages"] language: Option<String>,
) -> Handled {
    let users = ctx.data().engine().users();
    let request = &ctx.data().request;
    let timezone = timezone.as_deref().map(zones::parse).transpose().map_err(Error::refuse)?;
    let quiet =
        quiet.as_deref().map(|typed| QuietHours::parse(typed, request.language)).transpose().map_err(Error::refuse)?;
    let language = language.as_deref().map(languages::parse_or_automatic).transpose().map_err(Error::refuse)?;
    let patch = PreferencesPatch { dms, reminders, away, timezone, quiet, language };
    let chosen = users.change_preferences(request, patch).await?;
    let own = UserLanguage::from(&chosen);
    let language = say!("settings-language", language = languages::name(own.read()), chosen = own.chosen.is_some());

    let dms = if chosen.dms { say!("settings-dms-on") } else { say!("settings-dms-off") };
    let reminders = if chosen.reminders { say!("settings-reminders-on") } else { say!("settings-reminders-off") };
    let zone = match &chosen.timezone {
        Some(name) => {
            let time = Timestamp::from_second(request.now).unwrap_or_default().to_zoned_datetime(chosen.zone());
            say!("settings-zone", zone = quote(name).exact(), time = Spans::figure(time.strftime("%H:%M")))
        }
        None => say!("settings-zone-unset"),
    };
    let quiet = match chosen.quiet_hours() {
        Some(hours) => say!("settings-quiet", hours = Spans::from(hours)),
        None => say!("settings-quiet-off"),
    };
    let away = chosen.away_until.filter(|until| *until > request.now);
    let away = away.map(|until| say!("settings-away", until = Spans::moment(until)));
    // The answer is the first thing that they read in a new language.
    let lines = Spans::lines([dms, reminders, language, zone, quiet, away.into()]);
    Ok(Answer::private(Post::text(lines).translated(own.read())))
}

async fn own_languages(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let automatic = languages::automatic(say!("settings-language-automatic"));
    suggest(ctx, typed, Ok([automatic].into_iter().chain(languages::choices()).collect()))
}

async fn time_zones(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    // The zones are filtered already, and a second filter would drop them: `EST` is no part of the name it stands for.
    suggest(ctx, "", Ok(zones::suggest(typed)))
}

#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Handled {
    let dossier = ctx.data().engine().users().dossier(&ctx.data().request).await?;
    let forget = |label, keep_stories| ForgetAction::Forget { keep_stories }.button(label, TableId::default()).danger();
    Ok(Answer::private(Post::text(say!("forget-me-warning")).followed_by(dossier).buttons([
        forget(say!("forget-me-keep-button"), true),
        forget(say!("forget-me-erase-button"), false),
        PageAction::Cancel.button(say!("button-cancel"), TableId::default()),
    ])))
}

/// Forgets the caller, once they have said who gets their secrets at each table after `settled`.
pub(super) async fn forget(interaction: &Interaction, settled: TableId, keep_stories: bool) -> Handled {
    let users = interaction.engine().users();
    let request = &interaction.request;
    match users.next_bequest(request, settled).await? {
        Some(bequest) => Ok(Answer::private(bequest.before_forgetting(keep_stories))),
        None => interaction.conclude(users.forget(request, keep_stories).await?),
    }
}
