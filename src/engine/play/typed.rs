//! The way in for a game's own commands, which know its moves and its views by their types.

use super::{Mover, Rejected, Step};
use crate::{
    engine::{
        Engine, Error, Game, Kind, Request, Target,
        game::AnyMove,
        outbox::{ReplyBackup, hush},
        table::Table,
    },
    ids::{TableId, UserId},
    posts::View,
    referee::Moment,
    store::log::Previous,
};

impl Engine {
    /// [`Self::play_move`], for tests that have no interaction to make a move through.
    #[cfg(test)]
    pub async fn play<G: Game>(
        &self,
        request: &Request,
        target: &Target,
        chosen: G::Move,
        pictures: &[crate::referee::Picture],
    ) -> Result<super::Outcome, Error> {
        self.play_move(request, Kind::of::<G>(), target, AnyMove::new(chosen), pictures).await
    }

    /// Makes moves that are nobody's, and cannot be undone, all together or not at all.
    pub async fn play_unasked<G: Game>(&self, moves: Vec<(TableId, G::Move)>, now: i64) -> Result<(), Error> {
        let mut tx = self.store.write().await?;
        for (id, chosen) in moves {
            let chosen = AnyMove::new(chosen);
            let play = |step: &mut Step| {
                step.play(&chosen)?;
                step.previous = Previous::Clear;
                Ok(())
            };
            let mut table = self.games.load(&mut tx, id).await?;
            self.advance(&mut tx, &mut table, Mover::Nobody { now }, &play).await?;
        }
        tx.commit().await?;
        self.outbox.wake();
        Ok(())
    }

    /// Has a public reply ping people who have no seat at its table, and heeds their quiet hours.
    pub async fn redirect_pings(&self, reply: &mut ReplyBackup, users: Vec<UserId>, now: i64) -> Result<(), Error> {
        reply.pings = users;
        reply.is_silent = hush(&mut *self.store.read().await?, &mut reply.pings, now).await?;
        Ok(())
    }

    /// Reads a table as the caller may see it from where they are. `show` may run more than once.
    pub async fn look<G: Game, T>(
        &self,
        request: &Request,
        target: &Target,
        show: impl Fn(&View<G>) -> Result<T, Error> + Send + Sync,
    ) -> Result<T, Error> {
        let db = &mut *self.store.read().await?;
        let mut table = target.load(db, Kind::of::<G>(), request).await?;
        let reader = table.seat_of(request.person.user);
        let scene = table.scene_at(db, request.origin).await?;
        let show = |table: &Table| {
            if table.state.is_stale(target.prompt()) {
                return Err(Rejected::Stale.explain(table, reader, request.language, &self.faces()));
            }
            table
                .views(&table.state, &table.texts, &self.faces())
                .in_scene(scene)
                .shown_in(request.language)
                .show_as(reader, &show)?
        };
        table.with_texts(db, show).await?
    }

    /// Shows the table as the caller would see it after a move. Nothing is stored.
    pub async fn rehearse<G: Game, T>(
        &self,
        request: &Request,
        target: &Target,
        chosen: G::Move,
        show: impl Fn(&View<G>) -> T + Send + Sync,
    ) -> Result<T, Error> {
        let db = &mut *self.store.read().await?;
        let mut table = target.load(db, Kind::of::<G>(), request).await?;
        table.state.check_in_play()?;
        let chosen = AnyMove::new(chosen);
        let actor = table.actor(request);
        let faces = self.faces();
        let scene = table.scene_at(db, request.origin).await?;
        let rehearse = |table: &Table| {
            let mut step =
                Step::new(table, actor, Moment { now: request.now, language: table.language(), ..Moment::default() });
            step.play(&chosen).map_err(|rejected| rejected.explain(table, actor.seat, request.language, &faces))?;
            let (_, effects) = step.turn.finish();
            table
                .views(&step.state, &table.texts.with(&effects.writings), &faces)
                .in_scene(scene)
                .shown_in(request.language)
                .show_as(actor.seat, &show)
        };
        table.with_texts(db, rehearse).await?
    }
}
