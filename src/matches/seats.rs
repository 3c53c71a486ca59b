//! Who sits in each seat, and who made each move.

use crate::play::Level;
use crate::rules::Player;

/// A person is known by an id. The page keeps their name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// A person at this screen.
    Here(String),
    /// A person somewhere else, whose moves arrive by link.
    Link(String),
    /// A person who played from a room on the server.
    Live(String),
    Computer(Level),
}

/// Who made a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Author {
    /// It came in a record, or was only tried.
    #[default]
    Nobody,
    Person(String),
    Computer(Level),
}

impl Seat {
    pub fn author(&self) -> Author {
        match self {
            Self::Here(id) | Self::Link(id) | Self::Live(id) => Author::Person(id.clone()),
            Self::Computer(level) => Author::Computer(*level),
        }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(*level) } else { None }
    }
}

/// The two seats, in the order that the score shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seats {
    pub first: Seat,
    pub second: Seat,
    /// The first seat's mark.
    pub side: Player,
}

impl Seats {
    pub fn of(&self, player: Player) -> &Seat {
        if player == self.side { &self.first } else { &self.second }
    }

    pub fn with(&self, player: Player, seat: Seat) -> Self {
        if player == self.side { Self { first: seat, ..self.clone() } } else { Self { second: seat, ..self.clone() } }
    }

    pub fn level(&self) -> Option<Level> {
        self.first.level().or(self.second.level())
    }
}
