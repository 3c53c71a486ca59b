//! Looks for puzzles in games between weak players, and in a player's own.

use fastrand::Rng;

use super::problem::{Problem, Setter, forcing_game, run};
use super::{Goal, Puzzle};
use crate::engine::{Engine, Meter, Situation, Value, casual};
use crate::play::Game;
use crate::rules::{Cell, Player, Position, Rules, Variant};

/// The effort after which the nearest puzzle so far will do, in the solver's nodes: about half a second in a page.
const MOST_EFFORT: u64 = 1_000_000;
/// In those units: a casual player's look at one move, and a node of the line search with the threats around it.
const MOVE_EFFORT: u64 = 6;
const LINE_NODE_EFFORT: u64 = 8;
/// With more right moves than this, a guess would do.
const MOST_ANSWERS: usize = 4;
/// Farther from what is wanted than any new puzzle is.
const REPEAT_DISTANCE: u32 = 100;
const MOST_GAMES: usize = 400;
/// What the players on a large board search for each move.
const WEAK_NODES: u64 = 30;
/// How many of a player's last moves are looked through, and how long each is searched for a win of its own.
const MOST_OWN_MOVES: usize = 12;
const NODES_TO_EXCUSE: u64 = 10_000;

/// The kind of puzzle that is looked for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// With none, it is drawn at random.
    is_defence: Option<bool>,
    length: u32,
}

impl Wanted {
    pub const WIN_IN_ONE: Self = Self { is_defence: Some(false), length: 1 };
    pub const BLOCK: Self = Self { is_defence: Some(true), length: 1 };

    /// One in which to look this many moves ahead, from 2.
    pub fn looking_ahead(length: u32) -> Self {
        Self { is_defence: None, length }
    }

    /// `None` if it would be no puzzle at all.
    fn distance(&self, problem: &Problem, game: &Game) -> Option<u32> {
        let right = problem.verdicts.iter().filter(|(_, verdict)| problem.goal.is_met_by(*verdict)).count();
        // A run's last two moves, a fork and a line, go without saying.
        let length = problem.length - u32::from(self.length > 1 && matches!(problem.goal, Goal::WinByRun(_)));
        let is_other_kind = Some(problem.goal == Goal::Defend) != self.is_defence;
        let is_long_enough = if self.length == 1 { length == 1 && !is_other_kind } else { length > 1 };
        let is_fair = is_long_enough && !game.moves().is_empty() && right < game.position().count_moves() as usize;
        // Defences are too rare to be choosy about their length.
        let gap = length.abs_diff(self.length) * if problem.goal == Goal::Defend { 1 } else { 2 };
        is_fair.then(|| gap + 3 * u32::from(is_other_kind) + u32::from(right > MOST_ANSWERS))
    }
}

impl Engine {
    /// One of the `seen`, which are in the order that they came, is set again only if no other is found: the
    /// earliest first. `pauses` only says when to pause.
    pub(crate) async fn find_puzzle(
        &self,
        variant: Variant,
        seed: u64,
        wanted: Wanted,
        seen: &[Game],
        pauses: &mut Meter,
    ) -> Option<Puzzle> {
        let (mut rng, mut setter) = (Rng::with_seed(seed), Setter::new(&self.searcher));
        let is_defence = wanted.is_defence.unwrap_or_else(|| rng.u32(..3) == 0);
        let wanted = Wanted { is_defence: Some(is_defence), ..wanted };
        let is_forcing = forcing_game(&Position::new(variant)).is_some();
        let seen: Vec<_> = seen.iter().map(appearance).collect();
        let staleness = |game: &Game| {
            let own = appearance(game);
            seen.iter().rposition(|earlier| *earlier == own).map_or(0, |index| REPEAT_DISTANCE + index as u32)
        };
        let (mut nearest, mut weighed) = (None::<(u32, Game, Problem)>, 0);
        for _ in 0..MOST_GAMES {
            let games = match is_forcing {
                true => weak_game(variant, &mut rng, &mut setter, pauses).await,
                false => vec![late_position(variant, wanted.length, &mut rng, &mut weighed)],
            };
            for game in games {
                pauses.pause_if_due().await;
                let problem = match is_forcing {
                    true if is_defence => run(&game).or_else(|| setter.defence(&game, wanted.length.min(2))),
                    true => run(&game),
                    false => setter.solved(&game),
                };
                let rank = |problem| Some((wanted.distance(&problem, &game)? + staleness(&game), game, problem));
                match problem.and_then(rank) {
                    Some((0, game, problem)) => return Some(Puzzle::new(game, problem)),
                    Some(found) if nearest.as_ref().is_none_or(|nearest| found.0 < nearest.0) => nearest = Some(found),
                    _ => {}
                }
            }
            let effort = setter.nodes * if is_forcing { LINE_NODE_EFFORT } else { 1 } + weighed * MOVE_EFFORT;
            if effort > MOST_EFFORT * if nearest.is_some() { 1 } else { 2 } {
                break;
            }
        }
        nearest.map(|(_, game, problem)| Puzzle::new(game, problem))
    }

