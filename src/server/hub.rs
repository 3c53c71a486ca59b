//! The thread that owns the rooms. It takes every order that is waiting, stores what they changed in one
//! commit, and only then publishes and answers. So nothing is acknowledged that the disk does not hold.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::convert::identity;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};

use super::limits::MOST_ROOMS;
use super::open_room::OpenRoom;
use super::room::{Key, Room};
use super::scene::Scene;
use super::store::Store;
use super::time::{Moment, Time};
use crate::notation::Message;
use crate::protocol::live::Action;

const TICK: Duration = Duration::from_millis(250);
const MOST_ORDERS_A_COMMIT: usize = 1024;

pub type Id = Arc<str>;
type Reply<T> = oneshot::Sender<Result<T, Message>>;

enum Order {
    Open(Id, Box<Room>, Reply<()>),
    Enter(Id, Key, Reply<watch::Receiver<Scene>>),
    Act(Id, Key, u64, Action, Reply<()>),
    Leave(Id, Key),
    Read(Id, Key, Option<String>, Reply<Scene>),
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

    /// Without entering. `stored` is a finished game that the reader has.
    pub async fn read(&self, id: Id, key: Key, stored: Option<String>) -> Result<Scene, Message> {
        self.ask(|reply| Order::Read(id, key, stored, reply)).await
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

pub struct Hub {
    store: Store,
    time: Arc<Time>,
    rooms: HashMap<Id, OpenRoom>,
    /// Why the last commit failed.
    trouble: Option<String>,
    /// This and the fields below hold what is to be stored, published or answered at the next commit.
    health_checks: Vec<Reply<Health>>,
    readers: Vec<(Id, Reply<Scene>)>,
    touched: HashSet<Id>,
    new_rooms: Vec<(Id, Box<Room>)>,
    replies: Vec<(Reply<()>, Result<(), Message>)>,
}

impl Hub {
    pub fn new(store: Store, time: Arc<Time>) -> Self {
        let (rooms, trouble, health_checks, readers, touched, new_rooms, replies) = Default::default();
        Self { store, time, rooms, trouble, health_checks, readers, touched, new_rooms, replies }
    }

    pub fn spawn(mut self) -> (Handle, JoinHandle<()>) {
        let (sender, mut inbox) = mpsc::channel(MOST_ORDERS_A_COMMIT);
        let thread = thread::spawn(move || {
            let (mut orders, mut is_stopping) = (Vec::new(), false);
            while !is_stopping && inbox.blocking_recv_many(&mut orders, MOST_ORDERS_A_COMMIT) > 0 {
                is_stopping = orders.iter().any(|order| matches!(order, Order::Stop));
                let now = self.time.step();
                orders.drain(..).for_each(|order| self.carry_out(order, now));
                self.commit(now.time);
            }
        });
        (Handle(sender), thread)
    }

    /// A socket that has gone takes no reply, and that is no failure.
    fn carry_out(&mut self, order: Order, now: Moment) {
        match order {
            Order::Open(id, room, reply) => {
                let fits = self.store.rooms() + (self.new_rooms.len() as u64) < MOST_ROOMS;
                self.new_rooms.extend(fits.then_some((id, room)));
                self.replies.push((reply, if fits { Ok(()) } else { Err(Message::new("live.serverFull")) }));
            }
            Order::Enter(id, key, reply) => {
                drop(reply.send(self.in_room(id, now, |room| room.enter(key)).and_then(identity)))
            }
            Order::Act(id, key, position, action, reply) => {
                let outcome = self.in_room(id, now, |room| room.act(key, position, action, now)).and_then(identity);
                self.replies.push((reply, outcome));
            }
            Order::Leave(id, key) => drop(self.in_room(id, now, |room| room.leave(key, now))),
            Order::Read(id, key, stored, reply) => {
                match self
                    .in_room(id.clone(), now, |room| stored.iter().for_each(|game| room.acknowledge(key, game, now)))
                {
                    Ok(()) => self.readers.push((id, reply)),
                    Err(refusal) => drop(reply.send(Err(refusal))),
                }
            }
            Order::Health(reply) => self.health_checks.push(reply),
            Order::Tick => self.tick(now),
            Order::Stop => {}
        }
    }

    /// Does something in a room, which is loaded if need be, and is published after the commit.
    fn in_room<T>(&mut self, id: Id, now: Moment, work: impl FnOnce(&mut OpenRoom) -> T) -> Result<T, Message> {
        let room = match self.rooms.entry(id.clone()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(closed) => {
                let room = self.store.load(&id).map_err(|cause| {
                    tracing::error!("cannot read a room: {cause}");
                    Message::new("live.unreadable")
                })?;
                closed.insert(OpenRoom::new(room.ok_or(Message::new("live.unknownRoom"))?, now))
            }
        };
        let outcome = work(room);
        room.catch_up(now);
        self.touched.insert(id);
        Ok(outcome)
    }

    fn tick(&mut self, now: Moment) {
        match self.store.expire(now.time) {
            Ok(ids) => ids.iter().for_each(|id| drop(self.rooms.remove(id.as_str()))),
            Err(cause) if self.trouble.is_none() => tracing::error!("cannot remove idle rooms: {cause}"),
            Err(_) => {}
        }
        self.rooms.retain(|id, room| {
            room.catch_up(now);
            if room.unsaved().is_some() {
                self.touched.insert(id.clone());
            }
            room.is_in_use(now) || self.touched.contains(id)
        });
    }

    /// Returns whether all that has changed is on the disk.
    fn save(&mut self, now: u64) -> bool {
        let touched = self.touched.iter().filter_map(|id| self.rooms.get_key_value(id));
        let changed = touched.filter_map(|(id, room)| Some((&**id, room.unsaved()?)));
        let mut rooms = changed.chain(self.new_rooms.iter().map(|(id, room)| (&**id, &**room))).peekable();
        // The time is stored too, since a crash gives back whatever has passed since.
        let interval = if self.rooms.is_empty() && self.trouble.is_none() { 60_000 } else { 1000 };
        // Only a write can tell /health that the disk would take one.
        let interval = if self.health_checks.is_empty() { interval } else { 250 };
        let is_due = rooms.peek().is_some() || now >= self.store.time() + interval;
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
            let Some(room) = self.rooms.get_mut(&id) else { continue };
            if !is_stored {
                room.roll_back();
            }
            room.publish();
        }
        self.new_rooms.clear();
        for (id, reply) in self.readers.drain(..) {
            let _ = reply.send(self.rooms.get(&id).map(OpenRoom::scene).ok_or(Message::new("live.unknownRoom")));
        }
        for reply in self.health_checks.drain(..) {
            let _ = reply.send(Ok(Health {
                ok: self.trouble.is_none(),
                rooms: self.store.rooms(),
                open: self.rooms.len(),
            }));
        }
        for (reply, outcome) in self.replies.drain(..) {
            let _ = reply.send(outcome.and(if is_stored { Ok(()) } else { Err(Message::new("live.notStored")) }));
        }
    }
}
