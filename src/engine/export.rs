//! A table's record as a file. The rows are read in one go; all the work on them is done off the async threads.

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;
use tokio::{sync::Semaphore, task};

use super::{
    Call, Engine, Found, Game, Kind, Slot, Status, Trouble,
    archive::{self, Archive, FORMAT_VERSION, Happening, Image, LedgerLine, Logged, Mentions, Sitter, Text},
    table::{Record, Table, gone},
    with_game,
};
use crate::{
    cards::Dealt,
    present::{
        Faces, File, Scene, TableId, UserId,
        chronicle::{self, Book, Telling},
        limits,
    },
    rules::{
        Audience, Picture, PictureId, Portable, Seat, TextId, TextKind, beginning::Beginning, gods::Gods,
        mortals::Campaign,
    },
    store::{
        Db,
        archive::{Contents, NumberedPicture, all_shared, contents, freeze, newest},
        tables,
    },
};

/// Exports and imports take turns, so that they never hold all the readers or all the cores.
pub(super) static BULK_WORK: Semaphore = Semaphore::const_new(2);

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

impl Engine {
    /// The files that carry an export through Discord.
    pub async fn export(&self, call: &Call, found: Found, format: Format) -> Result<Vec<File>, Trouble> {
        let _turn = BULK_WORK.acquire().await.map_err(Trouble::fault)?;
        let reader = Reader::User(call.person.user);
        let saga = Saga::find(&mut *self.store.read().await?, found.id.0).await?.ok_or_else(gone)?;
        off_thread(move || archive::pack(saga.write(format, reader)?, limits::FILE_BYTES).map_err(Trouble::fault)).await
    }
}

/// One line for each table that is in a channel: its id, its status and its title.
pub async fn catalogue(db: &mut Db) -> Result<Vec<String>, Trouble> {
    async fn describe<G: Game>(db: &mut Db, id: TableId) -> Result<String, Trouble> {
        let (mut table, faces) = (Table::<G>::load(db, id).await?, Faces::default());
        let title = |table: &Table<G>| table.stage(&table.state, &table.texts, &faces).show(None, G::title);
        let title = table.with_texts(db, title).await?;
        Ok(format!("{}\t{title}", table.state.status.stored()))
    }
    let mut lines = Vec::new();
    for (id, kind) in all_shared(db).await? {
        let about = with_game!(Kind::from_stored(&kind)?, G => describe::<G>(db, TableId(id)).await);
        lines.push(format!("{id}\t{kind}\t{}", about.unwrap_or_else(|_| "unreadable".into())));
    }
    Ok(lines)
}

pub(super) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Trouble> + Send + 'static,
) -> Result<T, Trouble> {
    task::spawn_blocking(work).await.map_err(|_| Trouble::fault("an export or import panicked"))?
}

/// A table, with the other phase of its game where its channel has that.
pub enum Saga {
    Beginning(Box<Stored<Beginning>>),
    World(Box<Stored<Gods>>, Option<Box<Stored<Campaign>>>),
    Campaign(Box<Stored<Campaign>>, Option<Box<Stored<Gods>>>),
}

impl Saga {
    /// `None` if no channel has such a table.
    pub async fn find(db: &mut Db, id: i64) -> Result<Option<Self>, Trouble> {
        let db = &mut *freeze(db).await?;
        let Some(head) = tables::head(db, id).await?.filter(|head| head.guild.is_some()) else { return Ok(None) };
        let (Found { id, kind }, home) = (Found::try_from(&head)?, head.home);
        let world = newest(db, home, Kind::Gods.stored(), Some(Status::Finished.stored())).await?.map(TableId);
        Ok(Some(match kind {
            Kind::Beginning => Self::Beginning(Stored::load(db, id).await?),
            Kind::Gods => {
                let campaign = newest(db, home, Kind::Mortals.stored(), None).await?.filter(|_| world == Some(id));
                Self::World(Stored::load(db, id).await?, Stored::load_any(db, campaign.map(TableId)).await?)
            }
            Kind::Mortals => Self::Campaign(Stored::load(db, id).await?, Stored::load_any(db, world).await?),
        }))
    }

    pub fn write(&self, format: Format, reader: Reader) -> Result<File, Trouble> {
        let ((title, bytes), extension) = match format {
            Format::Html => (self.book().map(|book| (book.title.clone(), book.to_html().into()))?, "html"),
            Format::Markdown => (self.book().map(|book| (book.title.clone(), book.to_markdown().into()))?, "md"),
            Format::Json => (self.json(reader)?, "json"),
        };
        Ok(File { name: chronicle::file_name(&title, extension), bytes: bytes.into() })
    }

    fn book(&self) -> Result<Book, Trouble> {
        let (world, campaign) = match self {
            Self::Beginning(game) => return game.tell(chronicle::beginning),
            Self::World(world, None) => return world.tell(chronicle::world),
            Self::World(world, Some(campaign)) => (Some(world), campaign),
            Self::Campaign(campaign, world) => (world.as_ref(), campaign),
        };
        let world = world.map(|world| world.tell(chronicle::world)).transpose()?;
        campaign.tell(|campaign| chronicle::campaign(campaign, world))
    }