    /// The last position of a game where `player`, or else either, missed a win or the only defence.
    pub(crate) async fn find_missed(&self, game: &Game, player: Option<Player>, pauses: &mut Meter) -> Option<Puzzle> {
        let (mut setter, moves) = (Setter::new(&self.searcher), game.moves());
        let own = (0..moves.len()).rev().filter(|&index| player.is_none_or(|side| game.start().mover(index) == side));
        for index in own.take(MOST_OWN_MOVES) {
            pauses.pause_if_due().await;
            let before = Game::along(game.start(), &moves[..index], index);
            let Some(problem) = setter.problem(&before) else { continue };
            let known = problem.verdicts.iter().find(|(cell, _)| *cell == moves[index]).map(|&(_, verdict)| verdict);
            let played = known.unwrap_or_else(|| {
                let situation = Situation::of(&before);
                setter.within(NODES_TO_EXCUSE, async |searcher, meter| {
                    searcher.try_move(situation, moves[index], meter).await
                })
            });
            if played.value != Some(Value::Win) && !problem.goal.is_met_by(played) {
                return Some(Puzzle::new(before, problem));
            }
        }
        None
    }
}

/// The same for positions that are one another turned or mirrored.
fn appearance(game: &Game) -> Vec<u8> {
    let (position, size) = (game.position(), game.variant().size());
    let mark = |cell| position.mark(cell).map_or(0, |player| 1 + player as u8);
    let seen_by = |&symmetry| size.cells().map(|cell| mark(size.reflect(cell, symmetry))).collect();
    game.variant().description().symmetries.iter().map(seen_by).min().unwrap_or_default()
}

/// A few moves before the end of a casual game, whose first two moves are random.
fn late_position(variant: Variant, length: u32, rng: &mut Rng, weighed: &mut u64) -> Game {
    // Where marks vanish the board never fills, and a long game makes no better puzzle.
    let (mut game, most_moves) = (Game::new(variant), 2 * variant.size().area());
    while let Some(situation) = Situation::unfinished(&game).filter(|situation| situation.moves.len() < most_moves) {
        let legal = game.legal_moves();
        *weighed += legal.len() as u64;
        let cell = if situation.moves.len() < 2 { pick(&legal, rng) } else { casual(situation.position, rng) };
        game.play_cell(cell).expect("the move is legal");
    }
    let played = game.moves().len().saturating_sub(rng.u32(if length == 1 { 1..6 } else { 2..12 }) as usize);
    Game::along(game.start(), &game.moves()[..played], played)
}

/// Each position of a game on a large board, from a random start near the middle. A crowded one is left unfinished.
async fn weak_game(variant: Variant, rng: &mut Rng, setter: &mut Setter, pauses: &mut Meter) -> Vec<Game> {
    const RANDOM_MOVES: usize = 4;
    const MOST_MOVES: usize = 50;
    let is_central =
        |cell: &Cell| cell.row().abs_diff(variant.rows() / 2).max(cell.column().abs_diff(variant.columns() / 2)) <= 2;
    let (mut game, mut games) = (Game::new(variant), Vec::new());
    while let Some(situation) = Situation::unfinished(&game).filter(|situation| situation.moves.len() < MOST_MOVES) {
        pauses.pause_if_due().await;
        let cell = if situation.moves.len() < RANDOM_MOVES {
            pick(&game.legal_moves().into_iter().filter(is_central).collect::<Vec<_>>(), rng)
        } else {
            games.push(game.clone());
            // Setting up the search, and looking for threats here, cost more than its nodes.
            setter.nodes += 4 * WEAK_NODES;
            setter.within(WEAK_NODES, async |searcher, meter| searcher.analyze(situation, &[], meter).await.best)
        };
        game.play_cell(cell).expect("the move is legal");
    }
    games
}

/// Not `Rng::choice`, whose answer depends on the width of `usize`.
fn pick(cells: &[Cell], rng: &mut Rng) -> Cell {
    cells[rng.u32(..cells.len() as u32) as usize]
}
