-- Times are Unix seconds. Ids of users, channels, servers and messages are Discord's.

-- AUTOINCREMENT: the buttons of a deleted table must never reach a new one.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT    NOT NULL,
    slot       TEXT    NOT NULL,           -- game, campaign or personal
    home       INTEGER NOT NULL,           -- the channel, or a personal table's user
    guild      INTEGER,
    status     TEXT    NOT NULL,           -- lobby, playing, finished or ended
    created_at INTEGER NOT NULL,
    due_at     INTEGER,                    -- the next reminder or deadline
    moves      INTEGER NOT NULL DEFAULT 0,
    format     INTEGER NOT NULL,
    house      TEXT    NOT NULL,           -- seeds, pace and clocks
    snapshot   TEXT    NOT NULL,
    previous   TEXT                        -- the snapshot before the last move, while that can be undone
) STRICT;
CREATE UNIQUE INDEX tables_running ON tables (home, slot) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_home ON tables (home, id);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

-- Everyone who sits, sat or was asked to sit at a table.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user     INTEGER,
    name     TEXT    NOT NULL,
    seat     INTEGER,
    standing TEXT    NOT NULL,
    PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user) WHERE user IS NOT NULL;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    cause    INTEGER,                      -- the interaction, so that a repeat of it is dropped
    seat     INTEGER,
    at       INTEGER NOT NULL,
    undone   INTEGER NOT NULL DEFAULT 0,
    format   INTEGER NOT NULL,
    record   TEXT    NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX moves_by_cause ON moves (cause) WHERE cause IS NOT NULL;

CREATE TABLE texts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id       INTEGER NOT NULL,
    move     INTEGER NOT NULL,
    author   INTEGER,
    kind     TEXT    NOT NULL,
    body     TEXT    NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;
CREATE INDEX texts_names ON texts (table_id) WHERE kind = 'name';
CREATE INDEX texts_by_author ON texts (author, table_id, id) WHERE author IS NOT NULL;

CREATE TABLE pictures (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id        INTEGER NOT NULL,
    author    INTEGER,
    extension TEXT    NOT NULL,
    bytes     BLOB    NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;
CREATE INDEX pictures_by_author ON pictures (author) WHERE author IS NOT NULL;

-- Posts not yet sent. A lane is a channel, or a user for DMs; each is sent in the order of its ids.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    lane       INTEGER NOT NULL,
    table_id   INTEGER NOT NULL,
    held       INTEGER NOT NULL,           -- a spare copy of a reply, sent only if that reply is lost
    created_at INTEGER NOT NULL,
    payload    TEXT    NOT NULL
) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane, id) WHERE NOT held;

-- Lanes that Discord refuses for good. Their posts wait until someone asks to try again.
CREATE TABLE stalls (lane INTEGER PRIMARY KEY) STRICT;

-- Posts that were sent.
CREATE TABLE messages (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    lane     INTEGER NOT NULL,
    key      TEXT,                         -- a later post with this key edits the message
    story_of INTEGER                       -- the seat that a coin on it goes to
) STRICT;
CREATE INDEX messages_by_key ON messages (table_id, key, lane);

-- Coin reactions that were seen, so that each counts once.
CREATE TABLE coins (
    message  INTEGER NOT NULL,
    giver    INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    granted  INTEGER NOT NULL,
    PRIMARY KEY (message, giver)
) STRICT, WITHOUT ROWID;
CREATE INDEX coins_by_table ON coins (table_id);

-- Channels that share the campaign of another.
CREATE TABLE links (
    channel  INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) STRICT;

CREATE TABLE users (
    id         INTEGER PRIMARY KEY,
    dms        INTEGER NOT NULL DEFAULT 1,
    reminders  INTEGER NOT NULL DEFAULT 1,
    away_until INTEGER,
    dm_channel INTEGER
) STRICT;

-- What someone typed into a refused move, kept for its Try again button.
CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY,        -- the refused interaction
    user       INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    payload    TEXT    NOT NULL
) STRICT;

-- Whose character a user flips for in a server, outside its campaigns.
CREATE TABLE picks (
    user     INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX picks_by_table ON picks (table_id);
