//! Files in memory, as a back end for tower-http's `ServeDir`, which does the HTTP.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::body::Bytes;
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs;

struct Entry {
    bytes: Bytes,
    modified: SystemTime,
    /// Made when it is first asked for, so that a whole school costs one compression.
    gzipped: OnceLock<Bytes>,
}

/// By each file's path from the site's root.
#[derive(Clone)]
pub struct Table(Arc<HashMap<PathBuf, Entry>>);

impl FromIterator<(PathBuf, Vec<u8>, SystemTime)> for Table {
    fn from_iter<I: IntoIterator<Item = (PathBuf, Vec<u8>, SystemTime)>>(files: I) -> Self {
        let entry = |bytes: Vec<u8>, modified| Entry { bytes: bytes.into(), modified, gzipped: OnceLock::new() };
        Self(Arc::new(files.into_iter().map(|(path, bytes, modified)| (path, entry(bytes, modified))).collect()))
    }
}

fn read_all(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes).map(|_| bytes)
}

impl Table {
    /// From a .tar.gz that holds files alone.
    pub fn unpack(archive: &[u8]) -> io::Result<Self> {
        let unpack = |file: io::Result<tar::Entry<_>>| {
            let file = file?;
            let (path, seconds) = (file.path()?.into_owned(), file.header().mtime()?);
            Ok((path, read_all(file)?, UNIX_EPOCH + Duration::from_secs(seconds)))
        };
        tar::Archive::new(GzDecoder::new(archive)).entries()?.map(unpack).collect()
    }

    /// A table of one of these files, with a change to its text.
    pub fn with_replaced(&self, path: &str, old: &str, new: &str) -> Self {
        let change = |file: &Entry| match str::from_utf8(&file.bytes) {
            Ok(text) => text.replace(old, new).into_bytes(),
            Err(_) => file.bytes.to_vec(),
        };
        self.0.get(Path::new(path)).map(|file| (path.into(), change(file), file.modified)).into_iter().collect()
    }

    fn find(&self, path: &Path) -> io::Result<Opened> {
        let path = path.strip_prefix(".").unwrap_or(path);
        let opened =
            |file: &Entry, bytes: &Bytes| Opened { bytes: Cursor::new(bytes.clone()), modified: file.modified };
        if let Some(file) = self.0.get(path) {
            return Ok(opened(file, &file.bytes));
        }
        // `ServeDir` asks for NAME.gz first, on behalf of a browser that takes gzip.
        let plain = self.0.get(&path.with_extension("")).filter(|_| path.extension() == Some("gz".as_ref()));
        let file = plain.ok_or(io::ErrorKind::NotFound)?;
        let compress = || read_all(GzEncoder::new(&*file.bytes, Compression::default())).expect("it is in memory");
        Ok(opened(file, file.gzipped.get_or_init(|| compress().into())))
    }
}

impl fs::Backend for Table {
    type File = Opened;
    type Metadata = Metadata;
    type OpenFuture = Ready<io::Result<Opened>>;
    type MetadataFuture = Ready<io::Result<Metadata>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let is_root = path.file_name().is_none();
        let root = Metadata { length: None, modified: UNIX_EPOCH };
        ready(if is_root { Ok(root) } else { self.find(&path).map(|file| file.describe()) })
    }
}

pub struct Metadata {
    /// None for the root, which is the one folder that has a page.
    length: Option<u64>,
    modified: SystemTime,
}

impl fs::Metadata for Metadata {
    fn is_dir(&self) -> bool {
        self.length.is_none()
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.length.unwrap_or(0)
    }
}

pub struct Opened {
    bytes: Cursor<Bytes>,
    modified: SystemTime,
}

impl Opened {
    fn describe(&self) -> Metadata {
        Metadata { length: Some(self.bytes.get_ref().len() as u64), modified: self.modified }
    }
}

impl fs::File for Opened {
    type Metadata = Metadata;
    type MetadataFuture<'a> = Ready<io::Result<Metadata>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.describe()))
    }
}

impl AsyncRead for Opened {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(context, buffer)
    }
}

impl AsyncSeek for Opened {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(context)
    }
}
