//! Messages in English, from the page's own catalogue. They are for the program and the libraries.

use std::fmt;
use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::message::{Argument, Message};

const PARTS: [&str; 2] =
    [include_str!("../../www/languages/en/main.json"), include_str!("../../www/languages/en/extras.json")];

static CATALOGUE: LazyLock<Value> = LazyLock::new(|| {
    // The page words its worker's messages itself, and a player downloads no language but their own.
    if cfg!(all(feature = "worker", not(feature = "js"))) {
        return Value::Null;
    }
    let entries = |part| serde_json::from_str::<Map<_, _>>(part).expect("the catalogue is JSON");
    PARTS.into_iter().flat_map(entries).collect()
});

/// An entry that has no blanks.
pub(crate) fn english(id: &'static str) -> &'static str {
    CATALOGUE[id].as_str().unwrap_or(id)
}

impl Message {
    fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(each, _)| *each == name).map(|(_, value)| value)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = if self.argument("count") == Some(&Argument::Number(1)) { "one" } else { "other" };
        let mut rest = CATALOGUE[self.id][form].as_str().unwrap_or_else(|| english(self.id));
        while let Some((text, blank)) = rest.split_once('{')
            && let Some((blank, after)) = blank.split_once('}')
        {
            let (name, conjunction) = blank.split_once(':').unwrap_or((blank, "and"));
            f.write_str(text)?;
            write_argument(f, self.argument(name).expect("a message fills every blank of its entry"), conjunction)?;
            rest = after;
        }
        f.write_str(rest)
    }
}

fn write_argument(f: &mut fmt::Formatter<'_>, argument: &Argument, conjunction: &str) -> fmt::Result {
    match argument {
        Argument::Text(text) => f.write_str(text),
        Argument::Number(number) => write!(f, "{number}"),
        Argument::Message(message) => write!(f, "{message}"),
        Argument::List(items) => items.iter().enumerate().try_for_each(|(index, item)| {
            match index {
                0 => {}
                _ if index + 1 < items.len() => f.write_str(", ")?,
                _ => write!(f, " {conjunction} ")?,
            }
            write_argument(f, item, conjunction)
        }),
    }
}
