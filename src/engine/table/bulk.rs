//! The bulk of a large state. It is read with every move, and so kept deflated and parsed only when it has changed.

use std::{
    any::Any,
    collections::VecDeque,
    io::{self, Read},
    sync::{Arc, Mutex},
};

use flate2::{
    Compression,
    bufread::{DeflateDecoder, DeflateEncoder},
};

use super::Table;
use crate::{
    engine::{Error, Game, lock},
    store::{Db, log::Previous, tables},
};

const REMEMBERED: usize = 8;

type Parsed = (Vec<u8>, Arc<dyn Any + Send + Sync>);

/// The latest first, each behind its stored bytes. As only those find one, none can be out of date.
static PARSED: Mutex<VecDeque<Parsed>> = Mutex::new(VecDeque::new());

pub fn parse<G: Game>(stored: &[u8]) -> Result<Arc<G>, Error> {
    let known = lock(&PARSED).iter().find(|(known, _)| known == stored).map(|(_, bulk)| bulk.clone());
    if let Some(bulk) = known.and_then(|bulk| bulk.downcast().ok()) {
        return Ok(bulk);
    }
    let json = io::read_to_string(DeflateDecoder::new(stored)).map_err(Error::fault)?;
    Ok(remember(stored, serde_json::from_str(&json)?))
}

fn remember<G: Game>(stored: &[u8], bulk: G) -> Arc<G> {
    let (bulk, mut parsed) = (Arc::new(bulk), lock(&PARSED));
    parsed.push_front((stored.into(), bulk.clone()));
    parsed.truncate(REMEMBERED);
    bulk
}

fn deflate<G: Game>(bulk: &G) -> Result<Vec<u8>, Error> {
    let (json, mut stored) = (serde_json::to_vec(bulk)?, Vec::new());
    DeflateEncoder::new(&json[..], Compression::fast()).read_to_end(&mut stored).map_err(Error::fault)?;
    Ok(stored)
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
            let stored = deflate(&bulk)?;
            self.bulk = Some(remember(&stored, bulk));
            tables::set_bulk(db, self.id, stored).await?;
        }
        let Some(bulk) = &self.bulk else { return Ok(serde_json::to_string(&self.state.game)?) };
        let mut rest = self.state.game.clone();
        rest.leave_out(bulk);
        Ok(serde_json::to_string(&rest)?)
    }
}
