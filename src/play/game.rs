//! A game's history: play, undo, redo and replay.

use std::fmt;
use std::str::FromStr;

use super::Snapshot;
use crate::notation::{
    Record, RecordError, lettered, parse_cell, parse_column, write_diagram, write_link, write_record,
};
use crate::rules::{Cell, MoveError, Player, Position, Rules, Start, Status, Variant, cube};

/// A game of any variant, which passes the turn by itself. It displays as a text board.
#[derive(Clone, Debug)]
pub struct Game {
    start: Start,
    position: Position,
    /// The moves on the board, followed by those that `redo` would bring back.
    history: Vec<Cell>,
    played: usize,
}

impl Game {
    /// An empty board, X to play.
    pub fn new(variant: Variant) -> Self {
        Self::from_start(variant.into())
    }

    /// A game with no moves yet, which may have stones on the board, or O to play.
    pub fn from_start(start: Start) -> Self {
        Self { position: start.position(), start, history: Vec::new(), played: 0 }
    }

    /// Replays a record, such as `classic B2 A1 C3`.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        Self::replay(&Record::parse(text)?)
    }

    /// Replays a link: any address that ends in a fragment such as `#classic/B2-A1-C3`.
    pub fn from_link(text: &str) -> Result<Self, RecordError> {
        Self::replay(&Record::parse_link(text)?)
    }

    /// The position after `played` moves of a legal line, with the rest undone.
    pub(crate) fn along(start: &Start, line: &[Cell], played: usize) -> Self {
        let mut game = Self { history: line.to_vec(), ..Self::from_start(start.clone()) };
        while game.played < played && game.redo().is_some() {}
        game
    }

    fn replay(record: &Record) -> Result<Self, RecordError> {
        let mut game = Self::from_start(record.start.clone());
        for text in &record.moves {
            game.play(text).map_err(|cause| RecordError::in_move(game.played + 1, text, cause))?;
        }
        Ok(game)
    }

    /// Plays a coordinate, such as `B2`, and returns its cell. Drop four also takes a column's number.
    /// A refusal changes nothing.
    pub fn play(&mut self, coordinate: &str) -> Result<Cell, MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        let size = self.position.size();
        let cell = match (&self.position, parse_column(coordinate, size)) {
            (Position::Drop(game), Some(top)) => top.map(|top| game.landing(top.column()).unwrap_or(top))?,
            _ => parse_cell(coordinate, size)?,
        };
        self.play_cell(cell).map(|()| cell)
    }

    /// Plays any coordinate that the page's box takes, such as `B2` or `2,2`.
    pub(crate) fn play_typed(&mut self, coordinate: &str) -> Result<Cell, MoveError> {
        self.play(lettered(coordinate, self.position.size()).as_deref().unwrap_or(coordinate))
    }

    /// Plays a cell, and forgets any moves that were undone. A refusal changes nothing.
    pub fn play_cell(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.check(cell)?;
        self.history.truncate(self.played);
        self.history.push(cell);
        self.redo();
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = *self.moves().last()?;
        *self = Self::along(&self.start, &self.history, self.played - 1);
        Some(last)
    }

    /// Plays the last undone move again and returns it, if there is one.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.history.get(self.played)?;
        self.position.place(self.position.move_at(cell));
        self.played += 1;
        Some(cell)
    }

    /// What was on the board before the first move, and who made it.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// Whose move it is; after the end, whose it would have been.
    pub fn turn(&self) -> Player {
        self.position.turn()
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The moves on the board, in the order played.
    pub fn moves(&self) -> &[Cell] {
        &self.history[..self.played]
    }

    /// The cells that may be played, in reading order; none after the end.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.position.size().cells().filter(|&cell| self.position.check(cell).is_ok()).collect()
    }

    /// Everything needed to draw the game, as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self)
    }

    /// The start and the moves on the board, as in `classic B2 A1 C3`.
    pub fn record(&self) -> String {
        write_record(&self.start, self.moves())
    }

    /// What to add to the page's address to make a link, as in `#classic/B2-A1-C3`.
    pub fn link(&self) -> String {
        write_link(&self.start, self.moves())
    }

    /// The number of ways to play exactly `depth` more moves. The work grows exponentially.
    pub fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The moves on the board, and then those that are undone.
    pub(crate) fn line(&self) -> &[Cell] {
        &self.history
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Variant::CLASSIC)
    }
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(record: &str) -> Result<Self, RecordError> {
        Self::from_record(record)
    }
}

/// In Ultimate and Cube, a dot marks each cell that may be played. In Vanishing, a fading mark is in lower case.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = match self.position {
            Position::Line(_) | Position::Vanishing(_) | Position::Drop(_) => 1,
            Position::Ultimate(_) => 3,
            Position::Cube(_) => cube::SIDE,
        };
        let fading = self.snapshot().fading;
        let symbol = |cell| match self.position.mark(cell) {
            Some(player) if fading.contains(&cell) => player.symbol().to_ascii_lowercase(),
            Some(player) => player.symbol(),
            None if group > 1 && self.position.check(cell).is_ok() => '.',
            None => ' ',
        };
        write_diagram(f, self.position.size(), group, symbol)
    }
}
