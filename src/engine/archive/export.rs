//! A table's record as a file. The rows are read in one go; all the work on them is done off the async threads.

use std::collections::BTreeSet;

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde_json::value::RawValue;

use super::{
    Archives, Room,
    format::{Archive, FORMAT_VERSION, Happening, Image, Logged, SeatName, Text},
    layout::{nested, to_json},
    pack::pack,
    restore::restore_all,
};
use crate::{
    cards::Dealt,
    engine::{
        Access, Error, Game, Games, HeavyJob, Request, Status, Summary,
        table::{AnyTable, Record, Table, gone},
    },
    ids::{Seat, TableId, UserId},
    posts::{
        Faces, File, Post, chronicle,
        chronicle::{Book, ExportNotes, History},
        limits, without_ids,
    },
    referee::{Audience, Mentions, Picture, TextKind, audit::LedgerLine},
    store::{
        Db,
        archive::{Contents, all_shared, contents, freeze, newest, size},
        tables,
    },
};

/// What an export is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The chronicle, as one self-contained page.
    Html,
    /// The chronicle, for Obsidian or a wiki.
    Markdown,
    /// The whole record, which can be imported and verified.
    Json,
}

/// Whose secrets a JSON export holds. A chronicle is for sharing, and holds nobody's.
#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Public,
    Host,
    User(UserId),
}

impl Archives<'_> {
    /// An export, as the post that carries it through Discord.
    pub async fn export(self, request: &Request, id: TableId, format: Format) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let (games, reader) = (self.engine.games, Reader::User(request.person.user));
        let set = ExportSet::find(&mut *self.engine.store.read().await?, games, id, Room::UPLOAD, &job).await?;
        let mut set = set.ok_or_else(gone)?;
        if let Some(sequel) = set.sequel.as_ref().map(|sequel| sequel.id)
            && self.engine.tables().access(request, sequel).await? != Access::Whole
        {
            set.sequel = None;
        }
        job.run(move || {
            let (file, notes) = set.write(format, reader)?;
            let files = pack(file, limits::FILE_BYTES).map_err(Error::fault)?;
            Ok(chronicle::delivery(files, format == Format::Json, &notes))
        })
        .await?
    }
}

/// One line for each table that is in a channel: its id, its game, its status and its title.
pub async fn list_tables(db: &mut Db, games: Games) -> Result<Vec<String>, Error> {
    let mut lines = Vec::new();
    for (id, kind) in all_shared(db).await? {
        let summary = async { games.load(db, id).await?.summary(db, None).await };
        lines.push(match summary.await {
            Ok(Summary { status, title, .. }) => format!("{id}\t{kind}\t{}\t{title}", status.stored()),
            Err(_) => format!("{id}\t{kind}\tunreadable"),
        });
    }
    Ok(lines)
}

/// A table, with the other phases of its game where its channel has them.
pub struct ExportSet {
    prequel: Option<Stored>,
    table: Stored,
    sequel: Option<Stored>,
    games: Games,
    room: Room,
    notes: ExportNotes,
}

impl ExportSet {
    /// `None` if no channel has such a table.
    pub async fn find(
        db: &mut Db,
        games: Games,
        id: TableId,
        room: Room,
        job: &HeavyJob,
    ) -> Result<Option<Self>, Error> {
        let db = &mut *freeze(db).await?;
        let Some(head) = tables::head(db, id).await?.filter(|head| head.guild.is_some()) else { return Ok(None) };
        let finished = Some(Status::Finished.stored());
        let mut left = room.record;
        let mut table = Stored::load(db, games, id, &mut left).await?;
        let mut notes = ExportNotes::default();
        table.contents.pictures = room.load_pictures(db, id, &table.table.pictures()?, job, &mut notes).await?;
        let mut set = Self { prequel: None, table, sequel: None, games, room, notes };
        if let Some(prequel) = games.named(&head.kind)?.prequel
            && let Some(earlier) = newest(db, head.home, prequel.name, finished).await?
        {
            set.prequel = Some(Stored::load(db, games, earlier, &mut left).await?);
        }
        if let Some(sequel) = games.sequel_of(&head.kind)
            && newest(db, head.home, &head.kind, finished).await? == Some(id)
            && let Some(later) = newest(db, head.home, sequel.name, None).await?
        {
            set.sequel = Some(Stored::load(db, games, later, &mut left).await?);
        }
        Ok(Some(set))
    }

