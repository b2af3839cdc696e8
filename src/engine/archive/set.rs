//! The rows behind one export, as its recipient may read them, and writing them to a file.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    mem,
};

use super::{
    Format, Order, Recipient,
    layout::nested,
    pack::{in_pieces, pack, zip_all},
    restore::restore_all,
    room::WantedPictures,
    write::{book, json, load_texts, picture_of, pictures_in_log, pictures_in_state, reader_of_export},
};
use crate::{
    engine::{
        Error, Games, HeavyJob,
        keepers::keeper_of,
        lore::{credit, fill_in, without_words},
        table::Table,
        texts::{self, Wordings},
    },
    ids::{TableId, TextId, UserId},
    language::Language,
    posts::{
        Faces, File,
        chronicle::{Book, ExportNotes, file_name},
        lore::{Entry, book::Compendium},
        say,
    },
    referee::{Reader, TextKind},
    store::{
        Db,
        archive::{freeze, size},
        coins, ledger,
        log::{self, MoveRow},
        lore, scenes,
        texts::PictureRow,
        ties, wordings,
    },
};

/// A table, with the other phases of its game.
pub struct ExportSet {
    /// The earlier phases, the oldest first.
    prequels: Vec<Stored>,
    table: Stored,
    sequel: Option<Stored>,
    games: Games,
    order: Order,
    notes: ExportNotes,
}

impl ExportSet {
    pub async fn load(db: &mut Db, games: Games, id: TableId, order: Order, job: &HeavyJob) -> Result<Self, Error> {
        let db = &mut *freeze(db).await?;
        let mut left = order.room.record;
        let table = Stored::load(db, games, id, order, &mut left).await?;
        let mut set = Self { prequels: Vec::new(), table, sequel: None, games, order, notes: ExportNotes::default() };
        if !matches!(order.recipient, Recipient::Former { .. }) {
            for earlier in ties::worlds_of(db, id).await? {
                set.prequels.push(Stored::load(db, games, earlier, order, &mut left).await?);
            }
        }
        // Only a book or a vault goes on into the sequel.
        if order.format != Format::Json
            && let Some(later) = ties::campaign_of(db, id).await?
        {
            set.sequel = Some(Stored::load(db, games, later, order, &mut left).await?);
        }

        // The tables share the room for pictures.
        let mut wanted = Vec::new();
        for stored in set.all() {
            wanted.push(stored.wanted_pictures(job).await?);
        }
        let mut pictures = order.room.load_pictures(db, wanted, job, &mut set.notes).await?;
        set.all().for_each(|stored| stored.contents.pictures = pictures.remove(&stored.id).unwrap_or_default());
        let has_closed_scenes = set.all().any(|stored| stored.has_closed_scenes);
        set.notes.has_closed_scenes = has_closed_scenes;
        Ok(set)
    }

    pub(super) fn sequel(&self) -> Option<TableId> {
        self.sequel.as_ref().map(|sequel| sequel.id)
    }

    pub(super) fn keep_prequels(&mut self, readable: &[TableId]) {
        self.prequels.retain(|prequel| readable.contains(&prequel.id));
    }

    pub(super) fn drop_sequel(&mut self) {
        self.sequel = None;
    }

