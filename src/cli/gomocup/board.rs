//! The stones as the referee gives them: by `x,y` from 0, in any order.

use tictactoe::{Cell, Variant};

pub const MOST_STONES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone)]
pub struct Board {
    columns: usize,
    rows: usize,
    stones: Vec<(Cell, Owner)>,
}

fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    text.splitn(N + 1, ',').map(|part| part.trim().parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Board {
    /// `size` is the width and the height.
    pub fn new(size: &str) -> Result<Self, String> {
        let board = numbers(size).map(|[columns, rows]| Self { columns, rows, stones: Vec::new() });
        let playable = board.filter(|board| board.variant(false).is_some());
        playable.ok_or_else(|| "each side must be 3 to 20, and one of them 5 or more".into())
    }

    pub fn variant(&self, exact: bool) -> Option<Variant> {
        format!("{}x{}k5{}", self.rows, self.columns, if exact { "-exact" } else { "" }).parse().ok()
    }

    pub fn emptied(&self) -> Self {
        Self { stones: Vec::new(), ..*self }
    }

    fn cell(&self, point: &str) -> Result<Cell, String> {
        let [x, y] = numbers(point).ok_or("expected coordinates such as 7,7")?;
        Cell::new(y, x).filter(|_| x < self.columns && y < self.rows).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    pub fn with(&self, point: &str, owner: Owner) -> Result<Self, String> {
        let cell = self.cell(point)?;
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{},{} is taken", cell.column(), cell.row()));
        }
        Ok(Self { stones: [&self.stones[..], &[(cell, owner)]].concat(), ..*self })
    }

    pub fn without(&self, point: &str) -> Result<Self, String> {
        let (cell, mut board) = (self.cell(point)?, self.clone());
        let at = board.stones.iter().position(|&(taken, _)| taken == cell).ok_or("there is no stone there")?;
        board.stones.remove(at);
        Ok(board)
    }

    /// The position of a `BOARD` command's lines.
    pub fn replaced_by(&self, lines: &[String]) -> Result<Self, String> {
        lines.iter().try_fold(self.emptied(), |board, line| match line.rsplit_once(',') {
            Some((point, owner)) if owner.trim() == "1" => board.with(point, Owner::Brain),
            Some((point, owner)) if owner.trim() == "2" => board.with(point, Owner::Opponent),
            _ => Err("expected lines such as 7,7,1 or 7,7,2".into()),
        })
    }

    pub fn stones(&self, owner: Owner) -> Vec<Cell> {
        self.stones.iter().filter(|stone| stone.1 == owner).map(|stone| stone.0).collect()
    }
}
