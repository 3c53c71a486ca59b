//! Telling this program's database from any other, and bringing an earlier one up to date.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::Result;

const VERSION: u32 = 2;
/// "XOXO", in the header's field for saying whose file it is.
const APPLICATION_ID: u32 = 0x584F_584F;

const TABLES: &str = "
    CREATE TABLE rooms (id TEXT PRIMARY KEY, last_day INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
    CREATE INDEX rooms_by_day ON rooms (last_day);
    CREATE TABLE time (now INTEGER NOT NULL) STRICT;
    INSERT INTO time VALUES (0);";

/// It stays with the rooms through every backup and restore, and tells them from any other server's.
const IDENTITY: &str = "CREATE TABLE identity (id INTEGER NOT NULL) STRICT; INSERT INTO identity VALUES (random());";

/// Schema 1 had the day of a room's last change. Its rooms' text is still read as it is, by `room/stored.rs`.
const FROM_1: &str = "ALTER TABLE rooms RENAME COLUMN day TO last_day; UPDATE rooms SET last_day = last_day + 90;";
/// Schema 1 had no application id, so it is known by its columns.
const COLUMNS_1: &str = "rooms.day rooms.id rooms.room time.now";
const COLUMNS: &str = "
    SELECT coalesce(group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.name), '')
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'";

/// It never makes the file.
pub fn read_only(path: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

/// 0 for an empty database. Any that this program cannot use is refused.
pub fn version(database: &Connection) -> Result<u32> {
    let pragma = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let columns: String = database.query_row(COLUMNS, [], |row| row.get(0))?;
    match (pragma("application_id")? as u32, pragma("user_version")? as u32, columns.as_str()) {
        (0, 0, "") => Ok(0),
        (0, 1, COLUMNS_1) => Ok(1),
        (APPLICATION_ID, VERSION, _) => Ok(VERSION),
        (APPLICATION_ID, later, _) => {
            Err(format!("its schema is version {later}, and this program knows {VERSION}").into())
        }
        _ => Err("it is another program's database".into()),
    }
}

/// Whether `later` is the same server's database as `earlier`, and no older.
pub fn continues(later: &Connection, earlier: &Connection) -> Result<bool> {
    let number = |database: &Connection, query| database.query_row(query, [], |row| row.get::<_, i64>(0));
    let (id, time) = ("SELECT id FROM identity", "SELECT now FROM time");
    Ok(match version(earlier)? {
        0 => true,
        1 => number(later, time)? >= number(earlier, time)?,
        _ => number(later, id).ok() == Some(number(earlier, id)?) && number(later, time)? >= number(earlier, time)?,
    })
}

pub fn bring_up_to_date(database: &Connection) -> Result<()> {
    let change = match version(database)? {
        0 => TABLES,
        1 => {
            // The server of schema 1 locked in another way. SQLite leaves WAL only when nobody else has the file.
            database.execute_batch("PRAGMA journal_mode = DELETE").map_err(|_| "another server is using it")?;
            // It also left removed rooms' names in the free pages.
            database.execute_batch("VACUUM")?;
            FROM_1
        }
        _ => return Ok(()),
    };
    let marks = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};");
    Ok(database.execute_batch(&format!("BEGIN; {change} {IDENTITY} {marks} COMMIT"))?)
}