    /// Writes one file, or several if it is too large for one. The notes are what its reader should know of it.
    pub fn write(mut self) -> Result<(Vec<File>, ExportNotes), Error> {
        for Stored { table, contents, .. } in self.all() {
            load_texts(table, contents);
        }
        let room = self.order.room;
        let games = self.games;
        let language = self.language();
        let mut notes = self.notes.clone();
        let files = match self.order.format {
            Format::Html => room.print(self.book()?, language, Book::to_html, "html", &mut notes)?,
            Format::Markdown => room.print(self.book()?, language, Book::to_markdown, "md", &mut notes)?,
            Format::Vault => self.vault()?,
            Format::Json => {
                let name = file_name(&self.title(), "json");
                let json = self.json()?;
                notes.not_importable = restore_all(games, &json, UserId::default(), language).err();
                pack(File { name, bytes: json.into() }, room.file).map_err(Error::fault)?
            }
        };
        Ok((files, notes))
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Stored> {
        self.prequels.iter_mut().chain([&mut self.table]).chain(&mut self.sequel)
    }

    fn language(&self) -> Language {
        self.table.table.language()
    }

    fn title(&self) -> String {
        let first = &self.prequels.first().unwrap_or(&self.table).table;
        first.show(&Faces::default(), None, |view| view.title()).plain(self.language())
    }

    fn book(mut self) -> Result<Book, Error> {
        let lore = self.compendium();
        let mut so_far = None;
        for Stored { id, table, contents, .. } in self.all() {
            let mut told = book(table, contents, so_far)?;
            lore.link_settled(&mut told, *id);
            so_far = Some(told);
        }
        let mut book = so_far.ok_or_else(|| Error::fault("an export held no table"))?;
        lore.add_events(&mut book);
        book.add(lore.chapters());
        Ok(book)
    }

    fn vault(mut self) -> Result<Vec<File>, Error> {
        let lore = self.compendium();
        if lore.entries.is_empty() {
            return Err(Error::refuse(say!("refused-vault-without-lore")));
        }
        let title = self.title();
        let notes = lore.vault(&title, self.language());
        let zip = File { name: file_name(&title, "zip"), bytes: zip_all(&notes).map_err(Error::fault)?.into() };
        Ok(in_pieces(zip, self.order.room.file))
    }

    fn compendium(&mut self) -> Compendium {
        let mut entries = Vec::new();
        let mut pictures = HashMap::new();
        for Stored { id, table, contents, .. } in self.all() {
            let mut of_entries = HashSet::new();
            for mut entry in mem::take(&mut contents.entries) {
                fill_in(&mut entry, &contents.words);
                credit(table, &mut entry);
                of_entries.extend(entry.picture);
                entries.push(entry);
            }
            let shown = contents.pictures.iter().filter(|row| of_entries.contains(&row.id));
            pictures.extend(shown.map(|row| ((*id, row.id), picture_of(row))));
        }
        Compendium::new(entries, pictures, self.language())
    }

    /// The JSON holds the prequels, which the table needs, but no sequel.
    fn json(mut self) -> Result<Vec<u8>, Error> {
        let mut worlds = Vec::new();
        for Stored { table, mut contents, .. } in self.prequels {
            worlds.push(nested(&json(&table, &mut contents, self.order.recipient, Vec::new())?)?);
        }
        json(&self.table.table, &mut self.table.contents, self.order.recipient, worlds)
    }
}

/// What a table holds besides its state. Only its moves are not yet cut down to what the reader may see.
pub struct Contents {
    pub reader: Reader,
    pub moves: Vec<MoveRow>,
    /// The last move that published a seed.
    pub last_reveal: i64,
    pub words: Wordings,
    /// The texts of which the reader may read no wording.
    pub withheld: BTreeMap<TextId, TextKind>,
    pub pictures: Vec<PictureRow>,
    /// How many people applauded each story that the reader may read.
    pub applause: HashMap<TextId, u32>,
    /// The entries of the lore, without their words.
    pub entries: Vec<Entry>,
}

struct Stored {
    id: TableId,
    table: Table,
    contents: Contents,
    /// The reader has moved in a closed scene of this table.
    has_closed_scenes: bool,
}

impl Stored {
    /// Loads a table for export, and takes its size out of the bytes that are `left`.
    async fn load(db: &mut Db, games: Games, id: TableId, order: Order, left: &mut u64) -> Result<Self, Error> {
        let table = games.load(db, id).await?;
        let (moves, texts) = size(db, id).await?;
        *left = left.checked_sub(moves + texts).ok_or_else(|| order.room.record_too_large())?;

        let mut reader = reader_of_export(&table, order.recipient);
        let mut author = None;
        let mut until = i64::MAX;
        let mut has_closed_scenes = false;
        match order.recipient {
            Recipient::Public => {}
            Recipient::Host => {
                reader.keeps_secrets = true;
                if order.format == Format::Json {
                    reader.places = scenes::all_closed(db, id).await?;
                }
            }
            Recipient::User { user, place } => {
                reader.keeps_secrets = keeper_of(db, games, id).await? == Some(user);
                reader.places = scenes::visited(db, id, user).await?;
                has_closed_scenes = !reader.places.is_empty();
                reader.places.push(place);
                author = Some(user);
            }
            Recipient::Former { user, until: left_at, .. } => {
                reader.places = scenes::visited(db, id, user).await?;
                (author, until) = (Some(user), left_at);
            }
        }
        if matches!(order.format, Format::Html | Format::Markdown) {
            (reader, author) = (Reader { places: reader.places, ..Reader::default() }, None);
        }

        let mut words = texts::by_text(wordings::of_table(db, id, until).await?)?;
        let mut withheld = BTreeMap::new();
        for (&text, all) in &mut words {
            let kind = all.first().map(|first| first.kind);
            all.retain(|wording| {
                reader.may_read(&wording.readership) || (author.is_some() && wording.author == author)
            });
            if all.is_empty() {
                withheld.extend(kind.map(|kind| (text, kind)));
            }
        }
        words.retain(|_, all| !all.is_empty());

        let mut entries = Vec::new();
        let mut applause = HashMap::new();
        if !matches!(order.recipient, Recipient::Former { .. }) {
            applause.extend(coins::applause(db, id).await?.into_iter().filter(|(story, _)| words.contains_key(story)));
            for row in lore::all_of(db, id).await? {
                entries.extend(without_words(row)?.seen_by(reader.keeps_secrets));
            }
        }
        let moves = log::range(db, id, 0, until).await?;
        let last_reveal = ledger::last_reveal(db, id).await?;
        let contents =
            Contents { reader, moves, last_reveal, words, withheld, pictures: Vec::new(), applause, entries };
        Ok(Self { id, table, contents, has_closed_scenes })
    }

    /// A picture has the readers of its story.
    async fn wanted_pictures(&mut self, job: &HeavyJob) -> Result<WantedPictures, Error> {
        let (kind, reader, moves) =
            (self.table.state.kind, self.contents.reader.clone(), mem::take(&mut self.contents.moves));
        let in_log;
        (in_log, self.contents.moves) = job.run(move || (pictures_in_log(kind, &moves, &reader), moves)).await?;
        let stories = self.contents.words.keys().map(|text| text.0).collect();
        Ok(WantedPictures { table: self.id, named: &pictures_in_state(&self.table)? | &in_log?, stories })
    }
}
