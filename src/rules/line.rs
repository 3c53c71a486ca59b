//! Games about making K in a row on a rectangle.

use super::cell::Direction;
use super::{Cell, Move, Player, Rules, Size, Status, cube};

/// What a line means. Match on it with no wildcard, and give it no yes-or-no helpers: a new rule
/// must not compile until every search has said whether it is sound for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    /// K or more in a row wins.
    Freestyle,
    /// Exactly K in a row wins; a longer run, an overline, counts for nothing.
    Exact,
    /// K or more in a row loses.
    Misere,
    /// Exactly K in a row loses.
    MisereExact,
}

/// How the cells of the grid adjoin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Flat,
    Cube,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineRules {
    pub size: Size,
    /// The marks in a row that make a line: K.
    pub length: usize,
    pub rule: Rule,
    pub shape: Shape,
}

impl LineRules {
    pub const CLASSIC: Self = Self::plain(3, 3);

    pub const fn plain(side: usize, length: usize) -> Self {
        Self { size: Size::square(side), length, rule: Rule::Freestyle, shape: Shape::Flat }
    }

    /// The ways that a line can run, each in one sense only.
    pub fn directions(self) -> &'static [Direction] {
        match self.shape {
            Shape::Flat => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Shape::Cube => &cube::DIRECTIONS,
        }
    }

    /// The cell `steps` away, unless that is over an edge.
    pub fn step(self, from: Cell, direction: Direction, steps: isize) -> Option<Cell> {
        match self.shape {
            Shape::Cube if cube::leaves_side(from, direction, steps) => None,
            Shape::Flat | Shape::Cube => self.size.step(from, direction, steps),
        }
    }

    /// The lines that pass through `cell`, for a player who has it and each cell that `holds`.
    pub fn lines_through(
        self,
        cell: Cell,
        holds: impl Fn(Cell) -> bool,
    ) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.directions().iter().filter_map(move |&direction| {
            let at = move |steps| self.step(cell, direction, steps);
            let reach = |sign: isize| (1..).take_while(|n| at(n * sign).is_some_and(&holds)).count();
            let (back, on) = (reach(-1), reach(1));
            let run = back + 1 + on;
            let counts = match self.rule {
                Rule::Freestyle | Rule::Misere => run >= self.length,
                Rule::Exact | Rule::MisereExact => run == self.length,
            };
            counts.then(|| (-(back as isize)..=on as isize).filter_map(at))
        })
    }
}

/// A position in a line game. Its moves are numbered in reading order.
#[derive(Clone, Debug)]
pub(crate) struct LineGame {
    pub rules: LineRules,
    marks: [Option<Player>; Size::LARGEST_AREA],
    empty_cells: u32,
    turn: Player,
    status: Status,
}

impl LineGame {
    pub fn new(rules: LineRules) -> Self {
        Self {
            rules,
            marks: [None; Size::LARGEST_AREA],
            empty_cells: rules.size.area() as u32,
            turn: Player::X,
            status: Status::Playing,
        }
    }

    /// Any marks on distinct cells, whether or not play could lead to them. `None` if the game would be over.
    pub fn set_up(rules: LineRules, marks: &[(Cell, Player)], turn: Player) -> Option<Self> {
        let mut game =
            Self { turn, empty_cells: rules.size.area().checked_sub(marks.len())? as u32, ..Self::new(rules) };
        marks.iter().for_each(|&(cell, player)| game.marks[rules.size.index(cell)] = Some(player));
        let is_over = game.empty_cells == 0 || marks.iter().any(|&(cell, player)| game.makes_line(cell, player));
        (!is_over).then_some(game)
    }

    /// The same marks with the other player to move, to see what they threaten.
    #[cfg(feature = "engine")]
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.opponent(), ..self.clone() }
    }

    /// The lines through `cell` that `player` has, or would have with a mark there.
    pub fn lines_through(&self, cell: Cell, player: Player) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.rules.lines_through(cell, move |other| self.mark(other) == Some(player))
    }

    pub fn makes_line(&self, cell: Cell, player: Player) -> bool {
        self.lines_through(cell, player).next().is_some()
    }
}

impl Rules for LineGame {
    fn turn(&self) -> Player {
        self.turn
    }

    fn status(&self) -> Status {
        self.status
    }

    fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks[self.rules.size.index(cell)]
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        if self.status == Status::Playing {
            (0..self.rules.size.area() as Move).filter(|&mv| self.marks[usize::from(mv)].is_none()).for_each(visit);
        }
    }

    fn count_moves(&self) -> u32 {
        if self.status == Status::Playing { self.empty_cells } else { 0 }
    }

    fn place(&mut self, mv: Move) {
        let mover = self.turn;
        self.marks[usize::from(mv)] = Some(mover);
        self.empty_cells -= 1;
        self.turn = mover.opponent();
        if self.makes_line(self.cell_of(mv), mover) {
            self.status = Status::Won(match self.rules.rule {
                Rule::Freestyle | Rule::Exact => mover,
                Rule::Misere | Rule::MisereExact => mover.opponent(),
            });
        } else if self.empty_cells == 0 {
            self.status = Status::Draw;
        }
    }

    fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>> {
        self.lines_through(last, self.turn.opponent()).map(Iterator::collect).collect()
    }

    fn cell_of(&self, mv: Move) -> Cell {
        self.rules.size.cell(mv.into())
    }

    fn move_at(&self, cell: Cell) -> Move {
        self.rules.size.index(cell) as Move
    }
}
