//! A match: a game's tree of lines, the position on the board, the two seats and the result.
//!
//! Times are milliseconds since 1970, and are passed in.

mod arrival;
mod editing;
mod forfeit;
mod score;
mod seats;
mod stored;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use arrival::Arrival;
pub(crate) use score::{Credit, FirstResult, Outcome};
pub(crate) use seats::{Seat, Seats};
pub(crate) use stored::OldGame;
pub(crate) use tree::Relation;
use tree::{Ply, Tree, cells};

use super::{Forfeit, Game, Level};
use crate::notation::{Message, lettered};
use crate::rules::{Cell, MoveError, Player, Start, Status, Variant};

#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub id: String,
    tree: Tree,
    /// The position on the board. Its undone moves run to the end of a line.
    game: Game,
    seats: Seats,
    /// The player is looking back, so the computer keeps still.
    paused: bool,
    back: Option<Back>,
    result: Option<FirstResult>,
    dates: Dates,
}

/// What was last left behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Back {
    /// The match with this id, until a person moves.
    Match(String),
    Line(Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dates {
    pub started: u64,
    /// When the position last changed, and the seats. Each only grows, whatever the clock does.
    pub moved: u64,
    pub seated: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(MoveError),
    NotYourTurn,
    TooManyLines,
}

/// The last moment that JavaScript has a date for.
const LAST_DATE: u64 = 8_640_000_000_000_000;

fn later(date: u64, now: u64) -> u64 {
    now.max(date + 1).min(LAST_DATE)
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Illegal(cause) => cause.message(),
            Self::NotYourTurn => Message::new("refusal.notYourTurn"),
            Self::TooManyLines => Message::new("refusal.tooManyLines").with("count", Match::MOST_LINES),
        }
    }
}

impl Match {
    /// A move or a record that would start one more is refused.
    pub const MOST_LINES: usize = 500;

    pub fn new(id: String, start: impl Into<Start>, seats: Seats, now: u64) -> Self {
        let dates = Dates { started: now, moved: now, seated: now };
        let (tree, game) = (Tree::default(), Game::from_start(start.into()));
        Self { id, tree, game, seats, paused: false, back: None, result: None, dates }
    }

    /// A new match with the same opponent. A game by link starts with whoever sends the first one.
    pub fn next(&self, id: String, variant: Variant, now: u64) -> Self {
        let seats =
            if self.seats.has_remote() || self.seats.second == Seat::Live { Seats::FRIENDS } else { self.seats };
        Self { back: self.as_previous(), ..Self::new(id, variant, seats, now) }
    }

    pub fn rematch(&self, id: String, now: u64) -> Self {
        let next = self.next(id, self.game.variant(), now);
        if self.seats.second == Seat::Live { next } else { Self { seats: self.seats.swapped(), ..next } }
    }

    /// Notes that this match has taken another's place on the screen.
    pub fn replace(&mut self, previous: &Self, now: u64) {
        let back = previous.as_previous();
        if previous.id != self.id && back != Some(Back::Match(self.id.clone())) {
            self.back = back;
        }
        self.touch(now);
    }

