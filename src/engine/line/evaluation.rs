//! Runs the network of `layout.rs`. A move changes about 30 cells, and only they are worked out again.

use wide::i16x8;

use super::board::{Board, Geometry};
use super::cells::{SLOTS, slot};
use super::layout::*;
use crate::engine::lanes::{Lanes, Layer};
use crate::engine::score::{LARGEST_ESTIMATE, SCALE};
use crate::rules::Move;

/// A rank that makes a move e times as likely.
pub(super) const POLICY_UNIT: i32 = 64;
/// What stands for 1 in an activity, and in a layer's outputs. More would overflow the totals.
const ACTIVITY_UNIT: i32 = 128;
const LAYER_UNIT: i32 = 256;
/// The sum at a place that is off the board, so low that it is always dropped.
const OFF_BOARD: i16 = i16::MIN / 2;

/// The network learned from lines of this length.
pub(in crate::engine) const LEARNED_LENGTH: usize = 5;

type Activity = Lanes<BLOCKS>;
type Inputs = Lanes<{ INPUTS / 8 }>;
type Hidden = Lanes<{ HIDDEN / 8 }>;

/// The weights, arranged for one size of board and one rule.
pub(in crate::engine) struct Evaluation {
    /// The sum of each pattern's rows.
    patterns: Vec<Activity>,
    /// For X to move, and for O.
    hidden: [Layer<{ INPUTS / 8 }, { HIDDEN / 8 }>; 2],
    policy: [Layer<{ HIDDEN / 8 }, { INPUTS / 8 }>; 2],
    score: (Hidden, i32),
    /// By the difference between two cells' numbers.
    closeness: Vec<[i16; 2]>,
    /// The neighbourhoods' biases, row by row, with one place between rows and a row above and below.
    grid: Vec<i16x8>,
    stride: u8,
    /// Where each cell is in the grid.
    places: [u16; SLOTS],
}

fn rescale(weight: i32, unit: i32) -> i16 {
    (weight * unit + UNIT / 2).div_euclid(UNIT) as i16
}

impl Evaluation {
    pub fn new(weights: &[i16], geometry: &Geometry) -> Self {
        let weight = |index: usize| i32::from(weights[index]);
        let rows = |pattern| {
            let mut sums = [[0; ROW]; 2];
            for (player, sums) in sums.iter_mut().enumerate() {
                for feature in features(pattern, player) {
                    (0..ROW).for_each(|place| sums[place] += weight(ROW * feature + place));
                }
            }
            Lanes::from_fn(|lane| rescale(sums[lane_source(lane).0][lane_source(lane).1], ACTIVITY_UNIT))
        };
        // The layers expect the mover's four of every eight first.
        let turned = |lane: usize, mover: usize| lane ^ (4 * mover);
        let hidden = |input, output| weights[HIDDEN_LAYER + input * HIDDEN + output];
        let output = |input, output| weights[OUTPUT_LAYER + input * OUTPUTS + output];
        let closeness =
            |gap| [0, DISTANCES].map(|which| rescale(weight(CLOSENESS + which + distance(0, gap)), POLICY_UNIT));

        let size = geometry.rules.size;
        let (stride, mut places) = (size.columns + 1, [0; SLOTS]);
        let mut grid = vec![i16x8::splat(OFF_BOARD); (size.rows + 2) * stride + 1];
        let bias = |lane| rescale(weight(NEIGHBOURHOOD_BIAS + lane % 4), NEIGHBOURHOOD_SCALE * ACTIVITY_UNIT);
        for cell in size.cells() {
            let place = (cell.row() + 1) * stride + cell.column() + 1;
            (places[usize::from(slot(cell))], grid[place]) = (place as u16, i16x8::new(std::array::from_fn(bias)));
        }
        Self {
            patterns: [Lanes::ZERO].into_iter().chain(geometry.patterns()[1..].iter().map(rows)).collect(),
            hidden: [0, 1].map(|mover| {
                let bias = |to| i32::from(hidden(INPUTS, to)) * ACTIVITY_UNIT * TOTAL_SCALE;
                Layer::new(|from, to| hidden(turned(from, mover), to), bias)
            }),
            policy: [0, 1].map(|mover| {
                let bias = |to| i32::from(output(HIDDEN, turned(to, mover))) * LAYER_UNIT;
                Layer::new(|from, to| output(from, turned(to, mover)), bias)
            }),
            score: (Lanes::from_fn(|from| output(from, INPUTS)), i32::from(output(HIDDEN, INPUTS)) * LAYER_UNIT),
            closeness: (0..=2 * SLOTS as Move).map(closeness).collect(),
            grid,
            stride: stride as u8,
            places,
        }
    }

