//! The tables at which a user may have a character.

use serde::Deserialize;
use sqlx::{FromRow, query, query_as};

use super::{
    Db, Result,
    tables::{TableRow, row_columns},
};

/// Nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Reach {
    Channel,
    Parent,
    ChannelLink,
    ParentLink,
    /// The user has picked it for the rest of this server.
    Picked,
    /// Another campaign of this server, in which the user sits.
    Server,
    Personal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Candidate {
    pub reach: Reach,
    pub id: i64,
}

/// The running tables within a user's reach.
#[derive(FromRow)]
pub struct Around {
    /// A JSON array of [`Candidate`]s, one for each way that a table is reached.
    pub candidates: String,
    /// Nearly always the one that is meant, and so read at once.
    #[sqlx(flatten)]
    pub nearest: TableRow,
}

/// One query, since every flip makes it.
pub async fn around(
    db: &mut Db,
    user: i64,
    guild: Option<i64>,
    channel: i64,
    parent: Option<i64>,
) -> Result<Option<Around>> {
    // Beside min(), a bare column comes from the row that has the minimum.
    let sql = concat!(
        "SELECT candidates, ",
        row_columns!(),
        " FROM (SELECT id AS nearest, min(rank), json_group_array(json_array(reach, id)) AS candidates FROM (
             SELECT id, 1 AS rank, 'Channel' AS reach FROM tables
                 WHERE home = ?3 AND slot = 'campaign' AND status IN ('lobby', 'playing')
             UNION ALL SELECT id, 2, 'Parent' FROM tables
                 WHERE home = ?4 AND slot = 'campaign' AND status IN ('lobby', 'playing')
             UNION ALL SELECT id, 3, 'ChannelLink' FROM links JOIN tables ON id = table_id
                 WHERE channel = ?3 AND status = 'playing'
             UNION ALL SELECT id, 4, 'ParentLink' FROM links JOIN tables ON id = table_id
                 WHERE channel = ?4 AND status = 'playing'
             UNION ALL SELECT id, 5, 'Picked' FROM picks JOIN tables ON id = table_id
                 WHERE user = ?1 AND picks.guild = ?2 AND status = 'playing'
             UNION ALL SELECT id, 6, 'Server' FROM members JOIN tables ON id = table_id
                 WHERE user = ?1 AND standing = 'seated' AND guild = ?2 AND slot = 'campaign' AND status = 'playing'
             UNION ALL SELECT id, 7, 'Personal' FROM tables
                 WHERE home = ?1 AND slot = 'personal' AND status IN ('lobby', 'playing')
         )) JOIN tables ON id = nearest"
    );
    Ok(query_as(sql).bind(user).bind(guild).bind(channel).bind(parent).fetch_optional(db).await?)
}

pub async fn pick(db: &mut Db, user: i64, guild: i64, table: i64) -> Result<()> {
    query("INSERT OR REPLACE INTO picks VALUES (?, ?, ?)").bind(user).bind(guild).bind(table).execute(db).await?;
    Ok(())
}
