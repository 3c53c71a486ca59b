//! A match as the text that is stored. docs/formats.md describes it.
//!
//! Reading replays every line, so whatever is read is sound. It is not JSON, since the lightest
//! reader for that weighs a twelfth of all that the page may load before its first move.

use std::fmt;

use super::score::{Credit, FirstResult, Outcome};
use super::seats::{Seat, Seats};
use super::tree::{Ply, cells, shared};
use super::{Back, Dates, Forfeit, LAST_DATE, Match};
use crate::play::{Cause, Game, Level};
use crate::rules::{Cell, Player, Start};

const MOST_ID_BYTES: usize = 40;

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Dates { started, moved, seated } = self.dates;
        let Seats { first, second, side } = self.seats;
        write!(f, "match {} {} {started}\nseats {first} {second} {side} {seated}", self.id, self.game.start())?;
        let mut before = Vec::new();
        for line in self.tree.lines() {
            let from = shared(&before, &cells(&line));
            write!(f, "\nline {from}")?;
            for Ply { cell, level } in &line[from..] {
                write!(f, " {cell}")?;
                level.map_or(Ok(()), |level| write!(f, "={level}"))?;
            }
            before = cells(&line);
        }
        let lines = self.lines();
        let number = |line: &[Cell]| lines.iter().position(|each| each == line).map_or(0, |index| index + 1);
        let state = if self.paused { "paused" } else { "live" };
        write!(f, "\nboard {} {} {state} {moved}", number(self.game.line()), self.game.moves().len())?;
        match &self.back {
            Some(Back::Match(id)) => write!(f, "\nprevious {id}")?,
            Some(Back::Line(line)) => write!(f, "\nleft {}", number(line))?,
            None => {}
        }
        let Some(FirstResult { at, line, credit, forfeit }) = &self.result else { return Ok(()) };
        write!(f, "\nresult {} {at} {credit}", number(line))?;
        let Some(Forfeit { loser, cause }) = forfeit else { return Ok(()) };
        write!(f, "\nforfeit {loser} {cause}")
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Here => f.write_str("here"),
            Self::Computer(level) => level.fmt(f),
            Self::Remote => f.write_str("remote"),
            Self::Live => f.write_str("live"),
        }
    }
}

impl fmt::Display for Credit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Counts(_, Outcome::Won) => "won",
            Self::Counts(_, Outcome::Tied) => "tied",
            Self::Counts(_, Outcome::Lost) => "lost",
            Self::ComputerIdle => "computer-idle",
            Self::PlayedElsewhere => "played-elsewhere",
            Self::CarriedOver => "carried-over",
        })?;
        if let Self::Counts(Some(level), _) = self { write!(f, " {level}") } else { Ok(()) }
    }
}

impl Match {
    /// `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let rows: Vec<Vec<_>> = text.split(['\n']).map(|row| row.split([' ']).collect()).collect();
        let [head, seats, rows @ ..] = &rows[..] else { return None };
        let (["match", id, variant, started], ["seats", first, second, side, seated]) = (&head[..], &seats[..]) else {
            return None;
        };
        let variant: &Start = &variant.parse().ok()?;
        let seats = Seats { first: Seat::read(first)?, second: Seat::read(second)?, side: Player::read(side)? };
        let mut read = Self::new(read_id(id)?, variant.clone(), seats, read_date(started)?);
        read.dates.seated = read_date(seated)?;

