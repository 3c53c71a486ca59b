//! The plain data that crosses to JavaScript. Each shape is declared here once: serde writes its
//! JSON and Tsify its TypeScript, with these doc comments.

/// Lets one of the crate's enums be a field of a shape. It does not compile until it has every case.
macro_rules! mirror {
    ($(#[$attribute:meta])* $name:ident { $($case:ident),+ }) => {
        // The inner block lets the copy, which gives the TypeScript, have the original's name.
        const _: () = {
            type Original = self::$name;
            {
                #[derive(serde::Serialize, tsify::Tsify)]
                $(#[$attribute])*
                enum $name { $($case),+ }

                #[doc(hidden)]
                impl serde::Serialize for Original {
                    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                        match self { $(Self::$case => $name::$case),+ }.serialize(serializer)
                    }
                }
            }
        };
    };
}

#[cfg(feature = "engine")]
pub mod engine;
pub mod game;

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One call across the boundary however large the value is, and nothing to `free()`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).expect_throw("every shape can be written as JSON");
    js_sys::JSON::parse(&text).expect_throw("serde_json writes valid JSON")
}
