//! A line game's position, with each empty cell's shapes kept up to date as moves come and go.

use super::cells::{CellSet, SLOTS, STEPS, STRIDE, slot};
use super::shapes::{Arm, FIVE, FOUR, Line, OPEN_FOUR, Pattern, SHAPES, Shape, Shapes};
use crate::engine::table::mix;
use crate::rules::{Cell, LineGame, LineRules, Move, Player, Rules, Size, bits};

/// A mark changes its own cell, and at most six on each side in each direction.
const MOST_RENEWED: usize = 1 + 4 * 12;
/// Far enough off the board to be near no cell.
const NO_RECENT_MOVES: [Move; 2] = [2 * SLOTS as Move; 2];
/// How many cells a shape leaves that complete a line; and for a five, more than four arms of those.
const FORCE: [u8; SHAPES] = {
    let mut force = [0; SHAPES];
    (force[FOUR as usize], force[OPEN_FOUR as usize], force[FIVE as usize]) = (1, 2, 16);
    force
};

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

    /// The first is that of a cell with a mark.
    pub fn patterns(&self) -> &[Pattern] {
        &self.shapes.patterns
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
    /// How many versions led here.
    versions: usize,
}

/// A cell's arms as some move left them.
#[derive(Clone, Copy, Default)]
pub(super) struct Version {
    pub arms: [Arm; 4],
    pub slot: Move,
    /// The version that this one replaced. Number 0 has no arms.
    pub previous: u16,
}

pub(in crate::engine) struct Board<'a> {
    geometry: &'a Geometry,
    lines: [[Line; 64]; 4],
    /// Every version of every cell so far. Those past the state's count were undone.
    versions: Vec<Version>,
    latest: [u16; SLOTS],
    pub state: State,
    earlier: Vec<State>,
}

/// For each direction, a cell's line and how far along it the cell is.
#[inline]
fn places(slot: Move) -> [(usize, usize); 4] {
    let (row, column) = (usize::from(slot) / STRIDE, usize::from(slot) % STRIDE);
    [(row, column), (column, row), ((column + Size::LONGEST_SIDE - row) % 64, row), (column + row, row)]
}

/// Whether either arm has a four or better for either player.
#[inline(always)]
fn has_four([a, b]: [Arm; 2]) -> bool {
    // Adding this carries into a shape's fifth bit if it is one.
    let carried =
        u32::from_le_bytes([a.shapes[0], a.shapes[1], b.shapes[0], b.shapes[1]]) + (16 - u32::from(FOUR)) * 0x0101_0101;
    carried & 0x1010_1010 != 0
}

impl<'a> Board<'a> {
    pub fn empty(geometry: &'a Geometry) -> Self {
        let Geometry { rules, shapes, .. } = geometry;
        let salt = [rules.size.rows, rules.size.columns, rules.length, rules.rule as usize];
        let state = State {
            empty: rules.size.cells().map(slot).collect(),
            key: salt.iter().fold(0, |key, &part| mix(key + part as u64 + 1) >> 1),
            recent: NO_RECENT_MOVES,
            versions: 1 + rules.size.area(),
            ..State::default()
        };
        let (earlier, versions) = (Vec::with_capacity(128), Vec::with_capacity(32 * 128));
        let mut board = Self { geometry, lines: [[Line::MAX; 64]; 4], versions, latest: [0; SLOTS], state, earlier };
        board.versions.push(Version::default());
        for slot in state.empty.iter() {
            for (direction, (line, along)) in places(slot).into_iter().enumerate() {
                board.lines[direction][line] ^= 3 << (2 * (along + shapes.reach));
            }
        }
        for slot in state.empty.iter() {
            let arms = std::array::from_fn(|direction| shapes.arm(board.window(slot, direction)));
            board.latest[usize::from(slot)] = board.versions.len() as u16;
            board.versions.push(Version { arms, slot, previous: 0 });
            board.sort_threats(slot);
        }
        board
    }

    /// The position of a game that had these moves. Its other marks were set up before them.
    pub fn of(geometry: &'a Geometry, game: &LineGame, moves: &[Cell]) -> Self {
        let mut board = Self::empty(geometry);
        let moved: CellSet = moves.iter().copied().map(slot).collect();
        let stones = game.rules.size.cells().filter(|&cell| game.mark(cell).is_some() && !moved.contains(slot(cell)));
        stones.for_each(|cell| board.copy_mark(game, cell));
        // The network looks near the last two moves, and a set-up stone is not one.
        board.state.recent = NO_RECENT_MOVES;
        moves.iter().for_each(|&cell| board.copy_mark(game, cell));
        board.give_turn_to(game.turn());
        board
    }

    fn copy_mark(&mut self, game: &LineGame, cell: Cell) {
        self.give_turn_to(game.mark(cell).expect("the cell has a mark"));
        self.play(slot(cell));
    }

    /// If it is the other side's turn, that side passes. So X has the even turns and O the odd, whatever the start.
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

    /// The number of turns so far, with the passes that `give_turn_to` adds.
    #[inline]
    fn turns(&self) -> usize {
        self.earlier.len()
    }

    #[inline]
    pub fn mover(&self) -> usize {
        self.turns() % 2
    }

