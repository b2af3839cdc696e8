//! The rows behind one export, and fitting them into its file.

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use serde_json::value::RawValue;

use super::{
    Format, Reader, Room,
    abridge::{LASTING, abridge, stand_in},
    export::picture_of,
    layout::nested,
    pack::{in_pieces, pack, zip_all},
    restore::restore_all,
};
use crate::{
    engine::{
        Error, Games, HeavyJob, Request,
        table::{AnyTable, visited},
    },
    ids::{ChannelId, TableId, UserId},
    posts::{
        File,
        chronicle::{Book, CHANGED, ExportNotes, file_name},
        lore::{Entry, book::Compendium},
    },
    referee::lore::Filing,
    store::{
        Db, access,
        archive::{Contents, contents, first_move_within, freeze, marked_moves, size},
        scenes, tables,
        tables::TableHead,
        ties,
    },
};

type Written = (Vec<File>, ExportNotes);

/// A table, with the other phases of its game where its channel has them.
pub struct ExportSet {
    /// The oldest first.
    prequels: Vec<Stored>,
    table: Stored,
    sequel: Option<Stored>,
    /// Whose secrets its lore holds: the host of its campaign, wherever that is.
    keeper: Option<UserId>,
    /// All of them, for the record that the operator keeps.
    closed_scenes: Vec<ChannelId>,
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
        let mut set = Self::load(db, games, &head, room, job).await?;
        set.closed_scenes = scenes::all_closed(db, id).await?;
        Ok(Some(set))
    }

    pub(super) async fn load(
        db: &mut Db,
        games: Games,
        head: &TableHead,
        room: Room,
        job: &HeavyJob,
    ) -> Result<Self, Error> {
        let (mut left, mut prequels, mut sequel) = (room, Vec::new(), None);
        for earlier in ties::worlds_of(db, head.id).await? {
            prequels.push(Stored::load(db, games, earlier, &mut left).await?);
        }
        let table = Stored::load(db, games, head.id, &mut left).await?;
        let notes = ExportNotes { starts_at: table.starts_at, ..ExportNotes::default() };
        let mut keeper = table.table.keeper();
        if let Some(later) = ties::campaign_of(db, head.id).await? {
            keeper = games.load(db, later).await?.keeper();
            // Only a book or a vault goes on into the sequel.
            if room.json.is_none() {
                sequel = Some(Stored::load(db, games, later, &mut left).await?);
            }
        }
        Self { prequels, table, sequel, keeper, closed_scenes: Vec::new(), games, room, notes }
            .with_pictures(db, job)
            .await
    }

    /// One table up to move `until`, in the words that it had then.
    pub(super) async fn until(
        db: &mut Db,
        games: Games,
        id: TableId,
        until: i64,
        job: &HeavyJob,
    ) -> Result<Self, Error> {
        let db = &mut *freeze(db).await?;
        let room = Room { json: None, ..Room::in_discord(Format::Json) };
        let mut table = Stored::load(db, games, id, &mut { room }).await?;
        let Contents { moves, texts, entries, .. } = &mut table.contents;
        entries.clear();
        moves.truncate(usize::try_from(until).unwrap_or_default());
        let unchanged =
            access::texts_as_of(db, id, texts.iter().map(|row| row.id.0).collect::<Vec<_>>(), until).await?;
        let unchanged: HashSet<_> = unchanged.into_iter().map(|row| row.id).collect();
        texts.iter_mut().filter(|row| !unchanged.contains(&row.id)).for_each(|row| row.body = CHANGED.into());
        let set = Self {
            prequels: Vec::new(),
            table,
            sequel: None,
            keeper: None,
            closed_scenes: Vec::new(),
            games,
            room,
            notes: ExportNotes::default(),
        };
        let mut set = set.with_pictures(db, job).await?;
        set.table.contents.pictures.retain(|row| row.text.is_none_or(|story| unchanged.contains(&story)));
        Ok(set)
    }

    /// Its tables share the room for them.
    async fn with_pictures(mut self, db: &mut Db, job: &HeavyJob) -> Result<Self, Error> {
        let named = self.all().map(|stored| Ok((stored.id, stored.table.pictures()?))).collect::<Result<_, Error>>()?;
        let mut pictures = self.room.load_pictures(db, named, job, &mut self.notes).await?;
        self.all().for_each(|stored| stored.contents.pictures = pictures.remove(&stored.id).unwrap_or_default());
        Ok(self)
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Stored> {
        self.prequels.iter_mut().chain([&mut self.table]).chain(&mut self.sequel)
    }

    pub(super) fn sequel(&self) -> Option<TableId> {
        self.sequel.as_ref().map(|sequel| sequel.id)
    }

    /// Adds what happened in the closed scenes that the caller has been in.
    pub(super) async fn let_in(&mut self, db: &mut Db, request: &Request) -> Result<(), Error> {
        let mut has_closed_scenes = request.origin.is_private_thread;
        for Stored { id, contents, .. } in self.all() {
            contents.visited = visited(db, *id, request).await?;
            has_closed_scenes |= contents.visited.len() > 1;
        }
        self.notes.has_closed_scenes = has_closed_scenes;
        Ok(())
    }

    pub(super) fn drop_sequel(&mut self) {
        self.sequel = None;
    }

    /// One file, unless its words are too many even when zipped.
    pub fn write(mut self, format: Format, reader: Reader) -> Result<Written, Error> {
        for Stored { table, contents, .. } in self.all() {
            table.keep_texts(contents);
        }
        if matches!((format, reader), (Format::Json, Reader::Host)) {
            self.table.contents.visited = mem::take(&mut self.closed_scenes);
        }
        let (room, notes) = (self.room, self.notes.clone());
        let ((title, bytes), extension) = match format {
            Format::Html => (room.print(self.book()?, Book::to_html)?, "html"),
            Format::Markdown => (room.print(self.book()?, Book::to_markdown)?, "md"),
            Format::Json => return self.fitted_json(reader),
            Format::Vault => return Ok((self.vault(reader)?, notes)),
        };
        let file = File { name: file_name(&title, extension), bytes: bytes.into() };
        Ok((pack(file, room.file).map_err(Error::fault)?, notes))
    }

    fn book(mut self) -> Result<Book, Error> {
        let lore = self.compendium(false)?;
        let mut book = None;
        for stored in self.all() {
            let mut told = stored.book(book)?;
            lore.link_settled(&mut told, stored.id);
            book = Some(told);
        }
        let mut book = book.ok_or_else(|| Error::fault("an export held no table"))?;
        book.add(lore.chapters());
        Ok(book)
    }

    fn vault(mut self, reader: Reader) -> Result<Vec<File>, Error> {
        let lore = self.compendium(self.is_keeper(reader))?;
        if lore.entries.is_empty() {
            return Err(Error::refuse("This game has no lore to put in a vault. The `html` format has its story."));
        }
        let title = self.title();
        let zip =
            File { name: file_name(&title, "zip"), bytes: zip_all(&lore.vault(&title)).map_err(Error::fault)?.into() };
        Ok(in_pieces(zip, self.room.file))
    }

    fn compendium(&mut self, is_keeper: bool) -> Result<Compendium, Error> {
        let (mut entries, mut pictures) = (Vec::new(), HashMap::new());
        for stored in self.all() {
            entries.extend(stored.entries(is_keeper)?);
            pictures.extend(stored.contents.pictures.iter().map(|row| ((stored.id, row.id), picture_of(row))));
        }
        Ok(Compendium::new(entries, pictures))
    }

    fn is_keeper(&self, reader: Reader) -> bool {
        match reader {
            Reader::Host => true,
            Reader::User(user) => self.keeper == Some(user),
            Reader::Public | Reader::Former(_) => false,
        }
    }

    fn title(&self) -> String {
        self.prequels.first().unwrap_or(&self.table).table.title()
    }

    /// Less as many of a campaign's oldest moves as keep it from being one file that imports.
    fn fitted_json(mut self, reader: Reader) -> Result<Written, Error> {
        let Some(most) = self.room.json.filter(|_| self.table.table.is_endless()) else {
            return self.checked(self.json(reader)?);
        };
        let mut is_worth_cutting = None;
        loop {
            let (file, moves) = (self.json(reader)?, self.table.contents.moves.len());
            let tenths = match file.bytes.len() {
                length if length > most => 9 * most / length,
                _ => 7,
            };
            let can_cut = moves > 2 && *is_worth_cutting.get_or_insert_with(|| self.imports_without_moves(reader));
            if file.bytes.len() <= most || !can_cut {
                let (files, notes) = self.checked(file)?;
                if (files.len() == 1 && notes.not_importable.is_none()) || !can_cut {
                    return Ok((files, notes));
                }
            }
            let kept = ((moves - 1) * tenths / 10).max(1);
            self.notes.starts_at = Some(abridge(&mut self.table.contents.moves, kept)?);
        }
    }

    /// If not, what is too large is not the log.
    fn imports_without_moves(&mut self, reader: Reader) -> bool {
        let Ok(none) = stand_in(&[], 0) else { return false };
        let moves = mem::replace(&mut self.table.contents.moves, vec![none]);
        let written = self.json(reader).and_then(|file| self.checked(file));
        self.table.contents.moves = moves;
        written.is_ok_and(|(_, notes)| notes.not_importable.is_none())
    }

    /// Puts a JSON through the checks of an import.
    fn checked(&self, file: File) -> Result<Written, Error> {
        let not_importable = restore_all(self.games, &file.bytes, UserId::default()).err();
        Ok((pack(file, self.room.file).map_err(Error::fault)?, ExportNotes { not_importable, ..self.notes.clone() }))
    }

    /// It holds the prequels, which the table needs, but no sequel.
    fn json(&self, reader: Reader) -> Result<File, Error> {
        let is_keeper = self.is_keeper(reader);
        let mut worlds = Vec::new();
        for prequel in &self.prequels {
            worlds.push(nested(&prequel.json(reader, is_keeper, Vec::new())?)?);
        }
        Ok(File { name: file_name(&self.title(), "json"), bytes: self.table.json(reader, is_keeper, worlds)?.into() })
    }
}

