//! Which language a table has.

use super::CommonState;
use crate::{
    engine::{Error, Request},
    ids::TableId,
    language::Language,
    store::{Db, headings, servers},
};

/// The language of a table that this request opens: its server's, or else its maker's.
pub async fn opening_language(db: &mut Db, request: &Request) -> Result<Language, Error> {
    let Some(guild) = request.origin.guild else { return Ok(request.language) };
    Ok(servers::language(db, guild).await?.map_or(request.language, Language::from))
}

/// Finds a table's language without reading its snapshot. A table that cannot be read has the default one.
pub async fn language_of(db: &mut Db, id: TableId) -> Result<Language, Error> {
    let heading = headings::load(db, &[id]).await?.pop();
    let common = heading.and_then(|heading| serde_json::from_str::<CommonState>(&heading.common).ok());
    Ok(common.unwrap_or_default().language)
}
