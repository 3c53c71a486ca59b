//! A game that ends off the board.

use super::Match;
use crate::play::{Forfeit, Snapshot};
use crate::rules::Status;

impl Match {
    /// The forfeit, if its position is on the board.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.result.as_ref().filter(|result| result.line == self.game.moves())?.forfeit
    }

    /// The board's status, unless the game was forfeited there.
    pub fn status(&self) -> Status {
        self.forfeit().map_or(self.game.status(), |forfeit| Status::Won(forfeit.loser.opponent()))
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::new(&self.game);
        if self.forfeit().is_some() {
            snapshot.status = self.status();
            snapshot.legal.clear();
            snapshot.sends.clear();
            snapshot.boards.iter_mut().for_each(|board| board.playable = false);
        }
        snapshot
    }
}
