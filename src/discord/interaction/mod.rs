//! One interaction, as a command or a press handler sees it.

mod admission;
mod answer;
mod catalogue;
mod contents;
mod deletion;
mod descriptions;
mod handler;
mod hosting;
mod input;
mod language;
mod launch;
mod lore;
mod messages;
mod options;
mod readers;
mod responder;
mod survey;
mod uploads;

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

pub use answer::{Answer, Parcel};
pub use catalogue::{
    Catalogue, Command, Control, Converter, KeepsNoDraft, PressHandler, action, also_in_dms, anywhere, in_servers,
    unknown_control,
};
pub(super) use contents::Contents;
pub(crate) use handler::returns_answer;
pub use handler::{Context, Group, Handled, Returned};
pub use input::ControlInput;
pub(super) use messages::is_proxied;
pub use options::{menu_message, named, person, suggest};
pub(super) use responder::{ActedOn, Responder};
use serenity::all::Permissions;
pub use uploads::Illustration;

use self::admission::Admission;
pub use super::model::Attachment;
use super::{app::App, presses::Press};
use crate::{
    engine::{AnyMove, Engine, Error, Game, Kind, Outcome, Request, Sharing, Target, lock},
    ids::{ChannelId, RoleId, TableId},
    language::Language,
    posts::{Reply, View, say},
};

pub struct Interaction {
    pub request: Request,
    pub(super) app: Arc<App>,
    surroundings: Surroundings,
    /// The button or menu that was used, if any.
    press: Option<Press>,

    /// The table that was read last, whose pictures the answer may show.
    table: Mutex<Option<TableId>>,
    admission: Mutex<Admission>,
}

/// What Discord says of the place and the caller, beyond what the engine needs.
#[derive(Clone, Default)]
pub(super) struct Surroundings {
    /// What the bot may do in the channel.
    pub permissions: Permissions,
    /// The caller's roles.
    pub roles: Vec<RoleId>,
    /// The channel's category, which is not known in a thread.
    pub category: Option<ChannelId>,
    pub takes_threads: bool,
    /// The language of the caller's Discord, whichever they have chosen to be answered in.
    pub language: Language,
}

impl Interaction {
    pub(super) fn new(app: Arc<App>, request: Request, surroundings: Surroundings) -> Self {
        Self { request, app, surroundings, press: None, table: Mutex::default(), admission: Mutex::default() }
    }

    /// Makes an interaction for a message, which is a request but takes no answer.
    pub(super) fn unanswerable(app: Arc<App>, request: Request) -> Self {
        Self::new(app, request, Surroundings { permissions: Permissions::all(), ..Surroundings::default() })
    }

    pub(super) fn pressing(self, press: Press) -> Self {
        Self { press: Some(press), ..self }
    }

    /// Copies the interaction, with its writer's consent for its words to go to this table.
    pub(super) fn sharing_with(&self, table: TableId) -> Self {
        let request = Request { sharing: Sharing::With(table), ..self.request.clone() };
        Self { press: self.press.clone(), ..Self::new(self.app.clone(), request, self.surroundings.clone()) }
    }

    pub fn engine(&self) -> &Engine {
        &self.app.engine
    }

    /// Makes a move, and answers with the game's reply.
    pub async fn play<G: Game>(&self, target: impl Into<Target>, chosen: G::Move) -> Handled {
        self.play_illustrated::<G>(target, chosen, &Illustration::None).await
    }

    /// Plays a move, with the picture that came with its story.
    pub async fn play_illustrated<G: Game>(
        &self,
        target: impl Into<Target>,
        chosen: G::Move,
        illustration: &Illustration,
    ) -> Handled {
        self.play_any(Kind::of::<G>(), target.into(), AnyMove::new(chosen), illustration).await
    }

    /// As [`Self::play_illustrated`], for a shared command, which knows a game only by its kind.
    pub(super) async fn play_any(
        &self,
        kind: &'static Kind,
        target: Target,
        chosen: AnyMove,
        illustration: &Illustration,
    ) -> Handled {
        self.admit_to_target(kind, &target).await?;
        let advice = if matches!(target, Target::New(_) | Target::HereOrNew) {
            Box::pin(self.check_may_host()).await?
        } else {
            None
        };
        let mut outcome = self.play_unless_double_press(kind, &target, chosen, illustration).await?;
        if let Some(advice) = advice
            && !matches!(outcome.reply, Reply::Public(_))
        {
            outcome.reply = outcome.reply.with_warning(advice);
        }
        outcome.reply = illustration.warning_in(outcome.reply);
        self.conclude(outcome)
    }

    async fn play_unless_double_press(
        &self,
        kind: &'static Kind,
        target: &Target,
        chosen: AnyMove,
        illustration: &Illustration,
    ) -> Result<Outcome, Error> {
        let user = self.request.person.user;
        let press = if target.prompt().is_none() { self.press.as_ref() } else { None };
        if press.is_some_and(|press| !lock(&self.app.presses).admit(user, press, Instant::now())) {
            return Err(Error::refuse(say!("request-double-press")));
        }
        let played = self.engine().play_move(&self.request, kind, target, chosen, illustration.pictures()).await;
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
            self.note_table(view.names.table);
            show(view)
        };
        let target = target.into();
        self.admit_to_target(Kind::of::<G>(), &target).await?;
        self.engine().look(&self.request, &target, show).await
    }

    /// Answers with the outcome of a move that was made through [`Self::engine`].
    pub fn conclude(&self, outcome: Outcome) -> Handled {
        if let Some(table) = outcome.table {
            self.note_table(table);
        }
        Ok(match (outcome.reply, outcome.closed) {
            (Reply::Quiet(words), Some(prompt)) => Answer::Closed(words, prompt),
            (reply, _) => Answer::Reply(reply, outcome.backup),
        })
    }

    pub async fn download(&self, upload: &Attachment, max_mib: usize) -> Result<Vec<u8>, Error> {
        self.app.transport.download(upload, max_mib).await
    }

    /// Notes the table that the answer is about, so that the answer can show its pictures.
    pub(super) fn note_table(&self, table: TableId) {
        *lock(&self.table) = Some(table);
    }

    pub(super) fn last_table(&self) -> Option<TableId> {
        *lock(&self.table)
    }
}