/// All that the database holds of one table.
struct Stored {
    id: TableId,
    table: Box<dyn AnyTable>,
    contents: Contents,
    /// The time of its first move, if earlier ones were too many to load.
    starts_at: Option<i64>,
}

impl Stored {
    /// Takes its size out of the `room` that is left.
    async fn load(db: &mut Db, games: Games, id: TableId, room: &mut Room) -> Result<Self, Error> {
        let too_large = || Room::too_large("record");
        let (table, (mut moves, texts)) = (games.load(db, id).await?, size(db, id).await?);
        room.record = room.record.checked_sub(texts).ok_or_else(too_large)?;
        let mut first = 0;
        // Moves take about as much room in the log as in a file, or less.
        if let Some(most) = room.json.filter(|_| table.is_endless()).map(|json| room.record.min(json as u64))
            && moves > most
        {
            (first, moves) = (first_move_within(db, id, most).await?, most);
        }
        room.record = room.record.checked_sub(moves).ok_or_else(too_large)?;
        let (mut contents, mut starts_at) = (contents(db, id, first).await?, None);
        if first > 0 {
            let kept = contents.moves.len();
            contents.moves.splice(..0, marked_moves(db, id, first, LASTING).await?);
            starts_at = Some(abridge(&mut contents.moves, kept)?);
        }
        Ok(Self { id, table, contents, starts_at })
    }

