//! Finding damage to the database. The server itself would not meet it in a page that it has cached, or never reads.

use std::path::PathBuf;
use std::sync::{OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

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

/// On a thread of its own, until it finds damage or nobody is left to tell.
pub fn keep_checking(path: PathBuf, report: Weak<OnceLock<String>>) {
    thread::spawn(move || {
        let mut pause = SHORTEST_PAUSE;
        loop {
            thread::sleep(pause);
            let (Some(report), began) = (report.upgrade(), Instant::now()) else { return };
            // A new connection has nothing cached.
            if let Some(found) = schema::read_only(&path).ok().and_then(|database| damage(&database).ok()?) {
                return drop(report.set(format!("the database is damaged, so restore a backup: {found}")));
            }
            pause = SHORTEST_PAUSE.max(began.elapsed() * PAUSE_RATIO);
        }
    });
}
