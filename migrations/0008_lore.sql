-- The worlds that a campaign draws on.
CREATE TABLE ties (
    campaign INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    world    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (campaign, world)
) STRICT, WITHOUT ROWID;
CREATE INDEX ties_by_world ON ties (world);

-- AUTOINCREMENT: the buttons of a removed entry must never reach a new one.
CREATE TABLE entries (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    move     INTEGER NOT NULL,             -- the move that first made it
    filing   TEXT    NOT NULL,             -- what it is, and the ids of its texts
    era      INTEGER,                      -- these three are for an entry that a game's own move settled
    about    INTEGER,
    facts    TEXT,
    stale    INTEGER NOT NULL DEFAULT 1,   -- it is missing from the three indexes below
    number   INTEGER AS (filing ->> 'number') STORED,
    kind     TEXT    AS (filing ->> 'kind') STORED,
    standing TEXT    AS (coalesce(filing ->> 'standing', 'open')) STORED
) STRICT;
CREATE UNIQUE INDEX entries_by_number ON entries (table_id, number);
CREATE INDEX entries_by_kind ON entries (table_id, standing, kind, era);
CREATE INDEX entries_by_subject ON entries (table_id, about) WHERE about NOTNULL;
CREATE INDEX entries_stale ON entries (table_id) WHERE stale;

CREATE TABLE entry_texts (
    entry    INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    table_id INTEGER NOT NULL,
    text     INTEGER NOT NULL,
    PRIMARY KEY (entry, text)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_texts_by_text ON entry_texts (table_id, text);

-- The words come already bare, as `typed::words` gives them. A row's id is its entry's.
CREATE VIRTUAL TABLE entry_index USING fts5(shelf, name, body, secret, tokenize = 'ascii', prefix = '1 2 3');
INSERT INTO entry_index (entry_index, rank) VALUES ('secure-delete', 1);

-- Each name and alias under its first two words, to find those that a text holds.
CREATE TABLE entry_names (
    table_id INTEGER NOT NULL,
    start    TEXT    NOT NULL,
    entry    INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    name     TEXT    NOT NULL,
    PRIMARY KEY (table_id, start, entry, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_names_by_entry ON entry_names (entry);

-- Each word of a name, forwards and backwards: a word with one slip in it keeps its first half or its second.
CREATE TABLE entry_spellings (
    table_id INTEGER NOT NULL,
    spelling TEXT    NOT NULL,
    entry    INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    word     TEXT    NOT NULL,
    PRIMARY KEY (table_id, spelling, entry, word)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_spellings_by_entry ON entry_spellings (entry);

-- Words that are corrected or erased leave the indexes in the same transaction.
CREATE TRIGGER text_changed AFTER UPDATE OF body ON texts BEGIN
    UPDATE entries SET stale = 1
    WHERE id IN (SELECT entry FROM entry_texts WHERE table_id = new.table_id AND text = new.id);
END;
CREATE TRIGGER entry_changed AFTER UPDATE OF stale ON entries WHEN new.stale AND NOT old.stale BEGIN
    DELETE FROM entry_index WHERE rowid = new.id;
    DELETE FROM entry_names WHERE entry = new.id;
    DELETE FROM entry_spellings WHERE entry = new.id;
END;
CREATE TRIGGER entry_deleted AFTER DELETE ON entries WHEN NOT old.stale BEGIN
    DELETE FROM entry_index WHERE rowid = old.id;
END;

-- A world's snapshot held all its answers.
INSERT OR IGNORE INTO entries (table_id, move, filing, era, facts)
SELECT tables.id, coalesce((SELECT move FROM texts WHERE table_id = tables.id
                            AND texts.id = coalesce(value ->> '$.earlier[0].text', value ->> '$.wording.text')), 0),
       json_object(
           'number', value ->> 'id',
           'kind', iif(value -> 'god' NOTNULL, 'god', NULL),
           'name', value ->> '$.god.name',
           'question', coalesce(value ->> '$.source.question', value ->> '$.source.closing'),
           'text', value ->> '$.wording.text',
           'earlier', json((SELECT json_group_array(each.value ->> 'text') FROM json_each(answer.value, '$.earlier') AS each))),
       value ->> 'age', value
FROM tables, json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.lore') AS answer WHERE tables.kind = 'gods';

INSERT OR IGNORE INTO entry_texts
SELECT entries.id, table_id, atom FROM entries, json_tree(filing) WHERE type = 'integer' AND key != 'number';

-- A world was tied to the campaigns of its channel, and to one that took its pools and has moved since.
INSERT OR IGNORE INTO ties
SELECT campaign.id, world.id FROM tables AS campaign JOIN tables AS world USING (guild)
WHERE campaign.slot = 'campaign' AND world.kind = 'gods' AND world.status = 'finished' AND (
    world.id = (SELECT max(id) FROM tables WHERE home = campaign.home AND kind = 'gods' AND status = 'finished')
    OR EXISTS (
        SELECT 1 FROM moves AS last JOIN moves AS handover USING (at)
        WHERE last.table_id = world.id AND instr(last.record, '"type":"finished"')
            AND handover.table_id = campaign.id AND instr(handover.record, '"type":"pool_inherited"')));
