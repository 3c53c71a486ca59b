//! Results cross to JavaScript as JSON: one call however large they are, and plain data that needs
//! no `free()`. A serialisation library would be a good part of the page's download.

use std::fmt::{Display, Write};

use wasm_bindgen::JsValue;

use crate::{Cell, Player, Status, Variant};

pub(super) trait ToJson {
    fn write_json(&self, out: &mut String);

    fn to_js(&self) -> JsValue {
        let mut json = String::new();
        self.write_json(&mut json);
        js_sys::JSON::parse(&json).unwrap_or(JsValue::NULL)
    }
}

pub(super) struct Object<'a>(pub &'a [(&'a str, &'a dyn ToJson)]);

impl ToJson for Object<'_> {
    fn write_json(&self, out: &mut String) {
        out.push('{');
        for (index, (key, value)) in self.0.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            key.write_json(out);
            out.push(':');
            value.write_json(out);
        }
        out.push('}');
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write_json(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            item.write_json(out);
        }
        out.push(']');
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write_json(&self, out: &mut String) {
        match self {
            Some(value) => value.write_json(out),
            None => out.push_str("null"),
        }
    }
}

fn write_displayed(out: &mut String, quote: &str, value: &dyn Display) {
    // Writing to a String cannot fail.
    let _ = write!(out, "{quote}{value}{quote}");
}

/// Nothing is escaped: a user's text never goes into a result, only into a thrown `Error`.
macro_rules! displayed {
    ($quote:literal: $($type:ty),+) => {$(
        impl ToJson for $type {
            fn write_json(&self, out: &mut String) {
                write_displayed(out, $quote, self);
            }
        }
    )+};
}

displayed!("\"": &str, String, Cell, Player, Status, Variant);
displayed!("": bool, usize, u32, u64);
