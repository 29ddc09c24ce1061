//! The list of games: the one place in Rust that names them all.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::{TS, TypeVisitor};

use crate::Refusal;
use crate::play::{self, Dealer, Saved, Table};

macro_rules! games {
    ($($variant:ident $name:literal $game:ty,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Kind {
            $($variant,)*
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$variant,)*];

            /// The name under which the store and the UI know this game.
            pub fn name(self) -> &'static str {
                match self {
                    $(Kind::$variant => $name,)*
                }
            }

            pub fn default_options(self) -> Value {
                match self {
                    $(Kind::$variant => serde_json::json!(<$game as play::Game>::Options::default()),)*
                }
            }

            /// Deals a new game. Options that are left out take their defaults.
            pub fn deal(self, options: &Value, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
                match self {
                    $(Kind::$variant => play::deal::<$game>(options, dealer),)*
                }
            }

            /// Replays a saved game through the same checks as live play.
            pub fn load(self, saved: &Saved) -> Result<Box<dyn Table>, Refusal> {
                match self {
                    $(Kind::$variant => play::load::<$game>(saved),)*
                }
            }

            /// Visits the types that this game shares with the UI, and describes their roles in TypeScript.
            pub fn visit_types(self, visitor: &mut impl TypeVisitor) -> String {
                match self {
                    $(Kind::$variant => play::visit_types::<$game>(visitor),)*
                }
            }
        }
    };
}

games! {
    Slide "slide" crate::slide::Slide,
    Swap "swap" crate::swap::Swap,
    Mines "mines" crate::mines::Mines,
    Flying "flying" crate::flying::Flying,
    Chroma "chroma" crate::chroma::Chroma,
}
