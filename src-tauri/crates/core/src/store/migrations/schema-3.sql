-- Games.

-- How far a game has got, as JSON, where that says more than its count of moves.
ALTER TABLE games ADD COLUMN completion TEXT;
-- The columns that only the game's rules can work out are still to be filled in.
ALTER TABLE games ADD COLUMN is_stale INTEGER NOT NULL DEFAULT 0;

CREATE INDEX stale_games ON games (id) WHERE is_stale;

-- dealt, daily, extra, practice, typed, code, file or replay.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'dealt';

UPDATE games SET is_stale = 1, origin = CASE
    WHEN id IN (SELECT game FROM seats WHERE slot = 'replay' UNION SELECT previous FROM seats WHERE slot = 'replay') THEN 'replay'
    WHEN id IN (SELECT game FROM seats WHERE slot = 'expert') THEN 'extra'
    WHEN day IS NOT NULL THEN 'daily'
    WHEN id IN (SELECT game FROM received) THEN 'file'
    WHEN id IN (SELECT game FROM seats WHERE slot = 'practice') THEN 'practice'
    ELSE 'dealt'
END;

UPDATE seats SET slot = 'extra' WHERE slot = 'expert';

-- To be deleted is a state like the others.
UPDATE games SET state = 'deleted' WHERE deleted;
ALTER TABLE games DROP COLUMN deleted;

-- `board` is now what a board is known by, however it came, and every kind of game has one.
UPDATE games SET board = NULL;
UPDATE traces SET board = NULL;

CREATE INDEX games_by_board ON games (board);
CREATE INDEX games_by_uid ON games (uid);

-- Records.

ALTER TABLE records ADD COLUMN origin TEXT NOT NULL DEFAULT 'dealt';
ALTER TABLE records ADD COLUMN board TEXT;
-- An exercise that was solved after a failure, whose record this one replaced.
ALTER TABLE records ADD COLUMN is_second_try INTEGER NOT NULL DEFAULT 0;
-- Its record's board is still to be worked out.
ALTER TABLE replays ADD COLUMN is_stale INTEGER NOT NULL DEFAULT 0;

CREATE INDEX records_by_board ON records (board) WHERE board IS NOT NULL;
CREATE INDEX stale_replays ON replays (record) WHERE is_stale;

UPDATE replays SET is_stale = 1;
UPDATE records SET origin = 'daily' WHERE day IS NOT NULL;
UPDATE records SET origin = games.origin FROM games WHERE games.uid = records.game;
UPDATE records SET is_second_try = 1, figures = NULL WHERE figures = '{"type":"secondTry"}';

-- Version 1 did not say who won between two players. White starts, and the side to move at the end has lost.
UPDATE records SET figures = json_object('winner', iif(moves % 2 = 0, 'black', 'white'), 'name', NULL)
WHERE category = '{"type":"twoPlayers"}' AND outcome = 'won' AND figures IS NULL;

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

-- Settings. Options hold preferences alone, and colour vision is a setting of its own.

DELETE FROM settings WHERE key = 'optionsBeforeDeal' OR NOT json_valid(value);

INSERT OR IGNORE INTO settings (key, value)
SELECT 'vision', value -> 'vision' FROM settings WHERE key = 'options.chroma' AND value ->> 'vision' IS NOT NULL;

UPDATE settings SET value = json_set(value, '$.picture', 'same') WHERE key GLOB 'options.*' AND json_type(value, '$.picture') = 'object';
UPDATE settings SET value = replace(value, '/expert/', '/extra/') WHERE key = 'screen';

-- Slide now starts easy by default, which is not for a player who knows it.
INSERT OR IGNORE INTO settings (key, value) SELECT 'options.slide', '{}' FROM settings WHERE key = 'learnt' AND value ->> 'slide';
UPDATE settings SET value = json_insert(value, '$.mode', 'plain') WHERE key = 'options.slide';

-- Stamps order what the player did, whatever the time of day said.

