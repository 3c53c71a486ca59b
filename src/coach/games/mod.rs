//! What the coach knows of each game. The rest of the coach is the same for all of them.

mod drop;
mod line;
mod ultimate;
mod vanishing;

use super::reasons::Explanation;
use crate::notation::Message;
use crate::rules::{Cell, LineGame, Player, Position};

/// Everything here is worked out from the rules alone, in a game that is not over.
pub(super) trait Coached {
    /// The most urgent thing that a legal move does.
    fn explain(&self, cell: Cell) -> Explanation;

    /// What `player` threatens, the most urgent first. The caller adds the player's name.
    fn threats(&self, player: Player) -> Vec<Message>;

    /// How the mover is about to lose, if there is still something to do about it.
    fn danger(&self) -> Option<Danger>;

    /// What a lesson may ask a player to take, short of the game.
    fn points(&self, _: Player) -> u32 {
        0
    }

    /// The board, if puzzles are runs of threats on it. Otherwise they are solved outright.
    fn forcing_grid(&self) -> Option<&LineGame> {
        None
    }
}

/// What Look out shows and says.
pub(crate) struct Danger {
    pub lines: Vec<Vec<Cell>>,
    pub warning: Message,
}

pub(super) fn coached(position: &Position) -> &dyn Coached {
    match position {
        Position::Line(game) | Position::Cube(game) => game,
        Position::Ultimate(game) => game,
        Position::Vanishing(game) => game,
        Position::Drop(game) => game,
    }
}

/// A sentence about some cells, if there are any.
fn naming(id: &'static str, cells: &[Cell]) -> Option<Message> {
    (!cells.is_empty()).then(|| Message::new(id).with("cells", cells))
}
