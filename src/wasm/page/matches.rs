//! Matches as values: each function takes a `Game`'s `text` and returns a new `Game`, so nothing
//! needs freeing. A seat is passed as "here", "remote" or a level, and `now` as `Date.now()`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::view::{Game, View};
use crate::notation::recognise::{self, Form};
use crate::notation::split_words;
use crate::play::matches::{Arrival, Match, OldGame, Relation, Seat, Seats};
use crate::protocol::Message;
use crate::wasm::shapes::to_js;
use crate::{Player, Variant, notation};

#[derive(Serialize, Tsify)]
struct Refusal {
    refusal: Message,
}

fn refusal(message: notation::Message) -> JsValue {
    to_js(&Refusal { refusal: message.into() })
}

fn value(game: &Match) -> JsValue {
    to_js(&Game::from(game))
}

fn open(text: &str) -> Match {
    Match::read(text).expect("a Game's text is sound")
}

fn changed(text: &str, change: &dyn Fn(&mut Match)) -> JsValue {
    let mut game = open(text);
    change(&mut game);
    value(&game)
}

fn seat_named(name: &str) -> Seat {
    Seat::read(name).expect("a seat's name is sound")
}

/// Null if the text is damaged.
#[wasm_bindgen(unchecked_return_type = "Game | null")]
pub fn read(text: &str) -> JsValue {
    Match::read(text).map_or(JsValue::NULL, |game| value(&game))
}

/// Null if the game is damaged.
#[wasm_bindgen(js_name = fromVersion1, unchecked_return_type = "Game | null")]
#[expect(clippy::too_many_arguments, reason = "they are the fields of the old format")]
pub fn from_version_1(
    id: &str,
    record: &str,
    undone: usize,
    opponent: &str,
    side: &str,
    scored: bool,
    replaced: &str,
    now: f64,
) -> JsValue {
    let seats = match opponent {
        "friend" => Some(Seats::FRIENDS),
        level => {
            level.parse().ok().zip(Player::read(side)).map(|(level, side)| Seats::against(Seat::Computer(level), side))
        }
    };
    let old = seats.map(|seats| OldGame { id, record, undone, seats, scored, replaced });
    old.and_then(|old| Match::from_version_1(&old, now as u64)).map_or(JsValue::NULL, |game| value(&game))
}

/// The classic game, for two players.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn first(id: &str, now: f64) -> JsValue {
    value(&Match::new(id.into(), Variant::CLASSIC, Seats::FRIENDS, now as u64))
}

#[wasm_bindgen(unchecked_return_type = "Game | Refusal")]
pub fn next(text: &str, variant: &str, id: &str, now: f64) -> JsValue {
    match variant.parse() {
        Ok(variant) => changed(text, &|game| *game = game.next(id.into(), variant, now as u64)),
        Err(cause) => refusal(cause.message()),
    }
}

/// The name of a custom size, which `next` judges.
#[wasm_bindgen(js_name = customVariant)]
pub fn custom_variant(rows: u32, columns: u32, length: u32, misere: bool, exact: bool) -> String {
    format!("{rows}x{columns}k{length}{}{}", if misere { "-misere" } else { "" }, if exact { "-exact" } else { "" })
}

#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn rematch(text: &str, id: &str, now: f64) -> JsValue {
    changed(text, &|game| *game = game.rematch(id.into(), now as u64))
}

#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn merge(text: &str, other: &str) -> JsValue {
    changed(text, &|game| game.merge(&open(other)))
}

/// The first match, once it has taken the second's place on the screen.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn replace(text: &str, previous: &str, now: f64) -> JsValue {
    changed(text, &|game| game.replace(&open(previous), now as u64))
}

/// For a remote seat, the move is made here and the seat is taken.
#[wasm_bindgen(unchecked_return_type = "Game | Refusal")]
pub fn play(text: &str, seat: &str, coordinate: &str, now: f64) -> JsValue {
    let mut game = open(text);
    let played = match seat_named(seat) {
        Seat::Remote => game.play_for_both(coordinate, now as u64),
        seat => game.play(seat, coordinate, now as u64),
    };
    played.map_or_else(|cause| refusal(cause.message()), |()| value(&game))
}

