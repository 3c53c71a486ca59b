//! The server for live play. It is for `tictactoe serve` alone; not a stable interface.
//!
//! One thread, the hub, owns the rooms and the database. Sockets send it orders and watch what it publishes.

mod caller;
mod clients;
mod clock;
mod hub;
mod limits;
mod listen;
mod open_room;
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
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use clients::{Clients, Kind};
use hub::Hub;
use site::Site;
pub use site::Source;
use store::Store;
use time::Time;
use tokio::runtime::Runtime;
use tokio::signal;

pub struct Options {
    pub site: Source,
    pub data: PathBuf,
    pub address: SocketAddr,
    pub name: String,
    /// With none, a proxy on this machine is believed.
    pub proxy: Option<IpAddr>,
    /// For tests: how many milliseconds the clocks have been put forward. It never falls.
    pub skipped: Arc<AtomicU64>,
}

/// What every request needs.
struct Server {
    site: Site,
    name: String,
    proxy: Option<IpAddr>,
    time: Arc<Time>,
    clients: Clients,
    hub: hub::Handle,
}

impl Server {
    fn is_proxy(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        self.proxy.map_or(peer.is_loopback(), |proxy| proxy == peer)
    }

    fn log_refusal(&self, client: IpAddr, reason: &str) {
        if self.clients.may_log(self.time.uptime()) {
            tracing::info!(%client, reason, "refused");
        }
    }
}

/// Serves until SIGTERM or Ctrl+C.
pub fn run(Options { site, data, address, name, proxy, skipped }: Options) -> io::Result<()> {
    let data = resolved(&data).map_err(cannot(format!("use {}", data.display())))?;
    let named = if let Source::Folder(path) = &site { path.display().to_string() } else { "the site".into() };
    let site = Site::open(site, &data).map_err(cannot(format!("serve {named}")))?;
    let runtime = Runtime::new()?;
    let listener = runtime.block_on(listen::bind(address)).map_err(cannot(format!("listen on {address}")))?;
    let store = Store::open(&data).map_err(cannot(format!("use {}", data.display())))?;
    let time = Arc::new(Time::new(store.time(), skipped));
    let files = rlimit::increase_nofile_limit(limits::MOST_FILES as u64)? as usize;
    let clients = Clients::new(files);
    let sockets = clients.most(Kind::Socket);
    let (hub, thread) = Hub::new(store, time.clone()).spawn();
    let server = Arc::new(Server { site, name, proxy, time, clients, hub });

    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        tracing::info!(name = server.name, sockets, "started");
        io::stdout().write_all(greeting(listener.local_addr()?, &data).as_bytes())?;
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

/// Its first line has the address, for a script to read.
fn greeting(address: SocketAddr, data: &Path) -> String {
    let mut lines = vec![format!("Play at http://{address}/ (Ctrl+C stops)")];
    if address.ip().is_loopback() {
        lines.push("Only this machine can connect.".into());
    } else if address.ip().is_unspecified() {
        let networks = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|network| network.ip());
        let others = networks.filter(|ip| ip.is_ipv4() && !ip.is_loopback());
        lines.extend(others.map(|ip| format!("Other machines can try http://{ip}:{}/", address.port())));
    }
    lines.push(format!("Rooms are kept in {}\n", dunce::simplified(data).display()));
    lines.join("\n")
}

/// Copies the database, whether or not a server is using it, and returns how many rooms it has.
pub fn back_up(data: &Path, to: &Path) -> io::Result<u64> {
    store::back_up(data, to).map_err(cannot(format!("back up {} to {}", data.display(), to.display())))
}

/// The one name of a file that may not exist yet, by whatever links it is reached.
fn resolved(file: &Path) -> io::Result<PathBuf> {
    let file = path::absolute(file)?;
    match (file.canonicalize(), file.parent(), file.file_name()) {
        (Err(cause), Some(folder), Some(name)) if cause.kind() == io::ErrorKind::NotFound => match file.read_link() {
            Ok(target) => resolved(&folder.join(target)),
            Err(_) => Ok(folder.canonicalize()?.join(name)),
        },
        (outcome, ..) => outcome,
    }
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
