//! A room in the hub's memory: as it is now, as it was last published, and who is in it.

use std::sync::Arc;

use tokio::sync::watch;

use super::room::{Key, Room};
use super::scene::{Scene, Visitors};
use super::time::Moment;
use crate::notation::Message;
use crate::protocol::live::Action;

/// A room stays in memory for this many milliseconds after its last visitor, who may only be reloading.
const LINGER: u64 = 10_000;

pub struct OpenRoom {
    /// Ahead of the scene's until the next commit.
    room: Arc<Room>,
    scene: watch::Sender<Scene>,
    visitors: Visitors,
    visited: u64,
}

impl OpenRoom {
    pub fn new(room: Room, now: Moment) -> Self {
        let room = Arc::new(room);
        let scene = watch::Sender::new(Scene { number: 0, room: room.clone(), presence: Default::default() });
        Self { room, scene, visitors: Visitors::default(), visited: now.time }
    }

    /// As it is stored.
    pub fn scene(&self) -> Scene {
        self.scene.borrow().clone()
    }

    pub fn unsaved(&self) -> Option<&Room> {
        Some(&*self.room).filter(|_| !Arc::ptr_eq(&self.room, &self.scene.borrow().room))
    }

    pub fn is_in_use(&self, now: Moment) -> bool {
        !self.visitors.is_empty() || now.time < self.visited + LINGER
    }

    pub fn enter(&mut self, key: Key) -> Result<watch::Receiver<Scene>, Message> {
        self.visitors.add(key, &self.room)?;
        // The newcomer's first state must show them online, but nothing that is not yet stored.
        if self.unsaved().is_none() {
            self.publish();
        }
        Ok(self.scene.subscribe())
    }

    pub fn leave(&mut self, key: Key, now: Moment) {
        self.visitors.remove(key);
        self.visited = now.time;
    }

    pub fn act(&mut self, key: Key, position: u64, action: Action, now: Moment) -> Result<(), Message> {
        self.catch_up(now);
        let mut room = Room::clone(&self.room);
        room.act(key, position, action, now)?;
        self.room = room.into();
        Ok(())
    }

    /// A browser has stored this finished game.
    pub fn acknowledge(&mut self, key: Key, game: &str, now: Moment) {
        if let Some(role) = self.room.role_of(key).filter(|&role| self.room.owes_result(role, game)) {
            Arc::make_mut(&mut self.room).deliver_result(role, now);
        }
    }

    /// Does what nobody asks for: a loss on time, and the lapse of an offer.
    pub fn catch_up(&mut self, now: Moment) {
        if self.room.deadline().is_some_and(|deadline| deadline <= now.time) {
            Arc::make_mut(&mut self.room).flag(now);
        }
        if self.room.must_stay_for_offer().is_some_and(|role| !self.visitors.count(&self.room).has(role)) {
            Arc::make_mut(&mut self.room).offer = None;
        }
    }

    /// Forgets what could not be stored.
    pub fn roll_back(&mut self) {
        self.room = self.scene.borrow().room.clone();
    }

    pub fn publish(&mut self) {
        let presence = self.visitors.count(&self.room);
        if self.unsaved().is_some() || presence != self.scene.borrow().presence {
            let number = self.scene.borrow().number + 1;
            self.scene.send_replace(Scene { number, room: self.room.clone(), presence });
        }
    }
}
