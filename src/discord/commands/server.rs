//! `/server`: a server's setup and its games, for those who manage it.

use macro_rules_attribute::apply;

use super::{archive, play};
use crate::{
    discord::interaction::{
        Answer, Context, ControlInput, Group, Handled, Interaction, returns_answer, unknown_control,
    },
    engine::{Access, Error, Format, Purpose, Summary, TableCommand},
    ids::{ChannelId, RoleId, TableId, UserId},
    posts::{
        Post, Reply, Route, languages, listing, say,
        server::{ServerAction, Setup, link::SceneKind},
    },
};

#[poise::command(slash_command, subcommands("setup", "games"), default_member_permissions = "MANAGE_GUILD")]
pub async fn server(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn setup(ctx: Context<'_>) -> Handled {
    panel(ctx.data()).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn games(ctx: Context<'_>) -> Handled {
    Ok(Answer::private(list(ctx.data(), 0).await?))
}

pub async fn press(interaction: &Interaction, route: &Route, action: ServerAction, input: &ControlInput) -> Handled {
    let request = &interaction.request;
    let table = route.table;
    let channels = || input.picks().iter().filter_map(|id| id.parse().ok()).map(ChannelId).collect();
    let role = input.pick().ok().map(RoleId);
    match action {
        ServerAction::Play(game) => play::submit(interaction, game, input).await,
        ServerAction::Setup => panel(interaction).await,
        ServerAction::Live(is_live) => change(interaction, |setup| setup.is_live = is_live).await,
        ServerAction::Languages => {
            let setup = interaction.engine().servers().setup(request.managed_server()?).await?;
            Ok(Answer::private(setup.language_menu()))
        }
        ServerAction::Language => {
            let language = languages::parse_or_automatic(&input.pick::<String>()?).map_err(Error::refuse)?;
            change(interaction, |setup| setup.language = language).await
        }
        ServerAction::Places => {
            let places = interaction.name_channels(channels()).await;
            change(interaction, |setup| setup.places = places).await
        }
        ServerAction::Forum => {
            let forum = interaction.name_channels(channels()).await.pop();
            change(interaction, |setup| setup.forum = forum).await
        }
        ServerAction::Hosts => {
            let hosts = interaction.name_role(request.managed_server()?, role).await;
            change(interaction, |setup| setup.hosts = hosts).await
        }
        ServerAction::Pinged => {
            let guild = request.managed_server()?;
            if role == Some(RoleId(guild.0)) {
                return Err(Error::refuse(say!("hosting-never-pings-everyone")));
            }
            let pinged = interaction.name_role(guild, role).await;
            change(interaction, |setup| setup.pinged = pinged).await
        }
        ServerAction::Games(page) => Ok(Answer::private(list(interaction, page).await?)),
        ServerAction::Pick => {
            let table = TableId(input.pick()?);
            interaction.engine().tables().allow(request, table, Purpose::Close).await?;
            let card = card(interaction, table).await?;
            // In a DM the menu is on a notice, which the card must not replace.
            Ok(if request.origin.guild.is_some() { Answer::private(card) } else { Answer::Apart(card) })
        }
        ServerAction::Manage => Ok(Answer::private(card(interaction, table).await?)),
        ServerAction::Export { whole_record } => {
            archive::send(interaction, table, Access::Whole, if whole_record { Format::Json } else { Format::Html })
                .await
        }
        ServerAction::AskEnd => ask_to_end(interaction, table).await,
        ServerAction::AskDelete => {
            let cancel = ServerAction::Manage.button(say!("button-cancel"), table);
            Ok(Answer::private(interaction.ask_to_delete(table, cancel).await?))
        }
        ServerAction::End => end(interaction, table).await,
        ServerAction::HandOver => {
            let command = TableCommand::Host(UserId(input.pick()?));
            let answer = match interaction.engine().apply(request, table, &command).await?.reply {
                // The table may have been asked to vote instead.
                Reply::Private(post) => post,
                _ => Post::text(say!("manage-handed-over")),
            };
            Ok(Answer::private(answer.followed_by(card(interaction, table).await?)))
        }
        ServerAction::Delete => interaction.delete_after_copy(table).await,
        ServerAction::DeleteUnsaved => interaction.delete_without_copy(table).await,
        ServerAction::OpenLink(channel) => {
            interaction.conclude(interaction.engine().switch_link(request, table, channel, SceneKind::Open).await?)
        }
        ServerAction::CloseLink(channel) => {
            interaction.conclude(interaction.engine().switch_link(request, table, channel, SceneKind::Closed).await?)
        }
    }
}

async fn panel(interaction: &Interaction) -> Handled {
    let guild = interaction.request.managed_server()?;
    let setup = interaction.engine().servers().setup(guild).await?;
    Ok(Answer::private(setup.panel(&interaction.snags(guild, &setup).await)))
}

async fn change(interaction: &Interaction, change: impl FnOnce(&mut Setup)) -> Handled {
    interaction.engine().servers().change_setup(&interaction.request, change).await?;
    panel(interaction).await
}

async fn list(interaction: &Interaction, page: usize) -> Result<Post, Error> {
    Ok(listing::of_server(&interaction.engine().servers().games(&interaction.request, page).await?))
}

async fn summary(interaction: &Interaction, table: TableId) -> Result<Summary, Error> {
    interaction.engine().tables().summaries(&interaction.request, &[table]).await?.pop().ok_or_else(unknown_control)
}

async fn card(interaction: &Interaction, table: TableId) -> Result<Post, Error> {
    let game = summary(interaction, table).await?;
    Ok(match interaction.engine().tables().access(&interaction.request, table).await? {
        Access::Whole => listing::card(&game, interaction.request.manages_server),
        _ => listing::hidden_card(&game),
    })
}

async fn ask_to_end(interaction: &Interaction, table: TableId) -> Handled {
    interaction.engine().check(&interaction.request, table, &TableCommand::End).await?;
    let game = summary(interaction, table).await?;
    Ok(Answer::private(listing::confirm(
        &game,
        say!("manage-end-question"),
        say!("manage-end-button"),
        ServerAction::End,
    )))
}

async fn end(interaction: &Interaction, table: TableId) -> Handled {
    interaction.engine().apply(&interaction.request, table, &TableCommand::End).await?;
    Ok(Answer::private(Post::text(say!("manage-ended")).followed_by(card(interaction, table).await?)))
}
