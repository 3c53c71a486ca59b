//! Training the line engine's network and policy, on 15×15 five in a row.

use fastrand::Rng;

use super::fit::{Network, Sample};
use super::policy::{Choice, Policy};
use super::selfplay::{Played, Student};
use crate::engine::budget::Meter;
use crate::engine::line::board::{Board, Geometry};
use crate::engine::line::cells::{cell, slot};
use crate::engine::line::evaluation::{Evaluation, LAYOUT, PAIRS, POLICY_UNIT, pairs};
use crate::engine::line::search::{plausible_moves, search};
use crate::engine::line::shapes::arms;
use crate::engine::line::threats::{Urgency, defences, urgency};
use crate::engine::table::Table;
use crate::rules::{Cell, LineGame, LineRules, Position};

const RULES: LineRules = LineRules::plain(15, 5);
const PER_PLAYER: usize = PAIRS + 1;
/// The policy has few weights, and needs no more choices than this.
const MOST_CHOICES: usize = 300_000;

pub(super) struct LineStudent {
    network: Network<{ LAYOUT.width }>,
    policy: Policy,
    evaluation: Evaluation,
    geometry: Geometry,
    table: Table,
}

impl LineStudent {
    pub fn new() -> Self {
        let view = |shift| (0..LAYOUT.rows).map(|feature| ((feature + shift) % LAYOUT.rows) as u16).collect();
        // Pairs of weak shapes come first and come by the hundred, so their weights must move slowly.
        let rate = |row: usize| 0.00005 + 0.00003 * (row % PER_PLAYER) as f32;
        let first = |row: usize| if row % PER_PLAYER == PAIRS { 0.4 } else { 0.0 };
        let (network, policy) = (Network::new(&LAYOUT, vec![view(0), view(PER_PLAYER)], rate, first), Policy::new());
        let evaluation = Evaluation::new(&network.quantised(), &policy.quantised());
        Self { network, policy, evaluation, geometry: Geometry::new(RULES), table: Table::new(1 << 20) }
    }
}

fn count_pairs(board: &Board) -> [i16; LAYOUT.rows] {
    let mut counts = [0; LAYOUT.rows];
    for side in 0..2 {
        for cell in RULES.size.cells() {
            for pair in pairs(arms(board.cross(slot(cell), board.mover() ^ side))) {
                counts[side * PER_PLAYER + pair] += 1;
            }
        }
    }
    counts
}

fn features(board: &Board, empty_board: &[i16]) -> Box<[(u16, i16)]> {
    let counts = count_pairs(board).into_iter().zip(empty_board).map(|(count, usual)| count - usual);
    (0..).zip(counts).filter(|&(_, count)| count != 0).chain([(PAIRS as u16, 1)]).collect()
}

impl Student for LineStudent {
    fn opening(&self, rng: &mut Rng) -> (Position, Vec<Cell>) {
        let centre = Cell::at(rng.usize(1..14), rng.usize(1..14));
        let (count, spread) = (rng.usize(2..8), rng.isize(2..6));
        let mut moves = Vec::new();
        while moves.len() < count {
            let step = (rng.isize(-spread..=spread), rng.isize(-spread..=spread));
            moves.extend(RULES.size.step(centre, step, 1).filter(|cell| !moves.contains(cell)));
        }
        (Position::Line(LineGame::new(RULES)), moves)
    }

    fn search(&mut self, _: &Position, moves: &[Cell], meter: &mut Meter) -> (Cell, i32) {
        let found = search(Board::new(&self.geometry, moves), &self.evaluation, &mut self.table, meter);
        (cell(found.best), found.score)
    }

    fn explore(&self, _: &Position, moves: &[Cell], rng: &mut Rng) -> Cell {
        let board = Board::new(&self.geometry, moves);
        let noisy = |&slot: &_| self.evaluation.rank(&board, slot) + rng.i32(0..4 * POLICY_UNIT);
        cell(plausible_moves(&board).iter().max_by_key(noisy).unwrap_or_default())
    }

    fn study(&mut self, games: &[Played], epochs: usize, rng: &mut Rng) -> String {
        let (mut samples, mut choices) = (Vec::new(), Vec::new());
        let empty_board = count_pairs(&Board::new(&self.geometry, &[]));
        for played in games.iter().rev() {
            let mut board = Board::new(&self.geometry, &[]);
            for (turn, target) in played.0.iter().zip(played.targets()) {
                let moves = match urgency(&board) {
                    Urgency::Defend if !defences(&board).is_empty() => {
                        Some(defences(&board) | board.threats()[0].fours)
                    }
                    Urgency::Free => Some(plausible_moves(&board)),
                    _ => None,
                };
                if let (Some(moves), Some(target), Some((best, _))) = (moves, target, turn.searched) {
                    samples.push(Sample { features: features(&board, &empty_board), target });
                    if choices.len() < MOST_CHOICES && target > 0.02 {
                        choices.push(Choice::new(&board, moves, slot(best)));
                    }
                }
                board.play(slot(turn.played));
            }
        }
        let error = self.network.fit(&mut samples, 2 * epochs, rng);
        let surprise = self.policy.fit(&mut choices, epochs.div_ceil(4), rng);
        self.evaluation = Evaluation::new(&self.network.quantised(), &self.policy.quantised());
        format!("{} positions, squared error {error:.5}, policy cross-entropy {surprise:.3}", samples.len())
    }

    fn files(&self) -> Vec<(&'static str, Vec<i16>)> {
        vec![("weights.bin", self.network.quantised()), ("policy.bin", self.policy.quantised())]
    }
}
