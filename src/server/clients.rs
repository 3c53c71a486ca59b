//! The count of what each client uses, and all of them together.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::sync::Notify;

use super::limits::{
    Bucket, LOGGED_REFUSALS, MOST_FILES, MOST_REQUESTS_A_CLIENT, MOST_SOCKETS_A_CLIENT, NEW_ROOMS, NEW_SOCKETS, QUERIES,
};
use crate::notation::Message;

/// What a connection is being used for.
#[derive(Clone, Copy)]
pub enum Kind {
    Http,
    Socket,
}

#[derive(Default)]
struct Client {
    /// Of each kind.
    open: [usize; 2],
    new_sockets: Bucket,
    new_rooms: Bucket,
    queries: Bucket,
    crowded: Arc<Notify>,
}

#[derive(Default)]
struct Usage {
    by_address: HashMap<IpAddr, Client>,
    open: [usize; 2],
    logged: Bucket,
    swept: u64,
}

impl Usage {
    fn of(&mut self, address: IpAddr, now: u64) -> &mut Client {
        if now > self.swept + 10_000 {
            let is_idle = |each: &Client| {
                each.open == [0; 2]
                    && [&each.new_sockets, &each.new_rooms, &each.queries].iter().all(|rate| rate.is_empty(now))
            };
            self.by_address.retain(|_, each| !is_idle(each));
            self.swept = now;
        }
        self.by_address.entry(network(address)).or_default()
    }
}

/// One home has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Clone)]
pub struct Clients {
    usage: Arc<Mutex<Usage>>,
    files: usize,
    crowded: Arc<Notify>,
}

/// An open connection's place in the count.
pub struct Pass {
    clients: Clients,
    kind: Kind,
    address: IpAddr,
    crowded: Arc<Notify>,
}

impl Pass {
    /// Ends when this client, or the server, nears its limit of plain connections, so that idle ones should go.
    pub async fn crowded(&self) {
        tokio::select! {
            () = self.crowded.notified() => {}
            () = self.clients.crowded.notified() => {}
        }
    }
}

impl Clients {
    /// The process may have this many `files` open.
    pub fn new(files: usize) -> Self {
        Self { usage: Arc::default(), files: files.min(MOST_FILES), crowded: Arc::default() }
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().expect("counting does not panic")
    }

    /// Sockets leave some files over, so that a full server can still say so.
    pub fn most(&self, kind: Kind) -> usize {
        match kind {
            Kind::Http => self.files / 4,
            Kind::Socket => self.files * 9 / 10,
        }
    }

    pub fn sockets(&self) -> usize {
        self.usage().open[Kind::Socket as usize]
    }

    pub fn may_log(&self, now: u64) -> bool {
        self.usage().logged.take(&LOGGED_REFUSALS, now)
    }

    pub fn new_room(&self, address: IpAddr, now: u64) -> Result<(), Message> {
        let fits = self.usage().of(address, now).new_rooms.take(&NEW_ROOMS, now);
        if fits { Ok(()) } else { Err(Message::new("live.tooManyRooms")) }
    }

    pub fn query(&self, address: IpAddr, now: u64) -> Result<(), Message> {
        let fits = self.usage().of(address, now).queries.take(&QUERIES, now);
        if fits { Ok(()) } else { Err(Message::new("live.tooFast")) }
    }

    /// A proxy speaks for everyone, so only the limit on all holds for it.
    pub fn connect(&self, kind: Kind, address: IpAddr, is_proxy: bool, now: u64) -> Result<Pass, Message> {
        let (mut usage, at) = (self.usage(), kind as usize);
        let is_crowded = |open, most| matches!(kind, Kind::Http) && open >= most * 3 / 4;
        if is_crowded(usage.open[at], self.most(kind)) {
            self.crowded.notify_waiters();
        }
        if usage.open[at] >= self.most(kind) {
            return Err(Message::new("live.serverFull"));
        }
        let client = usage.of(address, now);
        if !is_proxy && is_crowded(client.open[at], MOST_REQUESTS_A_CLIENT) {
            client.crowded.notify_waiters();
        }
        let fits = match kind {
            Kind::Http => is_proxy || client.open[at] < MOST_REQUESTS_A_CLIENT,
            Kind::Socket => client.open[at] < MOST_SOCKETS_A_CLIENT && client.new_sockets.take(&NEW_SOCKETS, now),
        };
        if !fits {
            return Err(Message::new("live.tooManySockets"));
        }
        let crowded = client.crowded.clone();
        client.open[at] += 1;
        usage.open[at] += 1;
        Ok(Pass { clients: self.clone(), kind, address, crowded })
    }

    /// Waits a second at most for every socket to say farewell.
    pub async fn gone(&self) {
        for _ in (0..100).take_while(|_| self.sockets() > 0) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (mut usage, at) = (self.clients.usage(), self.kind as usize);
        usage.open[at] -= 1;
        usage.of(self.address, 0).open[at] -= 1;
    }
}
