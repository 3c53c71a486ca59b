//! How values cross between the page and its rules.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::protocol::Message;
use crate::wasm::shapes::to_js;
use crate::{Game, notation};

/// What was asked for, or why the player may not have it.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Refusable<T> {
    Done(T),
    Refused { refusal: Message },
}

/// Not a `Ts`, which would leave `T` out of the declaration.
pub fn refusable<T: Serialize>(result: Result<T, notation::Message>) -> JsValue {
    to_js(&result.map_or_else(|refusal| Refusable::Refused { refusal: refusal.into() }, Refusable::Done))
}

pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// The game of a record that these functions wrote. What a player gave goes through `readPosition`.
pub fn game_of(record: &str) -> Game {
    Game::from_record(record).expect_throw("the page's own records are sound")
}
