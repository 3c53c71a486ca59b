//! Vanishing, solved outright by working back from its endings.

use std::ops::Range;

use super::score::win_at;
use super::searcher::Oracle;
use crate::rules::vanishing::Marks;
use crate::rules::{Cell, Move, Player, Rules, Vanishing};

/// In a solution: no play leads here.
const UNREACHED: u8 = u8::MAX;
/// Neither side can force a line.
const ENDLESS: u8 = u8::MAX - 1;

pub(super) struct Solution {
    /// Each position with a move to make: its index, and where the indices of its moves' results lie in `results`.
    positions: Vec<(u32, Range<u32>)>,
    results: Vec<u32>,
    /// For each index, the single moves to the end under best play: an odd number if the mover wins.
    plies: Vec<u8>,
    /// The indices of the positions that may not come again, since that would tie the game.
    barred: Option<Vec<u32>>,
}

impl Solution {
    /// The solution for this game's past. What is `kept` spares finding the positions again.
    pub fn for_game<'a>(kept: &'a mut Option<Self>, game: &Vanishing) -> &'a Self {
        // The quickest win never repeats a position, so only those that have come twice already are in its way.
        let twice = game.earlier.iter().filter(|&&marks| game.times(marks) + 1 == Vanishing::MOST_TIMES);
        let mut barred: Vec<_> = twice.map(|marks| marks.index() as u32).collect();
        barred.sort_unstable();
        barred.dedup();
        let solution = kept.get_or_insert_with(Self::unsolved);
        if solution.barred.as_ref() != Some(&barred) {
            solution.solve(barred);
        }
        solution
    }

    fn unsolved() -> Self {
        let (mut positions, mut results, mut plies) = (Vec::new(), Vec::new(), vec![UNREACHED; Marks::INDICES]);
        let mut waiting = vec![Marks::none(Player::X), Marks::none(Player::O)];
        while let Some(marks) = waiting.pop() {
            let first = results.len() as u32;
            for next in marks.empty_cells().map(|mv| marks.after(mv)) {
                results.push(next.index() as u32);
                if plies[next.index()] == UNREACHED {
                    let has_ended = next.has_line();
                    plies[next.index()] = if has_ended { 0 } else { ENDLESS };
                    waiting.extend((!has_ended).then_some(next));
                }
            }
            positions.push((marks.index() as u32, first..results.len() as u32));
        }
        Self { positions, results, plies, barred: None }
    }

    fn solve(&mut self, barred: Vec<u32>) {
        let Self { positions, results, plies, .. } = self;
        positions.iter().for_each(|&(index, _)| plies[index as usize] = ENDLESS);
        let mut open: Vec<_> = positions.iter().filter(|(index, _)| barred.binary_search(index).is_err()).collect();
        // A win in n has a move to a loss in n - 1. A loss in n has only moves to wins, of which the longest is n - 1.
        for length in 1.. {
            let undecided = open.len();
            open.retain(|(index, moves)| {
                let results = &results[moves.start as usize..moves.end as usize];
                let mut after = results.iter().map(|&next| plies[next as usize]);
                let is_decided = match length % 2 {
                    1 => after.any(|left| left == length - 1),
                    _ => after.all(|left| left % 2 == 1),
                };
                if is_decided {
                    plies[*index as usize] = length;
                }
                !is_decided
            });
            if open.len() == undecided {
                break;
            }
        }
        self.barred = Some(barred);
    }

    /// The score of a move, as `score.rs` counts it.
    fn score(&self, game: &Vanishing, mv: Move) -> i32 {
        let left = self.plies[game.marks.after(mv).index()];
        let plies = usize::from(left) + 1;
        match left {
            _ if left == ENDLESS || game.earlier.len() + plies > Vanishing::MOST_MOVES => 0,
            _ if left.is_multiple_of(2) => win_at(plies),
            _ => -win_at(plies),
        }
    }
}

impl Oracle for (&Solution, &Vanishing) {
    fn scores(&mut self) -> Option<Vec<(Cell, i32)>> {
        let (solution, game) = *self;
        Some(game.moves().into_iter().map(|mv| (game.cell_of(mv), solution.score(game, mv))).collect())
    }

    fn losing_replies(&mut self, cell: Cell) -> Option<usize> {
        let (solution, next) = (self.0, self.1.after(self.1.move_at(cell)));
        Some(next.moves().into_iter().filter(|&reply| solution.score(&next, reply) < 0).count())
    }
}
