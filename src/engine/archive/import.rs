//! Restoring a table from its JSON export. The whole file is checked before the writer is taken.

use std::collections::{BTreeMap, BTreeSet};

use async_trait::async_trait;
use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;

use super::{
    Archives, BULK_WORK,
    format::{Archive, Happening, Image, Logged, SeatName, Text},
    off_thread,
    read::ExportFile,
};
use crate::{
    engine::{
        Engine, Error, Game, Games, Outcome, Request, Slot, Status,
        admin::MAX_LINES,
        picture,
        play::{Mover, Remark, Step},
        table::{CommonState, FORMAT, Member, Record, Roster, Standing, Table, occupied},
    },
    ids::{InteractionId, Seat, TableId, TextId, UserId},
    posts::{Place, chronicle},
    referee::{
        Audience, Counters, Mentions, Notice, Picture, Progress, TableEvent, TextError, TextKind, audit::LedgerLine,
    },
    store::{Db, archive, tables, tables::NewTable, texts, texts::PictureRow},
};

/// Leaves room for every id that the table may yet give out.
const MAX_ID: u32 = 1_000_000_000;
/// The bytes of all texts, each counted as often as it is named. Without a bound, a small file makes a vast chronicle.
const MAX_SHOWN: usize = 128 << 20;

impl Archives<'_> {
    pub async fn import(self, request: &Request, file: Vec<u8>) -> Result<Outcome, Error> {
        let place = request.origin.place().ok_or_else(|| Error::refuse("A game needs a server that has this bot."))?;
        let _turn = BULK_WORK.acquire().await.map_err(Error::fault)?;
        let importer = request.person.user;
        let refuse = |cause| Error::plain(format!("I imported nothing from that file: {cause}."));
        let games = self.engine.games;
        let restored = off_thread(move || restore_all(games, &file, importer).map_err(refuse)).await?;

        let mut tx = self.engine.begin(request).await?;
        make_way(&mut tx, games, request, place, &restored).await?;
        let mut cause = Some(request.id);
        let mut last = None;
        for table in restored {
            last = Some(table.insert(&mut tx, place, cause.take()).await?);
        }
        let id = last.ok_or_else(|| Error::fault("an import held no table"))?;
        let outcome = games.load(&mut tx, id).await?.welcome(self.engine, &mut tx, request).await?;
        self.engine.commit(tx, outcome).await
    }
}

/// An import shows up in `/status` and `/world`, so it is for the host of whatever runs in the channel.
async fn make_way(
    db: &mut Db,
    games: Games,
    request: &Request,
    place: Place,
    restored: &[Restored],
) -> Result<(), Error> {
    for slot in Slot::OF_A_CHANNEL.into_iter().rev() {
        let Some(head) = tables::running(db, place.channel.into(), slot.stored()).await? else { continue };
        if restored.iter().any(|table| table.slot == slot && table.status.is_running()) {
            return Err(occupied(slot));
        }
        games.load(db, head.id).await?.check_hosts(request)?;
    }
    Ok(())
}

