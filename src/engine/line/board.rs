//! A line game's position, with each empty cell's shapes kept up to date as moves come and go.

use super::cells::{CellSet, SLOTS, STEPS, STRIDE, slot};
use super::shapes::{Cross, FIVE, FOUR, Line, OPEN_FOUR, Shapes, arms};
use crate::engine::table::mix;
use crate::rules::{Cell, LineGame, LineRules, Move, Player, Rules, Size, bits};

/// What depends on the rules alone.
pub(in crate::engine) struct Geometry {
    pub rules: LineRules,
    shapes: Shapes,
    /// For each cell, those close enough to be worth a look once it has a mark.
    surroundings: Vec<CellSet>,
}

impl Geometry {
    pub fn new(rules: LineRules) -> Self {
        let mut surroundings = vec![CellSet::default(); SLOTS];
        let steps = || (0..49).map(|index| (index / 7 - 3, index % 7 - 3));
        let is_close = |&(down, right): &(isize, isize)| {
            down.abs().max(right.abs()) <= 2 || down * right == 0 || down.abs() == right.abs()
        };
        for cell in rules.size.cells() {
            let close = steps().filter(is_close).filter_map(|step| rules.size.step(cell, step, 1));
            surroundings[usize::from(slot(cell))] = close.map(slot).collect();
        }
        Self { rules, shapes: Shapes::new(rules), surroundings }
    }
}

/// The empty cells where one player's mark would force matters.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct Threats {
    /// It completes a line.
    pub wins: CellSet,
    /// It leaves two cells or more that complete a line.
    pub forks: CellSet,
    /// It leaves one such cell or more.
    pub fours: CellSet,
}

/// What a move replaces whole, and undoing it brings back.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct State {
    pub threats: [Threats; 2],
    pub empty: CellSet,
    pub near_marks: CellSet,
    pub key: u64,
    /// The last move and the one before; off the board if there is none.
    pub recent: [Move; 2],
    /// How many changes led here.
    changes: usize,
}

/// A cell's crosses before and after a move: X's, and O's 16 bits higher.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    slot: Move,
    pub old: u32,
    pub new: u32,
}

pub(in crate::engine) struct Board<'a> {
    geometry: &'a Geometry,
    lines: [[Line; 64]; 4],
    crosses: [u32; SLOTS],
    pub state: State,
    earlier: Vec<State>,
    changes: Vec<Change>,
}

/// For each direction, a cell's line and how far along it the cell is.
#[inline]
fn places(slot: Move) -> [(usize, usize); 4] {
    let (row, column) = (usize::from(slot) / STRIDE, usize::from(slot) % STRIDE);
    [(row, column), (column, row), ((column + Size::LONGEST_SIDE - row) % 64, row), (column + row, row)]
}

impl<'a> Board<'a> {
    pub fn new(geometry: &'a Geometry, moves: &[Cell]) -> Self {
        let Geometry { rules, shapes, .. } = geometry;
        let salt = [rules.size.rows, rules.size.columns, rules.length, rules.rule as usize];
        let state = State {
            empty: rules.size.cells().map(slot).collect(),
            key: salt.iter().fold(0, |key, &part| mix(key + part as u64 + 1) >> 1),
            recent: [2 * SLOTS as Move; 2],
            ..State::default()
        };
        let (earlier, changes) = (Vec::with_capacity(128), Vec::with_capacity(32 * 128));
        let mut board = Self { geometry, lines: [[Line::MAX; 64]; 4], crosses: [0; SLOTS], state, earlier, changes };
        for slot in state.empty.iter() {
            for (direction, (line, along)) in places(slot).into_iter().enumerate() {
                board.lines[direction][line] ^= 3 << (2 * (along + shapes.reach));
            }
        }
        for slot in state.empty.iter() {
            let arm = |direction| shapes.both(board.window(slot, direction)) << (4 * direction);
            board.crosses[usize::from(slot)] = (0..4).map(arm).sum();
            board.sort_threats(slot);
        }
        moves.iter().for_each(|&cell| board.play(slot(cell)));
        board
    }

    /// A game whose marks came in this order. In one that was set up, a player may have missed turns.
    pub fn of(geometry: &'a Geometry, game: &LineGame, moves: &[Cell]) -> Self {
        let mut board = Self::new(geometry, &[]);
        for &cell in moves {
            board.give_turn_to(game.mark(cell).expect("a move leaves a mark"));
            board.play(slot(cell));
        }
        board.give_turn_to(game.turn());
        board
    }

    fn give_turn_to(&mut self, player: Player) {
        if self.mover() != player as usize {
            self.earlier.push(self.state);
            self.state.key = !self.state.key;
        }
    }

    /// The cells within one step of the centre.
    pub fn centre(&self) -> CellSet {
        let size = self.geometry.rules.size;
        let is_middle = |index: usize, count: usize| (2 * index + 1).abs_diff(count) <= 2;
        size.cells()
            .filter(|cell| is_middle(cell.row(), size.rows) && is_middle(cell.column(), size.columns))
            .map(slot)
            .collect()
    }

