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
    by_work: bool,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Budget {
    /// A budget for work that a player waits for: each engine's own time limit applies.
    pub fn timed(cancel: Cancel) -> Self {
        Self { timed: true, cancel, ..Self::default() }
    }

    /// For a result that must be the same on every machine: the clock is ignored, and each engine counts its work.
    pub(crate) fn by_work(&self) -> Self {
        Self { by_work: true, cancel: self.cancel.clone(), ..Self::default() }
    }

    /// This budget, ending `millis` from now at the latest if it is timed.
    pub(crate) fn within(&self, millis: u64) -> Self {
        let limit = self.timed.then(|| Instant::now() + Duration::from_millis(millis));
        Self { deadline: [self.deadline, limit].into_iter().flatten().min(), ..self.clone() }
    }

    pub(crate) fn is_by_work(&self) -> bool {
        self.by_work
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.timed || self.by_work
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
