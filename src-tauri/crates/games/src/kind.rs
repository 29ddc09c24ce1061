//! The list of games: the one place in Rust that names them all.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::{TS, TypeVisitor};

use crate::play::{self, Dealer, Saved, Table, Timeline};
use crate::{Artwork, Refusal};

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

            /// The puzzle of a day, counted from 1970. It is the same everywhere, given the same built-in pictures.
            pub fn deal_daily(self, day: u32, built_in: Vec<Artwork>) -> Result<Box<dyn Table>, Refusal> {
                let seed = (u64::from(day) << 8) | self as u64;
                let mut dealer = Dealer { pictures: built_in, ..Dealer::seeded(seed) };
                match self {
                    $(Kind::$variant => play::start::<$game>(<$game as play::Game>::daily(day, &mut dealer)?),)*
                }
            }

            pub(crate) fn unpack(self, board: &[u8], artwork: Option<Artwork>) -> Result<Box<dyn Table>, Refusal> {
                match self {
                    $(Kind::$variant => {
                        let deal = <$game as play::Game>::unpack(board, artwork).ok_or(Refusal::DamagedCode)?;
                        play::start::<$game>(deal)
                    })*
                }
            }

            /// Replays a saved game through the same checks as live play.
            pub fn load(self, saved: &Saved) -> Result<Box<dyn Table>, Refusal> {
                self.load_timeline(&saved.deal, saved.timeline())
            }

            /// Like `load`, with the times of the moves and the last restart.
            #[doc(hidden)]
            pub fn load_timeline(self, deal: &str, timeline: Timeline) -> Result<Box<dyn Table>, Refusal> {
                match self {
                    $(Kind::$variant => play::load::<$game>(deal, timeline),)*
                }
            }

            /// Whether play uncovers secrets, so that a second try at a board is assisted.
            #[doc(hidden)]
            pub fn has_secrets(self) -> bool {
                match self {
                    $(Kind::$variant => <$game as play::Game>::HAS_SECRETS,)*
                }
            }

            /// Whether a game of this kind can be lost, so that one that is left counts as unfinished.
            #[doc(hidden)]
            pub fn can_be_lost(self) -> bool {
                match self {
                    $(Kind::$variant => <$game as play::Game>::CAN_BE_LOST,)*
                }
            }

            /// Whether it is one of the puzzles of a day.
            #[doc(hidden)]
            pub fn is_a_daily(self) -> bool {
                match self {
                    $(Kind::$variant => <$game as play::Game>::IS_A_DAILY,)*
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

// Codes and dailies use a game's place in this list, so a new game goes at the end.
games! {
    Slide "slide" crate::slide::Slide,
    Swap "swap" crate::swap::Swap,
    Mines "mines" crate::mines::Mines,
    Flying "flying" crate::flying::Flying,
    Chroma "chroma" crate::chroma::Chroma,
    Jigsaw "jigsaw" crate::jigsaw::Jigsaw,
}
