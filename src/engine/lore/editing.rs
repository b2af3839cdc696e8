//! What each change does to an entry, and what its table is told. Each is one step of that table.

use itertools::Itertools;

use super::{Change, Draft, Revision, pantheon::check_devotion, rows};
use crate::{
    engine::{
        Destination, Engine, Error, Outcome, OutgoingPost, Request, Status,
        keepers::keeper_of,
        outbox::KeptPost,
        play::{Mover, Remark, Step},
        table::{Table, not_seated},
        texts::{check_reach, illustrate, new_row, reword, write_text},
    },
    ids::{EntryId, Seat, TableId, TextId, UserId},
    posts::{
        Post, Reply, Spans,
        lore::{Entry, news},
        say,
    },
    referee::{
        Readership, TableEvent, TextKind, Wording,
        lore::{EntryKind, MAX_ENTRIES, StoredEntry, Visibility},
    },
    store::{Db, log::Previous, lore, texts, wordings},
};

/// Someone who is changing one table's lore.
pub struct Editor<'a> {
    pub engine: &'a Engine,
    pub db: &'a mut Db,
    /// The table whose lore is changed.
    pub table: &'a mut Table,
    pub request: &'a Request,
    /// The table by which they came to the lore.
    pub home: TableId,
    /// Who keeps the secrets of the entry's table.
    pub keeper: Option<UserId>,
}

/// What the table hears of a change.
#[derive(Default)]
struct Announcement {
    post: Option<Post>,
    ping: Option<UserId>,
    /// The name of an entry that everyone can now read.
    inscribed: Option<TextId>,
    /// All who have an added god, if that has changed.
    devotees: Option<Vec<Seat>>,
}

impl From<Post> for Announcement {
    fn from(post: Post) -> Self {
        Self { post: Some(post), ..Self::default() }
    }
}

