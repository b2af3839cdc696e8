//! `/table`: what can be asked of any game.

use macro_rules_attribute::apply;
use serenity::all::{CreateAutocompleteResponse, User};

use super::{
    amend::amend,
    archive::{export, import},
    pick::{games, named_game},
};
use crate::{
    discord::interaction::{Answer, Context, Group, Handled, KeepsNoDraft, person, returns_answer, suggest},
    engine::{Aspect, Error, Leaver, Purpose, TableCommand},
    ids::{ChannelId, Seat, UserId},
    posts::{
        Choice, Holder, Spans,
        common::{self, ManageAction, PageAction},
        duration, languages, quote, say,
        server::link::SceneKind,
    },
};

#[poise::command(
    slash_command,
    subcommands(
        "end",
        "replace",
        "accept",
        "leave",
        "host",
        "undo",
        "amend",
        "pace",
        "language",
        "nudge",
        "pause",
        "resume",
        "lines",
        "link",
        "unlink",
        "move_here",
        "export",
        "import",
        "delete"
    )
)]
pub async fn table(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    let engine = ctx.data().engine();
    let request = &ctx.data().request;
    let (id, _) = ctx.data().pick_for(Purpose::Close, game.as_deref()).await?;
    engine.check(request, id, &TableCommand::End).await?;
    // A channel can hold a game and a campaign, so say which this is about.
    let title = engine.tables().summaries(request, &[id]).await?.pop().map(|game| quote(&game.title).exact().bold());
    let question = Spans::from(title).line(say!("manage-end-question"));
    Ok(Answer::private(common::confirm(question, say!("manage-end-button"), ManageAction::End, id)))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn replace(
    ctx: Context<'_>,
    new: User,
    old: Option<User>,
    #[autocomplete = "seats"] seat: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    let seat = seat.and_then(|seat| seat.trim().parse::<u16>().ok()?.checked_sub(1));
    let leaver = old.map(|old| Leaver::User(UserId(old.id.into()))).or(seat.map(|seat| Leaver::Seat(Seat(seat))));
    let leaver = leaver.ok_or_else(|| Error::refuse(say!("manage-whose-seat")))?;
    ctx.data().apply(game, TableCommand::Offer { leaver, newcomer: person(&new)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn accept(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply_for(Purpose::Sit, game, TableCommand::Accept).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply_for(Purpose::Leave, game, TableCommand::Leave).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn host(ctx: Context<'_>, player: User, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply(game, TableCommand::Host(UserId(player.id.into()))).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn undo(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().undo(game).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn pace(
    ctx: Context<'_>,
    #[max_length = 40] remind_after: Option<String>,
    #[max_length = 40] deadline: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    let read = |typed: Option<String>| {
        typed.map(|typed| duration::parse(&typed, ctx.data().request.language)).transpose().map_err(Error::refuse)
    };
    ctx.data().apply(game, TableCommand::Pace { remind_after: read(remind_after)?, deadline: read(deadline)? }).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn language(
    ctx: Context<'_>,
    #[autocomplete = "all_languages"] language: String,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    ctx.data().apply(game, TableCommand::Language(languages::parse(&language).map_err(Error::refuse)?)).await
}

async fn all_languages(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, Ok(languages::choices().collect()))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn nudge(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply(game, TableCommand::Nudge).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply(game, TableCommand::Pause).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    ctx.data().apply(game, TableCommand::Resume).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command, custom_data = KeepsNoDraft)]
async fn lines(
    ctx: Context<'_>,
    #[max_length = 300] text: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    match text {
        Some(text) => ctx.data().apply(game, TableCommand::Line(text)).await,
        None => ctx.data().view(ctx.data().pick(game.as_deref()).await?, Aspect::Lines).await,
    }
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn link(ctx: Context<'_>, channel: serenity::all::ChannelId) -> Handled {
    let interaction = ctx.data();
    let engine = interaction.engine();
    let request = &interaction.request;
    interaction.check_setup().await?;
    let (table, home) = engine.campaign_in(request, ChannelId(channel.into())).await?;
    let (_, is_open) = tokio::try_join!(interaction.admit(table, Purpose::Follow), async {
        Ok(interaction.is_open_to_readers_of(home).await)
    })?;
    let suggested = if is_open { SceneKind::Open } else { SceneKind::Closed };
    interaction.conclude(engine.link(request, table, suggested).await?)
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn unlink(ctx: Context<'_>) -> Handled {
    ctx.data().conclude(ctx.data().engine().unlink(&ctx.data().request).await?)
}

#[apply(returns_answer!)]
#[poise::command(slash_command, rename = "move")]
async fn move_here(ctx: Context<'_>, #[autocomplete = "games"] game: String) -> Handled {
    ctx.data().check_may_host().await?;
    ctx.data().apply(Some(game), TableCommand::MoveHere).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "games"] game: Option<String>) -> Handled {
    let (id, _) = ctx.data().pick_for(Purpose::Close, game.as_deref()).await?;
    Ok(Answer::private(ctx.data().ask_to_delete(id, PageAction::Cancel.button(say!("button-cancel"), id)).await?))
}

async fn seats(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = ctx.data();
    let game = named_game(ctx);
    let seats = async {
        let games =
            interaction.engine().tables().summaries(&interaction.request, &[interaction.pick(game).await?]).await?;
        Ok(games.iter().flat_map(|game| &game.holders).map(seat_choice).collect())
    };
    suggest(ctx, typed, seats.await)
}

fn seat_choice(Holder { seat, name, user }: &Holder) -> Choice {
    let number = seat.index() + 1;
    let label = if name.is_empty() {
        say!("numbered-seat", seat = number)
    } else {
        say!("manage-seat-suggestion", seat = number, player = Spans::player(name, *user))
    };
    Choice::new(label, number)
}
