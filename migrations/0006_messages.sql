-- Each occasion on which a seat was asked for words. It tells a late reply from table talk.
CREATE TABLE word_waits (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    prompt   INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    channel  INTEGER NOT NULL,             -- where it was asked
    since    INTEGER NOT NULL,
    open     INTEGER NOT NULL,
    PRIMARY KEY (table_id, prompt, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX word_waits_open ON word_waits (table_id) WHERE open;

-- Players' own messages that were taken as their words. The words themselves are in `texts` alone.
CREATE TABLE taken_messages (
    id        INTEGER PRIMARY KEY,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel   INTEGER NOT NULL,
    author    INTEGER NOT NULL,
    move      INTEGER NOT NULL,
    sent_at   INTEGER NOT NULL,
    edited_at INTEGER NOT NULL,            -- in milliseconds, or 0
    text      INTEGER,                     -- NULL for an entry that is only a picture
    length    INTEGER NOT NULL,            -- with `digest`, finds its words in a text that several messages make
    digest    INTEGER NOT NULL,
    pictures  TEXT    NOT NULL,            -- a JSON array of [attachment, picture]
    alias     INTEGER                      -- for a webhook's post, the text of its name
) STRICT;
CREATE INDEX taken_by_table ON taken_messages (table_id, move);
CREATE INDEX taken_by_author ON taken_messages (author, table_id);
CREATE INDEX taken_by_time ON taken_messages (sent_at);

-- Replies that got a hint, or whose move was undone. They are looked at again only if they are edited.
CREATE TABLE passed_messages (
    id        INTEGER PRIMARY KEY,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    author    INTEGER NOT NULL,
    edited_at INTEGER NOT NULL,
    late_for  INTEGER                      -- the post that it answered too late
) STRICT;
CREATE INDEX passed_by_table ON passed_messages (table_id);
CREATE INDEX passed_by_author ON passed_messages (author, late_for);

-- The names under which players post through proxy bots.
CREATE TABLE aliases (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text     INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    move     INTEGER NOT NULL,
    PRIMARY KEY (table_id, text)
) STRICT, WITHOUT ROWID;
CREATE INDEX aliases_by_user ON aliases (user);

-- The story that a picture came with.
ALTER TABLE pictures ADD COLUMN text INTEGER;
CREATE INDEX pictures_by_text ON pictures (table_id, text, id) WHERE text IS NOT NULL;

-- Its words stand in the channel as a player's own message, so the bot does not repeat them there.
ALTER TABLE texts ADD COLUMN in_channel INTEGER NOT NULL DEFAULT 0;
