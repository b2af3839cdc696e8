//! Restoring a table from its JSON export. The whole file is checked before the writer is taken.

use std::collections::{BTreeMap, BTreeSet};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;

use super::{
    Call, Engine, Found, Game, Kind, Outcome, Slot, Status, Trouble,
    archive::{AnyArchive, Archive, Happening, Image, LedgerLine, Logged, Mentions, Sitter, Text},
    export::{BULK_WORK, off_thread},
    find::occupied,
    hosting::{MOST_LINES, check_hosts},
    picture,
    roster::{Member, Roster, Standing},
    step::{Mover, Remark, Step, Stop},
    table::{FORMAT, House, Record, Table},
    with_game,
};
use crate::{
    present::{Place, TableId, UserId, chronicle},
    rules::{
        Audience, Books, HouseEvent, Notice, Picture, Portable, Progress, Seat, TextError, TextId, TextKind,
        mortals::Campaign,
    },
    store::{
        Db, archive,
        tables::{self, NewTable},
        texts::{self, PictureRow},
    },
};

/// Leaves room for every id that the table may yet give out.
const LARGEST_ID: u32 = 1_000_000_000;
/// The bytes of all texts, each counted as often as it is named. Without a bound, a small file makes a vast chronicle.
const MOST_SHOWN: usize = 128 << 20;

impl Engine {
    pub async fn import(&self, call: &Call, file: Vec<u8>) -> Result<Outcome, Trouble> {
        let place = call.spot.place().ok_or_else(|| Trouble::refuse("A game needs a server that has this bot."))?;
        let _turn = BULK_WORK.acquire().await.map_err(Trouble::fault)?;
        let importer = call.person.user;
        let refuse = |cause| Trouble::plain(format!("I imported nothing from that file: {cause}."));
        let restored = off_thread(move || restore_all(&file, importer).map_err(refuse)).await?;

        let mut tx = self.begin(call).await?;
        make_way(&mut tx, call, place, restored.iter().any(|table| table.kind == Kind::Mortals)).await?;
        let (mut cause, mut last) = (Some(call.id), None);
        for table in restored {
            last = Some(table.insert(&mut tx, place, cause.take()).await?);
        }
        let found = last.ok_or_else(|| Trouble::fault("an import held no table"))?;
        let outcome = with_game!(found.kind, G => {
            let mut table = Table::<G>::load(&mut tx, found.id).await?;
            self.advance(&mut tx, &mut table, Mover::Absent(call), &welcome).await?
        });
        self.commit(tx, outcome).await
    }
}

/// An import shows up in `/status` and `/world`, so it is for the host of whatever runs in the channel.
async fn make_way(db: &mut Db, call: &Call, place: Place, is_campaign: bool) -> Result<(), Trouble> {
    for slot in [Slot::Campaign, Slot::Game] {
        match tables::running(db, place.channel.0, slot.stored()).await? {
            Some(_) if is_campaign && slot == Slot::Campaign => return Err(occupied(slot)),
            Some(head) => check_hosts(db, call, Found::try_from(&head)?).await?,
            None => {}
        }
    }
    Ok(())
}

fn welcome<G: Game>(step: &mut Step<G>) -> Result<(), Stop<G>> {
    let goes_on = step.state.status.is_running();
    if goes_on {
        step.turn.dealer.commit();
    }
    step.remarks.push(Remark::Status);
    step.done(chronicle::imported(goes_on));
    Ok(())
}

/// A table's rows, ready to be inserted.
struct Restored {
    kind: Kind,
    status: Status,
    began_at: i64,
    house: String,
    snapshot: String,
    members: String,
    moves: String,
    texts: String,
    pictures: Vec<(u32, PictureRow)>,
}

