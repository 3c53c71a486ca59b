//! What a live game adds to a match. Its first seat is the host's.

use super::{Credit, Dates, FirstResult, Forfeit, Match, Seat, Seats};
use crate::rules::{Player, Status, Variant};

impl Match {
    pub fn live(id: String, variant: Variant, hosts_mark: Player) -> Self {
        Self::new(id, variant, Seats { first: Seat::Live, second: Seat::Live, side: hosts_mark }, 0)
    }

    /// How many moves are left once a player's last one is taken back, with any reply to it.
    pub fn after_takeback(&self, by: Player) -> Option<usize> {
        let own = (0..self.game.moves().len()).rfind(|&played| self.game.start().mover(played) == by);
        own.filter(|_| self.status() == Status::Playing)
    }

    /// Unlike Undo, this forgets the moves: both players have agreed that they were not played.
    pub fn take_back(&mut self, played: usize) {
        let mut shorter = Self::new(self.id.clone(), self.game.variant(), self.seats, 0);
        shorter.go_on(&self.game.moves()[..played], None, 0);
        *self = shorter;
    }

    pub fn end_by(&mut self, forfeit: Forfeit) {
        let credit = Credit::of(self.game.start(), &[], Status::Won(forfeit.loser.opponent()), self.seats);
        self.result = Some(FirstResult { at: 0, line: self.game.moves().to_vec(), credit, forfeit: Some(forfeit) });
    }

    /// The match as the page of one player keeps it, or with none as a watcher does: a game between two people.
    pub fn seen_by(&self, player: Option<Player>, date: u64) -> Self {
        let seats =
            player.map_or(Seats::against(Seat::Here, self.seats.side), |player| Seats::against(Seat::Live, player));
        let credit =
            player.map_or(Credit::PlayedElsewhere, |_| Credit::of(self.game.start(), &[], self.status(), seats));
        let result = self.result.clone().map(|result| FirstResult { at: date, credit, ..result });
        Self { seats, result, dates: Dates { started: date, moved: date, seated: date }, ..self.clone() }
    }
}
