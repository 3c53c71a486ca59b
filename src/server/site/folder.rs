//! The folder that `--site` names. It is read again when it changes, or when a link to it is pointed elsewhere.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};

use walkdir::WalkDir;

use super::PAGE;
use super::table::Table;
use crate::server::limits::{MOST_SITE_BYTES, MOST_SITE_FILES};

/// A listing serves the requests that follow it for this long.
const FRESH_FOR: Duration = Duration::from_millis(200);

#[derive(PartialEq)]
struct Listed {
    name: PathBuf,
    /// With every link resolved.
    path: PathBuf,
    length: u64,
    modified: SystemTime,
}

pub struct Folder {
    path: PathBuf,
    data: PathBuf,
    listing: Vec<Listed>,
    listed: Instant,
    table: Table,
    is_failing: bool,
}

impl Folder {
    pub fn open(path: PathBuf, data: PathBuf) -> io::Result<Self> {
        let listing = list(&path, &data)?;
        Ok(Self { table: read(&listing)?, path, data, listing, listed: Instant::now(), is_failing: false })
    }

    /// While the folder is unfit to serve, as in the middle of an upload, this gives what it last held.
    pub fn latest(&mut self) -> Table {
        if self.listed.elapsed() > FRESH_FOR {
            let outcome = self.read_again();
            if let (Err(cause), false) = (&outcome, self.is_failing) {
                tracing::error!("cannot read {}, so what it last held is served: {cause}", self.path.display());
            }
            (self.is_failing, self.listed) = (outcome.is_err(), Instant::now());
        }
        self.table.clone()
    }

    fn read_again(&mut self) -> io::Result<()> {
        let listing = list(&self.path, &self.data)?;
        if listing != self.listing {
            (self.table, self.listing) = (read(&listing)?, listing);
        }
        Ok(())
    }
}

fn read(listing: &[Listed]) -> io::Result<Table> {
    listing.iter().map(|file| Ok((file.name.clone(), fs::read(&file.path)?, file.modified))).collect()
}

/// Not .git and its like. Certificates are proved through .well-known.
fn is_public(name: &Path) -> bool {
    name.iter().all(|part| !part.as_encoded_bytes().starts_with(b".") || part == ".well-known")
}

fn list(folder: &Path, data: &Path) -> io::Result<Vec<Listed>> {
    let root = folder.canonicalize()?;
    if data.starts_with(&root) {
        return Err(io::Error::other("the data file is inside it, where anyone could fetch it"));
    }
    if !root.join(PAGE).is_file() {
        return Err(io::Error::other("it has no index.html; cargo xtask build writes the site to dist/"));
    }
    let is_inside = |path: &Path| path.strip_prefix(&root).is_ok_and(is_public);
    let is_own = |path: &Path| is_inside(path) && path.canonicalize().is_ok_and(|target| is_inside(&target));
    let walk = WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
    let (mut listing, mut bytes) = (Vec::new(), 0);
    // A link that leads nowhere, or in a circle, is no file.
    for file in walk.filter_entry(|each| is_own(each.path())).flatten().filter(|each| each.file_type().is_file()) {
        let (about, name) = (file.metadata()?, file.path().strip_prefix(&root).map_err(io::Error::other)?.into());
        bytes += about.len();
        listing.push(Listed {
            name,
            path: file.path().canonicalize()?,
            length: about.len(),
            modified: about.modified()?,
        });
        if listing.len() > MOST_SITE_FILES || bytes > MOST_SITE_BYTES {
            let megabytes = MOST_SITE_BYTES / 1_000_000;
            return Err(io::Error::other(format!("it holds more than {MOST_SITE_FILES} files or {megabytes} MB")));
        }
    }
    Ok(listing)
}
