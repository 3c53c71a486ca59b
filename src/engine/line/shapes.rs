//! What a mark on an empty cell would make along one direction.
//!
//! The names are those of five in a row. For another K, a "four" is one mark short of a line,
//! a "three" is two short, and so on. An open shape can grow into one that a single move cannot stop.

use crate::rules::{LineRules, Rule};

/// Shapes from the weakest up. Where a name covers several numbers, the higher have more ways to grow.
pub(in crate::engine) type Shape = u8;
const DEAD: Shape = 0;
const ONE: Shape = 1;
const OPEN_ONE: Shape = 2;
pub(super) const TWO: Shape = 4;
pub(super) const OPEN_TWO: Shape = 6;
pub(super) const THREE: Shape = 9;
pub(super) const OPEN_THREE: Shape = 11;
pub(super) const FOUR: Shape = 13;
pub(super) const OPEN_FOUR: Shape = 14;
pub(super) const FIVE: Shape = 15;
pub(in crate::engine) const SHAPES: usize = 16;

/// A row, column or diagonal, at two bits a cell: 0 empty, 1 X, 2 O, 3 off the board.
pub(super) type Line = u64;

/// The cells on one side of a cell, as one player sees them: a bit for each up to the first that
/// is blocked, nearest lowest and set for their own mark, then a 1 to show where that is.
type Half = usize;
const HALVES: usize = 128;

pub(super) struct Shapes {
    /// How many cells to each side can matter.
    pub reach: usize,
    /// For the bits before a cell and the bits after it, X's half and O's.
    halves: Vec<[[u8; 2]; 2]>,
    shapes: Vec<Shape>,
    /// The cells that would complete a line next, as bits numbered from `reach` cells before.
    completions: Vec<u16>,
}

impl Shapes {
    pub fn new(LineRules { length, rule, .. }: LineRules) -> Self {
        // Where an overline is no line, one cell more on each side can matter.
        let (reach, overline) = match rule {
            Rule::Freestyle | Rule::Misere => (length - 1, FIVE),
            Rule::Exact | Rule::MisereExact => (length, DEAD),
        };
        let half = |cells: usize, player: usize, before: bool| {
            let cell = |step: usize| cells >> (2 * if before { reach - 1 - step } else { step }) & 3;
            let free = (0..reach).take_while(|&step| cell(step) & (2 - player) == 0).count();
            (0..free).fold(1 << free, |half, step| half | u8::from(cell(step) != 0) << step)
        };
        let halves =
            (0..1 << (2 * reach)).map(|cells| [true, false].map(|before| [0, 1].map(|p| half(cells, p, before))));
        let mut table = Self {
            reach,
            halves: halves.collect(),
            shapes: vec![DEAD; HALVES * HALVES],
            completions: vec![0; HALVES * HALVES],
        };
        // One more mark makes a larger half, so going down finds what a shape grows into already known.
        for before in (1..2 << reach).rev() {
            for after in (1..2 << reach).rev() {
                table.classify(before, after, length, overline);
            }
        }
        table
    }

    fn classify(&mut self, before: Half, after: Half, length: usize, overline: Shape) {
        let index = before * HALVES + after;
        let run = |half: Half| half.trailing_ones().min(half.ilog2()) as usize;
        let run = run(before) + 1 + run(after);
        if run >= length {
            self.shapes[index] = if run > length { overline } else { FIVE };
            return;
        }
        let mut grows_into = [0; SHAPES];
        for (half, stride) in [(before, HALVES), (after, 1)] {
            for step in (0..half.ilog2() as usize).filter(|step| half >> step & 1 == 0) {
                let grown = self.shapes[index + (stride << step)];
                grows_into[usize::from(grown)] += 1;
                let offset = if stride == 1 { self.reach + 1 + step } else { self.reach - 1 - step };
                self.completions[index] |= u16::from(grown == FIVE) << offset;
            }
        }
        let ways = |from: Shape, to: Shape| grows_into[usize::from(from)..usize::from(to)].iter().sum::<u8>();
        // A shape is named after the best that one more mark makes of it.
        let best = grows_into.iter().rposition(|&count| count > 0).map_or(DEAD, |shape| shape as Shape);
        self.shapes[index] = match best {
            FIVE.. => FOUR + u8::from(ways(FIVE, FIVE + 1) > 1),
            OPEN_FOUR => OPEN_THREE + u8::from(ways(OPEN_FOUR, FIVE) > 1),
            FOUR => THREE + u8::from(ways(FOUR, OPEN_FOUR) > 2),
            OPEN_THREE..FOUR => OPEN_TWO + ways(OPEN_THREE, FOUR).clamp(2, 4) - 2,
            THREE..OPEN_THREE => TWO + u8::from(ways(THREE, OPEN_THREE) > 3),
            OPEN_TWO..THREE => OPEN_ONE + u8::from(ways(OPEN_TWO, THREE) > 4),
            ONE..OPEN_TWO => ONE,
            DEAD => DEAD,
        };
    }

    /// X's and O's index for the cell that lies `reach` cells into `window`.
    #[inline(always)]
    fn indices(&self, window: Line) -> [usize; 2] {
        let mask = self.halves.len() - 1;
        let before = self.halves[window as usize & mask][0];
        let after = self.halves[(window >> (2 * self.reach + 2)) as usize & mask][1];
        [0, 1].map(|player| usize::from(before[player]) * HALVES + usize::from(after[player]))
    }

    /// X's shape, and O's 16 bits higher.
    #[inline(always)]
    pub fn both(&self, window: Line) -> u32 {
        let [x, o] = self.indices(window);
        u32::from(self.shapes[x]) | u32::from(self.shapes[o]) << 16
    }

    pub fn completions(&self, window: Line, player: usize) -> u16 {
        self.completions[self.indices(window)[player]]
    }
}

/// A player's four shapes at a cell, four bits each.
pub(in crate::engine) type Cross = u16;

#[inline(always)]
pub(in crate::engine) fn arms(cross: Cross) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| (cross >> shift) as Shape & 15)
}
