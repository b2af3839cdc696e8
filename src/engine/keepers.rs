//! Who keeps a table's secrets.

use super::{Error, Games};
use crate::{
    ids::{TableId, UserId},
    store::{Db, ties},
};

/// The one person who may read the table's secret lore.
pub async fn keeper_of(db: &mut Db, games: Games, table: TableId) -> Result<Option<UserId>, Error> {
    let campaign = ties::campaign_of(db, table).await?;
    Ok(games.load(db, campaign.unwrap_or(table)).await?.keeper())
}