ALTER TABLE games ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD COLUMN name_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD COLUMN crop_stamp INTEGER NOT NULL DEFAULT 0;

UPDATE games SET stamp = left_at;
UPDATE records SET stamp = min(max(finished_at, 0), 1 << 40) * 1000 + id % 1000;
UPDATE records SET stamp = games.stamp FROM games WHERE games.uid = records.game AND outcome = 'unfinished';

-- Of two copies of the data, the one that was played in later has the later names and crops.
UPDATE photos SET name_stamp = last, crop_stamp = last
FROM (SELECT coalesce(max(stamp), 0) AS last FROM (SELECT stamp FROM records UNION ALL SELECT stamp FROM games WHERE state = 'seated'))
WHERE name != '';

CREATE INDEX records_by_stamp ON records (stamp);

-- Merging.

-- For each sitting that led to this copy of the game, how many moves were made in it. As JSON.
ALTER TABLE games ADD COLUMN lineage TEXT NOT NULL DEFAULT '{}';
-- The last of those sittings.
ALTER TABLE games ADD COLUMN sitting TEXT NOT NULL DEFAULT '';
-- For an attempt after a restart, the uid of the first one, whose record it shares.
ALTER TABLE games ADD COLUMN first_uid TEXT;

-- What became of a photo, or of one version of a game and all that led to it: ended, deleted or kept.
CREATE TABLE fates (
    subject TEXT NOT NULL,
    version TEXT NOT NULL,
    lineage TEXT NOT NULL,
    fate TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (subject, version)
) STRICT, WITHOUT ROWID;

CREATE INDEX fates_by_stamp ON fates (stamp);

-- Recently deleted: since when it has waited there, in milliseconds of Unix time. A photo that has left it has 0.

ALTER TABLE games ADD COLUMN deleted_at INTEGER;
ALTER TABLE photos ADD COLUMN deleted_at INTEGER;

UPDATE games SET deleted_at = unixepoch() * 1000 WHERE state = 'deleted';

-- Albums. A photo that is in none has '' for its album.

CREATE TABLE albums (
    id TEXT PRIMARY KEY,
    -- Empty for one that goes by the day on which it was made, which is in milliseconds of Unix time.
    name TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    stamp INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE photos ADD COLUMN album TEXT NOT NULL DEFAULT '';
ALTER TABLE photos ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD COLUMN album_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD COLUMN is_favourite INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD COLUMN favourite_stamp INTEGER NOT NULL DEFAULT 0;
-- The digests of the file that it came from, and of our larger copy of it. Each may be empty.
ALTER TABLE photos ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE photos ADD COLUMN sharp TEXT NOT NULL DEFAULT '';

CREATE INDEX photos_by_album ON photos (album, place);
CREATE INDEX photos_by_source ON photos (source);

-- The wall of finished puzzles. The record of a game with a picture keeps its deal, and a present's keeps its letter.

ALTER TABLE records ADD COLUMN picture TEXT;
ALTER TABLE records ADD COLUMN deal TEXT;
ALTER TABLE records ADD COLUMN letter TEXT;

UPDATE records SET picture = replays.picture, deal = replays.deal FROM replays WHERE record = id AND replays.picture NOT NULL;
UPDATE records SET letter = received.letter FROM games JOIN received ON received.game = games.id
WHERE games.uid = records.game AND outcome = 'won' AND records.picture NOT NULL;

CREATE INDEX presents ON records (picture) WHERE letter NOT NULL;

-- Five Flying has one ladder. Beginner and Casual stand for their nearest levels.

UPDATE games SET category = replace(replace(category, '"beginner"', '"1"'), '"casual"', '"5"') WHERE kind = 'flying';
UPDATE records SET category = replace(replace(category, '"beginner"', '"1"'), '"casual"', '"5"') WHERE kind = 'flying';
UPDATE settings SET value = replace(replace(value, '"level":"beginner"', '"level":"1"'), '"level":"casual"', '"level":"5"');