    /// A match with no moves is not worth going back to, but the one before it is.
    fn as_previous(&self) -> Option<Back> {
        if self.is_empty() { self.back.clone() } else { Some(Back::Match(self.id.clone())) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn dates(&self) -> Dates {
        self.dates
    }

    pub fn result(&self) -> Option<&FirstResult> {
        self.result.as_ref()
    }

    pub fn back(&self) -> Option<&Back> {
        self.back.as_ref().filter(|back| !matches!(back, Back::Line(line) if line == self.game.line()))
    }

    pub fn lines(&self) -> Vec<Vec<Cell>> {
        self.tree.lines().iter().map(|line| cells(line)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.game.line().is_empty()
    }

    /// The line that a list of games shows: that of the result, or else the one on the board.
    pub fn main_line(&self) -> &[Cell] {
        self.result.as_ref().map(|result| &result.line[..]).filter(|line| !line.is_empty()).unwrap_or(self.game.line())
    }

    pub fn is_finished(&self) -> bool {
        let line = self.main_line();
        self.result.as_ref().is_some_and(|result| result.forfeit.is_some())
            || Game::along(self.game.start(), line, line.len()).status() != Status::Playing
    }

    /// Whose move is awaited: nobody's after the end, or the computer's while the player looks back.
    pub fn awaits(&self) -> Option<Seat> {
        let seat = self.seats.of(self.game.turn());
        let keeps_still = self.paused && matches!(seat, Seat::Computer(_));
        (self.status() == Status::Playing && !keeps_still).then_some(seat)
    }

    /// Plays a coordinate for one seat. A refusal changes nothing.
    pub fn play(&mut self, by: Seat, coordinate: &str, now: u64) -> Result<(), Refusal> {
        self.add_move(by, coordinate, now)?;
        self.settle(true, now);
        Ok(())
    }

    /// Plays a move here for someone elsewhere, and so takes their seat: a link's game may go on at one screen.
    /// But one stray press must not decide the score, so an ending leaves the seat and the result open.
    pub fn play_for_both(&mut self, coordinate: &str, now: u64) -> Result<(), Refusal> {
        // Whoever invites a friend and then starts after all is X.
        let side = if self.is_empty() { Player::X } else { self.seats.side };
        self.add_move(self.seats.second, coordinate, now)?;
        if self.game.status() == Status::Playing {
            self.seat(Seats::against(Seat::Here, side), now);
        }
        Ok(())
    }

    fn add_move(&mut self, by: Seat, coordinate: &str, now: u64) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Illegal(MoveError::GameOver));
        }
        if self.awaits() != Some(by) {
            return Err(Refusal::NotYourTurn);
        }
        let mut game = self.game.clone();
        let lettered = lettered(coordinate, game.variant().size());
        game.play(lettered.as_deref().unwrap_or(coordinate)).map_err(Refusal::Illegal)?;
        let level = if let Seat::Computer(level) = by { Some(level) } else { None };
        if level.is_none() {
            self.check_room(game.moves())?;
            self.back.take_if(|back| matches!(back, Back::Match(_)));
        }
        self.go_on(game.moves(), level, now);
        Ok(())
    }

    fn check_room(&self, moves: &[Cell]) -> Result<(), Refusal> {
        let starts_line = self.tree.relation(moves) == Relation::Branching;
        if starts_line && self.tree.lines().len() >= Self::MOST_LINES { Err(Refusal::TooManyLines) } else { Ok(()) }
    }

    /// Adds legal moves from the start, the last of them by `level`, and shows their position.
    fn go_on(&mut self, moves: &[Cell], level: Option<Level>, now: u64) {
        let mut plies: Vec<_> = moves.iter().map(|&cell| Ply { cell, level: None }).collect();
        if let Some(last) = plies.last_mut() {
            last.level = level;
        }
        self.tree.add(&plies);
        self.follow_growth();
        let mut line = self.game.line().to_vec();
        if !line.starts_with(moves) {
            self.back = Some(Back::Line(line));
            line = self.tree.line_through(moves);
        }
        self.show(&line, moves.len(), now);
        self.paused = false;
    }

    /// Records the result on the board, if it is the game's first.
    fn settle(&mut self, played_here: bool, now: u64) {
        let (line, status) = (self.game.moves(), self.game.status());
        if status != Status::Playing && self.result.is_none() {
            let earned = Credit::of(self.game.start(), &self.tree.known(line), status, self.seats);
            let credit = if played_here { earned } else { Credit::PlayedElsewhere };
            self.result = Some(FirstResult { at: now, line: line.to_vec(), credit, forfeit: None });
        }
    }

    /// Shows the position after `played` moves of one of the tree's lines, or its end if it is shorter.
    pub fn show(&mut self, line: &[Cell], played: usize, now: u64) {
        self.game = Game::along(self.game.start(), line, played);
        self.paused = played < line.len();
        self.touch(now);
    }

    /// The same, in the line on the board.
    pub fn go_to(&mut self, played: usize, now: u64) {
        self.show(&Vec::from(self.game.line()), played, now);
    }

    /// Goes on from a position in the line on the board, with the computer free to move.
    pub fn resume_from(&mut self, played: usize, now: u64) {
        self.go_to(played, now);
        self.paused = false;
    }

