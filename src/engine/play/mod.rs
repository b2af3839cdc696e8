//! The route of a move: load, ask the rules, and store the state, the events and the posts in one transaction.

mod attempt;
mod board;
mod bookkeeping;
mod calls;
mod groundwork;
mod open_scenes;
mod post_builder;
mod posts;
mod refresh;
mod remark;
mod resume;
mod seat_posts;
mod seating;
mod sequel;
mod status;
mod step;
mod store;
mod succession;
#[cfg(test)]
mod tests;
mod tidy;
mod typed;
mod word_waits;

use std::sync::atomic::Ordering;

pub use open_scenes::post_in;
pub use post_builder::seen_in;
pub use remark::Remark;
pub use sequel::{admit_world, inherit_lines, tie_to_predecessor};
pub use status::status;
pub use step::{Mover, Rejected, Step};

use self::{
    attempt::{Accepted, attempt},
    groundwork::Groundwork,
    sequel::open_sequel,
    store::store,
};
use super::{
    Engine, Error, HeavyJob, Kind, ReplyBackup, Request, Status, Target,
    game::AnyMove,
    lock,
    table::Table,
    texts::{Typing, typing_at},
};
use crate::{
    ids::{PromptId, TableId},
    posts::{Reply, Spans, say},
    referee::{Moment, Picture},
    store::{Db, Transaction, log},
};

/// What a stored move leaves to be said and done.
#[derive(Debug)]
pub struct Outcome {
    pub reply: Reply,
    /// Where the reply's pictures are kept.
    pub table: Option<TableId>,
    /// The outbox's copy of a public reply. Tell [`Outbox::replied`](super::Outbox::replied) whether it is needed.
    pub backup: Option<ReplyBackup>,
    /// The pressed prompt, if the move closed it and edits no post of the channel.
    pub closed: Option<PromptId>,
    has_posts: bool,
    edits_a_post: bool,
    /// The move added to what the quotas count.
    has_grown: bool,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, table: None, backup: None, closed: None, has_posts: false, edits_a_post: false, has_grown: false }
    }
}

impl Outcome {
    /// Makes the commit wake the courier, for posts that were edited outside the step.
    pub(super) fn with_posts(self) -> Self {
        Self { has_posts: true, ..self }
    }
}

/// What a step does to its table. It may run more than once, each time on a fresh copy.
type Change<'a, T = ()> = dyn Fn(&mut Step) -> Result<T, Rejected> + Sync + 'a;

impl Engine {
    /// Makes a move of the game `kind`. `pictures` go with the story that it tells.
    pub async fn play_move(
        &self,
        request: &Request,
        kind: &'static Kind,
        target: &Target,
        chosen: AnyMove,
        pictures: &[Picture],
    ) -> Result<Outcome, Error> {
        let play = |step: &mut Step| {
            step.state.check_in_play()?;
            if step.state.is_stale(target.prompt()) {
                return Err(Rejected::Stale);
            }
            step.play(&chosen)?;
            step.turn.illustrate(pictures);
            Ok(())
        };
        // A heavy job's turn that is not for a story's pictures may be for a file.
        let may_bring_a_file = HeavyJob::kept().is_some() && pictures.is_empty();
        let groundwork =
            if may_bring_a_file { Box::pin(Groundwork::lay(self, request, kind, target, &play)).await? } else { None };
        let mut tx = self.throttled_write(request).await?;
        let played = async {
            if let Some(groundwork) = groundwork
                && let Some(stored) = Box::pin(groundwork.store(self, &mut tx, request)).await?
            {
                return Ok(stored);
            }
            let mut table = target.open(&mut tx, kind, request).await?;
            if table.moves == 0 {
                tie_to_predecessor(&mut tx, &table).await?;
            }
            let (outcome, ()) = self.advance_game(&mut tx, &mut table, Mover::Caller(request), &play).await?;
            Ok((table, outcome))
        };
        let (table, mut outcome) = match played.await {
            // The log turns away a repeat that the rules accept, so only a refusal has to be looked up.
            Err(Error::Refused(_)) if log::has_cause(&mut tx, request.id).await? => return Err(Error::Ignored),
            played => played?,
        };
        outcome.closed = target.prompt().filter(|&prompt| !outcome.edits_a_post && !table.state.game.is_open(prompt));
        if outcome.has_grown {
            self.quotas.check(&mut tx, request.person.user, table.place.map(|place| place.guild), 0).await?;
        }
        self.commit(tx, outcome).await
    }

