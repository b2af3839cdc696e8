//! What each change does to an entry, and what its table is told. Each is one step of that table.

use async_trait::async_trait;
use itertools::Itertools;

use super::{Change, Draft, Revision, rows};
use crate::{
    engine::{
        Destination, Engine, Error, Game, Outcome, OutgoingPost, Request, Status,
        admin::not_seated,
        keepers::keeper_of,
        outbox::KeptPost,
        play::{Mover, Remark, Step},
        table::Table,
    },
    ids::{EntryId, TableId, TextId, UserId},
    posts::{
        Post, Reply,
        lore::{Entry, news},
    },
    referee::{
        Readership, TableEvent, TextKind, Wording,
        lore::{Filing, MAX_ENTRIES, Standing},
    },
    store::{Db, lore, texts, wordings},
};

/// Who is writing, and from where.
#[derive(Clone, Copy)]
pub struct Editor<'a> {
    pub engine: &'a Engine,
    pub request: &'a Request,
    /// The table by which they came to the lore.
    pub home: TableId,
    /// Who keeps the secrets of the entry's table.
    pub keeper: Option<UserId>,
}

impl Editor<'_> {
    fn is_keeper(self) -> bool {
        self.keeper == Some(self.request.person.user)
    }
}

/// What the table hears of a change.
#[derive(Default)]
struct Announcement {
    post: Option<Post>,
    ping: Option<UserId>,
    /// The name of an entry that everyone can now read.
    inscribed: Option<TextId>,
}

impl From<Post> for Announcement {
    fn from(post: Post) -> Self {
        Self { post: Some(post), ..Self::default() }
    }
}

