//! Taking back the latest move.

use crate::{
    engine::{
        Engine, Error, Game, Outcome, Request,
        history::history,
        messages,
        outbox::KeptPost,
        play::{Mover, Remark, Step, seen_in},
        table::{Record, Table, Undoable, bulk},
    },
    posts::{Post, Reply, View},
    referee::{Audience, Mentions, TableEvent, seen_by},
    store::{Db, log, log::Previous, tables, texts},
};

impl<G: Game> Table<G> {
    pub(in crate::engine) async fn undo(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
    ) -> Result<Outcome, Error> {
        let Undoable { number, seat } = self.undoable_by(request)?;
        let snapshot = tables::previous(db, self.id).await?.ok_or_else(nothing_to_undo)?;
        let before: G = bulk::whole(&snapshot, self.bulk.as_deref())?;
        let reader = self.reader(db, request).await?;
        let seen = history::<G::Event>(log::range(db, self.id, number, number).await?, &reader).next();
        let Record { notices, .. } = seen.ok_or_else(nothing_to_undo)??.record;
        if reader.seat != seat && notices.is_empty() {
            return Err(nothing_to_undo());
        }
        // A move in a closed scene is taken back there.
        let scene = notices.iter().find_map(|notice| match notice.audience {
            Audience::Scene(scene) if scene.is_closed => Some(scene),
            _ => None,
        });
        let public = if scene.is_some() { seen_in(scene, &notices, None) } else { seen_by(&notices, None) };
        let name_move = |view: &View<G>| G::name_move(&public, view);
        let gist = self
            .with_texts(db, |table| {
                table.views(&table.state, &table.texts, &engine.faces()).in_scene(scene).show(None, name_move)
            })
            .await?;

        log::mark_undone(db, self.id, number).await?;
        let (held, kept) = (Mentions::of(&self.state.game)?.pictures, Mentions::of(&before)?.pictures);
        texts::delete_pictures(db, self.id, &held - &kept).await?;
        self.unsettle(engine, db, request, number).await?;
        messages::take_back(db, self.id, number, request.now).await?;
        for kept in KeptPost::of_move(db, self.id, number).await? {
            kept.revise(db, kept.post.clone().struck_out(), request.now).await?;
        }
        let undo = |step: &mut Step<G>| {
            step.state.game.rewind(before.clone());
            step.previous = Previous::Clear;
            step.remarks.push(Remark::KeyedPosts);
            if public.is_empty() {
                step.reply = Some(Reply::Private(Post::text("Taken back. That move was private, and so is this.")));
            } else if let Some(scene) = scene {
                step.remarks.push(Remark::UndoneIn(scene, seat, gist.clone()));
                step.reply = Some(Reply::NOTHING);
            } else {
                step.events.push(TableEvent::Undone { seat });
                step.remarks.push(Remark::Undone(seat, gist.clone()));
                step.reply = Some(Reply::NOTHING);
            }
            Ok(())
        };
        let outcome = engine.advance(db, self, Mover::Caller(request), &undo).await?;
        Ok(outcome.with_posts())
    }

    pub(super) fn undoable_by(&self, request: &Request) -> Result<Undoable, Error> {
        let last = self.state.common.undoable.ok_or_else(nothing_to_undo)?;
        let is_author = last.seat.is_some() && last.seat == self.state.roster.seat_of(request.person.user);
        if !is_author && !self.is_hosted_by(request) {
            return Err(Error::refuse("Only the player who made the latest move, or the host, can undo it."));
        }
        Ok(last)
    }
}

fn nothing_to_undo() -> Error {
    Error::refuse(
        "There is nothing to undo. Only the table's latest move can be taken back, and only if it showed nobody a new \
         card and changed no seat. `/table amend` corrects your words.",
    )
}
