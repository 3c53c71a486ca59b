/// One of the two sides. X moves first, unless the game's [`Start`](crate::Start) says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves left to play.
    Playing,
    /// This player won. In misère, that is the one who did not make the line.
    Won(Player),
    /// No move is left and nobody won.
    Draw,
}
