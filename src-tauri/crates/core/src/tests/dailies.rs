//! A daily is the same for everyone, in every release and on every processor.

use std::ops::Range;

use quintet_games::Table;

use super::*;
use crate::library::built_in_artworks;
use crate::store::digest;

const DAYS_OF_2026: Range<u32> = 20_454..20_819;

fn digest_of_2026(deal: impl Fn(u32) -> Box<dyn Table>) -> String {
    digest(DAYS_OF_2026.map(|day| deal(day).stored_deal()).collect::<String>())
}

#[test]
fn every_daily_of_2026_is_as_it_was_released() {
    let pictures = built_in_artworks();
    for (kind, released) in [
        (Kind::Slide, "951d6eac9b99a0b69f6046bc093f5ad7"),
        (Kind::Swap, "ac670643e9236a170cd7ebaf86de6c26"),
        (Kind::Mines, "e178917063e7cc282c1c6dee33df2b55"),
        (Kind::Flying, "9df8764668e8ad3897cc15b419e1fd6e"),
        (Kind::Chroma, "2adff64eb2742c0c9ae11e91accd00a7"),
    ] {
        assert_eq!(digest_of_2026(|day| kind.deal_daily(day, pictures.clone()).unwrap()), released, "{kind:?}");
    }
    assert_eq!(
        digest_of_2026(|day| Kind::Mines.deal_extra(day, Vec::new()).unwrap()),
        "d64586ec345fdf2cb80151546b6bd277"
    );
}
