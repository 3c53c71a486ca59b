//! Players, cells and the rules of every game. Knows nothing of text, history or search.

mod cell;
pub(crate) mod cube;
mod drop;
mod line;
mod player;
mod position;
mod start;
pub(crate) mod ultimate;
pub(crate) mod vanishing;
mod variant;

pub use cell::Cell;
pub(crate) use cell::Size;
pub(crate) use drop::DropFour;
pub(crate) use line::{LineGame, LineRules, Rule};
pub use player::{Player, Status};
pub use position::MoveError;
pub(crate) use position::Position;
pub use start::{Start, StartError};
pub(crate) use ultimate::Ultimate;
pub(crate) use vanishing::Vanishing;
pub(crate) use variant::Kind;
#[cfg(feature = "engine")]
pub(crate) use variant::{Description, SOLVED_CELLS};
pub use variant::{Variant, VariantError};

/// A move as one kind of game numbers it. [`Rules::cell_of`] turns it into a cell.
pub(crate) type Move = u16;

/// What every game offers to code that plays it without knowing which game it is.
pub(crate) trait Rules: Clone {
    fn turn(&self) -> Player;

    fn status(&self) -> Status;

    fn mark(&self, cell: Cell) -> Option<Player>;
    /// Why a cell of the board may not be played, in a game that goes on.
    fn refusal(&self, cell: Cell) -> Option<MoveError> {
        self.mark(cell).map(|by| MoveError::Taken { cell, by })
    }
    /// Visits each legal move; there are none once the game is over.
    fn for_each_move(&self, visit: impl FnMut(Move));

    fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// Plays a move that the caller knows to be legal.
    fn place(&mut self, mv: Move);

    /// The lines that ended the game, given the move that ended it.
    fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>>;
    fn cell_of(&self, mv: Move) -> Cell;

    fn move_at(&self, cell: Cell) -> Move;

    #[cfg(feature = "engine")]
    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.place(mv);
        next
    }

    /// The number of move sequences of exactly `depth` moves.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            _ => {
                let mut total = 0;
                self.for_each_move(|mv| total += self.after(mv).perft(depth - 1));
                total
            }
        }
    }
}

/// The indices of the set bits, lowest first.
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let index = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            index
        })
    })
}
