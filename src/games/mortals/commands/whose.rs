//! Which character a request means: always the one that the caller plays at the table found here.

use std::collections::HashSet;

use itertools::Itertools;

use crate::{
    discord::interaction::{Handled, Interaction},
    engine::{Candidates, Choosing, Error, Kind, Nearby, Reach, Target},
    games::mortals::{
        posts::{Act, PageAct, View, choice},
        rules::{Campaign, CharacterId, Move, Owner, Record, Sheet, fold},
    },
    ids::TableId,
    posts::{Present, clip},
    typed::bare,
};

/// The table of the caller's character, else their personal one. If several could be meant, each is offered with `ask`.
pub fn playing(ask: impl Into<Act>) -> Target {
    let ask = ask.into();
    chosen_by(move |tables| Box::pin(where_playing(tables, ask)))
}

/// Aims at the table for a new character: the campaign here, or else the personal table.
pub fn new_character() -> Target {
    chosen_by(|tables| Box::pin(async { Ok(campaign_here(tables).await?.or(tables.nearby.personal())) }))
}

/// The campaign here if the caller sits at it, else their personal table. A move there never gives them a new seat.
pub fn own_table() -> Target {
    chosen_by(|tables| Box::pin(where_seated(tables)))
}

/// The caller's personal table, whatever campaign they are in.
pub fn personal() -> Target {
    chosen_by(|tables| Box::pin(async { Ok(tables.nearby.personal()) }))
}

/// As [`playing`], but outside a campaign it is the table of the caller's last flip.
pub fn last_flipped() -> Target {
    chosen_by(|tables| Box::pin(where_last_flipped(tables)))
}

fn chosen_by(choose: impl for<'a> Fn(&'a mut Candidates<'_>) -> Choosing<'a> + Send + Sync + 'static) -> Target {
    Target::Chosen { choose: Box::new(choose), no_table: || choice::none(TableId::default()).into() }
}

/// Makes a character, which is then the one that the caller plays here.
pub async fn create(interaction: &Interaction, chosen: Move) -> Handled {
    let answer = interaction.play::<Campaign>(new_character(), chosen).await?;
    let engine = interaction.engine();
    let request = &interaction.request;
    if let Some(table) = engine.tables().nearby(request).await?.personal() {
        engine.users().pick_table(request, table).await.inspect_err(Error::log).ok();
    }
    Ok(answer)
}

/// It reads a snapshot only to tell several tables apart.
async fn where_playing(tables: &mut Candidates<'_>, ask: Act) -> Result<Option<TableId>, Error> {
    if let Some(campaign) = joinable_here(tables).await? {
        return Ok(Some(campaign));
    }
    let mut found = Vec::new();
    for table in tables.nearby.all().to_vec() {
        if table.reach != Reach::Personal && has_character(tables, table.id).await? {
            if table.reach == Reach::Picked {
                return Ok(Some(table.id));
            }
            found.push(table.id);
        }
    }
    if found.len() <= 1 {
        return Ok(found.pop().or(tables.nearby.personal()));
    }
    let mut offers = Vec::new();
    for id in found {
        offers.extend(tables.read(id, |view| choice::offer(ask, view)).await?);
    }
    Err(choice::ask(offers).into())
}

async fn where_seated(tables: &mut Candidates<'_>) -> Result<Option<TableId>, Error> {
    let sits_at = |nearby: &Nearby, id| nearby.all().iter().any(|table| table.id == id && table.is_seated);
    match campaign_here(tables).await? {
        Some(campaign) if sits_at(&tables.nearby, campaign) => Ok(Some(campaign)),
        _ => Ok(tables.nearby.personal()),
    }
}

async fn where_last_flipped(tables: &mut Candidates<'_>) -> Result<Option<TableId>, Error> {
    let ids = each_once(&tables.nearby);
    let mut last = None;
    if ids.len() > 1 && joinable_here(tables).await?.is_none() {
        for id in ids {
            let flipped_at = tables.read::<Campaign, _>(id, |view| view.mine?.1.flipped_at).await;
            last = last.max(flipped_at.inspect_err(Error::log).ok().flatten().map(|at| (at, id)));
        }
    }
    match last {
        Some((_, id)) => Ok(Some(id)),
        None => where_playing(tables, PageAct::Prefer.into()).await,
    }
}

