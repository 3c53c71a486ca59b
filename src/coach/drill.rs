//! Judges a lesson's positions. Every move is tried by the rules alone, so each answer is a proof.

use std::str::FromStr;

use super::games::coached;
use super::reasons::{Explanation, explain};
use crate::play::Game;
use crate::rules::{Cell, Description, Move, Player, Position, Rules, Status};

/// A loss is looked for among this many of the loser's last moves.
const DECIDING_MOVES: usize = 4;

/// What a lesson asks of a move, within so many single moves, that one included. To score is to win the game,
/// or in Ultimate a small board.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// The mover scores, whatever the opponent does.
    Score(u32),
    /// The opponent cannot force a score.
    Hold(u32),
}

/// As in "score 3" or "hold 2".
impl FromStr for Aim {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(' ').map(|(kind, plies)| (kind, plies.parse())) {
            Some(("score", Ok(plies @ 1..))) => Ok(Self::Score(plies)),
            Some(("hold", Ok(plies @ 1..))) => Ok(Self::Hold(plies)),
            _ => Err(()),
        }
    }
}

fn points(position: &Position, player: Player) -> u32 {
    if position.status() == Status::Won(player) { u32::MAX } else { coached(position).points(player) }
}

/// Whether `player` can make sure of more than `had` points within `plies`.
fn can_score(position: &Position, player: Player, had: u32, plies: u32) -> bool {
    let has_scored = points(position, player) > had;
    if has_scored || plies == 0 || position.status() != Status::Playing {
        return has_scored;
    }
    let mut outcomes = position.moves().into_iter().map(|mv| can_score(&position.after(mv), player, had, plies - 1));
    if position.turn() == player { outcomes.any(|scores| scores) } else { outcomes.all(|scores| scores) }
}

impl Aim {
    fn is_met_by(self, position: &Position, mv: Move) -> bool {
        let scores = |player, plies: u32| can_score(&position.after(mv), player, points(position, player), plies - 1);
        match self {
            Self::Score(plies) => scores(position.turn(), plies),
            Self::Hold(plies) => !scores(position.turn().opponent(), plies),
        }
    }

    fn right_moves(self, position: &Position) -> Vec<Move> {
        position.moves().into_iter().filter(|&mv| self.is_met_by(position, mv)).collect()
    }

    pub fn right_cells(self, position: &Position) -> Vec<Cell> {
        self.right_moves(position).into_iter().map(|mv| position.cell_of(mv)).collect()
    }

    /// The reply that shows what is wrong with a move, unless that has ended the game.
    pub fn punishment(self, position: &Position, wrong: Cell) -> Option<(Cell, Explanation)> {
        let after = position.after(position.move_at(wrong));
        let within = if let Self::Hold(plies) = self { plies - 1 } else { 1 };
        let scoring = (1..=within).find_map(|plies| Self::Score(plies).right_moves(&after).first().copied());
        // Otherwise the chance is spoiled, if possible by taking the very cell that was missed.
        let spoiling = || {
            let (missed, safe) = (self.right_moves(position), Self::Hold(2).right_moves(&after));
            let is_legal = |mv: &&Move| after.moves().contains(mv);
            let best = missed.iter().find(|mv| safe.contains(mv));
            best.or(safe.first()).or_else(|| missed.iter().find(is_legal)).copied()
        };
        let cell = after.cell_of(scoring.or_else(spoiling)?);
        Some((cell, explain(&after, cell)))
    }

    /// A sound move that leaves the most wrong answers. `seed` decides between equals.
    pub fn trickiest(self, position: &Position, seed: u64) -> Option<Cell> {
        let mut random = fastrand::Rng::with_seed(seed);
        let traps = |&mv: &Move| {
            let after = position.after(mv);
            let wrong = after.count_moves() as usize - self.right_moves(&after).len();
            // A plain threat leaves many wrong answers, and tests nothing that earlier lessons did not.
            let is_plain = Self::Hold(2).right_moves(&after).len() < after.count_moves() as usize;
            (if is_plain { wrong.min(1) } else { wrong }, random.u32(..))
        };
        self.right_moves(position).into_iter().max_by_key(traps).map(|mv| position.cell_of(mv))
    }
}

/// The same game, turned or mirrored in one of the ways that its rules allow.
pub(crate) fn reflected(game: &Game, symmetry: usize) -> Game {
    let Description { size, symmetries, .. } = game.variant().description();
    let moves: Vec<_> =
        game.moves().iter().map(|&cell| size.reflect(cell, symmetries[symmetry % symmetries.len()])).collect();
    Game::along(game.start(), &moves, moves.len())
}

/// Goes back through `loser`'s moves to one that missed an aim which could have been met, and gives that aim's index.
/// A move decided nothing if it was already too late to hold.
pub(crate) fn last_missed(game: &Game, loser: Player, aims: &[Aim]) -> Option<usize> {
    let own = (0..game.moves().len()).rev().filter(|&index| game.start().mover(index) == loser);
    own.take(DECIDING_MOVES).find_map(|index| {
        let before = Game::along(game.start(), game.moves(), index);
        let position = before.position();
        let played = position.move_at(game.moves()[index]);
        let can_hold = aims.iter().all(|aim| matches!(aim, Aim::Score(_)) || !aim.right_moves(position).is_empty());
        can_hold.then_some(())?;
        aims.iter().position(|aim| !aim.is_met_by(position, played) && !aim.right_moves(position).is_empty())
    })
}
