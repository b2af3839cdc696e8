//! Correcting a text: who may, and what the table is told of it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::{
    engine::{
        Engine, Error, Games, Outcome, Request, Role,
        history::reader_of,
        keepers::keeper_of,
        play::{Mover, Remark, Step},
        table::Table,
        tables::is_at_table,
        texts::{self, check_reach, reword},
    },
    ids::{TableId, TextId},
    posts::{Reply, corrections, say, words::TextVersion},
    referee::{Mentions, Reader, Readership, TableEvent, TextKind, TextSource, TextUse, Wording, lore::StoredEntry},
    store::{Db, lore, wordings},
    typed,
};

/// How far back suggestions look at each table.
const SEARCHED_TEXTS: u32 = 2000;

/// A text that the caller may correct.
#[derive(Clone, Debug)]
pub struct Amendable {
    pub table: TableId,
    pub role: Role,
    /// The text's present wording.
    pub wording: Wording,
    /// The caller wrote the text's first wording.
    pub is_own: bool,
    used_as: Option<TextUse>,
}

impl Amendable {
    pub fn version(&self) -> TextVersion {
        TextVersion::of(&self.wording)
    }
}

/// What is to follow a text's present wording.
#[derive(Clone, Debug)]
pub enum Amendment {
    Words(String),
    /// The wording before the present one is restored.
    TakeBack,
}

impl Engine {
    /// Lists the texts that the caller may correct, the newest first at each table. `only` narrows that to one text.
    pub async fn amendable(
        &self,
        request: &Request,
        tables: &[TableId],
        only: Option<TextId>,
    ) -> Result<Vec<Amendable>, Error> {
        let db = &mut *self.store.read().await?;
        let mut found = Vec::new();
        for &table in tables {
            let table = self.games.load(db, table).await?;
            found.extend(amendable_at(db, &table, self.games, request, only).await?);
        }
        Ok(found)
    }

    /// Corrects a text. It is refused unless the text still has the wording that the caller was shown.
    pub async fn amend(
        &self,
        request: &Request,
        table: TableId,
        shown: TextVersion,
        amendment: Amendment,
    ) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let mut table = self.games.load(&mut tx, table).await?;
        let text =
            amendable_at(&mut tx, &table, self.games, request, Some(shown.text)).await?.pop().ok_or_else(not_yours)?;
        if text.version() != shown {
            return Err(Error::refuse(say!("refused-text-changed", noun = text.role.noun)));
        }
        let outcome = amend_at(self, &mut tx, &mut table, request, text, amendment).await?;
        self.commit(tx, outcome).await
    }
}

async fn amendable_at(
    db: &mut Db,
    table: &Table,
    games: Games,
    request: &Request,
    only: Option<TextId>,
) -> Result<Vec<Amendable>, Error> {
    let user = request.person.user;
    let keeps_secrets = keeper_of(db, games, table.id).await? == Some(user);
    if !keeps_secrets && !is_at_table(db, table.id, user).await? {
        return Ok(Vec::new());
    }
    let reader = Reader { keeps_secrets, ..reader_of(db, table, request).await? };
    let mut rows = wordings::newest(db, table.id, Some(user), only, SEARCHED_TEXTS).await?;
    let own: HashSet<TextId> = rows.iter().map(|row| row.text).collect();
    if keeps_secrets {
        rows = wordings::newest(db, table.id, None, only, SEARCHED_TEXTS).await?;
    }
    let uses = Mentions::of(&table.state.game)?.narrowest_uses();
    let mut entries = HashMap::new();
    for (text, stored) in lore::details_with(db, table.id, &rows.iter().map(|row| row.text).collect_vec()).await? {
        entries.insert(text, serde_json::from_str::<StoredEntry>(&stored)?);
    }
    let mut found = Vec::new();
    for row in rows {
        let wording = texts::read(row)?;
        let used_as = uses.get(&wording.text).copied();
        let is_own = own.contains(&wording.text);
        let role = match entries.get(&wording.text) {
            Some(stored) => role_in(stored, &wording),
            None if table.state.common.listing.is_some_and(|listing| listing.pitch == Some(wording.text)) => {
                Some(Role::new("pitch"))
            }
            None => (table.state.kind.role_of)(wording.kind, used_as),
        };
        if let Some(role) = role.filter(|role| (is_own || role.is_lore) && reader.may_read(&wording.readership)) {
            found.push(Amendable { table: table.id, role, wording, is_own, used_as });
        }
    }
    Ok(found)
}

