//! A good move, and why.

use std::fmt;

use fastrand::Rng;

use super::outlook::Wording;
use super::reasons::{Explanation, Reason, explain};
use crate::engine::{Budget, Engine, Meter, Situation, Value, Verdict, finish};
use crate::notation::Message;
use crate::play::{Game, Level};
use crate::rules::{Cell, Player, Position, Rules};

/// A good move, and why. It displays as advice: "Try A3: X can win in 1 move. It completes a line and wins."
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
    /// The reason, in a sentence or two.
    pub text: String,
    mover: Player,
    pub(crate) sentences: Vec<Message>,
}

fn in_english(sentences: &[Message]) -> String {
    sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
}

impl Hint {
    pub(super) fn new(position: &Position, cell: Cell, verdict: Verdict) -> Self {
        let Explanation { reason, cells, lines, sentences } = explain(position, cell);
        Self { cell, reason, cells, lines, verdict, text: in_english(&sentences), mover: position.turn(), sentences }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headline = Wording::advice(self.verdict, self.mover).say(self.cell, self.verdict, self.mover);
        write!(f, "{headline}. {}", self.text)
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
        let mut hint = Hint::new(situation.position, cell, verdict);
        let is_quiet = matches!(hint.reason, Reason::Builds | Reason::AvoidsLine | Reason::Preferred);
        if is_quiet && let Some(only) = self.only_move(game, verdict, meter).await {
            hint.sentences.retain(|_| hint.reason != Reason::Preferred);
            hint.sentences.push(only);
            hint.text = in_english(&hint.sentences);
        }
        Some(hint)
    }

    /// Says that no other move does as well, on a board where that is always known.
    async fn only_move(&mut self, game: &Game, best: Verdict, meter: &mut Meter) -> Option<Message> {
        Level::Best.is_perfect_at(game.variant()).then_some(())?;
        let all = self.searcher.solve_moves(game.position(), meter).await?;
        let is_alone = all.len() > 1 && all.iter().filter(|(_, verdict)| verdict.value == best.value).count() == 1;
        is_alone.then(|| Message::new(if best.value == Some(Value::Win) { "reason.onlyWin" } else { "reason.onlyTie" }))
    }
}
