//! A room's game, as the server tells of it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::play::Forfeit;
use crate::wasm::page::matches::{JsSeated, Match, seats_of};
use crate::wasm::page::positions::Position;
use crate::wasm::page::values::{game_of, typed};
use crate::{Player, matches};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RoomState['game']['forfeit']")]
    pub type JsForfeit;

    #[wasm_bindgen(method, getter)]
    fn loser(this: &JsForfeit) -> String;
    #[wasm_bindgen(method, getter)]
    fn cause(this: &JsForfeit) -> String;
}

impl JsForfeit {
    fn read(&self) -> Option<Forfeit> {
        let sent = Some(self).filter(|sent| !sent.is_null())?;
        Some(Forfeit { loser: Player::read(&sent.loser())?, cause: sent.cause().parse().ok()? })
    }
}

/// The position in a room.
#[wasm_bindgen(js_name = livePosition)]
pub fn live_position(record: &str, forfeit: &JsForfeit) -> Ts<Position> {
    typed(&Position::new(&game_of(record), forfeit.read()))
}

/// A match that the server has said is over: on the board, or by a forfeit.
#[wasm_bindgen(js_name = liveMatch)]
pub fn live_match(
    id: String,
    record: &str,
    first: &JsSeated,
    second: &JsSeated,
    forfeit: &JsForfeit,
    now: f64,
) -> Ts<Match> {
    let mut game = matches::Match::new(id, &game_of(record), seats_of(first, second), now as u64);
    game.end_live(forfeit.read(), now as u64);
    typed(&Match::from(&game))
}
