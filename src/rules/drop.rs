//! Drop four: four in a row on six rows and seven columns, where a mark falls to the lowest free cell.

use super::{Cell, LineGame, LineRules, Move, MoveError, Player, Rules, Size, StartError, Status};

/// A line game in which only one cell of each column may be played.
#[derive(Clone, Debug)]
pub(crate) struct DropFour {
    pub grid: LineGame,
}

impl DropFour {
    pub const SIZE: Size = Size { rows: 6, columns: 7 };
    pub const LINES: LineRules = LineRules { size: Self::SIZE, ..LineRules::plain(0, 4) };

    /// Refuses a grid in which a mark has nothing to rest on.
    pub fn new(grid: LineGame) -> Result<Self, StartError> {
        let game = Self { grid };
        let floats = |cell: Cell| game.mark(cell).is_some() && game.landing(cell.column()) > Some(cell);
        match Self::SIZE.cells().find(|&cell| floats(cell)) {
            Some(cell) => Err(StartError::Floats { cell }),
            None => Ok(game),
        }
    }

    /// Where a mark that is dropped into this column comes to rest, unless the column is full.
    pub fn landing(&self, column: usize) -> Option<Cell> {
        (0..Self::SIZE.rows).map(|row| Cell::at(row, column)).rfind(|&cell| self.mark(cell).is_none())
    }
}

impl Rules for DropFour {
    fn turn(&self) -> Player {
        self.grid.turn()
    }

    fn status(&self) -> Status {
        self.grid.status()
    }

    fn mark(&self, cell: Cell) -> Option<Player> {
        self.grid.mark(cell)
    }

    fn refusal(&self, cell: Cell) -> Option<MoveError> {
        match self.landing(cell.column()) {
            None => Some(MoveError::FullColumn { column: cell.column() }),
            Some(landing) => (landing != cell).then_some(MoveError::WouldFall { to: landing }),
        }
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        if self.status() == Status::Playing {
            let cells = (0..Self::SIZE.columns).filter_map(|column| self.landing(column));
            cells.map(|cell| self.move_at(cell)).for_each(visit);
        }
    }

    fn place(&mut self, mv: Move) {
        self.grid.place(mv);
    }

    fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>> {
        self.grid.deciding_lines(last)
    }

    fn cell_of(&self, mv: Move) -> Cell {
        self.grid.cell_of(mv)
    }

    fn move_at(&self, cell: Cell) -> Move {
        self.grid.move_at(cell)
    }
}
