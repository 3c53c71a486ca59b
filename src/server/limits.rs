//! Every limit, and the count of what each client uses. docs/server.md lists them.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use crate::notation::Message;

pub const MOST_MESSAGE_BYTES: usize = 1024;
pub const MOST_NAME_CHARACTERS: usize = 24;
pub const MOST_MINUTES: u16 = 180;
pub const MOST_INCREMENT: u16 = 180;
pub const MOST_WATCHERS: usize = 100;
pub const MOST_TABS_A_SEAT: usize = 10;
pub const MOST_ROOMS: u64 = 1_000_000;
pub const MOST_FILES: usize = 60_000;
const MOST_SOCKETS_A_CLIENT: usize = 200;
pub const IDLE_DAYS: u64 = 14;
pub const CLAIM_AFTER: u64 = 120_000;

pub const MESSAGES: Rate = Rate { burst: 60, then_every: 50 };
const NEW_SOCKETS: Rate = Rate { burst: 600, then_every: 50 };
const NEW_ROOMS: Rate = Rate { burst: 200, then_every: 20_000 };

/// How many HTTP connections, and how many sockets, fit in this many open files. Each of the first may have a
/// file of the site open too, and a few are left over for the database and for refusals.
pub fn fitting(files: usize) -> (usize, usize) {
    let files = files.min(MOST_FILES);
    (files / 25, files * 9 / 10)
}

pub struct Rate {
    burst: u64,
    then_every: u64,
}

/// A leaky bucket, as the time when it will be empty.
#[derive(Default)]
pub struct Bucket(u64);

impl Bucket {
    pub fn take(&mut self, rate: &Rate, now: u64) -> bool {
        let empty = self.0.max(now) + rate.then_every;
        let fits = empty <= now + rate.burst * rate.then_every;
        if fits {
            self.0 = empty;
        }
        fits
    }
}

#[derive(Default)]
struct Client {
    sockets: usize,
    new_sockets: Bucket,
    new_rooms: Bucket,
}

#[derive(Default)]
struct Usage {
    by_address: HashMap<IpAddr, Client>,
    sockets: usize,
    swept: u64,
}

impl Usage {
    fn of(&mut self, address: IpAddr, now: u64) -> &mut Client {
        if now > self.swept + 10_000 {
            self.by_address.retain(|_, each| each.sockets > 0 || each.new_sockets.0.max(each.new_rooms.0) > now);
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

pub struct Clients {
    usage: Mutex<Usage>,
    most_sockets: usize,
}

/// An open socket's place in the count.
pub struct Pass<'a>(&'a Clients, IpAddr);

impl Clients {
    pub fn new(most_sockets: usize) -> Self {
        Self { usage: Mutex::default(), most_sockets }
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().expect("counting does not panic")
    }

    pub fn sockets(&self) -> usize {
        self.usage().sockets
    }

    pub fn new_room(&self, address: IpAddr, now: u64) -> Result<(), Message> {
        let fits = self.usage().of(address, now).new_rooms.take(&NEW_ROOMS, now);
        if fits { Ok(()) } else { Err(Message::new("live.tooManyRooms")) }
    }

    pub fn new_socket(&self, address: IpAddr, now: u64) -> Result<Pass<'_>, Message> {
        let mut usage = self.usage();
        if usage.sockets >= self.most_sockets {
            return Err(Message::new("live.serverFull"));
        }
        let client = usage.of(address, now);
        if client.sockets >= MOST_SOCKETS_A_CLIENT || !client.new_sockets.take(&NEW_SOCKETS, now) {
            return Err(Message::new("live.tooManySockets"));
        }
        client.sockets += 1;
        usage.sockets += 1;
        Ok(Pass(self, address))
    }

    /// Waits a second at most for every socket to say farewell.
    pub async fn gone(&self) {
        for _ in (0..100).take_while(|_| self.sockets() > 0) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut usage = self.0.usage();
        usage.sockets -= 1;
        usage.of(self.1, 0).sockets -= 1;
    }
}
