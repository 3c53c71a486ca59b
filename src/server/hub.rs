//! The thread that owns the rooms. It takes every order that is waiting, stores what they changed in one
//! commit, and only then publishes and answers. So nothing is acknowledged that the disk does not hold.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};

use super::limits::MOST_ROOMS;
use super::room::{Key, Room};
use super::scene::{Scene, Visitors};
use super::store::Store;
use super::time::Time;
use crate::notation::Message;
use crate::protocol::live::Action;

const TICK: Duration = Duration::from_millis(250);
const MOST_ORDERS_A_COMMIT: usize = 1024;
/// An empty room stays in memory this long, so that a reload does not forget who has been away.
const LINGER: u64 = 10_000;

pub type Id = Arc<str>;
type Reply<T> = oneshot::Sender<Result<T, Message>>;

enum Order {
    Open(Id, Box<Room>, Reply<()>),
    Enter(Id, Key, Reply<watch::Receiver<Scene>>),
    Act(Id, Key, u64, Action, Reply<()>),
    Leave(Id, Key),
    Health(Reply<Health>),
    Tick,
    Stop,
}

#[derive(serde::Serialize)]
pub struct Health {
    /// False while moves are refused because they cannot be stored.
    pub ok: bool,
    rooms: u64,
    open: usize,
}

pub struct Handle(mpsc::Sender<Order>);

impl Handle {
    async fn ask<T>(&self, order: impl FnOnce(Reply<T>) -> Order) -> Result<T, Message> {
        let (reply, answer) = oneshot::channel();
        // If the hub has stopped, the reply is dropped with the order.
        let _ = self.0.send(order(reply)).await;
        answer.await.unwrap_or_else(|_| Err(Message::new("live.restarting")))
    }

    pub async fn open(&self, id: Id, room: Room) -> Result<(), Message> {
        self.ask(|reply| Order::Open(id, room.into(), reply)).await
    }

    /// Whoever enters must leave.
    pub async fn enter(&self, id: Id, key: Key) -> Result<watch::Receiver<Scene>, Message> {
        self.ask(|reply| Order::Enter(id, key, reply)).await
    }

    pub async fn act(&self, id: Id, key: Key, position: u64, action: Action) -> Result<(), Message> {
        self.ask(|reply| Order::Act(id, key, position, action, reply)).await
    }

    pub async fn leave(&self, id: Id, key: Key) {
        let _ = self.0.send(Order::Leave(id, key)).await;
    }

    pub async fn health(&self) -> Result<Health, Message> {
        self.ask(Order::Health).await
    }

    pub async fn keep_ticking(&self) {
        while self.0.send(Order::Tick).await.is_ok() {
            tokio::time::sleep(TICK).await;
        }
    }

    pub async fn stop(&self) {
        let _ = self.0.send(Order::Stop).await;
        self.0.closed().await;
    }
}

/// A room in memory.
struct Open {
    /// Ahead of the scene's until the next commit.
    room: Arc<Room>,
    scene: watch::Sender<Scene>,
    visitors: Visitors,
    visited: u64,
}

impl Open {
    fn new(room: Room, now: u64) -> Self {
        let room = Arc::new(room);
        let scene = watch::Sender::new(Scene { number: 0, room: room.clone(), presence: Default::default() });
        Self { room, scene, visitors: Visitors::new(now), visited: now }
    }

    fn is_unsaved(&self) -> bool {
        !Arc::ptr_eq(&self.room, &self.scene.borrow().room)
    }

    fn flag_if_due(&mut self, now: u64) {
        if self.room.has_run_out(now) {
            Arc::make_mut(&mut self.room).flag(now);
        }
    }

    fn publish(&mut self, now: u64) {
        let presence = self.visitors.count(&self.room, now);
        if self.is_unsaved() || presence != self.scene.borrow().presence {
            let number = self.scene.borrow().number + 1;
            self.scene.send_replace(Scene { number, room: self.room.clone(), presence });
        }
    }
}

pub struct Hub {
    store: Store,
    time: Arc<Time>,
    rooms: HashMap<Id, Open>,
    /// Why the last commit failed.
    trouble: Option<String>,
    /// The rest wait for the commit.
    health_checks: Vec<Reply<Health>>,
    touched: HashSet<Id>,
    new_rooms: Vec<(Id, Box<Room>)>,
    replies: Vec<(Reply<()>, Result<(), Message>)>,
}

impl Hub {
    pub fn new(store: Store, time: Arc<Time>) -> Self {
        let (rooms, trouble, health_checks, touched, new_rooms, replies) = Default::default();
        Self { store, time, rooms, trouble, health_checks, touched, new_rooms, replies }
    }

    pub fn spawn(mut self) -> (Handle, JoinHandle<()>) {
        let (sender, mut inbox) = mpsc::channel(MOST_ORDERS_A_COMMIT);
        let thread = thread::spawn(move || {
            let (mut orders, mut is_stopping) = (Vec::new(), false);
            while !is_stopping && inbox.blocking_recv_many(&mut orders, MOST_ORDERS_A_COMMIT) > 0 {
                is_stopping = orders.iter().any(|order| matches!(order, Order::Stop));
                let now = self.time.step();
                orders.drain(..).for_each(|order| self.carry_out(order, now));
                self.commit(now);
            }
        });
        (Handle(sender), thread)
    }

