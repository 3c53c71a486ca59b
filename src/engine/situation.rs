use crate::play::Game;
use crate::rules::{Cell, Position, Rules, Status};

/// A position, and the moves that led to it from its start.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub position: &'a Position,
    pub moves: &'a [Cell],
}

impl<'a> Situation<'a> {
    /// One seed may serve a whole game, and gives other numbers at each move.
    pub fn rng(&self, seed: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ self.moves.len() as u64)
    }

    pub fn of(game: &'a Game) -> Self {
        Self { position: game.position(), moves: game.moves() }
    }

    /// How many marks are on the board, set-up stones among them.
    pub fn marks(self) -> usize {
        self.position.size().cells().filter(|&cell| self.position.mark(cell).is_some()).count()
    }

    pub fn unfinished(game: &'a Game) -> Option<Self> {
        (game.status() == Status::Playing).then(|| Self::of(game))
    }
}