    pub fn write(mut self, format: Format, reader: Reader) -> Result<(File, ExportNotes), Error> {
        for Stored { table, contents, .. } in self.prequel.iter_mut().chain([&mut self.table]).chain(&mut self.sequel) {
            table.keep_texts(contents);
        }
        let (games, room, mut notes) = (self.games, self.room, self.notes.clone());
        let ((title, bytes), extension) = match format {
            Format::Html => (room.print(self.book()?, Book::into_html)?, "html"),
            Format::Markdown => (room.print(self.book()?, |book| book.to_markdown())?, "md"),
            Format::Json => (self.json(reader)?, "json"),
        };
        if format == Format::Json {
            notes.not_importable = restore_all(games, &bytes, UserId::default()).err();
        }
        Ok((File { name: chronicle::file_name(&title, extension), bytes: bytes.into() }, notes))
    }

    fn book(self) -> Result<Book, Error> {
        let earlier = self.prequel.as_ref().map(|prequel| prequel.book(None)).transpose()?;
        let book = self.table.book(earlier)?;
        match &self.sequel {
            Some(sequel) => sequel.book(Some(book)),
            None => Ok(book),
        }
    }

    /// The file's title, and its bytes. It holds the prequel, which the table needs, but no sequel.
    fn json(self, reader: Reader) -> Result<(String, Vec<u8>), Error> {
        let world = match &self.prequel {
            Some(prequel) => Some(nested(&prequel.json(reader, None)?)?),
            None => None,
        };
        let first = self.prequel.as_ref().unwrap_or(&self.table);
        Ok((first.table.title(), self.table.json(reader, world)?))
    }
}

/// All that the database holds of one table.
struct Stored {
    id: TableId,
    table: Box<dyn AnyTable>,
    contents: Contents,
}

impl Stored {
    /// Takes its size out of the `room` that is left.
    async fn load(db: &mut Db, games: Games, id: TableId, room: &mut u64) -> Result<Self, Error> {
        *room = room.checked_sub(size(db, id).await?).ok_or_else(|| Room::too_large("record"))?;
        Ok(Self { id, table: games.load(db, id).await?, contents: contents(db, id).await? })
    }

    fn book(&self, earlier: Option<Book>) -> Result<Book, Error> {
        self.table.book(&self.contents, earlier)
    }

    fn json(&self, reader: Reader, world: Option<Box<RawValue>>) -> Result<Vec<u8>, Error> {
        self.table.json(&self.contents, reader, world)
    }
}

pub trait Export {
    /// Those that are still in use.
    fn pictures(&self) -> Result<BTreeSet<u32>, Error>;

    /// The methods below load no text, so this comes first. It puts a name in place of each of Discord's ids.
    fn keep_texts(&mut self, contents: &mut Contents);

    fn title(&self) -> String;

    fn book(&self, contents: &Contents, earlier: Option<Book>) -> Result<Book, Error>;

    fn json(&self, contents: &Contents, reader: Reader, world: Option<Box<RawValue>>) -> Result<Vec<u8>, Error>;
}

impl<G: Game> Export for Table<G> {
    fn pictures(&self) -> Result<BTreeSet<u32>, Error> {
        Ok(Mentions::of(&self.state.game)?.pictures)
    }

    fn keep_texts(&mut self, contents: &mut Contents) {
        let holders = self.state.roster.holders();
        for row in &mut contents.texts {
            row.body = without_ids(&row.body, &holders);
            self.texts.insert(row.id, row.body.clone());
        }
    }

    fn title(&self) -> String {
        self.show(&Faces::default(), None, G::title)
    }

