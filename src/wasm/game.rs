use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{required_text, text, thrown};
use super::shapes::game::Snapshot;
use super::shapes::to_js;
use crate::{Cell, Game, MoveError};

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
        to_js(&match text(coordinate).ok_or(MoveError::NotACoordinate).and_then(|text| self.0.play(&text)) {
            Ok(cell) => MoveResult::Played { ok: true, cell },
            Err(error) => MoveResult::Refused { ok: false, cause: error.into(), message: error.to_string() },
        })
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
        to_js(&self.0.legal_moves())
    }

    /// Everything needed to draw the game, as plain data.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&Snapshot::from(self.0.snapshot()))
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

/// The cell that was played, or why none was. `message` is a sentence for the player.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum MoveResult {
    Played {
        #[tsify(type = "true")]
        ok: bool,
        cell: Cell,
    },
    Refused {
        #[tsify(type = "false")]
        ok: bool,
        cause: MoveErrorCause,
        message: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum MoveErrorCause {
    Empty,
    NotACoordinate,
    OffBoard,
    Taken,
    WrongBoard,
    ClosedBoard,
    FullColumn,
    WouldFall,
    GameOver,
}

impl From<MoveError> for MoveErrorCause {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Empty => Self::Empty,
            MoveError::NotACoordinate => Self::NotACoordinate,
            MoveError::OffBoard { .. } => Self::OffBoard,
            MoveError::Taken { .. } => Self::Taken,
            MoveError::WrongBoard { .. } => Self::WrongBoard,
            MoveError::ClosedBoard { .. } => Self::ClosedBoard,
            MoveError::FullColumn { .. } => Self::FullColumn,
            MoveError::WouldFall { .. } => Self::WouldFall,
            MoveError::GameOver => Self::GameOver,
        }
    }
}
