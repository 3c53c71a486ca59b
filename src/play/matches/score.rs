//! Whether a result counts, and for whom.

use super::seats::Seats;
use super::tree::Ply;
use super::{Forfeit, Match};
use crate::notation::Message;
use crate::play::Level;
use crate::rules::{Cell, Player, Start, Status};

/// A result for the score's first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Tied,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// It counts against this level, or with none in the two-player score.
    Counts(Option<Level>, Outcome),
    /// The computer has a seat, but made no move from it.
    ComputerIdle,
    /// The game arrived with its ending.
    PlayedElsewhere,
    /// It is in the totals that a version 1 save handed over.
    CarriedOver,
}

/// A game counts once, by this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstResult {
    pub at: u64,
    /// The line that ended, or no moves if that is not known.
    pub line: Vec<Cell>,
    pub credit: Credit,
    pub forfeit: Option<Forfeit>,
}

impl Credit {
    /// What a line that has just ended earns.
    pub fn of(start: &Start, line: &[Ply], status: Status, seats: Seats) -> Self {
        let outcome = |first: Player| match status {
            Status::Won(winner) if winner == first => Outcome::Won,
            Status::Won(_) => Outcome::Lost,
            Status::Draw | Status::Playing => Outcome::Tied,
        };
        let weakest = |player: Player| {
            let own = line.iter().enumerate().filter(|&(index, _)| start.mover(index) == player);
            own.fold(None, |weakest, (_, ply)| Level::weaker(weakest, ply.level))
        };
        // Giving the computer's seat to a person does not take the game out of its score.
        let last_computer_move = line.iter().rposition(|ply| ply.level.is_some()).map(|index| start.mover(index));
        match seats.computer().map(|(player, _)| player).or(last_computer_move) {
            None => Self::Counts(None, outcome(seats.side)),
            Some(computer) if weakest(computer).is_none() => Self::ComputerIdle,
            Some(computer) => {
                Self::Counts(Level::weaker(weakest(Player::X), weakest(Player::O)), outcome(computer.opponent()))
            }
        }
    }
}

impl Match {
    /// Why the result on the board is not in the score beside it, if it is not.
    pub fn score_note(&self) -> Option<Message> {
        if self.status() == Status::Playing {
            return None;
        }
        let Some(result) = &self.result else { return Some(Message::new("score.movedForFriend")) };
        match result.credit {
            _ if result.line != self.game.moves() => Some(Message::new("score.notFirst")),
            Credit::Counts(level, _) if level == self.seats.level() => None,
            Credit::Counts(Some(level), _) => Some(Message::new("score.against").with("level", level.name())),
            Credit::Counts(None, _) => Some(Message::new("score.twoPlayers")),
            Credit::ComputerIdle => Some(Message::new("score.computerIdle")),
            Credit::PlayedElsewhere => Some(Message::new("score.playedElsewhere")),
            Credit::CarriedOver => None,
        }
    }
}
