//! A game in progress as the app sees it: the same interface for every game, in JSON.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Completion, Job, Outcome, Par, Restart, StoredMove, Timeline, Window};
use crate::{Artwork, Category, Figures, Refusal};

/// A game as it is stored: its dealt board and its moves, in JSON.
#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub deal: String,
    pub moves: Vec<String>,
    /// How many of the moves are on the board. The rest can be redone.
    pub played: u32,
    pub elapsed_ms: u32,
    pub assisted: bool,
}

impl Saved {
    pub(crate) fn timeline(&self) -> Timeline {
        let Self { played, elapsed_ms, assisted, .. } = *self;
        let moves = self.moves.iter().map(|json| StoredMove { json: json.clone(), at_ms: None }).collect();
        Timeline { moves, played, elapsed_ms, assisted, restart: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// Stored moves on the board.
    pub played: u32,
    /// The count that the player sees.
    pub moves: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub elapsed_ms: u32,
    pub clock_running: bool,
    pub outcome: Option<Outcome>,
    pub assisted: bool,
    pub computer_to_move: bool,
}

/// A hint that is still to be worked out.
pub struct Help {
    pub job: Job<Value>,
    /// Seeing the answer makes the game an assisted one.
    pub assists: bool,
}

/// A game in play, of any kind. Only this library implements it.
pub trait Table: Send {
    /// Plays the player's move and returns it as it is to be stored.
    fn play(&mut self, step: &Value) -> Result<String, Refusal>;
    /// Plays what `computer_move` found and returns it as it is to be stored.
    fn play_for_computer(&mut self, step: &Value) -> Result<String, Refusal>;
    fn undo(&mut self) -> Result<(), Refusal>;
    fn redo(&mut self) -> Result<(), Refusal>;
    /// Takes back every move and resets the clock. Undo or redo brings the moves back, and the time with them.
    fn restart(&mut self) -> Result<(), Refusal>;
    /// The clock runs while a started, unfinished game is in front of the player.
    fn set_paused(&mut self, paused: bool);

    fn status(&self) -> Status;
    fn setup(&self) -> Value;
    fn view(&self, window: Option<Window>) -> Value;
    /// A view for a UI that lacks only the last step.
    fn changed_view(&self, window: Option<Window>) -> Value;

    fn stored_deal(&self) -> String;
    /// The board as the bytes of a puzzle code.
    fn packed(&self) -> Result<Vec<u8>, Refusal>;
    /// Says that the player has met this deal before, which helps in a game with secrets.
    fn mark_seen(&mut self);
    fn category(&self) -> String;
    fn artwork(&self) -> Option<Artwork>;
    fn completion(&self) -> Option<Completion>;

    /// When `step` has to wait for the rest of the dealing: the game that replaces this one.
    fn finish_deal(&self, step: &Value) -> Option<Job<Box<dyn Table>>>;
    /// Asking marks an unfinished game as assisted.
    fn hint(&mut self, ask: &Value, window: Option<Window>) -> Result<Job<Value>, Refusal>;
    fn computer_move(&self) -> Option<Job<Value>>;
    fn par(&self) -> Option<Job<Par>>;

    /// Like `hint`, but the caller marks the game, once the player gets the answer.
    #[doc(hidden)]
    fn help(&self, ask: &Value, window: Option<Window>) -> Result<Help, Refusal>;
    /// Goes straight to the position with so many moves on the board. It is for replays.
    #[doc(hidden)]
    fn seek(&mut self, played: u32) -> Result<(), Refusal>;
    #[doc(hidden)]
    fn mark_assisted(&mut self);
    #[doc(hidden)]
    fn typed_category(&self) -> Category;
    /// What the game adds to the record of its ending.
    #[doc(hidden)]
    fn figures(&self) -> Option<Figures>;
    #[doc(hidden)]
    fn timeline(&self) -> Timeline;
    /// The last move on the board.
    #[doc(hidden)]
    fn last_move(&self) -> Option<StoredMove>;
    /// The restart that undo would take back.
    #[doc(hidden)]
    fn last_restart(&self) -> Option<&Restart>;
    /// How many milliseconds the player took over the next move to redo, if that is known.
    #[doc(hidden)]
    fn wait_before_redo(&self) -> Option<u32>;
}
