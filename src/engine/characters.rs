//! Which character a request means: always the one that the caller plays at the table found here.

use itertools::Itertools;

use super::{Call, Engine, Trouble, table::Table};
use crate::{
    present::{
        Faces, TableId,
        mortals::{MortalAction, View, choice},
    },
    rules::mortals::{Campaign, CharacterId, Owner, Record, Sheet, fold},
    store::{
        Db,
        characters::{self, Candidate, Reach},
        tables::{self, TableRow},
    },
};

/// A character that the caller can switch to.
pub struct Usable {
    pub table: TableId,
    pub id: CharacterId,
    pub record: Record,
    /// It is personal, and the caller is in a campaign.
    pub needs_copy: bool,
}

/// As [`playing`], but with the table's row. The usual cases cost one query.
pub(super) async fn row_playing(db: &mut Db, call: &Call, ask: MortalAction) -> Result<Option<TableRow>, Trouble> {
    let Some((candidates, nearest)) = around(db, call).await? else { return Ok(None) };
    Ok(match choose(db, call, ask, &candidates).await? {
        Some(id) if id.0 == nearest.id => Some(nearest),
        Some(id) => tables::load(db, id.0).await?,
        None => None,
    })
}

/// `None` is a personal table not yet made. Where it takes a choice, the refusal offers `ask` at each table.
pub(super) async fn playing(db: &mut Db, call: &Call, ask: MortalAction) -> Result<Option<TableId>, Trouble> {
    let candidates = candidates(db, call).await?;
    choose(db, call, ask, &candidates).await
}

/// A snapshot is opened only to tell several tables apart.
async fn choose(
    db: &mut Db,
    call: &Call,
    ask: MortalAction,
    candidates: &[Candidate],
) -> Result<Option<TableId>, Trouble> {
    if let Some(campaign) = campaign_here(db, call, candidates).await? {
        return Ok(Some(campaign));
    }
    let mut found = Vec::new();
    for candidate in candidates {
        let id = TableId(candidate.id);
        if candidate.reach == Reach::Personal && found.is_empty() {
            return Ok(Some(id));
        } else if candidate.reach != Reach::Personal && has_character(db, call, id).await? {
            if candidate.reach == Reach::Picked {
                return Ok(Some(id));
            }
            found.push(id);
        }
    }
    if found.len() <= 1 {
        return Ok(found.pop().or(personal(candidates)));
    }
    let mut offers = Vec::new();
    for id in found {
        offers.extend(read(db, call, id, |view| choice::offer(ask, view)).await?);
    }
    Err(choice::ask(offers).into())
}

/// Where a new character goes: into the campaign here, else onto the personal table.
pub(super) async fn home(db: &mut Db, call: &Call) -> Result<Option<TableId>, Trouble> {
    let candidates = candidates(db, call).await?;
    Ok(campaign_here(db, call, &candidates).await?.or(personal(&candidates)))
}

impl Engine {
    /// Nearest first, each name once: a copy hides its original.
    pub async fn usable_characters(&self, call: &Call) -> Result<Vec<Usable>, Trouble> {
        let db = &mut *self.store.read().await?;
        let candidates = candidates(db, call).await?;
        let here = campaign_here(db, call, &candidates).await?;
        let tables = match here {
            Some(campaign) => [campaign].into_iter().chain(personal(&candidates)).collect_vec(),
            None => candidates.iter().map(|candidate| TableId(candidate.id)).collect(),
        };
        let mut usable = Vec::new();
        for table in tables {
            let is_here = here == Some(table);
            let list = |view: &View| {
                let is_free = |sheet: &&Sheet| view.owns(sheet) || (is_here && sheet.owner == Owner::Unclaimed);
                let entry = |sheet: &Sheet| {
                    let record = Record::of(sheet, |text| view.cast.raw(text));
                    Usable { table, id: sheet.id, record, needs_copy: here.is_some() && !is_here }
                };
                view.table.party.iter().filter(is_free).map(entry).collect_vec()
            };
            usable.extend(read(db, call, table, list).await?);
        }
        Ok(usable.into_iter().unique_by(|each| fold(&each.record.name)).collect())
    }

    /// Remembers whose character flips outside this server's campaigns. Inside one there is nothing to remember.
    pub async fn pick_table(&self, call: &Call, table: TableId) -> Result<(), Trouble> {
        let Some(place) = call.spot.place() else { return Ok(()) };
        let mut tx = self.begin(call).await?;
        let candidates = candidates(&mut tx, call).await?;
        if candidates.iter().any(|each| each.id == table.0) && !candidates.iter().any(is_here) {
            characters::pick(&mut tx, call.person.user.0, place.guild.0, table.0).await?;
        }
        Ok(tx.commit().await?)
    }
}

/// Nearest first.
async fn candidates(db: &mut Db, call: &Call) -> Result<Vec<Candidate>, Trouble> {
    Ok(around(db, call).await?.map(|(candidates, _)| candidates).unwrap_or_default())
}

async fn around(db: &mut Db, call: &Call) -> Result<Option<(Vec<Candidate>, TableRow)>, Trouble> {
    let (guild, parent) = (call.spot.place().map(|place| place.guild.0), call.spot.parent.map(|parent| parent.0));
    let Some(around) = characters::around(db, call.person.user.0, guild, call.spot.channel.0, parent).await? else {
        return Ok(None);
    };
    let mut candidates: Vec<Candidate> = serde_json::from_str(&around.candidates)?;
    candidates.sort_unstable();
    Ok(Some((candidates, around.nearest)))
}

fn is_here(candidate: &Candidate) -> bool {
    candidate.reach <= Reach::ParentLink
}

fn personal(candidates: &[Candidate]) -> Option<TableId> {
    candidates.iter().find(|candidate| candidate.reach == Reach::Personal).map(|candidate| TableId(candidate.id))
}

/// Of the campaigns that this channel is part of, the nearest with a character of the caller's, else the nearest.
async fn campaign_here(db: &mut Db, call: &Call, candidates: &[Candidate]) -> Result<Option<TableId>, Trouble> {
    let here = candidates.iter().filter(|each| is_here(each)).map(|each| TableId(each.id)).unique().collect_vec();
    if here.len() > 1 {
        for &id in &here {
            if has_character(db, call, id).await? {
                return Ok(Some(id));
            }
        }
    }
    Ok(here.first().copied())
}

async fn has_character(db: &mut Db, call: &Call, id: TableId) -> Result<bool, Trouble> {
    let state = match Table::<Campaign>::load(db, id).await.inspect_err(Trouble::log) {
        // A campaign that cannot be read must not stop its players from flipping elsewhere.
        Err(Trouble::Fault(_)) => return Ok(false),
        loaded => loaded?.state,
    };
    Ok(state.roster.seat_of(call.person.user).is_some_and(|seat| state.game.has_character(seat)))
}

async fn read<T>(db: &mut Db, call: &Call, id: TableId, show: impl Fn(&View) -> T) -> Result<T, Trouble> {
    let (mut table, faces) = (Table::<Campaign>::load(db, id).await?, Faces::default());
    let reader = table.state.roster.seat_of(call.person.user);
    table.with_texts(db, |table| table.stage(&table.state, &table.texts, &faces).show(reader, &show)).await
}
