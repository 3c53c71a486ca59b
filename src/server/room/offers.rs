//! What needs both players: a takeback and a rematch. An offer lapses when the board changes.

use serde::{Deserialize, Serialize};

use super::{Clock, LiveGame, Outcome, Room, random_id, require};
use crate::notation::Message;
use crate::protocol::live::{Role, TimeControl};
use crate::rules::Start;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub by: Role,
    /// The start of a rematch; none for a takeback.
    pub rematch: Option<String>,
    /// A takeback that was declined cannot be asked for again, so that nobody is pestered.
    pub declined: bool,
}

impl Room {
    pub fn may_take_back(&self, role: Role) -> bool {
        self.game.after_takeback(self.mark(role)).is_some()
            && self.offer.as_ref().is_none_or(|offer| offer.by != role && offer.declined)
    }

    pub(super) fn ask_takeback(&mut self, role: Role) -> Outcome {
        self.require_under_way()?;
        require(self.game.after_takeback(self.mark(role)).is_some(), "live.noOwnMove")?;
        require(self.may_take_back(role), if self.offer_to(role).is_ok() { "live.answerFirst" } else { "live.asked" })?;
        self.offer = Some(Offer { by: role, rematch: None, declined: false });
        Ok(())
    }

    pub(super) fn offer_rematch(&mut self, role: Role, start: Start, now: u64) -> Outcome {
        require(self.is_over(), "live.finishFirst")?;
        let rematch = Some(start.to_string());
        match self.offer.as_ref().filter(|offer| offer.rematch == rematch) {
            Some(offer) if offer.by != role && !offer.declined => self.start_again(start, now),
            _ => self.offer = Some(Offer { by: role, rematch, declined: false }),
        }
        Ok(())
    }

    /// Whose offer lapses if they leave: at minutes a game, whoever accepts a rematch expects to play it now.
    pub fn must_stay_for_offer(&self) -> Option<Role> {
        let offer = self.offer.as_ref().filter(|offer| offer.rematch.is_some() && !offer.declined)?;
        matches!(self.control(), Some(TimeControl::Minutes { .. })).then_some(offer.by)
    }

    pub(super) fn withdraw(&mut self, role: Role) -> Outcome {
        require(self.offer_to(role.other()).is_ok(), "live.nothingOffered")?;
        self.offer = None;
        Ok(())
    }

    fn offer_to(&self, role: Role) -> Result<Offer, Message> {
        self.offer.clone().filter(|offer| offer.by != role && !offer.declined).ok_or(Message::new("live.noOffer"))
    }

    pub(super) fn decline(&mut self, role: Role) -> Outcome {
        self.offer = Some(Offer { declined: true, ..self.offer_to(role)? });
        Ok(())
    }

    pub(super) fn allow_takeback(&mut self, role: Role, now: u64) -> Outcome {
        let asker = self.mark(self.offer_to(role)?.by);
        let played = self.game.after_takeback(asker).ok_or(Message::new("live.noOffer"))?;
        if let Some(clock) = &mut self.clock {
            let board = &self.game.board;
            clock.take_back((played..board.moves().len()).rev().map(|index| board.start().mover(index)), played, now);
        }
        self.game.take_back(played);
        self.moved_on(now);
        Ok(())
    }

    fn start_again(&mut self, start: Start, now: u64) {
        self.game = LiveGame::new(random_id(), start, self.mark(Role::Guest));
        self.clock.iter_mut().for_each(Clock::reset);
        self.guest.iter_mut().chain([&mut self.host]).for_each(|person| person.has_result = false);
        self.moved_on(now);
        self.opening = self.position;
    }
}
