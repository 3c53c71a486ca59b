//! A match's result: whether it counts, and for whom.

use super::{Author, Match};
use crate::notation::Message;
use crate::play::{Forfeit, Game, Level};
use crate::rules::{Cell, Player, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// It is in the score between these two, X first.
    Counts([Author; 2]),
    /// One side's moves were not all one player's.
    ChangedHands,
    /// The game began from set-up stones.
    SetUp,
    /// The game arrived with its ending.
    PlayedElsewhere,
    /// It is in the totals that a version 1 save handed over.
    CarriedOver,
}

/// A game counts once, by this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FirstResult {
    pub at: u64,
    /// The line that ended, or no moves if that is not known.
    pub line: Vec<Cell>,
    pub credit: Credit,
    pub forfeit: Option<Forfeit>,
}

impl FirstResult {
    pub fn of(game: &Game, credit: Credit, at: u64) -> Self {
        Self { at, line: game.moves().to_vec(), credit, forfeit: None }
    }

    /// The lower stands. An ending that somebody else brought about must not use up the game's one result.
    fn rank(&self) -> (bool, u64) {
        (self.credit == Credit::ChangedHands, self.at)
    }
}

impl Match {
    pub fn credit(&self) -> Option<&Credit> {
        self.result.as_ref().map(|result| &result.credit)
    }

    /// The forfeit, if its position is on the board.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.result.as_ref().filter(|result| result.line == self.game.moves())?.forfeit
    }

    /// The board's status, unless the game was forfeited there.
    pub fn status(&self) -> Status {
        self.forfeit().map_or(self.game.status(), |forfeit| Status::Won(forfeit.loser.opponent()))
    }

    /// Records the end of a game that the server refereed, whose seats therefore played every move.
    pub fn end_live(&mut self, forfeit: Option<Forfeit>, now: u64) {
        self.result = Some(FirstResult { forfeit, ..FirstResult::of(&self.game, self.credit_so_far(), now) });
    }

    /// Records the result on the board, if there is one and it is the game's first.
    pub(super) fn settle(&mut self, now: u64) {
        if self.game.status() != Status::Playing {
            // Never before the result that stands, though the clock may have gone back.
            let at = self.result.as_ref().map_or(now, |first| super::later(first.at, now));
            self.offer_result(FirstResult::of(&self.game, self.credit_so_far(), at));
        }
    }

    pub(super) fn offer_result(&mut self, result: FirstResult) {
        if self.result.as_ref().is_none_or(|first| result.rank() < first.rank()) {
            self.result = Some(result);
        }
    }

    /// The authors of one side's moves on the board.
    fn authors(&self, player: Player) -> Vec<Author> {
        let path = self.tree.path(self.game.moves()).into_iter().enumerate();
        path.filter(|&(index, _)| self.start().mover(index) == player).map(|(_, node)| node.note.clone()).collect()
    }

    /// Who has played a side. Of an ending that was played elsewhere, that is not known.
    pub fn player(&self, player: Player) -> Author {
        let is_unknown =
            |result: &FirstResult| result.credit == Credit::PlayedElsewhere && result.line == self.game.moves();
        if self.result.as_ref().is_some_and(is_unknown) { Author::Nobody } else { self.latest_author(player) }
    }

    /// Whoever made a side's last move, or else whoever sits there.
    fn latest_author(&self, player: Player) -> Author {
        let last = self.authors(player).pop().filter(|author| *author != Author::Nobody);
        last.unwrap_or_else(|| self.seats.of(player).author())
    }

    /// What the moves on the board would earn, if the game ended here.
    fn credit_so_far(&self) -> Credit {
        let sole = |player| sole_author(self.authors(player), self.latest_author(player));
        match (sole(Player::X), sole(Player::O)) {
            _ if self.start().is_set_up() && !self.start().is_fair() => Credit::SetUp,
            (Some(Author::Computer(_)), Some(Author::Computer(_))) => Credit::ChangedHands,
            (Some(x), Some(o)) if x != o => Credit::Counts([x, o]),
            _ => Credit::ChangedHands,
        }
    }

    /// Whether whoever sits in each seat now has made all of that side's moves so far.
    pub fn is_in_same_hands(&self) -> bool {
        [Player::X, Player::O]
            .map(|each| sole_author(self.authors(each), self.seats.of(each).author()))
            .iter()
            .all(Option::is_some)
    }

    /// Why the result on the board is not in the score beside it, if it is not.
    pub fn score_note(&self) -> Option<Message> {
        let result = self.result.as_ref().filter(|_| self.status() != Status::Playing)?;
        let seated = [Player::X, Player::O].map(|player| self.seats.of(player).author());
        let was_given = [Player::X, Player::O].iter().any(|&player| self.authors(player).contains(&Author::Nobody));
        let id = match &result.credit {
            Credit::ChangedHands if was_given => "score.setUp",
            Credit::ChangedHands => "score.changedHands",
            _ if result.line != self.game.moves() => "score.notFirst",
            Credit::Counts(players) if *players == seated => return None,
            Credit::Counts([Author::Computer(level), _] | [_, Author::Computer(level)]) => {
                return Some(Message::new("score.against").with("level", level.name()));
            }
            Credit::Counts(_) => "score.otherPlayers",
            Credit::SetUp => "score.setUp",
            Credit::PlayedElsewhere => "score.playedElsewhere",
            Credit::CarriedOver => return None,
        };
        Some(Message::new(id))
    }
}

/// The one player behind all of these moves and `latest`, if there is one. Several levels count as the weakest.
fn sole_author(authors: Vec<Author>, latest: Author) -> Option<Author> {
    authors.into_iter().try_fold(latest, |one, other| match (one, other) {
        (Author::Computer(one), Author::Computer(other)) => Some(Author::Computer(Level::weaker(one, other))),
        (one, other) => (one == other).then_some(one),
    })
}
