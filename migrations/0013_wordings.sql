-- A random number that stands for a user on their words. Exports carry it, so that erasing reaches an import too.
CREATE TABLE signatures (
    user      INTEGER PRIMARY KEY,
    signature INTEGER NOT NULL UNIQUE DEFAULT (random())
) STRICT;

-- A text is never overwritten: each change adds a wording, which follows the one with the version before.
CREATE TABLE wordings (
    table_id   INTEGER NOT NULL,
    text       INTEGER NOT NULL,
    version    INTEGER NOT NULL,           -- from 1
    move       INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    author     INTEGER,                    -- who put it here
    signature  INTEGER,                    -- whose words they are, which for a copy is someone else's
    byline     TEXT,                       -- the author's name, where no move of the game gives the credit
    source     TEXT    NOT NULL,
    readership TEXT    NOT NULL,           -- JSON
    body       TEXT    NOT NULL,
    PRIMARY KEY (table_id, text, version),
    FOREIGN KEY (table_id, text) REFERENCES texts ON DELETE CASCADE
) STRICT;

CREATE INDEX wordings_by_author ON wordings (author, table_id, text) WHERE author NOTNULL;
CREATE INDEX wordings_by_signature ON wordings (signature) WHERE signature NOTNULL;

INSERT INTO signatures (user) SELECT author FROM texts WHERE author NOTNULL UNION SELECT author FROM pictures WHERE author NOTNULL;

ALTER TABLE pictures ADD COLUMN signature INTEGER;
UPDATE pictures SET signature = (SELECT signature FROM signatures WHERE user = author) WHERE author NOTNULL;
CREATE INDEX pictures_by_signature ON pictures (signature) WHERE signature NOTNULL;

-- Where the texts of a move came from was read from its events each time. Each move is read once here.
CREATE TEMP TABLE written (table_id, number, at, source, notices, PRIMARY KEY (table_id, number));
INSERT INTO written
SELECT table_id, number, at,
       CASE WHEN kind = 'mortals' AND (instr(record, '"origin":"imported"') OR instr(record, '"type":"edited"')) THEN 'file'
            WHEN kind = 'mortals' AND instr(record, '"type":"titled"') THEN 'shared'
            WHEN kind = 'mortals' AND instr(record, '"type":"created"')
                 AND (instr(record, '"type":"flipped"') OR instr(record, '"type":"hesitated"')) THEN 'nickname'
            WHEN kind = 'gods' AND instr(record, '"type":"opened"') AND instr(record, '"type":"noted"') THEN 'quoted'
            WHEN kind = 'gods' AND (instr(record, '"type":"opened"') OR instr(record, '"type":"ages_set"')) THEN 'shared'
            ELSE 'typed' END,
       iif(kind = 'mortals' AND json_valid(record), record -> 'notices', NULL)
FROM (SELECT DISTINCT table_id, move AS number FROM texts) JOIN moves USING (table_id, number) JOIN tables ON id = table_id;

INSERT INTO wordings
SELECT texts.table_id, texts.id, 1, coalesce(amended, move), coalesce(at, created_at), author,
       (SELECT signature FROM signatures WHERE user = author), NULL,
       CASE WHEN body = '(erased)' AND author ISNULL THEN 'erased'
            WHEN source = 'nickname' AND texts.kind != 'name' OR source = 'shared' AND texts.kind = 'story' THEN 'typed'
            ELSE coalesce(source, 'typed') END,
       '"table"', body
FROM texts JOIN tables ON tables.id = texts.table_id
LEFT JOIN written ON written.table_id = texts.table_id AND number = move;

-- A campaign's text that its move told only to some keeps those readers. A player's card notes are on their sheet.
CREATE TEMP TABLE told AS
SELECT table_id, number, part.atom AS text, part.key AS field, notice.value -> 'audience' AS audience
FROM written, json_each(notices) AS notice, json_tree(notice.value, '$.event') AS part
WHERE part.type = 'integer' AND part.key IN ('purpose', 'story', 'reason', 'element');

UPDATE wordings SET readership = narrow.readership FROM (
    SELECT table_id, text, max(CASE
        WHEN audience -> 'only' NOTNULL THEN json_object('staff', json(iif(field = 'element', '[]', audience -> 'only')))
        ELSE json_object('place', audience ->> '$.scene.channel') END) AS readership
    FROM told WHERE number = (SELECT move FROM texts WHERE texts.table_id = told.table_id AND id = text)
    GROUP BY table_id, text
    HAVING min(audience -> 'only' NOTNULL OR audience ->> '$.scene.is_closed' IS 1 AND field != 'element')
) AS narrow WHERE (wordings.table_id, wordings.text) = (narrow.table_id, narrow.text);

UPDATE wordings SET readership = '"gm"' WHERE (table_id, text) IN (
    SELECT entries.table_id, text FROM entries JOIN entry_texts ON entry = id
    WHERE standing = 'secret' OR text = filing ->> 'secret_part');

UPDATE wordings SET readership = json_object('staff', json_array(filing ->> 'by'))
FROM entries JOIN entry_texts ON entry = id
WHERE standing = 'waiting' AND filing ->> 'by' NOTNULL AND readership != '"gm"'
  AND (wordings.table_id, wordings.text) = (entries.table_id, entry_texts.text);