impl Editor<'_> {
    pub async fn add_entry(&mut self, draft: Draft) -> Result<(EntryId, Outcome), Error> {
        let Editor { engine, request, home, keeper, .. } = *self;
        self.check_may_add(&draft).await?;
        let by = self.table.seat_of(request.person.user);
        // A player's entry waits for the GM, unless the GM lets all entries in.
        let approver = if self.is_keeper() || self.table.state.common.lets_all_lore_in { None } else { keeper };
        let visibility = match approver {
            Some(_) => Visibility::Waiting,
            None if draft.is_secret => Visibility::Secret,
            None => Visibility::Open,
        };
        let mut stored = StoredEntry {
            kind: draft.year.map(|_| EntryKind::Event).or(draft.kind),
            year: draft.year,
            visibility,
            by,
            ..StoredEntry::default()
        };
        stored.name =
            Some(write_text(self.db, self.table, request, TextKind::Name, &draft.name, stored.readership()).await?);
        stored.text =
            write_text(self.db, self.table, request, TextKind::Story, &draft.text, stored.readership()).await?;
        if !draft.is_secret {
            check_reach(self.db, self.table, engine.games, request, &Readership::Table, &[&draft.name, &draft.text])
                .await?;
        }
        illustrate(self.db, self.table, request, stored.text, draft.picture.as_slice()).await?;
        let id = lore::save(self.db, self.table.id, self.table.moves + 1, new_row(&stored)?).await?;

        let entry = reload(self.db, id).await?;
        let writer = self.player();
        let told = match approver {
            Some(keeper) => Announcement { ping: Some(keeper), ..news::waiting(home, &entry, writer, keeper).into() },
            None if draft.is_secret => Announcement::default(),
            None => Announcement { inscribed: stored.name, ..news::added(home, &entry, writer).into() },
        };
        Ok((id, self.announce(told).await?))
    }

    pub async fn change_entry(&mut self, entry: Entry, change: Change) -> Result<Outcome, Error> {
        let home = self.home;
        let stored = &entry.stored;
        let devotees = lore::devotees(self.db, self.table.id).await?;
        let told = match (change, stored.visibility) {
            (Change::Year(year), _) => self.date(&entry, year).await?,
            (Change::Adopt, _) => self.devote(&entry, Some(self.seat()?)).await?,
            (Change::HandOn(heir), _) => self.devote(&entry, heir).await?,
            (Change::Edit(revision), _) => self.revise(&entry, revision).await?,
            (Change::SecretPart(words), _) => {
                let secret_part =
                    self.set_text(&entry, stored.secret_part, TextKind::Story, words, Readership::Gm).await?;
                refile(self.db, entry.id, &StoredEntry { secret_part, ..stored.clone() }).await?;
                if secret_part.is_none() {
                    texts::delete(self.db, self.table.id, stored.secret_part).await?;
                }
                Announcement::default()
            }
            (Change::Admit { all }, Visibility::Waiting) => {
                self.table.state.common.lets_all_lore_in |= all;
                open_up(self.db, &entry).await?;
                Announcement { inscribed: stored.name, ..news::admitted(home, &entry).into() }
            }
            (Change::Reveal, Visibility::Secret) => {
                open_up(self.db, &entry).await?;
                Announcement { inscribed: stored.name, ..news::revealed(home, &entry).into() }
            }
            (Change::RevealPart, Visibility::Open) => {
                let part = stored.secret_part.ok_or_else(settled_already)?;
                let mut opened = stored.clone();
                opened.revealed.extend(opened.secret_part.take());
                refile(self.db, entry.id, &opened).await?;
                readdress(self.db, self.table.id, [part], &Readership::Table).await?;
                news::part_revealed(home, &entry, part).into()
            }
            (Change::Remove, _) if stored.number.is_some() => {
                return Err(Error::refuse(say!("lore-cannot-remove-settled")));
            }
            (Change::Remove, _) if self.is_keeper() => self.remove(&entry, None).await?,
            (Change::Remove, _) => self.remove(&entry, stored.secret_part).await?,
            // A GM who declines a player's entry has not asked to lose their own secret part of it.
            (Change::Decline, Visibility::Waiting) => self.remove(&entry, stored.secret_part).await?,
            (Change::Admit { .. } | Change::Decline | Change::Reveal | Change::RevealPart, _) => {
                return Err(settled_already());
            }
        };
        let devotees = Some(lore::devotees(self.db, self.table.id).await?).filter(|now| *now != devotees);
        self.announce(Announcement { devotees, ..told }).await
    }

    pub async fn let_all_in(&mut self, all: bool) -> Result<Outcome, Error> {
        let set = |step: &mut Step| {
            step.state.common.lets_all_lore_in = all;
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        self.engine.advance(self.db, self.table, Mover::Caller(self.request), &set).await
    }

    fn player(&self) -> Spans {
        Spans::player(&self.request.person.name, self.request.person.user)
    }

    fn seat(&self) -> Result<Seat, Error> {
        self.table.seat_of(self.request.person.user).ok_or_else(not_seated)
    }

    fn is_keeper(&self) -> bool {
        self.keeper == Some(self.request.person.user)
    }

    async fn check_may_add(&mut self, draft: &Draft) -> Result<(), Error> {
        if self.table.state.status == Status::Ended {
            Err(Error::refuse(say!("lore-game-ended")))
        } else if self.table.seat_of(self.request.person.user).is_none() && !self.is_keeper() {
            Err(not_seated())
        } else if draft.is_secret && !self.is_keeper() {
            Err(Error::refuse(say!("lore-only-gm-keeps-secrets")))
        } else if draft.year.is_some() && draft.kind.is_some_and(|kind| kind != EntryKind::Event) {
            Err(only_events())
        } else if lore::count_all(self.db, self.table.id).await? as usize >= MAX_ENTRIES {
            Err(Error::refuse(say!("lore-is-full", entries = MAX_ENTRIES)))
        } else {
            Ok(())
        }
    }

    async fn revise(&mut self, entry: &Entry, revision: Revision) -> Result<Announcement, Error> {
        let Revision { name, text, aliases, kind, picture } = revision;
        let old = &entry.stored;
        let readership = old.readership();
        if old.visibility != Visibility::Secret {
            let fields =
                [(name.as_deref(), old.name), (Some(&*text), Some(old.text)), (aliases.as_deref(), old.aliases)];
            let changed =
                fields.into_iter().filter_map(|(typed, old)| typed.filter(|typed| typed.trim() != entry.read(old)));
            let changed = changed.collect_vec();
            if !changed.is_empty() || picture.is_some() {
                check_reach(self.db, self.table, self.engine.games, self.request, &Readership::Table, &changed).await?;
            }
        }
        self.set_text(entry, Some(old.text), TextKind::Story, Some(text), readership.clone()).await?;
        let name = self.set_text(entry, old.name, TextKind::Name, name, readership.clone()).await?;
        let aliases = self.set_text(entry, old.aliases, TextKind::Note, aliases, readership).await?;
        // An earlier picture is kept, unless revealing the entry would give it away.
        if picture.is_some() && old.visibility == Visibility::Secret {
            texts::delete_pictures(self.db, self.table.id, entry.picture.map(|old| old.0)).await?;
        }
        illustrate(self.db, self.table, self.request, old.text, picture.as_slice()).await?;
        let revised = StoredEntry { name: name.or(old.name), aliases, ..old.clone() }.of_kind(kind.or(old.kind));
        refile(self.db, entry.id, &revised).await?;
        if old.visibility != Visibility::Open {
            return Ok(Announcement::default());
        }
        Ok(news::edited(self.home, &reload(self.db, entry.id).await?, self.player()).into())
    }

    async fn date(&mut self, entry: &Entry, year: Option<i64>) -> Result<Announcement, Error> {
        if entry.stored.kind != Some(EntryKind::Event) {
            return Err(only_events());
        }
        refile(self.db, entry.id, &StoredEntry { year, ..entry.stored.clone() }).await?;
        if entry.stored.visibility != Visibility::Open || year == entry.stored.year {
            return Ok(Announcement::default());
        }
        Ok(news::dated(self.home, &reload(self.db, entry.id).await?, self.player()).into())
    }

    async fn devote(&mut self, entry: &Entry, devotee: Option<Seat>) -> Result<Announcement, Error> {
        let mover = self.seat()?;
        let told = check_devotion(self.db, self.table, entry, mover, devotee).await?;
        refile(self.db, entry.id, &StoredEntry { devotee, ..entry.stored.clone() }).await?;
        let ping = devotee.filter(|&heir| heir != mover).and_then(|heir| self.table.state.roster.user_in(heir));
        Ok(Announcement { ping, ..news::god_passed(self.home, entry, told).into() })
    }

    /// Gives one of an entry's texts these words, as a new wording or as a new text. Returns that text.
    async fn set_text(
        &mut self,
        entry: &Entry,
        text: Option<TextId>,
        kind: TextKind,
        typed: Option<String>,
        readership: Readership,
    ) -> Result<Option<TextId>, Error> {
        let Some(typed) = typed else { return Ok(None) };
        let Some(old) = entry.wording(text) else {
            return write_text(self.db, self.table, self.request, kind, &typed, readership).await.map(Some);
        };
        if old.kind.tidy(&typed)? != old.body {
            reword(self.db, self.table, self.request, old, &typed).await?;
        }
        Ok(text)
    }

    /// Removes an entry. If its secret part is `spared`, that becomes a secret entry of its own.
    async fn remove(&mut self, entry: &Entry, spared: Option<TextId>) -> Result<Announcement, Error> {
        let stored = &entry.stored;

        if stored.visibility == Visibility::Open {
            let mut showing = KeptPost::with_key(self.db, self.table.id, &news::key(entry)).await?;
            for &part in &stored.revealed {
                showing.extend(KeptPost::showing(self.db, self.table.id, part).await?);
            }
            for kept in showing.iter().unique_by(|kept| kept.id).collect_vec() {
                kept.revise(self.db, news::struck(entry), self.request.now).await?;
            }
        }
        // The log has told of an open entry by its name.
        let keeps_name = stored.visibility == Visibility::Open || spared.is_some();
        let is_deleted = |&text: &TextId| Some(text) != spared && !(keeps_name && Some(text) == stored.name);
        lore::remove(self.db, self.table.id, entry.id, &stored.texts().filter(is_deleted).collect_vec()).await?;
        if let Some(text) = spared {
            self.leave_with_gm(StoredEntry { kind: stored.kind, name: stored.name, text, ..StoredEntry::default() })
                .await?;
        }
        Ok(match stored.visibility {
            Visibility::Open => news::removed(entry, self.player()).into(),
            Visibility::Waiting => news::declined(entry).into(),
            Visibility::Secret => Announcement::default(),
        })
    }

    /// Saves a secret entry. Only the GM is told, since the player must not learn that there was a secret.
    async fn leave_with_gm(&mut self, stored: StoredEntry) -> Result<(), Error> {
        let row = new_row(&StoredEntry { visibility: Visibility::Secret, ..stored })?;
        let id = lore::save(self.db, self.table.id, self.table.moves + 1, row).await?;
        let Some(keeper) = self.keeper else { return Ok(()) };
        let post = news::left_with_gm(self.home, &reload(self.db, id).await?);
        let outgoing = OutgoingPost::new(Destination::Direct(keeper), post);
        outgoing.send(self.db, self.table.id, self.table.language(), self.request.now).await
    }

    async fn announce(&mut self, told: Announcement) -> Result<Outcome, Error> {
        let tell = |step: &mut Step| {
            if let Some((game, devotees)) = step.state.game.lore_mut().zip(told.devotees.as_ref()) {
                game.set_devotees(devotees);
                // An undo would bring back the state that did not know of them.
                step.previous = Previous::Clear;
            }
            step.events.extend(told.inscribed.map(|name| TableEvent::Inscribed { name }));
            step.remarks.extend(told.post.clone().map(|post| Remark::Here { post, ping: told.ping }));
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        self.engine.advance(self.db, self.table, Mover::Caller(self.request), &tell).await
    }
}

fn only_events() -> Error {
    Error::refuse(say!("lore-only-events-have-years"))
}

fn settled_already() -> Error {
    Error::refuse(say!("lore-settled-already"))
}

/// Lets the table read an entry as it stands. Its secret part, and what it said before, stay as they were.
async fn open_up(db: &mut Db, entry: &Entry) -> Result<(), Error> {
    let shown = entry.stored.texts().filter(|&text| Some(text) != entry.stored.secret_part).collect_vec();
    readdress(db, entry.table, shown, &Readership::Table).await?;
    refile(db, entry.id, &StoredEntry { visibility: Visibility::Open, ..entry.stored.clone() }).await
}

async fn readdress(
    db: &mut Db,
    table: TableId,
    texts: impl IntoIterator<Item = TextId>,
    to: &Readership,
) -> Result<(), Error> {
    Ok(wordings::readdress(db, table, texts, serde_json::to_string(to)?).await?)
}

async fn refile(db: &mut Db, id: EntryId, stored: &StoredEntry) -> Result<(), Error> {
    Ok(lore::refile(db, id, serde_json::to_string(stored)?, &stored.texts().collect_vec()).await?)
}

async fn reload(db: &mut Db, id: EntryId) -> Result<Entry, Error> {
    rows::load(db, &[id]).await?.pop().ok_or_else(|| Error::fault("an entry that was just written is missing"))
}

/// Takes away the entries that this move settled, now that it is undone. An entry that anyone has added to since goes
/// to the GM as a secret entry.
pub async fn unsettle(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    number: i64,
) -> Result<(), Error> {
    let settled = lore::settled_by(db, table.id, number).await?;
    for entry in rows::load(db, &settled).await? {
        lore::remove(db, table.id, entry.id, &[]).await?;
        let writer = entry.words.get(&entry.stored.text).and_then(|all| all.first()?.author);
        let is_added = |wording: &Wording| wording.number > number && wording.author != writer;
        if entry.stored.secret_part.is_some() || entry.words.values().flatten().any(is_added) {
            let keeper = keeper_of(db, engine.games, table.id).await?;
            let mut editor = Editor { engine, db, home: table.id, table, request, keeper };
            editor.leave_with_gm(StoredEntry { number: None, ..entry.stored }).await?;
        }
    }
    Ok(())
}
