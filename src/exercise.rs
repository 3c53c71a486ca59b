//! The classroom exercise's class.

use std::fmt;

use crate::notation::{parse_cell, write_diagram};
use crate::rules::{Cell, LineRules, Size};

const SIZE: Size = LineRules::CLASSIC.size;
const BLANK: char = ' ';

/// The classic game as the exercise defines it. The caller passes the turn; for a game that
/// does so by itself, see [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    board: [[char; 3]; 3],
    player: char,
}

impl TicTacToe {
    /// An empty board, X to play.
    pub fn new() -> Self {
        Self { board: [[BLANK; 3]; 3], player: 'X' }
    }

    /// Marks a cell, such as `A2`, for the current player, and does not pass the turn.
    ///
    /// Returns false and changes nothing for text that names no cell, for a taken cell,
    /// or once either player has a line.
    pub fn play(&mut self, position: &str) -> bool {
        match parse_cell(position, SIZE) {
            Ok(cell) if self.mark(cell) == BLANK && !self.has_line('X') && !self.has_line('O') => {
                self.board[cell.row()][cell.column()] = self.player;
                true
            }
            _ => false,
        }
    }

    /// X becomes O, and O becomes X.
    pub fn switch_turn(&mut self) {
        self.player = if self.player == 'X' { 'O' } else { 'X' };
    }

    /// Whether the current player holds a row, a column or a diagonal.
    pub fn won(&self) -> bool {
        self.has_line(self.player)
    }

    /// Whether the board is full. That is so after a win on the last cell too: ask `won` first.
    pub fn stalemate(&self) -> bool {
        SIZE.cells().all(|cell| self.mark(cell) != BLANK)
    }

    /// The current player, `X` or `O`.
    pub fn player(&self) -> char {
        self.player
    }

    /// The mark in a cell, such as `A2`: `X`, `O`, or a space if it is empty. `None` for text that names no cell.
    pub fn cell(&self, position: &str) -> Option<char> {
        parse_cell(position, SIZE).ok().map(|cell| self.mark(cell))
    }

    /// Prints the board to standard output.
    pub fn print(&self) {
        print!("{self}");
    }

    fn mark(&self, cell: Cell) -> char {
        self.board[cell.row()][cell.column()]
    }

    fn has_line(&self, player: char) -> bool {
        let holds = |cell| self.mark(cell) == player;
        SIZE.cells().any(|cell| holds(cell) && LineRules::CLASSIC.lines_through(cell, holds).next().is_some())
    }
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new()
    }
}

/// The board as the exercise prints it: six lines, each ending in a line break.
impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_diagram(f, SIZE, 1, |cell| self.mark(cell))
    }
}
