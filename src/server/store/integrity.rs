//! Finding damage to the database. The server itself would not meet it in a page that it has cached, or never reads.

use std::sync::Weak;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

use super::files::Files;
use super::schema;

const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
/// A check reads the whole file, so the pause after it is this many times as long.
const PAUSE_RATIO: u32 = 1000;

/// What is wrong, if anything. It fails where there was no telling, as under another program's lock.
pub fn damage(database: &Connection) -> rusqlite::Result<Option<String>> {
    match database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)) {
        Ok(verdict) => Ok((verdict != "ok").then(|| verdict.replace('\n', " "))),
        Err(cause) => match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Ok(Some(cause.to_string())),
            _ => Err(cause),
        },
    }
}

/// On a thread of its own, until it finds damage or the store is closed.
pub fn keep_checking(files: Weak<Files>) {
    thread::spawn(move || {
        let mut pause = SHORTEST_PAUSE;
        loop {
            thread::sleep(pause);
            // Opening a database whose log has been deleted would make a new log, and spoil the rescue.
            let (Some(files), began) = (files.upgrade().filter(|files| files.are_in_place()), Instant::now()) else {
                return;
            };
            // A new connection has nothing cached.
            if let Some(found) = schema::read_only(&files.database).ok().and_then(|database| damage(&database).ok()?) {
                return drop(files.damage.set(format!("the database is damaged, so restore a backup: {found}")));
            }
            pause = SHORTEST_PAUSE.max(began.elapsed() * PAUSE_RATIO);
        }
    });
}
