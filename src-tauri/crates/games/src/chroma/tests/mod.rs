mod journey;
mod shapes;
mod sorting;

use palette::color_difference::Ciede2000;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::play::testing::{cases, deal};
use crate::{Chance, Kind};

#[test]
fn the_first_round_has_its_four_corners_and_a_fixed_border() {
    let setup = deal(Kind::Chroma, Value::Null, 1).setup();
    let corners = [0, 4, 20, 24].map(|cell| setup["colours"][cell].as_str().unwrap());
    assert_eq!(corners, ["#8fc9c8", "#f3e576", "#1736d3", "#e6617d"]);
    assert_eq!(setup["colours"][12], "#a091a4");
    assert_eq!(setup["anchors"], json!([0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 21, 22, 23, 24]));
}

#[test]
fn nothing_moves_before_begin_and_anchors_never_do() {
    let mut table = deal(Kind::Chroma, Value::Null, 1);
    let whole = table.view(None);
    assert_eq!(table.play(&json!({"exchange": {"from": 6, "to": 7}})), Err(Refusal::IllegalMove));
    table.play(&json!("begin")).unwrap();
    assert_eq!(table.play(&json!({"exchange": {"from": 6, "to": 5}})), Err(Refusal::IllegalMove));
    assert_eq!(table.undo(), Err(Refusal::NoSuchStep));
    table.restart().unwrap();
    assert_eq!((table.view(None), table.status().outcome), (whole, None));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn sending_each_tile_home_wins(seed: u64) {
        let mut table = deal(Kind::Chroma, Value::Null, seed);
        table.play(&json!("begin")).unwrap();
        for cell in 0..25 {
            while table.view(None)["tiles"][cell] != cell {
                table.play(&json!({"exchange": {"from": cell, "to": table.view(None)["tiles"][cell]}})).unwrap();
            }
        }
        prop_assert_eq!(table.status().outcome, Some(Outcome::Won));
    }
}

fn round(round: u32, vision: Vision, seed: u64) -> Deal {
    Deal::of_round(round, Tiling::Square, vision, &mut Chance::new(seed)).unwrap()
}

fn close_pairs(colours: &[Rgb], vision: Vision, gap: f64) -> usize {
    let seen: Vec<_> = colours.iter().map(|&colour| vision.sees(colour)).collect();
    (0..seen.len()).map(|at| seen[..at].iter().filter(|other| other.difference(seen[at]) < gap).count()).sum()
}

#[test]
fn the_simulation_finds_the_known_87_close_pairs() {
    assert_eq!(close_pairs(&colour::first_gradient(&Mosaic::new(Tiling::Square, 12, 12)), Vision::Deutan, 2.0), 87);
}

#[test]
fn rounds_1_to_1000_keep_the_gap_for_every_vision() {
    std::thread::scope(|scope| {
        for vision in Vision::MAIN {
            scope.spawn(move || {
                for number in 1..=1000 {
                    let deal = round(number, vision, number.into());
                    let gap = if (2..=5).contains(&number) { 3.0 } else { 2.0 };
                    assert_eq!(close_pairs(&deal.colours, vision, gap), 0, "round {number}, {vision:?}");
                    Chroma::start(deal).unwrap();
                }
            });
        }
    });
}

#[test]
fn rounds_grow_gently_and_vary_their_anchors() {
    let deals: Vec<Deal> = (1..=90).map(|number| round(number, Vision::Typical, 1)).collect();
    let sizes: Vec<usize> = deals.iter().map(|deal| deal.colours.len()).collect();
    assert!(
        sizes[..60].is_sorted() && sizes[0] == 25 && sizes[59] == 120 && sizes[60..].iter().all(|&size| size >= 100)
    );
    assert!(
        deals.windows(2).all(|pair| pair[0].anchors != pair[1].anchors && pair[0].colours[0] != pair[1].colours[0])
    );
}

#[test]
fn every_pattern_pins_the_corners_and_leaves_tiles_to_move() {
    for (width, height) in [(5, 5), (6, 6), (7, 8), (10, 12)] {
        let deals = Pattern::ALL.map(|pattern| {
            Layout::plain(width, height, pattern).deal(&[Vision::Typical], &mut Chance::new(1)).unwrap()
        });
        for deal in &deals {
            let corners = [0, width - 1, width * (height - 1), width * height - 1];
            assert!(corners.iter().all(|&corner| deal.anchors.contains(&(corner as u8))));
            assert!(deal.colours.len() - deal.anchors.len() >= 9);
        }
        assert_eq!(deals.iter().map(|deal| &deal.anchors).collect::<std::collections::HashSet<_>>().len(), 9);
    }
}

#[test]
fn a_daily_is_fair_to_all_four_kinds_of_vision_at_once() {
    for day in 20_800..21_200 {
        let deal: Deal = serde_json::from_value(Kind::Chroma.deal_daily(day, Vec::new()).unwrap().setup()).unwrap();
        assert_eq!(Vision::MAIN.map(|vision| close_pairs(&deal.colours, vision, 2.0)), [0; 4], "day {day}");
    }
}