    fn book(&self, contents: &Contents, earlier: Option<Book>) -> Result<Book, Error> {
        let notices = records::<G>(contents).map_ok(|(_, record)| record.notices).flatten_ok();
        let public = notices.filter_map_ok(|notice| notice.audience.includes(None).then_some(notice.event));
        let events: &Vec<G::Event> = &public.try_collect()?;
        let pictures = contents.pictures.iter().map(|row| {
            (
                row.id,
                Picture { extension: row.extension.clone(), bytes: row.bytes[..].into(), is_spoiler: row.is_spoiler },
            )
        });
        let pictures = &pictures.collect();
        Ok(self.show(&Faces::default(), None, |view| {
            let is_running = self.state.status.is_running();
            G::chronicle(&History { view, events, pictures, began_at: self.created_at, is_running }, earlier)
        }))
    }

    fn json(&self, contents: &Contents, reader: Reader, world: Option<Box<RawValue>>) -> Result<Vec<u8>, Error> {
        let Self { state, created_at, .. } = self;
        let seat = match reader {
            Reader::Public => None,
            Reader::Host => state.game.host(),
            Reader::User(user) => state.roster.seat_of(user),
        };
        let (events, ledger) = seen_from(seat, records::<G>(contents).try_collect()?);
        let hides_cards = !G::RESUMABLE && state.status.is_running();
        let exported_state = (!hides_cards).then(|| state.game.exported_state(seat));
        let mentions = Mentions::of(&(&events, &exported_state))?;
        let texts = contents.texts.iter().filter(|row| mentions.texts.contains_key(&row.id.0)).map(|row| Text {
            id: row.id,
            kind: TextKind::ALL.into_iter().find(|kind| kind.name() == row.kind).unwrap_or(TextKind::Story),
            body: row.body.clone(),
        });
        let pictures = contents.pictures.iter().filter(|row| mentions.pictures.contains(&row.id.0)).map(|row| Image {
            id: row.id,
            extension: row.extension.clone(),
            base64: STANDARD.encode(&row.bytes),
            spoiler: row.is_spoiler,
        });
        let seats = state.roster.holders().into_iter().map(|holder| SeatName { seat: holder.seat, name: holder.name });
        Ok(to_json(&Archive::<G, _> {
            format_version: FORMAT_VERSION,
            game: G::FAMILY.into(),
            table: G::NAME.into(),
            status: state.status,
            title: self.title(),
            began_at: *created_at,
            seats: seats.collect(),
            events,
            texts: texts.collect(),
            pictures: pictures.collect(),
            ledger,
            state: exported_state,
            world,
        })?)
    }
}

/// The moves that stand, each with its time.
fn records<G: Game>(contents: &Contents) -> impl Iterator<Item = Result<(i64, Record<G::Event>), Error>> {
    let standing = contents.moves.iter().filter(|row| !row.undone);
    standing.map(|row| Ok((row.at, serde_json::from_str(&row.record)?)))
}

/// The events that `reader` was told, and the ledger up to its last reveal.
pub(in crate::engine) fn seen_from<E>(
    reader: Option<Seat>,
    records: Vec<(i64, Record<E>)>,
) -> (Vec<Logged<E>>, Vec<LedgerLine>) {
    let deals = records.iter().flat_map(|(_, record)| &record.dealt);
    let mut revealed = deals.positions(|dealt| matches!(dealt, Dealt::Revealed { .. })).last().map_or(0, |at| at + 1);
    let (mut events, mut ledger, mut number) = (Vec::new(), Vec::new(), 1);
    for (at, Record { notices, table_events, mut dealt }) in records {
        dealt.truncate(revealed);
        revealed -= dealt.len();
        let before = (events.len(), ledger.len());
        ledger.extend(dealt.into_iter().map(|dealt| LedgerLine { number, at, deal: dealt.into() }));
        events.extend(table_events.into_iter().map(|event| Logged {
            number,
            at,
            only: None,
            what: Happening::Table(event),
        }));
        events.extend(notices.into_iter().filter(|notice| notice.audience.includes(reader)).map(|notice| {
            let only = if let Audience::Only(seats) = notice.audience { Some(seats) } else { None };
            Logged { number, at, only, what: Happening::Event(notice.event) }
        }));
        number += u32::from(before != (events.len(), ledger.len()));
    }
    (events, ledger)
}
