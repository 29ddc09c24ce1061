use std::collections::HashSet;

use super::*;
use crate::chroma::blend::Gradient;
use crate::chroma::layout::Subtlety;
use crate::chroma::mosaic::edges;
use crate::{Dealer, read_code, write_code};

const GRADIENTS: [Gradient; 4] = [Gradient::Corners, Gradient::Radial, Gradient::Wheel, Gradient::Stops];

fn is_inside(outline: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let crossed = edges(outline).filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
    crossed.filter(|(from, to)| x < from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])).count() % 2 == 1
}

fn deal_layout(layout: Layout, vision: Vision, seed: u64) -> Deal {
    layout.deal(&[vision], &mut Chance::new(seed)).unwrap_or_else(|refusal| panic!("{layout:?} {vision:?}: {refusal}"))
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn cells_cover_the_board_once_and_fit_a_small_phone(tiles in 25..=120u32, seed: u64) {
        let mut chance = Chance::new(seed);
        for tiling in Tiling::ALL {
            let mosaic = Mosaic::with_about(tiling, tiles);
            for _ in 0..2000 {
                let point = mosaic.size.map(|side| side * (chance.below(99_991) as f64 + 0.3) / 99_991.0);
                let covering = mosaic.cells.iter().filter(|cell| is_inside(&cell.outline, point)).count();
                let from_edge = |axis: usize| point[axis].min(mosaic.size[axis] - point[axis]);
                let is_in_a_notch = (0..2).any(|axis| from_edge(axis) < tiling.notches()[axis]);
                prop_assert!(covering == 1 || (covering == 0 && is_in_a_notch), "{tiling:?} at {point:?}");
            }
            let pixels_in_a_unit = (330.0 / mosaic.size[0]).min(382.0 / mosaic.size[1]);
            prop_assert!(mosaic.narrowest_tile() * pixels_in_a_unit >= 28.0, "{tiling:?}");
        }
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn every_tiling_gradient_and_vision_keeps_the_gap_and_is_solved_in_par(seed: u64) {
        let mut chance = Chance::new(seed);
        for (tiling, gradient) in Tiling::ALL.into_iter().flat_map(|tiling| GRADIENTS.map(|gradient| (tiling, gradient))) {
            for vision in Vision::ALL {
                let (width, height) = *chance.pick(&[(5, 5), (7, 8), (10, 12)]).unwrap();
                let pattern = *chance.pick(&Pattern::ALL).unwrap();
                let subtlety = *chance.pick(&[Subtlety::Bold, Subtlety::Balanced, Subtlety::Subtle]).unwrap();
                let layout = Layout { width, height, pattern, tiling, gradient, subtlety };
                let deal = deal_layout(layout, vision, chance.bits());
                prop_assert_eq!(close_pairs(&deal.colours, vision, 2.0), 0, "{:?} {:?}", layout, vision);

                let cycles: HashSet<u8> = (0..deal.start.len() as u8)
                    .map(|cell| {
                        let onwards = std::iter::successors(Some(cell), |&at| Some(deal.start[usize::from(at)]));
                        onwards.take(deal.start.len()).min().unwrap()
                    })
                    .collect();
                prop_assert_eq!(deal.par() as usize, deal.start.len() - cycles.len());
                let mut game = Chroma::start(deal.clone()).unwrap();
                game.play(&Move::Begin).unwrap();
                for _ in 0..deal.par() {
                    let way = game.board.ways_home().next().unwrap();
                    game.play(&Move::Exchange(way)).unwrap();
                }
                prop_assert_eq!(game.outcome(), Some(Outcome::Won));
            }
        }
    }
}

/// Two gradients that agree on the fixed tiles are the same if the weights of those tiles have full rank.
#[test]
fn the_fixed_tiles_settle_every_stop() {
    for (tiling, tiles) in Tiling::ALL.into_iter().flat_map(|tiling| [25, 56, 120].map(|tiles| (tiling, tiles))) {
        for (gradient, seed) in GRADIENTS.into_iter().flat_map(|gradient| (0..8).map(move |seed| (gradient, seed))) {
            let mosaic = Mosaic::with_about(tiling, tiles);
            let blend = gradient.blend(&mosaic, &mut Chance::new(seed));
            let loose = Pattern::Corners.loose_cells(&mosaic, &blend.cells_at_stops()).concat();
            let fixed = (0u8..).zip(&blend.0).filter(|(cell, _)| !loose.contains(cell));
            let mut rows: Vec<Vec<f64>> = fixed.map(|(_, weights)| weights.clone()).collect();
            for stop in 0..blend.0[0].len() {
                rows.sort_by(|one, other| one[stop].abs().total_cmp(&other[stop].abs()));
                let pivot = rows.pop().filter(|row| row[stop].abs() > 1e-6);
                let pivot = pivot.unwrap_or_else(|| panic!("{tiling:?} {tiles} {gradient:?} {seed}"));
                for row in &mut rows {
                    let factor = row[stop] / pivot[stop];
                    row.iter_mut().zip(&pivot).for_each(|(weight, by)| *weight -= factor * by);
                }
            }
        }
    }
}

fn free_play(tiling: Tiling) -> Box<dyn crate::Table> {
    deal(Kind::Chroma, json!({"free": {"width": 10, "height": 12, "pattern": "corners", "tiling": tiling}}), 1)
}

#[test]
fn a_tile_trades_only_with_its_own_kind() {
    let mut table = free_play(Tiling::Triangle);
    table.play(&json!("begin")).unwrap();
    assert_eq!(table.play(&json!({"exchange": {"from": 1, "to": 2}})), Err(Refusal::IllegalMove));
    table.play(&json!({"exchange": {"from": 1, "to": 3}})).unwrap();

    let mut mixed: Deal = serde_json::from_str(&table.stored_deal()).unwrap();
    mixed.start.swap(1, 2);
    assert!(Chroma::start(mixed).is_err());
}

#[test]
fn every_tiling_has_codes() {
    for table in Tiling::ALL.map(free_play) {
        let code = write_code(Kind::Chroma, &*table, &[]).unwrap();
        assert_eq!(read_code(&code, &mut Dealer::seeded(0)).unwrap().1.setup(), table.setup());
    }
}

#[test]
fn a_wallpaper_has_no_seam_and_no_bare_edge() {
    for table in Tiling::ALL.map(free_play) {
        let mut deal: Deal = serde_json::from_str(&table.stored_deal()).unwrap();
        let shown: HashSet<_> = draw_wallpaper(&table.stored_deal(), 320, 180).unwrap().into_iter().collect();
        assert!(deal.colours.iter().filter(|colour| shown.contains(&colour.0)).count() > deal.colours.len() / 3);
        deal.colours.fill(Rgb([200; 3]));
        for (width, height) in [(320, 180), (181, 390)] {
            let pixels = draw_wallpaper(&json!(deal).to_string(), width, height).unwrap();
            assert!(pixels == vec![[200; 3]; (width * height) as usize], "{:?}", deal.tiling);
        }
        assert!(draw_wallpaper(&table.stored_deal(), 100_000, 100).is_err());
    }
}

#[test]
fn subtle_boards_have_closer_colours_than_bold_ones() {
    let close = |subtlety| -> usize {
        let layout = Layout { subtlety, ..Layout::plain(6, 7, Pattern::Border) };
        (0..20).map(|seed| close_pairs(&deal_layout(layout, Vision::Typical, seed).colours, Vision::Typical, 5.0)).sum()
    };
    let [bold, balanced, subtle] = [Subtlety::Bold, Subtlety::Balanced, Subtlety::Subtle].map(close);
    assert!(bold < balanced && balanced < subtle, "{bold} {balanced} {subtle}");
}
