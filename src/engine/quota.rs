//! How much one user and one server may store. Only moves and imports are refused, never a command that ends, deletes
//! or pauses a table.

use super::Error;
use crate::{
    ids::{GuildId, TableId, UserId},
    store::{Db, usage},
};

/// About what the rows of a new table take.
const NEW_TABLE: usize = 4096;
/// The log is counted once in so many moves, so that a move without words costs no more to store.
const MOVES_IN_A_COUNT: i64 = 64;

/// In MiB; 0 is no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quotas {
    pub user: u32,
    pub server: u32,
}

impl Quotas {
    /// Refuses if what is stored, and `more` bytes, is past a quota. `guild` is the table's.
    pub(super) async fn check(
        self,
        db: &mut Db,
        user: UserId,
        guild: Option<GuildId>,
        more: usize,
    ) -> Result<(), Error> {
        let (of_user, of_server) = usage::totals(db, user, guild).await?;
        for (stored, quota, whom) in [(of_user, self.user, "you"), (of_server, self.server, "this server")] {
            if quota > 0 && stored + more as u64 > u64::from(quota) << 20 {
                return Err(Error::refuse(format!(
                    "That would pass the storage quota of {quota} MiB that I keep for {whom}, so nothing changed. \
                     Free some by deleting an old game with `/table delete`, or ask whoever runs this bot for more."
                )));
            }
        }
        Ok(())
    }
}

/// Counts move `number`, which is in the log and has `written` bytes of words and pictures. Says if the total grew.
pub async fn count_move(
    db: &mut Db,
    table: TableId,
    number: i64,
    author: Option<UserId>,
    written: usize,
) -> Result<bool, Error> {
    let rows = match number {
        1 => NEW_TABLE,
        _ if number % MOVES_IN_A_COUNT == 0 => usage::log_after(db, table, number - MOVES_IN_A_COUNT).await?,
        _ => 0,
    };
    let bytes = rows + written;
    if bytes > 0 {
        usage::charge(db, table, author, bytes).await?;
    }
    Ok(bytes > 0)
}
