//! The engine as the page's worker asks it: every sentence is a message, for the page to put into words.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::coach::outlook::{Wording, leader};
use crate::coach::threats;
use crate::protocol::Message;
use crate::wasm::arguments::thrown;
use crate::wasm::engine::now;
use crate::wasm::shapes::to_js;
use crate::{Budget, Cell, Engine, Game, Goal, Player, Reason, Value};

/// With loading and drawing, a reply then takes about a second.
const THINKING: Budget = Budget::Millis(900);
const REVIEW_MILLIS: u32 = 7000;

#[wasm_bindgen]
pub struct Coach(Engine);

fn game(record: &str) -> Result<Game, JsError> {
    Game::from_record(record).map_err(thrown)
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Engine::with_clock(now))
    }

    pub fn choose(
        &mut self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: &str,
        seed: u32,
    ) -> Result<String, JsError> {
        let cell = self.0.choose(&game(record)?, level.parse().map_err(thrown)?, THINKING, seed.into());
        Ok(cell.ok_or(crate::MoveError::GameOver).map_err(thrown)?.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Advice")]
    pub fn hint(&mut self, record: &str) -> Result<JsValue, JsError> {
        let game = game(record)?;
        let hint = self.0.hint(&game, THINKING).ok_or(crate::MoveError::GameOver).map_err(thrown)?;
        Ok(to_js(&Advice::new(&hint, game.turn(), &Wording::advice(hint.verdict, game.turn()))))
    }

    #[wasm_bindgen(unchecked_return_type = "CellValue[]")]
    pub fn values(&mut self, record: &str) -> Result<JsValue, JsError> {
        let value = |(cell, verdict): (Cell, crate::Verdict)| CellValue {
            cell,
            value: verdict.value,
            moves: verdict.moves(),
            percent: verdict.percent,
        };
        Ok(to_js(&self.0.values(&game(record)?, THINKING).into_iter().map(value).collect::<Vec<_>>()))
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn threats(&self, record: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&threats::describe(game(record)?.position()).iter().map(Message::from).collect::<Vec<_>>()))
    }

    /// `progress` hears how many moves are done.
    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn review(
        &mut self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &js_sys::Function,
    ) -> Result<JsValue, JsError> {
        let game = game(record)?;
        let each_move = Budget::Millis((REVIEW_MILLIS / game.moves().len().max(1) as u32).clamp(30, 300));
        let review = self.0.review(&game, each_move, |done| {
            progress.call1(&JsValue::UNDEFINED, &done.into()).expect("posting a number cannot fail");
        });
        Ok(to_js(&Findings::from(review)))
    }

    #[wasm_bindgen(unchecked_return_type = "Task | null")]
    pub fn puzzle(&mut self, variant: &str, seed: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.puzzle(variant.parse().map_err(thrown)?, seed.into()).map(Task::from)))
    }

    #[wasm_bindgen(js_name = puzzleAt, unchecked_return_type = "Task | null")]
    pub fn puzzle_at(&mut self, record: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.puzzle_at(&game(record)?).map(Task::from)))
    }
}

/// A good move, and why.
#[derive(Serialize, Tsify)]
struct Advice {
    cell: Cell,
    reason: Reason,
    /// The cells that the reason is about; in Ultimate, the centres of the boards open to the reply.
    cells: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
    outlook: Message,
    why: Message,
}

impl Advice {
    fn new(hint: &crate::Hint, mover: Player, wording: &Wording) -> Self {
        Self {
            cell: hint.cell,
            reason: hint.reason,
            cells: hint.cells.clone(),
            lines: hint.lines.clone(),
            outlook: wording.say(hint.cell, hint.verdict, mover).into(),
            why: (&hint.message).into(),
        }
    }
}

/// How the side to move stands if it plays `cell`.
#[derive(Serialize, Tsify)]
struct CellValue {
    cell: Cell,
    /// If it is proved.
    value: Option<Value>,
    /// The winner's own moves to the end, if that is known exactly.
    moves: Option<u32>,
    percent: u32,
}

#[derive(Serialize, Tsify)]
struct Findings {
    /// At the start, and after each move.
    standings: Vec<Standing>,
    slips: Vec<Slip>,
    /// The index of the slip that decided the game.
    decisive: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Standing {
    /// X's share of the points.
    percent: u32,
    leader: Option<Player>,
    proved: bool,
}

/// A mistake.
#[derive(Serialize, Tsify)]
struct Slip {
    /// Which move, from 1.
    number: usize,
    player: Player,
    played: Cell,
    /// What it led to.
    effect: Message,
    better: Advice,
}

impl From<crate::Review> for Findings {
    fn from(review: crate::Review) -> Self {
        let standing = |&verdict: &crate::Verdict| Standing {
            percent: verdict.percent,
            leader: leader(verdict, Player::X),
            proved: verdict.value.is_some(),
        };
        let slip = |mistake: &crate::Mistake| Slip {
            number: mistake.number,
            player: mistake.player,
            played: mistake.played,
            effect: (&mistake.message).into(),
            better: Advice::new(&mistake.better, mistake.player, &Wording::WITH),
        };
        Self {
            standings: review.standings.iter().map(standing).collect(),
            slips: review.mistakes.iter().map(slip).collect(),
            decisive: review.decisive,
        }
    }
}

/// A puzzle.
#[derive(Serialize, Tsify)]
struct Task {
    record: String,
    goal: Message,
    /// It asks for the only defence, and not for a win that is played out.
    defence: bool,
    /// Every legal move.
    attempts: Vec<Attempt>,
}

#[derive(Serialize, Tsify)]
struct Attempt {
    cell: Cell,
    correct: bool,
    why: Message,
}

impl From<crate::Puzzle> for Task {
    fn from(crate::Puzzle { game, goal, answers, .. }: crate::Puzzle) -> Self {
        let attempt = |crate::Answer { cell, correct, message, .. }| Attempt { cell, correct, why: message.into() };
        Self {
            record: game.record(),
            goal: goal.message(game.turn()).into(),
            defence: goal == Goal::Defend,
            attempts: answers.into_iter().map(attempt).collect(),
        }
    }
}