    fn estimate(&self, hidden: &Hidden) -> i32 {
        let total = hidden.dot(&self.score.0).reduce_add().wrapping_add(self.score.1);
        (total / UNIT * SCALE / LAYER_UNIT).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

/// The network's state at one position on the way from the root. Forced moves never need it, so it may lag.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// How many of the board's versions it has seen.
    versions: usize,
    /// Where its neighbourhoods start in `Accumulator::grids`.
    grid: usize,
    total: Activity,
}

/// What the tallies from the root to the present position refer to. Both lists are stacks: the
/// search writes over whatever lies beyond the tally that it goes on from.
struct Accumulator<'a> {
    evaluation: &'a Evaluation,
    /// One for each of the board's versions.
    activities: Vec<Activity>,
    grids: Vec<i16x8>,
    empty_neighbourhoods: i16x8,
}

impl<'a> Accumulator<'a> {
    /// With the tally of the empty board.
    fn new(evaluation: &'a Evaluation, board: &Board) -> (Self, Tally) {
        let (activities, grids) = (vec![Lanes::ZERO], evaluation.grid.clone());
        let mut accumulator = Self { evaluation, activities, grids, empty_neighbourhoods: i16x8::ZERO };
        let empty =
            accumulator.advance(&Tally { versions: 1, grid: 0, total: Lanes::ZERO }, board, board.first_versions());
        accumulator.empty_neighbourhoods = accumulator.neighbourhoods(&empty);
        (accumulator, Tally { total: Lanes::ZERO, ..empty })
    }

    fn catch_up(&mut self, tally: &Tally, board: &Board) -> Tally {
        self.advance(tally, board, board.versions().len())
    }

    fn advance(&mut self, tally: &Tally, board: &Board, versions: usize) -> Tally {
        let Evaluation { patterns, stride, places, .. } = self.evaluation;
        let start = tally.grid + self.evaluation.grid.len();
        self.grids.truncate(start);
        self.grids.extend_from_within(tally.grid..);
        self.activities.resize(versions.max(self.activities.len()), Lanes::ZERO);
        let (activities, grid, mut total) = (&mut self.activities[..versions], &mut self.grids[start..], tally.total);
        let (patterns, stride) = (&patterns[..], usize::from(*stride));
        for (index, version) in (tally.versions..versions).zip(&board.versions()[tally.versions..]) {
            let arm = |direction: usize| &patterns[usize::from(version.arms[direction].pattern)];
            let activity = arm(0).plus(arm(1)).plus(arm(2)).plus(arm(3)).rectified();
            let change = activity.minus(&activities[usize::from(version.previous)]);
            activities[index] = activity;
            total = total.plus(&change);
            let corner = usize::from(places[usize::from(version.slot) % SLOTS]) - stride - 1;
            let block = &mut grid[corner..corner + 2 * stride + 3];
            for row in 0..3 {
                block[row * stride..row * stride + 3].iter_mut().for_each(|sum| *sum += change.0[0]);
            }
        }
        Tally { versions, grid: start, total }
    }

    fn grid(&self, tally: &Tally) -> &[i16x8] {
        &self.grids[tally.grid..][..self.evaluation.grid.len()]
    }

    fn neighbourhoods(&self, tally: &Tally) -> i16x8 {
        let stride = usize::from(self.evaluation.stride);
        let grid = self.grid(tally);
        grid[stride..grid.len() - stride].iter().fold(i16x8::ZERO, |total, &sum| total + neighbourhood(sum))
    }

