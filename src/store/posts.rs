//! Posts as they should read now, and how far Discord has caught up with each.

use macro_rules_attribute::derive;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Store, id_list, long_write::Rows, row::from_row};
use crate::ids::{Address, ChannelId, MessageId, PostId, TableId, TextId, UserId};

#[derive(Debug, from_row!)]
pub struct PostRow {
    pub id: PostId,
    pub table_id: TableId,
    pub destination: Address,
    pub direct: bool,
    pub version: i64,
    /// The version that last changed more than the text and the controls.
    pub panels_version: i64,
    pub shown_version: i64,
    /// It was sent with its panels as text.
    pub plain: bool,
    /// A JSON array of the users whom it has pinged.
    pub pinged: String,
    pub body: String,
}

/// Selects the posts whose words have not been erased, oldest first.
macro_rules! select_posts {
    ($condition:literal) => {
        concat!(
            "SELECT id, table_id, destination, direct, version, panels_version, shown_version,
                    plain, pinged, body
             FROM posts WHERE body NOTNULL AND ",
            $condition,
            " ORDER BY id"
        )
    };
}

pub struct NewPost<'a> {
    pub table: TableId,
    pub destination: Address,
    pub direct: bool,
    pub number: i64,
    pub key: Option<&'a str>,
    /// A JSON array.
    pub prompts: String,
    /// A JSON array.
    pub pinged: String,
    pub content: Content,
}

pub struct Content {
    pub body: String,
    pub life: Life,
}

/// What can still outdate a post.
#[derive(Clone, Copy)]
pub enum Life {
    Nothing = 0,
    AnyMove = 1,
    TheEnd = 2,
}

/// A post with the key of an earlier one is its next version. Returns the id and the version.
pub async fn keep(db: &mut Db, new: NewPost<'_>) -> Result<(PostId, i64)> {
    let sql = "INSERT INTO posts (table_id, destination, direct, move, key, prompts, pinged, live, body)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (table_id, destination, key) WHERE key IS NOT NULL DO UPDATE
               SET prompts = (SELECT json_group_array(value) FROM (
                       SELECT value FROM json_each(excluded.prompts) UNION SELECT value FROM json_each(posts.prompts))),
                   pinged = (SELECT json_group_array(value) FROM (
                       SELECT value FROM json_each(excluded.pinged) UNION SELECT value FROM json_each(posts.pinged))),
                   live = excluded.live, body = excluded.body, erased = 0,
                   version = version + 1, panels_version = version + 1
               RETURNING id, version";
    let insert = query_as(sql).bind(new.table).bind(new.destination).bind(new.direct).bind(new.number).bind(new.key);
    let insert = insert.bind(new.prompts).bind(new.pinged);
    let mut rows = insert.bind(new.content.life as u8).bind(new.content.body).fetch_all(db).await?;
    Ok(rows.pop().ok_or(sqlx::Error::RowNotFound)?)
}

pub async fn note_quotes(db: &mut Db, table: TableId, post: PostId, texts: &[TextId]) -> Result<()> {
    if !texts.is_empty() {
        let insert = query("INSERT OR IGNORE INTO quotes SELECT ?, value, ? FROM json_each(?)");
        insert.bind(table).bind(post).bind(id_list(texts.iter().map(|text| text.0))).execute(db).await?;
    }
    Ok(())
}

/// Makes a new version, which Discord has yet to be told of.
pub async fn revise(db: &mut Db, id: PostId, content: Content, has_new_panels: bool) -> Result<()> {
    let sql = "UPDATE posts SET body = ?, live = ?, version = version + 1,
                                panels_version = iif(?, version + 1, panels_version)
               WHERE id = ?";
    query(sql).bind(content.body).bind(content.life as u8).bind(has_new_panels).bind(id).execute(db).await?;
    Ok(())
}

/// Changes what is kept, and nothing in Discord.
pub async fn overwrite(db: &mut Db, id: PostId, content: Content) -> Result<()> {
    let update = query("UPDATE posts SET body = ?, live = ? WHERE id = ?");
    update.bind(content.body).bind(content.life as u8).bind(id).execute(db).await?;
    Ok(())
}

/// Notes that Discord shows this version. `plain` is `None` where it stays as it was.
pub async fn note_shown(db: &mut Db, id: PostId, version: i64, plain: Option<bool>) -> Result<()> {
    let sql = "UPDATE posts SET shown_version = ?1, plain = coalesce(?2, plain),
                                body = iif(erased AND NOT live AND version = ?1, NULL, body)
               WHERE id = ?3";
    query(sql).bind(version).bind(plain).bind(id).execute(db).await?;
    Ok(())
}

/// Drops the words of every post of the table: at once, or else when it needs no more editing. No post keeps the id of
/// the user who is being forgotten.
pub async fn erase(store: &Store, table: TableId, user: UserId) -> Result<()> {
    let erase = "erased = 1, body = iif(live OR version > max(shown_version, 1), body, NULL),
                 pinged = (SELECT json_group_array(value) FROM json_each(pinged) WHERE value <> ?2)";
    Rows::of("posts", "table_id = ?1 AND (body NOTNULL OR pinged <> '[]')")
        .weighing("octet_length(body)")
        .update(store, erase, &[table.0, user.0])
        .await
}

/// After [`rehome`](super::tables::rehome), takes the rest of a table's posts to its channel.
pub async fn follow_table(store: &Store, table: TableId, from: Address, to: Address) -> Result<()> {
    let left = Rows::of("posts", "table_id = ?1 AND destination = ?2 AND key ISNULL").weighing("octet_length(body)");
    left.update(store, "destination = ?3", &[table.0, from.0, to.0]).await
}

