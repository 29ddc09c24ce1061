//! What a game must provide. Everything else comes from the play layer.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Dealer, Job, Origin, Questions, Results, Scoring};
use crate::{Artwork, Refusal};

/// How far a game has got, where that says more than a count of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Completion {
    pub done: u32,
    pub total: u32,
}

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

/// `Deal`, `Move`, `Category` and `Figures` are stored as JSON, which must stay readable for good.
pub(crate) trait Game: Sized + Send + 'static {
    /// The player's preferences. The default is what suits a newcomer.
    type Options: Serialize + DeserializeOwned + Default + TS;
    /// A wish for one board in particular.
    type Request: DeserializeOwned + TS;
    /// The board as dealt.
    type Deal: Serialize + DeserializeOwned + Send;
    /// One action of a player.
    type Move: Serialize + DeserializeOwned + Send + TS;
    /// What `undo` needs to reverse a move.
    type Change: Send;
    /// What the UI needs once per game.
    type Setup: Serialize + TS;
    /// What the UI needs after each move.
    type View: Serialize + TS;
    /// Games of one category are comparable.
    type Category: Serialize + DeserializeOwned + TS;
    /// What the game adds to the record of its ending.
    type Figures: Serialize + DeserializeOwned + TS;
    /// What it adds to a standing.
    type Summary: Serialize + Default + TS;

    /// Play uncovers secrets, so a second try at the same board counts as assisted.
    const HAS_SECRETS: bool = false;

    fn deal(options: Self::Options, request: Option<Self::Request>, dealer: &mut Dealer)
    -> Result<Self::Deal, Refusal>;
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
    fn category(&self) -> Self::Category;
    /// Lists all that the player can ask.
    fn questions(questions: &mut impl Questions<Self>);

    /// A day's second puzzle, which counts for no streak.
    fn extra(_day: u32, _dealer: &mut Dealer) -> Result<Self::Deal, Refusal> {
        Err(Refusal::NoSuchStep)
    }

    /// The same for two deals of one board, however each came. None for a board that is meant to come again and again.
    fn identity(&self) -> Option<Vec<u8>> {
        self.pack().ok()
    }

    /// Whether the player wrote the board down themselves.
    fn was_typed(&self) -> bool {
        false
    }

    fn scoring(category: &Self::Category, origin: Origin) -> Scoring {
        Scoring::usual(category, origin)
    }

    fn sum_up(_results: &Results<Self>) -> Self::Summary {
        Self::Summary::default()
    }

    /// Asked once the game has ended.
    fn figures(&self) -> Option<Self::Figures> {
        None
    }

    /// False where help can give nothing away.
    fn can_be_helped(&self) -> bool {
        true
    }

    /// Whether going back to the start makes the game an assisted one.
    fn is_easier_when_retried(&self) -> bool {
        Self::HAS_SECRETS
    }

    /// Whether only a first try counts, so that any undo or restart makes the game an assisted one.
    fn has_one_try(&self) -> bool {
        false
    }

    /// Whether the game has ended by the players' word. Taking that back at once leaves no record.
    fn was_given_up(&self) -> bool {
        false
    }

    /// Whether this position tells the player a secret at no risk, which makes the game an assisted one.
    fn gives_away(&self) -> bool {
        false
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
