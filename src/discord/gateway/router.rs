//! From an interaction to its handler, and from the handler's result to the answer.

use std::{
    collections::BTreeSet,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Instant,
};

use anyhow::Context as _;
use futures_util::FutureExt;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, Builder, ChannelType, CommandData,
    CommandDataOptionValue, CommandInteraction, ComponentInteraction, ComponentInteractionDataKind,
    CreateAutocompleteResponse, CreateInteractionResponse, InteractionId, Member, Message, MessageFlags,
    ModalInteraction, Permissions, ShardManager,
};
use tracing::{Instrument, Span, field};

use super::{
    controls,
    drafts::{self, Draft},
    events,
    incoming::{Incoming, InteractionHead},
    inert,
    sharing::{self, HeldRequest, Released},
};
use crate::{
    discord::{
        app::App,
        http::{body::modal::Submission, directory::is_thread, retry},
        interaction::{
            ActedOn, Answer, Catalogue, Control, ControlInput, Converter, Handled, Interaction, PressHandler,
            Responder, Returned, Surroundings, named, unknown_control,
        },
        presses::Press,
    },
    engine::{self, Error, HeavyJob, LoadedPictures, Origin, Request, Sharing, Unshared, lock},
    ids::{self, ChannelId, GuildId, RoleId, TableId},
    language::Language,
    posts::{Post, Route, common::DraftAction, say, words::ShareAction},
};

/// Enough to catch an event that the gateway delivers twice. The log catches a repeated move at any distance.
const REMEMBERED_INTERACTIONS: usize = 4096;

pub struct Router {
    app: Arc<App>,
    context: serenity::all::Context,
    shards: Arc<ShardManager>,
    options: FrameworkOptions<Interaction, Returned>,
    convert: Converter,
    press: PressHandler,
    recent: Mutex<BTreeSet<InteractionId>>,
}

