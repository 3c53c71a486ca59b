//! A link or a record that arrives: which match it belongs to, and what it changes there.
//!
//! A link names no match, and games on a small board often begin alike, so this is a judgement.
//! docs/formats.md gives it in words.

use super::seats::{Seat, Seats};
use super::tree::Relation;
use super::{Match, Refusal};
use crate::play::Game;
use crate::rules::{Player, Status};

pub(crate) struct Arrival {
    pub game: Game,
    /// It came from a friend, who has just moved. A record is only a position to look at.
    pub by_link: bool,
}

/// How surely an arrival belongs to a match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// Another move in a position that the match has left.
    Possible,
    Likely,
    /// The very reply that a game by link is waiting for.
    Awaited,
}

impl Arrival {
    /// The match that this belongs to, if any: the surest, and of those the newest.
    pub fn find(&self, matches: impl Iterator<Item = Match>) -> Option<Match> {
        let claims = matches.filter_map(|each| Some((self.claim(&each)?, each)));
        claims.max_by_key(|(claim, each)| (*claim, each.dates.started)).map(|(_, each)| each)
    }

    fn claim(&self, here: &Match) -> Option<Claim> {
        let moves = self.game.moves();
        let known = here.tree.known(moves);
        // A game that has been counted is found whoever sits there now, so that it cannot count again.
        let is_between_people = (here.seats.computer().is_none() || here.result.is_some())
            && known.iter().all(|ply| ply.level.is_none())
            && here.tree.known(here.main_line()).iter().all(|ply| ply.level.is_none());
        if here.game.start() != self.game.start() || known.is_empty() || !is_between_people {
            return None;
        }
        let (is_open, is_by_link) = (here.result.is_none(), here.seats.has_remote());
        let is_one_more = known.len() + 1 == moves.len();
        let answers_board = is_one_more && moves[..known.len()] == *here.game.moves();
        match here.tree.relation(moves) {
            _ if answers_board && here.awaits() == Some(Seat::Remote) => Some(Claim::Awaited),
            // A first move alone is more often a new game than an old link.
            Relation::Same | Relation::Behind if moves.len() == 1 && self.by_link => {
                (is_open && here.seats.of(Player::X) == Seat::Remote).then_some(Claim::Likely)
            }
            Relation::Behind if moves.len() == 1 => None,
            Relation::Same | Relation::Behind => Some(Claim::Likely),
            Relation::Ahead => (is_open && (is_one_more || is_by_link || known.len() > 1)).then_some(Claim::Likely),
            Relation::Branching if answers_board => Some(Claim::Likely),
            Relation::Branching => {
                (is_one_more && (is_open || is_by_link) && known.len() > 1).then_some(Claim::Possible)
            }
        }
    }

    /// A match of its own.
    pub fn start(&self, id: String, now: u64) -> Match {
        let is_answerable = self.by_link && self.game.status() == Status::Playing && !self.game.moves().is_empty();
        let seats = if is_answerable { self.seats() } else { Seats::FRIENDS };
        let mut started = Match::new(id, self.game.start().clone(), seats, now);
        started.go_on(self.game.moves(), None, now);
        started.settle(false, now);
        started
    }

    /// Takes this into the match that it belongs to, and says how it stood to it.
    pub fn join(&self, here: &mut Match, now: u64) -> Result<Relation, Refusal> {
        let moves = self.game.moves();
        let relation = here.tree.relation(moves);
        here.check_room(moves)?;
        if relation == Relation::Behind && self.by_link {
            let is_on_board = here.game.line().starts_with(moves);
            let line = here.tree.line_through(if is_on_board { here.game.line() } else { moves });
            here.show(&line, line.len(), now);
            return Ok(relation);
        }
        let news = self.news(here);
        if news > 0 && self.by_link && !here.seats.has_remote() {
            here.seat(self.seats(), now);
        }
        here.go_on(moves, None, now);
        // More than one new move means that someone else has moved for the person here.
        here.settle(news <= 1, now);
        Ok(relation)
    }

    /// How many of its moves a match lacks.
    pub fn news(&self, here: &Match) -> usize {
        self.game.moves().len() - here.tree.known(self.game.moves()).len()
    }

    /// Whoever opens a link has the next move.
    fn seats(&self) -> Seats {
        Seats::against(Seat::Remote, self.game.turn())
    }
}
