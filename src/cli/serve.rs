//! `tictactoe serve`. The doc comments here are its help.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Instant, UNIX_EPOCH};
use std::{io, thread};

use tictactoe::server::{self, Options};

#[derive(clap::Args)]
pub struct Serve {
    /// The built site, as `cargo xtask build` writes it to dist/
    #[arg(long, value_name = "DIR")]
    site: PathBuf,
    /// The database of rooms, which is made if it is missing
    #[arg(long, value_name = "FILE")]
    data: PathBuf,
    /// 0 picks a free one
    #[arg(long, value_name = "N")]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    /// This server's part of a room's address, for a proxy to route by
    #[arg(long, default_value = "a", value_parser = name)]
    name: String,
    /// A proxy whose X-Forwarded-For header is believed
    #[arg(long, value_name = "ADDRESS")]
    proxy: Option<IpAddr>,
    /// For tests: start this many milliseconds ahead, and skip as many more as each line of input says
    #[arg(long, value_name = "N", hide = true)]
    test_clock: Option<u64>,
}

fn name(name: &str) -> Result<String, &'static str> {
    let is_plain = (1..=16).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_plain { Ok(name.into()) } else { Err("A name is 1 to 16 letters or digits.") }
}

static SKIPPED: AtomicU64 = AtomicU64::new(0);

pub fn run(Serve { site, data, port, host, name, proxy, test_clock }: Serve) -> io::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false).init();
    if let Some(ahead) = test_clock {
        SKIPPED.store(ahead, Ordering::SeqCst);
        thread::spawn(skip_as_told);
    }
    let (date, started) = (UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
    let clock = Box::new(move || (date + started.elapsed()).as_millis() as u64 + SKIPPED.load(Ordering::SeqCst));
    server::run(Options { site, data, address: SocketAddr::new(host, port), name, proxy, clock })
}

fn skip_as_told() {
    for ms in io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
        SKIPPED.fetch_add(ms, Ordering::SeqCst);
        println!("Skipped {ms} ms");
    }
}
