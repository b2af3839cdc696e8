-- When the server's role was last pinged for an open seat.
ALTER TABLE servers ADD COLUMN seat_pinged_at INTEGER NOT NULL DEFAULT 0;

-- The story that a coin applauds, if it was applause.
ALTER TABLE coins ADD COLUMN text INTEGER;

-- The applause that came with an imported story. Its givers are unknown.
ALTER TABLE texts ADD COLUMN imported_applause INTEGER;
