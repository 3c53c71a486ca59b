//! `tictactoe backup`.

use std::fs::{self, OpenOptions};
use std::path::Path;

use rusqlite::Connection;

use super::files::{self, beside};
use super::{Result, integrity, schema};

/// Copies the database as it is at one moment, whether or not a server is using it. Returns how many rooms it has.
pub fn back_up(data: &Path, to: &Path) -> Result<u64> {
    let data = data.canonicalize().map_err(|_| "there is no such file")?;
    let database = schema::read_only(&data)?;
    if schema::version(&database)? == 0 {
        return Err("it is empty".into());
    }
    if let Ok(earlier) = to.canonicalize() {
        // A server's database has a lock beside it, and a copy has none.
        let is_in_use = earlier == data || beside(&earlier, "-lock").exists();
        let refusal = match schema::read_only(&earlier).and_then(|earlier| schema::continues(&database, &earlier)) {
            Ok(true) if !is_in_use => return copy(&database, to),
            Ok(false) if !is_in_use => "is a backup of another database, or of this one at a later time",
            _ => "exists and is not a backup",
        };
        return Err(format!("{} {refusal}, so it is left as it is", to.display()).into());
    }
    copy(&database, to)
}

/// Whatever is at `to` is replaced only by a copy that is sound and on the disk.
pub fn copy(database: &Connection, to: &Path) -> Result<u64> {
    let draft = beside(to, &format!(".{}.part", std::process::id()));
    let written = write(database, &draft).and_then(|rooms| Ok(fs::rename(&draft, to).map(|()| rooms)?));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn write(database: &Connection, draft: &Path) -> Result<u64> {
    files::make_private(draft)?;
    // One read transaction. SQLite's backup interface would start again after each of the server's commits.
    database.execute("VACUUM INTO ?", [draft.to_str().ok_or("the copy's name is not Unicode")?])?;
    OpenOptions::new().write(true).open(draft)?.sync_all()?;
    let copy = schema::read_only(draft)?;
    if let Some(damage) = integrity::damage(&copy)? {
        return Err(format!("the copy is damaged: {damage}").into());
    }
    Ok(copy.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?)
}
