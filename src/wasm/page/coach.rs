//! The engine as the page's worker asks it. Each question gives work to be done a step at a time, so
//! that the worker can hear "stop" in between.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::answers::{Advice, CellValue, Findings, Task};
use crate::coach::outlook::Wording;
use crate::coach::threats;
use crate::engine::{Meter, Situation, step};
use crate::protocol::Message;
use crate::wasm::arguments::thrown;
use crate::wasm::clock::now;
use crate::wasm::shapes::to_js;
use crate::{Budget, Engine, Game, Level, MoveError};

/// With loading and drawing, a reply then takes about a second.
const THINKING: Budget = Budget::Millis(900);
const REVIEW_MILLIS: u32 = 7000;

#[wasm_bindgen(typescript_custom_section)]
const WORK: &str = "export type Work<T> = Omit<Steps, 'step'> & { step(): T | undefined };";

/// Work that has the engine to itself until it is freed.
#[wasm_bindgen]
pub struct Steps {
    work: Pin<Box<dyn Future<Output = JsValue>>>,
    network: Option<&'static str>,
}

#[wasm_bindgen]
impl Steps {
    /// The file to give to `loadNetwork` before the first step, if one is missing.
    #[wasm_bindgen(getter)]
    pub fn network(&self) -> Option<String> {
        self.network.map(String::from)
    }

    /// Thinks for about 20 ms. The answer is undefined until it is found.
    pub fn step(&mut self) -> JsValue {
        if let Poll::Ready(answer) = step(self.work.as_mut()) { answer } else { JsValue::UNDEFINED }
    }
}

#[wasm_bindgen]
pub struct Coach(Rc<RefCell<Engine>>);

fn game(record: &str) -> Result<Game, JsError> {
    Game::from_record(record).map_err(thrown)
}

fn unfinished_game(record: &str) -> Result<Game, JsError> {
    Some(game(record)?).filter(|game| Situation::unfinished(game).is_some()).ok_or(MoveError::GameOver).map_err(thrown)
}

impl Coach {
    #[expect(
        clippy::await_holding_refcell_ref,
        reason = "the worker frees one piece of work before it starts the next"
    )]
    fn work<T: Serialize>(
        &self,
        budget: Budget,
        work: impl AsyncFnOnce(&mut Engine, &mut Meter) -> T + 'static,
    ) -> Steps {
        let engine = Rc::clone(&self.0);
        let work = async move {
            let engine = &mut engine.borrow_mut();
            let meter = &mut engine.watched_meter(budget);
            to_js(&work(engine, meter).await)
        };
        Steps { work: Box::pin(work), network: None }
    }

    /// Work that needs the game's network.
    fn search<T: Serialize>(
        &self,
        game: Game,
        budget: Budget,
        work: impl AsyncFnOnce(&mut Engine, &Game, &mut Meter) -> T + 'static,
    ) -> Steps {
        let network = self.0.borrow().searcher.missing_network(game.position()).map(|kind| kind.file_name());
        Steps { network, ..self.work(budget, async move |engine, meter| work(engine, &game, meter).await) }
    }
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Rc::new(RefCell::new(Engine::without_networks(now))))
    }

    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(&self, file: &[u8]) -> Result<(), JsError> {
        self.0.borrow_mut().load_network(file).map_err(thrown)
    }

    #[wasm_bindgen(unchecked_return_type = "Work<string>")]
    pub fn choose(
        &self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: &str,
        seed: u32,
    ) -> Result<Steps, JsError> {
        let level: Level = level.parse().map_err(thrown)?;
        let steps = self.search(unfinished_game(record)?, THINKING, async move |engine, game, meter| {
            engine.searcher.choose(Situation::of(game), level, seed.into(), meter).await
        });
        Ok(Steps { network: steps.network.filter(|_| level.searches()), ..steps })
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Advice>")]
    pub fn hint(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(unfinished_game(record)?, THINKING, async |engine, game, meter| {
            let hint = engine.find_hint(game, meter).await?;
            Some(Advice::new(&hint, game.turn(), &Wording::advice(hint.verdict, game.turn())))
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<CellValue[]>")]
    pub fn values(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(game(record)?, THINKING, async |engine, game, meter| {
            engine.find_values(game, meter).await.into_iter().map(CellValue::from).collect::<Vec<_>>()
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Message[]>")]
    pub fn threats(&self, record: &str) -> Result<Steps, JsError> {
        let threats: Vec<_> = threats::describe(game(record)?.position()).iter().map(Message::from).collect();
        Ok(self.work(THINKING, async |_, _| threats))
    }

    /// `progress` hears how many moves are done.
    #[wasm_bindgen(unchecked_return_type = "Work<Findings>")]
    pub fn review(
        &self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: js_sys::Function,
    ) -> Result<Steps, JsError> {
        let game = game(record)?;
        let each_move = Budget::Millis((REVIEW_MILLIS / game.moves().len().max(1) as u32).clamp(30, 300));
        let report = move |done: usize| {
            progress.call1(&JsValue::UNDEFINED, &done.into()).expect("posting a number cannot fail");
        };
        Ok(self.search(game, each_move, async move |engine, game, meter| {
            Findings::from(engine.make_review(game, each_move, meter, report).await)
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Task | null>")]
    pub fn puzzle(&self, variant: &str, seed: u32) -> Result<Steps, JsError> {
        let variant = variant.parse().map_err(thrown)?;
        Ok(self.work(THINKING, async move |engine, meter| {
            engine.find_puzzle(variant, seed.into(), meter).await.map(Task::from)
        }))
    }

    #[wasm_bindgen(js_name = puzzleAt, unchecked_return_type = "Work<Task | null>")]
    pub fn puzzle_at(&self, record: &str) -> Result<Steps, JsError> {
        let game = game(record)?;
        Ok(self.work(THINKING, async move |engine, _| engine.puzzle_at(&game).map(Task::from)))
    }
}