    /// Takes the writer for a caller who is not moving too fast, and whose request is not a repeat.
    pub(super) async fn begin(&self, request: &Request) -> Result<Transaction, Error> {
        let mut tx = self.throttled_write(request).await?;
        if log::has_cause(&mut tx, request.id).await? { Err(Error::Ignored) } else { Ok(tx) }
    }

    /// Takes the writer for a caller who is not moving too fast.
    async fn throttled_write(&self, request: &Request) -> Result<Transaction, Error> {
        lock(&self.throttle)
            .admit(request.person.user, request.now)
            .map_err(|until| Error::refuse(say!("too-many-moves", when = Spans::countdown(until))))?;
        Ok(self.store.write().await?)
    }

    /// Commits a move, and wakes the courier if the move left it any work.
    pub(super) async fn commit(&self, tx: Transaction, outcome: Outcome) -> Result<Outcome, Error> {
        tx.commit().await?;
        self.moves_made.fetch_add(1, Ordering::Relaxed);
        if outcome.has_posts {
            self.outbox.wake();
        }
        Ok(outcome)
    }

    /// Takes one step and stores it. The caller commits.
    pub(super) async fn advance(
        &self,
        db: &mut Db,
        table: &mut Table,
        mover: Mover<'_>,
        change: &Change<'_>,
    ) -> Result<Outcome, Error> {
        Ok(self.advance_returning(db, table, mover, change).await?.0)
    }

    /// Does what [`Self::advance_returning`] does, and opens the game's sequel if the step finishes the game.
    pub(super) async fn advance_game<T: Send>(
        &self,
        db: &mut Db,
        table: &mut Table,
        mover: Mover<'_>,
        change: &Change<'_, T>,
    ) -> Result<(Outcome, T), Error> {
        let was_running = table.state.status.is_running();
        let (mut outcome, returned) = self.advance_returning(db, table, mover, change).await?;
        if was_running
            && table.state.status == Status::Finished
            && let Some(request) = mover.request()
        {
            // This is boxed so that the future of every other move does not carry it.
            Box::pin(open_sequel(self, db, table, None, request)).await?;
            outcome.has_posts = true;
        }
        Ok((outcome, returned))
    }

    /// Does what [`Self::advance`] does, and also returns what `change` returned.
    pub(super) async fn advance_returning<T: Send>(
        &self,
        db: &mut Db,
        table: &mut Table,
        mover: Mover<'_>,
        change: &Change<'_, T>,
    ) -> Result<(Outcome, T), Error> {
        let (accepted, returned) = self.work_out(db, table, mover, change).await?;
        Ok((store(db, table, &self.faces(), mover, accepted).await?, returned))
    }

    /// Works out a step, with the texts that it reads. Nothing is written.
    async fn work_out<T: Send>(
        &self,
        db: &mut Db,
        table: &mut Table,
        mover: Mover<'_>,
        change: &Change<'_, T>,
    ) -> Result<(Accepted, T), Error> {
        let now = mover.now();
        let occasion = mover.request().map_or(now, |request| request.id.0).cast_unsigned();
        let typing = match mover {
            Mover::Caller(request) | Mover::Replier(request) => typing_at(db, table, request.origin).await?,
            Mover::Absent(_) | Mover::Nobody { .. } => Typing::default(),
        };
        let language = match mover {
            Mover::Caller(owner) if table.place.is_none() => owner.language,
            _ => table.language(),
        };
        table.user_languages = self.languages.clone();
        let entropy = self.entropy(table.id, table.moves + 1)?;
        let moment = Moment {
            now,
            occasion,
            entropy,
            scene: typing.scene,
            language,
            reads_messages: self.reads_messages.load(Ordering::Relaxed),
        };
        let faces = self.faces();
        // The step runs again whenever it has asked for a text that was not loaded yet.
        table.with_texts(db, |table| attempt(table, mover, moment, typing, &faces, change)).await?
    }
}
