//! How much a search may spend, and what it has spent.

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

/// Reading the clock costs as much as several nodes.
const NODES_BETWEEN_CHECKS: u64 = 512;

pub(crate) struct Meter {
    clock: Clock,
    deadline: f64,
    node_limit: u64,
    next_check: u64,
    pub nodes: u64,
}

impl Meter {
    pub fn new(budget: Budget, clock: Clock) -> Self {
        let (deadline, node_limit) = match budget {
            Budget::Millis(millis) => (clock() + f64::from(millis), u64::MAX),
            Budget::Nodes(nodes) => (f64::INFINITY, nodes),
        };
        Self { clock, deadline, node_limit, next_check: 0, nodes: 0 }
    }

    pub fn nodes(limit: u64) -> Self {
        Self::new(Budget::Nodes(limit), || 0.0)
    }

    /// Counts a node. `None` means stop: searches pass it up with `?`.
    #[inline]
    pub fn tick(&mut self) -> Option<()> {
        if self.nodes >= self.next_check {
            if self.is_spent() {
                return None;
            }
            self.next_check = self.node_limit.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        self.nodes += 1;
        Some(())
    }

    #[cold]
    fn is_spent(&self) -> bool {
        self.nodes >= self.node_limit || (self.clock)() >= self.deadline
    }

    /// Runs `work` on one of `parts` equal parts of what is left, and on at most `most_nodes`.
    pub fn share<T>(&mut self, parts: usize, most_nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (deadline, nodes) = self.fraction(1, parts);
        self.lend(deadline, nodes.min(most_nodes), work)
    }

    /// Runs `work` on all that is left but one of `parts` equal parts, and on at most `most_nodes`.
    pub fn all_but_one_of<T>(&mut self, parts: usize, most_nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (deadline, nodes) = self.fraction(parts - 1, parts);
        self.lend(deadline, nodes.min(most_nodes), work)
    }

    /// Runs `work` to its end, and still counts its nodes.
    pub fn unlimited<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(f64::INFINITY, u64::MAX, work)
    }

    fn fraction(&self, taken: usize, parts: usize) -> (f64, u64) {
        let now = (self.clock)();
        let nodes = self.node_limit.saturating_sub(self.nodes) / parts as u64 * taken as u64;
        (now + (self.deadline - now) * taken as f64 / parts as f64, nodes)
    }

    fn lend<T>(&mut self, deadline: f64, node_limit: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = Self { deadline, node_limit, next_check: 0, nodes: 0, clock: self.clock };
        let result = work(&mut part);
        self.nodes += part.nodes;
        result
    }
}
