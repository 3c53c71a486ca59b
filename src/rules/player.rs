/// One of the two sides. X always starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The first player.
    X,
    /// The second player.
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

    /// Whose turn it is after this many moves.
    pub(crate) fn to_move_after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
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
