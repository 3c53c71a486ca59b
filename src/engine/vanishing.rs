//! Vanishing, solved outright by working back from its endings.

use super::score::win_at;
use super::searcher::Oracle;
use crate::rules::vanishing::Marks;
use crate::rules::{Cell, Move, Player, Rules, Vanishing};

/// In a solution: no play leads here.
const UNREACHED: u8 = u8::MAX;
/// Neither side can force a line.
const ENDLESS: u8 = u8::MAX - 1;

/// For each position's index, the single moves to the end under best play: an odd number if the mover wins.
pub(super) struct Solution {
    plies: Vec<u8>,
    /// The positions that may not come again, since that would tie the game.
    barred: Vec<Marks>,
}

impl Solution {
    /// The solution for this game's past, which is the one that is `kept` if that has the same.
    pub fn for_game<'a>(kept: &'a mut Option<Self>, game: &Vanishing) -> &'a Self {
        // The quickest win never repeats a position, so only those that have come twice already are in its way.
        let mut barred = game.earlier.clone();
        barred.retain(|&marks| game.times(marks) + 1 == Vanishing::MOST_TIMES);
        kept.take_if(|kept| kept.barred != barred);
        kept.get_or_insert_with(|| Self::new(barred))
    }

    fn new(barred: Vec<Marks>) -> Self {
        let mut plies = vec![UNREACHED; Marks::INDICES];
        // Each undecided position's index, with where the indices of its moves' results lie in `results`.
        let (mut open, mut results) = (Vec::new(), Vec::new());
        let mut waiting = vec![Marks::none(Player::X), Marks::none(Player::O)];
        while let Some(marks) = waiting.pop() {
            let first = results.len();
            for next in marks.empty_cells().map(|mv| marks.after(mv)) {
                results.push(next.index());
                if plies[next.index()] == UNREACHED {
                    let has_ended = next.line().is_some();
                    plies[next.index()] = if has_ended { 0 } else { ENDLESS };
                    waiting.extend((!has_ended).then_some(next));
                }
            }
            if !barred.contains(&marks) {
                open.push((marks.index(), first..results.len()));
            }
        }
        // A win in n has a move to a loss in n - 1. A loss in n has only moves to wins, of which the longest is n - 1.
        for length in 1.. {
            let undecided = open.len();
            open.retain(|(index, moves)| {
                let mut after = results[moves.clone()].iter().map(|&next| plies[next]);
                let is_decided = match length % 2 {
                    1 => after.any(|left| left == length - 1),
                    _ => after.all(|left| left % 2 == 1),
                };
                if is_decided {
                    plies[*index] = length;
                }
                !is_decided
            });
            if open.len() == undecided {
                break;
            }
        }
        Self { plies, barred }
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
