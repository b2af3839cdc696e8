//! Who held each seat before its present holder. They are read with their table's row.

use sqlx::query;

use super::{Db, Result};
use crate::ids::TableId;

/// `holders` has the form of [`TableRow::former_holders`](super::tables::TableRow::former_holders).
pub async fn add(db: &mut Db, table: TableId, holders: String) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO former_holders
               SELECT ?, value ->> 'seat', value ->> 'last_move', value ->> 'last_text', value ->> 'user',
                      value ->> 'name', value ->> 'withdrew'
               FROM json_each(?)";
    query(sql).bind(table).bind(holders).execute(db).await?;
    Ok(())
}
