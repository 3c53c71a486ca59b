//! Scores are for the side to move. A proved win that ends `n` moves from the root scores
//! `WIN - n`; anything nearer zero than `PROVED` is an estimate, in log-odds times `SCALE`.

use crate::rules::Move;

pub(super) const WIN: i32 = 30_000;
pub(super) const PROVED: i32 = WIN - 1_000;
pub(super) const LARGEST_ESTIMATE: i32 = 6_000;
pub(super) const SCALE: i32 = 200;

pub(super) fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub(super) fn is_proved(score: i32) -> bool {
    score.abs() >= PROVED
}

/// A search's choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub best: Move,
    pub score: i32,
}

/// What is asked of one position: a score within `alpha..beta`, from a search this deep.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub depth: i32,
    /// The moves from the root.
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
}

impl Query {
    /// The same question for the opponent, one move on.
    pub fn reply(self, depth: i32) -> Self {
        Self { depth, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Only whether the score reaches `beta`, which is quicker to learn.
    pub fn scout(self, depth: i32) -> Self {
        Self { depth, alpha: self.beta - 1, ..self }
    }

    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1 || self.ply == 0
    }
}

/// How far the search of a root has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub found: Found,
    /// The last depth that was finished.
    pub depth: i32,
}

/// Deepens until a result is proved or `search` stops. `search` answers a query, and
/// records each move that raises the window's floor, so that an unfinished depth still counts.
pub(super) fn deepen(
    Progress { mut found, mut depth }: Progress,
    deepest: i32,
    mut search: impl FnMut(Query, &mut Found) -> Option<i32>,
) -> Progress {
    while depth < deepest && !is_proved(found.score) {
        // The score seldom moves far between depths, and a narrow window is quicker to search.
        let mut margin = if depth < 3 { 2 * WIN } else { SCALE / 4 };
        let (mut alpha, mut beta) = (found.score - margin, found.score + margin);
        loop {
            let query = Query { depth: depth + 1, ply: 0, alpha: alpha.max(-WIN), beta: beta.min(WIN) };
            let Some(score) = search(query, &mut found) else {
                // That the moves tried so far all lose proves nothing.
                return Progress { found: Found { score: found.score.max(-LARGEST_ESTIMATE), ..found }, depth };
            };
            margin *= 3;
            if score <= -PROVED {
                // The best move of the depth before is the one whose loss was hardest to see.
                found.score = score;
                break;
            } else if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                break;
            }
        }
        depth += 1;
    }
    Progress { found, depth }
}
