//! Who may add to the lore and change it.

use itertools::Itertools;

use super::{Lore, editing::Editor, rows};
use crate::{
    engine::{
        Error, Outcome,
        table::{Nearby, Table},
        tables::is_at_table,
    },
    ids::{EntryId, Seat},
    posts::{
        Post,
        lore::{Entry, LoreAction, ShownEntry},
        say,
    },
    referee::{Picture, lore::EntryKind},
    store::Db,
};

#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub text: String,
    pub kind: Option<EntryKind>,
    /// A year makes it an event.
    pub year: Option<i64>,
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
    /// Sets the entry's secret part, or with `None` deletes it.
    SecretPart(Option<String>),
    /// `all` lets every later entry in too.
    Admit {
        all: bool,
    },
    Decline,
    Reveal,
    RevealPart,
    Remove,
    /// Sets an event's year, or with `None` takes it off the timeline.
    Year(Option<i64>),
    /// Takes an added god as the mover's own.
    Adopt,
    /// Gives the mover's added god to another player, or to nobody.
    HandOn(Option<Seat>),
}

impl Lore<'_> {
    /// Returns the entry, with the outcome of its step.
    pub async fn add(&self, draft: Draft) -> Result<(EntryId, Outcome), Error> {
        let mut tx = self.engine.begin(self.request).await?;
        if !draft.is_secret {
            self.check_not_paused(&mut tx).await?;
        }
        let mut table = self.engine.games.load(&mut tx, self.home).await?;
        let (id, outcome) = self.editor(&mut tx, &mut table).add_entry(draft).await?;
        self.check_quota(&mut tx).await?;
        Ok((id, self.engine.commit(tx, outcome).await?))
    }

    pub async fn change(&self, shown: ShownEntry, change: Change) -> Result<Outcome, Error> {
        // Anyone in the channel can see these buttons, though not the entry.
        if matches!(change, Change::Admit { .. } | Change::Decline) && self.shelves.kept.is_empty() {
            return Err(only_the_keeper());
        }
        let mut tx = self.engine.begin(self.request).await?;
        let entry = self.load_shown(&mut tx, shown).await?;
        match change {
            Change::Adopt | Change::HandOn(_) => self.check_not_paused(&mut tx).await?,
            Change::Edit(_) | Change::Year(_) | Change::Remove => self.check_may_edit(&mut tx, &entry).await?,
            _ if !self.is_keeper_of(entry.table) => return Err(only_the_keeper()),
            Change::Admit { .. } | Change::Reveal | Change::RevealPart => self.check_not_paused(&mut tx).await?,
            Change::SecretPart(_) | Change::Decline => {}
        }
        let is_growing = matches!(change, Change::Edit(_) | Change::SecretPart(_));
        // The entry is loaded again with its secret part, which a player's edit must not lose.
        let whole = rows::load(&mut tx, &[entry.id]).await?.pop().unwrap_or(entry);
        let mut table = self.engine.games.load(&mut tx, whole.table).await?;
        let outcome = self.editor(&mut tx, &mut table).change_entry(whole, change).await?;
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
        let outcome = self.editor(&mut tx, &mut table).let_all_in(all).await?;
        self.engine.commit(tx, outcome).await
    }

    /// Loads an entry only if the caller may edit it, so that nobody fills in its form in vain.
    pub async fn editable(&self, id: EntryId) -> Result<Entry, Error> {
        let db = &mut *self.engine.store.read().await?;
        let entry = self.load_one(db, id).await?;
        self.check_may_edit(db, &entry).await.map(|()| entry)
    }

    /// The entry, if it is still as a control's post showed it.
    pub(super) async fn load_shown(&self, db: &mut Db, shown: ShownEntry) -> Result<Entry, Error> {
        let entry = self.load_one(db, shown.id).await?;
        if entry.stamp != shown.stamp {
            let page = LoreAction::Show { entry: entry.id, wordings_ago: 0 }
                .button(say!("lore-button-open"), self.home)
                .primary();
            return Err(Post::text(say!("lore-entry-changed")).buttons([page]).into());
        }
        Ok(entry)
    }

    pub(super) async fn may_edit(&self, db: &mut Db, entry: &Entry) -> Result<bool, Error> {
        let user = self.request.person.user;
        let first = entry.words.get(&entry.stored.text).and_then(|all| all.first());
        let is_own = first.is_some_and(|first| first.version == 1 && first.author == Some(user));
        Ok(self.is_keeper_of(entry.table) || (is_own && is_at_table(db, entry.table, user).await?))
    }

    /// Nothing new is put before a table that has stopped, least of all after an X-card.
    pub(super) async fn check_not_paused(&self, db: &mut Db) -> Result<(), Error> {
        let here = Nearby::running(db, self.request).await?.running_here();
        for table in [self.home].into_iter().chain(here).chain(self.campaign).unique() {
            if self.engine.games.load(db, table).await?.is_paused() {
                return Err(Error::refuse(say!("lore-table-paused")));
            }
        }
        Ok(())
    }

    async fn check_may_edit(&self, db: &mut Db, entry: &Entry) -> Result<(), Error> {
        let refusal = || Error::refuse(say!("lore-only-writer-edits"));
        self.may_edit(db, entry).await?.then_some(()).ok_or_else(refusal)
    }

    async fn check_quota(&self, db: &mut Db) -> Result<(), Error> {
        self.engine.quotas.check(db, self.request.person.user, self.request.origin.guild, 0).await
    }

    fn editor<'a>(&'a self, db: &'a mut Db, table: &'a mut Table) -> Editor<'a> {
        let keeper = self.keepers.get(&table.id).copied();
        Editor { engine: self.engine, db, table, request: self.request, home: self.home, keeper }
    }
}

fn only_the_keeper() -> Error {
    Error::refuse(say!("lore-only-gm"))
}
