//! A game in progress as the app sees it: the same interface for every game, in JSON.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Completion, Job, Outcome, Par, Pending, Restart, StoredMove, Timeline, Window};
use crate::{Artwork, Refusal};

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

/// A game in play, of any kind. Only this library implements it.
pub trait Table: Send {
    fn play(&mut self, step: &Value) -> Result<(), Refusal>;
    /// Plays what `computer_move` found.
    fn play_for_computer(&mut self, step: &Value) -> Result<(), Refusal>;
    fn undo(&mut self) -> Result<(), Refusal>;
    fn redo(&mut self) -> Result<(), Refusal>;
    /// Takes back every move and resets the clock. Undo or redo brings the moves back, and the time with them.
    fn restart(&mut self) -> Result<(), Refusal>;
    /// Goes straight to the position with so many moves on the board. Only a replay allows it.
    fn seek(&mut self, played: u32) -> Result<(), Refusal>;
    /// The clock runs while a started, unfinished game is in front of the player.
    fn set_paused(&mut self, paused: bool);
    fn mark_assisted(&mut self);

    fn status(&self) -> Status;
    fn setup(&self) -> Value;
    fn view(&self, window: Option<Window>) -> Value;
    /// A view for a UI that lacks only the last step.
    fn changed_view(&self, window: Option<Window>) -> Value;
    /// How many milliseconds the player took over the next move to redo, if that is known.
    fn wait_before_redo(&self) -> Option<u32>;

    fn stored_deal(&self) -> String;
    fn timeline(&self) -> Timeline;
    /// The last move on the board.
    fn last_move(&self) -> Option<StoredMove>;
    /// The restart that undo would take back.
    fn last_restart(&self) -> Option<&Restart>;
    /// The board as the bytes of a puzzle code.
    fn packed(&self) -> Result<Vec<u8>, Refusal>;
    /// The same for two deals of one board, however each came.
    fn identity(&self) -> Option<Vec<u8>>;
    /// It has ended by a resignation or an agreement.
    fn was_given_up(&self) -> bool;
    fn was_typed(&self) -> bool;
    /// As JSON, and the same text for the same category.
    fn category(&self) -> String;
    fn artwork(&self) -> Option<Artwork>;
    fn completion(&self) -> Option<Completion>;
    /// What the game adds to the record of its ending.
    fn figures(&self) -> Option<Value>;

    /// When `step` has to wait for the rest of the dealing: the game that replaces this one.
    fn finish_deal(&self, step: &Value) -> Option<Job<Box<dyn Table>>>;
    /// Takes up one of the game's questions. If the answer assists, the caller marks the game once the player has it.
    fn ask(&self, name: &str, argument: &Value, window: Option<Window>) -> Result<Pending, Refusal>;
    fn computer_move(&self) -> Option<Job<Value>>;
    fn par(&self) -> Option<Job<Par>>;
}