/// A campaign comes after its world.
fn restore_all(file: &[u8], importer: UserId) -> Result<Vec<Restored>, String> {
    match AnyArchive::read(file).map_err(|error| error.to_string())? {
        AnyArchive::Beginning(game) => Ok(vec![restore(*game, importer)?]),
        AnyArchive::Gods(world) => Ok(vec![restore(*world, importer)?]),
        AnyArchive::Mortals(mut campaign) => {
            let world = campaign.world.take().map(|world| restore(*world, importer));
            world.into_iter().chain([restore::<Campaign>(*campaign, importer)]).collect()
        }
    }
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn restore<G: Game + Portable>(archive: Archive<G>, importer: UserId) -> Result<Restored, String> {
    let Archive { status, began_at, seats, events, texts, pictures, ledger, state, world, .. } = archive;
    let is_game = G::KIND.slot() == Slot::Game;
    ensure(!is_game || !status.is_running(), "that game was still running, and its export holds no hidden cards")?;
    ensure(world.is_none(), "only a campaign can hold a world")?;
    let mut game = state.ok_or("it has no `state`")?;
    let broken = |fault| format!("its `state` breaks the rules: {fault}");
    game.validate().map_err(broken)?;
    let host = game.reopen();
    game.validate().map_err(broken)?;
    let is_finished = game.progress() == Progress::Finished;
    ensure(is_finished == (status == Status::Finished), "its `status` does not fit its `state`")?;

    let mentions = Mentions::of(&(&events, &game)).map_err(|error| error.to_string())?;
    let books = books(&mentions, &texts, &pictures)?;
    let house = House { books, lines: lines(&events), ..House::default() };
    let roster = roster(seats, game.seat_count(), host, importer)?;
    let texts: Vec<Text> = texts.into_iter().map(tidied).try_collect()?;
    let json = |written: serde_json::Result<String>| written.map_err(|error| error.to_string());
    Ok(Restored {
        kind: G::KIND,
        status: if is_game { status } else { Status::Playing },
        began_at: checked_time(began_at)?,
        house: json(serde_json::to_string(&house))?,
        snapshot: json(serde_json::to_string(&game))?,
        members: json(serde_json::to_string(&roster))?,
        moves: json(serde_json::to_string(&moves(events, ledger)?))?,
        texts: json(serde_json::to_string(&texts))?,
        pictures: pictures.into_iter().map(picture_row).try_collect()?,
    })
}

fn books(mentions: &Mentions, texts: &[Text], pictures: &[Image]) -> Result<Books, String> {
    let written: BTreeSet<u32> = texts.iter().map(|text| text.id.0).collect();
    ensure(written.len() == texts.len(), "two texts share an id")?;
    ensure(pictures.iter().map(|image| image.id).all_unique(), "two pictures share an id")?;
    // A picture may be missing: its owner can have it erased.
    if let Some(id) = mentions.texts.keys().find(|id| !written.contains(id)) {
        return Err(format!("text {id} is used, but is not among its `texts`"));
    }
    let shown = texts.iter().map(|text| mentions.texts.get(&text.id.0).unwrap_or(&0).saturating_mul(text.body.len()));
    ensure(shown.fold(0, usize::saturating_add) <= MOST_SHOWN, "it repeats its texts too often to be a real game")?;
    let ids = written.iter().chain(&mentions.pictures).chain(pictures.iter().map(|image| &image.id.0));
    let last_writing = ids.copied().max().unwrap_or_default();
    ensure(last_writing.max(mentions.last_prompt) <= LARGEST_ID, "an id is too large")?;
    Ok(Books::after(mentions.last_prompt, last_writing))
}

fn lines<E>(events: &[Logged<E>]) -> Vec<TextId> {
    let line = |logged: &Logged<E>| match logged.what {
        Happening::House(HouseEvent::Line { text }) => Some(text),
        _ => None,
    };
    events.iter().filter_map(line).take(MOST_LINES).collect()
}

/// A file names no users. The importer takes the host's seat, and the others wait under their old names.
fn roster(mut seats: Vec<Sitter>, count: usize, host: Seat, importer: UserId) -> Result<Roster, String> {
    ensure(seats.iter().map(|sitter| sitter.seat).all_unique(), "a seat is listed twice")?;
    ensure(seats.iter().all(|sitter| sitter.seat.index() < count), "it lists a seat that the table lacks")?;
    if seats.iter().all(|sitter| sitter.seat != host) {
        seats.push(Sitter { seat: host, name: String::new() });
    }
    let member = |Sitter { seat, name }| {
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
    let blank = |at| (at, Record { notices: Vec::new(), house: Vec::new(), dealt: Vec::new() });
    for Logged { number, at, only, what } in events {
        let (_, record) = records.entry(number).or_insert_with(|| blank(at));
        let audience = only.map_or(Audience::Table, Audience::Only);
        match what {
            Happening::Event(event) => record.notices.push(Notice { audience, event }),
            Happening::House(event) => record.house.push(event),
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

fn picture_row(Image { id, base64, .. }: Image) -> Result<(u32, PictureRow), String> {
    let bytes = STANDARD.decode(base64).map_err(|_| format!("picture {} is not base64", id.0))?;
    let usable = Some(bytes).filter(|bytes| bytes.len() <= picture::MOST_MIB << 20).map(picture::check);
    let Some(Ok(Picture { extension, bytes })) = usable else {
        return Err(format!("picture {} is not a PNG, JPEG, GIF or WebP within the limits", id.0));
    };
    Ok((id.0, PictureRow { extension, bytes: bytes.to_vec() }))
}

impl Restored {
    /// `cause` is kept with the first move, so that a repeat of the interaction is dropped.
    async fn insert(self, db: &mut Db, place: Place, cause: Option<i64>) -> Result<Found, Trouble> {
        let Self { kind, status, began_at, house, snapshot, members, moves, texts, pictures } = self;
        let (status, home, guild) = (status.stored(), place.channel.0, Some(place.guild.0));
        let new =
            NewTable { kind: kind.stored(), slot: kind.slot().stored(), home, guild, status, created_at: began_at };
        let id = tables::create(db, new).await?;
        let count = archive::insert_moves(db, id, cause, FORMAT, moves).await?;
        tables::fill(db, id, count, FORMAT, house, snapshot).await?;
        tables::set_members(db, id, members).await?;
        archive::insert_texts(db, id, texts).await?;
        for (picture, row) in pictures {
            texts::insert_picture(db, id, picture, None, row).await?;
        }
        Ok(Found { id: TableId(id), kind })
    }
}
