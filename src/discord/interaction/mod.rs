//! One interaction, as a command or a press handler sees it.

mod answer;
mod catalogue;
mod handler;
mod input;
mod lore;
mod messages;
mod options;
mod responder;
mod uploads;

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

pub use answer::Answer;
pub use catalogue::{
    Catalogue, Command, KeepsNoDraft, PressHandler, action, also_in_dms, anywhere, in_servers, unknown_control,
};
pub(crate) use handler::returns_answer;
pub use handler::{Context, Group, Handled, Returned};
pub use input::ControlInput;
pub(super) use messages::is_proxied;
pub use options::{named, person, suggest};
pub(super) use responder::{Responder, Source};
use serenity::all::{Attachment, Permissions};
pub use uploads::Illustration;

use super::{app::App, presses::Press};
use crate::{
    engine::{Engine, Error, Game, Outcome, Request, Target, lock},
    ids::TableId,
    posts::{Reply, View, list},
};

pub struct Interaction {
    pub request: Request,
    pub(super) app: Arc<App>,
    /// The bot's, where it was asked.
    permissions: Permissions,
    /// The button or menu that was used, if any.
    press: Option<Press>,

    /// The table that was read last, whose pictures the answer may show.
    table: Mutex<Option<TableId>>,
}

impl Interaction {
    pub(super) fn new(app: Arc<App>, request: Request, permissions: Permissions) -> Self {
        Self { request, app, permissions, press: None, table: Mutex::default() }
    }

    /// For a message, which is a request but takes no answer.
    pub(super) fn unanswerable(app: Arc<App>, request: Request) -> Self {
        Self::new(app, request, Permissions::all())
    }

    pub(super) fn pressing(self, press: Press) -> Self {
        Self { press: Some(press), ..self }
    }

    pub fn engine(&self) -> &Engine {
        &self.app.engine
    }

    /// Makes a move, and answers with the game's reply.
    pub async fn play<G: Game>(&self, target: impl Into<Target>, chosen: G::Move) -> Handled {
        self.play_illustrated::<G>(target, chosen, &Illustration::None).await
    }

    /// As [`Self::play`], with the picture that came with the move's story.
    pub async fn play_illustrated<G: Game>(
        &self,
        target: impl Into<Target>,
        chosen: G::Move,
        illustration: &Illustration,
    ) -> Handled {
        let target = target.into();
        let advice =
            if matches!(target, Target::New(_) | Target::HereOrNew) { self.check_permissions()? } else { None };
        let mut outcome = self.play_once::<G>(&target, chosen, illustration).await?;
        if let Some(advice) = advice.filter(|_| !matches!(outcome.reply, Reply::Public(_))) {
            outcome.reply = outcome.reply.with_warning(advice);
        }
        outcome.reply = illustration.warning_in(outcome.reply);
        self.conclude(outcome)
    }

    async fn play_once<G: Game>(
        &self,
        target: &Target,
        chosen: G::Move,
        illustration: &Illustration,
    ) -> Result<Outcome, Error> {
        let user = self.request.person.user;
        let press = self.press.as_ref().filter(|_| target.prompt().is_none());
        if press.is_some_and(|press| !lock(&self.app.presses).admit(user, press, Instant::now())) {
            return Err(Error::refuse("That was a double press, so it counts once. For a second move, press again."));
        }
        let played = self.engine().play::<G>(&self.request, target, chosen, illustration.pictures()).await;
        if press.is_some() && played.is_err() {
            lock(&self.app.presses).forget(user);
        }
        played
    }

    /// Reads a table as the caller may see it. `show` may run more than once.
    pub async fn look<G: Game, T>(
        &self,
        target: impl Into<Target>,
        show: impl Fn(&View<G>) -> Result<T, Error> + Send + Sync,
    ) -> Result<T, Error> {
        let show = |view: &View<G>| {
            self.about(view.names.table);
            show(view)
        };
        self.engine().look(&self.request, &target.into(), show).await
    }

    /// Answers with the outcome of a move that was made through [`Self::engine`].
    pub fn conclude(&self, outcome: Outcome) -> Handled {
        outcome.table.into_iter().for_each(|table| self.about(table));
        Ok(match (outcome.reply, outcome.closed) {
            (Reply::Quiet(words), Some(prompt)) => Answer::Closed(words, prompt),
            (reply, _) => Answer::Reply(reply, outcome.backup),
        })
    }

    pub async fn download(&self, upload: &Attachment, max_mib: usize) -> Result<Vec<u8>, Error> {
        self.app.transport.download(upload, max_mib).await
    }

    pub(super) fn about(&self, table: TableId) {
        *lock(&self.table) = Some(table);
    }

    pub(super) fn last_table(&self) -> Option<TableId> {
        *lock(&self.table)
    }

    /// Refuses a game where the bot cannot post, and returns advice if it can but lacks something else.
    pub fn check_permissions(&self) -> Result<Option<String>, Error> {
        let missing = |wanted: &[(Permissions, &str)]| {
            list(
                wanted
                    .iter()
                    .filter(|(bit, _)| !self.permissions.contains(*bit))
                    .map(|(_, name)| format!("**{name}**")),
            )
        };
        let send = match self.request.origin.parent {
            Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
            None => (Permissions::SEND_MESSAGES, "Send Messages"),
        };
        let vital = missing(&[(Permissions::VIEW_CHANNEL, "View Channel"), send]);
        let useful = missing(&[
            (Permissions::EMBED_LINKS, "Embed Links"),
            (Permissions::ATTACH_FILES, "Attach Files"),
            (Permissions::ADD_REACTIONS, "Add Reactions"),
            (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
        ]);
        if !vital.is_empty() {
            return Err(Error::refuse(format!(
                "I can't run a game here without {vital}. Ask someone who manages this server."
            )));
        }
        let mut advice = Vec::new();
        if !useful.is_empty() {
            advice.push(format!("⚠️ I lack {useful} here. The game works, with plainer posts."));
        }
        if self.request.origin.is_private_thread {
            let me = self.app.me;
            advice.push(format!(
                "This thread is private. If my posts don't appear, mention <@{me}> here, then use `/status`."
            ));
        }
        Ok((!advice.is_empty()).then(|| advice.join("\n")))
    }
}
