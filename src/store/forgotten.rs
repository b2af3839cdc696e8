//! The record of who has been forgotten. It names nobody, but recognises them in a backup.

use std::collections::BTreeSet;

use macro_rules_attribute::derive;
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{Db, Result, row::from_row};
use crate::{
    ids::{InteractionId, UserId},
    typed::{self, Mention, Piece},
};

/// One `/forget-me`. Erasures sort by the time at which they were asked for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, from_row!)]
pub struct Erasure {
    pub id: InteractionId,
    pub digest: String,
    pub keep_stories: bool,
}

impl Erasure {
    pub fn new(id: InteractionId, user: UserId, keep_stories: bool) -> Self {
        Self { id, digest: hex::encode(Sha256::digest(format!("{id} {user}"))), keep_stories }
    }

    pub fn is_of(&self, user: UserId) -> bool {
        *self == Self::new(self.id, user, self.keep_stories)
    }
}

pub async fn note(db: &mut Db, erasure: &Erasure) -> Result<()> {
    let insert = query("INSERT OR IGNORE INTO forgotten VALUES (?, ?, ?)");
    insert.bind(erasure.id).bind(&erasure.digest).bind(erasure.keep_stories).execute(db).await?;
    Ok(())
}

/// An earlier release's database has none.
pub async fn all(db: &mut Db) -> Result<BTreeSet<Erasure>> {
    let has_table = query_scalar("SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'forgotten')");
    let has_table: bool = has_table.fetch_one(&mut *db).await?;
    if !has_table {
        return Ok(BTreeSet::new());
    }
    Ok(query_as("SELECT * FROM forgotten").fetch_all(db).await?.into_iter().collect())
}

/// Everyone of whom anything is stored, along with some ids that are channels. It reads most of the database.
pub async fn candidates(db: &mut Db) -> Result<BTreeSet<UserId>> {
    // The schema is asked, so that no new table can be left out.
    let sql = "SELECT format('SELECT DISTINCT \"%w\" FROM \"%w\" WHERE typeof(\"%w\") = ''integer''',
                             field.name, list.name, field.name)
               FROM pragma_table_list AS list, pragma_table_info(list.name) AS field
               WHERE list.type = 'table' AND (field.name IN ('user', 'author', 'giver', 'home', 'destination')
                   OR (list.name, field.name) = ('users', 'id'))";
    let selects: Vec<String> = query_scalar(sql).fetch_all(&mut *db).await?;
    let mut found = BTreeSet::new();
    for select in selects {
        let users: Vec<UserId> = query_scalar(AssertSqlSafe(select)).fetch_all(&mut *db).await?;
        found.extend(users);
    }
    let bodies: Vec<String> = query_scalar("SELECT body FROM wordings WHERE instr(body, '<@')").fetch_all(db).await?;
    for piece in bodies.iter().flat_map(|body| typed::pieces(body)) {
        if let Piece::Tag(tag) = piece
            && let Some(Mention::User(user)) = tag.mention
        {
            found.insert(UserId(user.get().cast_signed()));
        }
    }
    Ok(found)
}
