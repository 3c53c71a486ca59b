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
    /// Vanishing: the marks that go with their owners' next moves, the mover's first if they have one.
    pub fading: Vec<Cell>,
    /// How many times this position has come. In Vanishing the third is a tie, and in other games it is 1.
    pub times: usize,
    /// Vanishing: the legal moves that would tie the game.
    pub tying: Vec<Cell>,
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
        let mut snapshot = Self {
            variant: position.variant(),
            cells: (0..size.rows).map(row).collect(),
            status: position.status(),
            turn: position.turn(),
            legal,
            moves: moves.to_vec(),
            undone: game.line()[moves.len()..].to_vec(),
            lines: moves.last().map(|&last| position.deciding_lines(last)).unwrap_or_default(),
            boards: Vec::new(),
            sends: Vec::new(),
            fading: Vec::new(),
            times: 1,
            tying: Vec::new(),
        };
        match position {
            Position::Line(_) | Position::Drop(_) | Position::Cube(_) => {}
            Position::Ultimate(game) => {
                snapshot.boards = (0..9).map(|board| SmallBoard::new(game, board)).collect();
                snapshot.sends = snapshot.legal.iter().map(|&cell| (cell, reply_boards(game, cell))).collect();
            }
            Position::Vanishing(game) => {
                snapshot.times = game.times(game.marks);
                for &cell in &snapshot.legal {
                    if game.after(game.move_at(cell)).status() == Status::Draw {
                        snapshot.tying.push(cell);
                    }
                }
                for player in [game.turn(), game.turn().opponent()] {
                    if let (Some(cell), Status::Playing) = (game.fading(player), game.status()) {
                        snapshot.fading.push(cell);
                    }
                }
            }
        }
        snapshot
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