    /// The mover's threats, then the opponent's.
    #[inline]
    pub fn threats(&self) -> [&Threats; 2] {
        [&self.state.threats[self.mover()], &self.state.threats[1 - self.mover()]]
    }

    /// All dead for a cell that has a mark.
    #[inline]
    pub fn shapes(&self, slot: Move, player: usize) -> [Shape; 4] {
        self.arms(slot).map(|arm| arm.shapes[player])
    }

    #[inline]
    pub fn arms(&self, slot: Move) -> &[Arm; 4] {
        &self.versions[self.version_of(slot)].arms
    }

    #[inline]
    pub(super) fn version_of(&self, slot: Move) -> usize {
        self.latest[usize::from(slot) % SLOTS].into()
    }

    #[inline]
    pub(super) fn versions(&self) -> &[Version] {
        &self.versions[..self.state.versions]
    }

    /// How many versions there were before the first move.
    pub(super) fn first_versions(&self) -> usize {
        self.earlier.first().unwrap_or(&self.state).versions
    }

    /// The cells where `player`'s shapes grew in the last move but one, which was theirs.
    pub(super) fn strengthened(&self, player: usize) -> CellSet {
        let [before, after] = [2, 1].map(|back| self.earlier[self.turns() - back].versions);
        let has_grown = |new: &&Version| {
            let old = &self.versions[usize::from(new.previous)];
            new.arms.iter().zip(&old.arms).any(|(new, old)| new.shapes[player] > old.shapes[player])
        };
        self.versions[before..after].iter().filter(has_grown).map(|version| version.slot).collect()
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

    #[inline]
    pub fn key_after(&self, slot: Move) -> u64 {
        self.state.key ^ mix(2 * u64::from(slot) + self.mover() as u64 + 1)
    }

    pub fn play(&mut self, slot: Move) {
        let (key, first) = (self.key_after(slot), self.state.versions);
        self.flip(slot, self.mover());
        // Unlike `push`, this copies the state only once.
        self.earlier.extend_from_slice(std::slice::from_ref(&self.state));
        let (count, threatening) = self.renew_around(slot);
        bits(threatening).for_each(|index| self.sort_threats(self.versions[first + index].slot));
        let state = &mut self.state;
        state.empty.set(slot, false);
        state.near_marks = state.near_marks | self.geometry.surroundings[usize::from(slot)];
        (state.key, state.recent, state.versions) = (key, [slot, state.recent[0]], first + count);
    }

    /// Adds a version of a cell that has just been marked, and of each empty cell that it bears on.
    /// Returns how many, and a bit for each whose threats may have changed.
    #[inline]
    fn renew_around(&mut self, slot: Move) -> (usize, u64) {
        let (shapes, first) = (&self.geometry.shapes, self.state.versions);
        if self.versions.len() < first + MOST_RENEWED {
            self.versions.resize(first + MOST_RENEWED, Version::default());
        }
        let (older, newer) = self.versions.split_at_mut(first);
        let mut renew = |slot: Move, count: usize| {
            std::mem::replace(&mut self.latest[usize::from(slot) % SLOTS], (first + count) as u16)
        };
        newer[0] = Version { arms: Default::default(), slot, previous: renew(slot, 0) };
        let (mut count, mut threatening, reach) = (1, 1, shapes.reach);
        for (direction, (line, along)) in places(slot).into_iter().enumerate() {
            let line = self.lines[direction][line % 64];
            let window = line >> (2 * along);
            let empty = !(window | window >> 1) & 0x5555_5555_5555_5555 >> (62 - 4 * reach);
            for offset in bits(empty).map(|bit| bit / 2) {
                let slot = (usize::from(slot) + offset * STEPS[direction] - reach * STEPS[direction]) as Move;
                let previous = renew(slot, count);
                let (old, new) =
                    (&older[usize::from(previous)].arms, shapes.arm(line >> (2 * (along + offset - reach))));
                newer[count] = Version { arms: *old, slot, previous };
                newer[count].arms[direction] = new;
                threatening |= u64::from(has_four([old[direction], new])) << count;
                count += 1;
            }
        }
        (count, threatening)
    }

    pub fn undo(&mut self) {
        let (slot, versions) = (self.state.recent[0], self.state.versions);
        let Some(state) = self.earlier.last() else { return };
        self.state = *state;
        self.earlier.truncate(self.turns() - 1);
        self.flip(slot, self.mover());
        for version in &self.versions[self.state.versions..versions] {
            self.latest[usize::from(version.slot) % SLOTS] = version.previous;
        }
    }

    #[inline]
    fn flip(&mut self, slot: Move, player: usize) {
        for (direction, (line, along)) in places(slot).into_iter().enumerate() {
            self.lines[direction][line % 64] ^= 1 << (2 * (along + self.geometry.shapes.reach) + player);
        }
    }

    #[inline]
    fn sort_threats(&mut self, slot: Move) {
        let arms = *self.arms(slot);
        for (player, threats) in self.state.threats.iter_mut().enumerate() {
            let force: u8 = arms.iter().map(|arm| FORCE[usize::from(arm.shapes[player]) % SHAPES]).sum();
            threats.wins.set(slot, force >= FORCE[usize::from(FIVE)]);
            let completions = force % FORCE[usize::from(FIVE)];
            threats.forks.set(slot, completions > 1);
            threats.fours.set(slot, completions > 0);
        }
    }
}
