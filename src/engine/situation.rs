use crate::play::Game;
use crate::rules::{Cell, Position, Status};

/// A position, and the moves that led to it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub position: &'a Position,
    pub moves: &'a [Cell],
}

impl<'a> Situation<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { position: game.position(), moves: game.moves() }
    }

    pub fn unfinished(game: &'a Game) -> Option<Self> {
        (game.status() == Status::Playing).then(|| Self::of(game))
    }
}
