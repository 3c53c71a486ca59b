//! The rules and minimax, written for plainness and sharing no code with the crate.

use std::collections::HashMap;
use std::sync::LazyLock;

use tictactoe::{Cell, Game, Player, Status, Value};

#[derive(Clone)]
pub struct Reference {
    pub marks: Vec<Vec<Option<Player>>>,
    pub turn: Player,
    length: usize,
    misere: bool,
    exact: bool,
    kind: Kind,
    moves: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Ultimate,
    Vanishing,
    Drop,
    Cube,
}

impl Reference {
    /// `variant` is a game with rules of its own, or is spelled out as `RxCkK` and any suffixes.
    pub fn new(variant: &str) -> Self {
        let numbers: Vec<usize> = variant.split(['x', 'k', '-']).filter_map(|part| part.parse().ok()).collect();
        let (kind, [rows, columns, length]) = match variant {
            "ultimate" => (Kind::Ultimate, [9, 9, 3]),
            "vanishing" => (Kind::Vanishing, [3, 3, 3]),
            "drop" => (Kind::Drop, [6, 7, 4]),
            "cube" => (Kind::Cube, [16, 4, 4]),
            _ => (Kind::Line, numbers.try_into().unwrap()),
        };
        let (misere, exact) = (variant.contains("misere"), variant.contains("exact"));
        Self { marks: vec![vec![None; columns]; rows], turn: Player::X, length, misere, exact, kind, moves: Vec::new() }
    }

    pub fn of(variant: &str, game: &Game) -> Self {
        let empty = Self { turn: game.start().mover(0), ..Self::new(variant) };
        let start = game.start().stones().iter().fold(empty, |position, &(cell, player)| position.with(cell, player));
        game.moves().iter().fold(start, |position, &cell| position.after(cell))
    }

    pub fn after(&self, cell: Cell) -> Self {
        let mut next = Self { turn: self.turn.opponent(), ..self.with(cell, self.turn) };
        if let Some(oldest) = self.fading() {
            next.marks[oldest.row()][oldest.column()] = None;
        }
        next.moves.push(cell);
        next
    }

    /// Vanishing: the mover's oldest mark, once they have three.
    pub fn fading(&self) -> Option<Cell> {
        self.moves.iter().rev().nth(5).copied().filter(|_| self.kind == Kind::Vanishing)
    }

    /// How many times the last six moves have been these, with the same player to move.
    fn times(&self) -> usize {
        self.moves.windows(6).rev().step_by(2).filter(|six| self.moves.ends_with(six)).count()
    }

    fn is_ultimate(&self) -> bool {
        self.kind == Kind::Ultimate
    }

    pub fn with(&self, cell: Cell, player: Player) -> Self {
        let mut next = self.clone();
        next.marks[cell.row()][cell.column()] = Some(player);
        next
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks[cell.row()][cell.column()]
    }