    fn json(&self, reader: Reader) -> Result<(String, Vec<u8>), Trouble> {
        fn write<G: Game>(archive: Archive<G>) -> Result<(String, Vec<u8>), Trouble> {
            let json = archive::to_json(&archive)?;
            Ok((archive.world.map_or(archive.title, |world| world.title), json))
        }
        match self {
            Self::Beginning(game) => write(game.archive(reader)?),
            Self::World(world, _) => write(world.archive(reader)?),
            Self::Campaign(campaign, world) => {
                let world = world.as_ref().map(|world| world.archive(reader).map(Box::new)).transpose()?;
                write(Archive { world, ..campaign.archive(reader)? })
            }
        }
    }
}

/// All that the database holds of one table.
pub struct Stored<G> {
    table: Table<G>,
    contents: Contents,
}

impl<G: Game + Portable> Stored<G> {
    async fn load(db: &mut Db, id: TableId) -> Result<Box<Self>, Trouble> {
        let (mut table, contents) = (Table::<G>::load(db, id).await?, contents(db, id.0).await?);
        contents.texts.iter().for_each(|row| table.texts.insert(TextId(row.id), row.body.clone()));
        Ok(Box::new(Self { table, contents }))
    }

    async fn load_any(db: &mut Db, id: Option<TableId>) -> Result<Option<Box<Self>>, Trouble> {
        Ok(if let Some(id) = id { Some(Self::load(db, id).await?) } else { None })
    }

    /// The moves that stand, each with its time.
    fn records(&self) -> impl Iterator<Item = Result<(i64, Record<G::Event>), Trouble>> {
        let standing = self.contents.moves.iter().filter(|row| !row.undone);
        standing.map(|row| Ok((row.at, serde_json::from_str(&row.record)?)))
    }

    fn in_public<T>(&self, show: impl FnOnce(&Scene<G>) -> T) -> T {
        self.table.stage(&self.table.state, &self.table.texts, &Faces::default()).show(None, show)
    }

    fn tell(&self, write: impl FnOnce(&Telling<G>) -> Book) -> Result<Book, Trouble> {
        let notices = self.records().map_ok(|(_, record)| record.notices).flatten_ok();
        let public = notices.filter_map_ok(|notice| notice.audience.includes(None).then_some(notice.event));
        let events: Vec<G::Event> = public.try_collect()?;
        let pictures = self.contents.pictures.iter().map(|NumberedPicture { id, picture }| {
            (PictureId(*id), Picture { extension: picture.extension.clone(), bytes: picture.bytes[..].into() })
        });
        let (pictures, began_at) = (&pictures.collect(), self.table.created_at);
        let is_running = self.table.state.status.is_running();
        Ok(self.in_public(|scene| write(&Telling { scene, events: &events, pictures, began_at, is_running })))
    }

    fn archive(&self, reader: Reader) -> Result<Archive<G>, Trouble> {
        let Self { table: Table { state, created_at, .. }, contents } = self;
        let seat = match reader {
            Reader::Public => None,
            Reader::Host => state.game.host(),
            Reader::User(user) => state.roster.seat_of(user),
        };
        let (events, ledger) = seen_from(seat, self.records().try_collect()?);
        let hides_cards = G::KIND.slot() == Slot::Game && state.status.is_running();
        let keepsake = (!hides_cards).then(|| state.game.keepsake(seat));
        let mentions = Mentions::of(&(&events, &keepsake))?;
        let texts = contents.texts.iter().filter(|row| mentions.texts.contains_key(&row.id)).map(|row| Text {
            id: TextId(row.id),
            kind: TextKind::ALL.into_iter().find(|kind| kind.name() == row.kind).unwrap_or(TextKind::Story),
            body: row.body.clone(),
        });
        let pictures = contents.pictures.iter().filter(|row| mentions.pictures.contains(&row.id)).map(|row| Image {
            id: PictureId(row.id),
            extension: row.picture.extension.clone(),
            base64: STANDARD.encode(&row.picture.bytes),
        });
        let seats = state.roster.holders().into_iter().map(|holder| Sitter { seat: holder.seat, name: holder.name });
        Ok(Archive {
            format_version: FORMAT_VERSION,
            game: G::KIND.exported().into(),
            table: G::KIND.stored().into(),
            status: state.status,
            title: self.in_public(G::title),
            began_at: *created_at,
            seats: seats.collect(),
            events,
            texts: texts.collect(),
            pictures: pictures.collect(),
            ledger,
            state: keepsake,
            world: None,
        })
    }
}

/// The events that `reader` was told, and the ledger up to its last reveal.
pub(super) fn seen_from<E>(reader: Option<Seat>, records: Vec<(i64, Record<E>)>) -> (Vec<Logged<E>>, Vec<LedgerLine>) {
    let deals = records.iter().flat_map(|(_, record)| &record.dealt);
    let mut revealed = deals.positions(|dealt| matches!(dealt, Dealt::Revealed { .. })).last().map_or(0, |at| at + 1);
    let (mut events, mut ledger, mut number) = (Vec::new(), Vec::new(), 1);
    for (at, Record { notices, house, mut dealt }) in records {
        dealt.truncate(revealed);
        revealed -= dealt.len();
        let before = (events.len(), ledger.len());
        ledger.extend(dealt.into_iter().map(|dealt| LedgerLine { number, at, deal: dealt.into() }));
        events.extend(house.into_iter().map(|event| Logged { number, at, only: None, what: Happening::House(event) }));
        events.extend(notices.into_iter().filter(|notice| notice.audience.includes(reader)).map(|notice| {
            let only = if let Audience::Only(seats) = notice.audience { Some(seats) } else { None };
            Logged { number, at, only, what: Happening::Event(notice.event) }
        }));
        number += u32::from(before != (events.len(), ledger.len()));
    }
    (events, ledger)
}
