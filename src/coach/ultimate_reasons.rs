//! What a move does in Ultimate, and where it sends the opponent.

use super::hint::{Explanation, Reason};
use crate::notation::board_name;
use crate::rules::ultimate::{LINES, completions, join, split};
use crate::rules::{Cell, Player, Rules, Status, Ultimate, bits};

pub(super) fn explain(game: &Ultimate, cell: Cell) -> Explanation {
    let (mover, other) = (game.turn(), game.turn().opponent());
    let mv = game.move_at(cell);
    let (after, (board, square), name) = (game.after(mv), split(mv), board_name(split(mv).0));
    let lines_for = |player: Player| -> Vec<Vec<Cell>> {
        let held = game.squares[player as usize][board] | 1 << square;
        let cells = |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
        LINES.into_iter().filter(|line| line & !held == 0).map(cells).collect()
    };
    if after.status() == Status::Won(mover) {
        let text = format!("It wins the {name} board, and with it the game.");
        return Explanation { reason: Reason::Wins, cells: Vec::new(), lines: after.winning_lines(), text };
    }
    let (reason, lines, deed) = match (lines_for(mover), lines_for(other)) {
        (own, _) if !own.is_empty() => (Reason::WinsBoard, own, format!("wins the {name} board and ")),
        (_, theirs) if !theirs.is_empty() => {
            (Reason::BlocksBoard, theirs, format!("blocks {other}’s line in the {name} board and "))
        }
        _ => (Reason::Sends, Vec::new(), String::new()),
    };
    let sends = match after.forced_board() {
        Some(next) => {
            let can_win = completions(after.squares[other as usize][next]) & after.empty_squares(next) != 0;
            let comfort = if can_win { String::new() } else { format!(", which {other} cannot win with one move") };
            format!("sends {other} to the {} board{comfort}", board_name(next))
        }
        None if after.playable == 0 => "ends the game".into(),
        None => format!("lets {other} choose any open board"),
    };
    let cells = bits(after.playable).map(|board| game.cell_of(join(board, 4))).collect();
    Explanation { reason, cells, lines, text: format!("It {deed}{sends}.") }
}
