use super::*;
use crate::chroma::journey::{Chapter, ROUNDS_IN_A_CHAPTER, chapters, effort, usual_gap};
use crate::chroma::layout::Painting;

fn journey(round: u32, vision: Vision, seed: u64) -> Deal {
    Deal::of_journey(round, vision, &mut Chance::new(seed)).unwrap()
}

#[test]
fn the_journey_begins_with_the_first_round_and_keeps_its_colours() {
    assert_eq!(json!(journey(1, Vision::Typical, 5)), json!(round(1, Vision::Typical, 5)));
    let [one, other] = [1, 2].map(|seed| journey(20, Vision::Typical, seed));
    assert!(one.colours == other.colours && one.start != other.start);
}

#[test]
fn every_round_is_fair_and_has_its_chapters_shape() {
    for vision in Vision::ALL {
        for number in (1..=120).chain([u32::MAX]) {
            let deal = journey(number, vision, 0);
            assert_eq!(close_pairs(&deal.colours, vision, 2.0), 0, "round {number}, {vision:?}");
            assert_eq!(deal.tiling, Chapter::of_round(number).tiling);
            Chroma::start(deal).unwrap();
        }
    }
    assert_eq!([1, 97, u32::MAX].map(|reached| chapters(reached).len()), [12, 14, 120]);
}

#[test]
fn effort_rises_through_each_chapter_and_eases_as_the_next_begins() {
    let effort_of = |round| {
        let deal = journey(round, Vision::Typical, 0);
        let loose: Vec<u8> = (0..deal.start.len() as u8).filter(|cell| !deal.anchors.contains(cell)).collect();
        let painting = Painting { mosaic: deal.mosaic(), colours: deal.colours, pinned: Vec::new() };
        effort(&painting, &loose, usual_gap(&painting, Vision::Typical))
    };
    let efforts: Vec<f64> = (1..=12 * ROUNDS_IN_A_CHAPTER).map(effort_of).collect();
    let halves: Vec<f64> = efforts.chunks(4).map(|half| half.iter().sum()).collect();
    assert!(halves.chunks(2).all(|chapter| chapter[0] < chapter[1]), "{halves:?}");
    let chapters: Vec<&[f64]> = efforts.chunks(8).collect();
    assert!(chapters.windows(2).all(|pair| pair[1][0] < pair[0][7]), "{chapters:?}");
    assert!(halves[23] > 5.0 * halves[1]);
}
