//! How much one user and one server may store. Only moves and imports are refused, never a command that ends, deletes
//! or pauses a table.

use super::Error;
use crate::{
    ids::{GuildId, TableId, UserId},
    posts::say,
    store::{Db, usage},
};

/// Plain moves are counted once in this many moves, so that most write nothing but themselves.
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
        let is_past = |stored: u64, quota: u32| quota > 0 && stored + more as u64 > u64::from(quota) << 20;
        if is_past(of_user, self.user) {
            return Err(Error::refuse(say!("refused-user-quota", mib = self.user)));
        }
        if is_past(of_server, self.server) {
            return Err(Error::refuse(say!("refused-server-quota", mib = self.server)));
        }
        Ok(())
    }
}

/// What a move brought to its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Addition {
    WordsOrPictures,
    /// A move of the game that brought no words and no picture.
    PlainMove,
    /// Something that was done to the table, such as a pause or a change to its lore.
    Command,
}

/// Counts move `number`, which is stored with its posts. Says if it must be refused at a quota.
pub async fn count_move(
    db: &mut Db,
    table: TableId,
    number: i64,
    author: Option<UserId>,
    addition: Addition,
) -> Result<bool, Error> {
    let has_grown = addition == Addition::WordsOrPictures || number == 1 || number % MOVES_IN_A_COUNT == 0;
    if has_grown || addition == Addition::Command {
        usage::count(db, table, author, number).await?;
    }
    Ok(has_grown)
}
