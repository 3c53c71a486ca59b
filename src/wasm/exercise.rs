use wasm_bindgen::prelude::*;

use super::arguments::text;
use crate::TicTacToe;

/// The classic game as the classroom exercise defines it. The caller passes the turn.
#[wasm_bindgen(js_name = TicTacToe)]
#[derive(Default)]
pub struct JsTicTacToe(TicTacToe);

#[wasm_bindgen(js_class = TicTacToe)]
impl JsTicTacToe {
    /// An empty board, X to play.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Marks a cell, such as "A2", for the current player, and does not pass the turn.
    /// Returns false and changes nothing if the move is not legal.
    pub fn play(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue) -> bool {
        text(position).is_some_and(|position| self.0.play(&position))
    }

    /// X becomes O, and O becomes X.
    #[wasm_bindgen(js_name = switchTurn)]
    pub fn switch_turn(&mut self) {
        self.0.switch_turn();
    }

    /// Whether the current player holds a line.
    pub fn won(&self) -> bool {
        self.0.won()
    }

    /// Whether the board is full. Ask `won` first.
    pub fn stalemate(&self) -> bool {
        self.0.stalemate()
    }

    /// The current player.
    #[wasm_bindgen(js_name = getPlayer, unchecked_return_type = "'X' | 'O'")]
    pub fn player(&self) -> char {
        self.0.player()
    }

    /// The mark in a cell, such as "A2": a space if it is empty, and undefined for text that names no cell.
    #[wasm_bindgen(js_name = getCell, unchecked_return_type = "'X' | 'O' | ' ' | undefined")]
    pub fn cell(&self, #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue) -> Option<char> {
        self.0.cell(&text(position)?)
    }

    /// Prints the board to the console.
    pub fn print(&self) {
        web_sys::console::log_1(&self.diagram().into());
    }

    /// The same as `print`, under the name that the exercise also uses.
    #[wasm_bindgen(js_name = printBoard)]
    pub fn print_board(&self) {
        self.print();
    }

    /// The text that `print` prints.
    #[wasm_bindgen(js_name = toString)]
    pub fn diagram(&self) -> String {
        self.0.to_string()
    }
}
