//! Players' own messages: those that were taken as their words, and those that were passed over.

use macro_rules_attribute::derive;
use sqlx::{
    Decode, Sqlite, Type,
    error::BoxDynError,
    query, query_as, query_scalar,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use super::{Db, Result, row::from_row};
use crate::ids::{ChannelId, MessageId, TableId, TextId, UserId};

/// The time of an edit that no later edit can pass.
pub const FOR_GOOD: i64 = i64::MAX;

/// How a message came to be taken. All but a move's words are passages of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakenAs {
    Move = 0,
    /// Its writer replied to a prompt with it, or handed it over.
    Given = 1,
    /// The GM handed it over.
    Added = 2,
    Recorded = 3,
}

impl Type<Sqlite> for TakenAs {
    fn type_info() -> SqliteTypeInfo {
        <i64 as Type<Sqlite>>::type_info()
    }
}

impl Decode<'_, Sqlite> for TakenAs {
    fn decode(value: SqliteValueRef<'_>) -> std::result::Result<Self, BoxDynError> {
        let stored = <i64 as Decode<Sqlite>>::decode(value)?;
        let all = [Self::Move, Self::Given, Self::Added, Self::Recorded];
        Ok(all.into_iter().find(|&each| each as i64 == stored).ok_or("no message is taken in this way")?)
    }
}

#[derive(Clone, Debug, from_row!)]
pub struct TakenRow {
    pub id: MessageId,
    pub table_id: TableId,
    pub channel: ChannelId,
    pub author: UserId,
    pub number: i64,
    pub sent_at: i64,
    pub edited_at: i64,
    pub text: Option<TextId>,
    pub length: i64,
    pub digest: i64,
    /// A JSON array of `[attachment, picture]`.
    pub pictures: String,
    pub alias: Option<TextId>,
    pub taken_as: TakenAs,
    /// A JSON array of the texts after `text`, for a passage that is too long for one.
    pub more: String,
}

pub async fn find(db: &mut Db, id: MessageId) -> Result<Option<TakenRow>> {
    Ok(query_as("SELECT *, move AS number FROM taken_messages WHERE id = ?").bind(id).fetch_optional(db).await?)
}

/// The author's messages at a table that were taken last, newest first.
pub async fn latest(db: &mut Db, table: TableId, author: UserId, limit: i64) -> Result<Vec<TakenRow>> {
    let sql = "SELECT *, move AS number FROM taken_messages WHERE author = ? AND table_id = ?
               ORDER BY move DESC, id DESC LIMIT ?";
    Ok(query_as(sql).bind(author).bind(table).bind(limit).fetch_all(db).await?)
}

/// How many messages make this text.
pub async fn count_in(db: &mut Db, table: TableId, text: TextId) -> Result<i64> {
    let sql = "SELECT count(*) FROM taken_messages WHERE table_id = ? AND text = ?";
    Ok(query_scalar(sql).bind(table).bind(text).fetch_one(db).await?)
}

pub async fn save(db: &mut Db, row: &TakenRow) -> Result<()> {
    let sql =
        "INSERT OR REPLACE INTO taken_messages VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14);
               DELETE FROM passed_messages WHERE id = ?1";
    let insert = query(sql).bind(row.id).bind(row.table_id).bind(row.channel).bind(row.author).bind(row.number);
    let insert = insert.bind(row.sent_at).bind(row.edited_at).bind(row.text).bind(row.length).bind(row.digest);
    insert.bind(&row.pictures).bind(row.alias).bind(row.taken_as as i64).bind(&row.more).execute(db).await?;
    Ok(())
}

/// From now on the message is only one that was passed over.
pub async fn release(db: &mut Db, id: MessageId) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO passed_messages
                   SELECT id, table_id, author, edited_at, NULL FROM taken_messages WHERE id = ?1;
               DELETE FROM taken_messages WHERE id = ?1";
    query(sql).bind(id).execute(db).await?;
    Ok(())
}

/// As [`release`], and no edit makes it worth another look.
pub async fn release_for_good(db: &mut Db, id: MessageId) -> Result<()> {
    release(db, id).await?;
    query("UPDATE passed_messages SET edited_at = ? WHERE id = ?").bind(FOR_GOOD).bind(id).execute(db).await?;
    Ok(())
}

/// Loads some of the author's passages that were recorded, or added by the GM.
pub async fn not_given(db: &mut Db, table: TableId, author: UserId, limit: i64) -> Result<Vec<TakenRow>> {
    let sql = "SELECT *, move AS number FROM taken_messages WHERE author = ? AND table_id = ? AND taken_as > 1 LIMIT ?";
    Ok(query_as(sql).bind(author).bind(table).bind(limit).fetch_all(db).await?)
}

/// Lists the messages that were recorded in a channel after this one, which was sent at this time.
pub async fn recorded_after(db: &mut Db, channel: ChannelId, id: MessageId, sent_at: i64) -> Result<Vec<MessageId>> {
    let sql = "SELECT id FROM taken_messages WHERE channel = ? AND taken_as = 3 AND id > ? AND sent_at >= ?";
    Ok(query_scalar(sql).bind(channel).bind(id).bind(sent_at).fetch_all(db).await?)
}

/// Loads the messages that this move took, and the messages that were added to its texts later.
pub async fn of_move(db: &mut Db, table: TableId, number: i64) -> Result<Vec<TakenRow>> {
    let sql = "SELECT *, move AS number FROM taken_messages WHERE table_id = ?1 AND move >= ?2
                   AND coalesce((SELECT texts.move FROM texts WHERE table_id = ?1 AND texts.id = text), move) = ?2";
    Ok(query_as(sql).bind(table).bind(number).fetch_all(db).await?)
}

pub async fn under_alias(db: &mut Db, table: TableId, alias: TextId) -> Result<Vec<TakenRow>> {
    let sql = "SELECT *, move AS number FROM taken_messages WHERE table_id = ? AND alias = ?";
    Ok(query_as(sql).bind(table).bind(alias).fetch_all(db).await?)
}

/// The edit at which a message was passed over, if it was.
pub async fn passed_at(db: &mut Db, id: MessageId) -> Result<Option<i64>> {
    Ok(query_scalar("SELECT edited_at FROM passed_messages WHERE id = ?").bind(id).fetch_optional(db).await?)
}

pub struct Passed {
    pub id: MessageId,
    pub table: TableId,
    pub author: UserId,
    pub edited_at: i64,
    pub late_for: Option<MessageId>,
}

/// Says whether this is news: neither this message was passed over before, nor another that was late for the same post.
pub async fn pass_over(db: &mut Db, passed: Passed) -> Result<bool> {
    let Passed { id, table, author, edited_at, late_for } = passed;
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM passed_messages WHERE id = ? OR author = ? AND late_for = ?)";
    let is_news = query_scalar(sql).bind(id).bind(author).bind(late_for).fetch_one(&mut *db).await?;
    let insert = query("INSERT OR REPLACE INTO passed_messages VALUES (?, ?, ?, ?, ?)");
    insert.bind(id).bind(table).bind(author).bind(edited_at).bind(late_for).execute(db).await?;
    Ok(is_news)
}