#[async_trait]
pub trait EditLore {
    async fn add_entry(&mut self, db: &mut Db, editor: Editor<'_>, draft: Draft) -> Result<(EntryId, Outcome), Error>;

    async fn change_entry(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: Entry,
        change: Change,
    ) -> Result<Outcome, Error>;

    async fn let_all_in(&mut self, db: &mut Db, editor: Editor<'_>, all: bool) -> Result<Outcome, Error>;
}

#[async_trait]
impl<G: Game> EditLore for Table<G> {
    async fn add_entry(&mut self, db: &mut Db, editor: Editor<'_>, draft: Draft) -> Result<(EntryId, Outcome), Error> {
        let Editor { engine, request, home, keeper } = editor;
        let by = self.state.roster.seat_of(request.person.user);
        if self.state.status == Status::Ended {
            return Err(Error::refuse("This game was ended, so its lore can only be read."));
        } else if by.is_none() && !editor.is_keeper() {
            return Err(not_seated());
        } else if draft.is_secret && !editor.is_keeper() {
            return Err(Error::refuse("Only the GM can keep an entry secret."));
        } else if lore::count_all(db, self.id).await? as usize >= MAX_ENTRIES {
            return Err(Error::refuse(format!("This table has reached the limit of {MAX_ENTRIES} entries.")));
        }
        let asked = if editor.is_keeper() || self.state.common.lets_all_lore_in { None } else { keeper };
        let standing = match asked {
            Some(_) => Standing::Waiting,
            None if draft.is_secret => Standing::Secret,
            None => Standing::Open,
        };
        let mut filing = Filing { kind: draft.kind, standing, by, ..Filing::default() };
        filing.name = Some(self.write_text(db, request, TextKind::Name, &draft.name, filing.readership()).await?);
        filing.text = self.write_text(db, request, TextKind::Story, &draft.text, filing.readership()).await?;
        if !draft.is_secret {
            self.check_reach(db, engine.games, request, &Readership::Table, &[&draft.name, &draft.text]).await?;
        }
        self.illustrate(db, request, filing.text, draft.picture.as_slice()).await?;
        let id = lore::save(db, self.id, self.moves + 1, rows::new_row(&filing)?).await?;

        let (entry, writer) = (reload(db, id).await?, &request.person.name);
        let told = match asked {
            Some(keeper) => Announcement { ping: Some(keeper), ..news::waiting(home, &entry, writer, keeper).into() },
            None if draft.is_secret => Announcement::default(),
            None => Announcement { inscribed: filing.name, ..news::added(home, &entry, writer).into() },
        };
        Ok((id, self.announce(db, editor, &entry, told).await?))
    }

    async fn change_entry(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: Entry,
        change: Change,
    ) -> Result<Outcome, Error> {
        let (home, filing) = (editor.home, &entry.filing);
        let told = match (change, filing.standing) {
            (Change::Edit(revision), _) => self.revise(db, editor, &entry, revision).await?,
            (Change::SecretPart(words), _) => {
                let secret_part = self
                    .set_text(db, editor, &entry, filing.secret_part, TextKind::Story, words, Readership::Gm)
                    .await?;
                refile(db, entry.id, &Filing { secret_part, ..filing.clone() }).await?;
                if secret_part.is_none() {
                    texts::delete(db, self.id, filing.secret_part).await?;
                }
                Announcement::default()
            }
            (Change::Admit { all }, Standing::Waiting) => {
                self.state.common.lets_all_lore_in |= all;
                open_up(db, &entry).await?;
                Announcement { inscribed: filing.name, ..news::admitted(home, &entry).into() }
            }
            (Change::Reveal, Standing::Secret) => {
                open_up(db, &entry).await?;
                Announcement { inscribed: filing.name, ..news::revealed(home, &entry).into() }
            }
            (Change::RevealPart, Standing::Open) if filing.secret_part.is_some() => {
                let mut opened = filing.clone();
                opened.revealed.extend(opened.secret_part.take());
                refile(db, entry.id, &opened).await?;
                readdress(db, self.id, filing.secret_part, &Readership::Table).await?;
                news::part_revealed(home, &entry, entry.read(filing.secret_part)).into()
            }
            (Change::Remove, _) if filing.number.is_some() => {
                return Err(Error::refuse("That is part of the game's record. It can be edited, but not removed."));
            }
            (Change::Remove, _) => {
                self.remove(db, editor, &entry, filing.secret_part.is_some() && !editor.is_keeper()).await?
            }
            // Whoever leaves an entry out has not been asked about their own part of it.
            (Change::Decline, Standing::Waiting) => {
                self.remove(db, editor, &entry, filing.secret_part.is_some()).await?
            }
            (Change::Admit { .. } | Change::Decline | Change::Reveal | Change::RevealPart, _) => {
                return Err(Error::refuse("That has been settled already, so nothing changed."));
            }
        };
        self.announce(db, editor, &entry, told).await
    }

    async fn let_all_in(&mut self, db: &mut Db, editor: Editor<'_>, all: bool) -> Result<Outcome, Error> {
        let set = |step: &mut Step<G>| {
            step.state.common.lets_all_lore_in = all;
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        editor.engine.advance(db, self, Mover::Caller(editor.request), &set).await
    }
}

impl<G: Game> Table<G> {
    /// Takes away the entries that this move settled, now that it is undone. One that anyone has added to since goes to
    /// the GM as a secret entry.
    pub(in crate::engine) async fn unsettle(
        &self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        number: i64,
    ) -> Result<(), Error> {
        let settled = lore::settled_by(db, self.id, number).await?;
        for entry in rows::load(db, &settled).await? {
            lore::remove(db, self.id, entry.id, &[]).await?;
            let writer = entry.words.get(&entry.filing.text).and_then(|all| all.first()?.author);
            let is_added = |wording: &Wording| wording.number > number && wording.author != writer;
            if entry.filing.secret_part.is_some() || entry.words.values().flatten().any(is_added) {
                let keeper = keeper_of(db, engine.games, self.id).await?;
                let editor = Editor { engine, request, home: self.id, keeper };
                self.leave_with_gm(db, editor, Filing { number: None, ..entry.filing }).await?;
            }
        }
        Ok(())
    }

    async fn revise(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: &Entry,
        revision: Revision,
    ) -> Result<Announcement, Error> {
        let Revision { name, text, aliases, kind, picture } = revision;
        let (old, readership) = (&entry.filing, entry.filing.readership());
        if old.standing != Standing::Secret {
            let fields =
                [(name.as_deref(), old.name), (Some(&*text), Some(old.text)), (aliases.as_deref(), old.aliases)];
            let changed =
                fields.into_iter().filter_map(|(typed, old)| typed.filter(|typed| typed.trim() != entry.read(old)));
            let changed = changed.collect_vec();
            if !changed.is_empty() || picture.is_some() {
                self.check_reach(db, editor.engine.games, editor.request, &Readership::Table, &changed).await?;
            }
        }
        self.set_text(db, editor, entry, Some(old.text), TextKind::Story, Some(text), readership.clone()).await?;
        let name = self.set_text(db, editor, entry, old.name, TextKind::Name, name, readership.clone()).await?;
        let aliases = self.set_text(db, editor, entry, old.aliases, TextKind::Note, aliases, readership).await?;
        // An earlier picture is kept, unless revealing the entry would give it away.
        if picture.is_some() && old.standing == Standing::Secret {
            texts::delete_pictures(db, self.id, entry.picture.map(|old| old.0)).await?;
        }
        self.illustrate(db, editor.request, old.text, picture.as_slice()).await?;
        refile(db, entry.id, &Filing { name: name.or(old.name), aliases, kind: kind.or(old.kind), ..old.clone() })
            .await?;
        if old.standing != Standing::Open {
            return Ok(Announcement::default());
        }
        Ok(news::edited(editor.home, &reload(db, entry.id).await?, &editor.request.person.name).into())
    }

    /// Gives one of an entry's texts these words, as a new wording or as a new text. Returns that text.
    #[expect(clippy::too_many_arguments, reason = "each is a different fact about the one text")]
    async fn set_text(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: &Entry,
        text: Option<TextId>,
        kind: TextKind,
        typed: Option<String>,
        readership: Readership,
    ) -> Result<Option<TextId>, Error> {
        let Some(typed) = typed else { return Ok(None) };
        let Some(old) = entry.wording(text) else {
            return self.write_text(db, editor.request, kind, &typed, readership).await.map(Some);
        };
        if old.kind.tidy(&typed)? != old.body {
            self.reword(db, editor.request, old, &typed).await?;
        }
        Ok(text)
    }

    async fn remove(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: &Entry,
        spares_secret: bool,
    ) -> Result<Announcement, Error> {
        let filing = &entry.filing;
        let spared = if spares_secret { filing.secret_part } else { None };
        if filing.standing == Standing::Open {
            let mut showing = KeptPost::with_key(db, self.id, &news::key(entry)).await?;
            for &part in &filing.revealed {
                showing.extend(KeptPost::showing(db, self.id, part).await?);
            }
            for kept in showing.iter().unique_by(|kept| kept.id).collect_vec() {
                kept.revise(db, news::struck(entry), editor.request.now).await?;
            }
        }
        // The log has told of an open entry by its name.
        let keeps_name = filing.standing == Standing::Open || spared.is_some();
        let is_deleted = |&text: &TextId| Some(text) != spared && !(keeps_name && Some(text) == filing.name);
        lore::remove(db, self.id, entry.id, &filing.texts().filter(is_deleted).collect_vec()).await?;
        if let Some(text) = spared {
            self.leave_with_gm(db, editor, Filing { kind: filing.kind, name: filing.name, text, ..Filing::default() })
                .await?;
        }
        Ok(match filing.standing {
            Standing::Open => news::removed(entry, &editor.request.person.name).into(),
            Standing::Waiting => news::declined(entry).into(),
            Standing::Secret => Announcement::default(),
        })
    }

    /// Only the GM is told, since the player must not learn that there was a secret.
    async fn leave_with_gm(&self, db: &mut Db, editor: Editor<'_>, filing: Filing) -> Result<(), Error> {
        let row = rows::new_row(&Filing { standing: Standing::Secret, ..filing })?;
        let id = lore::save(db, self.id, self.moves + 1, row).await?;
        let Some(keeper) = editor.keeper else { return Ok(()) };
        let post = news::left_with_gm(editor.home, &reload(db, id).await?);
        OutgoingPost::new(Destination::Direct(keeper), post).send(db, self.id, editor.request.now).await
    }

    async fn announce(
        &mut self,
        db: &mut Db,
        editor: Editor<'_>,
        entry: &Entry,
        told: Announcement,
    ) -> Result<Outcome, Error> {
        // So that a later correction finds the post.
        for text in entry.filing.texts() {
            self.texts.insert(text, entry.read(text).into());
        }
        let tell = |step: &mut Step<G>| {
            step.events.extend(told.inscribed.map(|name| TableEvent::Inscribed { name }));
            step.remarks.extend(told.post.clone().map(|post| Remark::Here(post, told.ping)));
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        editor.engine.advance(db, self, Mover::Caller(editor.request), &tell).await
    }
}

/// Lets the table read an entry as it stands. Its secret part, and what it said before, stay as they were.
async fn open_up(db: &mut Db, entry: &Entry) -> Result<(), Error> {
    let shown = entry.filing.texts().filter(|&text| Some(text) != entry.filing.secret_part).collect_vec();
    readdress(db, entry.table, shown, &Readership::Table).await?;
    refile(db, entry.id, &Filing { standing: Standing::Open, ..entry.filing.clone() }).await
}

async fn readdress(
    db: &mut Db,
    table: TableId,
    texts: impl IntoIterator<Item = TextId>,
    to: &Readership,
) -> Result<(), Error> {
    Ok(wordings::readdress(db, table, texts, serde_json::to_string(to)?).await?)
}

async fn refile(db: &mut Db, id: EntryId, filing: &Filing) -> Result<(), Error> {
    Ok(lore::refile(db, id, serde_json::to_string(filing)?, &filing.texts().collect_vec()).await?)
}

async fn reload(db: &mut Db, id: EntryId) -> Result<Entry, Error> {
    rows::load(db, &[id]).await?.pop().ok_or_else(|| Error::fault("an entry that was just written is missing"))
}
