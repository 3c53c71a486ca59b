//! Matches as plain values: each function takes a `Match`'s `text` and returns a new `Match`, so nothing
//! needs freeing. `now` is `Date.now()`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::positions::{Lines, Position};
use super::values::{game_of, refusable, typed};
use crate::Player;
use crate::matches::{self, Author, Credit};
use crate::protocol::Message;
use crate::wasm::shapes::game::Status;

/// A match's stored text, and what the list of games and the scores need without reading that again.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    id: String,
    /// Only Rust reads this.
    text: String,
    variant: String,
    /// In the order that the score shows them.
    seats: [Seated; 2],
    /// Whether it has a move that is not the computer's, and so is worth keeping.
    is_played: bool,
    /// When it ended, or else when it last gained a move.
    date: u64,
    /// How its main line stands at the end, and whose turn it is there.
    status: Status,
    turn: Player,
    /// Who played X and who O there: a person's id, or a level.
    players: [String; 2],
    /// The same, for the score that its result is in; null if it is in none.
    counted: Option<[String; 2]>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum SeatKind {
    Here,
    Link,
    Live,
    Computer,
}

#[derive(Serialize, Tsify)]
struct Seated {
    kind: SeatKind,
    /// A person's, or the computer's level.
    id: String,
    mark: Player,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Seated")]
    pub type JsSeated;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &JsSeated) -> String;
    #[wasm_bindgen(method, getter)]
    fn id(this: &JsSeated) -> String;
    #[wasm_bindgen(method, getter)]
    fn mark(this: &JsSeated) -> String;
}

fn seat_of(seated: &JsSeated) -> matches::Seat {
    matches::Seat::read(&seated.kind(), &seated.id()).expect("the page names sound seats")
}

pub(super) fn seats_of(first: &JsSeated, second: &JsSeated) -> matches::Seats {
    let side = Player::read(&first.mark()).expect("a mark is X or O");
    matches::Seats { first: seat_of(first), second: seat_of(second), side }
}

fn id_of(author: &Author) -> String {
    match author {
        Author::Nobody => String::new(),
        Author::Person(id) => id.clone(),
        Author::Computer(level) => level.to_string(),
    }
}

impl From<&matches::Match> for Match {
    fn from(game: &matches::Match) -> Self {
        let seated = |mark| {
            let seat = game.seats().of(mark);
            let kind = match seat {
                matches::Seat::Here(_) => SeatKind::Here,
                matches::Seat::Link(_) => SeatKind::Link,
                matches::Seat::Live(_) => SeatKind::Live,
                matches::Seat::Computer(_) => SeatKind::Computer,
            };
            Seated { kind, id: id_of(&seat.author()), mark }
        };
        let mut at_end = game.clone();
        at_end.show(game.main_line(), usize::MAX, 0);
        Self {
            id: game.id.clone(),
            text: game.to_string(),
            variant: game.game().variant().to_string(),
            seats: [game.seats().side, game.seats().side.opponent()].map(seated),
            is_played: game.is_played(),
            date: game.date(),
            status: at_end.status().into(),
            turn: at_end.game().turn(),
            players: [Player::X, Player::O].map(|mark| id_of(&at_end.player(mark))),
            counted: if let Some(Credit::Counts(both)) = game.credit() {
                Some(both.each_ref().map(id_of))
            } else {
                None
            },
        }
    }
}

/// A match's position on the board, and what may be done there.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    position: Position,
    /// Whether the move is awaited: not after the end, nor the computer's while the player looks back.
    awaited: bool,
    /// How many moves Undo and Redo would leave on the board.
    after_undo: Option<usize>,
    after_redo: Option<usize>,
    /// How many lines the match has.
    lines: usize,
    /// Whether the computer's level never errs on this board.
    perfect: bool,
    /// Who has played X and who O, up to here.
    players: [String; 2],
    /// Whether those who sit in the seats now made all of these moves, without which the game cannot count.
    in_same_hands: bool,
    /// Why the result on the board is not in the score of those seats.
    score_note: Option<Message>,
}

pub(super) fn open(text: &str) -> matches::Match {
    matches::Match::read(text).expect("a Match's text is sound")
}

fn changed(text: &str, change: impl FnOnce(&mut matches::Match)) -> Ts<Match> {
    let mut game = open(text);
    change(&mut game);
    typed(&Match::from(&game))
}

/// Undefined if the text is damaged.
#[wasm_bindgen(js_name = readMatch)]
pub fn read_match(text: &str) -> Option<Ts<Match>> {
    matches::Match::read(text).map(|game| typed(&Match::from(&game)))
}

/// A match from a record's position. The people in the seats take over its moves.
#[wasm_bindgen(js_name = newMatch)]
pub fn new_match(id: String, record: &str, first: &JsSeated, second: &JsSeated, now: f64) -> Ts<Match> {
    typed(&Match::from(&matches::Match::new(id, &game_of(record), seats_of(first, second), now as u64)))
}

#[wasm_bindgen]
pub fn view(text: &str) -> Ts<View> {
    let game = open(text);
    typed(&View {
        position: Position::new(game.game(), game.forfeit()),
        awaited: game.awaits().is_some(),
        after_undo: game.after_undo(),
        after_redo: game.after_redo(),
        lines: game.lines().len(),
        perfect: game.seats().level().is_some_and(|level| level.is_perfect_at(game.game().variant())),
        players: [Player::X, Player::O].map(|mark| id_of(&game.player(mark))),
        in_same_hands: game.is_in_same_hands(),
        score_note: game.score_note().map(Message::from),
    })
}

#[wasm_bindgen(js_name = matchLines)]
pub fn match_lines(text: &str) -> Ts<Lines> {
    let game = open(text);
    typed(&Lines::new(game.game().start(), game.lines()))
}

#[wasm_bindgen(unchecked_return_type = "Refusable<Match>")]
pub fn play(text: &str, by: &JsSeated, coordinate: &str, now: f64) -> JsValue {
    let mut game = open(text);
    refusable(game.play(seat_of(by), coordinate, now as u64).map(|()| Match::from(&game)))
}

/// Shows the position after `played` moves of the line that a record begins; or else that line's end.
#[wasm_bindgen]
pub fn show(text: &str, record: &str, played: Option<usize>, now: f64) -> Ts<Match> {
    changed(text, |game| game.show(game_of(record).moves(), played.unwrap_or(usize::MAX), now as u64))
}

/// Shows the end of the line that a list of games shows.
#[wasm_bindgen(js_name = showEnd)]
pub fn show_end(text: &str, now: f64) -> Ts<Match> {
    changed(text, |game| game.show(&Vec::from(game.main_line()), usize::MAX, now as u64))
}

#[wasm_bindgen]
pub fn seat(text: &str, first: &JsSeated, second: &JsSeated, now: f64) -> Ts<Match> {
    changed(text, |game| game.seat(seats_of(first, second), now as u64))
}

#[wasm_bindgen(js_name = mergeMatches)]
pub fn merge_matches(text: &str, other: &str) -> Ts<Match> {
    changed(text, |game| game.merge(&open(other)))
}
