//! What a game must provide. Everything else comes from the play layer.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Artwork, Budget, Category, Chance, Figures, Refusal};

/// What dealing and other slow work may draw on.
pub struct Dealer {
    pub chance: Chance,
    pub budget: Budget,
    /// The library, for a game that needs a picture.
    pub pictures: Vec<Artwork>,
    /// The room that the board will have, for a game that lays itself out to suit it.
    pub room: Option<Room>,
}

/// A room on the screen, in any unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Room {
    pub width: u32,
    pub height: u32,
}

/// How far a game has got, where that says more than a count of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Completion {
    pub done: u32,
    pub total: u32,
}

impl Dealer {
    /// A dealer with no deadline and no pictures.
    pub fn seeded(seed: u64) -> Self {
        Self { chance: Chance::new(seed), budget: Budget::default(), pictures: Vec::new(), room: None }
    }
}

/// Slow work that owns its input, so it can run with the game unlocked.
pub type Job<T> = Box<dyn FnOnce(&mut Dealer) -> Result<T, Refusal> + Send>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// The length of the shortest known solution of the dealt board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Par {
    pub moves: u32,
    /// No shorter solution exists.
    pub proven: bool,
}

/// The cells in view, on a board too large to send whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CellWindow")]
pub struct Window {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// How much of the board a view has to cover.
pub(crate) struct Look<'a, Change> {
    pub window: Option<Window>,
    /// When set, the UI lacks only this change, just made or just undone.
    pub since: Option<&'a Change>,
}

pub(crate) trait Game: Sized + Send + 'static {
    type Options: Serialize + DeserializeOwned + Default + TS;
    /// The board as dealt. It is stored, so its JSON must stay readable for good.
    type Deal: Serialize + DeserializeOwned + Send;
    /// One action of a player. It is stored too.
    type Move: Serialize + DeserializeOwned + Send + TS;
    /// What `undo` needs to reverse a move.
    type Change: Send;
    /// What the UI needs once per game.
    type Setup: Serialize + TS;
    /// What the UI needs after each move.
    type View: Serialize + TS;
    /// The kinds of help on offer.
    type Ask: DeserializeOwned + TS;
    type Hint: Serialize + TS;

    /// Play uncovers secrets, so a second try at the same deal counts as assisted.
    const HAS_SECRETS: bool = false;
    /// The game can be lost, so one that is started and left counts as unfinished.
    const CAN_BE_LOST: bool = false;
    /// The app offers its `daily` among the puzzles of a day.
    const IS_A_DAILY: bool = true;

    fn deal(options: Self::Options, dealer: &mut Dealer) -> Result<Self::Deal, Refusal>;
    /// The puzzle of a day. Released dailies must not change, so a new way of dealing applies only from some later `day`.
    fn daily(day: u32, dealer: &mut Dealer) -> Result<Self::Deal, Refusal>;
    /// The board as the bytes of a puzzle code, without its picture.
    fn pack(&self) -> Result<Vec<u8>, Refusal>;
    /// The deal in the bytes of a puzzle code. It is not yet checked: `start` does that.
    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Self::Deal>;
    /// Checks a deal, which may come from a damaged file, and sets it up.
    fn start(deal: Self::Deal) -> Result<Self, Refusal>;
    fn dealt(&self) -> &Self::Deal;
    /// A refused move changes nothing. Never called once the game is over.
    fn play(&mut self, action: &Self::Move) -> Result<Self::Change, Refusal>;
    fn undo(&mut self, change: &Self::Change);
    fn outcome(&self) -> Option<Outcome>;
    fn setup(&self) -> Self::Setup;
    fn view(&self, look: Look<Self::Change>) -> Self::View;
    fn category(&self) -> Category;

    fn hint(&self, ask: Self::Ask, window: Option<Window>) -> Result<Job<Self::Hint>, Refusal>;

    /// Takes the place of `hint` for a question about the whole game. `moves` has those that can be redone too, each with
    /// its time on the clock.
    fn review(&self, _ask: &Self::Ask, _moves: &[(&Self::Move, Option<u32>)]) -> Option<Job<Self::Hint>> {
        None
    }

    /// Whether asking this makes the game an assisted one.
    fn assists(&self, _ask: &Self::Ask) -> bool {
        true
    }

    /// Whether going back to the start makes the game an assisted one.
    fn is_easier_when_retried(&self) -> bool {
        Self::HAS_SECRETS
    }

    /// Whether this position tells the player a secret at no risk, which makes the game an assisted one.
    fn gives_away(&self) -> bool {
        false
    }

    /// What the game adds to its record. Asked once it has ended.
    fn figures(&self) -> Option<Figures> {
        None
    }

    fn completion(&self) -> Option<Completion> {
        None
    }

    /// How many moves the player sees this change as.
    fn count(_change: &Self::Change) -> u32 {
        1
    }

    /// False in the middle of a turn; undo and redo pass over such positions.
    fn is_at_rest(&self) -> bool {
        true
    }

    /// The rest of the dealing, if it has to wait for this move.
    fn finish_deal(&self, _action: &Self::Move) -> Option<Job<Self::Deal>> {
        None
    }

    fn is_computers_turn(&self) -> bool {
        false
    }

    /// The computer's move, if it is the computer's turn.
    fn computer_move(&self) -> Option<Job<Self::Move>> {
        None
    }

    fn par(&self) -> Option<Job<Par>> {
        None
    }

    fn artwork(&self) -> Option<&Artwork> {
        None
    }
}

pub(crate) fn visit_types<G: Game>(visitor: &mut impl TypeVisitor) -> String {
    fn role<T: TS + 'static>(name: &str, visitor: &mut impl TypeVisitor) -> String {
        visitor.visit::<T>();
        format!("{name}: {}", T::name(&Config::new()))
    }
    let roles = [
        role::<G::Options>("options", visitor),
        role::<G::Move>("move", visitor),
        role::<G::Setup>("setup", visitor),
        role::<G::View>("view", visitor),
        role::<G::Ask>("ask", visitor),
        role::<G::Hint>("hint", visitor),
    ];
    format!("{{ {} }}", roles.join(", "))
}
