//! What Rust has to say: the id of an entry in `www/languages/`, and the values for its blanks.

use crate::rules::{Cell, Player};

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(String),
    /// One named `count` picks the entry's plural form.
    Number(usize),
    List(Vec<Argument>),
    /// A name, or a whole sentence that the entry quotes.
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// What players call one of Ultimate's small boards.
pub(crate) fn board_name(board: usize) -> Message {
    const IDS: [&str; 9] = [
        "board.topLeft",
        "board.topMiddle",
        "board.topRight",
        "board.middleLeft",
        "board.centre",
        "board.middleRight",
        "board.bottomLeft",
        "board.bottomMiddle",
        "board.bottomRight",
    ];
    Message::new(IDS[board % IDS.len()])
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.name())
    }
}

impl From<Player> for Argument {
    fn from(player: Player) -> Self {
        Self::Text(player.to_string())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// A sentence names at most four cells, and counts the rest.
impl From<&[Cell]> for Argument {
    fn from(cells: &[Cell]) -> Self {
        let (named, rest) = cells.split_at(cells.len().min(4));
        let more = (!rest.is_empty()).then(|| Message::new("list.more").with("count", rest.len()).into());
        Self::List(named.iter().map(|&cell| cell.into()).chain(more).collect())
    }
}
