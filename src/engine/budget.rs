//! How much a search may spend, what it has spent, and when it must pause.
//!
//! A watched search pauses every few milliseconds, so that it can be stopped with no second thread.
//! The code that shares out a budget is `async` for that alone: a pause is a `Poll::Pending`, and
//! dropping the future stops it. The searches themselves are plain functions, which a pause ends as
//! the budget would; each is then called again, and the table soon brings it back to where it was.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Milliseconds since any fixed moment.
pub(crate) type Clock = fn() -> f64;

/// How long the engine may think. It answers sooner when it has a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This many milliseconds.
    Millis(u32),
    /// This many positions. A new engine then gives the same answer on every machine.
    Nodes(u64),
}

impl Budget {
    pub(crate) fn times(self, count: usize) -> Self {
        match self {
            Self::Millis(millis) => Self::Millis(millis.saturating_mul(count as u32)),
            Self::Nodes(nodes) => Self::Nodes(nodes.saturating_mul(count as u64)),
        }
    }
}

/// Reading the clock costs as much as several nodes.
const NODES_BETWEEN_CHECKS: u64 = 512;
/// The time between pauses. A node budget pauses by nodes, so that it stays repeatable.
const SLICE_MILLIS: u32 = 20;
const SLICE_NODES: u64 = 8192;

/// A moment and a count of nodes; whichever comes first.
#[derive(Clone, Copy)]
struct Limit {
    deadline: f64,
    nodes: u64,
}

const NEVER: Limit = Limit { deadline: f64::INFINITY, nodes: u64::MAX };

pub(crate) struct Meter {
    clock: Clock,
    started: f64,
    limit: Limit,
    /// What is spent between pauses, if there are any.
    slice: Option<Budget>,
    next_pause: Limit,
    /// The search in hand stopped for a pause, and not for good.
    is_paused: bool,
    next_check: u64,
    pub nodes: u64,
}

impl Meter {
    pub fn new(budget: Budget, clock: Clock) -> Self {
        let (started, limit, next_pause) = (clock(), NEVER, NEVER);
        let meter = Self { clock, started, limit, slice: None, next_pause, is_paused: false, next_check: 0, nodes: 0 };
        Self { limit: meter.after(budget), ..meter }
    }

    pub fn nodes(limit: u64) -> Self {
        Self::new(Budget::Nodes(limit), || 0.0)
    }

    /// With pauses.
    pub fn watched(budget: Budget, clock: Clock) -> Self {
        let slice = match budget {
            Budget::Millis(_) => Budget::Millis(SLICE_MILLIS),
            Budget::Nodes(_) => Budget::Nodes(SLICE_NODES),
        };
        let meter = Self::new(budget, clock);
        Self { slice: Some(slice), next_pause: meter.after(slice), ..meter }
    }

    /// How much of the budget is spent, from 0 to about 1.
    pub fn spent(&self) -> f64 {
        let of_time = ((self.clock)() - self.started) / (self.limit.deadline - self.started);
        of_time.max(self.nodes as f64 / self.limit.nodes.max(1) as f64)
    }

    fn after(&self, budget: Budget) -> Limit {
        match budget {
            Budget::Millis(millis) => Limit { deadline: (self.clock)() + f64::from(millis), ..NEVER },
            Budget::Nodes(nodes) => Limit { nodes: self.nodes.saturating_add(nodes), ..NEVER },
        }
    }

    fn has_reached(&self, limit: Limit) -> bool {
        self.nodes >= limit.nodes || limit.deadline.is_finite() && (self.clock)() >= limit.deadline
    }

    pub fn is_spent(&self) -> bool {
        self.has_reached(self.limit)
    }

    /// Counts a node. `None` means stop: searches pass it up with `?`.
    #[inline]
    pub fn tick(&mut self) -> Option<()> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Some(())
    }

    #[cold]
    fn check(&mut self) -> Option<()> {
        if self.is_spent() {
            return None;
        }
        self.is_paused = self.has_reached(self.next_pause);
        self.next_check = self.limit.nodes.min(self.nodes + if self.is_paused { 0 } else { NODES_BETWEEN_CHECKS });
        (!self.is_paused).then_some(())
    }

    pub async fn pause_if_due(&mut self) {
        if let Some(slice) = self.slice.filter(|_| self.has_reached(self.next_pause)) {
            let mut has_paused = false;
            poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
            self.next_pause = self.after(slice);
        }
    }

    /// Calls `search` again after each pause, until it ends for another reason.
    pub async fn run<T>(&mut self, mut search: impl FnMut(&mut Self) -> T) -> T {
        loop {
            self.pause_if_due().await;
            let result = search(self);
            if !std::mem::take(&mut self.is_paused) {
                return result;
            }
        }
    }

    /// Runs `search` to its end with no pause, and still counts its nodes.
    pub fn run_unlimited<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut unlimited = Self::nodes(u64::MAX);
        let result = search(&mut unlimited);
        self.nodes += unlimited.nodes;
        result
    }

    /// Runs a search that is over in a moment, and so needs neither pauses nor the clock. It gets `most_nodes`, or
    /// half of what a budget of nodes has left.
    pub fn run_briefly<T>(&mut self, most_nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut brief = Self::nodes(most_nodes.min(self.limit.nodes.saturating_sub(self.nodes) / 2));
        let result = search(&mut brief);
        self.nodes += brief.nodes;
        result
    }

    /// Runs `work` on one of `parts` equal parts of what is left, and on at most `most_nodes`.
    pub async fn share<T>(&mut self, parts: usize, most_nodes: u64, work: impl AsyncFnOnce(&mut Self) -> T) -> T {
        self.lend(1, parts, most_nodes, work).await
    }

    /// Runs `work` on `taken` of `parts` equal parts of what is left, and on at most `most_nodes`.
    pub async fn lend<T>(
        &mut self,
        taken: usize,
        parts: usize,
        most_nodes: u64,
        work: impl AsyncFnOnce(&mut Self) -> T,
    ) -> T {
        let (whole, now) = (self.limit, (self.clock)());
        let nodes = whole.nodes.saturating_sub(self.nodes) / parts as u64 * taken as u64;
        let deadline = now + (whole.deadline - now) * taken as f64 / parts as f64;
        (self.limit, self.next_check) = (Limit { deadline, nodes: self.nodes + nodes.min(most_nodes) }, 0);
        let result = work(self).await;
        (self.limit, self.next_check) = (whole, 0);
        result
    }
}

/// Goes on with `work` until its next pause, or its end.
pub(crate) fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs `work` to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = step(work.as_mut()) {
            return result;
        }
    }
}
