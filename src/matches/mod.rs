//! A match: a game's lines, who played each move, the position on the board, the seats and the result.
//!
//! Times are milliseconds since 1970, and are passed in.

mod links;
mod result;
mod rows;
mod seats;
mod stored;
mod study;
#[cfg(test)]
mod tests;
mod version_2;

use crate::notation::tree::Tree;
pub(crate) use links::Claim;
pub(crate) use result::Credit;
use result::FirstResult;
pub(crate) use seats::{Author, Seat, Seats};
pub(crate) use study::Study;

use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, MoveError, Start, Status};

#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub id: String,
    tree: Tree<Author>,
    /// The position on the board. Its undone moves run to the end of a line.
    game: Game,
    seats: Seats,
    /// The player is looking back, so the computer keeps still.
    paused: bool,
    result: Option<FirstResult>,
    dates: Dates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Dates {
    /// When the last move was made.
    played: u64,
    /// When the position last changed, and the seats. Each only grows, whatever the clock does, so
    /// that of two copies the later one is known.
    shown: u64,
    seated: u64,
}

/// A move or a link that would start one more line is refused.
const MOST_LINES: usize = 500;

/// The last moment that JavaScript has a date for.
const LAST_DATE: u64 = 8_640_000_000_000_000;

fn later(date: u64, now: u64) -> u64 {
    now.max(date + 1).min(LAST_DATE)
}

impl Match {
    /// The people in the seats take over any moves that the game has so far. The computer takes over none.
    pub fn new(id: String, game: &Game, seats: Seats, now: u64) -> Self {
        let mut tree = Tree::default();
        tree.add(game.moves(), |index, author| {
            let seat = seats.of(game.start().mover(index));
            *author = if seat.level().is_some() { Author::Nobody } else { seat.author() };
        });
        let result = (game.status() != Status::Playing).then(|| FirstResult::of(game, Credit::PlayedElsewhere, now));
        let game = Game::along(game.start(), game.moves(), game.moves().len());
        Self { id, tree, game, seats, paused: false, result, dates: Dates { played: now, shown: now, seated: now } }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn lines(&self) -> Vec<Vec<Cell>> {
        self.tree.lines()
    }

    /// When it ended, or else when it last gained a move.
    pub fn date(&self) -> u64 {
        self.result.as_ref().map(|result| result.at).filter(|&at| at > 0).unwrap_or(self.dates.played)
    }

    /// Whether it has a move that is not the computer's, and so is worth keeping.
    pub fn is_played(&self) -> bool {
        self.tree.notes().iter().any(|author| !matches!(author, Author::Computer(_)))
    }

    /// The line that a list of games shows: that of the result, or else the one on the board.
    pub fn main_line(&self) -> &[Cell] {
        self.result.as_ref().map(|result| &result.line[..]).filter(|line| !line.is_empty()).unwrap_or(self.game.line())
    }

    /// Whose move is awaited: nobody's after the end, or the computer's while the player looks back.
    pub fn awaits(&self) -> Option<&Seat> {
        let seat = self.seats.of(self.game.turn());
        let keeps_still = self.paused && seat.level().is_some();
        (self.status() == Status::Playing && !keeps_still).then_some(seat)
    }

    /// Plays a coordinate. A refusal changes nothing.
    ///
    /// A person here may move for a friend elsewhere, and so takes their seat: a link's game can go on at
    /// one screen. If that move ends the game it may be a stray press, and the friend keeps the seat.
    pub fn play(&mut self, by: Seat, coordinate: &str, now: u64) -> Result<(), Message> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver.message());
        }
        let takes_seat = matches!((self.awaits(), &by), (Some(Seat::Link(_) | Seat::Live(_)), Seat::Here(_)));
        if self.awaits() != Some(&by) && !takes_seat {
            return Err(Message::new("refusal.notYourTurn"));
        }
        let (mut game, player) = (self.game.clone(), self.game.turn());
        game.play_typed(coordinate).map_err(|cause| cause.message())?;
        // The computer's reply is never refused, or it would be left thinking for ever.
        if by.level().is_none() {
            self.check_room(game.moves())?;
        }
        let last = game.moves().len() - 1;
        self.go_on(game.moves(), |index| (index == last).then(|| by.author()), now);
        if takes_seat && game.status() == Status::Playing {
            self.seat(self.seats.with(player, by), now);
        }
        Ok(())
    }

    fn check_room(&self, moves: &[Cell]) -> Result<(), Message> {
        let is_full = self.tree.would_branch(moves) && self.tree.line_count() >= MOST_LINES;
        if is_full { Err(Message::new("refusal.tooManyLines").with("count", MOST_LINES)) } else { Ok(()) }
    }

    /// Adds legal moves from the start, and shows their position. `author_of` names, by its index, who has
    /// just made a move; a move that is made again belongs to whoever made it last.
    fn go_on(&mut self, moves: &[Cell], author_of: impl Fn(usize) -> Option<Author>, now: u64) {
        self.tree.add(moves, |index, author| {
            if let Some(latest) = author_of(index) {
                *author = latest;
            }
        });
        let line = if self.game.line().starts_with(moves) { self.game.line() } else { moves }.to_vec();
        self.show(&line, moves.len(), now);
        (self.paused, self.dates.played) = (false, now.min(LAST_DATE));
        self.settle(now);
    }

    /// Shows the position after `played` moves of the first line that starts with these.
    pub fn show(&mut self, moves: &[Cell], played: usize, now: u64) {
        let line = self.tree.line_through(moves);
        self.game = Game::along(self.game.start(), &line, played);
        self.paused = played < line.len();
        self.dates.shown = later(self.dates.shown, now);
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
        self.seats.of(self.game.start().mover(played)).level().is_none()
    }

    pub fn seat(&mut self, seats: Seats, now: u64) {
        self.seats = seats;
        self.dates.seated = later(self.dates.seated, now);
        if self.paused {
            (self.paused, self.dates.shown) = (false, later(self.dates.shown, now));
        }
    }

    /// Keeps legal moves that were tried elsewhere as another line. The board and the result stay as they are.
    pub fn keep_line(&mut self, moves: &[Cell]) -> Result<(), Message> {
        self.check_room(moves)?;
        // Moves past the end of the line in play would pass for moves of the game.
        if self.game.line().is_empty() || !moves.starts_with(self.game.line()) {
            self.tree.add(moves, |_, _| {});
        }
        Ok(())
    }

    /// Takes in another copy of this match: every line of both, the earlier result, the later position
    /// and the later seats. Where dates are equal, this copy stands.
    pub fn merge(&mut self, other: &Self) {
        // An edited backup may give two games one id.
        if other.game.start() != self.game.start() {
            return;
        }
        let is_later = other.dates.shown > self.dates.shown;
        self.tree.merge(&other.tree, &|ours, theirs| {
            if *ours == Author::Nobody || is_later && *theirs != Author::Nobody {
                ours.clone_from(theirs);
            }
        });
        if is_later {
            (self.game, self.paused) = (other.game.clone(), other.paused);
            (self.dates.played, self.dates.shown) = (other.dates.played, other.dates.shown);
        }
        if other.dates.seated > self.dates.seated {
            (self.seats, self.dates.seated) = (other.seats.clone(), other.dates.seated);
        }
        if let Some(theirs) = &other.result {
            self.offer_result(theirs.clone());
        }
        let line = self.tree.line_through(self.game.line());
        self.game = Game::along(self.game.start(), &line, self.game.moves().len());
    }

    fn start(&self) -> &Start {
        self.game.start()
    }
}