    /// A socket that has gone takes no reply, and that is no failure.
    fn carry_out(&mut self, order: Order, now: u64) {
        match order {
            Order::Open(id, room, reply) => {
                let fits = self.store.rooms() + (self.new_rooms.len() as u64) < MOST_ROOMS;
                self.new_rooms.extend(fits.then_some((id, room)));
                self.replies.push((reply, if fits { Ok(()) } else { Err(Message::new("live.serverFull")) }));
            }
            Order::Enter(id, key, reply) => drop(reply.send(self.enter(id, key, now))),
            Order::Act(id, key, position, action, reply) => {
                let outcome = self.act(id, key, position, action, now);
                self.replies.push((reply, outcome));
            }
            Order::Leave(id, key) => {
                if let Some(open) = self.rooms.get_mut(&id) {
                    open.visitors.remove(key);
                    open.visited = now;
                    self.touched.insert(id);
                }
            }
            Order::Health(reply) => self.health_checks.push(reply),
            Order::Tick => self.tick(now),
            Order::Stop => {}
        }
    }

    fn enter(&mut self, id: Id, key: Key, now: u64) -> Result<watch::Receiver<Scene>, Message> {
        if !self.rooms.contains_key(&id) {
            let room = self.store.load(&id).map_err(|cause| {
                tracing::error!("cannot read a room: {cause}");
                Message::new("live.unreadable")
            })?;
            self.rooms.insert(id.clone(), Open::new(room.ok_or(Message::new("live.unknownRoom"))?, now));
        }
        let open = self.rooms.get_mut(&id).expect("it was just opened");
        open.visitors.add(key, &open.room)?;
        // The newcomer's first state must show them online, but nothing that is not yet stored.
        if !open.is_unsaved() {
            open.publish(now);
        }
        open.flag_if_due(now);
        self.touched.insert(id);
        Ok(open.scene.subscribe())
    }

    fn act(&mut self, id: Id, key: Key, position: u64, action: Action, now: u64) -> Result<(), Message> {
        let open = self.rooms.get_mut(&id).ok_or(Message::new("live.unknownRoom"))?;
        self.touched.insert(id);
        open.flag_if_due(now);
        let mut room = Room::clone(&open.room);
        room.act(key, position, action, open.visitors.count(&open.room, now).gone, now)?;
        open.room = room.into();
        Ok(())
    }

    fn tick(&mut self, now: u64) {
        match self.store.expire(now) {
            Ok(ids) => ids.iter().for_each(|id| drop(self.rooms.remove(id.as_str()))),
            Err(cause) if self.trouble.is_none() => tracing::error!("cannot remove idle rooms: {cause}"),
            Err(_) => {}
        }
        self.rooms.retain(|id, open| {
            open.flag_if_due(now);
            if open.is_unsaved() {
                self.touched.insert(id.clone());
                return true;
            }
            open.publish(now);
            !open.visitors.is_empty() || now < open.visited + LINGER
        });
    }

    /// Returns whether all that has changed is on the disk.
    fn save(&mut self, now: u64) -> bool {
        let touched = self.touched.iter().filter_map(|id| self.rooms.get_key_value(id));
        let changed = touched.filter(|(_, open)| open.is_unsaved()).map(|(id, open)| (&**id, &*open.room));
        let mut rooms = changed.chain(self.new_rooms.iter().map(|(id, room)| (&**id, &**room))).peekable();
        // The time is stored too, since a crash gives back whatever has passed since.
        let interval = if self.rooms.is_empty() && self.trouble.is_none() { 60_000 } else { 1000 };
        // Only a write can tell that the disk would take one.
        let is_due = rooms.peek().is_some() || now >= self.store.time() + interval || !self.health_checks.is_empty();
        if !is_due && self.store.check().is_ok() {
            return true;
        }
        let trouble = self.store.save(rooms, now).err().map(|cause| cause.to_string());
        match &trouble {
            _ if trouble == self.trouble => {}
            Some(cause) => tracing::error!("cannot store, so moves are refused: {cause}"),
            None => tracing::info!("storing again"),
        }
        self.trouble = trouble;
        self.trouble.is_none()
    }

    fn commit(&mut self, now: u64) {
        let is_stored = self.save(now);
        if !is_stored {
            self.time.set(self.store.time());
        }
        for id in self.touched.drain() {
            let Some(open) = self.rooms.get_mut(&id) else { continue };
            if !is_stored {
                open.room = open.scene.borrow().room.clone();
            }
            open.publish(now);
        }
        self.new_rooms.clear();
        for reply in self.health_checks.drain(..) {
            let _ = reply.send(Ok(Health { ok: is_stored, rooms: self.store.rooms(), open: self.rooms.len() }));
        }
        for (reply, outcome) in self.replies.drain(..) {
            let _ = reply.send(outcome.and(if is_stored { Ok(()) } else { Err(Message::new("live.notStored")) }));
        }
    }
}
