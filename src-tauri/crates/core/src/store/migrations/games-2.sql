-- Version 1 kept a game on a seat, or as the one that a seat's game replaced. Only the seat said its kind.
-- A game that was set aside had lost its seat, but each kind's deal has a field of its own.

UPDATE games SET state = 'damaged', kind = coalesce((
    SELECT CASE
        WHEN instr(deal, '"layout"') THEN 'mines'
        WHEN instr(deal, '"anchors"') THEN 'chroma'
        WHEN instr(deal, '"computer"') THEN 'flying'
        WHEN instr(deal, '"gentle"') THEN 'slide'
    END FROM deals WHERE game = id), 'swap');

UPDATE games SET state = 'shelved', kind = seats.kind, day = iif(slot = 'daily', seats.day, NULL) FROM seats WHERE previous = id;
UPDATE games SET state = 'seated', kind = seats.kind, day = iif(slot = 'daily', seats.day, NULL) FROM seats WHERE game = id;

UPDATE games SET moves_made = (SELECT count(*) FROM moves WHERE game = id)
WHERE NOT EXISTS (SELECT 1 FROM seats WHERE slot = 'replay' AND id IN (game, previous));

-- The computer's opening, as White, is not the player's work.
UPDATE games SET moves_made = 0
WHERE kind = 'flying' AND moves_made = 1 AND (SELECT instr(deal, '"side":"white"') FROM deals WHERE game = id);

UPDATE games SET state = 'spare' WHERE state = 'shelved' AND moves_made = 0;

UPDATE games SET move_count = moves_made, spent_ms = elapsed_ms, left_at = iif(state = 'seated', 0, unixepoch() * 1000);
