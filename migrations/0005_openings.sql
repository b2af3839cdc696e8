-- A campaign that followed a world has no interaction of its own. It was opened by the one that finished that world,
-- in the same second, or else by the import that brought that world.
UPDATE headings SET opened_by = coalesce((
    SELECT max(coalesce((SELECT min(cause) FROM moves WHERE table_id = earlier.id AND at = this.created_at),
                        (SELECT cause FROM moves WHERE table_id = earlier.id AND number = 1)))
    FROM tables AS this JOIN tables AS earlier ON earlier.home = this.home AND earlier.id < this.id
    WHERE this.id = headings.table_id AND this.slot = 'campaign'
), 0) WHERE opened_by = 0;
