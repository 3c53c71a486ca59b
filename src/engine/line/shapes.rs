//! What a mark on an empty cell would make along one direction.
//!
//! The names are those of five in a row. For another K, a "four" is one mark short of a line,
//! a "three" is two short, and so on. An open shape can grow into one that a single move cannot stop.

use std::collections::BTreeMap;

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

/// What the network sees of an arm.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Pattern {
    /// X's and O's.
    pub shapes: [Shape; 2],
    /// Each player's two halves, cut to four cells. Only five in a row has them, since it is what the network learned.
    pub halves: Option<[[u8; 2]; 2]>,
}

/// What lies along one direction from a cell. The default is for a cell that has a mark.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(4))]
pub(in crate::engine) struct Arm {
    /// X's and O's.
    pub shapes: [Shape; 2],
    /// An index of `Shapes::patterns`.
    pub pattern: u16,
}

pub(super) struct Shapes {
    /// How many cells to each side can matter.
    pub reach: usize,
    /// X's half and O's together are a side. These are all that can occur.
    sides: Vec<[u8; 2]>,
    /// The side that some bits make if they lie before a cell, and if they lie after it.
    side_of: Vec<[u8; 2]>,
    /// By the side before and the side after.
    arms: Vec<Arm>,
    pub patterns: Vec<Pattern>,
    /// These two are by one player's halves.
    shapes: Vec<Shape>,
    /// The cells that would complete a line next, as bits numbered from `reach` cells before.
    completions: Vec<u16>,
}

/// Numbers each distinct item as it first comes.
fn intern<T: Copy + Ord>(items: &mut Vec<T>, known: &mut BTreeMap<T, usize>, item: T) -> usize {
    *known.entry(item).or_insert_with(|| {
        items.push(item);
        items.len() - 1
    })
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
        let (mut sides, mut known) = (Vec::new(), BTreeMap::new());
        let mut side = |cells, before| intern(&mut sides, &mut known, [0, 1].map(|p| half(cells, p, before))) as u8;
        let side_of = (0..1 << (2 * reach)).map(|cells| [side(cells, true), side(cells, false)]).collect();
        let mut table = Self {
            reach,
            sides,
            side_of,
            arms: Vec::new(),
            patterns: vec![Pattern::default()],
            shapes: vec![DEAD; HALVES * HALVES],
            completions: vec![0; HALVES * HALVES],
        };
        // One more mark makes a larger half, so going down finds what a shape grows into already known.
        for before in (1..2 << reach).rev() {
            for after in (1..2 << reach).rev() {
                table.classify(before, after, length, overline);
            }
        }
        table.list_arms(length);
        table
    }

    fn list_arms(&mut self, length: usize) {
        let cut = |half: u8| if half < 32 { half } else { half & 15 | 16 };
        let mut known = BTreeMap::new();
        for before in &self.sides {
            for after in &self.sides {
                let shapes = [0, 1].map(|player| self.shapes[index(before, after, player)]);
                let halves = [0, 1].map(|player| (cut(before[player]), cut(after[player])));
                let halves = (length == 5).then(|| halves.map(|(a, b)| [a.min(b), a.max(b)]));
                let pattern = intern(&mut self.patterns, &mut known, Pattern { shapes, halves }) as u16;
                self.arms.push(Arm { shapes, pattern });
            }
        }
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

    /// The sides of the cell that lies `reach` cells into `window`.
    #[inline(always)]
    fn sides(&self, window: Line) -> [usize; 2] {
        let mask = self.side_of.len() - 1;
        let before = self.side_of[window as usize & mask][0];
        let after = self.side_of[(window >> (2 * self.reach + 2)) as usize & mask][1];
        [before.into(), after.into()]
    }

    #[inline(always)]
    pub fn arm(&self, window: Line) -> Arm {
        let [before, after] = self.sides(window);
        self.arms[before * self.sides.len() + after]
    }

    pub fn completions(&self, window: Line, player: usize) -> u16 {
        let [before, after] = self.sides(window);
        self.completions[index(&self.sides[before], &self.sides[after], player)]
    }
}

fn index(before: &[u8; 2], after: &[u8; 2], player: usize) -> usize {
    usize::from(before[player]) * HALVES + usize::from(after[player])
}
