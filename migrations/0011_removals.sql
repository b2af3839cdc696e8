-- The bot that runs on this database. It has one row.
CREATE TABLE bot (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    user        INTEGER,                   -- NULL until the first start of a release that notes it
    seen_at     INTEGER NOT NULL,          -- what its clock said lately
    furthest_at INTEGER NOT NULL           -- the latest time that its clock has ever said
) STRICT;
INSERT INTO bot SELECT 1, NULL, coalesce(max(at), 0), coalesce(max(at), 0) FROM moves;

-- The bot that was last seen in the server. No other can have been removed from it.
ALTER TABLE servers ADD COLUMN bot INTEGER;
-- The bot that runs now has never been seen in it, so its games wait for an invitation.
ALTER TABLE servers ADD COLUMN awaits_bot INTEGER NOT NULL DEFAULT 0;

-- The days on which the bot ran and saw that it was removed, and when the last of them ended.
ALTER TABLE servers ADD COLUMN removed_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN counted_at INTEGER NOT NULL DEFAULT 0;

-- Earlier releases counted no days, so their removals start from none.
UPDATE servers SET counted_at = removed_at WHERE removed_at NOTNULL;
