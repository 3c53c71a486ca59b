//! What a move does, as a teacher would say it. Of all that is true, the most urgent is said.

use super::games::coached;
use crate::notation::Message;
use crate::rules::{Cell, Position, Rules};

/// What a move does. Each says what the hint's `cells` are. In five in a row, a threat is a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// The opponent would have completed a line there. The cells are any others where they still can.
    Blocks,
    /// It makes two threats or more at once, at the cells.
    Forks,
    /// The opponent could have made two threats at once at any of the cells, and now cannot anywhere.
    StopsFork,
    /// It makes one threat, at the cell.
    Forces,
    /// It threatens to make two threats at once, at any of the cells.
    PreparesFork,
    /// It adds to the mover's lines, or spoils the opponent's. The hint's lines are the mover's. In Ultimate the
    /// cells are as for `WinsBoard`.
    Builds,
    /// Misère: it makes no line. The cells are those that would have.
    AvoidsLine,
    /// Every move loses: in misère by making a line; in Drop four by letting the opponent win above it; in Vanishing
    /// because the opponent wins at the cell, which has the mover's fading mark.
    NoSafeMove,
    /// Ultimate: it wins a small board. The cells are the centres of the boards open to the reply.
    WinsBoard,
    /// Ultimate: the opponent would have won the small board there. The cells are as for `WinsBoard`.
    BlocksBoard,
    /// Ultimate: it picks the opponent's board well. The cells are as for `WinsBoard`.
    Sends,
    /// Ultimate: it threatens to win a small board. The cells are as for `WinsBoard`.
    ThreatensBoard,
    /// It wins by a run of threats, each of which must be answered. The cells are both sides' moves, from this one.
    WinsByRun,
    /// The opponent could have won by a run of threats at the cells, and now has none.
    StopsRun,
    /// It threatens to win by a run of threats at the cells.
    PreparesRun,
    /// It spoils a part of the opponent's attack, but they still win by a run of threats at the cells.
    Resists,
    /// Neither side has the moves left to make a line, so any move ties.
    Ties,
    /// Vanishing: it threatens to win at the cell, where the opponent's own fading mark keeps them from blocking.
    UsesFadingMark,
    /// Vanishing: a move on any of the cells would have let the opponent make such a threat.
    GuardsFadingMark,
    /// Vanishing: it ties the game, by bringing a position for the third time or by being the last move allowed.
    Repeats,
    /// Drop four: it threatens to win at the two cells, of which one is right above the other.
    StacksThreats,
    /// Drop four: it threatens to win at the cells, once those below them are filled.
    ThreatensLater,
    /// Drop four: it keeps off the cells, above which the opponent would win or could block.
    Waits,
    /// None of the above: the engine prefers it.
    Preferred,
}

pub(crate) struct Explanation {
    pub reason: Reason,
    pub cells: Vec<Cell>,
    pub lines: Vec<Vec<Cell>>,
    pub sentences: Vec<Message>,
}

impl Explanation {
    pub(super) fn new(reason: Reason, id: &'static str) -> Self {
        Self::saying(reason, vec![Message::new(id)])
    }

    pub(super) fn saying(reason: Reason, sentences: Vec<Message>) -> Self {
        Self { reason, cells: Vec::new(), lines: Vec::new(), sentences }
    }

    pub(super) fn preferred() -> Self {
        Self::new(Reason::Preferred, "reason.preferred")
    }

    pub(super) fn at(self, cells: Vec<Cell>) -> Self {
        Self { cells, ..self }
    }

    pub(super) fn along(self, lines: Vec<Vec<Cell>>) -> Self {
        Self { lines, ..self }
    }
}

/// Every sentence may name the players and the cells.
pub(crate) fn explain(position: &Position, cell: Cell) -> Explanation {
    let found = coached(position).explain(cell);
    let (mover, cells) = (position.turn(), &found.cells[..]);
    let name = |sentence: &Message| {
        sentence.clone().with("player", mover).with("other", mover.opponent()).with("cells", cells)
    };
    Explanation { sentences: found.sentences.iter().map(name).collect(), ..found }
}
