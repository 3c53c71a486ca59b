//! Ultimate: nine small boards that make up one large one.
//!
//! Boards, and the squares within a board, are both numbered like this, and a set of
//! either is a 9-bit mask. A move is `9 * board + square`.
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

use super::{Cell, Move, MoveError, Player, Rules, Size, Status, bits};

pub(crate) const ALL_NINE: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The squares that would leave these holding a line.
const fn find_completions(held: u16) -> u16 {
    let (mut found, mut index) = (0, 0);
    while index < LINES.len() {
        let missing = LINES[index] & !held;
        found |= match missing.count_ones() {
            0 => ALL_NINE,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    found
}

static COMPLETIONS: [u16; 512] = {
    let (mut table, mut held) = ([0; 512], 0);
    while held < table.len() {
        table[held] = find_completions(held as u16);
        held += 1;
    }
    table
};

pub(crate) fn completions(held: u16) -> u16 {
    COMPLETIONS[usize::from(held & ALL_NINE)]
}

pub(crate) fn join(board: usize, square: usize) -> Move {
    (9 * board + square) as Move
}

/// A move's board and square.
pub(crate) fn split(mv: Move) -> (usize, usize) {
    (usize::from(mv / 9), usize::from(mv % 9))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ultimate {
    /// Each player's squares on each board.
    pub squares: [[u16; 9]; 2],
    /// Each player's boards.
    pub won: [u16; 2],
    /// The boards that are won or full.
    pub closed: u16,
    /// The boards that the next move may go in; none once the game is over.
    pub playable: u16,
    turn: Player,
    status: Status,
}

impl Ultimate {
    pub const SIZE: Size = Size::square(9);
    #[cfg(feature = "engine")]
    pub const SMALL: Size = Size::square(3);

    pub fn new() -> Self {
        Self::with_first(Player::X)
    }

    pub fn with_first(turn: Player) -> Self {
        Self { squares: [[0; 9]; 2], won: [0; 2], closed: 0, playable: ALL_NINE, turn, status: Status::Playing }
    }

    pub fn empty_squares(&self, board: usize) -> u16 {
        ALL_NINE & !(self.squares[0][board] | self.squares[1][board])
    }

    /// The squares where `player` would take a board, if it is open.
    #[cfg(feature = "engine")]
    pub fn takers(&self, player: Player, board: usize) -> u16 {
        let is_open = self.closed >> board & 1 == 0;
        if is_open { completions(self.squares[player as usize][board]) & self.empty_squares(board) } else { 0 }
    }

    pub fn board_status(&self, board: usize) -> Status {
        match holder(self.won, board) {
            Some(player) => Status::Won(player),
            None if self.closed >> board & 1 == 1 => Status::Draw,
            None => Status::Playing,
        }
    }

    /// The board that the next move must go in, unless there is a choice or no next move.
    pub fn forced_board(&self) -> Option<usize> {
        self.playable.is_power_of_two().then(|| self.playable.trailing_zeros() as usize)
    }

    /// The winner's lines of boards, each as the centre cells of its three boards.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let Status::Won(winner) = self.status else { return Vec::new() };
        let centres = |line| bits(line).map(|board| self.cell_of(join(board, 4))).collect();
        LINES.into_iter().filter(|line| line & !self.won[winner as usize] == 0).map(centres).collect()
    }
}

fn holder(masks: [u16; 2], index: usize) -> Option<Player> {
    [Player::X, Player::O].into_iter().find(|&player| masks[player as usize] >> index & 1 == 1)
}

impl Rules for Ultimate {
    fn turn(&self) -> Player {
        self.turn
    }

    fn status(&self) -> Status {
        self.status
    }

    fn mark(&self, cell: Cell) -> Option<Player> {
        let (board, square) = split(self.move_at(cell));
        holder([self.squares[0][board], self.squares[1][board]], square)
    }

    fn refusal(&self, cell: Cell) -> Option<MoveError> {
        let (board, _) = split(self.move_at(cell));
        match (self.mark(cell), self.forced_board()) {
            (Some(by), _) => Some(MoveError::Taken { cell, by }),
            _ if self.playable >> board & 1 == 1 => None,
            (None, Some(required)) => Some(MoveError::WrongBoard { required }),
            (None, None) => Some(MoveError::ClosedBoard { board }),
        }
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        for board in bits(self.playable) {
            for square in bits(self.empty_squares(board)) {
                visit(join(board, square));
            }
        }
    }

    #[inline]
    fn count_moves(&self) -> u32 {
        bits(self.playable).map(|board| self.empty_squares(board).count_ones()).sum()
    }

    #[inline]
    fn place(&mut self, mv: Move) {
        let (board, square) = split(mv);
        let mover = self.turn as usize;
        let wins_board = completions(self.squares[mover][board]) >> square & 1 == 1;
        self.squares[mover][board] |= 1 << square;
        if wins_board || self.empty_squares(board) == 0 {
            self.closed |= 1 << board;
            if wins_board && completions(self.won[mover]) >> board & 1 == 1 {
                self.status = Status::Won(self.turn);
            } else if self.closed == ALL_NINE {
                self.status = Status::Draw;
            }
            self.won[mover] |= u16::from(wins_board) << board;
        }
        self.playable = match self.status {
            Status::Playing if self.closed >> square & 1 == 0 => 1 << square,
            Status::Playing => ALL_NINE & !self.closed,
            _ => 0,
        };
        self.turn = self.turn.opponent();
    }

    fn deciding_lines(&self, _: Cell) -> Vec<Vec<Cell>> {
        self.winning_lines()
    }

    fn cell_of(&self, mv: Move) -> Cell {
        let (board, square) = split(mv);
        Cell::at(board / 3 * 3 + square / 3, board % 3 * 3 + square % 3)
    }

    fn move_at(&self, cell: Cell) -> Move {
        let (row, column) = (cell.row(), cell.column());
        join(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
    }
}
