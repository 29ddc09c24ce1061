use proptest::prelude::*;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::hint::Hint;
use super::pieces::Place;
use super::point::Point;
use super::snap::SNAP_DISTANCE;
use super::*;
use crate::play::testing::{cases, deal, order};
use crate::{Chance, Crop, Kind, StoredMove, Timeline};

/// How far an outline may reach beyond its cell, as a share of the cell's short side. The spread leaves room for it.
const REACH: f32 = 0.32;

fn start(pieces: u32, size: (u32, u32), rotates: bool, seed: u64) -> Jigsaw {
    let pattern = Pattern::deal(pieces, size, &mut Chance::new(seed)).unwrap();
    Jigsaw::start(Deal { pattern, rotates, artwork: None, shape: None }).unwrap()
}

fn put(piece: PieceId, Point { x, y }: Point) -> Move {
    Move::Drop { piece, x, y, hidden: Hidden::default() }
}

fn lies(game: &Jigsaw) -> Vec<Piece> {
    game.deal.pattern.ids().map(|id| game.pieces.get(id)).collect()
}

/// The next move of a player who follows the hint with an unsteady hand.
fn hinted_move(game: &Jigsaw, chance: &mut Chance) -> Move {
    let Hint { piece, neighbour, turns } = game.pieces.hint(Hidden::default()).unwrap();
    let (pattern, other) = (game.deal.pattern, game.pieces.get(neighbour));
    if turns > 0 {
        return Move::Turn { piece, hidden: Hidden::default() };
    }
    let wobble = Point { x: chance.below(141) as i32 - 70, y: chance.below(141) as i32 - 70 };
    let target = other.at + (pattern.home(piece) - pattern.home(neighbour)).turned(other.turns) + wobble;
    let members = game.pieces.members(piece);
    let step = target - game.pieces.get(piece).at;
    let bounds = Bounds::around(members.iter().map(|&id| game.pieces.get(id).at));
    if matches!(other.place, Place::Tray(_)) || game.pieces.spread.table.allow(bounds, step) != step {
        return put(neighbour, pattern.home(neighbour));
    }
    put(piece, target)
}

fn careless_move(game: &Jigsaw, chance: &mut Chance) -> Move {
    let count = game.deal.pattern.pieces() as usize;
    let mut far = || chance.below(40_000) as i32 - 16_000;
    let (x, y) = (far(), far());
    let pieces: Vec<PieceId> = (0..4).map(|_| chance.below(count + 1) as PieceId).collect();
    let hidden =
        Hidden { waiting: chance.below(2) == 0, inner_waiting: chance.below(2) == 0, inner: chance.below(4) == 0 };
    let room = (chance.below(2) == 0).then(|| Room { width: chance.below(3000) as u32, height: 900 });
    match chance.below(8) {
        0 => Move::Turn { piece: pieces[0], hidden },
        1 => Move::Shift { pieces, x: x / 8, y: y / 8 },
        2 => Move::Stow { pieces, tray: chance.below(5) as u8 },
        3 => Move::Gather {
            order: hidden.waiting.then(|| game.deal.pattern.ids().collect()),
            edges_first: hidden.inner_waiting,
            room,
        },
        4 => Move::Drop { piece: pieces[0], x, y, hidden },
        _ => Move::Drop { piece: pieces[0], x: x / 8, y: y / 8, hidden },
    }
}

fn assert_sound(game: &Jigsaw) {
    let (pattern, table) = (game.deal.pattern, game.pieces.spread.table);
    let mut spots = FxHashSet::default();
    for id in pattern.ids() {
        let piece = game.pieces.get(id);
        assert_eq!(table.joined(Bounds { least: piece.at, most: piece.at }), table, "piece {id} left the table");
        assert!(piece.place != Place::Waiting || spots.insert(piece.at), "two pieces wait on one spot");
        if piece.place == Place::Frame {
            assert_eq!((piece.at, piece.turns), (pattern.home(id), 0));
            continue;
        }
        let joined: Vec<_> =
            pattern.neighbours(id).filter(|&other| game.pieces.get(other).group == piece.group).collect();
        assert_eq!(joined.is_empty(), game.pieces.is_lone(id), "piece {id} is joined to one that is no neighbour");
        for other in joined {
            let beside = (pattern.home(other) - pattern.home(id)).turned(piece.turns);
            assert_eq!((game.pieces.get(other).at, game.pieces.get(other).place), (piece.at + beside, Place::Table));
        }
    }
}

