//! The tables at which a user may play, outside their channel too.

use serde::Deserialize;
use sqlx::{FromRow, Row, query, query_as, sqlite::SqliteRow};

use super::{
    Db, Result,
    tables::{TableRow, row_columns},
};
use crate::ids::{ChannelId, GuildId, TableId, UserId};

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

impl Reach {
    /// Whether the channel is part of that campaign.
    pub fn is_here(self) -> bool {
        self <= Self::ParentLink
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Candidate {
    pub reach: Reach,
    pub id: TableId,
}

/// The running tables within a user's reach.
pub struct Around {
    /// A JSON array of [`Candidate`]s, one for each way that a table is reached.
    pub candidates: String,
    /// Nearly always the one that is meant, and so read at once.
    pub nearest: TableRow,
}

impl FromRow<'_, SqliteRow> for Around {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self { candidates: row.try_get("candidates")?, nearest: TableRow::from_row(row)? })
    }
}

/// One query, since every flip makes it.
pub async fn around(
    db: &mut Db,
    user: UserId,
    guild: Option<GuildId>,
    channel: ChannelId,
    parent: Option<ChannelId>,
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

pub async fn pick(db: &mut Db, user: UserId, guild: GuildId, table: TableId) -> Result<()> {
    query("INSERT OR REPLACE INTO picks VALUES (?, ?, ?)").bind(user).bind(guild).bind(table).execute(db).await?;
    Ok(())
}
