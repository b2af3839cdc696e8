//! The route of a move: load, ask the rules, and store the state, the events and the posts in one transaction.

mod board;
mod post_builder;
pub mod sequel;
mod step;
mod tidy;
mod tokens;

use std::sync::atomic::Ordering;

pub use post_builder::seen_in;
pub use step::{Mover, Rejected, Remark, Step, status};
pub use tidy::KeepAnswers;
pub use tokens::{Author, Coin, Credit, TakeTokens};

use self::step::Accepted;
use super::{
    Destination, Engine, Error, Game, OutgoingPost, ReplyBackup, Request, Status, Target, lock, quota,
    table::{FORMAT, Table},
    users::hush,
};
use crate::{
    engine::texts::{Pen, Typing},
    ids::{PromptId, TableId},
    posts::{Faces, Reply, View, span},
    referee::{Moment, Picture},
    store::{
        Db, Transaction, access, former_holders, headings, log,
        log::{Appended, NewMove, NewState},
        scenes, tables, texts,
    },
};

/// A move that is on the disk.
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
    /// It added to what the quotas count.
    has_grown: bool,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, table: None, backup: None, closed: None, has_posts: false, edits_a_post: false, has_grown: false }
    }
}

impl Outcome {
    /// For a step that was preceded by edits of its table's posts.
    pub(super) fn with_posts(self) -> Self {
        Self { has_posts: true, ..self }
    }
}

type Change<'a, G> = dyn Fn(&mut Step<G>) -> Result<(), Rejected<G>> + Sync + 'a;

impl Engine {
    /// `pictures` go with the story that the move tells.
    pub async fn play<G: Game>(
        &self,
        request: &Request,
        target: &Target,
        chosen: G::Move,
        pictures: &[Picture],
    ) -> Result<Outcome, Error> {
        let mut tx = self.admit(request).await?;
        let played = async {
            let mut table = target.open::<G>(&mut tx, request).await?;
            if table.moves == 0 {
                table.tie_to_predecessor(self, &mut tx).await?;
            }
            let outcome = self.play_at(&mut tx, &mut table, Mover::Caller(request), target, chosen, pictures).await?;
            Ok((outcome, table.place))
        };
        let (outcome, place) = match played.await {
            // The log turns away a repeat that the rules accept, so only a refusal has to be looked up.
            Err(Error::Refused(_)) if log::has_cause(&mut tx, request.id).await? => return Err(Error::Ignored),
            played => played?,
        };
        if outcome.has_grown {
            self.quotas.check(&mut tx, request.person.user, place.map(|place| place.guild), 0).await?;
        }
        self.commit(tx, outcome).await
    }

    /// Reads a table as the caller may see it. `show` may run more than once.
    pub async fn look<G: Game, T>(
        &self,
        request: &Request,
        target: &Target,
        show: impl Fn(&View<G>) -> Result<T, Error> + Send + Sync,
    ) -> Result<T, Error> {
        let db = &mut *self.store.read().await?;
        let mut table = target.load::<G>(db, request).await?;
        let reader = table.state.roster.seat_of(request.person.user);
        let show = |table: &Table<G>| match table.state.check_prompt(target.prompt()) {
            Ok(()) => table.show(&self.faces(), reader, &show),
            Err(rejected) => Err(table.explain(rejected, reader, &self.faces())),
        };
        table.with_texts(db, show).await?
    }

    /// What a move would do, as its maker would see it. Nothing is stored.
    pub async fn rehearse<G: Game, T>(
        &self,
        request: &Request,
        target: &Target,
        chosen: G::Move,
        show: impl Fn(&[&G::Event], &View<G>) -> T + Send + Sync,
    ) -> Result<T, Error> {
        let db = &mut *self.store.read().await?;
        let mut table = target.load::<G>(db, request).await?;
        table.with_texts(db, |table| table.rehearse(request, chosen.clone(), &self.faces(), &show)).await?
    }

    /// Takes the writer for a caller who is not moving too fast, and whose request is not a repeat.
    pub(super) async fn begin(&self, request: &Request) -> Result<Transaction, Error> {
        let mut tx = self.admit(request).await?;
        if log::has_cause(&mut tx, request.id).await? { Err(Error::Ignored) } else { Ok(tx) }
    }

    async fn admit(&self, request: &Request) -> Result<Transaction, Error> {
        lock(&self.throttle).admit(request.person.user, request.now).map_err(|until| {
            Error::refuse(format!("That's a lot of moves in one minute. Try again {}.", span::relative(until)))
        })?;
        Ok(self.store.write().await?)
    }

    pub(super) async fn commit(&self, tx: Transaction, outcome: Outcome) -> Result<Outcome, Error> {
        tx.commit().await?;
        self.moves_made.fetch_add(1, Ordering::Relaxed);
        if outcome.has_posts {
            self.outbox.wake();
        }
        Ok(outcome)
    }