fn crosses(one: &[[f32; 2]], other: &[[f32; 2]]) -> bool {
    let side = |line: &[[f32; 2]], [x, y]: [f32; 2]| {
        (line[1][0] - line[0][0]) * (y - line[0][1]) - (line[1][1] - line[0][1]) * (x - line[0][0])
    };
    side(one, other[0]) * side(one, other[1]) < -1.0 && side(other, one[0]) * side(other, one[1]) < -1.0
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn a_jigsaw_is_finished_through_random_drops_undos_and_reloads(
        seed: u64, pieces in 6..=60u32, width in 400..2016u32, height in 400..2016u32, rotates: bool,
    ) {
        let mut game = start(pieces, (width, height), rotates, seed);
        let mut chance = Chance::new(seed);
        let mut history: Vec<(Move, Journal, Vec<Piece>)> = Vec::new();
        for _ in 0..20_000 {
            if game.outcome().is_some() {
                break;
            }
            let before = lies(&game);
            match chance.below(20) {
                0 | 1 => if let Some((_, journal, earlier)) = history.pop() {
                    game.undo(&journal);
                    prop_assert_eq!(lies(&game), earlier);
                },
                2 => {
                    let moves: Vec<_> = history.iter().map(|(action, ..)| StoredMove { json: json!(action).to_string(), at_ms: None }).collect();
                    let timeline = Timeline { played: moves.len() as u32, moves, ..Timeline::default() };
                    prop_assert_eq!(Kind::Jigsaw.load(&json!(game.deal).to_string(), timeline).unwrap().view(None), json!(game.view(Look { window: None, since: None })));
                }
                roll => {
                    let action = if roll < 10 { careless_move(&game, &mut chance) } else { hinted_move(&game, &mut chance) };
                    let played = game.play(&action);
                    let mut patched = before.clone();
                    if let Ok(journal) = played {
                        for (id, piece) in game.view(Look { window: None, since: Some(&journal) }).pieces {
                            patched[usize::from(id)] = piece;
                        }
                        history.push((action, journal, before));
                    }
                    prop_assert_eq!(lies(&game), patched, "the view left out a piece that moved");
                }
            }
            assert_sound(&game);
        }
        prop_assert_eq!((game.outcome(), game.pieces.joins()), (Some(Outcome::Won), game.deal.pattern.pieces()));
        prop_assert!(lies(&game).iter().all(|piece| piece.place == Place::Frame));
    }

    #[test]
    fn every_count_on_offer_gives_near_square_pieces_of_forty_pixels(width in 1..2017u32, height in 1..2017u32) {
        let counts = Pattern::counts((width, height));
        prop_assert!(width.min(height) < 120 || !counts.is_empty());
        for asked in counts {
            let pattern = Pattern::deal(asked, (width, height), &mut Chance::new(0)).unwrap();
            let (wide, high) = (width as f32 / pattern.columns as f32, height as f32 / pattern.rows as f32);
            prop_assert!(pattern.pieces().abs_diff(asked) * 8 <= asked && pattern.box_count() == asked);
            prop_assert!(wide.min(high) >= 40.0 && wide.max(high) / wide.min(high) < 1.51);
        }
    }

    #[test]
    fn the_spread_keeps_clear_of_itself_and_of_the_frame(seed: u64, pieces in 6..=1000u32, height in 200..2016u32, shape in 4..=27u8) {
        let game = Jigsaw::start(Deal { shape: Some(Shape(shape)), ..start(pieces, (2016, height), true, seed).deal }).unwrap();
        let pattern = game.deal.pattern;
        let (long, short) = (pattern.cell_width.max(CELL_HEIGHT) as f32, pattern.cell_width.min(CELL_HEIGHT) as f32);
        let span = (long + 2.0 * REACH * short) as i32 - 2;
        let (width, height) = (pattern.size().0 as i32, pattern.size().1 as i32);
        let centres: Vec<Point> = lies(&game).iter().map(|piece| piece.at).collect();
        for (index, &at) in centres.iter().enumerate() {
            prop_assert!(at.x <= -span / 2 || at.y <= -span / 2 || at.x >= width + span / 2 || at.y >= height + span / 2);
            prop_assert!(centres[..index].iter().all(|other| (other.x - at.x).abs().max((other.y - at.y).abs()) >= span));
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn outlines_stay_near_their_cells_never_cross_and_are_all_different(seed: u64, pieces in 300..=1000u32, height in 900..2016u32) {
        let pattern = start(pieces, (2016, height), false, seed).deal.pattern;
        let reach = REACH * pattern.cell_width.min(CELL_HEIGHT) as f32;
        let mut shapes = FxHashSet::default();
        for (id, polygon) in pattern.ids().zip(Outlines::new(pattern).polygons(pattern.size())) {
            let home = pattern.home(id);
            for [x, y] in &polygon {
                prop_assert!((x - home.x as f32).abs() <= pattern.cell_width as f32 / 2.0 + reach);
                prop_assert!((y - home.y as f32).abs() <= CELL_HEIGHT as f32 / 2.0 + reach);
            }
            for (index, step) in polygon.windows(2).enumerate() {
                prop_assert!(!polygon[..index].windows(2).any(|other| crosses(step, other)), "piece {} crosses itself", id);
            }
            // To the nearest fortieth of a piece, which is a pixel of the smallest, and whichever way up.
            let coarse = |&[x, y]: &[f32; 2]| Point { x: (x as i32 - home.x) / 10, y: (y as i32 - home.y) / 10 };
            let turned = |turns| {
                let mut points: Vec<Point> = polygon.iter().map(|place| coarse(place).turned(turns)).collect();
                points.sort();
                points
            };
            prop_assert!(shapes.insert((0..4).map(turned).min()), "piece {} has a twin", id);
        }
    }
}

#[test]
fn only_a_true_neighbour_snaps_and_only_from_near_and_in_sight() {
    let beside = |piece: PieceId, off_by: i64, hidden: Hidden| {
        let mut game = start(24, (1200, 800), false, 1);
        let at = game.pieces.get(7).at + Point { x: 400 + off_by as i32, y: 0 };
        game.play(&Move::Drop { piece, x: at.x, y: at.y, hidden }).unwrap();
        game.pieces.size(7) == 2
    };
    assert!(beside(8, SNAP_DISTANCE, Hidden::default()));
    assert!(!beside(8, SNAP_DISTANCE + 1, Hidden::default()));
    assert!((0..24).all(|piece| piece == 8 || !beside(piece, 0, Hidden::default())));
    assert!(!beside(8, 0, Hidden { waiting: true, ..Hidden::default() }));
    assert!(!beside(8, 0, Hidden { inner: true, ..Hidden::default() }));
    assert!(!beside(8, 0, Hidden { inner_waiting: true, ..Hidden::default() }));
}

#[test]
fn gathering_keeps_clear_of_groups_and_leaves_them_and_the_trays_alone() {
    let mut game = start(48, (1600, 1200), false, 2);
    let first = game.pieces.get(0).at;
    game.play(&put(1, first + Point { x: game.deal.pattern.cell_width as i32, y: 0 })).unwrap();
    game.play(&Move::Stow { pieces: vec![0, 5], tray: 2 }).unwrap();
    game.play(&put(9, Point { x: 2000, y: 2000 })).unwrap();
    game.play(&Move::Gather { order: None, edges_first: true, room: None }).unwrap();
    let pieces = lies(&game);
    assert_eq!([0, 1, 5, 9].map(|id| pieces[id].place), [Place::Table, Place::Table, Place::Tray(2), Place::Waiting]);
    assert_eq!(pieces[0].at, first);
    for waiting in pieces.iter().filter(|piece| piece.place == Place::Waiting) {
        assert!(pieces[..2].iter().all(|joined| (joined.at - waiting.at).squared_length() >= 640 * 640));
    }
}

/// Saved moves, codes and sent files rest on what a seed gives.
#[test]
fn a_seed_always_gives_the_same_outlines_and_spread() {
    let game = start(100, (2016, 1512), true, 2027);
    let mut setup = json!(game.deal);
    setup["cellHeight"] = json!(CELL_HEIGHT);
    setup["table"] = json!(game.pieces.spread.table);
    setup["trays"] = json!(TRAYS);
    let place = |Piece { at, turns, group, place, rank, .. }| json!({"at": at, "turns": turns, "group": group, "place": place, "rank": rank});
    let places: Vec<Value> = lies(&game).into_iter().map(place).collect();
    let all = json!([setup, places, Outlines::new(game.deal.pattern)]);
    assert_eq!(crc32fast::hash(all.to_string().as_bytes()), 2_900_806_573);
}

#[test]
fn the_spread_suits_the_room_and_a_code_keeps_it() {
    let upright = Room { width: 780, height: 900 };
    let frames_across = |game: &Jigsaw| {
        let Bounds { least, most } = Bounds::around(lies(game).into_iter().map(|piece| piece.at));
        f64::from(most.x - least.x) / f64::from(game.deal.pattern.size().0)
    };
    let options = || Options { pieces: Some(100), ..Options::default() };
    let dealt = |room| {
        Jigsaw::start(Jigsaw::deal(options(), None, &mut Dealer { room, ..Dealer::seeded(1) }).unwrap()).unwrap()
    };
    let (mut wide, tall) = (dealt(None), dealt(Some(upright)));
    assert!(frames_across(&wide) > 2.0 && frames_across(&tall) < 1.7);
    for game in [&wide, &tall] {
        let sent = Jigsaw::start(Jigsaw::unpack(&game.pack().unwrap(), None).unwrap()).unwrap();
        assert_eq!(lies(&sent), lies(game));
    }
    assert_eq!(wide.pack().unwrap().len(), 9);
    wide.play(&Move::Gather { order: None, edges_first: false, room: Some(upright) }).unwrap();
    assert_eq!(frames_across(&wide), frames_across(&tall));
}

#[test]
fn the_piece_that_moved_last_lies_on_top_and_a_shift_keeps_the_order() {
    let mut game = start(24, (1200, 800), false, 1);
    for piece in [9, 0, 20] {
        game.play(&put(piece, Point { x: -300, y: -300 })).unwrap();
    }
    game.play(&Move::Shift { pieces: vec![0, 9], x: 5, y: 5 }).unwrap();
    assert!([20, 9, 0].map(|id| game.pieces.get(id).height).is_sorted_by(|lower, upper| lower < upper));
}

#[test]
fn a_time_lapse_of_a_long_solve_is_short_and_ends_on_the_finished_table() {
    let mut game = start(500, (2016, 1512), false, 3);
    let pattern = game.deal.pattern;
    let moves: Vec<Move> = pattern.ids().map(|id| put(id, pattern.home(id))).collect();
    let views = time_lapse::of(game.deal.clone(), &moves).unwrap();
    let mut shown = lies(&game);
    for action in &moves {
        game.play(action).unwrap();
    }
    for &(id, piece) in views.iter().flat_map(|view| &view.pieces) {
        shown[usize::from(id)] = piece;
    }
    assert_eq!(shown, lies(&game));
    assert!(views.len() <= time_lapse::MOST_STEPS + 1 && views.is_sorted_by_key(|view| view.joins));
}

#[test]
fn a_small_picture_gets_fewer_pieces_and_a_tiny_one_is_refused() {
    let picture = |name: &str, width, height| Artwork {
        picture: name.into(),
        crop: Crop { turns: 0, x: 0, y: 0, width, height },
    };
    let pictures = vec![picture("tiny", 100, 70), picture("small", 400, 300), picture("large", 2016, 1512)];
    let count = |pieces: u32, id: Option<&str>, seed| {
        let mut dealer = Dealer { pictures: pictures.clone(), ..Dealer::seeded(seed) };
        let order = order(json!({"pieces": pieces}), json!({"picture": {"id": id}}));
        Kind::Jigsaw.deal(&order, &mut dealer).map(|table| table.completion().unwrap().total)
    };
    assert_eq!(count(1000, Some("small"), 0), Ok(70));
    assert_eq!(count(24, Some("tiny"), 0), Err(Refusal::TooSmallToCut { pixels: 40 }));
    assert!((0..20).all(|seed| count(1000, None, seed) == Ok(999)));
    assert_eq!(count(1001, None, 0), Err(Refusal::PieceCount { min: 6, max: 1000 }));
    assert_eq!(deal(Kind::Jigsaw, Value::Null, 1).play(&json!({"turn": {"piece": 0}})), Err(Refusal::IllegalMove));
}
