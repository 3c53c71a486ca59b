//! Cube. `forcing.rs` proves wins, and where it cannot, alpha-beta looks for a forcing sequence in every position.
//!
//! Only a few moves of each position are searched. But one that is proved to lose is not counted among them, so a
//! loss is proved only when every move has been tried.

mod board;
mod forcing;

pub(super) use board::Geometry;
use board::{Board, CELLS, Side};

use super::budget::Meter;
use super::ordering::Ranked;
use super::score::{Found, PROVED, Progress, Query, WIN, deepen, win_at};
use super::table::{Entry, Root, Table};
use crate::rules::{Cell, LineGame, Move, Rules, bits};

pub(super) const TABLE_BITS: u32 = 19;
/// A fork is never missed, but of longer sequences the first that is found may not be the shortest.
pub(super) const SURE_PLIES: u32 = 3;
/// How many moves that do not lose are searched, at the root and below it.
const WIDTHS: (usize, usize) = (16, 7);
/// What a line with one mark and a line with two are worth, and what it is worth to be the mover.
const ONE: i32 = 12;
const TWO: i32 = 36;
const TEMPO: i32 = 50;

/// The best move that is not `skipped`. There must be one.
pub(super) fn search(
    game: &LineGame,
    skipped: &[Move],
    geometry: &Geometry,
    table: &mut Table,
    meter: &mut Meter,
) -> Progress {
    let board = Board::of(geometry, game);
    let allowed = skipped.iter().fold(board.empty(), |cells, mv| cells & !(1 << mv));
    let proved =
        |cells: u64, score| Progress { found: Found { best: cells.trailing_zeros() as Move, score }, depth: 1 };
    let (wins, blocks) = (board.completions(geometry, &board.own), board.completions(geometry, &board.theirs));
    if wins & allowed != 0 {
        return proved(wins & allowed, win_at(1));
    } else if blocks.count_ones() > 1 || blocks & !allowed != 0 {
        return proved(if blocks & allowed == 0 { allowed } else { blocks & allowed }, -win_at(2));
    }
    let moves = if blocks == 0 { allowed } else { blocks };
    let best = ranked(geometry, &board, moves, None).pop().map_or(0, |(mv, _)| mv);
    let first_guess = Found { best, score: evaluate(&board) };
    table.resize(TABLE_BITS).resume(Root { key: board.key(), skipped }, first_guess, |table, progress| {
        let mut search = Search { geometry, table, meter };
        deepen(progress, board.empty().count_ones() as i32, |query, found| {
            if wins == 0
                && let Some((best, plies)) = search.sequence(&board, allowed)?
            {
                *found = Found { best, score: win_at(plies) };
                return Some(found.score);
            }
            let moves = ranked(geometry, &board, moves, Some(found.best));
            Some(search.best_of(&board, moves, query, |better| *found = better)?.score)
        })
    })
}

/// A winning move, if the mover can keep threatening sequences until one cannot be stopped.
pub(super) fn prove_win(game: &LineGame, geometry: &Geometry, table: &mut Table, meter: &mut Meter) -> Option<Move> {
    let (board, mut search) = (Board::of(geometry, game), Search { geometry, table: table.resize(TABLE_BITS), meter });
    for depth in 1..=forcing::MOST_QUIET_MOVES {
        if let Some(win) = search.attack(&board, depth)? {
            return Some(win);
        }
    }
    None
}

/// The move that an earlier search liked here, if the table still has it.
pub(super) fn expected(game: &LineGame, geometry: &Geometry, table: &mut Table) -> Option<Cell> {
    let board = Board::of(geometry, game);
    // A forced block is never stored.
    let block = bits(board.completions(geometry, &board.theirs)).next().map(|cell| cell as Move);
    let best = block.or_else(|| Some(table.resize(TABLE_BITS).entry(board.key(), 0)?.best))?;
    game.moves().contains(&best).then(|| game.cell_of(best))
}

fn evaluate(board: &Board) -> i32 {
    let worth = |side: &Side| ONE * side.ones.count_ones() as i32 + TWO * side.twos.count_ones() as i32;
    TEMPO + worth(&board.own) - worth(&board.theirs)
}

fn ranked(geometry: &Geometry, board: &Board, moves: u64, first: Option<Move>) -> Ranked<CELLS> {
    let Board { own, theirs, blank } = board;
    let mut ranks = [0; CELLS];
    // A threat that leads nowhere uses up a line of two, so those lines count against a cell.
    for (lines, weight) in [(*blank, 3), (own.ones, 6), (own.twos, -3), (theirs.ones, 3), (theirs.twos, 9)] {
        geometry.each(lines).flat_map(|cells| bits(cells & moves)).for_each(|cell| ranks[cell] += weight);
    }
    let mut ranked = Ranked::new();
    for cell in bits(moves) {
        ranked.push(cell as Move, if first == Some(cell as Move) { Ranked::<CELLS>::FIRST } else { ranks[cell] });
    }
    ranked
}

struct Search<'a> {
    geometry: &'a Geometry,
    table: &'a mut Table,
    meter: &'a mut Meter,
}

impl Search<'_> {
    fn node(&mut self, board: &Board, query: Query) -> Option<i32> {
        self.meter.tick()?;
        let Query { depth, ply, alpha, beta } = query;
        let blocks = board.completions(self.geometry, &board.theirs);
        if board.own.threes != 0 {
            return Some(win_at(ply + 1));
        } else if blocks.count_ones() > 1 {
            return Some(-win_at(ply + 2));
        } else if blocks != 0 {
            return Some(
                -self.node(&board.after(self.geometry, blocks.trailing_zeros() as usize), query.reply(depth))?,
            );
        } else if board.empty() == 0 {
            return Some(0);
        }
        let entry = self.table.entry(board.key(), ply);
        if let Some(entry) = entry.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        } else if let Some((_, plies)) = self.sequence(board, u64::MAX)? {
            return Some(win_at(ply + plies));
        }
        // Few moves stop a sequence, so answering one is nearly forced, and takes no depth.
        let is_threatened = self.sequence(&board.passed(), u64::MAX)?.is_some();
        if depth < 0 || depth == 0 && !is_threatened {
            return Some(evaluate(board));
        }
        let moves = ranked(self.geometry, board, board.empty(), entry.map(|entry| entry.best));
        let extended = Query { depth: depth + i32::from(is_threatened && depth > 0), ..query };
        let best = self.best_of(board, moves, extended, |_| {})?;
        self.table.put_entry(board.key(), ply, Entry::new(best.score, best.best, depth, (alpha, beta)));
        Some(best.score)
    }

    /// `improves` hears each move that raises the window's floor.
    fn best_of(
        &mut self,
        board: &Board,
        mut moves: Ranked<CELLS>,
        mut query: Query,
        mut improves: impl FnMut(Found),
    ) -> Option<Found> {
        let mut left = if query.ply == 0 { WIDTHS.0 } else { WIDTHS.1 };
        let mut best = Found { best: 0, score: -WIN };
        while let Some((mv, _)) = moves.pop().filter(|_| left > 0 && query.alpha < query.beta) {
            let score = -self.node(&board.after(self.geometry, mv.into()), query.reply(query.depth - 1))?;
            left -= usize::from(score > -PROVED);
            if score > best.score {
                best = Found { best: mv, score };
            }
            if score > query.alpha {
                query.alpha = score;
                improves(best);
            }
        }
        Some(best)
    }
}
