//! The game in a room. It has one line of moves, and forgets those that are taken back.

use serde::{Deserialize, Serialize};

use super::stored::{AnyStoredGame, StoredGame};
use crate::play::{Forfeit, Game};
use crate::rules::{MoveError, Player, Start, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StoredGame", try_from = "AnyStoredGame")]
pub struct LiveGame {
    /// Both players' pages keep the game under this id, so it counts once however often it is sent.
    pub id: String,
    pub board: Game,
    pub hosts_mark: Player,
    pub forfeit: Option<Forfeit>,
}

impl LiveGame {
    pub fn new(id: String, start: Start, hosts_mark: Player) -> Self {
        Self { id, board: Game::from_start(start), hosts_mark, forfeit: None }
    }

    pub fn is_empty(&self) -> bool {
        self.board.moves().is_empty()
    }

    /// The board's status, unless the game was forfeited.
    pub fn status(&self) -> Status {
        self.forfeit.map_or(self.board.status(), |forfeit| Status::Won(forfeit.loser.opponent()))
    }

    /// A refusal changes nothing.
    pub fn play(&mut self, coordinate: &str) -> Result<(), MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        self.board.play_typed(coordinate).map(drop)
    }

    /// How many moves are left once a player's last one is taken back, with any reply to it.
    pub fn after_takeback(&self, by: Player) -> Option<usize> {
        let own = (0..self.board.moves().len()).rfind(|&index| self.board.start().mover(index) == by);
        own.filter(|_| self.status() == Status::Playing)
    }

    /// Keeps only the first `played` moves.
    pub fn take_back(&mut self, played: usize) {
        self.board = Game::along(self.board.start(), &self.board.moves()[..played], played);
    }
}
