//! A stored room and who is in it, and how that looks from each seat.

use std::sync::Arc;

use super::limits::{CLAIM_AFTER, MOST_TABS_A_SEAT, MOST_WATCHERS};
use super::room::{Key, Room};
use super::time::Time;
use crate::notation::Message;
use crate::protocol::live::{Notice, OfferState, Role, RoomForfeit, RoomGame, RoomState, Sitter};

const ROLES: [Role; 2] = [Role::Host, Role::Guest];

/// The sockets in a room. None of this is stored, so after a restart nobody has been away for long.
pub struct Visitors {
    keys: Vec<Key>,
    /// When the host, and the guest, were last here.
    seen: [u64; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Presence {
    online: [bool; 2],
    /// Each browser counts once, however many tabs it has.
    watchers: usize,
    /// A player whose game the other may claim.
    pub gone: Option<Role>,
}

impl Visitors {
    pub fn new(now: u64) -> Self {
        Self { keys: Vec::new(), seen: [now; 2] }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn add(&mut self, key: Key, room: &Room) -> Result<(), Message> {
        let role = room.role_of(key);
        let alike = self.keys.iter().filter(|&&each| room.role_of(each) == role).count();
        match role {
            Some(_) if alike >= MOST_TABS_A_SEAT => Err(Message::new("live.tooManyTabs").with("count", alike)),
            None if alike >= MOST_WATCHERS => Err(Message::new("live.tooManyWatchers").with("count", alike)),
            _ => {
                self.keys.insert(self.keys.partition_point(|&each| each < key), key);
                Ok(())
            }
        }
    }

    pub fn remove(&mut self, key: Key) {
        if let Ok(at) = self.keys.binary_search(&key) {
            self.keys.remove(at);
        }
    }

    /// Notes who is here now.
    pub fn count(&mut self, room: &Room, now: u64) -> Presence {
        let mut presence = Presence::default();
        for tabs in self.keys.chunk_by(Key::eq) {
            match room.role_of(tabs[0]) {
                Some(role) => (presence.online[role as usize], self.seen[role as usize]) = (true, now),
                None => presence.watchers += 1,
            }
        }
        // Time away counts only from the first move.
        if !room.is_under_way() {
            self.seen = [now; 2];
        }
        presence.gone = ROLES.into_iter().find(|&role| {
            presence.online[role.other() as usize] && now.saturating_sub(self.seen[role as usize]) >= CLAIM_AFTER
        });
        presence
    }
}

#[derive(Clone)]
pub struct Scene {
    pub number: u64,
    pub room: Arc<Room>,
    pub presence: Presence,
}

impl Scene {
    pub fn notice_for(&self, key: Key, time: &Time) -> Notice {
        let Self { number, room, presence } = self;
        let (role, now) = (room.role_of(key), time.now());
        let sitter = |seat: Role| {
            room.person(seat).map(|person| Sitter {
                name: person.name.clone(),
                // Anyone with the link may watch, and has no need to know a player again.
                person: if role.is_some() { person.id.clone() } else { String::new() },
                online: presence.online[seat as usize],
                wins: person.wins,
                left: room.clock.as_ref().map(|clock| clock.left(room.mark(seat), room.turn(), now)),
            })
        };
        let first = role.unwrap_or(Role::Host);
        let offer_by = |by: Option<Role>| {
            let offer = room.offer.as_ref().filter(|offer| Some(offer.by) == by)?;
            Some(OfferState { rematch: offer.rematch.clone(), declined: offer.declined })
        };
        let state = RoomState {
            position: room.position,
            game: RoomGame {
                id: room.game.id.clone(),
                record: room.game.board.record(),
                side: room.mark(first).to_string(),
                forfeit: room
                    .game
                    .forfeit
                    .map(|forfeit| RoomForfeit { loser: forfeit.loser.to_string(), cause: forfeit.cause.to_string() }),
            },
            role,
            first: sitter(first).expect("the host has a seat, and so has a guest"),
            second: sitter(first.other()),
            ties: room.ties,
            watchers: presence.watchers,
            control: room.control(),
            running: room.clock.as_ref().is_some_and(|clock| clock.is_running()),
            asked: offer_by(role.map(Role::other)).filter(|offer| !offer.declined),
            offered: offer_by(role),
            may_rename: role.is_some_and(|role| room.may_rename(role)),
            may_take_back: role.is_some_and(|role| room.may_take_back(role)),
            may_claim: role.is_some_and(|role| presence.gone == Some(role.other())),
        };
        Notice::State { number: *number, room: state.into() }
    }
}
