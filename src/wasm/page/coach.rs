//! The engine as the page's worker asks it. Each question gives work to be done a step at a time, so
//! that the worker can hear "stop" in between.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::answers::{Advice, Attempt, Candidate, Danger, Defence, Drill, Explained, Findings, Interim, Task, Values};
use super::files;
use crate::coach::drill::{self, Aim};
use crate::coach::puzzle::Wanted;
use crate::coach::reasons::explain;
use crate::coach::threats;
use crate::engine::{Meter, Situation, step};
use crate::protocol::Message;
use crate::wasm::arguments::thrown;
use crate::wasm::clock::now;
use crate::wasm::convert;
use crate::wasm::shapes::to_js;
use crate::{Budget, Engine, Game, Level, MoveError, Outcome, Player, Strength, Variant, Verdict};

/// With loading and drawing, a reply then takes about a second.
const THINKING: Budget = Budget::Millis(900);
/// A review takes this long for each move, up to a limit. Its first findings come after an eighth of that.
const REVIEW_MILLIS: (u32, u32) = (400, 12_000);
/// After this long, more thought seldom changes a study's lines, and a battery is better spared.
const STUDYING: Budget = Budget::Millis(30_000);
const CANDIDATES: usize = 3;
/// A board with more cells has no room for a value in each, and shows this many. Drop four has one a column.
const VALUED_CELLS: usize = 36;
const FEW_VALUES: usize = 5;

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

fn aim_of(text: &str) -> Result<Aim, JsError> {
    text.parse().map_err(|()| JsError::new("That is no lesson's aim."))
}

