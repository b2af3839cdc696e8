//! From a gateway event to its handler, and from the handler's result to the answer.

use std::{
    collections::BTreeSet,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, OnceLock, atomic::AtomicBool},
    time::Instant,
};

use futures_util::FutureExt;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandInteraction,
    ComponentInteractionDataKind, FullEvent, Interaction, InteractionId, Member, Message, MessageFlags, Permissions,
    ShardManager,
};

use super::{
    App,
    answer::{Answer, Responder, Source},
    coins, commands,
    exchange::{Exchange, Given, Handled, named},
    presses::Press,
    retry::{self, Draft},
};
use crate::{
    engine::{self, Call, Spot, Trouble, lock},
    present::{ChannelId, GuildId, Post, Reply, Route, house::HouseAction},
};

/// Enough to catch an event that the gateway delivers twice. The log catches a repeated move at any distance.
const REMEMBERED_INTERACTIONS: usize = 4096;

/// serenity wants its framework before the client exists, and ours needs the client, so it is filled in afterwards.
#[derive(Clone, Default)]
pub struct Dispatcher(Arc<OnceLock<Switchboard>>);

struct Switchboard {
    app: Arc<App>,
    shards: Arc<ShardManager>,
    options: FrameworkOptions<Exchange, Trouble>,
    recent: Mutex<BTreeSet<InteractionId>>,
}

impl Dispatcher {
    pub fn serve(&self, app: Arc<App>, shards: Arc<ShardManager>) {
        // Automatic cooldowns would keep a row for every user and channel ever seen.
        let options =
            FrameworkOptions { commands: commands::all(), manual_cooldowns: true, ..FrameworkOptions::default() };
        self.0.get_or_init(|| Switchboard { app, shards, options, recent: Mutex::default() });
    }
}

#[serenity::async_trait]
impl serenity::all::Framework for Dispatcher {
    async fn dispatch(&self, ctx: serenity::all::Context, event: FullEvent) {
        let Some(board) = self.0.get() else { return };
        // This future is as large as its largest branch, and is copied for every event: so the rare ones are boxed.
        match event {
            FullEvent::Ready { data_about_bot: ready } => {
                tracing::info!(shard = ctx.shard_id.0, "connected");
                coins::catch_up(&board.app, ready.shard).boxed().await;
            }
            FullEvent::ReactionAdd { add_reaction } => {
                board.app.handlers.track_future(coins::on_reaction(&board.app, add_reaction).boxed()).await;
            }
            FullEvent::InteractionCreate { interaction } if board.is_new(interaction.id()) => {
                board.app.handlers.track_future(board.handle(&ctx, interaction)).await;
            }
            _ => {}
        }
    }
}

/// serenity's three kinds of interaction have these fields in common, but no trait for them.
macro_rules! exchange {
    ($app:expr, $interaction:expr, $owners:expr) => {{
        let (interaction, member) = (&$interaction, $interaction.member.as_ref().map(|member| -> &Member { member }));
        let thread = interaction.channel.as_ref().filter(|channel| is_thread(channel.kind));
        let spot = Spot {
            guild: interaction.guild_id.map(|guild| GuildId(guild.into())),
            channel: ChannelId(interaction.channel_id.into()),
            parent: thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(parent.into())),
            bot_is_here: is_installed_here($owners),
        };
        let powers = member.and_then(|member| member.permissions).unwrap_or_default();
        let call = Call {
            id: interaction.id.into(),
            person: named(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            manages_server: powers.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            spot,
            now: engine::now(),
        };
        Exchange::new($app.clone(), call, interaction.app_permissions.unwrap_or(Permissions::all()))
    }};
}

