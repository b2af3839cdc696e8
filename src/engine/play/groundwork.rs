//! A file of characters is too large a move to work out with the writer held, so it is worked out beforehand.

use super::{Change, Mover, Outcome, attempt::Accepted, store::store};
use crate::{
    engine::{Engine, Error, Kind, Request, Target, table::Table, texts},
    referee::TextSource,
    store::Db,
};

pub struct Groundwork {
    /// The table as a reader had it, with the texts that the step read.
    table: Table,
    step: Accepted,
}

impl Groundwork {
    /// `None` unless the move copies a file's words. A refusal is left for the real move to make.
    pub async fn lay(
        engine: &Engine,
        request: &Request,
        kind: &'static Kind,
        target: &Target,
        change: &Change<'_>,
    ) -> Result<Option<Self>, Error> {
        let db = &mut *engine.store.read().await?;
        let Ok(mut table) = target.load(db, kind, request).await else { return Ok(None) };
        if target.check_stamp(db, &mut table, request).await.is_err() {
            return Ok(None);
        }
        let Ok((mut step, ())) = engine.work_out(db, &mut table, Mover::Caller(request), change).await else {
            return Ok(None);
        };
        if step.changes.writings.iter().all(|writing| writing.source != TextSource::File) {
            return Ok(None);
        }
        step.changes.originals = Some(texts::originals(db, request.person.user).await?);
        Ok(Some(Self { table, step }))
    }

    /// Stores the step. `None` if its table has changed meanwhile, and the move must be worked out again.
    pub async fn store(
        self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
    ) -> Result<Option<(Table, Outcome)>, Error> {
        let Self { table: before, step } = self;
        let now = engine.games.load(db, before.id).await?;
        let version = |table: &Table| serde_json::to_string(&(table.moves, &table.state.common, &table.state.roster));
        if version(&now)? != version(&before)? {
            return Ok(None);
        }
        let mut table = Table { texts: before.texts, visits: before.visits, ..now };
        let outcome = store(db, &mut table, &engine.faces(), Mover::Caller(request), step).await?;
        Ok(Some((table, outcome)))
    }
}
