//! `cargo xtask serve`: www/ as it is on disk, so that an edit shows on the next reload.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use lexopt::prelude::*;

use crate::http::{self, Response};
use crate::shell::files;
use crate::{page, wasm};

pub fn run(options: &[&str]) -> Result<()> {
    let port = port(options)?;
    let listener = TcpListener::bind(("127.0.0.1", port)).map_err(|cause| {
        anyhow!("port {port} is busy or not allowed ({cause}). Choose another: cargo xtask serve --port {}", port ^ 1)
    })?;
    let mut built = None;
    rebuild_if_changed(&mut built)?;
    println!("Play at http://{}/ (Ctrl+C stops)", listener.local_addr()?);
    let built = Mutex::new(built);
    http::serve(&listener, |url| answer(url, &mut built.lock().expect("no answer panics")));
    Ok(())
}

fn port(options: &[&str]) -> Result<u16> {
    let mut parser = lexopt::Parser::from_args(options);
    let mut port = 8080;
    while let Some(option) = parser.next()? {
        match option {
            Long("port") => port = parser.value()?.parse().context("--port takes a number from 0 to 65535")?,
            other => return Err(other.unexpected().into()),
        }
    }
    Ok(port)
}

fn rebuild_if_changed(built: &mut Option<SystemTime>) -> Result<()> {
    let sources = files(Path::new("src"))?.into_iter().chain(["Cargo.toml".into()]);
    let newest = sources.filter_map(|path| path.metadata().ok()?.modified().ok()).max();
    if newest != *built {
        wasm::build_for_page()?;
        *built = newest;
    }
    Ok(())
}

fn answer(url: &str, built: &mut Option<SystemTime>) -> Response {
    let name = url.split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = Path::new("www").join(if name.is_empty() { "index.html" } else { name });
    if path == Path::new("www/index.html") {
        return match rebuild_if_changed(built).and_then(|()| page::in_english()) {
            Ok(page) => Response { status: "200 OK", media_type: media_type(&path), body: page.into() },
            Err(error) => Response::error("500 Build Failed", &format!("{error}. The terminal may say more.")),
        };
    }
    // Only a file that the walk finds is served, so no URL reaches outside www/.
    let listed = files(Path::new("www")).is_ok_and(|all| all.contains(&path));
    match listed.then(|| fs::read(&path)) {
        Some(Ok(body)) => Response { status: "200 OK", media_type: media_type(&path), body },
        _ => Response::error("404 Not Found", "Not found"),
    }
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
