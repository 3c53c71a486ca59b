use wasm_bindgen::prelude::*;

use super::json::{Object, ToJson};
use super::{required_text, text, thrown};
use crate::{Cell, Game, MoveError, SmallBoard, Snapshot};

/// A game of any variant, which passes the turn by itself.
#[wasm_bindgen(js_name = Game)]
pub struct JsGame(pub(super) Game);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// An empty board of a variant such as "5x5k4"; classic by default. Throws if there is no such variant.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "string")] variant: &JsValue) -> Result<JsGame, JsError> {
        if variant.is_undefined() {
            return Ok(Self(Game::default()));
        }
        Ok(Self(Game::new(required_text(variant)?.parse().map_err(thrown)?)))
    }

    /// Replays a record, such as "classic B2 A1". Throws an Error that names the faulty move.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(#[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue) -> Result<JsGame, JsError> {
        Game::from_record(&required_text(record)?).map(Self).map_err(thrown)
    }

    /// Replays any address that ends like "#classic/B2-A1". Throws an Error that names the faulty move.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<JsGame, JsError> {
        Game::from_link(&required_text(link)?).map(Self).map_err(thrown)
    }

    /// Plays a coordinate, such as "B2". Never throws, and a refusal changes nothing.
    #[wasm_bindgen(unchecked_return_type = "MoveResult")]
    pub fn play(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] coordinate: &JsValue) -> JsValue {
        match text(coordinate).ok_or(MoveError::NotACoordinate).and_then(|text| self.0.play(&text)) {
            Ok(cell) => Object(&[("ok", &true), ("cell", &cell)]).to_js(),
            Err(error) => Object(&[("ok", &false), ("cause", &cause(error)), ("message", &error.to_string())]).to_js(),
        }
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// Plays the last undone move again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    /// The cells that may be played, in reading order; none after the end.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "string[]")]
    pub fn legal_moves(&self) -> JsValue {
        self.0.legal_moves().to_js()
    }

    /// Everything needed to draw the game, as plain data.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        self.0.snapshot().to_js()
    }

    /// The variant and the moves on the board, as in "classic B2 A1".
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// What to add to the page's address to make a link, as in "#classic/B2-A1".
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// The board as text.
    #[wasm_bindgen(js_name = toString)]
    pub fn diagram(&self) -> String {
        self.0.to_string()
    }
}

fn cause(error: MoveError) -> &'static str {
    match error {
        MoveError::Empty => "empty",
        MoveError::NotACoordinate => "not-a-coordinate",
        MoveError::OffBoard { .. } => "off-board",
        MoveError::Taken { .. } => "taken",
        MoveError::WrongBoard { .. } => "wrong-board",
        MoveError::ClosedBoard { .. } => "closed-board",
        MoveError::GameOver => "game-over",
    }
}

impl ToJson for Snapshot {
    fn write_json(&self, out: &mut String) {
        Object(&[
            ("variant", &self.variant),
            ("rows", &self.variant.rows()),
            ("columns", &self.variant.columns()),
            ("lineLength", &self.variant.line_length()),
            ("misere", &self.variant.is_misere()),
            ("exact", &self.variant.is_exact()),
            ("cells", &self.cells),
            ("status", &self.status),
            ("turn", &self.turn),
            ("legal", &self.legal),
            ("moves", &self.moves),
            ("undone", &self.undone),
            ("lines", &self.lines),
            ("boards", &self.boards),
            ("sends", &self.sends),
        ])
        .write_json(out);
    }
}

impl ToJson for SmallBoard {
    fn write_json(&self, out: &mut String) {
        Object(&[("name", &self.name), ("cells", &self.cells), ("status", &self.status), ("playable", &self.playable)])
            .write_json(out);
    }
}

impl ToJson for (Cell, Vec<usize>) {
    fn write_json(&self, out: &mut String) {
        Object(&[("cell", &self.0), ("boards", &self.1)]).write_json(out);
    }
}
