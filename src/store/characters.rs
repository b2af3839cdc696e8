//! The tables at which a user may have a character.

use sqlx::{FromRow, query, query_as};

use super::{Db, Result};

/// Nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[repr(i32)]
pub enum Reach {
    Channel = 1,
    Parent,
    ChannelLink,
    ParentLink,
    /// The user has picked it for the rest of this server.
    Picked,
    /// Another campaign of this server, in which the user sits.
    Server,
    Personal,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Candidate {
    pub id: i64,
    pub reach: Reach,
}

/// Running tables, nearest first, once for each way that they are reached. One query, since every flip makes it.
pub async fn candidates(
    db: &mut Db,
    user: i64,
    guild: Option<i64>,
    channel: i64,
    parent: Option<i64>,
) -> Result<Vec<Candidate>> {
    let sql = "SELECT id, 1 AS reach FROM tables WHERE home = ?3 AND slot = 'campaign' AND status IN ('lobby', 'playing')
               UNION ALL SELECT id, 2 FROM tables WHERE home = ?4 AND slot = 'campaign' AND status IN ('lobby', 'playing')
               UNION ALL SELECT id, 3 FROM links JOIN tables ON id = table_id WHERE channel = ?3 AND status = 'playing'
               UNION ALL SELECT id, 4 FROM links JOIN tables ON id = table_id WHERE channel = ?4 AND status = 'playing'
               UNION ALL SELECT id, 5 FROM picks JOIN tables ON id = table_id
                   WHERE user = ?1 AND picks.guild = ?2 AND status = 'playing'
               UNION ALL SELECT id, 6 FROM members JOIN tables ON id = table_id
                   WHERE user = ?1 AND standing = 'seated' AND guild = ?2 AND slot = 'campaign' AND status = 'playing'
               UNION ALL SELECT id, 7 FROM tables WHERE home = ?1 AND slot = 'personal' AND status IN ('lobby', 'playing')";
    let mut found: Vec<Candidate> =
        query_as(sql).bind(user).bind(guild).bind(channel).bind(parent).fetch_all(db).await?;
    found.sort_by_key(|candidate| (candidate.reach, candidate.id));
    Ok(found)
}

pub async fn pick(db: &mut Db, user: i64, guild: i64, table: i64) -> Result<()> {
    query("INSERT OR REPLACE INTO picks VALUES (?, ?, ?)").bind(user).bind(guild).bind(table).execute(db).await?;
    Ok(())
}
