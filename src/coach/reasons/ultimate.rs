//! What a move does in Ultimate, and where it sends the opponent.

use super::hint::{Explanation, Reason};
use crate::notation::{Message, board_name};
use crate::rules::ultimate::{LINES, completions, join, split};
use crate::rules::{Cell, Player, Rules, Status, Ultimate, bits};

const ONLY_SENDS: [&str; 4] = ["reason.sends", "reason.sendsSafely", "reason.frees", "reason.ends"];
const WINS_BOARD: [&str; 4] = [
    "reason.winsBoardAndSends",
    "reason.winsBoardAndSendsSafely",
    "reason.winsBoardAndFrees",
    "reason.winsBoardAndEnds",
];
const BLOCKS_BOARD: [&str; 4] = [
    "reason.blocksBoardAndSends",
    "reason.blocksBoardAndSendsSafely",
    "reason.blocksBoardAndFrees",
    "reason.blocksBoardAndEnds",
];

pub(super) fn explain(game: &Ultimate, cell: Cell) -> Explanation {
    let (mover, other) = (game.turn(), game.turn().opponent());
    let mv = game.move_at(cell);
    let (after, (board, square)) = (game.after(mv), split(mv));
    let say = |id| Message::new(id).with("board", board_name(board)).with("other", other);
    let lines_for = |player: Player| -> Vec<Vec<Cell>> {
        let held = game.squares[player as usize][board] | 1 << square;
        let cells = |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
        LINES.into_iter().filter(|line| line & !held == 0).map(cells).collect()
    };
    if after.status() == Status::Won(mover) {
        let message = say("reason.winsUltimate");
        return Explanation { reason: Reason::Wins, cells: Vec::new(), lines: after.winning_lines(), message };
    }
    let (reason, lines, [sends, sends_safely, frees, ends]) = match (lines_for(mover), lines_for(other)) {
        (own, _) if !own.is_empty() => (Reason::WinsBoard, own, WINS_BOARD),
        (_, theirs) if !theirs.is_empty() => (Reason::BlocksBoard, theirs, BLOCKS_BOARD),
        _ => (Reason::Sends, Vec::new(), ONLY_SENDS),
    };
    let message = match after.forced_board() {
        Some(next) => {
            let can_win = completions(after.squares[other as usize][next]) & after.empty_squares(next) != 0;
            say(if can_win { sends } else { sends_safely }).with("next", board_name(next))
        }
        None => say(if after.playable == 0 { ends } else { frees }),
    };
    let cells = bits(after.playable).map(|board| game.cell_of(join(board, 4))).collect();
    Explanation { reason, cells, lines, message }
}
