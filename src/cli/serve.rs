//! `tictactoe serve` and `tictactoe backup`. The doc comments here are their help.

use std::io::{self, Write};
use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, thread};

use tictactoe::server::{self, Options, Source};

/// A .tar.gz.
#[cfg(built_in_site)]
const BUILT_IN_SITE: &[u8] = include_bytes!(env!("SITE_ARCHIVE"));
#[cfg(not(built_in_site))]
const BUILT_IN_SITE: &[u8] = &[];

#[derive(clap::Args)]
pub struct Serve {
    /// The built site, as `cargo xtask build` writes it to dist/. A program from `cargo xtask dist` has its own
    #[arg(long, value_name = "DIR", required = BUILT_IN_SITE.is_empty())]
    site: Option<PathBuf>,
    /// The database of rooms, which is made if it is missing [default: in your own folder for programs' data]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
    /// This server's part of a room's address, for a proxy to route by
    #[arg(long, default_value = "a", value_parser = name)]
    name: String,
    /// A proxy whose X-Forwarded-For header is believed [default: any on this machine]
    #[arg(long, value_name = "ADDRESS")]
    proxy: Option<IpAddr>,
    /// For tests: start this many milliseconds ahead, and skip as many more as each line of input says
    #[arg(long, value_name = "N", hide = true)]
    test_clock: Option<u64>,
}

#[derive(clap::Args)]
pub struct Backup {
    /// The database of rooms [default: the one that serve uses]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// Where to put the copy. An earlier one there is replaced only by a sound one
    copy: PathBuf,
}

fn host(text: &str) -> Result<IpAddr, AddrParseError> {
    if text == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

fn name(name: &str) -> Result<String, &'static str> {
    let is_plain = (1..=16).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_plain { Ok(name.into()) } else { Err("A name is 1 to 16 letters or digits.") }
}

/// Not in the working folder, so that the rooms are found again from wherever the program is started.
fn usual_data() -> io::Result<PathBuf> {
    let folder = dirs::data_local_dir().ok_or_else(|| io::Error::other("this user has no home folder; give --data"))?;
    Ok(folder.join("tictactoe").join("rooms.sqlite"))
}

fn made_usual_data() -> io::Result<PathBuf> {
    let data = usual_data()?;
    let failed =
        |cause| io::Error::other(format!("cannot make the folder of {}: {cause}; give --data", data.display()));
    data.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
    Ok(data)
}

pub fn run(Serve { site, data, port, host, name, proxy, test_clock }: Serve) -> io::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false).init();
    let skipped = Arc::new(AtomicU64::new(test_clock.unwrap_or(0)));
    if test_clock.is_some() {
        let skipped = skipped.clone();
        thread::spawn(move || skip_as_told(&skipped));
    }
    let site = site.map_or(Source::Archive(BUILT_IN_SITE), Source::Folder);
    let data = data.map_or_else(made_usual_data, Ok)?;
    server::run(Options { site, data, address: SocketAddr::new(host, port), name, proxy, skipped })
}

fn skip_as_told(skipped: &AtomicU64) {
    for ms in io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
        skipped.fetch_add(ms, Ordering::SeqCst);
        println!("Skipped {ms} ms");
    }
}

pub fn back_up(Backup { data, copy }: Backup) -> io::Result<()> {
    let data = data.map_or_else(usual_data, Ok)?;
    let rooms = server::back_up(&data, &copy)?;
    writeln!(io::stdout(), "Copied {} to {}. Rooms: {rooms}.", data.display(), copy.display())
}
