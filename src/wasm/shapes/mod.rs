//! The plain data that crosses to JavaScript. Each shape is declared here once: serde writes its
//! JSON and Tsify its TypeScript, with these doc comments.

/// A shape for one of the crate's enums. It does not compile until it has every case.
macro_rules! mirror {
    ($(#[$attribute:meta])* $name:ident { $($case:ident),+ }) => {
        #[derive(serde::Serialize, tsify::Tsify)]
        $(#[$attribute])*
        pub enum $name { $($case),+ }

        impl From<crate::$name> for $name {
            fn from(value: crate::$name) -> Self {
                match value { $(crate::$name::$case => Self::$case),+ }
            }
        }
    };
}

#[cfg(feature = "engine")]
pub mod engine;
pub mod game;

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::Cell;

/// One call across the boundary however large the value is, and nothing to `free()`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).ok();
    json.and_then(|json| js_sys::JSON::parse(&json).ok()).expect("every shape is JSON")
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

pub fn lines(lines: &[Vec<Cell>]) -> Vec<Vec<String>> {
    lines.iter().map(|line| names(line)).collect()
}
