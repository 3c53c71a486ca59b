//! Wins in which the other side never has a free move, which is how Cube is nearly always won.
//!
//! A sequence is a run of threats to complete a line, which ends in two at once. An attack is a run of quiet moves
//! that each threaten a sequence. Every reply is tried, so what is found is proved.

use super::board::Board;
use super::{Search, ranked};
use crate::engine::table::mix;
use crate::rules::{Move, bits};

pub(super) const MOST_QUIET_MOVES: u64 = 8;
/// How many of the quiet moves that threaten a sequence are tried in one position.
const ATTACK_WIDTH: usize = 12;

impl Search<'_> {
    /// A win by threats alone that starts on an `allowed` cell: its first move, and how many single moves it takes.
    /// The mover must have no three. The outer `None` means that the budget is spent.
    pub(super) fn sequence(&mut self, board: &Board, allowed: u64) -> Option<Option<(Move, usize)>> {
        let (geometry, dangers) = (self.geometry, board.completions(self.geometry, &board.theirs));
        let allowed = allowed & board.empty() & if dangers == 0 { u64::MAX } else { dangers };
        let (mut threats, mut forks) = (0, 0);
        for cells in geometry.each(board.own.twos) {
            (threats, forks) = (threats | cells & allowed, forks | threats & cells);
        }
        if threats == 0 || dangers.count_ones() > 1 {
            return Some(None);
        } else if forks != 0 {
            return Some(Some((forks.trailing_zeros() as Move, 3)));
        }
        // The same threats in another order lead to the same position, so a failure is remembered.
        let key = !board.key() ^ allowed;
        if self.table.get(key).is_some() {
            return Some(None);
        }
        self.meter.tick()?;
        // A threat brings a fork nearer only if it makes a new line of two, alone or with another threat.
        let is_paired = |cell| {
            let mut blank = geometry.each(geometry.lines_through[cell] & board.blank);
            blank.any(|cells| (cells & threats).count_ones() > 1)
        };
        let builds = |cell: usize| geometry.lines_through[cell] & board.own.ones != 0 || is_paired(cell);
        for cell in bits(threats).filter(|&cell| dangers != 0 || builds(cell)) {
            let next = board.after(geometry, cell);
            let answer = next.completions(geometry, &next.theirs).trailing_zeros() as usize;
            if let Some((_, plies)) = self.sequence(&next.after(geometry, answer), u64::MAX)? {
                return Some(Some((cell as Move, plies + 2)));
            }
        }
        self.table.put(key, 0);
        Some(None)
    }

    /// The first move of an attack with at most `depth` quiet moves. The outer `None` means that the budget is spent.
    pub(super) fn attack(&mut self, board: &Board, depth: u64) -> Option<Option<Move>> {
        self.meter.tick()?;
        let [wins, blocks] = [board.own, board.theirs].map(|side| board.completions(self.geometry, &side));
        let first = |cells: u64| cells.trailing_zeros() as Move;
        if wins != 0 || blocks.count_ones() > 1 {
            return Some((wins != 0).then(|| first(wins)));
        } else if let Some((mv, _)) = self.sequence(board, u64::MAX)? {
            return Some(Some(mv));
        } else if blocks != 0 {
            return Some(
                self.overcomes(&board.after(self.geometry, first(blocks).into()), depth)?.then(|| first(blocks)),
            );
        } else if depth == 0 {
            return Some(None);
        }
        // The data is the winning move, plus 1, in the low byte; or else the depth that has failed, above it.
        let key = mix(board.key());
        match self.table.get(key) {
            Some(known) if known & 0xFF != 0 => return Some(Some(known as Move - 1)),
            Some(known) if known >> 8 >= depth => return Some(None),
            _ => {}
        }
        let (mut moves, mut left) = (ranked(self.geometry, board, board.empty(), None), ATTACK_WIDTH);
        while let Some((mv, _)) = moves.pop().filter(|_| left > 0) {
            let next = board.after(self.geometry, mv.into());
            if next.theirs.threes != 0 || self.sequence(&next.passed(), u64::MAX)?.is_some() {
                if self.overcomes(&next, depth - 1)? {
                    self.table.put(key, u64::from(mv) + 1);
                    return Some(Some(mv));
                }
                left -= 1;
            }
        }
        self.table.put(key, depth << 8);
        Some(None)
    }

    /// Whether the attack goes on to a win after every move of the defender, who is to play.
    fn overcomes(&mut self, board: &Board, depth: u64) -> Option<bool> {
        let blocks = board.completions(self.geometry, &board.theirs);
        if board.own.threes != 0
            || board.empty() == 0
            || blocks == 0 && self.sequence(&board.passed(), u64::MAX)?.is_none()
        {
            return Some(false);
        }
        let mut replies = ranked(self.geometry, board, if blocks == 0 { board.empty() } else { blocks }, None);
        while let Some((reply, _)) = replies.pop() {
            if self.attack(&board.after(self.geometry, reply.into()), depth)?.is_none() {
                return Some(false);
            }
        }
        Some(true)
    }
}
