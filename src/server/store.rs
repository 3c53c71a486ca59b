//! The database. docs/server.md describes it.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension};

use super::limits::IDLE_DAYS;
use super::room::Room;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

const VERSION: u64 = 2;
const SCHEMA: &str = "
    CREATE TABLE rooms (id TEXT PRIMARY KEY, day INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
    CREATE INDEX rooms_by_day ON rooms (day);
    CREATE TABLE time (now INTEGER NOT NULL) STRICT;
    INSERT INTO time VALUES (0);";
const DAY: u64 = 24 * 3600 * 1000;

pub struct Store {
    database: Connection,
    /// Keeps a second server out. A lock on the database itself would keep backups out too.
    _lock: Connection,
    time: u64,
    rooms: u64,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        let mut name = path.as_os_str().to_owned();
        name.push("-lock");
        let lock = Connection::open(name)?;
        lock.busy_timeout(Duration::ZERO)?;
        lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE").map_err(|_| "another server is using it")?;

        let database = Connection::open(path)?;
        let number = |query| database.query_row(query, [], |row| row.get::<_, u64>(0));
        match (number("PRAGMA user_version")?, number("SELECT count(*) FROM sqlite_schema")?) {
            (0, 0) => database.execute_batch(&format!("BEGIN; {SCHEMA} PRAGMA user_version = {VERSION}; COMMIT"))?,
            (0, _) => return Err("it is another program's database".into()),
            // The tables are the same, and its rooms can still be read. The new number keeps out a server
            // that could not read the rooms that this one writes.
            (1, _) => database.pragma_update(None, "user_version", VERSION)?,
            (VERSION, _) => {}
            (version, _) => {
                return Err(format!("its schema is version {version}, and this server knows {VERSION}").into());
            }
        }
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        let (time, rooms) = (number("SELECT now FROM time")?, number("SELECT count(*) FROM rooms")?);
        Ok(Self { database, _lock: lock, time, rooms })
    }

    /// The server's time when it last saved.
    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn load(&self, id: &str) -> Result<Option<Room>> {
        let mut query = self.database.prepare_cached("SELECT room FROM rooms WHERE id = ?")?;
        let text: Option<String> = query.query_row([id], |row| row.get(0)).optional()?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    /// All of them are on the disk when this returns, or none.
    pub fn save<'a>(&mut self, rooms: impl Iterator<Item = (&'a str, &'a Room)>, now: u64) -> Result<()> {
        let (change, day, mut added) = (self.database.transaction()?, now / DAY, 0);
        for (id, room) in rooms {
            let text = serde_json::to_string(room)?;
            // Naming the day in an update would rewrite the index with every move.
            let mut update = change.prepare_cached("UPDATE rooms SET room = ? WHERE id = ? AND day = ?")?;
            if update.execute((&text, id, day))? == 0 {
                let removed = change.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id])?;
                added +=
                    change.prepare_cached("INSERT INTO rooms VALUES (?, ?, ?)")?.execute((id, day, &text))? - removed;
            }
        }
        change.prepare_cached("UPDATE time SET now = ?")?.execute([now])?;
        change.commit()?;
        (self.time, self.rooms) = (now, self.rooms + added as u64);
        Ok(())
    }

    /// Removes some of the rooms that have been idle for too long, and returns their ids.
    pub fn expire(&mut self, now: u64) -> Result<Vec<String>> {
        let query = "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE day < ? LIMIT 200) RETURNING id";
        let oldest = (now / DAY).saturating_sub(IDLE_DAYS);
        let ids: Vec<_> = self
            .database
            .prepare_cached(query)?
            .query_map([oldest], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?;
        self.rooms -= ids.len() as u64;
        Ok(ids)
    }
}