/// What a handler is run for.
#[derive(Clone, Copy)]
enum Invocation<'a> {
    Command(&'a CommandInteraction),
    Control { route: &'a Route, input: &'a ControlInput, message: Option<&'a Message> },
}

/// Makes an [`Interaction`]. It is a macro because serenity's three kinds of interaction have these fields in common,
/// but no trait for them.
macro_rules! interaction {
    ($app:expr, $interaction:expr, $owners:expr) => {{
        let (interaction, member) = (&$interaction, $interaction.member.as_ref().map(|member| -> &Member { member }));
        let thread = interaction.channel.as_ref().filter(|channel| is_thread(channel.kind));
        let origin = Origin {
            guild: interaction.guild_id.map(|guild| GuildId(guild.into())),
            channel: ChannelId(interaction.channel_id.into()),
            parent: thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(parent.into())),
            is_private_thread: thread.is_some_and(|thread| thread.kind == ChannelType::PrivateThread),
            bot_is_here: is_installed_here($owners),
        };
        let powers = member.and_then(|member| member.permissions).unwrap_or_default();
        let request = Request {
            id: ids::InteractionId(interaction.id.into()),
            person: named(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            manages_server: powers.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            origin,
            now: engine::now(),
            language: Language::of_locale(&interaction.locale),
            sharing: Sharing::Unasked,
        };
        let channel = interaction.channel.as_ref().filter(|channel| !is_thread(channel.kind));
        let surroundings = Surroundings {
            permissions: interaction.app_permissions.unwrap_or(Permissions::all()),
            roles: member.iter().flat_map(|member| &member.roles).map(|&role| RoleId(role.into())).collect(),
            category: channel.and_then(|channel| channel.parent_id).map(|category| ChannelId(category.into())),
            takes_threads: channel.is_some_and(|channel| channel.kind == ChannelType::Text),
        };
        Interaction::new($app.clone(), request, surroundings)
    }};
}

impl Router {
    pub async fn new(app: Arc<App>, catalogue: Catalogue) -> anyhow::Result<Self> {
        let Catalogue { commands, convert, press, .. } = catalogue;
        // Automatic cooldowns would keep a row for every user and channel ever seen.
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() };
        let (context, shards) = inert::context(app.http.clone()).await.context("cannot connect to 127.0.0.1")?;
        Ok(Self { app, context, shards, options, convert, press, recent: Mutex::default() })
    }

    /// Takes the data of an `INTERACTION_CREATE`, and answers it in a task of its own.
    pub fn receive(self: &Arc<Self>, json: &str) {
        const EVENT: &str = "INTERACTION_CREATE";
        let Some(head) = events::parse::<InteractionHead>(EVENT, json).filter(|head| self.is_new(head.id)) else {
            return;
        };
        let router = self.clone();
        match Incoming::read(&head, json) {
            Ok(incoming) => {
                let span = log_context(&incoming);
                // The future is large, and each wrapper would copy it if it were not boxed first.
                let handling = async move { router.handle(&head, &incoming).await }.boxed();
                self.app.handlers.spawn(engine::serve(HeavyJob::keep_during(handling).instrument(span)));
            }
            Err(error) => {
                events::log_unparsed(EVENT, &error);
                self.app.handlers.spawn(async move { router.apologise(&head).await });
            }
        }
    }

    /// Answers an interaction that could not be read.
    async fn apologise(&self, head: &InteractionHead) {
        self.app.tally.failures.inc();
        if head.is_autocomplete() {
            let nothing = || CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new());
            _ = retry(|| nothing().execute(&self.app.http, (head.id, &head.token))).await;
            return;
        }
        let apology = Post::text(say!("request-unreadable"));
        let responder =
            Responder::new(&self.app, head.id, &head.token, Language::of_locale(&head.locale), ActedOn::Nothing, None);
        responder.send(Answer::Apart(apology), &[]).await;
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        if recent.len() == REMEMBERED_INTERACTIONS {
            recent.pop_first();
        }
        recent.insert(id)
    }

    async fn handle(&self, head: &InteractionHead, incoming: &Incoming) {
        let responder = |interaction: &Interaction, pressed| {
            Responder::new(
                &self.app,
                head.id,
                &head.token,
                interaction.request.language,
                acted_on(interaction, pressed),
                pressed,
            )
        };
        // This future is as large as its largest branch, so each branch boxes its work.
        match incoming {
            Incoming::Autocomplete(asked) => {
                let interaction = interaction!(self.app, asked, Some(&asked.authorizing_integration_owners));
                // poise sends the suggestions itself, so there is no answer to give.
                drop(self.run_command(&interaction, asked, true).await.inspect_err(Error::log));
            }
            Incoming::Command(command) => {
                let interaction = interaction!(self.app, command, Some(&command.authorizing_integration_owners));
                let work = self.perform(&interaction, Invocation::Command(command)).boxed();
                answer(&interaction, responder(&interaction, None), work, async { self.draft_of(&command.data) }).await;
            }
            Incoming::Component(press) => {
                let input = input_of(press);
                let custom_id = press.data.custom_id.clone();
                let picks = input.picks().to_vec();
                let interaction = interaction!(self.app, press, Some(&press.authorizing_integration_owners))
                    .pressing(Press { message: press.message.id, custom_id, picks });
                let work = async {
                    let route = route(&press.data.custom_id)?;
                    match route.action() {
                        Some(ShareAction::Share(draft)) => self.share(&interaction, press, route.table, draft).await,
                        Some(ShareAction::KeepHere(draft)) => sharing::keep_here(&interaction, draft).await,
                        _ => self.use_control(&interaction, Control { route, input }, Some(&press.message)).await,
                    }
                };
                answer(&interaction, responder(&interaction, Some(&*press.message)), work.boxed(), async { None })
                    .await;
            }
            Incoming::Modal(form, fields) => {
                let interaction = interaction!(self.app, form, None);
                let work = async {
                    let route = route(&form.data.custom_id)?;
                    let Some(DraftAction::Rerun(draft)) = route.action() else {
                        let input = ControlInput::Fields(fields.clone());
                        return self.use_control(&interaction, Control { route, input }, form.message.as_deref()).await;
                    };
                    let command = drafts::rebuild_command(&interaction, draft, form, fields).await?;
                    self.perform(&interaction, Invocation::Command(&command)).await
                };
                let draft = self.draft_of_form(&interaction, form, fields).boxed();
                answer(&interaction, responder(&interaction, form.message.as_deref()), work.boxed(), draft).await;
            }
        }
    }

    async fn use_control(&self, interaction: &Interaction, control: Control, message: Option<&Message>) -> Handled {
        let Control { route, input } = (self.convert)(interaction, control).await?;
        self.perform(interaction, Invocation::Control { route: &route, input: &input, message }).await
    }

    /// Runs a handler. If its words would leave the place where they were typed, [`Self::share_or_ask`] takes over.
    async fn perform(&self, interaction: &Interaction, invocation: Invocation<'_>) -> Handled {
        match self.run_handler(interaction, invocation).await {
            Err(Error::Unshared(unshared)) => Box::pin(self.share_or_ask(interaction, invocation, *unshared)).await,
            handled => handled,
        }
    }

    /// Runs the handler again if its words may go to the table. Otherwise it holds the request, and asks the writer.
    async fn share_or_ask(&self, interaction: &Interaction, invocation: Invocation<'_>, unshared: Unshared) -> Handled {
        // A control on one of the bot's DMs has asked for words for the table.
        let is_prompted = interaction.request.origin.guild.is_none()
            && matches!(invocation, Invocation::Control { message: Some(_), .. });
        if is_prompted || interaction.is_open_to_readers_of(unshared.home).await {
            return self.run_handler_shared(interaction, invocation, unshared.table).await;
        }
        let held = match invocation {
            Invocation::Command(command) => HeldRequest::Command(Box::new(command.data.clone())),
            Invocation::Control { route, input, .. } => HeldRequest::of_control(route, input),
        };
        sharing::ask(interaction, &held, unshared).await
    }

    /// Runs a held request, now that its writer has agreed to share its words with the table.
    async fn share(
        &self,
        interaction: &Interaction,
        press: &ComponentInteraction,
        table: TableId,
        draft: ids::InteractionId,
    ) -> Handled {
        let make = async |held: HeldRequest| match held.release() {
            Released::Command(data) => {
                self.run_handler_shared(interaction, Invocation::Command(&drafts::as_command(press, &data)?), table)
                    .await
            }
            Released::Control(route, input) => {
                self.run_handler_shared(
                    interaction,
                    Invocation::Control { route: &route, input: &input, message: None },
                    table,
                )
                .await
            }
        };
        sharing::with_held(interaction, draft, make).await
    }

    async fn run_handler_shared(
        &self,
        interaction: &Interaction,
        invocation: Invocation<'_>,
        table: TableId,
    ) -> Handled {
        let sharing = interaction.sharing_with(table);
        let handled = self.run_handler(&sharing, invocation).await;
        interaction.note_table(sharing.last_table().unwrap_or(table));
        handled
    }

    async fn run_handler(&self, interaction: &Interaction, invocation: Invocation<'_>) -> Handled {
        match invocation {
            Invocation::Command(command) => self.run_command(interaction, command, false).await,
            Invocation::Control { route, input, message } => {
                Box::pin(controls::guard(interaction, message, route, self.press(interaction, route, input))).await
            }
        }
    }

    async fn press(&self, interaction: &Interaction, route: &Route, input: &ControlInput) -> Handled {
        match route.action() {
            Some(DraftAction::Retry(draft) | DraftAction::Rerun(draft)) => {
                drafts::reopen(interaction, draft, self.convert, self.press).await
            }
            _ => (self.press)(interaction, route, input).await,
        }
    }

    fn draft_of(&self, data: &CommandData) -> Option<Draft> {
        let group = self.options.commands.iter().find(|command| command.name == data.name)?;
        let is_called = |name: &str| data.options.first().is_some_and(|option| option.name == name);
        let command = group.subcommands.iter().find(|command| is_called(&command.name)).unwrap_or(group);
        if Catalogue::keeps_drafts(command) { Draft::of_command(data) } else { None }
    }

    /// A form that runs a command again is kept as that command, so that Try again can run it once more.
    async fn draft_of_form(
        &self,
        interaction: &Interaction,
        form: &ModalInteraction,
        fields: &Submission,
    ) -> Option<Draft> {
        let custom_id = &form.data.custom_id;
        if let Some(DraftAction::Rerun(draft)) = route(custom_id).ok()?.action()
            && let Ok(command) = drafts::rebuild_command(interaction, draft, form, fields).await
        {
            return self.draft_of(&command.data);
        }
        Draft::of_form(custom_id, fields)
    }

    /// poise parses the options and finds the handler; its user data is this one interaction.
    async fn run_command(
        &self,
        interaction: &Interaction,
        command: &CommandInteraction,
        is_autocomplete: bool,
    ) -> Handled {
        let framework = FrameworkContext {
            serenity_context: &self.context,
            bot_id: self.app.me,
            options: &self.options,
            user_data: interaction,
            shard_manager: &self.shards,
        };
        let responded = AtomicBool::new(false);
        let scratch = tokio::sync::Mutex::new(Box::new(()) as _);
        let options = command.data.options();
        let mut path = Vec::new();
        let ran = if is_autocomplete {
            poise::dispatch_autocomplete(framework, command, &responded, &scratch, &options, &mut path).await
        } else {
            poise::dispatch_interaction(framework, command, &responded, &scratch, &options, &mut path).await
        };
        match ran {
            Err(FrameworkError::Command { error: Returned(handled), .. }) => *handled,
            Err(FrameworkError::CommandPanic { .. }) => Err(Error::fault("a handler panicked")),
            Err(FrameworkError::ArgumentParse { .. }) => Err(Error::refuse(say!("request-unreadable-option"))),
            _ => Err(Error::refuse(say!("request-outdated-command"))),
        }
    }
}

