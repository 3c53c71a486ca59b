//! The lines that the player to move is about to lose by.

use super::reasons::lines_at;
use super::tactics::Tactics;
use crate::rules::ultimate::{ALL_NINE, LINES, completions, join};
use crate::rules::{Cell, Position, Rule, Rules, Status, bits};

/// Each lacks one mark. In misère they are the mover's own; in Ultimate, in the small boards that would decide it.
pub(crate) fn losing_lines(position: &Position) -> Vec<Vec<Cell>> {
    let other = position.turn().opponent();
    // Whoever can win at once is in no danger, and must not be led to block instead.
    if position.moves().into_iter().any(|mv| position.after(mv).status() == Status::Won(position.turn())) {
        return Vec::new();
    }
    match position {
        Position::Line(game) => {
            let owner = match game.rules.rule {
                Rule::Freestyle | Rule::Exact => other,
                Rule::Misere | Rule::MisereExact => game.turn(),
            };
            lines_at(game, owner, &Tactics::new(game.rules).completions(game, owner))
        }
        Position::Ultimate(game) => {
            let in_board = |board: usize| {
                let (held, empty) = (game.squares[other as usize][board], game.empty_squares(board));
                let lacks_one = move |line: &u16| (line & held).count_ones() == 2 && line & empty != 0;
                let cells = move |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
                LINES.into_iter().filter(lacks_one).map(cells)
            };
            bits(completions(game.won[other as usize]) & !game.closed & ALL_NINE).flat_map(in_board).collect()
        }
    }
}
