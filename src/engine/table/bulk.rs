//! The bulk of a large state. It is read with every move, and parsed only when it has changed.

use std::{
    any::Any,
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use super::Table;
use crate::{
    engine::{Error, Game, lock},
    store::{Db, log::Previous, tables},
};

const REMEMBERED: usize = 8;

/// The latest first, each behind its JSON. As only that finds one, none can be out of date.
static PARSED: Mutex<VecDeque<(String, Arc<dyn Any + Send + Sync>)>> = Mutex::new(VecDeque::new());

pub fn parse<G: Game>(json: &str) -> Result<Arc<G>, Error> {
    let known = lock(&PARSED).iter().find(|(known, _)| known == json).map(|(_, bulk)| bulk.clone());
    if let Some(bulk) = known.and_then(|bulk| bulk.downcast().ok()) {
        return Ok(bulk);
    }
    let bulk = Arc::new(serde_json::from_str::<G>(json)?);
    let mut parsed = lock(&PARSED);
    parsed.push_front((json.into(), bulk.clone()));
    parsed.truncate(REMEMBERED);
    Ok(bulk)
}

/// A state out of its snapshot.
pub fn whole<G: Game>(snapshot: &str, bulk: Option<&G>) -> Result<G, Error> {
    let mut game: G = serde_json::from_str(snapshot)?;
    bulk.into_iter().for_each(|bulk| game.put_back(bulk));
    Ok(game)
}

impl<G: Game> Table<G> {
    /// The bulk is replaced only while no earlier snapshot is kept, which would need the old one.
    pub(in crate::engine) async fn snapshot(&mut self, db: &mut Db, previous: Previous) -> Result<String, Error> {
        if let Some(bulk) = self.state.game.new_bulk(self.bulk.as_deref()).filter(|_| previous == Previous::Clear) {
            tables::set_bulk(db, self.id, serde_json::to_string(&bulk)?).await?;
            self.bulk = Some(bulk.into());
        }
        let Some(bulk) = &self.bulk else { return Ok(serde_json::to_string(&self.state.game)?) };
        let mut rest = self.state.game.clone();
        rest.leave_out(bulk);
        Ok(serde_json::to_string(&rest)?)
    }
}
