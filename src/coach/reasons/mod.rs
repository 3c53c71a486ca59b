//! What a move does, as a teacher would say it. Of all that is true, the most urgent is said.

mod line;
mod misere;
mod ultimate;

pub(crate) use line::lines_at;

use crate::notation::Message;
use crate::rules::{Cell, Position, Rule, Rules};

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
    /// Misère: every move makes a line.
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
    fn new(reason: Reason, id: &'static str) -> Self {
        Self::saying(reason, vec![Message::new(id)])
    }

    fn saying(reason: Reason, sentences: Vec<Message>) -> Self {
        Self { reason, cells: Vec::new(), lines: Vec::new(), sentences }
    }

    fn preferred() -> Self {
        Self::new(Reason::Preferred, "reason.preferred")
    }

    fn at(self, cells: Vec<Cell>) -> Self {
        Self { cells, ..self }
    }

    fn along(self, lines: Vec<Vec<Cell>>) -> Self {
        Self { lines, ..self }
    }
}

/// Every sentence may name the players and the cells.
pub(crate) fn explain(position: &Position, cell: Cell) -> Explanation {
    let found = match position {
        Position::Line(game) => match game.rules.rule {
            Rule::Freestyle | Rule::Exact => line::explain(game, cell),
            Rule::Misere | Rule::MisereExact => misere::explain(game, cell),
        },
        Position::Ultimate(game) => ultimate::explain(game, cell),
    };
    let (mover, cells) = (position.turn(), &found.cells[..]);
    let name = |sentence: &Message| {
        sentence.clone().with("player", mover).with("other", mover.opponent()).with("cells", cells)
    };
    Explanation { sentences: found.sentences.iter().map(name).collect(), ..found }
}
