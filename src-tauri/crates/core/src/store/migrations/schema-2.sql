-- Games. One is a row with a state, and a seat only points at it.

-- The same on every device. A game gets it with the player's first move.
ALTER TABLE games ADD COLUMN uid TEXT;
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN category TEXT;
-- For a daily, its day. It stays with the game if that moves to another seat.
ALTER TABLE games ADD COLUMN day INTEGER;
-- seated, shelved, damaged, or spare (kept only so that a deal can be undone).
ALTER TABLE games ADD COLUMN state TEXT NOT NULL DEFAULT 'seated';
-- It was deleted from the shelf, which can be undone until the next launch.
ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
-- When it was last played or left its seat, in milliseconds of Unix time.
ALTER TABLE games ADD COLUMN left_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
-- The count of moves that the player sees.
ALTER TABLE games ADD COLUMN move_count INTEGER NOT NULL DEFAULT 0;
-- All the play that has gone into it. Neither undo nor a restart lowers these two.
ALTER TABLE games ADD COLUMN moves_made INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN spent_ms INTEGER NOT NULL DEFAULT 0;
-- In a game with secrets, a digest of the deal.
ALTER TABLE games ADD COLUMN board TEXT;
-- The player had help, or saw secrets, in another copy of the game. It then counts as assisted for good.
ALTER TABLE games ADD COLUMN spoiled INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_by_state ON games (state, kind);

ALTER TABLE moves RENAME COLUMN ply TO number;
-- The game's clock when the move was made.
ALTER TABLE moves ADD COLUMN at_ms INTEGER;

-- A game as it stood before a restart that can still be undone, as JSON.
CREATE TABLE restarts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    restart TEXT NOT NULL
) STRICT;

-- How far a game had got when it was last here, so that an older copy of it cannot win its time back.
CREATE TABLE traces (
    uid TEXT PRIMARY KEY,
    board TEXT,
    moves_made INTEGER NOT NULL,
    spent_ms INTEGER NOT NULL,
    assisted INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX traces_by_board ON traces (board) WHERE board IS NOT NULL;

-- Seats. The day of a daily gets a column of its own, and is 0 in the other slots.

ALTER TABLE seats RENAME TO old_seats;

CREATE TABLE seats (
    kind TEXT NOT NULL,
    slot TEXT NOT NULL,
    day INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    previous INTEGER REFERENCES games ON DELETE SET NULL,
    PRIMARY KEY (kind, slot, day)
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO seats (kind, slot, day, game, previous)
SELECT kind, iif(slot GLOB 'daily *', 'daily', slot), iif(slot GLOB 'daily *', CAST(substr(slot, 7) AS INTEGER), 0), game, previous
FROM old_seats;

DROP TABLE old_seats;

CREATE INDEX seats_by_game ON seats (game);
CREATE INDEX seats_by_previous ON seats (previous);

-- Records. The outcome may now also be 'unfinished'.

DROP INDEX dailies;
DROP INDEX records_by_category;

-- The same on every device.
ALTER TABLE records ADD COLUMN uid TEXT NOT NULL DEFAULT '';
-- The uid of its game, where that is known.
ALTER TABLE records ADD COLUMN game TEXT;
ALTER TABLE records ADD COLUMN day INTEGER;
ALTER TABLE records ADD COLUMN figures TEXT;
-- A failed exercise, which solving it replaces.
ALTER TABLE records ADD COLUMN can_retry INTEGER NOT NULL DEFAULT 0;

-- The uid comes from the row alone, so that a backup of it is given the same one.
UPDATE records SET
    uid = concat_ws(' ', id, kind, finished_at, elapsed_ms, moves),
    day = iif(slot GLOB 'daily *', CAST(substr(slot, 7) AS INTEGER), NULL),
    can_retry = outcome != 'won' AND category ->> 'type' IN ('lesson', 'challenge');

ALTER TABLE records DROP COLUMN slot;

CREATE UNIQUE INDEX records_by_uid ON records (uid);
CREATE UNIQUE INDEX records_by_game ON records (game) WHERE game IS NOT NULL;
CREATE INDEX records_by_kind ON records (kind);

-- The times of the moves, as a JSON array.
ALTER TABLE replays ADD COLUMN times TEXT NOT NULL DEFAULT '[]';

-- Progress. It is apart from the records, because a game that is recorded as lost can still be solved.

CREATE TABLE solved_categories (
    kind TEXT NOT NULL,
    category TEXT NOT NULL,
    PRIMARY KEY (kind, category)
) STRICT, WITHOUT ROWID;

CREATE TABLE solved_dailies (
    day INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (day, kind)
) STRICT, WITHOUT ROWID;

INSERT INTO solved_categories (kind, category) SELECT DISTINCT kind, category FROM records WHERE outcome = 'won';
INSERT INTO solved_dailies (day, kind) SELECT DISTINCT day, kind FROM records WHERE outcome = 'won' AND day IS NOT NULL;

CREATE TABLE solved_pictures (
    picture TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

INSERT INTO solved_pictures (picture)
SELECT picture FROM replays WHERE picture IS NOT NULL UNION SELECT picture FROM games WHERE picture IS NOT NULL AND recorded = 'won';

-- Puzzles from friends.

-- `letter` is the sender's message, choices and result, and `moves` the sender's game. Both are JSON.
CREATE TABLE received (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    letter TEXT NOT NULL,
    moves TEXT NOT NULL
) STRICT;

-- It came with a puzzle. It is unlisted like a deleted photo, but goes into backups.
ALTER TABLE photos ADD COLUMN received INTEGER NOT NULL DEFAULT 0;
