//! The slow work that is under way for one seat, and what calls each kind off.

use parking_lot::Mutex;
use quintet_games::Cancel;

/// One flag for all the jobs that were started since it was last raised.
#[derive(Default)]
pub(super) struct Jobs(Mutex<Cancel>);

impl Jobs {
    /// The flag for a job that starts now.
    pub(super) fn join(&self) -> Cancel {
        self.0.lock().clone()
    }

    pub(super) fn call_off(&self) {
        std::mem::take(&mut *self.0.lock()).cancel();
    }
}

#[derive(Default)]
pub(super) struct Work {
    /// Hints and the computer's turn, which are called off when the board moves on.
    pub position: Jobs,
    /// Finding the par, which is called off when the game is replaced.
    pub par: Jobs,
    /// Dealing the next game.
    pub dealing: Jobs,
}

impl Work {
    pub(super) fn call_off_for_game(&self) {
        self.position.call_off();
        self.par.call_off();
    }
}