pub async fn load(db: &mut Db, id: PostId) -> Result<Option<PostRow>> {
    Ok(query_as(select_posts!("id = ?")).bind(id).fetch_optional(db).await?)
}

pub async fn of_message(db: &mut Db, message: MessageId) -> Result<Option<PostRow>> {
    let sql = select_posts!("id = (SELECT post FROM messages WHERE messages.id = ?)");
    Ok(query_as(sql).bind(message).fetch_optional(db).await?)
}

pub async fn keyed(db: &mut Db, table: TableId, destination: Address, key: &str) -> Result<Option<PostRow>> {
    let select = query_as(select_posts!("table_id = ? AND destination = ? AND key = ?"));
    Ok(select.bind(table).bind(destination).bind(key).fetch_optional(db).await?)
}

/// Frees a key, so that the next post with it is a new post and no edit.
pub async fn release_key(db: &mut Db, table: TableId, key: &str) -> Result<()> {
    query("UPDATE posts SET key = NULL WHERE table_id = ? AND key = ?").bind(table).bind(key).execute(db).await?;
    Ok(())
}

pub async fn live(db: &mut Db, table: TableId) -> Result<Vec<PostRow>> {
    let sql = select_posts!("id IN (SELECT id FROM posts INDEXED BY posts_live WHERE table_id = ? AND live)");
    Ok(query_as(sql).bind(table).fetch_all(db).await?)
}

pub async fn of_move(db: &mut Db, table: TableId, number: i64) -> Result<Vec<PostRow>> {
    Ok(query_as(select_posts!("table_id = ? AND move = ?")).bind(table).bind(number).fetch_all(db).await?)
}

/// Loads the first few posts that quote a text, and the last few, since a name is in most posts of its game.
pub async fn quoting(db: &mut Db, table: TableId, text: TextId) -> Result<Vec<PostRow>> {
    let sql = select_posts!(
        "id IN (SELECT * FROM (SELECT post FROM quotes WHERE quotes.table_id = ?1 AND text = ?2 ORDER BY post LIMIT 20)
          UNION SELECT * FROM (SELECT post FROM quotes WHERE quotes.table_id = ?1 AND text = ?2 ORDER BY post DESC LIMIT 100))"
    );
    Ok(query_as(sql).bind(table).bind(text).fetch_all(db).await?)
}

/// The messages that a post is, in order, each with the channel or user that it went to.
pub async fn messages(db: &mut Db, id: PostId) -> Result<Vec<(MessageId, Address)>> {
    Ok(query_as("SELECT id, destination FROM messages WHERE post = ? ORDER BY id").bind(id).fetch_all(db).await?)
}

/// Has the post's messages take no more coins, and returns those that did.
pub async fn end_story(db: &mut Db, id: PostId) -> Result<Vec<(MessageId, ChannelId)>> {
    let sql = "UPDATE messages SET story_of = NULL WHERE post = ? AND story_of NOTNULL RETURNING id, destination";
    Ok(query_as(sql).bind(id).fetch_all(db).await?)
}

/// From now on the post is these messages, which are noted already, and no others.
pub async fn set_messages(db: &mut Db, id: PostId, messages: &[MessageId]) -> Result<()> {
    let sql = "UPDATE messages SET post = NULL WHERE post = ?1 AND id NOT IN (SELECT value FROM json_each(?2));
        UPDATE messages SET post = ?1 WHERE id IN (SELECT value FROM json_each(?2)) AND post IS NOT ?1";
    query(sql).bind(id).bind(id_list(messages.iter().map(|message| message.0))).execute(db).await?;
    Ok(())
}

/// The table of a message, with the prompts of its post if that was kept.
pub async fn origin(db: &mut Db, message: MessageId) -> Result<Option<(TableId, Option<String>)>> {
    let sql = "SELECT messages.table_id, prompts FROM messages LEFT JOIN posts ON posts.id = post
               WHERE messages.id = ?";
    Ok(query_as(sql).bind(message).fetch_optional(db).await?)
}

/// Loads the posts with this key, in any channel.
pub async fn with_key(db: &mut Db, table: TableId, key: &str) -> Result<Vec<PostRow>> {
    Ok(query_as(select_posts!("table_id = ? AND key = ?")).bind(table).bind(key).fetch_all(db).await?)
}

/// The first message of the post that is this many above the given one in its channel, if there are so many.
pub async fn message_above(db: &mut Db, id: PostId, places: i64) -> Result<Option<MessageId>> {
    let sql = "SELECT (SELECT min(id) FROM messages WHERE post = above.id) AS message
               FROM posts AS own JOIN posts AS above USING (table_id, destination)
               WHERE own.id = ? AND above.move <= own.move AND above.id < own.id AND message NOTNULL
               ORDER BY above.move DESC, above.id DESC LIMIT 1 OFFSET ? - 1";
    Ok(query_scalar(sql).bind(id).bind(places).fetch_optional(db).await?)
}

/// Gives a table's posts with these keys, and their messages, to a later table, whose controls may then be on them.
pub async fn pass_on(db: &mut Db, from: TableId, to: TableId, keys: [&str; 2]) -> Result<()> {
    let sql = "DELETE FROM quotes
               WHERE table_id = ?1 AND post IN (SELECT id FROM posts WHERE table_id = ?1 AND key IN (?3, ?4));
               UPDATE posts SET table_id = ?2, move = 0 WHERE table_id = ?1 AND key IN (?3, ?4);
               INSERT OR IGNORE INTO reused_messages SELECT ?2, id FROM messages WHERE table_id = ?1 AND key IN (?3, ?4);
               UPDATE messages SET table_id = ?2 WHERE table_id = ?1 AND key IN (?3, ?4)";
    query(sql).bind(from).bind(to).bind(keys[0]).bind(keys[1]).execute(db).await?;
    Ok(())
}
