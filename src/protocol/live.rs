//! What a page and the server say to each other. docs/server.md tells how a conversation goes.

#![cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the page takes only the TypeScript from here"))]

use serde::{Deserialize, Serialize};
#[cfg(target_arch = "wasm32")]
use tsify::Tsify;

use super::Message;

/// The body of `POST live`.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct Opening {
    /// Here and in each action: a game's name, or a fair start of it.
    pub variant: String,
    pub secret: String,
    pub name: String,
    /// The id by which this browser's player is known to friends: up to 40 letters, digits and hyphens, or empty.
    pub person: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(untagged)]
pub enum Opened {
    Room { room: String },
    Refused { refusal: Message },
}

/// The body of `POST live/NAME/rooms` is a list of these. It reads rooms without entering them.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct Query {
    pub room: String,
    pub secret: String,
    /// The id of the room's game, if that is over and this browser has stored it.
    pub stored: Option<String>,
}

/// There is one for each `Query`, in their order.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(untagged)]
pub enum Report {
    Room { room: Box<RoomState> },
    Refused { refusal: Message },
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    /// The first on every socket.
    Hello { secret: String },
    /// The number of the last state to arrive. If it is not the latest, that is sent again.
    Seen { number: Option<u64> },
    /// `position` is that of the state in which the player decided.
    Act { position: u64, action: Action },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    Join {
        name: String,
        /// As in `Opening`.
        person: String,
    },
    Name {
        name: String,
    },
    /// `thought` is how many milliseconds the turn had been on the screen.
    Move {
        cell: String,
        thought: u64,
    },
    Resign,
    /// Asks to take back one's last move.
    Takeback,
    /// Offers another game, or accepts the same offer.
    Rematch {
        variant: String,
    },
    /// Allows a takeback.
    Accept,
    Decline,
    /// Takes back one's own offer.
    Withdraw,
    /// The host may choose these three while the board is empty.
    Variant {
        variant: String,
    },
    Starter {
        host: bool,
    },
    Clock {
        control: Option<TimeControl>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(untagged)]
pub enum TimeControl {
    /// For each player's whole game. The increment is in seconds.
    Minutes { minutes: u16, increment: u16 },
    /// For each move.
    Days { days: u16 },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    /// The whole room, so that it makes up for any that were missed.
    State { number: u64, room: Box<RoomState> },
    /// Asks a quiet page for `seen`.
    Beat,
    Refused {
        /// If it was a move, the position that it was for.
        #[serde(rename = "move")]
        move_at: Option<u64>,
        reason: Message,
    },
    /// The socket closes after this.
    Farewell { reason: Message, retry: bool },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RoomState {
    /// It grows with every change to the board, and never comes round again.
    pub position: u64,
    pub game: RoomGame,
    /// Null for a watcher.
    pub role: Option<Role>,
    /// This page's first, or for a watcher the host's. The second is null until someone joins.
    pub first: Sitter,
    pub second: Option<Sitter>,
    pub ties: u32,
    pub watchers: usize,
    pub control: Option<TimeControl>,
    /// Whether the time of the player to move is going down.
    pub running: bool,
    /// An offer that waits for this player's answer.
    pub asked: Option<OfferState>,
    /// This player's own.
    pub offered: Option<OfferState>,
    pub may_rename: bool,
    pub may_take_back: bool,
    /// The date, in milliseconds since 1970, up to which the room is kept if nothing in it changes.
    pub kept_until: u64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct RoomGame {
    /// A rematch has a new one.
    pub id: String,
    /// The variant and the moves, as in "classic B2 A1".
    pub record: String,
    /// The mark of the room's `first`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""X" | "O""#))]
    pub side: String,
    /// Null unless the game ended off the board.
    pub forfeit: Option<RoomForfeit>,
    /// When it ended, or else last changed. Null for a game that has not changed since schema 1.
    pub date: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct RoomForfeit {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""X" | "O""#))]
    pub loser: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""resigned" | "time" | "gone""#))]
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct Sitter {
    pub name: String,
    /// The id that they gave with their name. A watcher gets an empty one.
    pub person: String,
    pub online: bool,
    pub wins: u32,
    /// Milliseconds on the clock, if there is one.
    pub left: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(Tsify))]
pub struct OfferState {
    /// The start of a rematch; null for a takeback.
    pub rematch: Option<String>,
    /// The moves that a takeback would take back.
    pub cells: Vec<String>,
    pub declined: bool,
}
