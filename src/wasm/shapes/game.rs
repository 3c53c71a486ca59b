//! Positions.

use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::play::Level;
use crate::{Cell, Player};

#[wasm_bindgen(typescript_custom_section)]
const CELL: &str = r#"/** A row letter and a column number, such as "B2". */
export type Cell = string;"#;

#[doc(hidden)]
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

mirror! { Player { X, O } }

mirror! {
    #[serde(rename_all = "lowercase")]
    Level { Easy, Medium, Hard, Best, Matched }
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

/// Everything needed to draw a game.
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
    legal: Vec<Cell>,
    /// The moves on the board, in the order played.
    moves: Vec<Cell>,
    /// The moves that `redo` would bring back, the next one first.
    undone: Vec<Cell>,
    /// The lines that ended the game, each from end to end. In Ultimate, the boards' centre cells.
    lines: Vec<Vec<Cell>>,
    /// Ultimate's nine boards, in reading order. Empty in other games.
    boards: Vec<SmallBoard>,
    /// Ultimate: where each legal move sends the opponent.
    sends: Vec<Destination>,
    /// Vanishing: the marks that go with their owners' next moves, the mover's first. None after the end.
    fading: Vec<Cell>,
    /// How many times this position has come. In Vanishing the third is a tie, and in other games it is 1.
    times: usize,
    /// Vanishing: the legal moves that would tie the game.
    tying: Vec<Cell>,
}

/// One of Ultimate's nine boards.
#[derive(Serialize, Tsify)]
pub struct SmallBoard {
    /// Its nine cells, in reading order.
    cells: Vec<Cell>,
    /// Who holds it. "draw" is a full board that nobody holds.
    status: Status,
    /// Whether the next move may go in it.
    playable: bool,
}

#[derive(Serialize, Tsify)]
pub struct Destination {
    cell: Cell,
    /// The indices of the boards that the reply may go in.
    boards: Vec<usize>,
}

impl From<crate::Snapshot> for Snapshot {
    fn from(snapshot: crate::Snapshot) -> Self {
        let variant = snapshot.variant;
        let board = |board: crate::SmallBoard| SmallBoard {
            cells: board.cells,
            status: board.status.into(),
            playable: board.playable,
        };
        let destination = |(cell, boards)| Destination { cell, boards };
        Self {
            variant: variant.to_string(),
            rows: variant.rows(),
            columns: variant.columns(),
            line_length: variant.line_length(),
            misere: variant.is_misere(),
            exact: variant.is_exact(),
            cells: snapshot.cells,
            status: snapshot.status.into(),
            turn: snapshot.turn,
            legal: snapshot.legal,
            moves: snapshot.moves,
            undone: snapshot.undone,
            lines: snapshot.lines,
            boards: snapshot.boards.into_iter().map(board).collect(),
            sends: snapshot.sends.into_iter().map(destination).collect(),
            fading: snapshot.fading,
            times: snapshot.times,
            tying: snapshot.tying,
        }
    }
}
