//! Setting up a position, a mark at a time.

use wasm_bindgen::prelude::*;

use crate::play::set_up;
use crate::wasm::page::positions::position;
use crate::wasm::page::values::game_of;
use crate::{Game, Player};

/// A record's board as a start, with no moves. A finished game gives the board before its last move.
#[wasm_bindgen(js_name = asStart, unchecked_return_type = "Refusable<Position>")]
pub fn as_start(record: &str) -> JsValue {
    position(set_up::from_board(game_of(record)).map(Game::from_start))
}

/// A start with a mark of `player` on a cell as it was typed, or with none there.
#[wasm_bindgen(js_name = withMark, unchecked_return_type = "Refusable<Position>")]
pub fn with_mark(record: &str, cell: &str, player: Option<String>) -> JsValue {
    let player = player.as_deref().and_then(Player::read);
    position(set_up::with_mark(game_of(record).start(), cell, player).map(Game::from_start))
}

#[wasm_bindgen(js_name = withFirst, unchecked_return_type = "Refusable<Position>")]
pub fn with_first(record: &str, player: &str) -> JsValue {
    position(
        set_up::with_first(game_of(record).start(), Player::read(player).expect_throw("a mark is X or O"))
            .map(Game::from_start),
    )
}
