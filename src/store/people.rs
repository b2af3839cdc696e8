//! What is kept for each user, and forgetting it.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Store, long_write::Rows, row::from_row};
use crate::ids::{ChannelId, InteractionId, PictureId, TableId, UserId};

#[derive(Clone, Debug, from_row!)]
pub struct Preferences {
    pub dms: bool,
    pub reminders: bool,
    pub away_until: Option<i64>,
    pub dm_channel: Option<ChannelId>,
    pub timezone: Option<String>,
    /// Minutes after midnight.
    pub quiet_from: Option<u16>,
    pub quiet_until: Option<u16>,
    /// The language of their Discord, unless that is English.
    pub seen_language: Option<String>,
    pub chosen_language: Option<String>,
}

pub async fn preferences(db: &mut Db, user: UserId) -> Result<Preferences> {
    let stored = query_as("SELECT * FROM users WHERE id = ?").bind(user);
    let default = Preferences {
        dms: true,
        reminders: true,
        away_until: None,
        dm_channel: None,
        timezone: None,
        quiet_from: None,
        quiet_until: None,
        seen_language: None,
        chosen_language: None,
    };
    Ok(stored.fetch_optional(db).await?.unwrap_or(default))
}

pub async fn set_preferences(db: &mut Db, user: UserId, chosen: &Preferences) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO users (id, dms, reminders, away_until, dm_channel, timezone, quiet_from,
                                             quiet_until, seen_language, chosen_language)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let insert = query(sql).bind(user).bind(chosen.dms).bind(chosen.reminders).bind(chosen.away_until);
    let insert = insert.bind(chosen.dm_channel).bind(&chosen.timezone);
    let insert = insert.bind(chosen.quiet_from).bind(chosen.quiet_until);
    insert.bind(&chosen.seen_language).bind(&chosen.chosen_language).execute(db).await?;
    Ok(())
}

/// Each user who has a seen or a chosen language, with those two.
pub async fn languages(db: &mut Db) -> Result<Vec<(UserId, Option<String>, Option<String>)>> {
    let sql = "SELECT id, seen_language, chosen_language FROM users
               WHERE seen_language NOTNULL OR chosen_language NOTNULL";
    Ok(query_as(sql).fetch_all(db).await?)
}

pub async fn save_draft(db: &mut Db, id: InteractionId, user: UserId, now: i64, payload: String) -> Result<()> {
    let insert = query("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)");
    insert.bind(id).bind(user).bind(now).bind(payload).execute(db).await?;
    Ok(())
}

pub async fn draft(db: &mut Db, id: InteractionId, user: UserId) -> Result<Option<String>> {
    let select = query_scalar("SELECT payload FROM drafts WHERE id = ? AND user = ?");
    Ok(select.bind(id).bind(user).fetch_optional(db).await?)
}

pub async fn delete_drafts_before(store: &Store, time: i64) -> Result<()> {
    Rows::of("drafts", "created_at < ?1").weighing("octet_length(payload)").delete(store, &[time]).await
}

/// Every row that names the user, as one JSON object. Pictures are listed by their ids, and texts until they take
/// `most_words` bytes, with 200 for the frame of each.
pub async fn dossier(db: &mut Db, user: UserId, most_words: i64) -> Result<String> {
    let sql = "SELECT json_object(
        'user', CAST(?1 AS TEXT),
        'settings', json((SELECT json_object('dms', dms, 'reminders', reminders, 'away_until', away_until,
                              'timezone', timezone, 'quiet_from', quiet_from,
                              'quiet_until', quiet_until,
                              'discord_language', seen_language, 'language', chosen_language,
                              'dm_channel', CAST(dm_channel AS TEXT))
                          FROM users WHERE id = ?1)),
        'seats', json((SELECT json_group_array(json_object('table', table_id, 'game', kind, 'status', status,
                           'name', name, 'seat', seat, 'standing', standing,
                           'left_at_move', (SELECT move FROM departures WHERE user = ?1 AND table_id = id)))
                       FROM members JOIN tables ON id = table_id WHERE user = ?1)),
        'former_seats', json((SELECT json_group_array(json_object('table', table_id, 'name', name, 'seat', seat,
                                  'until_move', last_move))
                              FROM former_holders WHERE user = ?1)),
        'texts', json((SELECT json_group_array(json_object('table', texts.table_id, 'kind', kind, 'text', body, 'at', at))
                       FROM wordings JOIN texts ON texts.table_id = wordings.table_id AND id = text WHERE wordings.rowid IN (
            SELECT row FROM (SELECT rowid AS row, sum(octet_length(body) + 200) OVER (ORDER BY table_id, text, version) AS bytes
                             FROM wordings WHERE author = ?1
                             AND (source = 'file' OR signature = (SELECT signature FROM signatures WHERE user = ?1)))
            WHERE bytes <= ?2))),
        'pictures', json((SELECT json_group_array(json_object('table', table_id, 'id', id))
                          FROM pictures WHERE author = ?1)),
        'coins', json((SELECT json_group_array(json_object('table', table_id, 'message', CAST(message AS TEXT)))
                       FROM coins WHERE giver = ?1)),
        'messages', json((SELECT json_group_array(json_object('table', table_id, 'message', CAST(id AS TEXT)))
                          FROM (SELECT table_id, id FROM taken_messages WHERE author = ?1
                                UNION ALL SELECT table_id, id FROM passed_messages WHERE author = ?1))),
        'proxy_names', json((SELECT json_group_array(json_object('table', table_id, 'name', body))
                             FROM aliases JOIN present USING (table_id, text) WHERE user = ?1)),
        'recording', json((SELECT json_group_array(json_object('table', table_id, 'kept_out', is_out))
                           FROM recorded_players WHERE user = ?1)),
        'picks', json((SELECT json_group_array(json_object('table', table_id, 'server', CAST(guild AS TEXT)))
                       FROM picks WHERE user = ?1)),
        'scenes', json((SELECT json_group_array(json_object('table', table_id, 'channel', CAST(channel AS TEXT)))
            FROM visits WHERE user = ?1)),
        'opened', json((SELECT json_group_array(json_object('table', table_id, 'name', name))
                        FROM launches WHERE user = ?1)),
        'keeps_secrets_of', json((SELECT json_group_array(world) FROM keepers WHERE user = ?1)),
        'bytes_stored', (SELECT sum(bytes) FROM usage WHERE user = ?1),
        'drafts', json((SELECT json_group_array(iif(json_valid(payload), json(payload), payload))
                        FROM drafts WHERE user = ?1)))";
    Ok(query_scalar(sql).bind(user).bind(most_words).fetch_one(db).await?)
}

/// Taking back an amendment copies someone's earlier words, which does not make them the user's.
pub async fn count_texts(db: &mut Db, user: UserId) -> Result<usize> {
    let sql = "SELECT count(*) FROM wordings WHERE author = ?1
               AND (source = 'file' OR signature = (SELECT signature FROM signatures WHERE user = ?1))";
    let count: u32 = query_scalar(sql).bind(user).fetch_one(db).await?;
    Ok(count as usize)
}

/// The table and id of each picture that the user uploaded.
pub async fn pictures(db: &mut Db, user: UserId) -> Result<Vec<(TableId, PictureId)>> {
    Ok(query_as("SELECT table_id, id FROM pictures WHERE author = ?").bind(user).fetch_all(db).await?)
}

pub async fn delete_draft(db: &mut Db, id: InteractionId) -> Result<()> {
    query("DELETE FROM drafts WHERE id = ?").bind(id).execute(db).await?;
    Ok(())
}
