-- Each post and DM as it should read now, so that it can be edited. AUTOINCREMENT: the courier may still hold an id.
CREATE TABLE posts (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id       INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    lane           INTEGER NOT NULL,
    direct         INTEGER NOT NULL,           -- the lane is a user
    move           INTEGER NOT NULL,           -- the move that first made it
    key            TEXT,
    prompts        TEXT    NOT NULL,           -- a JSON array of those that it offered
    live           INTEGER NOT NULL,           -- what can outdate it: 0 nothing, 1 any move, 2 only the end of the game
    version        INTEGER NOT NULL DEFAULT 1,
    panels_version INTEGER NOT NULL DEFAULT 1, -- the version that last changed more than its text and controls
    shown_version  INTEGER NOT NULL DEFAULT 0, -- the one that Discord has
    plain          INTEGER NOT NULL DEFAULT 0, -- it was sent with its panels as text
    erased         INTEGER NOT NULL DEFAULT 0, -- it may quote someone who was forgotten, so its body goes once it is spent
    body           TEXT
) STRICT;
CREATE INDEX posts_by_move ON posts (table_id, move);
CREATE INDEX posts_live ON posts (table_id) WHERE live;
CREATE INDEX posts_by_user ON posts (lane) WHERE direct;
CREATE UNIQUE INDEX posts_by_key ON posts (table_id, lane, key) WHERE key IS NOT NULL;

-- The players' texts that a post quotes.
CREATE TABLE quotes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text     INTEGER NOT NULL,
    post     INTEGER NOT NULL,
    PRIMARY KEY (table_id, text, post)
) STRICT, WITHOUT ROWID;

ALTER TABLE messages ADD COLUMN post INTEGER;
CREATE INDEX messages_by_post ON messages (post) WHERE post IS NOT NULL;
