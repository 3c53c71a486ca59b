//! What needs both players: a takeback and a rematch. An offer lapses when the board changes.

use serde::{Deserialize, Serialize};

use super::{Clock, LiveGame, Outcome, Room, random_id, require};
use crate::notation::Message;
use crate::protocol::live::Role;
use crate::rules::Variant;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub by: Role,
    /// The variant of a rematch; none for a takeback.
    pub rematch: Option<String>,
    /// What was declined cannot be asked for again, so that nobody is pestered.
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

    pub(super) fn offer_rematch(&mut self, role: Role, variant: Variant, now: u64) -> Outcome {
        require(self.is_over(), "live.finishFirst")?;
        let rematch = Some(variant.to_string());
        match self.offer.as_ref().filter(|offer| offer.rematch == rematch) {
            Some(offer) if offer.by == role => require(!offer.declined, "live.asked")?,
            Some(offer) if !offer.declined => self.start_again(variant, now),
            _ => self.offer = Some(Offer { by: role, rematch, declined: false }),
        }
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
        let (played, turn) = (self.game.after_takeback(asker).ok_or(Message::new("live.noOffer"))?, self.turn());
        self.game.take_back(played);
        match &mut self.clock {
            Some(clock) if played == 0 => clock.reset(),
            Some(clock) => {
                clock.stop(turn, now);
                clock.start(now);
            }
            None => {}
        }
        self.moved_on(now);
        Ok(())
    }

    fn start_again(&mut self, variant: Variant, now: u64) {
        self.game = LiveGame::new(random_id(), variant, self.mark(Role::Guest));
        self.clock.iter_mut().for_each(Clock::reset);
        self.moved_on(now);
        self.opening = self.position;
    }
}
