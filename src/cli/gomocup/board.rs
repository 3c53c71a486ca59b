//! The stones as the referee gives them: by `x,y` from 0, in any order.

use tictactoe::{Cell, Game, Status, Variant};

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

    fn variant(&self, exact: bool) -> Option<Variant> {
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

    /// A game with these stones and the brain to move.
    pub fn game(&self, exact: bool) -> Result<Game, String> {
        let of = |owner| self.stones.iter().filter(move |stone| stone.1 == owner).map(|stone| stone.0);
        let (own, other): (Vec<_>, Vec<_>) = (of(Owner::Brain).collect(), of(Owner::Opponent).collect());
        let mut stones = match other.len().checked_sub(own.len()) {
            Some(0) => [own, other],
            Some(1) => [other, own],
            _ => return Err("the opponent must have as many stones as the brain, or one more".into()),
        };
        let mut game = Game::new(self.variant(exact).ok_or("unsupported size")?);
        while let waiting @ [_, ..] = &stones[game.moves().len() % 2][..] {
            // Six in a row may be listed so that its first five would win, so such a stone waits.
            let goes_on = |&cell: &Cell| {
                let mut next = game.clone();
                next.play_cell(cell).is_ok() && next.status() == Status::Playing
            };
            let at = waiting.iter().position(goes_on).ok_or("the game is over")?;
            game.play_cell(stones[game.moves().len() % 2].remove(at)).map_err(|error| error.to_string())?;
        }
        Ok(game)
    }
}
