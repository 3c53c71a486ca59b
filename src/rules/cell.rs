/// A place on a board. It displays as its coordinate, such as `A2`, and sorts in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column, both counted from 0. `None` beyond the largest board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row.max(column) < Size::LONGEST_SIDE).then(|| Self::at(row, column))
    }

    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }
}

/// A step of one cell, as (rows down, columns right).
pub(crate) type Direction = (isize, isize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub const SHORTEST_SIDE: usize = 3;
    pub const LONGEST_SIDE: usize = 20;
    pub const LARGEST_AREA: usize = Self::LONGEST_SIDE * Self::LONGEST_SIDE;

    pub const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows && cell.column() < self.columns
    }

    pub fn last_cell(self) -> Cell {
        Cell::at(self.rows - 1, self.columns - 1)
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row() * self.columns + cell.column()
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::at(index / self.columns, index % self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// A cell's image under one of the board's symmetries: 0 to 3, and 4 to 7 if it is square.
    #[cfg(feature = "engine")]
    pub fn reflect(self, cell: Cell, symmetry: usize) -> Cell {
        let row = if symmetry & 1 == 0 { cell.row() } else { self.rows - 1 - cell.row() };
        let column = if symmetry & 2 == 0 { cell.column() } else { self.columns - 1 - cell.column() };
        if symmetry & 4 == 0 { Cell::at(row, column) } else { Cell::at(column, row) }
    }

    /// The cell `steps` away, unless that is over an edge.
    pub fn step(self, from: Cell, (down, right): Direction, steps: isize) -> Option<Cell> {
        let row = from.row().checked_add_signed(down * steps)?;
        let column = from.column().checked_add_signed(right * steps)?;
        (row < self.rows && column < self.columns).then(|| Cell::at(row, column))
    }
}
