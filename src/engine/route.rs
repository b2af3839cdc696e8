//! The route of a move: load, ask the rules, and store the state, the events and the posts in one transaction.

use std::sync::atomic::Ordering;

use super::{
    Call, Engine, Game, Lane, Letter, Spare, Target, Trouble, lock,
    step::{Mover, Step, Stop, Taken},
    table::{FORMAT, Status, Table},
};
use crate::{
    present::{Reply, Scene, TableId, span},
    rules::{Moment, PromptId},
    store::{
        Db, Transaction,
        log::{self, Appended, NewMove},
        tables,
        texts::{self, PictureRow, TextRow},
    },
};

/// A move that is on the disk.
#[derive(Debug)]
pub struct Outcome {
    pub reply: Reply,
    /// Where the reply's pictures are kept.
    pub table: Option<TableId>,
    /// The outbox's copy of a public reply. Tell [`Engine::replied`] whether it is needed.
    pub spare: Option<Spare>,
    /// The pressed prompt, if the move closed it and edits no post of the channel.
    pub closed: Option<PromptId>,
    has_mail: bool,
    edits_a_post: bool,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, table: None, spare: None, closed: None, has_mail: false, edits_a_post: false }
    }
}

type Change<'a, G> = dyn Fn(&mut Step<G>) -> Result<(), Stop<G>> + Sync + 'a;

impl Engine {
    pub async fn play<G: Game>(&self, call: &Call, target: &Target, chosen: G::Move) -> Result<Outcome, Trouble> {
        let mut tx = self.admit(call).await?;
        let played = async {
            let mut table = target.open::<G>(&mut tx, call).await?;
            self.play_at(&mut tx, &mut table, Mover::Caller(call), target, chosen).await
        };
        match played.await {
            // The log turns away a repeat that the rules accept, so only a refusal has to be looked up.
            Err(Trouble::Refused(_)) if log::has_cause(&mut tx, call.id).await? => Err(Trouble::Ignored),
            played => self.commit(tx, played?).await,
        }
    }

    /// Reads a table as the caller may see it. `show` may run more than once.
    pub async fn look<G: Game, T>(
        &self,
        call: &Call,
        target: &Target,
        show: impl Fn(&Scene<G>) -> Result<T, Trouble> + Send + Sync,
    ) -> Result<T, Trouble> {
        let db = &mut *self.store.read().await?;
        let id = target.find(db, G::KIND, call).await?.ok_or_else(|| target.not_found(G::KIND))?;
        let mut table = Table::<G>::load(db, id).await?;
        let reader = table.state.roster.seat_of(call.person.user);
        let show = |table: &Table<G>| match table.state.check_prompt(target.prompt()) {
            Ok(()) => table.show(self, reader, &show),
            Err(stop) => Err(table.explain(stop, reader, &self.faces())),
        };
        table.with_texts(db, show).await?
    }

    /// Takes the writer for a caller who is not moving too fast, and whose request is not a repeat.
    pub(super) async fn begin(&self, call: &Call) -> Result<Transaction, Trouble> {
        let mut tx = self.admit(call).await?;
        if log::has_cause(&mut tx, call.id).await? { Err(Trouble::Ignored) } else { Ok(tx) }
    }

    async fn admit(&self, call: &Call) -> Result<Transaction, Trouble> {
        lock(&self.throttle).admit(call.person.user, call.now).map_err(|until| {
            Trouble::refuse(format!("That's a lot of moves in one minute. Try again {}.", span::relative(until)))
        })?;
        Ok(self.store.write().await?)
    }

    pub(super) async fn commit(&self, tx: Transaction, outcome: Outcome) -> Result<Outcome, Trouble> {
        tx.commit().await?;
        self.moves_made.fetch_add(1, Ordering::Relaxed);
        if outcome.has_mail {
            self.mail_is_waiting.notify_one();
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
    ) -> Result<Outcome, Trouble> {
        let play = |step: &mut Step<G>| {
            step.state.check_in_play()?;
            step.state.check_prompt(target.prompt())?;
            step.play(chosen.clone())
        };
        let was_running = table.state.status.is_running();
        let mut outcome = self.advance(db, table, mover, &play).await?;
        outcome.closed = target.prompt().filter(|prompt| !outcome.edits_a_post && !table.state.game.is_open(*prompt));
        if let Some(call) = mover.call().filter(|_| was_running && table.state.status == Status::Finished) {
            G::hand_over(self, db, table, call).await?;
            outcome.has_mail = true;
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
    ) -> Result<Outcome, Trouble> {
        let now = mover.now();
        let occasion = mover.call().map_or(now, |call| call.id).cast_unsigned();
        let moment = Moment { now, occasion, entropy: self.entropy(table.id.0, table.moves + 1)? };
        let faces = self.faces();
        let taken = table.with_texts(db, |table| table.attempt(mover, moment, &faces, change)).await??;
        table.store(db, mover, taken).await
    }
}

impl<G: Game> Table<G> {
    async fn store(&mut self, db: &mut Db, mover: Mover<'_>, taken: Taken<G>) -> Result<Outcome, Trouble> {
        let Taken { state, previous, seat, record, writings, pictures, letters, reply } = taken;
        let (id, now) = (self.id.0, mover.now());
        if state.roster != self.state.roster || self.moves == 0 {
            tables::set_members(db, id, serde_json::to_string(&state.roster)?).await?;
        }
        if state.status != self.state.status {
            tables::set_status(db, id, state.status.stored()).await?;
        }
        (self.state, self.moves) = (state, self.moves + 1);
        let caller = if let Mover::Caller(call) = mover { Some(call) } else { None };
        let spare = match (&reply, caller) {
            (Reply::Public(post), Some(call)) => {
                Some(Letter::spare(call, post, self.state.roster.others_in(&post.pings, call.person.user)))
            }
            _ => None,
        };
        let pings = spare.as_ref().map(|spare| spare.pings.clone()).unwrap_or_default();
        let new = NewMove {
            table: id,
            number: self.moves,
            cause: caller.map(|call| call.id),
            seat: seat.map(|seat| seat.0),
            at: now,
            format: FORMAT,
            record: serde_json::to_string(&record)?,
            house: serde_json::to_string(&self.state.house)?,
            snapshot: serde_json::to_string(&self.state.game)?,
            previous,
            due_at: self.state.house.clocks.due_at(),
            spare: spare.map(Letter::seal).transpose()?,
        };
        let Appended::Move { spare_id } = log::append(db, new).await? else { return Err(Trouble::Ignored) };
        let spare = spare_id.map(|id| Spare { id, pings });

        let author = mover.call().map(|call| call.person.user.0);
        for writing in writings {
            let row = TextRow { id: writing.id.0, kind: writing.kind.name().into(), body: writing.body };
            texts::insert(db, id, self.moves, author.filter(|_| !writing.by_automa), row).await?;
        }
        for (picture_id, picture) in pictures {
            let row = PictureRow { extension: picture.extension, bytes: picture.bytes.to_vec() };
            texts::insert_picture(db, id, picture_id.0, author, row).await?;
        }

        let has_mail = !letters.is_empty();
        let edits_a_post =
            letters.iter().any(|letter| letter.post.key.is_some() && matches!(letter.lane, Lane::Channel(_)));
        for letter in letters {
            letter.send(db, self.id, now).await?;
        }
        Ok(Outcome { reply, table: Some(self.id), spare, closed: None, has_mail, edits_a_post })
    }
}
