//! The list of games: the one place in Rust that names them all.

use std::marker::PhantomData;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use ts_rs::{TS, TypeVisitor};

use crate::play::{Dealer, Rules, RulesOf, Table, describe_types};
use crate::{Artwork, Refusal};

macro_rules! games {
    ($($variant:ident $name:literal $game:ty,)*) => {
        /// It dereferences to the game's `Rules`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Kind {
            $($variant,)*
        }

        impl Deref for Kind {
            type Target = dyn Rules;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Kind::$variant => &RulesOf::<$game>(PhantomData),)*
                }
            }
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$variant,)*];

            /// The name under which the store and the UI know this game.
            pub fn name(self) -> &'static str {
                match self {
                    $(Kind::$variant => $name,)*
                }
            }

            /// Visits the types that this game shares with the UI, and describes their roles in TypeScript.
            pub fn describe_types(self, visitor: &mut impl TypeVisitor) -> String {
                match self {
                    $(Kind::$variant => describe_types::<$game>(visitor),)*
                }
            }
        }
    };
}

// Codes and dailies use a game's place in this list, so a new game goes at the end.
games! {
    Slide "slide" crate::slide::Slide,
    Swap "swap" crate::swap::Swap,
    Mines "mines" crate::mines::Mines,
    Flying "flying" crate::flying::Flying,
    Chroma "chroma" crate::chroma::Chroma,
    Jigsaw "jigsaw" crate::jigsaw::Jigsaw,
}

impl Kind {
    /// The puzzle of a day, counted from 1970. It is the same everywhere, given the same built-in pictures.
    pub fn deal_daily(self, day: u32, built_in: Vec<Artwork>) -> Result<Box<dyn Table>, Refusal> {
        self.daily(day, &mut self.dealer_of(day, built_in))
    }

    /// Like `deal_daily`, for the puzzle outside the five.
    pub fn deal_extra(self, day: u32, built_in: Vec<Artwork>) -> Result<Box<dyn Table>, Refusal> {
        self.extra(day, &mut self.dealer_of(day, built_in))
    }

    fn dealer_of(self, day: u32, pictures: Vec<Artwork>) -> Dealer {
        Dealer { pictures, ..Dealer::seeded((u64::from(day) << 8) | self as u64) }
    }
}
