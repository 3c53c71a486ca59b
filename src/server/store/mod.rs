//! The database. docs/server.md describes it.

mod backup;
mod files;
mod integrity;
mod schema;

use std::error::Error;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use backup::back_up;
use files::Files;
use rusqlite::{Connection, ErrorCode, OptionalExtension};

use super::limits::DAY;
use super::room::Room;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Every room waits while the hub does, so another program's lock is soon given up on.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);

pub struct Store {
    database: Connection,
    files: Arc<Files>,
    /// What came of the rescue, once the files have been found gone.
    rescue: OnceLock<String>,
    time: u64,
    rooms: u64,
}

impl Store {
    /// `path` has every link resolved.
    pub fn open(path: &Path) -> Result<Self> {
        // Before anything is made beside it or changed in it.
        if path.is_dir() {
            return Err("it is a folder; name a file in it".into());
        }
        if path.exists() {
            schema::version(&schema::read_only(path)?)?;
        }
        let lock = files::lock(path)?;
        files::make_private(path)?;
        let database = Connection::open(path)?;
        database.busy_timeout(LOCK_PATIENCE)?;
        // On macOS only `fullfsync` waits for the disk. `secure_delete` overwrites a removed room's names.
        database.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")?;
        schema::bring_up_to_date(&database)?;
        // Every move waits while the log is copied into the database, so that is done a tenth as often as is usual.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 10000")?;
        let number = |query| database.query_row(query, [], |row| row.get::<_, u64>(0));
        let (time, rooms) = (number("SELECT now FROM time")?, number("SELECT count(*) FROM rooms")?);
        let files = Arc::new(Files::new(path, lock)?);
        integrity::keep_checking(Arc::downgrade(&files));
        Ok(Self { database, files, rescue: OnceLock::new(), time, rooms })
    }

    /// The server's time when it last saved.
    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn load(&self, id: &str) -> Result<Option<Room>> {
        let mut query = self.database.prepare_cached("SELECT room, last_day FROM rooms WHERE id = ?")?;
        let row = query.query_row([id], |row| <(String, u64)>::try_from(row)).optional().inspect_err(|cause| {
            if cause.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) {
                self.files.damage.get_or_init(|| cause.to_string());
            }
        })?;
        let Some((text, last_day)) = row else { return Ok(None) };
        let mut room: Room = serde_json::from_str(&text)?;
        room.last_day = last_day;
        Ok(Some(room))
    }

    /// All of them are on the disk when this returns, or none.
    pub fn save<'a>(&mut self, rooms: impl Iterator<Item = (&'a str, &'a Room)>, now: u64) -> Result<()> {
        self.check()?;
        let (change, mut added) = (self.database.transaction()?, 0);
        for (id, room) in rooms {
            let (text, day) = (serde_json::to_string(room)?, room.last_day);
            // Naming the day in an update would rewrite the index with every move.
            let mut update = change.prepare_cached("UPDATE rooms SET room = ? WHERE id = ? AND last_day = ?")?;
            if update.execute((&text, id, day))? == 0 {
                let removed = change.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id])?;
                added +=
                    change.prepare_cached("INSERT INTO rooms VALUES (?, ?, ?)")?.execute((id, day, &text))? - removed;
            }
        }
        change.prepare_cached("UPDATE time SET now = ?")?.execute([now])?;
        change.commit()?;
        (self.time, self.rooms) = (now, self.rooms + added as u64);
        // Again, since a file may have gone during the commit.
        self.check()
    }

    /// Fails if a restart would not find what is written now. Unlike a full disk, that lasts until one.
    pub fn check(&self) -> Result<()> {
        if !self.files.are_in_place() {
            self.rescue.get_or_init(|| self.rescue());
        }
        self.rescue.get().or(self.files.damage.get()).map_or(Ok(()), |cause| Err(cause.as_str().into()))
    }

    /// A deleted file can be read for as long as it is open, so this is the last chance to keep its rooms.
    fn rescue(&self) -> String {
        let copy = self.files.rescue_path();
        match backup::copy(&self.database, &copy) {
            Ok(_) => format!("the database or its log was deleted or replaced; every room is in {}", copy.display()),
            Err(cause) => format!("the database or its log was deleted or replaced, and no copy was made: {cause}"),
        }
    }

    /// Removes some of the rooms that have been idle for too long, and returns their ids.
    pub fn expire(&mut self, now: u64) -> Result<Vec<String>> {
        let today = now / DAY;
        // Asked first, since even a delete that finds nothing would wait for the write lock.
        if !self.database.prepare_cached("SELECT 1 FROM rooms WHERE last_day < ?")?.exists([today])? {
            return Ok(Vec::new());
        }
        let query = "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE last_day < ? LIMIT 200) RETURNING id";
        let ids: Vec<_> = self
            .database
            .prepare_cached(query)?
            .query_map([today], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?;
        self.rooms -= ids.len() as u64;
        // The log still holds their names. If a reader is in the way, later commits overwrite them.
        let _ = self.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Ok(ids)
    }
}
