use super::*;
use crate::chroma::sorting::sorted_rows;

/// Sorts each row by how far along it a tile seems to lie, to an eye that errs by up to 1.5 in Lab.
fn sorted_by(vision: Vision, chance: &mut Chance) -> SortingRows {
    let sort = |row: &[Rgb; 7]| {
        let (first, last) = (vision.sees(row[0]), vision.sees(row[6]));
        let way = last - first;
        let length = (way.l.powi(2) + way.a.powi(2) + way.b.powi(2)).sqrt().max(1e-9);
        let mut row = row.to_vec();
        row[1..6].sort_by_cached_key(|&colour| {
            let seen = vision.sees(colour);
            (1000.0 * (seen.l * way.l + seen.a * way.a + seen.b * way.b) / length) as i64 + chance.below(3000) as i64
        });
        row
    };
    SortingRows(sorted_rows().iter().map(sort).collect())
}

#[test]
fn the_sorting_test_finds_the_kind_of_a_simulated_eye() {
    let mut chance = Chance::new(1);
    for vision in Vision::MAIN {
        let is_found = |_: &u32| {
            let suggested = suggest_vision(&sorted_by(vision, &mut chance)).unwrap();
            suggested.is_some_and(|suggested| suggested.blind_direction() == vision.blind_direction())
        };
        let found = (0..200).filter(is_found).count();
        assert!(found >= 160, "{vision:?}: {found}");
    }
}

#[test]
fn one_slip_is_mild_and_an_untouched_test_says_nothing() {
    let mut rows = SortingRows(sorted_rows().map(Vec::from).to_vec());
    rows.0[1].swap(2, 3);
    assert_eq!(suggest_vision(&rows), Ok(Some(Vision::MildDeutan)));
    assert_eq!(suggest_vision(&sorting_test()), Ok(None));
    rows.0[1].pop();
    assert!(suggest_vision(&rows).is_err());
}
