use serde::{Serialize, Serializer};
#[cfg(target_arch = "wasm32")]
use tsify::Tsify;

use crate::notation;

/// An entry of the catalogue, and the values for its blanks.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct Message {
    id: &'static str,
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Argument>"))]
    args: Vec<(&'static str, Argument)>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(untagged)]
enum Argument {
    Text(String),
    Number(usize),
    List(Vec<Argument>),
    Message(Message),
}

fn by_name<S: Serializer>(args: &[(&str, Argument)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

impl From<&notation::Message> for Message {
    fn from(message: &notation::Message) -> Self {
        Self { id: message.id, args: message.arguments.iter().map(|(name, value)| (*name, value.into())).collect() }
    }
}

impl From<notation::Message> for Message {
    fn from(message: notation::Message) -> Self {
        Self::from(&message)
    }
}

impl From<&notation::Argument> for Argument {
    fn from(argument: &notation::Argument) -> Self {
        match argument {
            notation::Argument::Text(text) => Self::Text(text.clone()),
            notation::Argument::Number(number) => Self::Number(*number),
            notation::Argument::List(items) => Self::List(items.iter().map(Self::from).collect()),
            notation::Argument::Message(message) => Self::Message(message.into()),
        }
    }
}
