-- The scenes of the story that are open, so that a message's channel leads to its scene without a snapshot being read.
CREATE TABLE open_scenes (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    prompt     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    parent     INTEGER,                    -- of a thread, which its messages do not name
    is_private INTEGER NOT NULL,
    opened_at  INTEGER NOT NULL,
    recording  TEXT    NOT NULL,           -- 'unavailable', 'off' or 'on'
    since      INTEGER NOT NULL,           -- only a message with a greater id is recorded
    PRIMARY KEY (table_id, prompt)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_scenes_by_channel ON open_scenes (channel);

-- Who has been told that a table records, and who keeps their words out.
CREATE TABLE recorded_players (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    since    INTEGER NOT NULL,             -- only a message with a greater id is recorded
    is_out   INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX recorded_players_by_user ON recorded_players (user);

-- The names and portraits under which passages were posted by proxy. Each is stored once for all of its passages.
CREATE TABLE voices (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    name     INTEGER NOT NULL,             -- a text
    place    INTEGER,                      -- the closed place that it belongs to
    avatar   TEXT,                         -- Discord's hash of the picture
    portrait INTEGER,
    move     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX voices_by_user ON voices (user);

-- 0 for a move's words. A passage is 1 if its writer gave it, 2 if the GM added it, and 3 if it was recorded.
ALTER TABLE taken_messages ADD COLUMN taken_as INTEGER NOT NULL DEFAULT 0;
-- A JSON array of the texts after `text`, for a message that is too long for one.
ALTER TABLE taken_messages ADD COLUMN more TEXT NOT NULL DEFAULT '[]';

DROP INDEX taken_by_author;
CREATE INDEX taken_by_author ON taken_messages (author, table_id, move);
CREATE INDEX taken_by_recording ON taken_messages (channel) WHERE taken_as = 3;
