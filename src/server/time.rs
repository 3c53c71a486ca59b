//! The server's own time, in milliseconds. It passes only while the server runs and can store moves, so no
//! player pays for a restart, a frozen process or a full disk.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, UNIX_EPOCH};

/// The hub moves the time on four times a second. Of a longer gap than this, the rest was the server's own.
const LONGEST_STEP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Moment {
    /// The server's own, by which clocks run and rooms age.
    pub time: u64,
    /// Since 1970, for people to read.
    pub date: u64,
}

impl Moment {
    /// The date at another time, had the server run all the while between.
    pub fn date_at(self, time: u64) -> u64 {
        (self.date + time).saturating_sub(self.time)
    }
}

pub struct Time {
    /// How far a test has put every clock here forward.
    skipped: Arc<AtomicU64>,
    started: Instant,
    last_step: Mutex<Step>,
}

struct Step {
    to: Duration,
    /// The uptime, and what had been skipped, at that step.
    at: Duration,
    skipped: Duration,
}

impl Time {
    pub fn new(now: u64, skipped: Arc<AtomicU64>) -> Self {
        let step = Step { to: Duration::ZERO, at: Duration::ZERO, skipped: Duration::ZERO };
        let time = Self { skipped, started: Instant::now(), last_step: step.into() };
        time.set(now);
        time
    }

    fn skipped(&self) -> Duration {
        Duration::from_millis(self.skipped.load(Ordering::SeqCst))
    }

    fn last_step(&self) -> MutexGuard<'_, Step> {
        self.last_step.lock().expect("reading the time does not panic")
    }

    fn step_from(&self, last: &Step) -> Step {
        let (at, skipped) = (self.started.elapsed(), self.skipped());
        Step { to: last.to + (at - last.at).min(LONGEST_STEP) + (skipped - last.skipped), at, skipped }
    }

    fn moment(&self, step: &Step) -> Moment {
        let date = UNIX_EPOCH.elapsed().unwrap_or_default() + step.skipped;
        Moment { time: step.to.as_millis() as u64, date: date.as_millis() as u64 }
    }

    pub fn now(&self) -> Moment {
        self.moment(&self.step_from(&self.last_step()))
    }

    /// Like `now`, and notes that the server is running. Only the hub calls it.
    pub fn step(&self) -> Moment {
        let mut last = self.last_step();
        *last = self.step_from(&last);
        self.moment(&last)
    }

    pub fn set(&self, now: u64) {
        let mut last = self.last_step();
        *last = Step { to: Duration::from_millis(now), ..self.step_from(&last) };
    }

    /// For rates and ages. It never stops or goes back.
    pub fn uptime(&self) -> u64 {
        (self.started.elapsed() + self.skipped()).as_millis() as u64
    }
}