-- An import kept its table's start and its texts' ids, and no authors. One equal text tells it from a mere twin.
CREATE TEMP TABLE imports AS
SELECT original.id AS original, copy.id AS copy FROM tables AS original JOIN tables AS copy USING (kind, created_at)
WHERE copy.id != original.id AND EXISTS (
    SELECT 1 FROM texts AS copied JOIN texts AS earliest USING (id, body)
    WHERE copied.table_id = copy.id AND copied.move = 0 AND earliest.table_id = original.id AND earliest.move > 0);

UPDATE wordings SET signature = earliest.signature, source = earliest.source
FROM imports JOIN wordings AS earliest ON earliest.table_id = original
WHERE wordings.table_id = copy AND wordings.move = 0 AND earliest.text = wordings.text AND earliest.signature NOTNULL;

UPDATE pictures SET signature = earliest.signature
FROM imports JOIN pictures AS earliest ON earliest.table_id = original
WHERE pictures.table_id = copy AND pictures.author ISNULL AND earliest.id = pictures.id AND earliest.signature NOTNULL;

-- A character's file names no authors. Its words are those of whoever typed them at a table of the importer's.
UPDATE wordings SET signature = found.signature FROM (
    SELECT copy.rowid AS row, iif(count(DISTINCT earliest.signature) = 1, max(earliest.signature), NULL) AS signature
    FROM wordings AS copy JOIN wordings AS earliest USING (body)
    WHERE copy.source = 'file' AND copy.author NOTNULL AND earliest.source IN ('typed', 'nickname') AND earliest.signature NOTNULL
      AND earliest.at <= copy.at AND earliest.table_id IN (SELECT table_id FROM members WHERE user = copy.author)
    GROUP BY copy.rowid HAVING NOT max(earliest.signature = copy.signature)
) AS found WHERE wordings.rowid = row;

-- An edit of the lore put the old words in a new text. They become earlier wordings of the text that they were in.
CREATE TEMP TABLE replaced AS
SELECT *, row_number() OVER (PARTITION BY table_id, text ORDER BY copy) AS version,
          lag(copy) OVER (PARTITION BY table_id, text ORDER BY copy) AS copy_before
FROM (SELECT table_id, edited.value AS copy,
             coalesce((SELECT max(value) FROM json_each(json_insert(coalesce(filing -> 'earlier', '[]'), '$[#]', filing ->> 'text'))
                       WHERE value < edited.value), filing ->> 'text') AS text
      FROM entries, json_each(filing, '$.edited') AS edited);

UPDATE wordings SET version = 1 + copies FROM (SELECT table_id, text, count(*) AS copies FROM replaced GROUP BY 1, 2) AS edited
WHERE (wordings.table_id, wordings.text) = (edited.table_id, edited.text);

UPDATE wordings SET text = replaced.text, version = replaced.version,
    move = (SELECT move FROM texts WHERE table_id = replaced.table_id AND id = coalesce(copy_before, replaced.text))
FROM replaced WHERE (wordings.table_id, wordings.text) = (replaced.table_id, copy);

DELETE FROM entry_texts WHERE (table_id, text) IN (SELECT table_id, copy FROM replaced);
DELETE FROM texts WHERE (table_id, id) IN (SELECT table_id, copy FROM replaced);
UPDATE entries SET filing = json_remove(filing, '$.edited'), stale = 1 WHERE filing -> 'edited' NOTNULL;

DROP TABLE written;
DROP TABLE told;
DROP TABLE imports;
DROP TABLE replaced;

-- The words from before an amendment were kept as a draft, where erasing did not reach them.
DELETE FROM drafts WHERE iif(json_valid(payload), json_type(payload) NOT IN ('object', 'null'), 1);

DROP TRIGGER text_changed;
DROP INDEX texts_by_author;
ALTER TABLE texts DROP COLUMN author;
ALTER TABLE texts DROP COLUMN amended;
ALTER TABLE texts DROP COLUMN body;

-- Each text with the wording that stands.
CREATE VIEW present AS
SELECT texts.table_id, id AS text, kind, in_channel, texts.move AS first_move,
       version, wordings.move AS number, at, wordings.author, signature, byline, source, readership, body
FROM texts CROSS JOIN wordings
ON wordings.table_id = texts.table_id AND wordings.text = id
   AND version = (SELECT max(version) FROM wordings AS other WHERE other.table_id = texts.table_id AND other.text = id);

-- It is new with every change to an entry, and a control names the one that its post showed. Older controls mean 0.
ALTER TABLE entries ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;

-- Words that are corrected or erased leave the indexes in the same transaction.
CREATE TRIGGER text_reworded AFTER INSERT ON wordings WHEN new.version > 1 BEGIN
    UPDATE entries SET stale = 1, stamp = 1 + (random() & 0x7fffffff)
    WHERE id IN (SELECT entry FROM entry_texts WHERE table_id = new.table_id AND text = new.text);
END;

CREATE TRIGGER wording_erased AFTER UPDATE OF body ON wordings BEGIN
    UPDATE entries SET stale = 1, stamp = 1 + (random() & 0x7fffffff)
    WHERE id IN (SELECT entry FROM entry_texts WHERE table_id = new.table_id AND text = new.text);
END;

-- An alias that was erased named every other such entry.
UPDATE entries SET stale = 1 WHERE (table_id, filing ->> 'aliases') IN (SELECT table_id, text FROM wordings WHERE source = 'erased');
