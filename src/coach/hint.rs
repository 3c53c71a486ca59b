//! A good move, and why.

use fastrand::Rng;

use super::outlook::Wording;
use super::{line_reasons, ultimate_reasons};
use crate::engine::{Budget, Engine, Meter, Situation, Verdict, finish};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, Position, Rules};

/// What a move does. Each says what the hint's `cells` are.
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
    /// None of the above. The hint's lines are those through it that the mover can still make.
    Builds,
    /// Misère: it makes no line. The cells are those that would have.
    AvoidsLine,
    /// Misère: every move makes a line.
    NoSafeMove,
    /// Ultimate: it wins a small board. The cells are the centres of the boards open to the reply.
    WinsBoard,
    /// Ultimate: the opponent would have won the small board there. The cells are as for `WinsBoard`.
    BlocksBoard,
    /// Ultimate: it only picks the opponent's board. The cells are as for `WinsBoard`.
    Sends,
}

/// A good move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// What it does.
    pub reason: Reason,
    /// The cells that the reason is about.
    pub cells: Vec<Cell>,
    /// The lines that the reason is about, each from end to end.
    pub lines: Vec<Vec<Cell>>,
    /// How the mover stands if they play it.
    pub verdict: Verdict,
    /// The reason, as a sentence.
    pub text: String,
    /// The verdict, as a clause such as "X can win in 2 moves".
    pub outlook: String,
    pub(crate) message: Message,
}

pub(super) struct Explanation {
    pub reason: Reason,
    pub cells: Vec<Cell>,
    pub lines: Vec<Vec<Cell>>,
    pub message: Message,
}

impl Hint {
    pub(super) fn new(position: &Position, cell: Cell, verdict: Verdict) -> Self {
        let Explanation { reason, cells, lines, message } = match position {
            Position::Line(game) => line_reasons::explain(game, cell),
            Position::Ultimate(game) => ultimate_reasons::explain(game, cell),
        };
        let outlook = Wording::CLAUSE.say(cell, verdict, position.turn()).to_string();
        Self { cell, reason, cells, lines, verdict, text: message.to_string(), outlook, message }
    }
}

impl Engine {
    /// The move that Best would play, with the reason. `None` if the game is over.
    pub fn hint(&mut self, game: &Game, budget: Budget) -> Option<Hint> {
        finish(self.find_hint(game, &mut self.meter(budget)))
    }

    pub(crate) async fn find_hint(&mut self, game: &Game, meter: &mut Meter) -> Option<Hint> {
        let situation = Situation::unfinished(game)?;
        let (cell, verdict) = self.searcher.best(situation, meter, &mut Rng::with_seed(0)).await;
        Some(Hint::new(situation.position, cell, verdict))
    }
}