    fn book(&self, earlier: Option<Book>) -> Result<Book, Error> {
        self.table.book(&self.contents, earlier)
    }

    fn json(&self, reader: Reader, is_keeper: bool, worlds: Vec<Box<RawValue>>) -> Result<Vec<u8>, Error> {
        let lore = self.entries(is_keeper)?.into_iter().map(|entry| entry.filing).collect();
        self.table.json(&self.contents, reader, lore, worlds)
    }

    /// Those that the reader may see.
    fn entries(&self, is_keeper: bool) -> Result<Vec<Entry>, Error> {
        let Contents { texts, pictures, entries: rows, .. } = &self.contents;
        let words_of = |id| Some((id, texts[texts.binary_search_by_key(&id, |row| row.id).ok()?].body.clone()));
        let pictures: HashMap<_, _> = pictures.iter().filter_map(|row| Some((row.text?, row.id))).collect();
        let mut entries = Vec::new();
        for row in rows {
            let Some(filing) = serde_json::from_str::<Filing>(&row.filing)?.seen_by(is_keeper) else { continue };
            let (words, picture) = (filing.texts().filter_map(words_of).collect(), pictures.get(&filing.text).copied());
            entries.push(Entry {
                id: row.id,
                table: row.table_id,
                filing,
                about: row.about,
                facts: None,
                words,
                picture,
            });
        }
        Ok(entries)
    }
}
