//! Links and records as players give them, and what a friend's link does to a match.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::matches::Claim;
use crate::notation::recognise::{self, Form};
use crate::wasm::page::matches::{Match, open};
use crate::wasm::page::positions::position;
use crate::wasm::page::values::{game_of, refusable, typed};
use crate::{Cell, Game};

/// The position at the end of a record or a link, as a player gave it.
#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Refusable<Position>")]
pub fn read_position(text: &str) -> JsValue {
    let game = if is_link(text) { Game::from_link(text) } else { Game::from_record(text) };
    position(game.map_err(|cause| cause.message()))
}

/// Whether a typed line was meant as a link or as one of our records.
#[wasm_bindgen(js_name = holdsGame)]
pub fn holds_game(line: &str) -> bool {
    recognise::form_of(line).is_some()
}

#[wasm_bindgen(js_name = isLink)]
pub fn is_link(line: &str) -> bool {
    recognise::form_of(line) == Some(Form::Link)
}

/// Whether an address's fragment was meant as a game, sound or not.
#[wasm_bindgen(js_name = isMeantAsLink)]
pub fn is_meant_as_link(fragment: &str) -> bool {
    recognise::is_meant_as_link(fragment)
}

mirror! {
    #[serde(rename_all = "lowercase")]
    Claim { Seen, Reply }
}

#[derive(Serialize, Tsify)]
pub struct Claimed(Option<Claim>);

/// What the record of a link that names no game may be to this match.
#[wasm_bindgen]
pub fn claim(text: &str, record: &str) -> Ts<Claimed> {
    typed(&Claimed(open(text).claim(&game_of(record))))
}

#[derive(Serialize, Tsify)]
pub struct Received {
    r#match: Match,
    /// How many of the link's moves are new.
    news: usize,
    /// The first that is not as it was played before.
    changed: Option<Change>,
}

#[derive(Serialize, Tsify)]
struct Change {
    number: usize,
    was: Cell,
    cell: Cell,
}

/// Takes in the record of a link from the friend with this id.
#[wasm_bindgen(unchecked_return_type = "Refusable<Received>")]
pub fn receive(text: &str, record: &str, friend: String, now: f64) -> JsValue {
    let (mut game, link) = (open(text), game_of(record));
    let received = game.receive(&link, friend, now as u64).map(|received| Received {
        r#match: Match::from(&game),
        news: received.news,
        changed: received.changed.map(|it| Change {
            number: it.number,
            was: it.was,
            cell: link.moves()[it.number - 1],
        }),
    });
    refusable(received)
}
