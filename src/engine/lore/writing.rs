//! Adding to the lore and changing it. Each change is a step of the entry's table.

use std::sync::Mutex;

use async_trait::async_trait;
use itertools::Itertools;

use super::{Lore, rows};
use crate::{
    engine::{
        Engine, Error, Game, Outcome, Request, Status,
        admin::not_seated,
        lock,
        play::{Mover, Remark, Step},
        table::Table,
    },
    ids::{EntryId, TableId, TextId, UserId},
    posts::{
        Post, Reply,
        corrections::Rewording,
        lore::{Entry, news},
    },
    referee::{
        Picture, TableEvent, TextKind,
        lore::{EntryKind, Filing, MAX_ENTRIES, Standing},
    },
    store::{Db, lore, texts},
};

#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub text: String,
    pub kind: Option<EntryKind>,
    pub picture: Option<Picture>,
    pub is_secret: bool,
}

/// An entry as it should be. Without a name or a picture, it keeps the one that it has.
#[derive(Clone, Debug)]
pub struct Revision {
    pub name: Option<String>,
    pub text: String,
    pub aliases: Option<String>,
    pub kind: Option<EntryKind>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug)]
pub enum Change {
    Edit(Revision),
    SecretPart(Option<String>),
    /// `all` lets every later entry in too.
    Admit {
        all: bool,
    },
    Decline,
    Reveal,
    Remove,
}

/// Who is writing, and from where.
#[derive(Clone, Copy)]
pub struct Scribe<'a> {
    engine: &'a Engine,
    request: &'a Request,
    home: TableId,
    keeper: Option<UserId>,
}

impl Lore<'_> {
    /// Returns the entry, with the outcome of its step.
    pub async fn add(&self, draft: Draft) -> Result<(EntryId, Outcome), Error> {
        let mut tx = self.engine.begin(self.request).await?;
        let mut table = self.engine.games.load(&mut tx, self.home).await?;
        let (id, outcome) = table.add_entry(&mut tx, self.scribe(self.home), draft).await?;
        self.check_quota(&mut tx).await?;
        Ok((id, self.engine.commit(tx, outcome).await?))
    }

    pub async fn change(&self, id: EntryId, change: Change) -> Result<Outcome, Error> {
        let mut tx = self.engine.begin(self.request).await?;
        let entry = match self.load_one(&mut tx, id).await {
            // Anyone in the channel can see these buttons, though not the entry.
            Err(Error::Refused(_))
                if matches!(change, Change::Admit { .. } | Change::Decline) && !self.is_keeper_of(self.home) =>
            {
                return Err(only_the_keeper());
            }
            entry => entry?,
        };
        match change {
            Change::Edit(_) | Change::Remove => self.check_may_edit(&mut tx, &entry).await?,
            _ if !self.is_keeper_of(entry.table) => return Err(only_the_keeper()),
            _ => {}
        }
        let is_growing = matches!(change, Change::Edit(_) | Change::SecretPart(_));
        // With the secret part, which a player's edit must not lose.
        let whole = rows::load(&mut tx, &[id]).await?.pop().unwrap_or(entry);
        let mut table = self.engine.games.load(&mut tx, whole.table).await?;
        let outcome = table.change_entry(&mut tx, self.scribe(whole.table), whole, change).await?;
        if is_growing {
            self.check_quota(&mut tx).await?;
        }
        self.engine.commit(tx, outcome.with_posts()).await
    }

    pub async fn let_all_in(&self, all: bool) -> Result<Outcome, Error> {
        if !self.is_keeper_of(self.home) {
            return Err(only_the_keeper());
        }
        let mut tx = self.engine.begin(self.request).await?;
        let mut table = self.engine.games.load(&mut tx, self.home).await?;
        let outcome = table.let_all_in(&mut tx, self.scribe(self.home), all).await?;
        self.engine.commit(tx, outcome).await
    }

    /// An entry that the caller may edit, so that nobody fills in its form in vain.
    pub async fn editable(&self, id: EntryId) -> Result<Entry, Error> {
        let db = &mut *self.engine.store.read().await?;
        let entry = self.load_one(db, id).await?;
        self.check_may_edit(db, &entry).await.map(|()| entry)
    }

    pub(super) async fn may_edit(&self, db: &mut Db, entry: &Entry) -> Result<bool, Error> {
        let own = texts::standing(db, entry.table, Some(self.request.person.user), Some(entry.filing.text), 1).await?;
        Ok(self.is_keeper_of(entry.table) || !own.is_empty())
    }

    async fn check_may_edit(&self, db: &mut Db, entry: &Entry) -> Result<(), Error> {
        let refusal =
            || Error::refuse("Only its writer and the GM can change an entry. You can add one that names it.");
        self.may_edit(db, entry).await?.then_some(()).ok_or_else(refusal)
    }

    async fn check_quota(&self, db: &mut Db) -> Result<(), Error> {
        self.engine.quotas.check(db, self.request.person.user, self.request.origin.guild, 0).await
    }

    fn scribe(&self, table: TableId) -> Scribe<'_> {
        Scribe {
            engine: self.engine,
            request: self.request,
            home: self.home,
            keeper: self.keepers.get(&table).copied(),
        }
    }
}

