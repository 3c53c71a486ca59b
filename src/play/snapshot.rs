//! A game as plain data, so that a front end needs no rules to draw it.

use super::Game;
use crate::rules::ultimate::join;
use crate::rules::{Cell, Player, Position, Rules, Status, Ultimate, Variant, bits};

/// Everything needed to draw a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// Which game this is.
    pub variant: Variant,
    /// The marks, row by row.
    pub cells: Vec<Vec<Option<Player>>>,
    /// Whether the game goes on, and if not, how it ended.
    pub status: Status,
    /// Whose move it is; after the end, whose it would have been.
    pub turn: Player,
    /// The cells that may be played, in reading order.
    pub legal: Vec<Cell>,
    /// The moves on the board, in the order played.
    pub moves: Vec<Cell>,
    /// The moves that `redo` would bring back, the next one first.
    pub undone: Vec<Cell>,
    /// The lines that ended the game, each from end to end. In Ultimate, the boards' centre cells.
    pub lines: Vec<Vec<Cell>>,
    /// Ultimate's nine small boards, in reading order. Empty in other games.
    pub boards: Vec<SmallBoard>,
    /// Ultimate: for each legal move, the indices of the boards that the reply may go in.
    pub sends: Vec<(Cell, Vec<usize>)>,
}

/// One of Ultimate's nine boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SmallBoard {
    /// Its nine cells, in reading order.
    pub cells: Vec<Cell>,
    /// Who holds it. `Draw` is a full board that nobody holds.
    pub status: Status,
    /// Whether the next move may go in it.
    pub playable: bool,
}

impl Snapshot {
    pub(crate) fn new(game: &Game) -> Self {
        let (position, moves, legal) = (game.position(), game.moves(), game.legal_moves());
        let size = position.size();
        let row = |row| (0..size.columns).map(|column| position.mark(Cell::at(row, column))).collect();
        let (boards, sends) = match position {
            Position::Line(_) => Default::default(),
            Position::Ultimate(game) => (
                (0..9).map(|board| SmallBoard::new(game, board)).collect(),
                legal.iter().map(|&cell| (cell, reply_boards(game, cell))).collect(),
            ),
        };
        Self {
            variant: position.variant(),
            cells: (0..size.rows).map(row).collect(),
            status: position.status(),
            turn: position.turn(),
            legal,
            moves: moves.to_vec(),
            undone: game.line()[moves.len()..].to_vec(),
            lines: moves.last().map(|&last| position.deciding_lines(last)).unwrap_or_default(),
            boards,
            sends,
        }
    }
}

fn reply_boards(game: &Ultimate, cell: Cell) -> Vec<usize> {
    bits(game.after(game.move_at(cell)).playable).collect()
}

impl SmallBoard {
    fn new(game: &Ultimate, board: usize) -> Self {
        Self {
            cells: (0..9).map(|square| game.cell_of(join(board, square))).collect(),
            status: game.board_status(board),
            playable: game.playable >> board & 1 == 1,
        }
    }
}
