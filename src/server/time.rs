//! The server's own time, in milliseconds. It passes only while the server runs and can store moves, so no
//! player pays for a restart or a full disk.

use std::sync::atomic::{AtomicU64, Ordering};

pub struct Time {
    clock: Box<dyn Fn() -> u64 + Send + Sync>,
    behind: AtomicU64,
}

impl Time {
    pub fn new(clock: Box<dyn Fn() -> u64 + Send + Sync>, now: u64) -> Self {
        let time = Self { clock, behind: AtomicU64::new(0) };
        time.set(now);
        time
    }

    pub fn now(&self) -> u64 {
        let behind = self.behind.load(Ordering::SeqCst);
        self.date().wrapping_sub(behind)
    }

    pub fn set(&self, now: u64) {
        self.behind.store(self.date().wrapping_sub(now), Ordering::SeqCst);
    }

    /// The true time, since 1970.
    pub fn date(&self) -> u64 {
        (self.clock)()
    }
}
