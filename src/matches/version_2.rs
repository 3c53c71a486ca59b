//! Reads a match of a version 2 save, whose seats were "first" and "second" and not people.

use super::result::{Credit, FirstResult};
use super::rows::{read_date, read_id, read_lines, split};
use super::{Author, Dates, Match, Seat, Seats};
use crate::play::{Forfeit, Game};
use crate::rules::{Player, Start, Status, Variant};

impl Match {
    /// `people` are the ids of those who had the first and the second seat. `None` if the text is damaged.
    pub fn from_version_2(text: &str, people: [&str; 2]) -> Option<Self> {
        let rows = split(text);
        let [head, seats, rows @ ..] = &rows[..] else { return None };
        let (["match", id, variant, _], ["seats", "here", second, side, seated]) = (&head[..], &seats[..]) else {
            return None;
        };
        let (id, start) = (read_id(id)?, Start::from(variant.parse::<Variant>().ok()?));
        let [one, other] = people.map(String::from);
        // A friend elsewhere had no id, so each gets one of the form that `people.js` gives a stand-in.
        let friend = format!("friend-{id:.33}");
        let second = match *second {
            "here" => Seat::Here(other.clone()),
            "remote" => Seat::Link(friend),
            "live" => Seat::Live(friend),
            level => Seat::Computer(level.parse().ok()?),
        };
        let seats = Seats { first: Seat::Here(one.clone()), second, side: Player::read(side)? };
        let lines =
            read_lines(&start, rows, |index, note| match (note.strip_prefix('='), seats.of(start.mover(index))) {
                (Some(level), _) => level.parse().ok().map(Author::Computer),
                (None, Seat::Computer(_)) => note.is_empty().then_some(Author::Nobody),
                (None, seat) => note.is_empty().then(|| seat.author()),
            })?;

        let [board, rest @ ..] = lines.rest else { return None };
        let ["board", number, played, state @ ("live" | "paused"), moved] = board[..] else { return None };
        let row = |name: &str| rest.iter().find(|row| row[0] == name).map(|row| &row[1..]);
        let forfeit = match row("forfeit") {
            Some([loser, cause]) => Some(Forfeit { loser: Player::read(loser)?, cause: cause.parse().ok()? }),
            _ => None,
        };
        let mut result = None;
        if let Some([number, at, credit @ ..]) = row("result") {
            let line = lines.numbered(number).unwrap_or_default().to_vec();
            let on_board = Game::along(&start, &line, line.len()).status();
            let status = forfeit.map_or(on_board, |forfeit| Status::Won(forfeit.loser.opponent()));
            let credit = read_credit(credit, status, seats.side, [one, other])?;
            result = Some(FirstResult { at: read_date(at)?, line, credit, forfeit });
        }
        let game = Game::along(&start, &lines.tree.line_through(lines.numbered(number)?), played.parse().ok()?);
        let dates = Dates { played: read_date(moved)?, shown: read_date(moved)?, seated: read_date(seated)? };
        Some(Self { id, tree: lines.tree, game, seats, paused: state == "paused", result, dates })
    }
}

/// A result stays in the score where it was counted, so that the totals are the same. That score was the
/// first seat's against a level, or else against the second seat, even for a game by link.
fn read_credit(words: &[&str], status: Status, side: Player, [one, other]: [String; 2]) -> Option<Credit> {
    let firsts_mark = match (*words.first()?, status) {
        ("won", Status::Won(winner)) => winner,
        ("lost", Status::Won(winner)) => winner.opponent(),
        ("tied", Status::Draw) => side,
        ("computer-idle", _) => return Some(Credit::ChangedHands),
        ("played-elsewhere", _) => return Some(Credit::PlayedElsewhere),
        ("carried-over", _) => return Some(Credit::CarriedOver),
        _ => return None,
    };
    let opponent =
        words.get(1).map_or(Some(Author::Person(other)), |level| level.parse().ok().map(Author::Computer))?;
    let first = Author::Person(one);
    Some(Credit::Counts(if firsts_mark == Player::X { [first, opponent] } else { [opponent, first] }))
}
