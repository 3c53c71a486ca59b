//! Playing by link: what a friend's link changes in the match that it belongs to.

use super::{Author, Match, Seat};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, Player};

/// What a link that names no game may be to a match. docs/formats.md says how the page chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The friend has sent these very moves already.
    Seen,
    /// They are the position that waits for the friend, and one move more.
    Reply,
}

/// What a link brought.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Received {
    /// How many of its moves are new.
    pub news: usize,
    /// The first move that is not as it was played before.
    pub changed: Option<Change>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// Which move, from 1.
    pub number: usize,
    pub was: Cell,
}

/// A link is sent by whoever moved last.
fn senders_mark(link: &Game) -> Player {
    link.turn().opponent()
}

impl Match {
    /// How many of a link's moves were really played here. A move that was only tried for the friend is not theirs.
    fn agreed(&self, link: &Game, friend: &Author) -> usize {
        let is_played = |index: usize, author: &Author| {
            if self.start().mover(index) == senders_mark(link) { author == friend } else { *author != Author::Nobody }
        };
        self.tree
            .path(link.moves())
            .iter()
            .enumerate()
            .take_while(|(index, node)| is_played(*index, &node.note))
            .count()
    }

    pub fn claim(&self, link: &Game) -> Option<Claim> {
        let seat @ Seat::Link(_) = self.seats.of(senders_mark(link)) else { return None };
        let (_, before) = link.moves().split_last().filter(|_| link.start() == self.start())?;
        if self.agreed(link, &seat.author()) == link.moves().len() {
            // A first move alone is more often a new game than an old link to a finished one.
            (!before.is_empty() || self.result.is_none()).then_some(Claim::Seen)
        } else {
            (before == self.game.line() && self.result.is_none()).then_some(Claim::Reply)
        }
    }

    /// The friend's seat. If someone here has taken it since, the friend is whoever had it first.
    fn friends_seat(&self, mark: Player, sender: String) -> Seat {
        let first_move = self.tree.path(self.main_line()).get(usize::from(self.start().mover(0) != mark)).copied();
        match (self.seats.of(mark), first_move.map(|node| &node.note)) {
            (seat @ Seat::Link(_), _) => seat.clone(),
            (seat, Some(author @ Author::Person(id))) if *author != seat.author() => Seat::Link(id.clone()),
            _ => Seat::Link(sender),
        }
    }

    /// Takes in a link to this match from the person with this id. A refusal changes nothing.
    pub fn receive(&mut self, link: &Game, sender: String, now: u64) -> Result<Received, Message> {
        if link.start() != self.start() {
            return Err(Message::new("link.faulty"));
        }
        let (moves, mark) = (link.moves(), senders_mark(link));
        let seat = self.friends_seat(mark, sender);
        let (author, agreed) = (seat.author(), self.agreed(link, &seat.author()));
        self.check_room(moves)?;
        if *self.seats.of(mark) != seat {
            self.seat(self.seats.with(mark, seat), now);
        }
        if agreed == moves.len() {
            let line = if self.main_line().starts_with(moves) { self.main_line() } else { moves }.to_vec();
            self.show(&line, usize::MAX, now);
            return Ok(Received { news: 0, changed: None });
        }
        let is_friends = |index| link.start().mover(index) == mark;
        let mut rivals = self.tree.after(&moves[..agreed]).0.iter().filter(|node| node.cell != moves[agreed]);
        let was =
            rivals.rfind(|node| if is_friends(agreed) { node.note == author } else { node.note != Author::Nobody });
        let changed = was.map(|node| Change { number: agreed + 1, was: node.cell });
        self.go_on(moves, |index| (index >= agreed && is_friends(index)).then(|| author.clone()), now);
        Ok(Received { news: moves.len() - agreed, changed })
    }
}
