//! The least that a server could do on the same stack: pass each message to the other socket, unread and unstored.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex};

use anyhow::Result;
use axum::extract::ws::WebSocket;
use axum::extract::{Path, WebSocketUpgrade};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;

static ROOMS: AtomicU64 = AtomicU64::new(0);
static WAITING: LazyLock<Mutex<HashMap<String, WebSocket>>> = LazyLock::new(Mutex::default);

pub async fn run() -> Result<()> {
    let open = async |_body: String| Json(json!({ "room": ROOMS.fetch_add(1, Ordering::Relaxed).to_string() }));
    let connect = async |Path(room): Path<String>, upgrade: WebSocketUpgrade| {
        upgrade
            .read_buffer_size(256)
            .write_buffer_size(0)
            .on_upgrade(async |socket| relay(room, socket).await.unwrap_or(()))
    };
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);
    let router = Router::new().route("/live", post(open)).route("/live/{room}", get(connect));
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
}

async fn relay(room: String, mut socket: WebSocket) -> Option<()> {
    let hello = socket.recv().await?.ok()?;
    socket.send(hello).await.ok()?;
    let mut other = {
        let mut waiting = WAITING.lock().ok()?;
        let Some(other) = waiting.remove(&room) else { return waiting.insert(room, socket).map(drop) };
        other
    };
    loop {
        tokio::select! {
            message = socket.recv() => other.send(message?.ok()?).await.ok()?,
            message = other.recv() => socket.send(message?.ok()?).await.ok()?,
        }
    }
}
