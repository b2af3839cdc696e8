-- What a server's managers have set, and whether the bot is still there.
CREATE TABLE servers (
    guild      INTEGER PRIMARY KEY,
    setup      TEXT    NOT NULL DEFAULT '{}',
    pinged_at  INTEGER NOT NULL DEFAULT 0, -- when its role for new tables was last pinged
    removed_at INTEGER                     -- when the bot found itself removed
) STRICT;

-- Each use of /play. It is noted before its thread is made, so that a restart can finish it.
CREATE TABLE launches (
    id         INTEGER PRIMARY KEY,        -- the interaction
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    created_at INTEGER NOT NULL,
    payload    TEXT,                       -- until it has a table
    table_id   INTEGER REFERENCES tables ON DELETE CASCADE
) STRICT;

CREATE INDEX launches_by_user ON launches (user, guild);
CREATE INDEX launches_by_table ON launches (table_id);

-- Quiet hours are minutes after midnight in the user's zone.
ALTER TABLE users ADD COLUMN timezone TEXT;
ALTER TABLE users ADD COLUMN quiet_from INTEGER;
ALTER TABLE users ADD COLUMN quiet_until INTEGER;
