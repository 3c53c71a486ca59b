//! Positions.

use serde::Serialize;
use tsify::Tsify;

use super::{lines, names};

mirror! { Player { X, O } }

#[cfg(any(feature = "engine", feature = "page"))]
mirror! {
    #[cfg_attr(not(feature = "page"), expect(dead_code, reason = "`Engine` takes one, and needs only the type"))]
    #[serde(rename_all = "lowercase")]
    Level { Easy, Medium, Hard, Best }
}

/// Whether a game goes on, who won it, or that it is drawn.
#[derive(Serialize, Tsify)]
pub enum Status {
    #[serde(rename = "playing")]
    Playing,
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
}

impl From<crate::Status> for Status {
    fn from(status: crate::Status) -> Self {
        match status {
            crate::Status::Playing => Self::Playing,
            crate::Status::Won(crate::Player::X) => Self::X,
            crate::Status::Won(crate::Player::O) => Self::O,
            crate::Status::Draw => Self::Draw,
        }
    }
}

/// Everything needed to draw a game. Cells are named like "B2".
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    variant: String,
    rows: usize,
    columns: usize,
    /// The marks in a row that make a line.
    line_length: usize,
    /// Whoever makes a line loses.
    misere: bool,
    /// A run longer than `lineLength` does not count.
    exact: bool,
    /// The marks, row by row.
    cells: Vec<Vec<Option<Player>>>,
    status: Status,
    /// Whose move it is; after the end, whose it would have been.
    turn: Player,
    /// The cells that may be played, in reading order.
    legal: Vec<String>,
    /// The moves on the board, in the order played.
    moves: Vec<String>,
    /// The moves that `redo` would bring back, the next one first.
    undone: Vec<String>,
    /// The lines that ended the game, each from end to end. In Ultimate, the boards' centre cells.
    lines: Vec<Vec<String>>,
    /// Ultimate's nine boards, in reading order. Empty in other games.
    boards: Vec<SmallBoard>,
    /// Ultimate: where each legal move sends the opponent.
    sends: Vec<Destination>,
}

/// One of Ultimate's nine boards.
#[derive(Serialize, Tsify)]
pub struct SmallBoard {
    /// What players call it, such as "top left".
    name: &'static str,
    /// Its nine cells, in reading order.
    cells: Vec<String>,
    /// Who holds it. "draw" is a full board that nobody holds.
    status: Status,
    /// Whether the next move may go in it.
    playable: bool,
}

#[derive(Serialize, Tsify)]
pub struct Destination {
    cell: String,
    /// The indices of the boards that the reply may go in.
    boards: Vec<usize>,
}

impl From<crate::Snapshot> for Snapshot {
    fn from(snapshot: crate::Snapshot) -> Self {
        let variant = snapshot.variant;
        let board = |board: &crate::SmallBoard| SmallBoard {
            name: board.name,
            cells: names(&board.cells),
            status: board.status.into(),
            playable: board.playable,
        };
        let destination =
            |(cell, boards): &(crate::Cell, Vec<usize>)| Destination { cell: cell.to_string(), boards: boards.clone() };
        Self {
            variant: variant.to_string(),
            rows: variant.rows(),
            columns: variant.columns(),
            line_length: variant.line_length(),
            misere: variant.is_misere(),
            exact: variant.is_exact(),
            cells: snapshot.cells.iter().map(|row| row.iter().map(|mark| mark.map(Player::from)).collect()).collect(),
            status: snapshot.status.into(),
            turn: snapshot.turn.into(),
            legal: names(&snapshot.legal),
            moves: names(&snapshot.moves),
            undone: names(&snapshot.undone),
            lines: lines(&snapshot.lines),
            boards: snapshot.boards.iter().map(board).collect(),
            sends: snapshot.sends.iter().map(destination).collect(),
        }
    }
}