fn tell(listener: &js_sys::Function, news: &impl Serialize) {
    listener.call1(&JsValue::UNDEFINED, &to_js(news)).expect("posting plain data cannot fail");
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
        #[wasm_bindgen(unchecked_param_type = "('win' | 'tie' | 'loss')[]")] outcomes: Vec<String>,
    ) -> Result<Steps, JsError> {
        let level: Level = level.parse().map_err(thrown)?;
        let strength = Strength::after(outcomes.iter().map(|outcome| match outcome.as_str() {
            "win" => Outcome::Win,
            "loss" => Outcome::Loss,
            _ => Outcome::Tie,
        }));
        let steps = self.search(unfinished_game(record)?, THINKING, async move |engine, game, meter| match level {
            Level::Matched => engine.searcher.choose_matched(Situation::of(game), strength, seed.into(), meter).await,
            _ => engine.searcher.choose(Situation::of(game), level, seed.into(), meter).await,
        });
        let searches = if level == Level::Matched { strength.searches() } else { level.searches() };
        Ok(Steps { network: steps.network.filter(|_| searches), ..steps })
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Advice>")]
    pub fn hint(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(unfinished_game(record)?, THINKING, async |engine, game, meter| {
            engine.find_hint(game, meter).await.map(Advice::from)
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Values>")]
    pub fn values(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(unfinished_game(record)?, THINKING, async |engine, game, meter| {
            let mut values = Vec::new();
            if game.variant().size().area() <= VALUED_CELLS || game.variant().moves_are_columns() {
                values = engine.find_values(game, meter).await;
            } else {
                let keep = |lines: Vec<crate::Variation>| {
                    values = lines.into_iter().map(|line| (line.moves[0], line.verdict)).collect();
                };
                engine.searcher.variations(Situation::of(game), FEW_VALUES, meter, keep).await;
            }
            let is_best = |verdict: Verdict| !values.iter().any(|(_, other)| other.is_better_than(verdict));
            let mut best: Vec<_> =
                values.iter().filter(|(_, verdict)| is_best(*verdict)).map(|&(cell, _)| cell).collect();
            // Where all are alike, none stands out.
            best.retain(|_| values.iter().any(|&(_, verdict)| !is_best(verdict)));
            Values { best, cells: values.into_iter().map(Into::into).collect() }
        }))
    }

    /// `progress` hears the best moves as they deepen.
    #[wasm_bindgen(unchecked_return_type = "Work<null>")]
    pub fn candidates(
        &self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "(news: Candidate[]) => void")] progress: js_sys::Function,
    ) -> Result<Steps, JsError> {
        Ok(self.search(unfinished_game(record)?, STUDYING, async move |engine, game, meter| {
            let report = |lines: Vec<_>| tell(&progress, &lines.into_iter().map(Candidate::from).collect::<Vec<_>>());
            engine.searcher.variations(Situation::of(game), CANDIDATES, meter, report).await;
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Message[]>")]
    pub fn threats(&self, record: &str) -> Result<Steps, JsError> {
        let threats: Vec<_> = threats::describe(game(record)?.position()).iter().map(Message::from).collect();
        Ok(self.work(THINKING, async |_, _| threats))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Findings>")]
    pub fn review(
        &self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "(news: Interim) => void")] progress: js_sys::Function,
    ) -> Result<Steps, JsError> {
        let game = game(record)?;
        let budget = Budget::Millis((REVIEW_MILLIS.0 * game.moves().len() as u32).min(REVIEW_MILLIS.1));
        Ok(self.search(game, budget, async move |engine, game, meter| {
            let review = engine.make_review(game, meter, |interim| {
                let (review, turning) = interim.findings().unzip();
                let (findings, turning) = (review.map(Findings::from), turning.flatten());
                tell(&progress, &Interim { spent: (100.0 * interim.spent) as u8, findings, turning });
            });
            Findings::from(review.await)
        }))
    }

    /// The stage is from 1. Before the first come a win in one and a block. `seen` has the records of earlier puzzles.
    #[wasm_bindgen(unchecked_return_type = "Work<Task | null>")]
    pub fn puzzle(
        &self,
        variant: &str,
        seed: u32,
        stage: u32,
        seen: Vec<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "'win' | 'block'")] first: Option<String>,
    ) -> Result<Steps, JsError> {
        let variant: Variant = variant.parse().map_err(thrown)?;
        let seen: Vec<_> = seen.iter().filter_map(|record| Game::from_record(record).ok()).collect();
        let wanted = match first.as_deref() {
            Some("win") => Wanted::WIN_IN_ONE,
            Some(_) => Wanted::BLOCK,
            None => Wanted::looking_ahead(stage + 1),
        };
        Ok(self.search(Game::new(variant), THINKING, async move |engine, _, meter| {
            engine.find_puzzle(variant, seed.into(), wanted, &seen, meter).await.map(Task::from)
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Task | null>")]
    pub fn task(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(game(record)?, THINKING, async |engine, game, meter| {
            engine.task_at(game, meter).await.map(Task::from)
        }))
    }

    /// What `side`, or with none either player, missed in a game.
    #[wasm_bindgen(unchecked_return_type = "Work<Task | null>")]
    pub fn missed(&self, record: &str, side: &str) -> Result<Steps, JsError> {
        let side = Player::read(side);
        Ok(self.search(game(record)?, THINKING, async move |engine, game, meter| {
            engine.find_missed(game, side, meter).await.map(Task::from)
        }))
    }

    /// Judges the record's last move.
    #[wasm_bindgen(unchecked_return_type = "Work<Attempt>")]
    pub fn attempt(
        &self,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Task['kind']")] kind: &str,
    ) -> Result<Steps, JsError> {
        let goal = Task::goal_of(kind);
        Ok(self.search(game(record)?, THINKING, async move |engine, game, meter| {
            engine.judge_attempt(game, goal, meter).await.map(Attempt::from)
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Defence>")]
    pub fn defend(&self, record: &str) -> Result<Steps, JsError> {
        Ok(self.search(unfinished_game(record)?, THINKING, async |engine, game, meter| {
            engine.defend(game, meter).await.map(|(reply, next)| Defence { reply, next: next.map(Task::from) })
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Work<Danger | null>")]
    pub fn danger(&self, record: &str) -> Result<Steps, JsError> {
        let danger = threats::danger(unfinished_game(record)?.position()).map(Danger::from);
        Ok(self.work(THINKING, async |_, _| danger))
    }

    /// The word for a fair start of a game that has one.
    #[wasm_bindgen(js_name = fairStart, unchecked_return_type = "Work<string | null>")]
    pub fn fair_start(&self, variant: &str, seed: u32) -> Result<Steps, JsError> {
        let variant: Variant = variant.parse().map_err(thrown)?;
        Ok(self.search(Game::new(variant), THINKING, async move |engine, _, meter| {
            engine.searcher.fair_start(variant, seed.into(), meter).await.map(|start| start.to_string())
        }))
    }

    /// A lesson's position, in one of its symmetries.
    #[wasm_bindgen(unchecked_return_type = "Work<Drill>")]
    pub fn drill(&self, record: &str, aim: &str, symmetry: usize) -> Result<Steps, JsError> {
        let (game, aim) = (drill::reflected(&unfinished_game(record)?, symmetry), aim_of(aim)?);
        Ok(self.work(THINKING, async move |_, _| {
            let explained = |cell| Explained::new(cell, game.turn(), explain(game.position(), cell));
            Drill {
                record: game.record(),
                right: aim.right_cells(game.position()).into_iter().map(explained).collect(),
            }
        }))
    }

    /// The reply to the record's last move, which has missed a lesson's aim.
    #[wasm_bindgen(unchecked_return_type = "Work<Explained | null>")]
    pub fn punish(&self, record: &str, aim: &str) -> Result<Steps, JsError> {
        let (mut game, aim) = (game(record)?, aim_of(aim)?);
        Ok(self.work(THINKING, async move |_, _| {
            let wrong = game.undo()?;
            let (cell, why) = aim.punishment(game.position(), wrong)?;
            Some(Explained::new(cell, game.turn().opponent(), why))
        }))
    }

    /// The other side's move, in a lesson that is played to the end.
    #[wasm_bindgen(js_name = setTrap, unchecked_return_type = "Work<string | null>")]
    pub fn set_trap(&self, record: &str, aim: &str, seed: u32) -> Result<Steps, JsError> {
        let (game, aim) = (unfinished_game(record)?, aim_of(aim)?);
        Ok(self.work(THINKING, async move |_, _| aim.trickiest(game.position(), seed.into())))
    }

    /// The index of the aim that `loser` missed last.
    #[wasm_bindgen(js_name = lastMissed, unchecked_return_type = "Work<number | null>")]
    pub fn last_missed(&self, record: &str, loser: &str, aims: Vec<String>) -> Result<Steps, JsError> {
        let (game, loser) = (game(record)?, Player::read(loser));
        let aims = aims.iter().map(|aim| aim_of(aim)).collect::<Result<Vec<_>, _>>()?;
        Ok(self.work(THINKING, async move |_, _| drill::last_missed(&game, loser?, &aims)))
    }

    /// The game of a record with this index. `is_exact` decides the rule of five in a row, if the record does not.
    #[wasm_bindgen(js_name = readRecord, unchecked_return_type = "Work<Contents>")]
    pub fn read_record(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
        id: String,
        now: f64,
        index: usize,
        is_exact: Option<bool>,
    ) -> Result<Steps, JsError> {
        let read = files::read(convert::text_of(source)?, id, now as u64, index, is_exact);
        Ok(self.work(THINKING, async |_, _| read))
    }

    /// The lines of some records and of a study's text. The first is the main line, and the rest may repeat one another.
    #[wasm_bindgen(js_name = writeRecord, unchecked_return_type = "Work<Exported>")]
    pub fn write_record(&self, records: Vec<String>, study: Option<String>, format: &str) -> Result<Steps, JsError> {
        let games = records.iter().map(|record| game(record)).collect::<Result<Vec<_>, _>>()?;
        let written = files::write(&games, study.as_deref(), format);
        let written = written.ok_or_else(|| JsError::new("The records are not the lines of one game."))?;
        Ok(self.work(THINKING, async |_, _| written))
    }
}
