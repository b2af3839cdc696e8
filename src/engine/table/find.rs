//! Which table a move is for.

use super::{Finder, Nearby, Standing, Table};
use crate::{
    engine::{Error, Game, Origin, Person, Request, Slot, heavy::load_row},
    ids::{PromptId, TableId},
    posts::{Faces, Route, View},
    store::{Db, tables, tables::TableHead, ties},
};

pub enum Target {
    Table(TableId),
    /// As `Table`, but refused once the prompt has closed.
    Prompt(TableId, PromptId),
    /// A control's table. A move there is refused once its prompt has closed, or its stamp is out of date.
    Stamped(Route),
    /// The channel's running table. A campaign may be its parent's, or a linked one.
    Here,
    /// As `Here`, else the newest one that is over: in this channel, its parent, or its campaign's channel.
    Latest,
    /// As `Latest`, but for someone with no seat at the running one, the one that the campaign here draws on.
    Backdrop,
    /// A table opened by this move, with seats kept for these people.
    New(Vec<Person>),
    HereOrNew,
    /// The one that the game picks among those near the caller, else their personal table, made at first need.
    Nearby(Box<dyn Finder>),
}

impl From<&Route> for Target {
    fn from(route: &Route) -> Self {
        match (route.stamp, route.prompt) {
            (Some(_), _) => Self::Stamped(route.clone()),
            (None, Some(prompt)) => Self::Prompt(route.table, prompt),
            (None, None) => Self::Table(route.table),
        }
    }
}

impl Target {
    pub fn prompt(&self) -> Option<PromptId> {
        match self {
            Self::Prompt(_, prompt) => Some(*prompt),
            Self::Stamped(route) => route.prompt,
            _ => None,
        }
    }

    /// Loads the table, which must exist.
    pub(in crate::engine) async fn load<G: Game>(&self, db: &mut Db, request: &Request) -> Result<Table<G>, Error> {
        self.find(db, request).await?.ok_or_else(|| self.not_found::<G>())
    }

    /// Loads the table for a move, or creates it if this target may.
    pub(in crate::engine) async fn open<G: Game>(&self, db: &mut Db, request: &Request) -> Result<Table<G>, Error> {
        if let Some(mut table) = self.find(db, request).await? {
            if let Self::Stamped(route) = self {
                check_stamp(&mut table, db, route, request).await?;
            }
            return Ok(table);
        }
        let invited = match self {
            Self::Nearby(_) => return Table::create(db, Slot::Personal, request).await,
            Self::New(invited) => invited.as_slice(),
            Self::HereOrNew => &[],
            _ => return Err(self.not_found::<G>()),
        };
        if tables::running(db, request.origin.channel.into(), G::SLOT.stored()).await?.is_some() {
            return Err(occupied(G::SLOT));
        }
        let mut table = Table::create(db, G::SLOT, request).await?;
        for person in invited {
            table.state.roster.add(person, None, Standing::Invited);
        }
        Ok(table)
    }

    async fn find<G: Game>(&self, db: &mut Db, request: &Request) -> Result<Option<Table<G>>, Error> {
        let id_if_ours = |head: TableHead| (head.kind == G::NAME).then_some(head.id);
        let id = match self {
            Self::Table(id) | Self::Prompt(id, _) => Some(*id),
            Self::Stamped(route) => Some(route.table),
            Self::New(_) => None,
            Self::Nearby(finder) => return Nearby::of(db, request).await?.load_found(&**finder).await,
            Self::Here | Self::HereOrNew => running_here(db, G::SLOT, request).await?.and_then(id_if_ours),
            Self::Latest => match running_here(db, G::SLOT, request).await?.and_then(id_if_ours) {
                None => newest_near(db, G::NAME, request).await?,
                running => running,
            },
            Self::Backdrop => backdrop(db, G::NAME, request).await?,
        };
        match id {
            Some(id) => Table::read(&load_row(db, id).await?).map(Some),
            None => Ok(None),
        }
    }

    fn not_found<G: Game>(&self) -> Error {
        match self {
            Self::Nearby(finder) => finder.not_found(),
            _ => Error::refuse(G::GUIDE.none_here),
        }
    }
}

/// Runs with the writer held, so that no other move comes between the check and this one.
async fn check_stamp<G: Game>(
    table: &mut Table<G>,
    db: &mut Db,
    route: &Route,
    request: &Request,
) -> Result<(), Error> {
    if table.state.check_in_play().is_err() || table.state.check_prompt(route.prompt).is_err() {
        return Ok(()); // The move is about to be refused for that.
    }
    let reader = table.state.roster.seat_of(request.person.user);
    let refusal = |view: &View<G>| (G::stamp(route, view) != route.stamp).then(|| G::outdated(route, view));
    let refusal = table.with_texts(db, |table| table.show(&Faces::default(), reader, refusal)).await?;
    refusal.map_or(Ok(()), |post| Err(post.into()))
}

pub fn occupied(slot: Slot) -> Error {
    Error::refuse(format!(
        "This channel already has a {} running. `/status` shows it, and its host can stop it with `/table end`. \
         A thread or another channel can hold a second one.",
        slot.stored()
    ))
}

/// A table reaches into those of its channel's threads that have none of their own, and a campaign into linked channels.
pub async fn running_here(db: &mut Db, slot: Slot, request: &Request) -> Result<Option<TableHead>, Error> {
    let Origin { channel, parent, .. } = request.origin;
    Ok(match slot {
        Slot::Campaign => tables::campaign(db, channel, parent).await?,
        _ => match (tables::running(db, channel.into(), slot.stored()).await?, parent) {
            (None, Some(parent)) => tables::running(db, parent.into(), slot.stored()).await?,
            (own, _) => own,
        },
    })
}

async fn backdrop(db: &mut Db, kind: &str, request: &Request) -> Result<Option<TableId>, Error> {
    let running = running_here(db, Slot::Game, request).await?.filter(|head| head.kind == kind).map(|head| head.id);
    let tied = match running_here(db, Slot::Campaign, request).await? {
        Some(campaign) => ties::worlds_of(db, campaign.id).await?.pop(),
        None => None,
    };
    let seated = tables::of_user(db, request.person.user, Some("seated")).await?;
    let own = running.filter(|&id| seated.iter().any(|head| head.id == id));
    match own.or(tied).or(running) {
        None => newest_near(db, kind, request).await,
        found => Ok(found),
    }
}

async fn newest_near(db: &mut Db, kind: &str, request: &Request) -> Result<Option<TableId>, Error> {
    let campaign = running_here(db, Slot::Campaign, request).await?.map(|head| head.home.channel());
    for home in [Some(request.origin.channel), request.origin.parent, campaign].into_iter().flatten() {
        if let Some(head) = tables::newest(db, home.into(), Some(kind), 1).await?.pop() {
            return Ok(Some(head.id));
        }
    }
    Ok(None)
}
