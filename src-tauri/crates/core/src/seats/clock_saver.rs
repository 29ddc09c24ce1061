//! Saves the running clocks in the background, so that a kill loses hardly any of the time since the last move.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Seats;

const INTERVAL: Duration = Duration::from_secs(1);

/// The thread runs until this is dropped, and saves once more then.
pub(crate) struct ClockSaver {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl ClockSaver {
    pub(crate) fn start(seats: Arc<Seats>) -> io::Result<Self> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().name("clock saver".into()).spawn(move || {
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                seats.save_clocks();
            }
            seats.save_clocks();
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for ClockSaver {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Seats {
    pub fn save_clocks(&self) {
        let _all_games = self.all_games.read();
        for state in self.seat_states() {
            // A seat that is busy is about to save anyway, and must not hold up the others.
            if let Some(mut loaded) = state.game.try_lock()
                && let Some(game) = &mut *loaded
            {
                self.save_clock(game);
            }
        }
    }
}