/// Names the command or control in every line that is logged for it. The engine adds the table, once it knows it.
fn log_context(incoming: &Incoming) -> Span {
    // A control's id may hold a card or words that were typed, so only its kind is given.
    let command = match incoming {
        Incoming::Command(command) | Incoming::Autocomplete(command) => match command.data.options.first() {
            Some(sub) if matches!(sub.value, CommandDataOptionValue::SubCommand(_)) => {
                format!("/{} {}", command.data.name, sub.name)
            }
            _ => format!("/{}", command.data.name),
        },
        Incoming::Component(press) => control_name(&press.data.custom_id),
        Incoming::Modal(form, _) => control_name(&form.data.custom_id),
    };
    tracing::error_span!("request", command, table = field::Empty)
}

fn control_name(custom_id: &str) -> String {
    custom_id.parse::<Route>().map_or_else(|()| "an unknown control".into(), |route| route.name())
}

/// Runs `work`, and sends its answer or its refusal. `draft` is what the user typed, which is kept for another try. It
/// is awaited only if the work is refused.
async fn answer(
    interaction: &Interaction,
    mut responder: Responder<'_>,
    work: impl Future<Output = Handled>,
    draft: impl Future<Output = Option<Draft>>,
) {
    let arrival = Instant::now();
    let tally = &interaction.app.tally;
    let answer = async {
        let handled =
            AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Error::fault("a handler panicked")));

        let mut answer = match handled {
            Ok(answer) => answer,
            Err(error) => {
                error.log();
                tally.failed(&error);
                let can_store = !matches!(error, Error::Store(_));
                let refusal = error.explain()?;
                let draft = draft.await;
                Answer::Apart(drafts::keep(interaction, refusal, draft, can_store).boxed().await)
            }
        };
        if !answer.has_files() {
            HeavyJob::let_go();
        }
        interaction.link_lore(&mut answer).await;
        let pictures = match (interaction.last_table(), answer.post_mut()) {
            (Some(table), Some(post)) => {
                interaction.engine().outbox().pictures(table, post).await.inspect_err(Error::log).unwrap_or_default()
            }
            _ => LoadedPictures::default(),
        };
        Some((answer, pictures))
    };
    if let Some((answer, pictures)) = responder.defer_if_slow(answer).await {
        responder.send(answer, &pictures.files).await;
        tally.answered(arrival.elapsed());
    }
}

