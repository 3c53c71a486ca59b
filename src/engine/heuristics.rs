//! How people play when they do not look ahead.

use fastrand::Rng;

use super::ultimate::move_appeal;
use super::windows::Window;
use crate::rules::{Cell, DropFour, LineGame, Move, Position, Rule, Rules, Status};

/// What a beginner notices at one move.
pub(super) struct Attention {
    pub sees_win: bool,
    pub sees_danger: bool,
    /// One that loses, in misère.
    pub sees_own_line: bool,
}

/// A beginner plays near the last moves, and only sometimes notices a win or a danger.
pub(super) fn beginner(
    position: &Position,
    played: &[Cell],
    attention: impl FnOnce(&mut Rng) -> Attention,
    rng: &mut Rng,
) -> Cell {
    let gap = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) as i32;
    let middle = Cell::at(position.size().rows / 2, position.size().columns / 2);
    let focus = played.iter().rev().nth(1).or(played.last()).map_or(middle, |&cell| cell);
    let moves = by_appeal(position, |mv| match position {
        Position::Line(_) | Position::Vanishing(_) | Position::Drop(_) | Position::Cube(_) => {
            rng.i32(0..16) - 16 * gap(position.cell_of(mv), focus).max(2)
        }
        Position::Ultimate(game) => rng.i32(0..16) + 2 * move_appeal(game, mv),
    });
    let Attention { sees_win, sees_danger, sees_own_line } = attention(rng);
    let choice = find(&moves, |mv| sees_win && wins(position, mv))
        .or_else(|| find(&moves, |mv| sees_danger && is_safe(position, mv)))
        .or_else(|| find(&moves, |mv| sees_own_line && !loses(position, mv)));
    position.cell_of(choice.unwrap_or(moves[0]))
}

/// A casual player takes every win and stops every single threat, and otherwise likes busy cells.
pub(crate) fn casual(position: &Position, rng: &mut Rng) -> Cell {
    let busy = position.grid().map(busy_cells).unwrap_or_default();
    let moves = by_appeal(position, |mv| match position {
        Position::Line(game) | Position::Drop(DropFour { grid: game }) | Position::Cube(game) => {
            match game.rules.rule {
                Rule::Freestyle | Rule::Exact => (busy[usize::from(mv)] + 1) * rng.i32(30..100),
                Rule::Misere | Rule::MisereExact => -busy[usize::from(mv)] * rng.i32(10..100),
            }
        }
        Position::Ultimate(game) => rng.i32(0..16) + 8 * move_appeal(game, mv),
        // Marks come and go too fast for a line to be worth building, so a threat is all that appeals.
        Position::Vanishing(_) => rng.i32(0..16) + 8 * i32::from(is_threat(position, mv)),
    });
    let choice = find(&moves, |mv| wins(position, mv))
        .or_else(|| find(&moves, |mv| is_safe(position, mv)))
        .or_else(|| find(&moves, |mv| !loses(position, mv) && blocks(position, mv)))
        .or_else(|| find(&moves, |mv| !loses(position, mv)));
    position.cell_of(choice.unwrap_or(moves[0]))
}

/// For each cell, its open lines, each counting for more the more marks it has.
fn busy_cells(game: &LineGame) -> Vec<i32> {
    let mut busy = vec![0; game.rules.size.area()];
    for window in Window::all(game.rules) {
        let marks = window.cells.iter().filter(|&&cell| game.mark(cell).is_some()).count() as u32;
        let open = [game.turn(), game.turn().opponent()].into_iter().filter(|&player| window.is_open(game, player));
        let weight = open.count() as i32 * 5i32.pow(marks);
        window.cells.iter().for_each(|&cell| busy[game.rules.size.index(cell)] += weight);
    }
    busy
}

fn by_appeal(position: &Position, mut appeal: impl FnMut(Move) -> i32) -> Vec<Move> {
    let mut moves: Vec<_> = position.moves().into_iter().map(|mv| (appeal(mv), mv)).collect();
    moves.sort_unstable();
    moves.into_iter().rev().map(|(_, mv)| mv).collect()
}

fn find(moves: &[Move], test: impl Fn(Move) -> bool) -> Option<Move> {
    moves.iter().copied().find(|&mv| test(mv))
}

fn wins(position: &Position, mv: Move) -> bool {
    position.after(mv).status() == Status::Won(position.turn())
}

fn loses(position: &Position, mv: Move) -> bool {
    position.after(mv).status() == Status::Won(position.turn().opponent())
}

/// Even when one block is not enough, a person makes it.
fn blocks(position: &Position, mv: Move) -> bool {
    position.grid().is_some_and(|grid| grid.makes_line(grid.cell_of(mv), grid.turn().opponent()))
}

/// Whether some reply would let the mover win at once.
fn is_threat(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    after.moves().into_iter().any(|reply| !is_safe(&after, reply))
}

fn is_safe(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    !loses(position, mv) && !after.moves().into_iter().any(|reply| wins(&after, reply))
}
