//! Playing one game against itself, and turning its scores into targets.

use std::fmt;

use fastrand::Rng;

use crate::engine::budget::Meter;
use crate::engine::score::{SCALE, is_proved};
use crate::rules::{Cell, Position, Rules, Status};

/// How much of a position's target comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// One move in this many is not the search's, so that the network also sees what follows a mistake.
const EXPLORE: u32 = 14;
/// The largest score of an opening that is played out.
const BALANCED: i32 = 2 * SCALE;

/// One game's engine and its weights.
pub(super) trait Student {
    /// An empty board and some random moves for it.
    fn opening(&self, rng: &mut Rng) -> (Position, Vec<Cell>);

    /// The best move and its score.
    fn search(&mut self, position: &Position, moves: &[Cell], meter: &mut Meter) -> (Cell, i32);

    /// A move that may well be a mistake.
    fn explore(&self, position: &Position, moves: &[Cell], rng: &mut Rng) -> Cell;

    /// Fits the weights to these games, and reports how well.
    fn study(&mut self, games: &[Played], epochs: usize, rng: &mut Rng) -> String;

    fn files(&self) -> Vec<(&'static str, Vec<i16>)>;
}

pub(super) struct Turn {
    pub played: Cell,
    /// The search's move and score; none in the opening.
    pub searched: Option<(Cell, i32)>,
}

pub(super) struct Played(pub Vec<Turn>);

/// Stops at the first proof, since the search needs no help from there on.
pub(super) fn play(student: &mut impl Student, nodes: u64, rng: &mut Rng) -> Played {
    'game: loop {
        let (mut position, mut moves) = student.opening(rng);
        moves.iter().for_each(|&cell| position.place(position.move_at(cell)));
        let mut turns: Vec<_> = moves.iter().map(|&played| Turn { played, searched: None }).collect();
        let opening = moves.len();
        while position.status() == Status::Playing {
            let (best, score) = student.search(&position, &moves, &mut Meter::nodes(nodes));
            if moves.len() == opening && score.abs() > BALANCED && rng.u32(..4) > 0 {
                continue 'game;
            }
            let played = if rng.u32(..EXPLORE) == 0 { student.explore(&position, &moves, rng) } else { best };
            turns.push(Turn { played, searched: Some((best, score)) });
            if is_proved(score) {
                break;
            }
            position.place(position.move_at(played));
            moves.push(played);
        }
        return Played(turns);
    }
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Played {
    /// For each turn that was searched, the points that its mover should expect, from 0 to 1.
    pub fn targets(&self) -> Vec<Option<f32>> {
        let mut later: Option<f32> = None;
        let backwards = self.0.iter().rev().map(|turn| {
            let (best, score) = turn.searched?;
            let own = logistic(score as f32 / SCALE as f32);
            let hindsight = later.filter(|_| best == turn.played).map_or(own, |later| 1.0 - later);
            later = Some(own + HINDSIGHT * (hindsight - own));
            later
        });
        let mut targets: Vec<_> = backwards.collect();
        targets.reverse();
        targets
    }

    pub fn parse(line: &str) -> Option<Self> {
        let cell = |number: i32| Cell::new(number as usize / 100, number as usize % 100);
        let turn = |word: &str| match word.split(':').map(|part| part.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
            [played] => Some(Turn { played: cell(played)?, searched: None }),
            [played, best, score] => Some(Turn { played: cell(played)?, searched: Some((cell(best)?, score)) }),
            _ => None,
        };
        line.split_whitespace().map(turn).collect::<Option<_>>().map(Self)
    }
}

/// Each turn as `played:best:score`, where a cell is 100 times its row plus its column.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |cell: Cell| 100 * cell.row() + cell.column();
        let word = |turn: &Turn| match turn.searched {
            Some((best, score)) => format!("{}:{}:{score}", number(turn.played), number(best)),
            None => number(turn.played).to_string(),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}
