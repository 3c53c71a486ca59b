//! The site's files, and nothing from outside their folder.

use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeFile;

use super::Server;

/// The site's folder with every link resolved, if it is safe to serve.
pub fn folder(site: &Path, data: &Path) -> io::Result<PathBuf> {
    let site = site.canonicalize()?;
    if !site.join("index.html").is_file() {
        return Err(io::Error::other("it has no index.html; cargo xtask build writes the site to dist/"));
    }
    if path::absolute(data)?
        .parent()
        .and_then(|parent| parent.canonicalize().ok())
        .is_some_and(|at| at.starts_with(&site))
    {
        return Err(io::Error::other("the data file is inside it, where anyone could fetch it"));
    }
    Ok(site)
}

pub async fn file(State(server): State<Arc<Server>>, request: Request) -> Result<Response, StatusCode> {
    let name = percent_decode_str(request.uri().path()).decode_utf8_lossy().trim_start_matches('/').to_owned();
    // Resolved here, since ServeDir would follow a link out of the folder.
    let path = tokio::fs::canonicalize(server.site.join(if name.is_empty() { "index.html" } else { &name })).await;
    let path =
        path.ok().filter(|path| path.starts_with(&server.site) && path.is_file()).ok_or(StatusCode::NOT_FOUND)?;
    let served = ServeFile::new(path).try_call(request).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let mut response = served.into_response();
    // That folder is named after its contents.
    if name.starts_with("app-") {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("max-age=31536000, immutable"));
    }
    Ok(response)
}
