//! The engines' insides, for `quintet-lab` and the fuzzer alone. They may change in any release; the lab's commands do not.

pub use crate::code::spell;

pub mod chroma {
    pub use crate::chroma::{Deal, Setup, Tiling, Vision};
}

pub mod flying {
    pub use crate::flying::study::{Table, Value, compose_challenges, random_position, train};
    pub use crate::flying::{History, Level, Position, Turn, Verdict, judge_turn};
}

pub mod mines {
    pub use crate::mines::{Advice, Grid, Logic, Options, Position, measure, scatter, three_bv};
}

pub mod slide {
    pub use crate::slide::{Board, Solution};
}
