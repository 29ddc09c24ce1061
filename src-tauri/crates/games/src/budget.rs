//! Limits on slow work: a deadline, and a way to call it off.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A flag shared between the work and whoever may call it off.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The default budget never runs out, so results depend on the seed alone.
#[derive(Debug, Clone, Default)]
pub struct Budget {
    timed: bool,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Budget {
    /// A budget for work that a player waits for: each engine's own time limit applies.
    pub fn timed(cancel: Cancel) -> Self {
        Self { timed: true, deadline: None, cancel }
    }

    /// This budget, ending `millis` from now at the latest if it is timed.
    pub(crate) fn within(&self, millis: u64) -> Self {
        let limit = self.timed.then(|| Instant::now() + Duration::from_millis(millis));
        Self { deadline: [self.deadline, limit].into_iter().flatten().min(), ..self.clone() }
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.timed
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