    /// The number of turns so far.
    #[inline]
    pub fn played(&self) -> usize {
        self.earlier.len()
    }

    #[inline]
    pub fn mover(&self) -> usize {
        self.played() % 2
    }

    /// The mover's threats, then the opponent's.
    #[inline]
    pub fn threats(&self) -> [&Threats; 2] {
        [&self.state.threats[self.mover()], &self.state.threats[1 - self.mover()]]
    }

    /// All dead for a cell that has a mark.
    #[inline]
    pub fn cross(&self, slot: Move, player: usize) -> Cross {
        (self.crosses[usize::from(slot) % SLOTS] >> (16 * player)) as Cross
    }

    /// What the moves after the first `played` have changed.
    #[inline]
    pub(super) fn changes_since(&self, played: usize) -> &[Change] {
        &self.changes[self.earlier.get(played).unwrap_or(&self.state).changes..]
    }

    /// The cells where `player`'s shapes grew in the last two moves.
    pub(super) fn strengthened(&self, player: usize) -> CellSet {
        let cross = |crosses: u32| (crosses >> (16 * player)) as Cross;
        let changes = self.changes_since(self.played() - 2).iter();
        changes.filter(|change| cross(change.new) > cross(change.old)).map(|change| change.slot).collect()
    }

    /// The empty cells that would complete a line for `player`, given a mark on `slot`.
    pub fn completions(&self, slot: Move, player: usize) -> impl Iterator<Item = Move> {
        let shapes = &self.geometry.shapes;
        (0..4).flat_map(move |direction| {
            let offsets = bits(shapes.completions(self.window(slot, direction), player));
            offsets.map(move |offset| {
                (usize::from(slot) + offset * STEPS[direction] - shapes.reach * STEPS[direction]) as Move
            })
        })
    }

    fn window(&self, slot: Move, direction: usize) -> Line {
        let (line, along) = places(slot)[direction];
        self.lines[direction][line] >> (2 * along)
    }

    pub fn play(&mut self, slot: Move) {
        let (mover, Geometry { shapes, surroundings, .. }) = (self.mover(), self.geometry);
        // Unlike `push`, this copies the state only once.
        self.earlier.extend_from_slice(std::slice::from_ref(&self.state));
        self.flip(slot, mover);
        self.replace(slot, 0);
        self.sort_threats(slot);
        let reach = shapes.reach;
        for (direction, (line, along)) in places(slot).into_iter().enumerate() {
            let line = self.lines[direction][line];
            let window = line >> (2 * along);
            let empty = !(window | window >> 1) & 0x5555_5555_5555_5555 >> (62 - 4 * reach);
            for offset in bits(empty).map(|bit| bit / 2) {
                let other = (usize::from(slot) + offset * STEPS[direction] - reach * STEPS[direction]) as Move;
                let (crosses, shift) = (self.crosses[usize::from(other) % SLOTS], 4 * direction);
                let old = crosses >> shift & 0x000F_000F;
                let new = shapes.both(line >> (2 * (along + offset - reach)));
                self.replace(other, crosses ^ (old ^ new) << shift);
                // Adding this carries out of a shape's four bits if it is a four or better.
                let carry = (16 - u32::from(FOUR)) * 0x0001_0001;
                if ((old + carry) | (new + carry)) & 0x0010_0010 != 0 {
                    self.sort_threats(other);
                }
            }
        }
        let state = &mut self.state;
        state.empty.set(slot, false);
        state.near_marks = state.near_marks | surroundings[usize::from(slot)];
        state.key ^= mix(2 * u64::from(slot) + mover as u64 + 1);
        state.recent = [slot, state.recent[0]];
        state.changes = self.changes.len();
    }

    pub fn undo(&mut self) {
        let slot = self.state.recent[0];
        let Some(state) = self.earlier.pop() else { return };
        self.state = state;
        self.flip(slot, self.mover());
        for change in &self.changes[state.changes..] {
            self.crosses[usize::from(change.slot) % SLOTS] = change.old;
        }
        self.changes.truncate(state.changes);
    }

    #[inline]
    fn flip(&mut self, slot: Move, player: usize) {
        for (direction, (line, along)) in places(slot).into_iter().enumerate() {
            self.lines[direction][line % 64] ^= 1 << (2 * (along + self.geometry.shapes.reach) + player);
        }
    }

    #[inline(always)]
    fn replace(&mut self, slot: Move, new: u32) {
        let old = std::mem::replace(&mut self.crosses[usize::from(slot) % SLOTS], new);
        self.changes.push(Change { slot, old, new });
    }

    fn sort_threats(&mut self, slot: Move) {
        for player in 0..2 {
            let arms = arms(self.cross(slot, player));
            let count = |shape| arms.iter().filter(|&&arm| arm == shape).count();
            let completions = count(FOUR) + 2 * count(OPEN_FOUR);
            let threats = &mut self.state.threats[player];
            threats.wins.set(slot, count(FIVE) > 0);
            threats.forks.set(slot, completions > 1);
            threats.fours.set(slot, completions > 0);
        }
    }
}
