//! What a game is dealt from: the player's order, and what the app adds to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Artwork, Budget, Chance, Refusal, Vision};

/// What the player asks to have dealt. Whatever is left out takes its default.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct Order {
    /// The game's preferences, which the app remembers.
    #[ts(optional, type = "unknown")]
    pub options: Value,
    /// One board in particular, such as a lesson. It is never remembered. Null asks for the next.
    #[ts(optional, type = "unknown")]
    pub request: Value,
    #[ts(optional = nullable)]
    pub room: Option<Room>,
    #[ts(as = "Option<Vision>", optional)]
    pub vision: Vision,
    /// The albums that a picture by chance is not drawn from.
    #[ts(as = "Option<Vec<String>>", optional)]
    pub skipped: Vec<String>,
}

/// A room on the screen, in CSS pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Room {
    pub width: u32,
    pub height: u32,
}

/// What dealing and other slow work may draw on.
pub struct Dealer {
    pub chance: Chance,
    pub budget: Budget,
    /// The library, for a game that needs a picture.
    pub pictures: Vec<Artwork>,
    /// Pictures that are dealt only when they are asked for.
    pub on_request: Vec<Artwork>,
    /// The picture of the game that this deal replaces.
    pub last_picture: Option<String>,
    /// The categories of this game in which the player has won, as JSON.
    pub solved: Vec<Value>,
    /// The room that the board will have.
    pub room: Option<Room>,
    pub vision: Vision,
}

impl Dealer {
    /// A dealer with no deadline, that knows nothing of the player.
    pub fn new(chance: Chance) -> Self {
        let (budget, pictures, on_request, last_picture, solved, room, vision) = Default::default();
        Self { chance, budget, pictures, on_request, last_picture, solved, room, vision }
    }

    pub fn seeded(seed: u64) -> Self {
        Self::new(Chance::new(seed))
    }
}

/// Slow work that owns its input, so it can run with the game unlocked.
pub type Job<T> = Box<dyn FnOnce(&mut Dealer) -> Result<T, Refusal> + Send>;

/// The job of an answer that is known already.
pub(crate) fn at_once<T: Send + 'static>(answer: T) -> Result<Job<T>, Refusal> {
    Ok(Box::new(|_| Ok(answer)))
}