impl Switchboard {
    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        if recent.len() == REMEMBERED_INTERACTIONS {
            recent.pop_first();
        }
        recent.insert(id)
    }

    async fn handle(&self, ctx: &serenity::all::Context, interaction: Interaction) {
        let responder = |exchange: &Exchange, pressed| {
            Responder::new(&self.app, interaction.id(), interaction.token(), source(exchange, pressed), pressed)
        };
        match &interaction {
            Interaction::Autocomplete(asked) => {
                let exchange = exchange!(self.app, asked, Some(&asked.authorizing_integration_owners));
                self.run_command(ctx, &exchange, asked, true).await.inspect_err(Trouble::log).ok();
            }
            Interaction::Command(command) => {
                let exchange = exchange!(self.app, command, Some(&command.authorizing_integration_owners));
                let work = self.run_command(ctx, &exchange, command, false);
                answer(&exchange, responder(&exchange, None), work, || Draft::of_command(&command.data)).await;
            }
            Interaction::Component(press) => {
                let given = match &press.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => Given::Picks(values.clone()),
                    _ => Given::Click,
                };
                let (custom_id, picks) = (press.data.custom_id.clone(), given.picks().to_vec());
                let exchange = exchange!(self.app, press, Some(&press.authorizing_integration_owners))
                    .pressing(Press { message: press.message.id, custom_id, picks });
                let work = async { commands::press(&exchange, &route(&press.data.custom_id)?, &given).await };
                answer(&exchange, responder(&exchange, Some(&*press.message)), work.boxed(), || None).await;
            }
            Interaction::Modal(form) => {
                let exchange = exchange!(self.app, form, None);
                let inputs =
                    form.data.components.iter().flat_map(|row| &row.components).filter_map(|part| match part {
                        ActionRowComponent::InputText(input) => {
                            Some((input.custom_id.clone(), input.value.clone().unwrap_or_default()))
                        }
                        _ => None,
                    });
                let fields: Vec<(String, String)> = inputs.collect();
                let rerun = OnceLock::new();
                let work = async {
                    let route = route(&form.data.custom_id)?;
                    let Some(HouseAction::Rerun(draft)) = route.action() else {
                        return commands::press(&exchange, &route, &Given::Fields(fields.clone())).await;
                    };
                    let command = retry::rebuild_command(&exchange, draft, form, &fields).await?;
                    self.run_command(ctx, &exchange, rerun.get_or_init(|| command), false).await
                };
                let draft = || match rerun.get() {
                    Some(command) => Draft::of_command(&command.data),
                    None => Draft::of_form(&form.data.custom_id, &fields),
                };
                answer(&exchange, responder(&exchange, form.message.as_deref()), work.boxed(), draft).await;
            }
            _ => {}
        }
    }

    /// poise parses the options and finds the handler; its user data is this one interaction.
    async fn run_command(
        &self,
        ctx: &serenity::all::Context,
        exchange: &Exchange,
        command: &CommandInteraction,
        is_autocomplete: bool,
    ) -> Handled {
        let framework = FrameworkContext {
            serenity_context: ctx,
            bot_id: self.app.me,
            options: &self.options,
            user_data: exchange,
            shard_manager: &self.shards,
        };
        let (responded, scratch) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let ran = if is_autocomplete {
            poise::dispatch_autocomplete(framework, command, &responded, &scratch, &options, &mut path).await
        } else {
            poise::dispatch_interaction(framework, command, &responded, &scratch, &options, &mut path).await
        };
        ran.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::CommandPanic { .. } => Trouble::fault(format!("/{} panicked", command.data.name)),
            FrameworkError::ArgumentParse { .. } => {
                Trouble::refuse("I couldn't read one of those options. Pick it from the list.")
            }
            _ => Trouble::refuse("That command has changed since Discord loaded it. Reload Discord, and try again."),
        })
    }
}

async fn answer(
    exchange: &Exchange,
    mut responder: Responder<'_>,
    work: impl Future<Output = Handled>,
    draft: impl FnOnce() -> Option<Draft>,
) {
    let (arrival, tally) = (Instant::now(), &exchange.app.tally);
    let answer = async {
        let handled =
            AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Trouble::fault("a handler panicked")));
        let (answer, table) = exchange.take_answer();
        let answer = match handled {
            Ok(()) => answer.unwrap_or(Answer::Reply(Reply::Quiet(String::new()), None)),
            Err(trouble) => {
                trouble.log();
                tally.trouble(&trouble);
                let can_store = !matches!(trouble, Trouble::Store(_));
                Answer::Apart(retry::keep(exchange, trouble.explain()?, draft(), can_store).boxed().await)
            }
        };
        let pictures = match (table, shown_post(&answer)) {
            (Some(table), Some(post)) => {
                exchange.engine().pictures(table, post).await.inspect_err(Trouble::log).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        Some((answer, pictures))
    };
    if let Some((answer, pictures)) = responder.patiently(answer).await {
        responder.send(answer, &pictures).await;
        tally.answered(arrival.elapsed());
    }
}

fn shown_post(answer: &Answer) -> Option<&Post> {
    match answer {
        Answer::Apart(post) | Answer::Reply(Reply::Private(post) | Reply::Public(post), _) => Some(post),
        Answer::Reply(Reply::Quiet(_), _) | Answer::Closed(..) | Answer::Form(_) => None,
    }
}

fn route(custom_id: &str) -> Result<Route, Trouble> {
    custom_id.parse().map_err(|()| commands::unknown_control())
}

fn source(exchange: &Exchange, pressed: Option<&Message>) -> Source {
    match pressed {
        None => Source::Nothing,
        Some(message) if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) => {
            Source::Ephemeral
        }
        // Outside a server, a reply to a command may be an open flip in a group's chat, which must stay as it is.
        Some(message) if exchange.call.spot.guild.is_none() && message.interaction_metadata.is_none() => Source::Direct,
        Some(_) => Source::Public,
    }
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

/// Forms do not say who installed the app.
fn is_installed_here(owners: Option<&AuthorizingIntegrationOwners>) -> bool {
    let by_server = |owner: &AuthorizingIntegrationOwner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    owners.is_none_or(|owners| owners.0.is_empty() || owners.0.iter().any(by_server))
}
