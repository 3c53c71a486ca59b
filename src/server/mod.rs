//! The server for live play. It is for `tictactoe serve` alone; not a stable interface.
//!
//! One thread, the hub, owns the rooms and the database. Sockets send it orders and watch what it publishes.

mod clients;
mod clock;
mod hub;
mod limits;
mod listen;
mod room;
mod routes;
mod scene;
mod site;
mod socket;
mod store;
mod time;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use clients::{Clients, Kind};
use hub::Hub;
use store::Store;
use time::Time;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::signal;

pub struct Options {
    pub site: PathBuf,
    pub data: PathBuf,
    pub address: SocketAddr,
    pub name: String,
    pub proxy: Option<IpAddr>,
    /// Milliseconds since 1970. It must never go back.
    pub clock: Box<dyn Fn() -> u64 + Send + Sync>,
}

/// What every request needs.
struct Server {
    site: PathBuf,
    name: String,
    proxy: Option<IpAddr>,
    time: Arc<Time>,
    clients: Clients,
    hub: hub::Handle,
}

impl Server {
    fn is_proxy(&self, peer: SocketAddr) -> bool {
        self.proxy == Some(peer.ip().to_canonical())
    }

    fn log_refusal(&self, client: IpAddr, reason: &str) {
        if self.clients.may_log(self.time.date()) {
            tracing::info!(%client, reason, "refused");
        }
    }
}

/// Serves until SIGTERM or Ctrl+C.
pub fn run(Options { site, data, address, name, proxy, clock }: Options) -> io::Result<()> {
    let site = site::folder(&site, &data).map_err(cannot(format!("serve {}", site.display())))?;
    let runtime = Runtime::new()?;
    let listener = runtime.block_on(TcpListener::bind(address)).map_err(cannot(format!("listen on {address}")))?;
    let store = Store::open(&data).map_err(cannot(format!("use {}", data.display())))?;
    let time = Arc::new(Time::new(clock, store.time()));
    let files = rlimit::increase_nofile_limit(limits::MOST_FILES as u64)? as usize;
    let clients = Clients::new(files);
    let sockets = clients.most(Kind::Socket);
    let (hub, thread) = Hub::new(store, time.clone()).spawn();
    let server = Arc::new(Server { site, name, proxy, time, clients, hub });

    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        tracing::info!(name = server.name, sockets, "started");
        writeln!(io::stdout(), "Play at http://{}/ (Ctrl+C stops)", listener.local_addr()?)?;
        tokio::select! {
            () = listen::accept(listener, server.clone()) => {}
            () = server.hub.keep_ticking() => {}
            () = stop => {}
        }
        server.hub.stop().await;
        server.clients.gone().await;
        Ok(())
    });
    drop((runtime, server));
    thread.join().map_err(|_| io::Error::other("the rooms' thread failed"))?;
    tracing::info!("stopped");
    outcome
}

fn cannot<E: Display>(what: String) -> impl FnOnce(E) -> io::Error {
    move |cause| io::Error::other(format!("cannot {what}: {cause}"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(signal::ctrl_c().await) })
}
