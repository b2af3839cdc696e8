//! How a game's command or control says which table it is for.

use futures_util::future::BoxFuture;

use super::{Candidates, MemberStatus, Nearby, Table, load_row};
use crate::{
    engine::{Error, Kind, Person, Request, Slot, game::AnyView},
    ids::{PromptId, TableId},
    posts::{Faces, Route, say},
    store::{Db, tables},
};

pub enum Target {
    Table(TableId),
    /// A control's table. A move there is refused once the control's prompt has closed, or its stamp is out of date.
    Control(Route),
    /// See [`Nearby::running_game`].
    Here,
    /// See [`Nearby::latest_game`].
    Latest,
    /// See [`Nearby::prequel`].
    Prequel,
    /// A table opened by this move, with seats kept for these people.
    New(Vec<Person>),
    HereOrNew,
    /// The table that the game chooses. If it chooses none, a move makes the caller's personal table.
    Chosen {
        choose: Box<Choose>,
        /// What to tell a caller who only wants to look, and has no table yet.
        no_table: fn() -> Error,
    },
}

type Choose = dyn for<'a> Fn(&'a mut Candidates<'_>) -> Choosing<'a> + Send + Sync;

pub type Choosing<'a> = BoxFuture<'a, Result<Option<TableId>, Error>>;

impl From<&Route> for Target {
    fn from(route: &Route) -> Self {
        Self::Control(route.clone())
    }
}

impl Target {
    pub fn prompt(&self) -> Option<PromptId> {
        match self {
            Self::Control(route) => route.prompt,
            _ => None,
        }
    }

    /// The table's id, if the target names one and so needs no look-up.
    pub fn named(&self) -> Option<TableId> {
        match self {
            Self::Table(id) => Some(*id),
            Self::Control(route) => Some(route.table),
            _ => None,
        }
    }

    /// The table that this target means, if there is one yet.
    pub async fn resolve(&self, db: &mut Db, kind: &Kind, request: &Request) -> Result<Option<TableId>, Error> {
        Ok(match self {
            Self::Table(_) | Self::Control(_) | Self::New(_) => self.named(),
            Self::Here | Self::HereOrNew => Nearby::running(db, request).await?.running_game(kind),
            Self::Latest => Nearby::choose(db, request, |nearby| nearby.latest_game(kind)).await?,
            Self::Prequel => Nearby::running(db, request).await?.with_past(db, request).await?.prequel(kind),
            Self::Chosen { choose, .. } => choose(&mut Candidates::of(db, request, kind).await?).await?,
        })
    }

    /// Loads the table, which must exist.
    pub async fn load(&self, db: &mut Db, kind: &'static Kind, request: &Request) -> Result<Table, Error> {
        self.find(db, kind, request).await?.ok_or_else(|| self.not_found(kind))
    }

    /// Loads the table for a move, or creates it if this target may.
    pub async fn open(&self, db: &mut Db, kind: &'static Kind, request: &Request) -> Result<Table, Error> {
        if let Some(mut table) = self.find(db, kind, request).await? {
            self.check_stamp(db, &mut table, request).await?;
            return Ok(table);
        }
        let invited = match self {
            Self::Chosen { .. } => return Table::create(db, kind, Slot::Personal, request).await,
            Self::New(invited) => invited.as_slice(),
            Self::HereOrNew => &[],
            _ => return Err(self.not_found(kind)),
        };
        if tables::running(db, request.origin.channel.into(), kind.slot.stored()).await?.is_some() {
            return Err(occupied(kind.slot));
        }
        let mut table = Table::create(db, kind, kind.slot, request).await?;
        for person in invited {
            table.state.roster.add(person, None, MemberStatus::Invited);
        }
        Ok(table)
    }

    /// Refuses a control whose stamp is out of date. No other move may come between this check and the control's move.
    pub async fn check_stamp(&self, db: &mut Db, table: &mut Table, request: &Request) -> Result<(), Error> {
        let Self::Control(route @ Route { stamp: Some(_), .. }) = self else { return Ok(()) };
        if table.state.check_in_play().is_err() || table.state.is_stale(route.prompt) {
            return Ok(()); // The move is about to be refused for that.
        }
        let reader = table.state.roster.seat_of(request.person.user);
        let refusal = |view: &dyn AnyView| (view.stamp(route) != route.stamp).then(|| view.outdated(route));
        let refusal =
            table.with_texts(db, |table| table.show_to(&Faces::default(), reader, request.language, refusal)).await?;
        refusal.map_or(Ok(()), |post| Err(post.into()))
    }

    async fn find(&self, db: &mut Db, kind: &'static Kind, request: &Request) -> Result<Option<Table>, Error> {
        if let Self::Chosen { choose, .. } = self {
            // The candidates nearly always hold the chosen table's row already.
            let mut candidates = Candidates::of(db, request, kind).await?;
            let Some(id) = choose(&mut candidates).await? else { return Ok(None) };
            return candidates.load(id, kind).await.map(Some);
        }
        let Some(id) = self.resolve(db, kind, request).await? else { return Ok(None) };
        Table::read(&load_row(db, id).await?, kind).map(Some)
    }

    fn not_found(&self, kind: &Kind) -> Error {
        match self {
            Self::Chosen { no_table, .. } => no_table(),
            _ => Error::refuse(kind.guide.none_here),
        }
    }
}

pub fn occupied(slot: Slot) -> Error {
    Error::refuse(say!("refused-channel-occupied", slot = slot.stored()))
}
