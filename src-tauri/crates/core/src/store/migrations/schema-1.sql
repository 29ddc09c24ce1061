CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    picture TEXT,
    played INTEGER NOT NULL DEFAULT 0,
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    par INTEGER,
    par_proven INTEGER,
    -- The outcome last recorded for this attempt. A restart clears it.
    recorded TEXT
) STRICT;

-- Apart from `games`, so that a move does not rewrite a deal of many megabytes.
CREATE TABLE deals (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    deal TEXT NOT NULL
) STRICT;

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
    kind TEXT NOT NULL,
    slot TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    previous INTEGER REFERENCES games ON DELETE SET NULL,
    PRIMARY KEY (kind, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    slot TEXT NOT NULL,
    category TEXT NOT NULL,
    outcome TEXT NOT NULL,
    moves INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    par INTEGER,
    par_proven INTEGER,
    finished_at INTEGER NOT NULL
) STRICT;

CREATE INDEX records_by_category ON records (kind, category);
CREATE INDEX dailies ON records (slot) WHERE slot GLOB 'daily *';

-- Only of recent games. `moves` is a JSON array.
CREATE TABLE replays (
    record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    picture TEXT,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL
) STRICT;

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    crop_x INTEGER NOT NULL,
    crop_y INTEGER NOT NULL,
    crop_width INTEGER NOT NULL,
    crop_height INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
