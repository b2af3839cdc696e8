//! Reading the lore: its index, its lists, and an entry's page with all that links to it.

use itertools::Itertools;

use super::{
    Lore, index,
    search::{Depth, Found, Meant},
};
use crate::{
    engine::{Error, game::AnyView, table::Table},
    ids::{EntryId, TableId, TextId, UserId},
    posts::{
        Faces, Post, When,
        lore::{
            Character, Description, Entry, Linker, Selection, ShownEntry, Subject, label_of,
            lists::{self, EntryList, PER_PAGE},
            page::{self, EntryPage},
            timeline,
        },
        say,
    },
    referee::lore::{EntryKind, StoredEntry},
    store::{
        Db,
        lore::{self, Filter},
    },
};

pub struct Shown {
    pub post: Post,
    /// Where its picture is kept.
    pub table: TableId,
}

impl Lore<'_> {
    pub async fn front_page(&self) -> Result<Shown, Error> {
        let db = &mut *self.engine.store.read().await?;
        let selection = |visibility: &str, kind: Option<&str>| match visibility {
            "secret" => Selection::Secret,
            "waiting" => Selection::Waiting,
            _ => Selection::Kind(kind.and_then(EntryKind::named)),
        };
        let tally = lore::tally(db, &self.shelves).await?;
        let counts =
            tally.iter().map(|(visibility, kind, entries)| (selection(visibility, kind.as_deref()), *entries as usize));
        let counts = counts.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) }).collect();
        let lets_all_in = if self.is_keeper_of(self.home) {
            Some(self.engine.games.load(db, self.home).await?.state.common.lets_all_lore_in)
        } else {
            None
        };
        let latest = self.load_latest_events(db).await?;
        Ok(Shown { post: lists::Index { home: self.home, counts, latest, lets_all_in }.post(), table: self.home })
    }

    /// The last few events of the timeline, the earliest first.
    pub async fn latest_events(&self) -> Result<Vec<Entry>, Error> {
        self.load_latest_events(&mut *self.engine.store.read().await?).await
    }

    async fn load_latest_events(&self, db: &mut Db) -> Result<Vec<Entry>, Error> {
        let dated = lore::dated(db, &self.shelves).await?;
        self.load(db, &dated[dated.len().saturating_sub(timeline::LATEST)..]).await
    }

    /// Shows what was typed, or the index if nothing was.
    pub async fn browse(&self, typed: Option<&str>) -> Result<Shown, Error> {
        match typed {
            Some(typed) => self.look_up(typed).await,
            None => self.front_page().await,
        }
    }

    /// The one page that is meant, or else a list of the best.
    pub async fn look_up(&self, typed: &str) -> Result<Shown, Error> {
        match self.work_out(typed).await? {
            Meant::One(subject) => self.open(subject).await,
            Meant::Unclear(Found { ids, characters, .. }) => {
                self.page_of_list(Selection::Found(typed.split_whitespace().join(" ")), 0, &ids, characters).await
            }
        }
    }

    pub async fn list(&self, selection: Selection, page: usize) -> Result<Shown, Error> {
        let db = || self.engine.store.read();
        let with_visibility = |visibility| Filter { standing: Some(visibility), ..Filter::default() };
        let ids = match &selection {
            Selection::Found(typed) => {
                let Found { ids, characters, .. } = self.search(typed, Depth::Texts).await?;
                return self.page_of_list(selection, page, &ids, if page == 0 { characters } else { Vec::new() }).await;
            }
            Selection::About(id) => {
                let db = &mut *db().await?;
                let entry = self.load_one(db, *id).await?;
                let index = index::open(db, &self.shelves).await?;
                self.told_in(db, &index, &entry).await?.iter().map(|entry| entry.id).collect()
            }
            Selection::Kind(kind) => {
                let filter = Filter { kind: Some(kind.map_or("", EntryKind::name)), ..with_visibility("open") };
                lore::list(&mut *db().await?, &self.shelves, filter).await?
            }
            Selection::Settled(era) => {
                let filter = Filter { settled_at: Some(self.home), era: *era, ..Filter::default() };
                lore::list(&mut *db().await?, &self.shelves, filter).await?
            }
            Selection::Timeline => lore::dated(&mut *db().await?, &self.shelves).await?,
            Selection::Secret => lore::list(&mut *db().await?, &self.shelves, with_visibility("secret")).await?,
            Selection::Waiting => lore::list(&mut *db().await?, &self.shelves, with_visibility("waiting")).await?,
        };
        self.page_of_list(selection, page, &ids, Vec::new()).await
    }

    async fn page_of_list(
        &self,
        selection: Selection,
        page: usize,
        ids: &[EntryId],
        characters: Vec<Character>,
    ) -> Result<Shown, Error> {
        let db = &mut *self.engine.store.read().await?;
        let page = page.min(ids.len().saturating_sub(1) / PER_PAGE);
        let entries = self.load(db, ids.chunks(PER_PAGE).nth(page).unwrap_or_default()).await?;
        let listing = EntryList { home: self.home, selection, total: ids.len(), page, entries, characters };
        Ok(Shown { post: listing.post(), table: self.home })
    }

    pub async fn open(&self, subject: Subject) -> Result<Shown, Error> {
        match subject {
            Subject::Entry(id) => self.show(id, 0).await,
            Subject::Character(id) => self.open_character(id).await,
        }
    }

    pub async fn show(&self, id: EntryId, back: usize) -> Result<Shown, Error> {
        let page = self.page(id, back, self.cast(true).await?).await?;
        let cameo = self.cameo(&page.entry, Some(self.request.person.user)).await?;
        Ok(Shown { table: page.entry.table, post: page.private().followed_by(cameo) })
    }

    /// An entry that the game at `home` settled.
    pub async fn show_numbered(&self, number: u32, back: usize) -> Result<Shown, Error> {
        let row = lore::numbered(&mut *self.engine.store.read().await?, self.home, number).await?;
        let row = row.ok_or_else(|| Error::refuse(say!("lore-no-such-number", number = label_of(number))))?;
        self.show(row.id, back).await
    }

    /// The page with nothing that only its reader knows.
    pub async fn share(self, shown: ShownEntry) -> Result<Shown, Error> {
        let id = shown.id;
        {
            let db = &mut *self.engine.store.read().await?;
            self.load_shown(db, shown).await?;
            self.check_not_paused(db).await?;
        }
        let lore = self.in_public();
        let page = lore.page(id, 0, lore.cast_seen_by(None, true).await?).await?;
        let cameo = lore.cameo(&page.entry, None).await?;
        Ok(Shown { table: page.entry.table, post: page.public().followed_by(cameo) })
    }

    /// Adds the way to each entry that the post's cues name.
    pub async fn with_links(&self, post: Post) -> Result<Post, Error> {
        let db = &mut *self.engine.store.read().await?;
        let index = index::open(db, &self.shelves).await?;
        let named = self.named_in(db, &index, &post.cues.iter().map(String::as_str).collect_vec()).await?;
        Ok(page::with_links(post, self.home, &self.load(db, &named).await?, self.request.language))
    }

    pub(super) async fn cast(&self, with_notes: bool) -> Result<Vec<Character>, Error> {
        self.cast_seen_by(Some(self.request.person.user), with_notes).await
    }

    async fn cast_seen_by(&self, reader: Option<UserId>, with_notes: bool) -> Result<Vec<Character>, Error> {
        Ok(self.draw_campaign(reader, |view| view.cast(with_notes)).await?.unwrap_or_default())
    }

    async fn page(&self, id: EntryId, back: usize, mut characters: Vec<Character>) -> Result<EntryPage, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut entry = self.load_one(db, id).await?;
        let index = index::open(db, &self.shelves).await?;
        let back = back.min(entry.wordings().len().saturating_sub(1));

        let mut named = Vec::new();
        if let Some(about) = entry.about {
            named.extend(lore::numbered(db, entry.table, about).await?.map(|row| row.id));
        }
        named.extend(self.named_in(db, &index, &entry.prose()).await?.into_iter().filter(|&other| other != id));
        let names = self.load(db, &named.into_iter().unique().collect_vec()).await?;

        let own = Linker::new(entry.names().map(|name| (name, ())), self.language);
        characters.iter_mut().for_each(|each| each.notes.retain(|(_, note)| !own.find(&note.words).is_empty()));
        let notes = characters.iter().flat_map(|each| &each.notes).map(|(_, note)| note.words.as_str()).collect_vec();
        let linker = self.linker(db, &index, &notes).await?;
        characters.iter_mut().for_each(|each| each.notes.retain(|(_, note)| linker.find(&note.words).contains(&id)));
        characters.retain(|each| !each.notes.is_empty());

        let mut table = self.engine.games.load(db, entry.table).await?;
        credit(&table, &mut entry);
        let text = entry.wordings().get(back).map_or(entry.stored.text, |wording| wording.text);
        let mut description = describe(db, &mut table, self.request.person.user, &entry, text).await?;
        self.describe_god(db, &table, &entry, &mut description).await?;
        Ok(EntryPage {
            home: self.home,
            description,
            told_in: self.told_in(db, &index, &entry).await?,
            may_edit: self.may_edit(db, &entry).await?,
            is_keeper: self.is_keeper_of(entry.table),
            entry,
            back,
            names,
            characters,
        })
    }
}

/// Names whoever added the entry, where its first wording knows only their seat.
pub fn credit(table: &Table, entry: &mut Entry) {
    let StoredEntry { by: Some(seat), text, .. } = entry.stored else { return };
    if let Some(first) = entry.words.get_mut(&text).and_then(|all| all.first_mut()) {
        let name = || {
            table.views(&table.state, &table.texts, &Faces::default()).names().at(When::Written(text)).raw_name(seat)
        };
        first.byline.get_or_insert_with(name);
    }
}

async fn describe(
    db: &mut Db,
    table: &mut Table,
    reader: UserId,
    entry: &Entry,
    wording: TextId,
) -> Result<Description, Error> {
    let Some(facts) = &entry.facts else { return Ok(Description::default()) };
    let describe = |view: &dyn AnyView| view.describe(facts, wording);
    let reader = table.state.roster.seat_of(reader);
    table.with_texts(db, |table| table.show(&Faces::default(), reader, describe)).await
}
