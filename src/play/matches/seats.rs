//! Who plays each mark.

use crate::play::Level;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// A person at this screen.
    Here,
    Computer(Level),
    /// A person somewhere else, whose moves arrive by link.
    Remote,
    /// A person in a room on the server.
    Live,
}

/// The two seats, in the order that the score names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seats {
    pub first: Seat,
    pub second: Seat,
    /// The first seat's mark.
    pub side: Player,
}

impl Seats {
    pub const FRIENDS: Self = Self::against(Seat::Here, Player::X);

    /// The person here plays `side`, and comes first in the score.
    pub const fn against(opponent: Seat, side: Player) -> Self {
        Self { first: Seat::Here, second: opponent, side }
    }

    pub fn of(self, player: Player) -> Seat {
        if player == self.side { self.first } else { self.second }
    }

    /// The computer's mark and level, if it has a seat.
    pub fn computer(self) -> Option<(Player, Level)> {
        [Player::X, Player::O].into_iter().find_map(|player| match self.of(player) {
            Seat::Computer(level) => Some((player, level)),
            Seat::Here | Seat::Remote | Seat::Live => None,
        })
    }

    pub fn level(self) -> Option<Level> {
        self.computer().map(|(_, level)| level)
    }

    pub fn has_remote(self) -> bool {
        self.first == Seat::Remote || self.second == Seat::Remote
    }

    pub fn swapped(self) -> Self {
        Self { side: self.side.opponent(), ..self }
    }
}