    /// Goes to the end of a line, and keeps the way back to the one on the board.
    pub fn switch_to(&mut self, line: &[Cell], now: u64) {
        if line != self.game.line() {
            self.back = Some(Back::Line(self.game.line().to_vec()));
        }
        self.show(line, line.len(), now);
    }

    /// How many moves Undo leaves: it goes back to a person's last turn, past the computer's reply.
    pub fn after_undo(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&played| self.is_persons_turn(played))
    }

    /// How many moves Redo leaves: it goes on to the next such turn, or to the end.
    pub fn after_redo(&self) -> Option<usize> {
        let end = self.game.line().len();
        (self.game.moves().len() + 1..=end).find(|&played| played == end || self.is_persons_turn(played))
    }

    fn is_persons_turn(&self, played: usize) -> bool {
        !matches!(self.seats.of(self.game.start().mover(played)), Seat::Computer(_))
    }

    /// The match after a change of opponent, or of side. A game under way goes on. A finished one
    /// gives way to a new one, with this `id`; so does one by link, which must wait for its reply.
    pub fn with_players(&self, opponent: Seat, side: Option<Player>, id: String, now: u64) -> Self {
        let is_computer = matches!(opponent, Seat::Computer(_));
        let is_awaiting_reply = self.seats.has_remote() && self.result.is_none() && !self.is_empty();
        let mut changed = self.clone();
        if self.status() != Status::Playing {
            changed = self.next(id, self.game.variant(), now);
        } else if is_computer && is_awaiting_reply {
            changed = self.next(id, self.game.variant(), now);
            changed.go_on(self.game.moves(), None, now);
        }
        // Which mark one had against the computer says nothing of which friend is which.
        let is_same_kind = is_computer == self.seats.computer().is_some() && !self.seats.has_remote();
        let keeps_side = is_same_kind || is_awaiting_reply;
        let side = side.unwrap_or(if keeps_side { self.seats.side } else { Player::X });
        changed.seat(Seats::against(opponent, side), now);
        changed
    }

    /// Notes that a link to the board has gone to a friend, who has the next move. After a move of the
    /// second player's it more likely shows off a game at one screen, and changes nothing.
    pub fn send(&mut self, now: u64) {
        let is_friends_turn = self.seats.second == Seat::Here && self.game.turn() != self.seats.side;
        if self.is_empty() || is_friends_turn && self.awaits().is_some() && !self.paused {
            self.seat(Seats::against(Seat::Remote, self.game.turn().opponent()), now);
        }
    }

    fn seat(&mut self, seats: Seats, now: u64) {
        self.seats = seats;
        self.paused = false;
        self.dates.seated = later(self.dates.seated, now);
    }

    fn touch(&mut self, now: u64) {
        self.dates.moved = later(self.dates.moved, now);
    }

    /// Takes in another copy of this match: every line of both, the earlier result, the later
    /// position and the later seats. Where dates are equal, this copy stands.
    pub fn merge(&mut self, other: &Self) {
        // An edited backup may give two games one id.
        if other.game.start() != self.game.start() {
            return;
        }
        other.tree.lines().iter().for_each(|line| self.tree.add(line));
        if other.dates.moved > self.dates.moved {
            (self.game, self.paused, self.back) = (other.game.clone(), other.paused, other.back.clone());
            self.dates.moved = other.dates.moved;
        }
        if other.dates.seated > self.dates.seated {
            (self.seats, self.dates.seated) = (other.seats, other.dates.seated);
        }
        if other.result.as_ref().is_some_and(|theirs| self.result.as_ref().is_none_or(|ours| theirs.at < ours.at)) {
            self.result.clone_from(&other.result);
        }
        self.dates.started = self.dates.started.min(other.dates.started);
        self.follow_growth();
    }

    /// The lines that the match points to run to an end, however the tree has grown.
    fn follow_growth(&mut self) {
        let line = self.tree.line_through(self.game.line());
        self.game = Game::along(self.game.start(), &line, self.game.moves().len());
        if let Some(Back::Line(left)) = &mut self.back {
            *left = self.tree.line_through(left);
        }
    }
}
