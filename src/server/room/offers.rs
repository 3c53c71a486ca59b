//! What needs both players: a takeback and a rematch. An offer lapses when the board changes.

use serde::{Deserialize, Serialize};

use super::{Outcome, Room, random_id, require, variant_named};
use crate::notation::Message;
use crate::play::matches::{Clock, Match};
use crate::protocol::live::Role;
use crate::rules::Variant;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub by: Role,
    /// The variant of a rematch; none for a takeback.
    pub rematch: Option<String>,
    /// A declined takeback cannot be asked for again, so that nobody is pestered while their clock runs.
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
        if self.offer_to(role).is_ok_and(|offer| offer.rematch == rematch) {
            return self.accept(role, now);
        }
        self.offer = Some(Offer { by: role, rematch, declined: false });
        Ok(())
    }

    fn offer_to(&self, role: Role) -> Result<Offer, Message> {
        self.offer.clone().filter(|offer| offer.by != role && !offer.declined).ok_or(Message::new("live.noOffer"))
    }

    pub(super) fn decline(&mut self, role: Role) -> Outcome {
        self.offer = Some(Offer { declined: true, ..self.offer_to(role)? });
        Ok(())
    }

    pub(super) fn accept(&mut self, role: Role, now: u64) -> Outcome {
        let offer = self.offer_to(role)?;
        if let Some(variant) = offer.rematch {
            self.game = Match::live(random_id(), variant_named(&variant)?, self.mark(Role::Guest));
            self.opening = self.position + 1;
        } else if let Some(played) = self.game.after_takeback(self.mark(offer.by)) {
            let turn = self.turn();
            self.game.take_back(played);
            if let Some(clock) = &mut self.clock {
                clock.stop(turn, now);
                clock.start(now);
            }
        }
        if self.game.is_empty() {
            self.clock.iter_mut().for_each(Clock::reset);
        }
        self.moved_on(now);
        Ok(())
    }
}