    pub(super) async fn play_at<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        mover: Mover<'_>,
        target: &Target,
        chosen: G::Move,
        pictures: &[Picture],
    ) -> Result<Outcome, Error> {
        let play = |step: &mut Step<G>| {
            step.state.check_in_play()?;
            step.state.check_prompt(target.prompt())?;
            step.play(chosen.clone())?;
            step.turn.illustrate(pictures);
            Ok(())
        };
        let mut outcome = self.advance_game(db, table, mover, &play).await?;
        outcome.closed = target.prompt().filter(|prompt| !outcome.edits_a_post && !table.state.game.is_open(*prompt));
        Ok(outcome)
    }

    /// As [`Self::advance`], for a move that may finish the game, and so begin its sequel.
    pub(super) async fn advance_game<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        mover: Mover<'_>,
        change: &Change<'_, G>,
    ) -> Result<Outcome, Error> {
        let was_running = table.state.status.is_running();
        let mut outcome = self.advance(db, table, mover, change).await?;
        if let Some(request) = mover.request().filter(|_| was_running && table.state.status == Status::Finished) {
            if let Some(prequel) = self.games.sequel_of(G::NAME).and_then(|sequel| sequel.prequel) {
                (prequel.hand_over)(self, db, table.id, None, request).await?;
            }
            outcome.has_posts = true;
        }
        Ok(outcome)
    }

    /// Takes one step and stores it. `change` may run more than once, each time on a fresh copy of the table.
    pub(super) async fn advance<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        mover: Mover<'_>,
        change: &Change<'_, G>,
    ) -> Result<Outcome, Error> {
        let now = mover.now();
        let occasion = mover.request().map_or(now, |request| request.id.0).cast_unsigned();
        let typing = match mover {
            Mover::Caller(request) | Mover::Replier(request) => table.typing_at(db, request.origin).await?,
            Mover::Absent(_) | Mover::Nobody { .. } => Typing::default(),
        };
        let moment = Moment { now, occasion, entropy: self.entropy(table.id, table.moves + 1)?, scene: typing.scene };
        let faces = self.faces();
        let accepted = table.with_texts(db, |table| table.attempt(mover, moment, typing, &faces, change)).await??;
        table.store(db, mover, accepted).await
    }
}

impl<G: Game> Table<G> {
    async fn store(&mut self, db: &mut Db, mover: Mover<'_>, accepted: Accepted<G>) -> Result<Outcome, Error> {
        let Accepted {
            state,
            previous,
            seat,
            record,
            writings,
            pictures,
            dropped_pictures,
            visit,
            outgoing,
            standing,
            reply,
        } = accepted;
        let id = self.id;
        let now = mover.now();
        if state.roster != self.state.roster || self.moves == 0 {
            tables::set_members(db, id, serde_json::to_string(&state.roster)?).await?;
            for user in self.state.roster.unseated_in(&state.roster) {
                access::note_departure(db, user, id, self.moves + 1).await?;
            }
        }
        if state.former_holders.len() > self.state.former_holders.len() {
            former_holders::add(db, id, serde_json::to_string(&state.former_holders)?).await?;
        }
        if state.status != self.state.status {
            tables::set_status(db, id, state.status.stored()).await?;
        }
        self.note_word_waits(db, &state, mover).await?;
        self.file_settled(db, &state.game).await?;
        self.state = state;
        self.moves += 1;
        let caller = if let Mover::Caller(request) = mover { Some(request) } else { None };
        let backup = match (&reply, caller) {
            (Reply::Public(post), Some(request)) => {
                Some(OutgoingPost::backup(request, post, self.state.roster.others_in(&post.pings, request.person.user)))
            }
            _ => None,
        };
        let mut pings = backup.as_ref().map(|backup| backup.pings.clone()).unwrap_or_default();
        let is_silent = hush(db, &mut pings, now).await?;
        let new = NewMove {
            table: id,
            number: self.moves,
            cause: caller.map(|request| request.id),
            seat,
            at: now,
            format: FORMAT,
            record: serde_json::to_string(&record)?,
        };
        let state = NewState {
            common: serde_json::to_string(&self.state.common)?,
            snapshot: self.snapshot(db, previous).await?,
            previous,
            due_at: self.state.common.due_at(),
        };
        let backup = backup.map(|backup| backup.into_row(id, now)).transpose()?;
        let Appended::Move { backup } = log::append(db, new, state, backup).await? else { return Err(Error::Ignored) };
        let shown_in = caller.and_then(|request| request.origin.place()).map(|place| (id, place.channel));
        let backup = backup.map(|id| ReplyBackup { id, pings, is_silent, shown_in });

        // A title is made of texts, so most moves cannot change it.
        let may_retitle = !writings.is_empty() || seat.is_none() || self.moves == 1;
        let author = mover.request().map(|request| request.person.user);
        let words = writings.iter().map(|writing| writing.body.len());
        let written = words.chain(pictures.iter().map(|(_, picture)| picture.bytes.len())).sum();
        let has_grown = quota::count_move(db, id, self.moves, author, written).await?;
        if !writings.is_empty() || !pictures.is_empty() {
            let pen = Pen::new(db, author, self.moves, now).await?;
            pen.keep_writings(db, id, &writings).await?;
            for (picture_id, picture) in &pictures {
                let story = writings.iter().find(|writing| writing.pictures.contains(picture_id));
                pen.keep_picture(db, id, *picture_id, picture, story.map(|story| story.id)).await?;
            }
        }

        if !dropped_pictures.is_empty() {
            texts::delete_pictures(db, id, dropped_pictures.iter().map(|picture| picture.0)).await?;
        }
        if let Some((user, channel)) = author.zip(visit) {
            scenes::note_visit(db, id, user, channel).await?;
        }
        if may_retitle {
            let title = self.with_texts(db, |table| table.show(&Faces::default(), None, G::title)).await?;
            headings::set_title(db, id, &title, mover.request().map(|request| request.id)).await?;
        }

        let edits_a_post = outgoing
            .iter()
            .any(|outgoing| outgoing.post.key.is_some() && matches!(outgoing.destination, Destination::Channel(_)));
        if !outgoing.is_empty() || !standing.is_empty() {
            self.texts = self.texts.with(&writings);
        }
        let has_posts = self.publish_with_standing(db, outgoing, standing, now).await?;
        Ok(Outcome { reply, table: Some(self.id), backup, closed: None, has_posts, edits_a_post, has_grown })
    }
}