/// Leaves this many moves on the board. If `resume`, the computer may move from there.
#[wasm_bindgen(js_name = goTo, unchecked_return_type = "Game")]
pub fn go_to(text: &str, played: usize, resume: bool, now: f64) -> JsValue {
    changed(text, &|game| (if resume { Match::resume_from } else { Match::go_to })(game, played, now as u64))
}

/// Goes to the end of the line that a list of games shows.
#[wasm_bindgen(js_name = goToEnd, unchecked_return_type = "Game")]
pub fn go_to_end(text: &str, now: f64) -> JsValue {
    changed(text, &|game| game.switch_to(&Vec::from(game.main_line()), now as u64))
}

#[wasm_bindgen(js_name = switchLine, unchecked_return_type = "Game")]
pub fn switch_line(text: &str, index: usize, now: f64) -> JsValue {
    changed(text, &|game| {
        if let Some(line) = game.lines().get(index) {
            game.switch_to(line, now as u64);
        }
    })
}

/// `side` is X, O, or empty to leave that to the match. `id` is for a new match, if one is needed.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn seat(text: &str, opponent: &str, side: &str, id: &str, now: f64) -> JsValue {
    changed(text, &|game| *game = game.with_players(seat_named(opponent), Player::read(side), id.into(), now as u64))
}

/// The match, once a link to it has gone to a friend.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn send(text: &str, now: f64) -> JsValue {
    changed(text, &|game| game.send(now as u64))
}

#[wasm_bindgen(unchecked_return_type = "View")]
pub fn view(text: &str) -> JsValue {
    to_js(&View::from(&open(text)))
}

/// Each from the first move, depth first.
#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn lines(text: &str) -> JsValue {
    to_js(&open(text).lines())
}

/// A study, with a match's lines added and at its position. With no study's text, a new one.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn study(study: &str, text: &str, now: f64) -> JsValue {
    changed(text, &|game| {
        let new = || Match::new(game.id.clone(), game.game().variant(), Seats::FRIENDS, now as u64);
        let mut study = Match::read(study).unwrap_or_else(new);
        study.take_lines(game, now as u64);
        *game = study;
    })
}

#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn promote(text: &str) -> JsValue {
    changed(text, &Match::promote)
}

#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn prune(text: &str, now: f64) -> JsValue {
    changed(text, &|game| game.prune(now as u64))
}

/// Whether a typed line was meant as a link or a record.
#[wasm_bindgen(js_name = holdsGame)]
pub fn holds_game(line: &str) -> bool {
    recognise::form_of(line).is_some()
}

#[wasm_bindgen(js_name = isMeantAsLink)]
pub fn is_meant_as_link(fragment: &str) -> bool {
    recognise::is_meant_as_link(fragment)
}

#[derive(Serialize, Tsify)]
struct Arrived {
    game: Game,
    /// How it stood to the match that it belongs to; null if it is a new one.
    relation: Option<Relation>,
    /// How many moves it added to that match.
    news: usize,
}

mirror! {
    #[serde(rename_all = "lowercase")]
    Relation { Same, Behind, Ahead, Branching }
}

/// Opens a link or a record, in whichever of the saved matches it belongs to or else as a new one.
/// `saved` is their texts, joined by `|`.
#[wasm_bindgen(unchecked_return_type = "Arrived | Refusal")]
pub fn receive(line: &str, saved: &str, id: &str, now: f64) -> JsValue {
    let by_link = recognise::form_of(line) == Some(Form::Link);
    let arrival = match if by_link { crate::Game::from_link(line) } else { crate::Game::from_record(line) } {
        Ok(game) => Arrival { game, by_link },
        Err(cause) => return refusal(cause.message()),
    };
    let Some(mut game) = arrival.find(split_words(saved, &['|']).map(open)) else {
        return to_js(&Arrived { game: (&arrival.start(id.into(), now as u64)).into(), relation: None, news: 0 });
    };
    let news = arrival.news(&game);
    match arrival.join(&mut game, now as u64) {
        Ok(relation) => to_js(&Arrived { game: (&game).into(), relation: Some(relation), news }),
        Err(cause) => refusal(cause.message()),
    }
}
