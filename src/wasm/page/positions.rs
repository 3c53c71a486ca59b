//! Positions, for the page: what a record, a link or a variant's name puts on the board.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::values::{game_of, refusable, typed};
use crate::play::Forfeit;
use crate::protocol::Message;
use crate::wasm::shapes::game::Snapshot;
use crate::{Cell, Game, Player, Start, Status, notation};

/// What is on a board, and the line that it is part of.
#[derive(Serialize, Tsify)]
pub struct Position {
    snapshot: Snapshot,
    /// The moves on the board, as a record and as a link.
    record: String,
    link: String,
    /// The record of the whole line, with the moves that are undone.
    line: String,
    /// The record that a rematch begins with: the same fair start, or else the empty board.
    rematch: String,
    /// Whether this game can be given a fair start.
    #[serde(rename = "hasFairStart")]
    has_fair_start: bool,
    /// Who makes each move of that line.
    movers: Vec<Player>,
    /// Why the game ended here, if the board does not show it.
    forfeit: Option<Message>,
}

impl Position {
    pub fn new(game: &Game, forfeit: Option<Forfeit>) -> Self {
        let mut snapshot = game.snapshot();
        if let Some(Forfeit { loser, .. }) = forfeit {
            snapshot.status = Status::Won(loser.opponent());
            snapshot.legal.clear();
            snapshot.sends.clear();
            snapshot.fading.clear();
            snapshot.tying.clear();
            snapshot.boards.iter_mut().for_each(|board| board.playable = false);
        }
        Self {
            snapshot: snapshot.into(),
            record: game.record(),
            link: game.link(),
            line: notation::write_record(game.start(), game.line()),
            rematch: if game.start().is_fair() { game.start().to_string() } else { game.variant().to_string() },
            has_fair_start: game.variant().description().has_fair_start,
            movers: (0..game.line().len()).map(|index| game.start().mover(index)).collect(),
            forfeit: forfeit.map(|forfeit| forfeit.message().into()),
        }
    }
}

/// One of several lines from the same start.
#[derive(Serialize, Tsify)]
pub struct Line {
    record: String,
    moves: Vec<Cell>,
    movers: Vec<Player>,
}

#[derive(Serialize, Tsify)]
pub struct Lines(Vec<Line>);

impl Lines {
    pub fn new(start: &Start, lines: Vec<Vec<Cell>>) -> Self {
        let line = |moves: Vec<Cell>| Line {
            record: notation::write_record(start, &moves),
            movers: (0..moves.len()).map(|index| start.mover(index)).collect(),
            moves,
        };
        Self(lines.into_iter().map(line).collect())
    }
}

pub(super) fn position(game: Result<Game, notation::Message>) -> JsValue {
    refusable(game.map(|game| Position::new(&game, None)))
}

/// The empty board of a variant, as a player named it; or a fair start.
#[wasm_bindgen(js_name = emptyBoard, unchecked_return_type = "Refusable<Position>")]
pub fn empty_board(variant: &str) -> JsValue {
    position(Start::scored(variant).map(Game::from_start).map_err(|cause| cause.message()))
}

/// The position after `played` moves of a sound record, with the rest undone; or else at its end.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(record: &str, played: Option<usize>) -> Ts<Position> {
    let game = game_of(record);
    typed(&Position::new(&Game::along(game.start(), game.moves(), played.unwrap_or(usize::MAX)), None))
}

/// The position after one more move, as a player typed it.
#[wasm_bindgen(js_name = positionAfter, unchecked_return_type = "Refusable<Position>")]
pub fn position_after(record: &str, coordinate: &str) -> JsValue {
    let mut game = game_of(record);
    position(game.play_typed(coordinate).map(|_| game).map_err(|cause| cause.message()))
}
