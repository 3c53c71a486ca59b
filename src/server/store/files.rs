//! The database as files: itself, its write-ahead log, and a lock.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::UNIX_EPOCH;

use fs4::{FileExt, TryLockError};

use super::Result;

pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Keeps a second server out until it is dropped. A lock on the database itself would keep backups out too.
pub fn lock(database: &Path) -> Result<File> {
    let file = private().open(beside(database, "-lock"))?;
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err("another server is using it".into()),
        Err(TryLockError::Error(cause)) => Err(cause.into()),
    }
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

/// Makes the file if it is missing, and lets only its owner read it. SQLite gives its log the same rights.
pub fn make_private(path: &Path) -> io::Result<()> {
    private().open(path)?;
    // This fails if the server may write a file that it does not own, whose rights are then its owner's choice.
    #[cfg(unix)]
    let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o600));
    Ok(())
}

/// The device and the inode, which stay the same while a name stands for one file.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace a database that is open.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(path).map(|_| (0, 0))
}

fn identities(database: &Path) -> io::Result<[(u64, u64); 2]> {
    Ok([identity(database)?, identity(&beside(database, "-wal"))?])
}

pub struct Files {
    pub database: PathBuf,
    /// What is wrong inside the database, once that has been found.
    pub damage: OnceLock<String>,
    opened: [(u64, u64); 2],
    _lock: File,
}

impl Files {
    /// For a database that is open, with its log.
    pub fn new(database: &Path, lock: File) -> io::Result<Self> {
        Ok(Self { database: database.into(), damage: OnceLock::new(), opened: identities(database)?, _lock: lock })
    }

    pub fn are_in_place(&self) -> bool {
        identities(&self.database).is_ok_and(|now| now == self.opened)
    }

    /// It has the date in it, so that no earlier rescue is overwritten; and `rm rooms.sqlite*` does not match it.
    pub fn rescue_path(&self) -> PathBuf {
        let mut name = OsString::from(format!("rescued-{}-", UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()));
        name.extend(self.database.file_name());
        self.database.with_file_name(name)
    }
}
