//! One table in memory, for the length of one request.

mod access;
pub mod bulk;
mod clocks;
mod fair_deal;
mod find;
mod handover;
mod listing;
mod lookup;
mod nearby;
mod overview;
mod past;
mod recap;
mod roster;
mod scenes;
mod state;
mod view_builder;

use std::{collections::HashMap, sync::Arc};

pub use access::{Access, Membership, Purpose, Sight};
pub use clocks::Clocks;
pub use find::{Target, occupied, running_here};
pub use lookup::Tables;
pub use nearby::{Finder, Nearby};
pub use overview::{Aspect, Overview};
use past::Recollect;
pub use roster::{Member, Roster, Standing};
pub use state::{CommonState, FORMAT, Listing, LobbyClock, Pause, Record, State, Status, Undoable};
pub use view_builder::ViewBuilder;

use super::{
    Error, Game, Request, Slot,
    admin::{Administer, Amend, KeepTime},
    archive::{Export, Import},
    lore::{Annotate, EditLore},
    messages::TakeMessages,
    play::{KeepAnswers, TakeTokens},
    users::Forget,
};
use crate::{
    ids::{ChannelId, TableId, TextId, UserId},
    posts::Place,
    referee::{Readership, Texts, Trappings},
    store,
    store::Db,
};

/// A table whose game is not known at compile time. Each part is implemented for every game, beside its callers.
pub trait AnyTable:
    Administer
    + Amend
    + Overview
    + Recollect
    + KeepTime
    + KeepAnswers
    + TakeMessages
    + TakeTokens
    + Annotate
    + EditLore
    + Forget
    + Export
    + Import
    + Send
    + Sync
{
}

impl<G: Game> AnyTable for Table<G> {}

pub struct Table<G> {
    pub id: TableId,
    /// `None` for a personal table.
    pub place: Option<Place>,
    pub created_at: i64,
    /// How many moves the log holds.
    pub moves: i64,
    /// Discord refuses the channel's posts, and they are piling up.
    pub stalled: bool,
    /// The bot is no longer in its server.
    pub is_stranded: bool,
    /// If not, a step has nothing to tidy, and need not look.
    pub has_live_posts: bool,
    pub state: State<G>,
    pub bulk: Option<Arc<G>>,
    pub texts: Texts,
    /// Who has moved in which closed place. They are loaded with the first text that is kept to one.
    pub visits: Vec<(UserId, ChannelId)>,
}

impl<G: Game> Table<G> {
    pub async fn load(db: &mut Db, id: TableId) -> Result<Self, Error> {
        Self::read(&store::tables::load(db, id).await?.ok_or_else(gone)?)
    }

    pub fn read(row: &store::tables::TableRow) -> Result<Self, Error> {
        if row.kind != G::NAME {
            return Err(gone());
        }
        let id = row.id;
        // Whatever fails from here on is logged with this table.
        tracing::Span::current().record("table", id.0);
        let place = row.guild.map(|guild| Place { guild, channel: row.home.channel() });
        let bulk = row.bulk.as_deref().map(bulk::parse::<G>).transpose()?;
        let state = State::read(row, bulk.as_deref()).map_err(|error| match error {
            Error::Fault(cause) => Error::Fault(format!("table {}: {cause}", id.0)),
            other => other,
        })?;
        let mut texts = Texts::default();
        for (id, name) in serde_json::from_str::<HashMap<u32, String>>(&row.names)? {
            texts.insert(TextId(id), name);
        }
        Ok(Self {
            id,
            place,
            created_at: row.created_at,
            moves: row.moves,
            stalled: row.stalled,
            is_stranded: row.is_stranded,
            has_live_posts: row.has_live_posts,
            state,
            bulk,
            texts,
            visits: Vec::new(),
        })
    }

    /// A table before its opening move, in the caller's channel or, for [`Slot::Personal`], their own.
    pub async fn create(db: &mut Db, slot: Slot, request: &Request) -> Result<Self, Error> {
        let no_server = || Error::refuse("A game needs a channel in a server that has this bot.");
        let place = match slot {
            Slot::Personal => None,
            _ => Some(request.origin.place().ok_or_else(no_server)?),
        };
        let status = Status::Lobby;
        let new = store::tables::NewTable {
            kind: G::NAME,
            slot: slot.stored(),
            home: place.map_or(request.person.user.into(), |place| place.channel.into()),
            guild: place.map(|place| place.guild),
            status: status.stored(),
            created_at: request.now,
        };
        let id = store::tables::create(db, new).await?;
        let state = State {
            status,
            game: G::default(),
            common: CommonState::default(),
            roster: Roster::default(),
            former_holders: Vec::new(),
        };
        Ok(Self {
            id,
            place,
            created_at: request.now,
            moves: 0,
            stalled: false,
            is_stranded: false,
            has_live_posts: false,
            state,
            bulk: None,
            texts: Texts::default(),
            visits: Vec::new(),
        })
    }

    /// Runs `show`, loading the texts that it asks for until it has had them all.
    pub async fn with_texts<T>(&mut self, db: &mut Db, show: impl Fn(&Self) -> T) -> Result<T, Error> {
        loop {
            let (missed, missed_facts) = {
                let shown = show(self);
                let (missed, missed_facts) = (self.texts.take_missed(), self.texts.take_missed_facts());
                if missed.is_empty() && missed_facts.is_empty() {
                    return Ok(shown);
                }
                (missed, missed_facts)
            };
            for number in missed_facts {
                let row = store::lore::numbered(db, self.id, number).await?;
                self.texts.insert_facts(number, row.and_then(|row| row.facts).unwrap_or_default());
            }
            let rows = store::texts::to_show(db, self.id, missed.iter().copied()).await?;
            // An id without a row reads as empty, instead of being asked for again and again.
            for id in missed {
                self.texts.insert(id, String::new());
            }
            for row in rows {
                let readership = serde_json::from_str(&row.readership)?;
                if matches!(readership, Readership::Place(_)) && self.visits.is_empty() {
                    self.visits = store::scenes::all_visits(db, self.id).await?;
                }
                self.texts.restrict(row.id, serde_json::from_value(row.kind.into())?, readership);
                self.texts
                    .set_trappings(row.id, Trappings { picture: row.first_picture, is_in_channel: row.in_channel });
                self.texts.insert(row.id, row.body);
            }
        }
    }

    /// The server's managers count only in their own server.
    pub fn is_managed_by(&self, request: &Request) -> bool {
        request.manages_server && self.place.is_some_and(|place| Some(place.guild) == request.origin.guild)
    }

    pub fn is_hosted_by(&self, request: &Request) -> bool {
        self.is_managed_by(request) || self.state.host_user() == Some(request.person.user)
    }
}

pub fn gone() -> Error {
    Error::refuse("That table has been deleted.")
}