    /// The runs of cells that would be a line if `player` filled them.
    pub fn open_lines(&self, player: Player) -> Vec<Vec<Cell>> {
        if self.kind == Kind::Cube {
            let is_free = |line: &&Vec<Cell>| line.iter().all(|&cell| self.mark(cell) != Some(player.opponent()));
            return CUBE_LINES.iter().filter(is_free).cloned().collect();
        }
        let (rows, columns, length) = (self.marks.len() as i32, self.marks[0].len() as i32, self.length as i32);
        let mut lines = Vec::new();
        for (row, column) in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let at = |step: i32| {
                    let (row, column) = (row + step * down, column + step * right);
                    let is_inside = (0..rows).contains(&row) && (0..columns).contains(&column);
                    is_inside.then(|| Cell::new(row as usize, column as usize).unwrap())
                };
                let line: Vec<_> = (0..length).filter_map(at).collect();
                let is_too_long = [-1, length].into_iter().filter_map(at).any(|cell| self.mark(cell) == Some(player));
                let is_free = line.iter().all(|&cell| self.mark(cell) != Some(player.opponent()));
                if line.len() == self.length && is_free && !(self.exact && is_too_long) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    pub fn empty_cells(&self) -> Vec<Cell> {
        let rows = self.marks.iter().enumerate();
        let cells = rows.flat_map(|(row, marks)| (0..marks.len()).map(move |column| Cell::new(row, column).unwrap()));
        cells.filter(|cell| self.marks[cell.row()][cell.column()].is_none()).collect()
    }

    pub fn has_line(&self, player: Player) -> bool {
        if self.kind == Kind::Cube {
            return CUBE_LINES.iter().any(|line| line.iter().all(|&cell| self.mark(cell) == Some(player)));
        } else if self.is_ultimate() {
            return has_run(3, 3, 3, false, |row, column| self.holds_board(player, row, column));
        }
        let holds = |row: usize, column: usize| self.marks[row][column] == Some(player);
        has_run(self.marks.len(), self.marks[0].len(), self.length, self.exact, holds)
    }

    pub fn holds_board(&self, player: Player, row: usize, column: usize) -> bool {
        has_run(3, 3, 3, false, |down, right| self.marks[3 * row + down][3 * column + right] == Some(player))
    }

    /// The empty cells, less those in Ultimate's won boards.
    pub fn open_cells(&self) -> Vec<Cell> {
        let is_won = |cell: &Cell| {
            [Player::X, Player::O].iter().any(|&player| self.holds_board(player, cell.row() / 3, cell.column() / 3))
        };
        self.empty_cells().into_iter().filter(|cell| !(self.is_ultimate() && is_won(cell))).collect()
    }

    pub fn status(&self) -> Status {
        if self.has_line(self.turn.opponent()) {
            Status::Won(if self.misere { self.turn } else { self.turn.opponent() })
        } else if self.open_cells().is_empty()
            || self.times() == 3
            || self.kind == Kind::Vanishing && self.moves.len() == 400
        {
            Status::Draw
        } else {
            Status::Playing
        }
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        let mut open = if self.status() == Status::Playing { self.open_cells() } else { Vec::new() };
        let floats = |cell: &Cell| self.marks.get(cell.row() + 1).is_some_and(|below| below[cell.column()].is_none());
        open.retain(|cell| self.kind != Kind::Drop || !floats(cell));
        let Some(last) = self.moves.last().filter(|_| self.is_ultimate()) else { return open };
        let is_sent = |cell: &&Cell| (cell.row() / 3, cell.column() / 3) == (last.row() % 3, last.column() % 3);
        let sent: Vec<_> = open.iter().filter(is_sent).copied().collect();
        if sent.is_empty() { open } else { sent }
    }
}

/// Along a line of the cube, each of the layer, the row and the column stays the same, rises or falls.
static CUBE_LINES: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let courses = [[0; 4], [1; 4], [2; 4], [3; 4], [0, 1, 2, 3], [3, 2, 1, 0]];
    let mut lines = Vec::new();
    for (layers, rows, columns) in (0..216).map(|n| (courses[n / 36], courses[n / 6 % 6], courses[n % 6])) {
        let line: Vec<_> = (0..4).map(|at| Cell::new(4 * layers[at] + rows[at], columns[at]).unwrap()).collect();
        lines.extend((line[0] < line[3]).then_some(line));
    }
    assert_eq!(lines.len(), 76);
    lines
});

fn has_run(rows: usize, columns: usize, length: usize, exact: bool, holds: impl Fn(usize, usize) -> bool) -> bool {
    let at = |row: i32, column: i32| {
        (0..rows as i32).contains(&row) && (0..columns as i32).contains(&column) && holds(row as usize, column as usize)
    };
    (0..(rows * columns) as i32).map(|index| (index / columns as i32, index % columns as i32)).any(|(row, column)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            let run = (0..).take_while(|step| at(row + step * down, column + step * right)).count();
            (run == length || run > length && !exact) && !at(row - down, column - right)
        })
    })
}

/// A result for the side to move: 0 for a draw, and `100 - plies` for a win or minus that for a loss.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub struct Outcome(i32);

impl Outcome {
    pub fn value(self) -> Value {
        [Value::Loss, Value::Draw, Value::Win][(self.0.signum() + 1) as usize]
    }

    pub fn plies(self) -> Option<u32> {
        (self.0 != 0).then(|| 100 - self.0.unsigned_abs())
    }
}

/// The marks, the mover, and in Ultimate the last move.
type Key = (Vec<Vec<Option<Player>>>, Player, Option<Cell>);

/// Remembers the positions of one variant, which must be one that always ends.
#[derive(Default)]
pub struct Minimax(HashMap<Key, Outcome>);

impl Minimax {
    pub fn solve(&mut self, position: &Reference) -> Outcome {
        let key =
            (position.marks.clone(), position.turn, position.moves.last().copied().filter(|_| position.is_ultimate()));
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let outcome = match position.status() {
            Status::Draw => Outcome(0),
            Status::Won(winner) => Outcome(if winner == position.turn { 100 } else { -100 }),
            Status::Playing => {
                position.legal_moves().into_iter().map(|cell| self.solve_move(position, cell)).max().unwrap()
            }
        };
        self.0.insert(key, outcome);
        outcome
    }

    pub fn solve_move(&mut self, position: &Reference, cell: Cell) -> Outcome {
        let Outcome(reply) = self.solve(&position.after(cell));
        Outcome(reply.signum() - reply)
    }
}
