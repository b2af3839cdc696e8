-- Each `/forget-me` that this database has seen. A backup lacks the later ones, which a restore then carries out.
CREATE TABLE forgotten (
    -- The interaction that asked for it.
    id           INTEGER PRIMARY KEY,
    -- A hash of that id and the user's.
    digest       TEXT NOT NULL,
    keep_stories INTEGER NOT NULL
) STRICT;
