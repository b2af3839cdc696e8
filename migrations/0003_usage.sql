-- The bytes that each user has added to each table, for the quotas. Without a user, they count for the server alone.
CREATE TABLE usage (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER,
    bytes    INTEGER NOT NULL,
    UNIQUE (table_id, user)
) STRICT;
CREATE INDEX usage_by_user ON usage (user) WHERE user IS NOT NULL;
CREATE INDEX tables_by_guild ON tables (guild) WHERE guild IS NOT NULL;

INSERT INTO usage SELECT table_id, author, sum(bytes) FROM (
    SELECT table_id, author, octet_length(body) AS bytes FROM texts
    UNION ALL SELECT table_id, author, length(bytes) FROM pictures
    UNION ALL SELECT table_id, NULL, octet_length(record) FROM moves
) GROUP BY table_id, author;

CREATE TRIGGER pictures_refund AFTER DELETE ON pictures BEGIN
    UPDATE usage SET bytes = max(0, bytes - length(old.bytes)) WHERE table_id = old.table_id AND user = old.author;
END;

-- It was sent covered, and is shown so.
ALTER TABLE pictures ADD COLUMN spoiler INTEGER NOT NULL DEFAULT 0;
