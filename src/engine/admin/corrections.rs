//! Taking back a move, and correcting words.

use crate::{
    engine::{
        Engine, Error, Game, Outcome, Request, messages,
        play::{Mover, Remark, Step},
        table::{Record, Table, Undoable},
    },
    posts::{Reply, View, common},
    referee::{Mentions, TableEvent, TextKind, seen_by},
    store::{Db, access, log, log::Previous, tables, texts, texts::TextRow},
};

impl<G: Game> Table<G> {
    pub(in crate::engine) async fn undo(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
    ) -> Result<Outcome, Error> {
        let last = self.undoable_by(request)?;
        let snapshot = tables::previous(db, self.id).await?.ok_or_else(nothing_to_undo)?;
        let before: G = serde_json::from_str(&snapshot)?;
        let gist = self.gist_of(engine, db, last.number).await?;
        log::mark_undone(db, self.id, last.number).await?;
        let (held, kept) = (Mentions::of(&self.state.game)?.pictures, Mentions::of(&before)?.pictures);
        texts::delete_pictures(db, self.id, &held - &kept).await?;
        messages::take_back(db, self.id, last.number, request.now).await?;
        let undo = |step: &mut Step<G>| {
            step.state.game = before.clone();
            step.previous = Previous::Clear;
            step.events.push(TableEvent::Undone { seat: last.seat });
            step.remarks.push(Remark::Undone(last.seat, gist.clone()));
            step.remarks.extend(last.seat.map(Remark::HandTo));
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        engine.advance(db, self, Mover::Caller(request), &undo).await
    }

    pub(super) async fn amend(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        words: &str,
    ) -> Result<Outcome, Error> {
        let none = || Error::refuse("You have written no story, trait or answer at this table.");
        let (last, kind) = self.last_words(db, request).await?.ok_or_else(none)?;
        texts::amend(db, self.id, last.id, &kind.tidy(words)?).await?;
        access::note_amendment(db, self.id, last.id, self.moves + 1).await?;
        let amend = |step: &mut Step<G>| {
            let seat = step.turn.actor.seat.filter(|_| G::POSTS_CORRECTIONS);
            step.events.extend(seat.map(|seat| TableEvent::Amended { seat, text: last.id, kind }));
            step.reply = Some(Reply::Private(common::amended(kind, &last.body)));
            Ok(())
        };
        engine.advance(db, self, Mover::Caller(request), &amend).await
    }

    /// The first thing that the whole table saw of a move.
    async fn gist_of(&mut self, engine: &Engine, db: &mut Db, number: i64) -> Result<Option<String>, Error> {
        let Some(row) = log::range(db, self.id, number, number).await?.pop() else { return Ok(None) };
        let record: Record<G::Event> = serde_json::from_str(&row.record)?;
        let first =
            |view: &View<G>| seen_by(&record.notices, None).into_iter().find_map(|event| G::recount(event, view));
        self.with_texts(db, |table| table.show(&engine.faces(), None, first)).await
    }

    pub(super) fn undoable_by(&self, request: &Request) -> Result<Undoable, Error> {
        let last = self.state.common.undoable.ok_or_else(nothing_to_undo)?;
        let is_author = last.seat.is_some() && last.seat == self.state.roster.seat_of(request.person.user);
        if !is_author && !self.is_hosted_by(request) {
            return Err(Error::refuse("Only the player who made the latest move, or the host, can undo it."));
        }
        Ok(last)
    }

    pub(super) async fn last_words(
        &self,
        db: &mut Db,
        request: &Request,
    ) -> Result<Option<(TextRow, TextKind)>, Error> {
        let kinds = G::AMENDABLE;
        let last = texts::latest_by(db, self.id, request.person.user, kinds.map(TextKind::name)).await?;
        Ok(last.and_then(|row| kinds.into_iter().find(|kind| kind.name() == row.kind).map(|kind| (row, kind))))
    }
}

fn nothing_to_undo() -> Error {
    Error::refuse(
        "There is nothing to undo. Only the table's latest move can be taken back, and only if it showed nobody a new \
         card and changed no seat. `/table amend` corrects your last words.",
    )
}
