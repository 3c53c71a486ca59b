//! Vanishing: the classic board, where each player keeps only their latest three marks.
//!
//! The oldest mark still fills its cell while a move is chosen, and is gone before lines are counted.

use super::{Cell, LineRules, Move, Player, Rules, Size, Status};

const SIZE: Size = LineRules::CLASSIC.size;

/// The marks on the board, their ages, and who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The last six moves as the digits of a decimal number, with the cells counted from 1. After B2 and A1 it is 51.
    digits: u32,
    turn: Player,
}

impl Marks {
    const KEPT: u32 = 6;
    /// Every `index` is below this.
    #[cfg(feature = "engine")]
    pub const INDICES: usize = 2 * 10usize.pow(Self::KEPT);

    pub fn none(turn: Player) -> Self {
        Self { digits: 0, turn }
    }

    #[cfg(feature = "engine")]
    pub fn index(self) -> usize {
        2 * self.digits as usize + self.turn as usize
    }

    /// The moves that are still on the board, the newest first.
    fn newest_first(self) -> impl Iterator<Item = Move> {
        let shifted = std::iter::successors(Some(self.digits), |digits| Some(digits / 10));
        shifted.take_while(|&digits| digits > 0).map(|digits| (digits % 10 - 1) as Move)
    }

    fn mark(self, cell: Cell) -> Option<Player> {
        let age = self.newest_first().position(|mv| usize::from(mv) == SIZE.index(cell))?;
        Some(if age.is_multiple_of(2) { self.turn.opponent() } else { self.turn })
    }

    pub fn empty_cells(self) -> impl Iterator<Item = Move> {
        (0..SIZE.area() as Move).filter(move |&mv| self.newest_first().all(|taken| taken != mv))
    }

    #[must_use]
    pub fn after(self, mv: Move) -> Self {
        Self { digits: (10 * self.digits + u32::from(mv) + 1) % 10u32.pow(Self::KEPT), turn: self.turn.opponent() }
    }

    /// Whether the last move made a line. Three cells are one when they lie evenly along a row, a column or a diagonal.
    pub fn has_line(self) -> bool {
        let mut own = self.newest_first().step_by(2).map(|mv| SIZE.cell(mv.into()));
        let (Some(a), Some(b), Some(c)) = (own.next(), own.next(), own.next()) else { return false };
        let mut cells = [a, b, c];
        cells.sort_unstable();
        let [a, b, c] = cells;
        a.row() + c.row() == 2 * b.row() && a.column() + c.column() == 2 * b.column()
    }
}

/// Two players could go on for ever, so a game remembers its positions.
#[derive(Clone, Debug)]
pub(crate) struct Vanishing {
    pub marks: Marks,
    /// The position before each move so far.
    pub earlier: Vec<Marks>,
    status: Status,
}

impl Vanishing {
    /// The game is a tie when a position comes for this many times.
    pub const MOST_TIMES: usize = 3;
    /// It is a tie after this many moves too, so that no record is longer than those of the largest board.
    pub const MOST_MOVES: usize = Size::LARGEST_AREA;

    /// A game with no past. Nobody may have a line.
    pub fn new(marks: Marks) -> Self {
        Self { marks, earlier: Vec::new(), status: Status::Playing }
    }

    /// How many times these marks have been on the board, now included.
    pub fn times(&self, marks: Marks) -> usize {
        self.earlier.iter().filter(|&&each| each == marks).count() + usize::from(marks == self.marks)
    }

    /// The mark that `player` will lose with their next move, if they have three.
    pub fn fading(&self, player: Player) -> Option<Cell> {
        let age = if player == self.marks.turn { Marks::KEPT - 1 } else { Marks::KEPT - 2 };
        self.marks.newest_first().nth(age as usize).map(|mv| self.cell_of(mv))
    }
}

impl Rules for Vanishing {
    fn turn(&self) -> Player {
        self.marks.turn
    }

    fn status(&self) -> Status {
        self.status
    }

    fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks.mark(cell)
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        if self.status == Status::Playing {
            self.marks.empty_cells().for_each(visit);
        }
    }

    fn place(&mut self, mv: Move) {
        let mover = self.turn();
        self.earlier.push(self.marks);
        self.marks = self.marks.after(mv);
        if self.marks.has_line() {
            self.status = Status::Won(mover);
        } else if self.times(self.marks) == Self::MOST_TIMES || self.earlier.len() == Self::MOST_MOVES {
            self.status = Status::Draw;
        }
    }

    fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>> {
        let holds = |cell| self.mark(cell) == Some(self.turn().opponent());
        LineRules::CLASSIC.lines_through(last, holds).map(Iterator::collect).collect()
    }

    fn cell_of(&self, mv: Move) -> Cell {
        SIZE.cell(mv.into())
    }

    fn move_at(&self, cell: Cell) -> Move {
        SIZE.index(cell) as Move
    }
}
