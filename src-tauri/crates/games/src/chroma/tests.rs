use proptest::prelude::*;
use serde_json::{Value, json};

use crate::play::testing::{cases, deal};
use crate::{Kind, Outcome, Refusal};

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