fn input_of(press: &ComponentInteraction) -> ControlInput {
    match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => ControlInput::Picks(values.clone()),
        ComponentInteractionDataKind::RoleSelect { values } => ControlInput::ids(values),
        ComponentInteractionDataKind::ChannelSelect { values } => ControlInput::ids(values),
        _ => ControlInput::Click,
    }
}

fn route(custom_id: &str) -> Result<Route, Error> {
    custom_id.parse().map_err(|()| unknown_control())
}

/// Says what kind of message holds the control that was used, which decides where the answer goes.
fn acted_on(interaction: &Interaction, pressed: Option<&Message>) -> ActedOn {
    match pressed {
        None => ActedOn::Nothing,
        Some(message) if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) => {
            ActedOn::Ephemeral
        }
        // Outside a server, a reply to a command may be an open flip in a group's chat, which must stay as it is.
        Some(message) if interaction.request.origin.guild.is_none() && message.interaction_metadata.is_none() => {
            ActedOn::Direct
        }
        Some(_) => ActedOn::Public,
    }
}

/// Says whether the server has installed the bot. A form does not say who installed it, and counts as a yes.
fn is_installed_here(owners: Option<&AuthorizingIntegrationOwners>) -> bool {
    let by_server = |owner: &AuthorizingIntegrationOwner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    owners.is_none_or(|owners| owners.0.is_empty() || owners.0.iter().any(by_server))
}
