-- How far a game has got, as JSON, where that says more than its count of moves.
ALTER TABLE games ADD COLUMN completion TEXT;
-- The columns that only the game's rules can work out are still to be filled in.
ALTER TABLE games ADD COLUMN is_stale INTEGER NOT NULL DEFAULT 0;

CREATE INDEX stale_games ON games (id) WHERE is_stale;

UPDATE games SET is_stale = 1 WHERE kind = 'jigsaw';

-- A jigsaw is filed under the count on its box, if its true count is within 12% of one.

CREATE TEMP TABLE box_counts AS
SELECT category AS old, json_set(category, '$.pieces', box.value) AS new
FROM (SELECT category FROM games UNION SELECT category FROM records UNION SELECT category FROM solved_categories),
    json_each('[6, 12, 24, 50, 100, 200, 500, 1000]') AS box
WHERE iif(json_valid(category), category ->> 'type' = 'jigsaw' AND 100 * abs((category ->> 'pieces') - box.value) <= 12 * box.value, 0);

UPDATE games SET category = new FROM box_counts WHERE category = old;
UPDATE records SET category = new FROM box_counts WHERE category = old;
UPDATE OR REPLACE solved_categories SET category = new FROM box_counts WHERE category = old;

DROP TABLE box_counts;
