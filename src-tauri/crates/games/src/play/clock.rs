//! A stopwatch. It uses the monotonic clock, so changing the time of day does not affect it.

use std::time::{Duration, Instant};

#[derive(Debug, Default)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(super) fn stopped_at(millis: u32) -> Self {
        Self { banked: Duration::from_millis(millis.into()), running_since: None }
    }

    pub(super) fn set_running(&mut self, running: bool, now: Instant) {
        self.banked = self.elapsed(now);
        self.running_since = running.then_some(now);
    }

    pub(super) fn add(&mut self, millis: u32) {
        self.banked += Duration::from_millis(millis.into());
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn millis(&self, now: Instant) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    fn elapsed(&self, now: Instant) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut clock = Clock::stopped_at(500);
        clock.set_running(true, at(1));
        clock.set_running(true, at(2));
        clock.set_running(false, at(3));
        clock.set_running(true, at(60));
        assert_eq!(clock.millis(at(61)), 3500);
    }
}
