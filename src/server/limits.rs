//! Every limit but a name's length, which the page shares. docs/server.md lists them.

pub const DAY: u64 = 24 * 3600 * 1000;

pub const MOST_MESSAGE_BYTES: usize = 1024;
pub const MOST_PERSON_ID_BYTES: usize = 40;
pub const MOST_MINUTES: u16 = 180;
pub const MOST_INCREMENT: u16 = 180;
pub const MOST_DAYS_A_MOVE: u16 = 14;
pub const MOST_WATCHERS: usize = 100;
pub const MOST_TABS_A_SEAT: usize = 10;
pub const MOST_ROOMS: u64 = 1_000_000;
pub const MOST_ROOMS_A_QUERY: usize = 50;
pub const MOST_QUERY_BYTES: usize = 8192;
pub const MOST_LINK_BYTES: usize = 300;
pub const MOST_FILES: usize = 60_000;
pub const MOST_SITE_FILES: usize = 5000;
pub const MOST_SITE_BYTES: u64 = 200_000_000;
/// A client may be a whole school, in which each browser opens six plain connections at once.
pub const MOST_SOCKETS_A_CLIENT: usize = 1000;
pub const MOST_REQUESTS_A_CLIENT: usize = 3000;
/// For a room with a game to finish, or a result that a player has not had; and for any other.
pub const IDLE_DAYS: u64 = 90;
pub const IDLE_DAYS_UNUSED: u64 = 14;

pub const MESSAGES: Rate = Rate { burst: 60, then_every: 50 };
pub const NEW_SOCKETS: Rate = Rate { burst: 3000, then_every: 20 };
pub const QUERIES: Rate = Rate { burst: 3000, then_every: 20 };
pub const NEW_ROOMS: Rate = Rate { burst: 1000, then_every: 5000 };
pub const LOGGED_REFUSALS: Rate = Rate { burst: 100, then_every: 1000 };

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

    pub fn is_empty(&self, now: u64) -> bool {
        self.0 <= now
    }
}
