use std::ops::ControlFlow;

use js_sys::{Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::arguments::{required_text, text, thrown};
use super::clock::now;
use super::shapes::engine::{Analysis, Hint, MoveValue, Puzzle, Review, Variation};
use super::shapes::to_js;
use crate::rules::Size;
use crate::{Budget, Engine, Game};

/// These two are only passed in, and `read_game` and `read_budget` check them.
#[wasm_bindgen(typescript_custom_section)]
const ARGUMENTS: &str = r#"
/** A `Game`, or a record such as "classic B2 A1". A faulty record throws an Error that names the move. */
export type GameOrRecord = Game | string;

/** How long to think: up to an hour, or a number of positions, which gives the same answer on every machine. */
export type Budget = { ms: number } | { nodes: number };
"#;

/// An hour.
const MOST_MILLIS: u64 = 3_600_000;
const MOST_NETWORK_BYTES: u32 = 1 << 20;
/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MOST_COUNT: u64 = (1 << 53) - 1;

/// The computer opponent and the coach. It keeps what it has learned, so reuse one.
/// Its methods block while they think: in a page, call them from a worker.
#[wasm_bindgen(js_name = Engine)]
pub struct JsEngine(Engine);

#[wasm_bindgen(js_class = Engine)]
impl JsEngine {
    /// An engine. Its tables are made when first needed.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Engine::with_clock(now))
    }

    /// Uses a network's file in place of the built-in one for the same game. A faulty one throws, and changes nothing.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: &JsValue,
    ) -> Result<(), JsError> {
        let file = file.dyn_ref::<Uint8Array>().filter(|file| file.length() <= MOST_NETWORK_BYTES);
        let file = file.ok_or_else(|| JsError::new("A network is a Uint8Array of at most 1 MiB."))?;
        self.0.load_network(&file.to_vec()).map_err(thrown)
    }

    /// The best `count` moves, best first, each with the play that should follow; none if the game is over.
    /// `watch` hears those so far every 20 ms, and stops the search by returning false. Another call for
    /// the same position goes on from where this one stopped.
    #[wasm_bindgen(unchecked_return_type = "Variation[]")]
    pub fn lines(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(lines: Variation[]) => boolean | void")] watch: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let count = whole_number(count, Size::LARGEST_AREA as u64).filter(|&count| count > 0);
        let count = count.ok_or_else(|| JsError::new("A count of lines is a whole number from 1 to 400."))?;
        let shown = |lines: &[crate::Variation]| to_js(&lines.iter().map(Variation::from).collect::<Vec<_>>());
        let mut answer = Ok(JsValue::UNDEFINED);
        let lines = self.0.lines(&read_game(game)?, count as usize, read_budget(budget)?, |lines| {
            if let Some(watch) = watch.dyn_ref::<Function>() {
                answer = watch.call1(&JsValue::UNDEFINED, &shown(lines));
            }
            if answer.as_ref().is_ok_and(|answer| answer != &JsValue::FALSE) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        answer.map(|_| shown(&lines))
    }

    /// The best move and how the side to move stands; null if the game is over.
    #[wasm_bindgen(unchecked_return_type = "Analysis | null")]
    pub fn analyze(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.analyze(&read_game(game)?, read_budget(budget)?).map(Analysis::from)))
    }

    /// The move that an opponent of this level plays; null if the game is over.
    /// The seed, a whole number, decides between equal moves and when to make a mistake.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<JsValue, JsError> {
        let level = required_text(level)?.parse().map_err(thrown)?;
        let cell = self.0.choose(&read_game(game)?, level, read_budget(budget)?, read_seed(seed)?);
        Ok(to_js(&cell))
    }

    /// Each legal move, and how the side to move stands if it plays there. They share the budget.
    #[wasm_bindgen(unchecked_return_type = "MoveValue[]")]
    pub fn values(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
    ) -> Result<JsValue, JsError> {
        let values = self.0.values(&read_game(game)?, read_budget(budget)?);
        Ok(to_js(&values.into_iter().map(MoveValue::from).collect::<Vec<_>>()))
    }

    /// The move that Best would play, with the reason; null if the game is over.
    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.hint(&read_game(game)?, read_budget(budget)?).map(Hint::from)))
    }

    /// Spends at most the budget times the number of moves, and most of it where the result turned.
    /// `progress` counts up to the number of moves.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Budget")] budget: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(done: number) => void")] progress: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let mut failure = None;
        let review = self.0.review(&read_game(game)?, read_budget(budget)?, |done| {
            if let Some(progress) = progress.dyn_ref::<Function>().filter(|_| failure.is_none()) {
                failure = progress.call1(&JsValue::UNDEFINED, &(done as u32).into()).err();
            }
        });
        failure.map_or_else(|| Ok(to_js(&Review::from(review))), Err)
    }

    /// A puzzle for this seed; null if none is found within a fixed effort.
    #[wasm_bindgen(unchecked_return_type = "Puzzle | null")]
    pub fn puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] variant: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.puzzle(required_text(variant)?.parse().map_err(thrown)?, read_seed(seed)?).map(Puzzle::from)))
    }

    /// The puzzle that a position holds, if any. After a correct move and a reply, this gives the next step.
    #[wasm_bindgen(js_name = puzzleAt, unchecked_return_type = "Puzzle | null")]
    pub fn puzzle_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GameOrRecord")] game: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.puzzle_at(&read_game(game)?).map(Puzzle::from)))
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn whole_number(value: &JsValue, most: u64) -> Option<u64> {
    value
        .as_f64()
        .filter(|number| (*number as u64) as f64 == *number)
        .map(|number| number as u64)
        .filter(|&n| n <= most)
}

/// A `Game` is asked for its record, since taking it out of a `JsValue` would free it for its owner.
fn read_game(game: &JsValue) -> Result<Game, JsError> {
    let record = field(game, "record").dyn_ref::<Function>().and_then(|record| record.call0(game).ok());
    let record = text(record.as_ref().unwrap_or(game)).ok_or_else(|| JsError::new("Expected a Game or a record."))?;
    Game::from_record(&record).map_err(thrown)
}

fn read_budget(budget: &JsValue) -> Result<Budget, JsError> {
    const FORM: &str = "A budget is { ms } (0 to 3600000) or { nodes } (0 to 2^53 - 1), as a whole number.";
    let read = |name, most| match field(budget, name) {
        value if value.is_undefined() || value.is_null() => Ok(None),
        value => whole_number(&value, most).map(Some).ok_or_else(|| JsError::new(&format!("{name} is faulty. {FORM}"))),
    };
    let millis = read("ms", MOST_MILLIS)?.map(|millis| Budget::Millis(millis as u32));
    millis.xor(read("nodes", MOST_COUNT)?.map(Budget::Nodes)).ok_or_else(|| JsError::new(FORM))
}

fn read_seed(seed: &JsValue) -> Result<u64, JsError> {
    whole_number(seed, MOST_COUNT).ok_or_else(|| JsError::new("A seed is a whole number from 0 to 2^53 - 1."))
}