async fn amend_at(
    engine: &Engine,
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    text: Amendable,
    amendment: Amendment,
) -> Result<Outcome, Error> {
    let Amendable { role, wording: ref old, .. } = text;
    let is_shown = match amendment {
        Amendment::Words(typed) => {
            let words = old.kind.tidy(&typed)?;
            if words == old.body {
                return Ok(Reply::Quiet(say!("done-text-unchanged", noun = role.noun)).into());
            }
            check_unique(db, table, &text, &words).await?;
            check_reach(db, table, engine.games, request, &old.readership, &[&words]).await?;
            reword(db, table, request, old, &words).await?
        }
        Amendment::TakeBack => {
            let earlier = texts::all_wordings(db, table.id, old.text).await?.into_iter().nth_back(1);
            let earlier = earlier.filter(|earlier| earlier.source != TextSource::Erased);
            let earlier = earlier.ok_or_else(|| Error::refuse(say!("refused-earlier-words-erased")))?;
            if earlier.readership != old.readership {
                return Err(Error::refuse(say!("refused-text-revealed")));
            }
            check_unique(db, table, &text, &earlier.body).await?;
            texts::restore(db, table, request, old, earlier).await?
        }
    };
    let user = request.person.user;
    engine.quotas.check(db, user, table.place.map(|place| place.guild), 0).await?;

    let is_news = !role.is_quiet && old.readership == Readership::Table;
    let author = old.author.filter(|&author| author != user).map(|author| table.state.roster.name_of(author));
    let reply = corrections::amended(table.id, role.noun, old);
    let amend = |step: &mut Step| {
        if is_news && let Some(seat) = step.turn.actor.seat {
            step.events.push(TableEvent::Amended { seat, text: old.text, kind: old.kind });
            if author.is_some() || !is_shown {
                let unshown = (!is_shown).then_some((old.text, old.kind));
                step.remarks.push(Remark::Amended { by: seat, author: author.clone(), noun: role.noun, unshown });
            }
        }
        step.reply = Some(Reply::Private(reply.clone()));
        Ok(())
    };
    Ok(engine.advance(db, table, Mover::Caller(request), &amend).await?.with_posts())
}

async fn check_unique(db: &mut Db, table: &Table, text: &Amendable, words: &str) -> Result<(), Error> {
    if !text.role.is_unique {
        return Ok(());
    }
    let uses = Mentions::of(&table.state.game)?.narrowest_uses();
    let peers = uses.into_iter().filter(|&(id, used_as)| id != text.wording.text && Some(used_as) == text.used_as);
    let peers = wordings::as_of(db, table.id, peers.map(|(id, _)| id).collect_vec(), i64::MAX).await?;
    if peers.iter().any(|peer| typed::bare(&peer.body) == typed::bare(words)) {
        return Err(Error::refuse(say!("refused-text-taken", noun = text.role.noun)));
    }
    Ok(())
}

/// Says what a text is within its entry of the lore. A text that a challenge has replaced cannot be corrected.
fn role_in(stored: &StoredEntry, wording: &Wording) -> Option<Role> {
    let is_answer = stored.number.is_some() && wording.text == stored.text;
    let noun = match wording.kind {
        _ if stored.earlier.contains(&wording.text) => return None,
        TextKind::Story if is_answer => "answer",
        TextKind::Story => "entry",
        TextKind::Question => "question",
        _ => "name",
    };
    Some(Role { is_default: is_answer, is_lore: true, ..Role::new(noun) })
}

fn not_yours() -> Error {
    Error::refuse(say!("refused-text-not-yours"))
}
