//! What concerns a server and not one table: its setup, its list of games, `/play`, and the bot's removal.

mod application;
mod launch;
mod removal;

use itertools::Itertools;
pub use launch::{Launch, Unfinished};

use super::{Engine, Error, Request, Summary};
use crate::{
    ids::GuildId,
    posts::{
        listing::{PAGE, Page},
        server::Setup,
    },
    store::{Db, servers},
};

/// How many tables with a free seat are loaded. It is more than a page, since some are not for the caller.
const OPEN_TABLES: u32 = 20;

#[derive(Clone, Copy)]
pub struct Servers<'a> {
    engine: &'a Engine,
}

impl Engine {
    pub fn servers(&self) -> Servers<'_> {
        Servers { engine: self }
    }
}

impl Servers<'_> {
    pub async fn setup(self, guild: GuildId) -> Result<Setup, Error> {
        setup(&mut *self.engine.store.read().await?, guild).await
    }

    pub async fn change_setup(self, request: &Request, change: impl FnOnce(&mut Setup)) -> Result<(), Error> {
        let guild = request.managed_server()?;
        let mut tx = self.engine.begin(request).await?;
        let mut setup = setup(&mut tx, guild).await?;
        change(&mut setup);
        servers::set_setup(&mut tx, guild, serde_json::to_string(&setup)?).await?;
        Ok(tx.commit().await?)
    }

    /// Lists a page of the server's games for a manager. A page past the end gives the last page.
    pub async fn games(self, request: &Request, page: usize) -> Result<Page, Error> {
        let guild = request.managed_server()?;
        let all = servers::tables(&mut *self.engine.store.read().await?, guild).await?;
        let number = page.min(all.len().saturating_sub(1) / PAGE);
        let ids = all.iter().skip(number * PAGE).take(PAGE).map(|(id, ..)| *id).collect_vec();
        let running = all.iter().filter(|(.., is_running)| *is_running).count();
        Ok(Page { games: self.engine.tables().summaries(request, &ids).await?, number, running, total: all.len() })
    }

    /// The newest tables of the caller's server with a seat for them, whether or not they can see the channel.
    pub async fn open_seats(self, request: &Request) -> Result<Vec<Summary>, Error> {
        let Some(place) = request.origin.place() else { return Ok(Vec::new()) };
        let ids = servers::with_vacancies(&mut *self.engine.store.read().await?, place.guild, OPEN_TABLES).await?;
        let mut games = self.engine.tables().summaries(request, &ids).await?;
        games.retain(|game| game.holders.iter().all(|holder| holder.user != Some(request.person.user)));
        Ok(games)
    }
}

async fn setup(db: &mut Db, guild: GuildId) -> Result<Setup, Error> {
    Ok(servers::setup(db, guild).await?.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
}
