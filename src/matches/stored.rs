//! A match as the text that is stored. docs/storage.md describes it.

use std::fmt;

use super::result::{Credit, FirstResult};
use super::rows::{Lines, read_date, read_id, read_lines, split, write_lines};
use super::{Author, Dates, Match, Seat, Seats};
use crate::play::{Forfeit, Game};
use crate::rules::{Cell, Player, Start};

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Dates { played, shown, seated }, Seats { first, second, side }) = (self.dates, &self.seats);
        write!(f, "match {} {} {played}\nseats {first} {second} {side} {seated}", self.id, self.start())?;
        write_lines(f, &self.tree)?;
        let lines = self.lines();
        let number = |line: &[Cell]| lines.iter().position(|each| each == line).map_or(0, |index| index + 1);
        let state = if self.paused { "paused" } else { "live" };
        write!(f, "\nboard {} {} {state} {shown}", number(self.game.line()), self.game.moves().len())?;
        let Some(FirstResult { at, line, credit, forfeit }) = &self.result else { return Ok(()) };
        write!(f, "\nresult {} {at} {credit}", number(line))?;
        forfeit.map_or(Ok(()), |Forfeit { loser, cause }| write!(f, "\nforfeit {loser} {cause}"))
    }
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nobody => Ok(()),
            Self::Person(id) => write!(f, "@{id}"),
            Self::Computer(level) => write!(f, "={level}"),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Here(id) => write!(f, "here:{id}"),
            Self::Link(id) => write!(f, "link:{id}"),
            Self::Live(id) => write!(f, "live:{id}"),
            Self::Computer(level) => write!(f, "computer:{level}"),
        }
    }
}

impl fmt::Display for Credit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Counts([x, o]) => return write!(f, "counts {x} {o}"),
            Self::ChangedHands => "changed-hands",
            Self::SetUp => "set-up",
            Self::PlayedElsewhere => "played-elsewhere",
            Self::CarriedOver => "carried-over",
        })
    }
}

impl Match {
    /// `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let rows = split(text);
        let [head, seats, rows @ ..] = &rows[..] else { return None };
        let (["match", id, start, played], ["seats", first, second, side, seated]) = (&head[..], &seats[..]) else {
            return None;
        };
        let start: Start = start.parse().ok()?;
        let seat = |word: &str| word.split_once(':').and_then(|(kind, id)| Seat::read(kind, id));
        let seats = Seats { first: seat(first)?, second: seat(second)?, side: Player::read(side)? };
        let lines = read_lines(&start, rows, |_, note| Author::read(note))?;
        let [board, ending @ ..] = lines.rest else { return None };
        let ["board", number, moves, state @ ("live" | "paused"), shown] = board[..] else { return None };
        Some(Self {
            id: read_id(id)?,
            game: Game::along(&start, &lines.tree.line_through(lines.numbered(number)?), moves.parse().ok()?),
            seats,
            paused: state == "paused",
            result: if ending.is_empty() { None } else { Some(read_result(ending, &lines)?) },
            dates: Dates { played: read_date(played)?, shown: read_date(shown)?, seated: read_date(seated)? },
            tree: lines.tree,
        })
    }
}

fn read_result(rows: &[Vec<&str>], lines: &Lines<Author>) -> Option<FirstResult> {
    let ["result", number, at, credit @ ..] = &rows[0][..] else { return None };
    let player = |word| Author::read(word).filter(|author| *author != Author::Nobody);
    let credit = match credit {
        ["counts", x, o] => Credit::Counts([player(x)?, player(o)?]),
        ["changed-hands"] => Credit::ChangedHands,
        ["set-up"] => Credit::SetUp,
        ["played-elsewhere"] => Credit::PlayedElsewhere,
        ["carried-over"] => Credit::CarriedOver,
        _ => return None,
    };
    let forfeit = match rows[1..].iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
        [] => None,
        [["forfeit", loser, cause]] => Some(Forfeit { loser: Player::read(loser)?, cause: cause.parse().ok()? }),
        _ => return None,
    };
    Some(FirstResult { at: read_date(at)?, line: lines.numbered(number).unwrap_or_default().to_vec(), credit, forfeit })
}

impl Seat {
    pub fn read(kind: &str, id: &str) -> Option<Self> {
        match kind {
            "here" => read_id(id).map(Self::Here),
            "link" => read_id(id).map(Self::Link),
            "live" => read_id(id).map(Self::Live),
            "computer" => id.parse().ok().map(Self::Computer),
            _ => None,
        }
    }
}

impl Author {
    fn read(word: &str) -> Option<Self> {
        match word.split_at_checked(1) {
            None => word.is_empty().then_some(Self::Nobody),
            Some(("@", id)) => read_id(id).map(Self::Person),
            Some(("=", level)) => level.parse().ok().map(Self::Computer),
            Some(_) => None,
        }
    }
}