        let (mut lines, mut has_board) = (Vec::<Vec<Cell>>::new(), false);
        for row in rows {
            let line = |number: &str| lines.get(read_count(number)?.checked_sub(1)?).cloned();
            match row[..] {
                ["line", from, ref moves @ ..] if !has_board => {
                    let start = lines.last().map_or(&[][..], |before| before).get(..read_count(from)?)?;
                    let line = read_line(variant, start, moves)?;
                    read.tree.add(&line);
                    lines.push(cells(&line));
                }
                ["board", number, played, state @ ("live" | "paused"), moved] => {
                    read.game = Game::along(variant, &read.tree.line_through(&line(number)?), read_count(played)?);
                    (read.paused, read.dates.moved, has_board) = (state == "paused", read_date(moved)?, true);
                }
                ["previous", id] => read.back = Some(Back::Match(read_id(id)?)),
                ["left", number] => read.back = Some(Back::Line(read.tree.line_through(&line(number)?))),
                ["result", number, at, ref credit @ ..] => {
                    let line = line(number).unwrap_or_default();
                    read.result =
                        Some(FirstResult { at: read_date(at)?, line, credit: read_credit(credit)?, forfeit: None });
                }
                ["forfeit", loser, cause] => {
                    let cause: Cause = cause.parse().ok()?;
                    read.result.as_mut()?.forfeit = Some(Forfeit { loser: Player::read(loser)?, cause });
                }
                _ => return None,
            }
        }
        has_board.then_some(read)
    }

    /// One game of a version 1 save, which kept a single line and not who had played it.
    pub fn from_version_1(old: &OldGame, now: u64) -> Option<Self> {
        let game = Game::from_record(old.record).ok()?;
        let moves = game.moves();
        let mut made = Self::new(read_id(old.id)?, game.variant(), old.seats, now);
        let level = |index| old.seats.computer().filter(|&(side, _)| side == game.start().mover(index));
        let ply = |(index, &cell)| Ply { cell, level: level(index).map(|(_, level)| level) };
        made.tree.add(&moves.iter().enumerate().map(ply).collect::<Vec<_>>());
        made.show(moves, moves.len().saturating_sub(old.undone), now);
        made.back = read_id(old.replaced).map(Back::Match);
        // Dated before any other result, since the old totals hold this game whatever happens to it here.
        let line = if made.is_finished() { moves.to_vec() } else { Vec::new() };
        made.result = old.scored.then_some(FirstResult { at: 0, line, credit: Credit::CarriedOver, forfeit: None });
        Some(made)
    }
}

pub(crate) struct OldGame<'a> {
    pub id: &'a str,
    pub record: &'a str,
    pub undone: usize,
    pub seats: Seats,
    pub scored: bool,
    /// Empty if it replaced none.
    pub replaced: &'a str,
}

impl Seat {
    pub fn read(word: &str) -> Option<Self> {
        match word {
            "here" => Some(Self::Here),
            "remote" => Some(Self::Remote),
            "live" => Some(Self::Live),
            level => level.parse().ok().map(Self::Computer),
        }
    }
}

impl Player {
    pub(crate) fn read(word: &str) -> Option<Self> {
        match word {
            "X" => Some(Self::X),
            "O" => Some(Self::O),
            _ => None,
        }
    }
}

fn read_line(variant: &Start, start: &[Cell], moves: &[&str]) -> Option<Vec<Ply>> {
    let mut game = Game::along(variant, start, start.len());
    let mut line: Vec<_> = start.iter().map(|&cell| Ply { cell, level: None }).collect();
    for word in moves {
        let (coordinate, level) = match word.split_once(['=']) {
            Some((coordinate, level)) => (coordinate, Some(level.parse::<Level>().ok()?)),
            None => (*word, None),
        };
        line.push(Ply { cell: game.play(coordinate).ok()?, level });
    }
    Some(line)
}

fn read_credit(words: &[&str]) -> Option<Credit> {
    let (word, level) = match *words {
        [word] => (word, None),
        [word, level] => (word, Some(level.parse().ok()?)),
        _ => return None,
    };
    Some(match word {
        "won" => Credit::Counts(level, Outcome::Won),
        "tied" => Credit::Counts(level, Outcome::Tied),
        "lost" => Credit::Counts(level, Outcome::Lost),
        "computer-idle" => Credit::ComputerIdle,
        "played-elsewhere" => Credit::PlayedElsewhere,
        "carried-over" => Credit::CarriedOver,
        _ => return None,
    })
}

fn read_id(word: &str) -> Option<String> {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_plain && (1..=MOST_ID_BYTES).contains(&word.len())).then(|| word.to_owned())
}

fn read_date(word: &str) -> Option<u64> {
    word.parse().ok().filter(|&date| date <= LAST_DATE)
}

fn read_count(word: &str) -> Option<usize> {
    word.parse::<u64>().ok()?.try_into().ok()
}
