-- Who held a seat before its present holder. Its moves and texts up to these, since the row before, are theirs.
CREATE TABLE former_holders (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    last_move INTEGER NOT NULL,
    last_text INTEGER NOT NULL,
    user      INTEGER,
    name      TEXT    NOT NULL,
    withdrew  INTEGER NOT NULL,            -- left before play began
    PRIMARY KEY (table_id, seat, last_move)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_holders_by_user ON former_holders (user) WHERE user IS NOT NULL;

-- The log says when a seat was left or taken, but not by whom. A spell in a seat goes to whoever wrote from it then,
-- and a spell without words goes by the order in which the seat's members arrived.
WITH changes AS (
    SELECT table_id, number, value ->> 'seat' AS seat, value ->> 'type' AS type
    FROM moves, json_each(iif(json_valid(record), record, '{}'), '$.house')
    WHERE instr(record, '"house"') AND value ->> 'type' IN ('left', 'took')
), bounded AS (
    SELECT *, lag(number, 1, 0) OVER by_seat AS first_move, lag(type) OVER by_seat AS began_with
    FROM changes WINDOW by_seat AS (PARTITION BY table_id, seat ORDER BY number)
), spells AS (
    SELECT table_id, seat, first_move, number - (type = 'took') AS last_move,
           row_number() OVER (PARTITION BY table_id, seat ORDER BY number) AS place
    FROM bounded WHERE NOT (type = 'took' AND began_with IS 'left')
), sitters AS (
    SELECT table_id, seat, user, name, standing,
           row_number() OVER (PARTITION BY table_id, seat ORDER BY position) AS place,
           count(*) OVER (PARTITION BY table_id, seat) AS total
    FROM members WHERE seat NOTNULL AND standing != 'offered'
), authored AS (
    SELECT spells.*, max(author) AS author, count(texts.id) AS written
    FROM spells
        LEFT JOIN texts ON texts.table_id = spells.table_id AND move BETWEEN first_move AND last_move
            AND (SELECT seat FROM moves WHERE moves.table_id = spells.table_id AND number = move) = spells.seat
    GROUP BY spells.table_id, spells.seat, last_move
)
INSERT OR IGNORE INTO former_holders
SELECT authored.table_id, authored.seat, last_move,
       coalesce((SELECT max(id) FROM texts WHERE texts.table_id = authored.table_id AND move <= last_move), 0),
       user, coalesce(name, ''), standing IS 'withdrew'
FROM authored LEFT JOIN sitters ON sitters.table_id = authored.table_id AND CASE
    WHEN author NOTNULL THEN user = author
    -- Words without an author, in a seat with no other member, were by someone who has been forgotten.
    WHEN written AND total = 1 THEN 0
    ELSE sitters.seat = authored.seat AND sitters.place = max(1, min(authored.place, total - 1))
END;
