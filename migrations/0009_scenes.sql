-- Who has moved in a private thread or a linked channel, and so may read what happened there.
CREATE TABLE visits (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    PRIMARY KEY (table_id, user, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_user ON visits (user);

-- It is the forum that the campaign's own post is in, and so has the same readers.
ALTER TABLE links ADD COLUMN is_home INTEGER NOT NULL DEFAULT 0;

-- Where Discord keeps a portrait that was posted, so that it need not be sent again. Apart from its bytes.
CREATE TABLE picture_addresses (
    table_id INTEGER NOT NULL,
    picture  INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    url      TEXT    NOT NULL,
    PRIMARY KEY (table_id, picture),
    FOREIGN KEY (table_id, picture) REFERENCES pictures ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_addresses_by_message ON picture_addresses (message);

-- The part of a large state that few moves change. The snapshot then holds only what differs from it.
CREATE TABLE bulks (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    body     BLOB NOT NULL -- JSON, deflated
) STRICT;
