//! A stored room and who is in it, and how that looks from each seat.

use std::sync::Arc;

use super::limits::{DAY, MOST_TABS_A_SEAT, MOST_WATCHERS};
use super::room::{Key, Room};
use super::time::Moment;
use crate::notation::Message;
use crate::protocol::live::{OfferState, Role, RoomForfeit, RoomGame, RoomState, Sitter};

/// The sockets in a room, in the order of their keys.
#[derive(Default)]
pub struct Visitors {
    keys: Vec<Key>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Presence {
    online: [bool; 2],
    /// Each browser counts once, however many tabs it has.
    watchers: usize,
}

impl Presence {
    pub fn has(self, role: Role) -> bool {
        self.online[role as usize]
    }
}

impl Visitors {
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

    pub fn count(&self, room: &Room) -> Presence {
        let mut presence = Presence::default();
        for tabs in self.keys.chunk_by(Key::eq) {
            match room.role_of(tabs[0]) {
                Some(role) => presence.online[role as usize] = true,
                None => presence.watchers += 1,
            }
        }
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
    pub fn state_for(&self, key: Key, now: Moment) -> Box<RoomState> {
        let Self { room, presence, .. } = self;
        let role = room.role_of(key);
        let sitter = |seat: Role| {
            room.person(seat).map(|person| Sitter {
                name: person.name.clone(),
                // Anyone with the link may watch, and has no need to know a player again.
                person: if role.is_some() { person.id.clone() } else { String::new() },
                online: presence.has(seat),
                wins: person.wins,
                left: room.clock.as_ref().map(|clock| clock.left(room.mark(seat), room.turn(), now.time)),
            })
        };
        let first = role.unwrap_or(Role::Host);
        let offer_by = |by: Option<Role>| {
            let offer = room.offer.as_ref().filter(|offer| Some(offer.by) == by)?;
            let moves = room.game.board.moves();
            let kept = room.game.after_takeback(room.mark(offer.by)).unwrap_or(moves.len());
            let cells = moves[kept..].iter().map(ToString::to_string).collect();
            Some(OfferState { rematch: offer.rematch.clone(), cells, declined: offer.declined })
        };
        Box::new(RoomState {
            position: room.position,
            game: RoomGame {
                id: room.game.id.clone(),
                record: room.game.board.record(),
                side: room.mark(first).to_string(),
                forfeit: room
                    .game
                    .forfeit
                    .map(|forfeit| RoomForfeit { loser: forfeit.loser.to_string(), cause: forfeit.cause.to_string() }),
                date: room.date,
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
            kept_until: now.date_at((room.last_day + 1) * DAY),
        })
    }
}