    fn hidden(&self, tally: &Tally, mover: usize) -> Hidden {
        let mut inputs: Inputs = Lanes([self.neighbourhoods(tally) - self.empty_neighbourhoods; BLOCKS + 1]);
        inputs.0[..BLOCKS].copy_from_slice(&tally.total.0);
        let shift = (ACTIVITY_UNIT * TOTAL_SCALE * UNIT / LAYER_UNIT).ilog2();
        self.evaluation.hidden[mover].apply(&inputs, shift as i32).rectified()
    }

    /// Ranks a move by the logarithm of how likely it is to be best, give or take a constant.
    fn policy(&self, tally: &Tally, hidden: &Hidden, board: &Board) -> impl Fn(Move) -> i32 {
        let Evaluation { policy, closeness, places, .. } = self.evaluation;
        let Lanes([own @ .., around]) = policy[board.mover()].apply(hidden, UNIT.ilog2() as i32);
        let (grid, recent) = (self.grid(tally), board.state.recent);
        move |slot| {
            let near = neighbourhood(grid[usize::from(places[usize::from(slot) % SLOTS])]);
            let logit = (self.activities[board.version_of(slot)].dot(&Lanes(own)) + near.dot(around)).reduce_add();
            let close = |which: usize| i32::from(closeness[usize::from(slot.abs_diff(recent[which]))][which]);
            (logit >> (ACTIVITY_UNIT * LAYER_UNIT / POLICY_UNIT).ilog2()).clamp(-LARGEST_RANK, LARGEST_RANK)
                + close(0)
                + close(1)
        }
    }
}

/// What is made of a position. With no network, every one looks even.
pub(super) struct Assessed {
    pub tally: Tally,
    pub estimate: i32,
    hidden: Hidden,
}

/// Estimates positions and ranks their moves: by the network as far as it suits the game, and otherwise by shapes.
pub(super) struct Assessor<'a> {
    accumulator: Option<Accumulator<'a>>,
    has_policy: bool,
}

impl<'a> Assessor<'a> {
    /// With the tally of the empty board.
    pub fn new(evaluation: Option<&'a Evaluation>, board: &Board, length: usize) -> (Self, Tally) {
        let (accumulator, tally) = evaluation.map(|evaluation| Accumulator::new(evaluation, board)).unzip();
        let unused = Tally { versions: 0, grid: 0, total: Lanes::ZERO };
        (Self { accumulator, has_policy: length == LEARNED_LENGTH }, tally.unwrap_or(unused))
    }

    /// `tally` is that of any position on the way to this one.
    #[inline]
    pub fn assess(&mut self, tally: &Tally, board: &Board) -> Assessed {
        let Some(accumulator) = &mut self.accumulator else {
            return Assessed { tally: *tally, estimate: 0, hidden: Lanes::ZERO };
        };
        let tally = accumulator.catch_up(tally, board);
        let hidden = accumulator.hidden(&tally, board.mover());
        Assessed { tally, estimate: accumulator.evaluation.estimate(&hidden), hidden }
    }

    #[inline]
    pub fn ranks(&self, position: &Assessed, board: &Board) -> impl Fn(Move) -> i32 {
        let network = self.accumulator.as_ref().filter(|_| self.has_policy);
        let policy = network.map(|network| network.policy(&position.tally, &position.hidden, board));
        move |slot| policy.as_ref().map_or_else(|| rank_by_shapes(board, slot), |policy| policy(slot))
    }
}

/// For other lengths this finds wins far sooner than the policy does. Making a shape counts twice as much as stopping it.
fn rank_by_shapes(board: &Board, slot: Move) -> i32 {
    let worth = |player| board.shapes(slot, player).iter().map(|&shape| i32::from(shape).pow(2)).sum::<i32>();
    (2 * worth(board.mover()) + worth(1 - board.mover())) / 4
}

/// With the closeness, a rank must still fit in a `Ranked` list, whatever the weights.
const LARGEST_RANK: i32 = 16_000;

#[inline(always)]
fn neighbourhood(sum: i16x8) -> i16x8 {
    sum.max(i16x8::ZERO) >> NEIGHBOURHOOD_SCALE.ilog2()
}
