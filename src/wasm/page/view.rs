//! A match as the page sees it.

use serde::Serialize;
use tsify::Tsify;

use crate::Player;
use crate::play::Level;
use crate::play::matches::{self, Back, Credit, Match, Outcome};
use crate::protocol::Message;
use crate::wasm::shapes::game::Snapshot;

/// A match as a value: its stored text, and what the list of games and the score need of it.
#[derive(Serialize, Tsify)]
pub struct Game {
    id: String,
    /// Only Rust reads this.
    text: String,
    empty: bool,
    finished: bool,
    /// In milliseconds since 1970.
    started: u64,
    changed: u64,
    /// The id of the match that it replaced, while that may still have been an accident.
    previous: Option<String>,
    /// What it adds to a score.
    point: Option<Point>,
}

#[derive(Serialize, Tsify)]
pub struct Point {
    /// Which score.
    score: String,
    /// Its first player's wins, the ties, or its second player's wins.
    #[tsify(type = "0 | 1 | 2")]
    column: usize,
}

fn score_name(game: &Match, level: Option<Level>) -> String {
    let variant = game.game().variant();
    level.map_or_else(|| format!("{variant}/friend"), |level| format!("{variant}/{level}"))
}

impl From<&Match> for Game {
    fn from(game: &Match) -> Self {
        let point = game.result().and_then(|result| {
            let Credit::Counts(level, outcome) = result.credit else { return None };
            let column = match outcome {
                Outcome::Won => 0,
                Outcome::Tied => 1,
                Outcome::Lost => 2,
            };
            Some(Point { score: score_name(game, level), column })
        });
        Self {
            id: game.id.clone(),
            text: game.to_string(),
            empty: game.is_empty(),
            finished: game.is_finished(),
            started: game.dates().started,
            changed: game.dates().moved.max(game.dates().seated),
            previous: if let Some(Back::Match(id)) = game.back() { Some(id.clone()) } else { None },
            point,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SeatKind {
    Here,
    Computer,
    Remote,
    Live,
}

impl From<matches::Seat> for SeatKind {
    fn from(seat: matches::Seat) -> Self {
        match seat {
            matches::Seat::Here => Self::Here,
            matches::Seat::Computer(_) => Self::Computer,
            matches::Seat::Remote => Self::Remote,
            matches::Seat::Live => Self::Live,
        }
    }
}

/// Everything needed to draw a match, and to offer what may be done in it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    snapshot: Snapshot,
    /// Why the game ended here, if the board does not show it.
    forfeit: Option<Message>,
    /// The moves on the board, as a record and as a link.
    record: String,
    link: String,
    /// The mark of the score's first player, who is the person here.
    side: Player,
    /// Who has the other mark.
    opponent: SeatKind,
    level: Option<Level>,
    /// Whether that level never errs on this board.
    perfect: bool,
    /// Who has the turn, and whether their move is awaited: not after the end, nor the computer's while looking back.
    mover: SeatKind,
    awaited: bool,
    /// How many moves Undo and Redo would leave on the board.
    after_undo: Option<usize>,
    after_redo: Option<usize>,
    /// How many lines there are, and the index of the one that was last left.
    lines: usize,
    left_line: Option<usize>,
    /// Which score these players have.
    score: String,
    /// Why the result on the board is not in that score.
    score_note: Option<Message>,
}

impl From<&Match> for View {
    fn from(shown: &Match) -> Self {
        let (game, seats) = (shown.game(), shown.seats());
        let lines = shown.lines();
        let left_line = lines.iter().position(|line| matches!(shown.back(), Some(Back::Line(left)) if left == line));
        Self {
            snapshot: shown.snapshot().into(),
            forfeit: shown.forfeit().map(|forfeit| forfeit.message().into()),
            record: game.record(),
            link: game.link(),
            side: seats.side,
            opponent: seats.second.into(),
            level: seats.level(),
            perfect: seats.level().is_some_and(|level| level.is_perfect_at(game.variant())),
            mover: seats.of(game.turn()).into(),
            awaited: shown.awaits().is_some(),
            after_undo: shown.after_undo(),
            after_redo: shown.after_redo(),
            lines: lines.len(),
            left_line,
            score: score_name(shown, seats.level()),
            score_note: shown.score_note().map(Message::from),
        }
    }
}