#[async_trait]
pub trait Import {
    /// The first move of an imported table: it shows the table, and gives one that goes on a fresh seed.
    async fn welcome(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<Outcome, Error>;
}

#[async_trait]
impl<G: Game> Import for Table<G> {
    async fn welcome(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<Outcome, Error> {
        let welcome = |step: &mut Step<G>| {
            let goes_on = step.state.status.is_running();
            if goes_on {
                step.turn.dealer.commit();
            }
            step.remarks.push(Remark::Status);
            step.done(chronicle::imported(goes_on));
            Ok(())
        };
        engine.advance(db, self, Mover::Absent(request), &welcome).await
    }
}

/// A table's rows, ready to be inserted.
pub struct Restored {
    kind: &'static str,
    slot: Slot,
    status: Status,
    began_at: i64,
    common: String,
    snapshot: String,
    members: String,
    moves: String,
    texts: String,
    pictures: Vec<PictureRow>,
}

/// A campaign comes after its world.
fn restore_all(games: Games, file: &[u8], importer: UserId) -> Result<Vec<Restored>, String> {
    let ExportFile { world, table } = ExportFile::read(games, file).map_err(|error| error.to_string())?;
    world.into_iter().chain([table]).map(|export| export.restore(importer)).collect()
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

pub trait Restore {
    fn restore(self: Box<Self>, importer: UserId) -> Result<Restored, String>;
}

impl<G: Game> Restore for Archive<G> {
    fn restore(self: Box<Self>, importer: UserId) -> Result<Restored, String> {
        let Self { status, began_at, seats, events, texts, pictures, ledger, state, .. } = *self;
        ensure(
            G::RESUMABLE || !status.is_running(),
            "that game was still running, and its export holds no hidden cards",
        )?;
        let mut game = state.ok_or("it has no `state`")?;
        let broken = |fault| format!("its `state` breaks the rules: {fault}");
        game.validate().map_err(broken)?;
        let host = game.reopen();
        game.validate().map_err(broken)?;
        let is_finished = game.progress() == Progress::Finished;
        ensure(is_finished == (status == Status::Finished), "its `status` does not fit its `state`")?;

        let mentions = Mentions::of(&(&events, &game)).map_err(|error| error.to_string())?;
        let counters = counters(&mentions, &texts, &pictures)?;
        let common = CommonState { counters, lines: lines(&events), ..CommonState::default() };
        let roster = roster(seats, game.seat_count(), host, importer)?;
        let texts: Vec<Text> = texts.into_iter().map(tidied).try_collect()?;
        let json = |written: serde_json::Result<String>| written.map_err(|error| error.to_string());
        Ok(Restored {
            kind: G::NAME,
            slot: G::SLOT,
            status: if G::RESUMABLE { Status::Playing } else { status },
            began_at: checked_time(began_at)?,
            common: json(serde_json::to_string(&common))?,
            snapshot: json(serde_json::to_string(&game))?,
            members: json(serde_json::to_string(&roster))?,
            moves: json(serde_json::to_string(&moves(events, ledger)?))?,
            texts: json(serde_json::to_string(&texts))?,
            pictures: pictures.into_iter().map(picture_row).try_collect()?,
        })
    }
}

fn counters(mentions: &Mentions, texts: &[Text], pictures: &[Image]) -> Result<Counters, String> {
    let written: BTreeSet<u32> = texts.iter().map(|text| text.id.0).collect();
    ensure(written.len() == texts.len(), "two texts share an id")?;
    ensure(pictures.iter().map(|image| image.id).all_unique(), "two pictures share an id")?;
    // A picture may be missing: its owner can have it erased.
    if let Some(id) = mentions.texts.keys().find(|id| !written.contains(id)) {
        return Err(format!("text {id} is used, but is not among its `texts`"));
    }
    let shown = texts.iter().map(|text| mentions.texts.get(&text.id.0).unwrap_or(&0).saturating_mul(text.body.len()));
    ensure(shown.fold(0, usize::saturating_add) <= MAX_SHOWN, "it repeats its texts too often to be a real game")?;
    let ids = written.iter().chain(&mentions.pictures).chain(pictures.iter().map(|image| &image.id.0));
    let last_writing = ids.copied().max().unwrap_or_default();
    ensure(last_writing.max(mentions.last_prompt) <= MAX_ID, "an id is too large")?;
    Ok(Counters::after(mentions.last_prompt, last_writing))
}

fn lines<E>(events: &[Logged<E>]) -> Vec<TextId> {
    let line = |logged: &Logged<E>| match logged.what {
        Happening::Table(TableEvent::Line { text }) => Some(text),
        _ => None,
    };
    events.iter().filter_map(line).take(MAX_LINES).collect()
}

/// A file names no users. The importer takes the host's seat, and the others wait under their old names.
fn roster(mut seats: Vec<SeatName>, count: usize, host: Seat, importer: UserId) -> Result<Roster, String> {
    ensure(seats.iter().map(|sitter| sitter.seat).all_unique(), "a seat is listed twice")?;
    ensure(seats.iter().all(|sitter| sitter.seat.index() < count), "it lists a seat that the table lacks")?;
    if seats.iter().all(|sitter| sitter.seat != host) {
        seats.push(SeatName { seat: host, name: String::new() });
    }
    let member = |SeatName { seat, name }| {
        let name = match TextKind::Name.tidy(&name) {
            Err(TextError::TooLong { .. }) => return Err("a seat's name is too long".into()),
            tidied => tidied.unwrap_or_default(),
        };
        let (user, standing) = if seat == host { (Some(importer), Standing::Seated) } else { (None, Standing::Left) };
        Ok(Member { user, name, seat: Some(seat), standing })
    };
    seats.into_iter().map(member).try_collect().map(Roster)
}

/// Each move, with its time.
fn moves<E>(events: Vec<Logged<E>>, ledger: Vec<LedgerLine>) -> Result<Vec<(i64, Record<E>)>, String> {
    ensure(!events.is_empty(), "it has no events")?;
    let is_in_order = events.is_sorted_by_key(|logged| logged.number) && ledger.is_sorted_by_key(|line| line.number);
    ensure(is_in_order, "its moves are out of order")?;
    let mut records = BTreeMap::new();
    let blank = |at| (at, Record { notices: Vec::new(), table_events: Vec::new(), dealt: Vec::new() });
    for Logged { number, at, only, what } in events {
        let (_, record) = records.entry(number).or_insert_with(|| blank(at));
        let audience = only.map_or(Audience::Table, Audience::Only);
        match what {
            Happening::Event(event) => record.notices.push(Notice { audience, event }),
            Happening::Table(event) => record.table_events.push(event),
        }
    }
    for LedgerLine { number, at, deal } in ledger {
        records.entry(number).or_insert_with(|| blank(at)).1.dealt.push(deal.into());
    }
    records.into_values().map(|(at, record)| Ok((checked_time(at)?, record))).collect()
}

fn checked_time(seconds: i64) -> Result<i64, String> {
    jiff::Timestamp::from_second(seconds).map(|_| seconds).map_err(|_| format!("{seconds} is not a Unix time"))
}

fn tidied(Text { id, kind, body }: Text) -> Result<Text, String> {
    let body = kind.tidy(&body).map_err(|_| {
        format!("text {} must have 1 to {} characters, as any {} does", id.0, kind.limit(), kind.name())
    })?;
    Ok(Text { id, kind, body })
}

fn picture_row(Image { id, base64, .. }: Image) -> Result<PictureRow, String> {
    let bytes = STANDARD.decode(base64).map_err(|_| format!("picture {} is not base64", id.0))?;
    let usable = Some(bytes).filter(|bytes| bytes.len() <= picture::MAX_MIB << 20).map(picture::check);
    let Some(Ok(Picture { extension, bytes })) = usable else {
        return Err(format!("picture {} is not a PNG, JPEG, GIF or WebP within the limits", id.0));
    };
    Ok(PictureRow { id, extension, bytes: bytes.to_vec() })
}

impl Restored {
    /// `cause` is kept with the first move, so that a repeat of the interaction is dropped.
    async fn insert(self, db: &mut Db, place: Place, cause: Option<InteractionId>) -> Result<TableId, Error> {
        let Self { kind, slot, status, began_at, common, snapshot, members, moves, texts, pictures } = self;
        let new = NewTable {
            kind,
            slot: slot.stored(),
            home: place.channel.into(),
            guild: Some(place.guild),
            status: status.stored(),
            created_at: began_at,
        };
        let id = tables::create(db, new).await?;
        let count = archive::insert_moves(db, id, cause, FORMAT, moves).await?;
        tables::fill(db, id, count, FORMAT, common, snapshot).await?;
        tables::set_members(db, id, members).await?;
        archive::insert_texts(db, id, texts).await?;
        for row in pictures {
            texts::insert_picture(db, id, None, row).await?;
        }
        Ok(id)
    }
}
