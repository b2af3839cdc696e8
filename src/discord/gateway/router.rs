//! From an interaction to its handler, and from the handler's result to the answer.

use std::{
    collections::BTreeSet,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    time::Instant,
};

use futures_util::FutureExt;
use serenity::all::{Builder, CreateAutocompleteResponse, CreateInteractionResponse, InteractionId};
use tracing::{Instrument, Span, field};

use super::{
    commands::Commands,
    controls,
    drafts::{self, Draft},
    events,
    incoming::{Deed, Incoming, InteractionHead},
    sharing::{self, HeldRequest, Released},
};
use crate::{
    discord::{
        app::App,
        http::{body::modal::Submission, retry},
        interaction::{
            ActedOn, Answer, Catalogue, Control, ControlInput, Converter, Handled, Interaction, PressHandler,
            Responder, unknown_control,
        },
        model::{CommandData, Message},
        presses::Press,
    },
    engine::{self, Error, HeavyJob, LoadedPictures, Unshared, lock},
    ids::{self, TableId},
    language::Language,
    posts::{Post, Route, common::DraftAction, say, words::ShareAction},
};

/// Enough to catch an event that the gateway delivers twice. The log catches a repeated move at any distance.
const REMEMBERED_INTERACTIONS: usize = 4096;

pub struct Router {
    app: Arc<App>,
    commands: Commands,
    convert: Converter,
    press: PressHandler,
    recent: Mutex<BTreeSet<InteractionId>>,
}

/// What a handler is run for.
#[derive(Clone, Copy)]
enum Invocation<'a> {
    Command(&'a InteractionHead, &'a CommandData),
    Control { route: &'a Route, input: &'a ControlInput, message: Option<&'a Message> },
}

impl Router {
    pub async fn new(app: Arc<App>, catalogue: Catalogue) -> anyhow::Result<Self> {
        let Catalogue { commands, convert, press, .. } = catalogue;
        Ok(Self { commands: Commands::new(&app, commands).await?, app, convert, press, recent: Mutex::default() })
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
                let span = log_context(&incoming.deed);
                // The future is large, and each wrapper would copy it if it were not boxed first.
                let handling = async move { router.handle(&head, incoming).await }.boxed();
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

    async fn handle(&self, head: &InteractionHead, Incoming { mut request, surroundings, deed }: Incoming) {
        request.language = self.app.engine.users().language(request.person.user).chosen.unwrap_or(request.language);
        let interaction = Interaction::new(self.app.clone(), request, surroundings);
        let responder = |interaction: &Interaction, pressed| {
            let language = interaction.request.language;
            Responder::new(&self.app, head.id, &head.token, language, acted_on(interaction, pressed), pressed)
        };
        // This future is as large as its largest branch, so each branch boxes its work.
        match &deed {
            Deed::Autocomplete(asked) => {
                // poise sends the suggestions itself, so there is no answer to give.
                drop(self.commands.run(&interaction, head, asked).await.inspect_err(Error::log));
            }
            Deed::Command(command) => {
                let work = self.perform(&interaction, Invocation::Command(head, command)).boxed();
                let draft = async { self.commands.draft_of(command) };
                answer(&interaction, responder(&interaction, None), work, draft).await;
            }
            Deed::Press { custom_id, input, message } => {
                let press = Press { message: message.id, custom_id: custom_id.clone(), picks: input.picks().to_vec() };
                let interaction = interaction.pressing(press);
                let work = async {
                    let route = route(custom_id)?;
                    match route.action() {
                        Some(ShareAction::Share(draft)) => self.share(&interaction, head, route.table, draft).await,
                        Some(ShareAction::KeepHere(draft)) => sharing::keep_here(&interaction, draft).await,
                        _ => {
                            self.use_control(&interaction, Control { route, input: input.clone() }, Some(message)).await
                        }
                    }
                };
                answer(&interaction, responder(&interaction, Some(&**message)), work.boxed(), async { None }).await;
            }
            Deed::Form { custom_id, fields, message } => {
                let work = async {
                    let route = route(custom_id)?;
                    let Some(DraftAction::Rerun(draft)) = route.action() else {
                        let input = ControlInput::Fields(fields.clone());
                        return self.use_control(&interaction, Control { route, input }, message.as_deref()).await;
                    };
                    let command = drafts::rebuild_command(&interaction, draft, fields).await?;
                    self.perform(&interaction, Invocation::Command(head, &command)).await
                };
                let draft = self.draft_of_form(&interaction, custom_id, fields).boxed();
                answer(&interaction, responder(&interaction, message.as_deref()), work.boxed(), draft).await;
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
            Invocation::Command(_, command) => HeldRequest::Command(Box::new(command.clone())),
            Invocation::Control { route, input, .. } => HeldRequest::of_control(route, input),
        };
        sharing::ask(interaction, &held, unshared).await
    }

    /// Runs a held request, now that its writer has agreed to share its words with the table.
    async fn share(
        &self,
        interaction: &Interaction,
        head: &InteractionHead,
        table: TableId,
        draft: ids::InteractionId,
    ) -> Handled {
        let make = async |held: HeldRequest| match held.release() {
            Released::Command(data) => {
                self.run_handler_shared(interaction, Invocation::Command(head, &data), table).await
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
            Invocation::Command(head, command) => self.commands.run(interaction, head, command).await,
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

    /// A form that runs a command again is kept as that command, so that Try again can run it once more.
    async fn draft_of_form(&self, interaction: &Interaction, custom_id: &str, fields: &Submission) -> Option<Draft> {
        if let Some(DraftAction::Rerun(draft)) = route(custom_id).ok()?.action()
            && let Ok(command) = drafts::rebuild_command(interaction, draft, fields).await
        {
            return self.commands.draft_of(&command);
        }
        Draft::of_form(custom_id, fields)
    }
}

/// Names the command or control in every line that is logged for it. The engine adds the table, once it knows it.
fn log_context(deed: &Deed) -> Span {
    // A control's id may hold a card or words that were typed, so only its kind is given.
    let command = match deed {
        Deed::Command(command) | Deed::Autocomplete(command) => match command.subcommand() {
            Some(subcommand) => format!("/{} {subcommand}", command.name),
            None => format!("/{}", command.name),
        },
        Deed::Press { custom_id, .. } | Deed::Form { custom_id, .. } => control_name(custom_id),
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
        interaction.note_language().await;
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
        let language = interaction.language_of(&answer).await;
        Some((answer, language, pictures))
    };
    if let Some((answer, language, pictures)) = responder.defer_if_slow(answer).await {
        responder.speaking(language).send(answer, &pictures.files).await;
        tally.answered(arrival.elapsed());
    }
}

fn route(custom_id: &str) -> Result<Route, Error> {
    custom_id.parse().map_err(|()| unknown_control())
}

/// Says what kind of message holds the control that was used, which decides where the answer goes.
fn acted_on(interaction: &Interaction, pressed: Option<&Message>) -> ActedOn {
    match pressed {
        None => ActedOn::Nothing,
        Some(message) if message.is_ephemeral() => ActedOn::Ephemeral,
        // Outside a server, a reply to a command may be an open flip in a group's chat, which must stay as it is.
        Some(message) if interaction.request.origin.guild.is_none() && message.interaction_metadata.is_none() => {
            ActedOn::Direct
        }
        Some(_) => ActedOn::Public,
    }
}
