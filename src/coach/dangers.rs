//! The lines that the player to move is about to lose by.

use super::reasons::lines_at;
use super::tactics::Tactics;
use crate::rules::ultimate::{ALL_NINE, LINES, completions, join};
use crate::rules::{Cell, Player, Position, Rule, Rules, Status, Ultimate, bits};

/// Each lacks one mark; or, if none does, is the marks of an open line that lacks two.
/// In misère they are the mover's own; in Ultimate, in the small boards that would decide it.
pub(crate) fn losing_lines(position: &Position) -> Vec<Vec<Cell>> {
    let other = position.turn().opponent();
    // Whoever can win at once is in no danger, and must not be led to block instead.
    if position.moves().into_iter().any(|mv| position.after(mv).status() == Status::Won(position.turn())) {
        return Vec::new();
    }
    match position {
        Position::Line(game) => {
            let tactics = Tactics::new(game.rules);
            let lines = |owner| lines_at(game, owner, &tactics.completions(game, owner));
            match game.rules.rule {
                Rule::Misere | Rule::MisereExact => lines(game.turn()),
                Rule::Freestyle | Rule::Exact if !lines(other).is_empty() || game.rules.length < 4 => lines(other),
                // One mark later it could not be blocked, and a warning would come too late.
                Rule::Freestyle | Rule::Exact => tactics.open_lines(game, other, game.rules.length - 2),
            }
        }
        Position::Ultimate(game) => {
            let deciding = completions(game.won[other as usize]) & !game.closed & ALL_NINE;
            bits(deciding).flat_map(|board| lines_lacking_one(game, other, board)).collect()
        }
    }
}

/// The lines by which `player` could take one of Ultimate's boards.
pub(super) fn lines_lacking_one(game: &Ultimate, player: Player, board: usize) -> Vec<Vec<Cell>> {
    let (held, empty) = (game.squares[player as usize][board], game.empty_squares(board));
    let lacks_one = |line: &u16| (line & held).count_ones() == 2 && line & empty != 0;
    let cells = |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
    LINES.into_iter().filter(lacks_one).map(cells).collect()
}