/// A character that the caller can switch to.
pub struct Usable {
    pub table: TableId,
    pub id: CharacterId,
    pub record: Record,
    /// The character is personal, and the caller is in a campaign.
    pub needs_copy: bool,
    /// Its table's title, if another usable character has the same name.
    table_title: Option<String>,
}

impl Usable {
    /// The character's name with its table's, if its own would not tell it from another.
    pub fn unique_name(&self) -> Option<String> {
        Some(format!("{} ({} #{})", clip(&self.record.name, 55), clip(self.table_title.as_ref()?, 30), self.table))
    }
}

/// Lists the caller's characters, nearest first. A campaign's copy of one hides the personal original.
pub async fn usable_characters(interaction: &Interaction) -> Result<Vec<Usable>, Error> {
    let candidates =
        &mut interaction.engine().tables().candidates(&interaction.request, Kind::of::<Campaign>()).await?;
    let here = campaign_here(candidates).await?;
    let tables = match here {
        Some(campaign) => [campaign].into_iter().chain(candidates.nearby.personal()).collect_vec(),
        None => each_once(&candidates.nearby),
    };
    let mut usable = Vec::new();
    for table in tables {
        let is_here = here == Some(table);
        let list = |view: &View| {
            let is_free = |sheet: &&Sheet| view.owns(sheet) || (is_here && sheet.owner == Owner::Unclaimed);
            let entry = |sheet: &Sheet| {
                let record = Record::of(sheet, view.face(sheet.id), |text| view.names.raw(text));
                Usable {
                    table,
                    id: sheet.id,
                    record,
                    needs_copy: here.is_some() && !is_here,
                    table_title: Some(Campaign::title(view).plain(view.names.language)),
                }
            };
            view.table.party.iter().filter(is_free).map(entry).collect_vec()
        };
        let mut found = candidates.read(table, list).await?;
        let listed: HashSet<String> = usable.iter().map(|each: &Usable| bare(&each.record.name)).collect();
        found.retain(|each| !each.needs_copy || !listed.contains(&bare(&each.record.name)));
        usable.extend(found);
    }
    let times_named = usable.iter().counts_by(|each| fold(&each.record.name));
    usable
        .iter_mut()
        .filter(|each| times_named[&fold(&each.record.name)] == 1)
        .for_each(|each| each.table_title = None);
    Ok(usable)
}

fn each_once(nearby: &Nearby) -> Vec<TableId> {
    nearby.all().iter().map(|table| table.id).unique().collect()
}

/// The campaign here, unless it would refuse the caller a seat. They then play as they would outside any campaign.
async fn joinable_here(tables: &mut Candidates<'_>) -> Result<Option<TableId>, Error> {
    match campaign_here(tables).await? {
        Some(campaign) if !tables.is_guest(campaign).await? => Ok(Some(campaign)),
        _ => Ok(None),
    }
}

/// Of the campaigns that this channel is part of, the nearest with a character of the caller's, else the nearest.
async fn campaign_here(tables: &mut Candidates<'_>) -> Result<Option<TableId>, Error> {
    let here =
        tables.nearby.all().iter().filter(|each| each.reach.is_here()).map(|each| each.id).unique().collect_vec();
    if here.len() > 1 {
        for &id in &here {
            if has_character(tables, id).await? {
                return Ok(Some(id));
            }
        }
    }
    Ok(here.first().copied())
}

async fn has_character(tables: &mut Candidates<'_>, id: TableId) -> Result<bool, Error> {
    let plays = |view: &View| view.mine.is_some_and(|(_, mine)| mine.playing.is_some());
    match tables.read::<Campaign, _>(id, plays).await.inspect_err(Error::log) {
        // A campaign that cannot be read must not stop its players from flipping elsewhere.
        Err(Error::Fault(_)) => Ok(false),
        read => read,
    }
}
