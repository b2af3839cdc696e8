-- What a list or a pressed control needs of a table. Apart from `tables`, where it would lie behind the snapshots.
CREATE TABLE headings (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    opened_by INTEGER NOT NULL,            -- the interaction, or 0; older messages were not made for this table
    title     TEXT                         -- NULL until it is next needed
) STRICT;

-- Messages that are older than a table, and were edited to hold its controls.
CREATE TABLE reused_messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message  INTEGER NOT NULL,
    PRIMARY KEY (table_id, message)
) STRICT, WITHOUT ROWID;

-- The move at which a user last lost their seat.
CREATE TABLE departures (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    move     INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_table ON departures (table_id);

-- The move that last corrected the text.
ALTER TABLE texts ADD COLUMN amended INTEGER;

-- A personal table's first controls often took the place of an older message, and nothing says which.
INSERT INTO headings (table_id, opened_by)
SELECT id, coalesce((SELECT cause FROM moves WHERE table_id = id AND number = 1 AND slot != 'personal'), 0) FROM tables;

-- The log does not say who held a seat, so each former holder counts as gone from its first change of hands.
INSERT OR IGNORE INTO departures
SELECT user, table_id, coalesce((
    SELECT min(number) FROM moves, json_each(iif(json_valid(record), record, '{}'), '$.house')
    WHERE moves.table_id = members.table_id AND value ->> 'type' IN ('left', 'took') AND value ->> 'seat' = members.seat
), 0)
FROM members WHERE user IS NOT NULL AND standing IN ('left', 'withdrew');

-- Lines and veils are nobody's.
UPDATE texts SET author = NULL WHERE (table_id, id) IN (
    SELECT tables.id, value FROM tables, json_each(iif(json_valid(house), house, '{}'), '$.lines')
);

-- Two characters of one campaign cannot share a name.
UPDATE texts SET body = 'Nameless ' || id WHERE kind = 'name' AND body = '(erased)';
