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
    pub(crate) mover: Player,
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

    pub(crate) fn headline(&self) -> Message {
        Wording::advice(self.verdict, self.mover).say(self.cell, self.verdict, self.mover)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.headline(), self.text)
    }
}

impl Engine {
    /// A move that Best might play, with the reason. `None` if the game is over.
    pub fn hint(&mut self, game: &Game, budget: Budget) -> Option<Hint> {
        finish(self.find_hint(game, &mut self.meter(budget)))
    }

    pub(crate) async fn find_hint(&mut self, game: &Game, meter: &mut Meter) -> Option<Hint> {
        let situation = Situation::unfinished(game)?;
        let (cell, verdict) = self.searcher.best(situation, meter, &mut Rng::with_seed(0)).await;
        let mut hint = Hint::new(situation.position, cell, verdict);
        let is_quiet = matches!(hint.reason, Reason::Builds | Reason::AvoidsLine | Reason::Preferred);
        if !is_quiet || !Level::Best.is_perfect_at(game.variant()) {
            return Some(hint);
        }
        let all = self.searcher.solve_moves(game.position(), meter).await?;
        if hint.reason == Reason::Preferred {
            // Of moves that are exactly as good, one with a reason teaches more.
            let equals = all.iter().filter(|(_, other)| *other == verdict);
            let mut hints = equals.map(|&(cell, _)| Hint::new(situation.position, cell, verdict));
            hint = hints.find(|other| other.reason != Reason::Preferred).unwrap_or(hint);
        }
        if all.len() > 1 && all.iter().filter(|(_, other)| other.value == verdict.value).count() == 1 {
            let is_win = verdict.value == Some(Value::Win);
            hint.sentences.retain(|_| hint.reason != Reason::Preferred);
            hint.sentences.push(Message::new(if is_win { "reason.onlyWin" } else { "reason.onlyTie" }));
            hint.text = in_english(&hint.sentences);
        }
        Some(hint)
    }
}
