//! Which table a request means.

use super::{
    Call, Engine, Game, Kind, Person, Slot, Trouble, characters,
    roster::Standing,
    table::{Table, gone},
};
use crate::{
    present::{
        Route, TableId,
        mortals::{MortalAction, choice},
    },
    rules::PromptId,
    store::{Db, tables, tables::TableHead},
};

#[derive(Clone, Debug)]
pub enum Target {
    Table(TableId),
    /// As `Table`, but refused once the prompt has closed.
    Prompt(TableId, PromptId),
    /// The channel's running table. A campaign may be its parent's, or a linked one.
    Here,
    /// As `Here`, else the newest one that is over: in this channel, its parent, or its campaign's channel.
    Latest,
    /// A table opened by this move, with seats kept for these people.
    New(Vec<Person>),
    HereOrNew,
    /// Where the caller's character is, else their personal table, made at first need. If it takes a choice, they are
    /// offered this action at each table.
    Character(MortalAction),
    /// The campaign here, else the caller's personal table.
    NewCharacter,
}

impl From<&Route> for Target {
    fn from(route: &Route) -> Self {
        route.prompt.map_or(Self::Table(route.table), |prompt| Self::Prompt(route.table, prompt))
    }
}

impl Target {
    pub fn prompt(&self) -> Option<PromptId> {
        if let Self::Prompt(_, prompt) = self { Some(*prompt) } else { None }
    }

    pub(super) async fn find(&self, db: &mut Db, kind: Kind, call: &Call) -> Result<Option<TableId>, Trouble> {
        let head = match self {
            Self::Table(id) | Self::Prompt(id, _) => return Ok(Some(*id)),
            Self::New(_) => None,
            Self::Character(ask) => return characters::playing(db, call, *ask).await,
            Self::NewCharacter => return characters::home(db, call).await,
            Self::Here | Self::HereOrNew => running_here(db, kind.slot(), call).await?,
            Self::Latest => {
                match running_here(db, kind.slot(), call).await?.filter(|head| head.kind == kind.stored()) {
                    None => newest_near(db, kind, call).await?,
                    running => running,
                }
            }
        };
        Ok(head.filter(|head| head.kind == kind.stored()).map(|head| TableId(head.id)))
    }

    pub(super) fn not_found(&self, kind: Kind) -> Trouble {
        match self {
            Self::Character(_) | Self::NewCharacter => choice::none(TableId::default()).into(),
            _ => Trouble::refuse(kind.none_here()),
        }
    }

    /// Loads the table, or creates it if this target may.
    pub(super) async fn open<G: Game>(&self, db: &mut Db, call: &Call) -> Result<Table<G>, Trouble> {
        if let Self::Character(ask) = self {
            if let Some(row) = characters::row_playing(db, call, *ask).await? {
                return Table::read(&row);
            }
        } else if let Some(id) = self.find(db, G::KIND, call).await? {
            return Table::load(db, id).await;
        }
        let invited = match self {
            Self::Character(_) | Self::NewCharacter => return Table::create(db, Slot::Personal, call).await,
            Self::New(invited) => invited.as_slice(),
            Self::HereOrNew => &[],
            _ => return Err(self.not_found(G::KIND)),
        };
        let slot = G::KIND.slot();
        if tables::running(db, call.spot.channel.0, slot.stored()).await?.is_some() {
            return Err(occupied(slot));
        }
        let mut table = Table::create(db, slot, call).await?;
        for person in invited {
            table.state.roster.add(person, None, Standing::Invited);
        }
        Ok(table)
    }
}

pub(super) fn occupied(slot: Slot) -> Trouble {
    Trouble::refuse(format!(
        "This channel already has a {} running. `/status` shows it, and its host can stop it with `/table end`. \
         A thread or another channel can hold a second one.",
        slot.stored()
    ))
}

pub(super) async fn running_here(db: &mut Db, slot: Slot, call: &Call) -> Result<Option<TableHead>, Trouble> {
    let channel = call.spot.channel.0;
    Ok(match slot {
        Slot::Campaign => tables::campaign(db, channel, call.spot.parent.map(|parent| parent.0)).await?,
        _ => tables::running(db, channel, slot.stored()).await?,
    })
}

async fn newest_near(db: &mut Db, kind: Kind, call: &Call) -> Result<Option<TableHead>, Trouble> {
    let campaign = running_here(db, Slot::Campaign, call).await?.map(|head| head.home);
    for home in [Some(call.spot.channel.0), call.spot.parent.map(|parent| parent.0), campaign].into_iter().flatten() {
        if let Some(head) = tables::newest(db, home, Some(kind.stored()), 1).await?.pop() {
            return Ok(Some(head));
        }
    }
    Ok(None)
}

/// A table of a game that is not known in advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub id: TableId,
    pub kind: Kind,
}

impl TryFrom<&TableHead> for Found {
    type Error = Trouble;

    fn try_from(head: &TableHead) -> Result<Self, Trouble> {
        Ok(Self { id: TableId(head.id), kind: Kind::from_stored(&head.kind)? })
    }
}

impl Engine {
    /// The channel's running game, else its campaign, else the last table that it had.
    pub async fn table_here(&self, call: &Call) -> Result<Option<Found>, Trouble> {
        let db = &mut *self.store.read().await?;
        let mut head = running_here(db, Slot::Game, call).await?;
        if head.is_none() {
            head = running_here(db, Slot::Campaign, call).await?;
        }
        if head.is_none() {
            head = tables::newest(db, call.spot.channel.0, None, 1).await?.pop();
        }
        head.as_ref().map(Found::try_from).transpose()
    }

    /// Of the channel's running game and campaign, the first at which the caller sits.
    pub async fn seat_here(&self, call: &Call) -> Result<Option<Found>, Trouble> {
        let db = &mut *self.store.read().await?;
        let seated = tables::of_user(db, call.person.user.0, Some("seated")).await?;
        let here = [running_here(db, Slot::Game, call).await?, running_here(db, Slot::Campaign, call).await?];
        here.iter().flatten().find(|head| seated.iter().any(|mine| mine.id == head.id)).map(Found::try_from).transpose()
    }

    /// The table that one of our own controls names.
    pub async fn table_of(&self, route: &Route) -> Result<Found, Trouble> {
        Found::try_from(&tables::head(&mut *self.store.read().await?, route.table.0).await?.ok_or_else(gone)?)
    }

    /// The tables that the caller may name: this channel's, and those of this server that they have a part in.
    pub async fn tables_in_reach(&self, call: &Call) -> Result<Vec<Found>, Trouble> {
        let db = &mut *self.store.read().await?;
        let mut heads = tables::newest(db, call.spot.channel.0, None, 25).await?;
        heads.extend(running_here(db, Slot::Campaign, call).await?);
        let guild = call.spot.guild.map(|guild| guild.0);
        let mine = tables::of_user(db, call.person.user.0, None).await?;
        heads.extend(mine.into_iter().filter(|head| head.guild.is_some() && (guild.is_none() || head.guild == guild)));
        heads.sort_by_key(|head| (!head.running, -head.id));
        heads.dedup_by_key(|head| head.id);
        heads.iter().map(Found::try_from).collect()
    }
}
