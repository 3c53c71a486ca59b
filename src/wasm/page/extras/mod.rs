//! What the first move does not need. The page fetches it later, in a second wasm.

mod links;
mod live;
mod search;
mod set_up;
mod studies;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matches::{Match, open};
use super::values::{game_of, refusable, typed};
use crate::rules::cube;
use crate::wasm::shapes::to_js;
use crate::{Cell, matches, notation};

/// `first` and `second` are the ids of the people who had those seats. Undefined if the text is damaged.
#[wasm_bindgen(js_name = readVersion2)]
pub fn read_version_2(text: &str, first: &str, second: &str) -> Option<Ts<Match>> {
    matches::Match::from_version_2(text, [first, second]).map(|game| typed(&Match::from(&game)))
}

/// Keeps a record that was tried elsewhere as another line, and changes nothing else.
#[wasm_bindgen(js_name = keepLine, unchecked_return_type = "Refusable<Match>")]
pub fn keep_line(text: &str, record: &str) -> JsValue {
    let mut game = open(text);
    refusable(game.keep_line(game_of(record).moves()).map(|()| Match::from(&game)))
}

/// The name of a custom size, which `emptyBoard` judges.
#[wasm_bindgen(js_name = customVariant)]
pub fn custom_variant(rows: u32, columns: u32, length: u32, misere: bool, exact: bool) -> String {
    format!("{rows}x{columns}k{length}{}{}", if misere { "-misere" } else { "" }, if exact { "-exact" } else { "" })
}

/// The cell of a variant's board that a player has named, whether or not it could be played.
#[wasm_bindgen(js_name = cellNamed)]
pub fn cell_named(variant: &str, text: &str) -> Option<String> {
    let size = game_of(variant).variant().size();
    let cell = notation::parse_cell(notation::lettered(text, size).as_deref().unwrap_or(text), size);
    cell.ok().map(Cell::name)
}

/// Cube: each line that passes through a cell.
#[wasm_bindgen(js_name = cubeLines, unchecked_return_type = "string[][]")]
pub fn cube_lines(cell: &str) -> JsValue {
    let through = |cell| cube::LINES.lines_through(cell, |_| true).map(Iterator::collect).collect::<Vec<Vec<_>>>();
    to_js(&notation::parse_cell(cell, cube::LINES.size).map(through).unwrap_or_default())
}

#[derive(Serialize, Tsify)]
pub struct Name {
    name: String,
}

/// A person's name as it is kept and shown.
#[wasm_bindgen(js_name = cleanName, unchecked_return_type = "Refusable<Name>")]
pub fn clean_name(name: &str) -> JsValue {
    refusable(notation::clean_name(name).map(|name| Name { name }))
}

/// Our name for a cell that was typed as the clubs of five in a row name it.
#[wasm_bindgen(js_name = clubCell, unchecked_return_type = "Refusable<Name>")]
pub fn club_cell(variant: &str, text: &str) -> JsValue {
    refusable(notation::parse_club_cell(text, game_of(variant).variant().size()).map(|cell| Name { name: cell.name() }))
}