fn only_the_keeper() -> Error {
    Error::refuse("Only the GM can do that.")
}

#[async_trait]
pub trait Curate {
    async fn add_entry(&mut self, db: &mut Db, scribe: Scribe<'_>, draft: Draft) -> Result<(EntryId, Outcome), Error>;

    async fn change_entry(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        entry: Entry,
        change: Change,
    ) -> Result<Outcome, Error>;

    async fn let_all_in(&mut self, db: &mut Db, scribe: Scribe<'_>, all: bool) -> Result<Outcome, Error>;
}

#[async_trait]
impl<G: Game> Curate for Table<G> {
    async fn add_entry(&mut self, db: &mut Db, scribe: Scribe<'_>, draft: Draft) -> Result<(EntryId, Outcome), Error> {
        let Scribe { request, home, keeper, .. } = scribe;
        let is_keeper = keeper == Some(request.person.user);
        let by = self.state.roster.seat_of(request.person.user);
        if self.state.status == Status::Ended {
            return Err(Error::refuse("This game was ended, so its lore can only be read."));
        } else if by.is_none() && !is_keeper {
            return Err(not_seated());
        } else if draft.is_secret && !is_keeper {
            return Err(Error::refuse("Only the GM can keep an entry secret."));
        } else if lore::count_all(db, self.id).await? as usize >= MAX_ENTRIES {
            return Err(Error::refuse(format!("This table has reached the limit of {MAX_ENTRIES} entries.")));
        }
        let asked = keeper.filter(|_| !is_keeper && !self.state.common.lets_all_lore_in);
        let standing = match asked {
            Some(_) => Standing::Waiting,
            None if draft.is_secret => Standing::Secret,
            None => Standing::Open,
        };
        let wanted = [(TextKind::Name, &*draft.name), (TextKind::Story, &draft.text)];
        let [name, text] = self.write(db, scribe, wanted.map(Some)).await?.map(Option::unwrap_or_default);
        self.illustrate(db, scribe, text, draft.picture).await?;
        let filing = Filing { kind: draft.kind, standing, by, name: Some(name), text, ..Filing::default() };
        let id = lore::save(db, self.id, self.moves, rows::new_row(&filing)?).await?;
        let entry = reload(db, id).await?;
        let news = match (standing, asked) {
            (Standing::Secret, _) => News::NONE,
            (_, Some(keeper)) => {
                News { ping: Some(keeper), ..news::waiting(home, &entry, &request.person.name, keeper).into() }
            }
            (_, None) => News { inscribed: Some(name), ..news::added(home, &entry, &request.person.name).into() },
        };
        let news = match request.origin.is_private_thread {
            true => News { post: news.post.map(news::open_to_all), ..news },
            false => news,
        };
        Ok((id, self.tell(db, scribe, &entry, news).await?))
    }

    async fn change_entry(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        entry: Entry,
        change: Change,
    ) -> Result<Outcome, Error> {
        let (home, by) = (scribe.home, &scribe.request.person.name);
        let (mut filing, was_open) = (entry.filing.clone(), entry.filing.standing == Standing::Open);
        let news = match (change, filing.standing) {
            (Change::Edit(revision), _) => {
                self.revise(db, scribe, &entry, &mut filing, revision).await?;
                refile(db, entry.id, &filing).await?;
                let edited = reload(db, entry.id).await?;
                if was_open { news::edited(home, &edited, by).into() } else { News::NONE }
            }
            (Change::SecretPart(words), _) => {
                [filing.secret_part] =
                    self.write(db, scribe, [words.as_deref().map(|it| (TextKind::Story, it))]).await?;
                refile(db, entry.id, &filing).await?;
                texts::delete(db, self.id, entry.filing.secret_part).await?;
                News::NONE
            }
            (Change::Admit { all }, Standing::Waiting) => {
                self.state.common.lets_all_lore_in |= all;
                refile(db, entry.id, &Filing { standing: Standing::Open, ..filing }).await?;
                News { inscribed: entry.filing.name, ..news::admitted(home, &entry).into() }
            }
            (Change::Reveal, Standing::Secret) => {
                // What it said while it was secret stays so.
                let drafts = std::mem::take(&mut filing.edited);
                refile(db, entry.id, &Filing { standing: Standing::Open, ..filing }).await?;
                texts::delete(db, self.id, drafts).await?;
                News { inscribed: entry.filing.name, ..news::revealed(home, &entry).into() }
            }
            (Change::Reveal, Standing::Open) if filing.secret_part.is_some() => {
                let part = entry.read(filing.secret_part.take());
                self.replace_wording(db, scribe, &entry, &mut filing, &format!("{}\n\n{part}", entry.text())).await?;
                refile(db, entry.id, &filing).await?;
                texts::delete(db, self.id, entry.filing.secret_part).await?;
                news::part_revealed(home, &entry, part).into()
            }
            (Change::Remove, _) if filing.number.is_some() => {
                return Err(Error::refuse("That is part of the game's record. It can be edited, but not removed."));
            }
            (Change::Remove, _) | (Change::Decline, Standing::Waiting) => {
                // The log has told of an open entry by its name.
                let texts = filing.texts().filter(|&text| !was_open || Some(text) != filing.name).collect_vec();
                lore::remove(db, self.id, entry.id, &texts).await?;
                match filing.standing {
                    Standing::Open => news::removed(&entry, by).into(),
                    Standing::Waiting => news::declined(&entry).into(),
                    Standing::Secret => News::NONE,
                }
            }
            (Change::Admit { .. } | Change::Decline | Change::Reveal, _) => {
                return Err(Error::refuse("That has been settled already, so nothing changed."));
            }
        };
        self.tell(db, scribe, &entry, news).await
    }

    async fn let_all_in(&mut self, db: &mut Db, scribe: Scribe<'_>, all: bool) -> Result<Outcome, Error> {
        self.state.common.lets_all_lore_in = all;
        scribe
            .engine
            .advance(db, self, Mover::Caller(scribe.request), &|step| {
                step.reply = Some(Reply::NOTHING);
                Ok(())
            })
            .await
    }
}

/// What the table hears of a change.
struct News {
    post: Option<Post>,
    ping: Option<UserId>,
    /// The name of an entry that everyone can now read.
    inscribed: Option<TextId>,
}

impl News {
    const NONE: Self = Self { post: None, ping: None, inscribed: None };
}

impl From<Post> for News {
    fn from(post: Post) -> Self {
        Self { post: Some(post), ..Self::NONE }
    }
}

impl<G: Game> Table<G> {
    async fn revise(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        entry: &Entry,
        filing: &mut Filing,
        Revision { name, text, aliases, kind, picture }: Revision,
    ) -> Result<(), Error> {
        self.replace_wording(db, scribe, entry, filing, &text).await?;
        if let Some((old, new)) = filing.name.zip(name.as_deref()) {
            let rewording = Rewording { kind: TextKind::Name, old: entry.read(old), new: &TextKind::Name.tidy(new)? };
            if rewording.old != rewording.new {
                self.reword(db, scribe.request, old, rewording).await?;
            }
        }
        let name = name.as_deref().filter(|_| filing.name.is_none()).map(|name| (TextKind::Name, name));
        let [name, aliases] = self.write(db, scribe, [name, aliases.as_deref().map(|it| (TextKind::Note, it))]).await?;
        texts::delete(db, self.id, filing.aliases).await?;
        *filing = Filing { name: filing.name.or(name), aliases, kind: kind.or(filing.kind), ..filing.clone() };
        if picture.is_some() {
            texts::delete_pictures(db, self.id, entry.picture.map(|old| old.0)).await?;
        }
        self.illustrate(db, scribe, filing.text, picture).await
    }

    /// The text keeps its id, which the game and its posts know it by. The old words go into a copy.
    async fn replace_wording(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        entry: &Entry,
        filing: &mut Filing,
        words: &str,
    ) -> Result<(), Error> {
        let rewording = Rewording { kind: TextKind::Story, old: entry.text(), new: &TextKind::Story.tidy(words)? };
        if rewording.old == rewording.new {
            return Ok(());
        }
        let [copy] = self.write(db, scribe, [Some((TextKind::Story, rewording.old))]).await?;
        if let Some(copy) = copy {
            texts::copy_author(db, self.id, filing.text, copy).await?;
            filing.edited.push(copy);
        }
        self.reword(db, scribe.request, filing.text, rewording).await.map(drop)
    }

    /// Keeps these texts in a step that tells nobody anything.
    async fn write<const N: usize>(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        wanted: [Option<(TextKind, &str)>; N],
    ) -> Result<[Option<TextId>; N], Error> {
        let ids = Mutex::new([None; N]);
        let write = |step: &mut Step<G>| {
            for (id, each) in lock(&ids).iter_mut().zip(wanted) {
                *id = each.map(|(kind, words)| step.turn.write(kind, words)).transpose()?;
            }
            Ok(())
        };
        if wanted.iter().any(Option::is_some) {
            scribe.engine.advance(db, self, Mover::Absent(scribe.request), &write).await?;
        }
        Ok(*lock(&ids))
    }

    async fn illustrate(
        &mut self,
        db: &mut Db,
        scribe: Scribe<'_>,
        text: TextId,
        picture: Option<Picture>,
    ) -> Result<(), Error> {
        self.keep_illustrations(scribe.engine, db, scribe.request, text, picture.as_slice()).await.map(drop)
    }

    async fn tell(&mut self, db: &mut Db, scribe: Scribe<'_>, entry: &Entry, news: News) -> Result<Outcome, Error> {
        // So that a later correction finds the post.
        entry.words.iter().for_each(|(&id, words)| self.texts.insert(id, words.clone()));
        let tell = |step: &mut Step<G>| {
            step.events.extend(news.inscribed.map(|name| TableEvent::Inscribed { name }));
            step.remarks.extend(news.post.clone().map(|post| Remark::Here(post, news.ping)));
            step.reply = Some(Reply::NOTHING);
            Ok(())
        };
        scribe.engine.advance(db, self, Mover::Caller(scribe.request), &tell).await
    }
}

async fn refile(db: &mut Db, id: EntryId, filing: &Filing) -> Result<(), Error> {
    Ok(lore::refile(db, id, serde_json::to_string(filing)?, &filing.texts().collect_vec()).await?)
}

async fn reload(db: &mut Db, id: EntryId) -> Result<Entry, Error> {
    rows::load(db, &[id]).await?.pop().ok_or_else(|| Error::fault("an entry that was just written is missing"))
}
