//! The site. Its files are held in memory, so a request's path never reaches the disk.

mod folder;
mod table;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use folder::Folder;
use table::Table;
use tower_http::services::ServeDir;

use super::Server;
use super::caller::Caller;

const PAGE: &str = "index.html";
/// How the page names its picture for a link's preview.
const PREVIEW: &str = "content=\"preview.png\"";

pub enum Source {
    Folder(PathBuf),
    /// A .tar.gz that is built into the program.
    Archive(&'static [u8]),
}

pub enum Site {
    Folder(Arc<Mutex<Folder>>),
    BuiltIn(Table),
}

impl Site {
    /// `data` is the database, which must not be served.
    pub fn open(source: Source, data: &Path) -> io::Result<Self> {
        Ok(match source {
            Source::Folder(path) => Self::Folder(Mutex::new(Folder::open(path, data.into())?).into()),
            Source::Archive(bytes) => Self::BuiltIn(Table::unpack(bytes)?),
        })
    }

    async fn table(&self) -> Table {
        match self {
            Self::BuiltIn(table) => table.clone(),
            Self::Folder(folder) => {
                let folder = folder.clone();
                let latest = move || folder.lock().expect("reading the site does not panic").latest();
                tokio::task::spawn_blocking(latest).await.expect("reading the site does not panic")
            }
        }
    }
}

pub async fn file(State(server): State<Arc<Server>>, caller: Caller, request: Request) -> Result<Response, StatusCode> {
    let mut table = server.site.table().await;
    let name = request.uri().path().trim_start_matches('/');
    // The folder app-… is named by a hash of its files, so none of them ever changes.
    let is_immutable = name.starts_with("app-");
    if let (true, Some(origin)) = (["", PAGE].contains(&name), caller.site_origin()) {
        // Most chats show a picture only if its address is whole, and a build cannot know where it will be served.
        table = table.with_replaced(PAGE, PREVIEW, &format!("content=\"{origin}/preview.png\""));
    }
    let mut files = ServeDir::with_backend("", table).precompressed_gzip();
    // A table fails in no other way.
    let mut response = files.try_call(request).await.map_err(|_| StatusCode::NOT_FOUND)?.into_response();
    if is_immutable && (response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED) {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("max-age=31536000, immutable"));
    }
    Ok(response)
}
