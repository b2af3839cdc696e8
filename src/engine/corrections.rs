//! Taking back a move, and correcting words.

use super::{
    Call, Engine, Found, Game, Order, Outcome, Slot, Trouble,
    find::running_here,
    step::{Mover, Remark, Step},
    table::{Record, Table, Undoable},
    with_game,
};
use crate::{
    present::{Reply, Scene, house},
    rules::{HouseEvent, TextId, TextKind, seen_by},
    store::{
        Db,
        log::{self, Previous},
        tables,
        texts::{self, TextRow},
    },
};

impl Engine {
    /// Of the channel's running game and campaign, those at which the caller has something to undo or amend.
    pub async fn correctable(&self, call: &Call, order: &Order) -> Result<Vec<Found>, Trouble> {
        let db = &mut *self.store.read().await?;
        let mut correctable = Vec::new();
        for slot in [Slot::Game, Slot::Campaign] {
            let Some(head) = running_here(db, slot, call).await? else { continue };
            let found = Found::try_from(&head)?;
            let has_something = with_game!(found.kind, G => match (Table::<G>::load(db, found.id).await, order) {
                (Ok(table), Order::Amend(_)) => table.last_words(db, call).await?.is_some(),
                (Ok(table), _) => table.undoable_by(call).is_ok(),
                (Err(_), _) => false,
            });
            correctable.extend(has_something.then_some(found));
        }
        Ok(correctable)
    }

    pub(super) async fn undo<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        call: &Call,
    ) -> Result<Outcome, Trouble> {
        let last = table.undoable_by(call)?;
        let snapshot = tables::previous(db, table.id.0).await?.ok_or_else(nothing_to_undo)?;
        let before: G = serde_json::from_str(&snapshot)?;
        let gist = self.gist_of(db, table, last.number).await?;
        log::mark_undone(db, table.id.0, last.number).await?;
        let undo = |step: &mut Step<G>| {
            (step.state.game, step.previous) = (before.clone(), Previous::Clear);
            step.events.push(HouseEvent::Undone { seat: last.seat });
            step.remarks.push(Remark::Undone(last.seat, gist.clone()));
            step.remarks.extend(last.seat.map(Remark::HandTo));
            step.done("Taken back.");
            Ok(())
        };
        self.advance(db, table, Mover::Caller(call), &undo).await
    }

    pub(super) async fn amend<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        call: &Call,
        words: &str,
    ) -> Result<Outcome, Trouble> {
        let none = || Trouble::refuse("You have written no story, trait or answer at this table.");
        let (last, kind) = table.last_words(db, call).await?.ok_or_else(none)?;
        texts::amend(db, table.id.0, last.id, &kind.tidy(words)?).await?;
        let amend = |step: &mut Step<G>| {
            // A campaign's stories may belong to a secret flip, so their corrections are not posted.
            let seat = step.turn.actor.seat.filter(|_| G::KIND.slot() != Slot::Campaign);
            step.events.extend(seat.map(|seat| HouseEvent::Amended { seat, text: TextId(last.id), kind }));
            step.reply = Some(Reply::Private(house::amended(kind, &last.body)));
            Ok(())
        };
        self.advance(db, table, Mover::Caller(call), &amend).await
    }

    /// The first thing that the whole table saw of a move.
    async fn gist_of<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        number: i64,
    ) -> Result<Option<String>, Trouble> {
        let Some(row) = log::range(db, table.id.0, number, number).await?.pop() else { return Ok(None) };
        let record: Record<G::Event> = serde_json::from_str(&row.record)?;
        let first =
            |scene: &Scene<G>| seen_by(&record.notices, None).into_iter().find_map(|event| G::recount(event, scene));
        table.with_texts(db, |table| table.show(self, None, first)).await
    }
}

impl<G: Game> Table<G> {
    fn undoable_by(&self, call: &Call) -> Result<Undoable, Trouble> {
        let last = self.state.house.undoable.ok_or_else(nothing_to_undo)?;
        let is_author = last.seat.is_some() && last.seat == self.state.roster.seat_of(call.person.user);
        if !is_author && !self.is_hosted_by(call) {
            return Err(Trouble::refuse("Only the player who made the latest move, or the host, can undo it."));
        }
        Ok(last)
    }

    async fn last_words(&self, db: &mut Db, call: &Call) -> Result<Option<(TextRow, TextKind)>, Trouble> {
        let kinds = [TextKind::Story, if G::KIND.slot() == Slot::Campaign { TextKind::Note } else { TextKind::Trait }];
        let last = texts::latest_by(db, self.id.0, call.person.user.0, kinds.map(TextKind::name)).await?;
        Ok(last.and_then(|row| kinds.into_iter().find(|kind| kind.name() == row.kind).map(|kind| (row, kind))))
    }
}

fn nothing_to_undo() -> Trouble {
    Trouble::refuse(
        "There is nothing to undo. Only the table's latest move can be taken back, and only if it showed nobody a new \
         card and changed no seat. `/table amend` corrects your last words.",
    )
}
