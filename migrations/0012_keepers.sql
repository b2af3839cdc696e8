-- Who keeps the secrets of a finished world, where that is no longer its own GM.
CREATE TABLE keepers (
    world    INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    user     INTEGER,                                      -- NULL once they are forgotten
    campaign INTEGER REFERENCES tables ON DELETE SET NULL  -- whose players may pass on what a forgotten GM kept
) STRICT;
CREATE INDEX keepers_by_user ON keepers (user) WHERE user IS NOT NULL;
CREATE INDEX keepers_by_campaign ON keepers (campaign);

-- Until now, the GM of a world's newest campaign kept them.
INSERT INTO keepers
SELECT world,
       (SELECT user FROM members WHERE table_id = campaign AND seat = gm AND standing != 'offered'
        ORDER BY position DESC LIMIT 1),
       campaign
FROM (SELECT world, campaign, iif(json_valid(snapshot), snapshot ->> 'gm', NULL) AS gm
      FROM (SELECT world, max(campaign) AS campaign FROM ties JOIN tables ON id = campaign
            WHERE guild NOTNULL GROUP BY world)
      JOIN tables ON id = campaign)
WHERE gm NOTNULL;
