//! `cargo xtask serve`: the real server, over a copy of www/ that follows every edit.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, anyhow, ensure};
use lexopt::prelude::*;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::shell::{Run, command, files, make_empty, target};
use crate::site::copy_networks;
use crate::{page, wasm};

const POLL: Duration = Duration::from_millis(300);
const A_MOMENT: Duration = Duration::from_secs(1);
/// Unoptimised, which compiles in a fraction of the time; only the engines need more.
pub const WITH_SERVER: &str =
    "--package tictactoe --features server --config profile.dev.package.tictactoe.opt-level=0";

pub fn run(options: &[&str]) -> Result<()> {
    let (host, port) = address(options)?;
    // Before the build, which may take minutes. A restart keeps the port that 0 picked.
    let port = TcpListener::bind((host, port))
        .and_then(|listener| listener.local_addr())
        .map_err(|cause| {
            anyhow!(
                "port {port} is busy or not allowed ({cause}). Choose another: cargo xtask serve --port {}",
                port ^ 1
            )
        })?
        .port();
    let folder = target().join(format!("serve/{port}"));
    let site = folder.join("site");
    let mut rust = newest("src");
    make_empty(&site)?;
    let build_wasm = || wasm::build_for_serving(&site.join("pkg"));
    build_wasm()?;
    let mut pages = newest("www");
    copy_page(&site)?;

    let is_stopping = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, is_stopping.clone())?;
    }
    let mut stand_in = command("node xtask/stand-in.js");
    stand_in.arg(&site).args([host.to_string(), port.to_string()]);
    if !compile_server_behind(&mut stand_in, &is_stopping)? {
        return Ok(());
    }
    let build = || build_wasm().and_then(|()| build_program());
    let start = || {
        let mut server = Command::new(program());
        server.args(["serve", "--host", &host.to_string(), "--port", &port.to_string()]);
        server.arg("--site").arg(&site).arg("--data").arg(folder.join("rooms.sqlite")).spawn().map(Process)
    };
    let mut server = start()?;
    while !is_stopping.load(Ordering::Relaxed) {
        if let Some(status) = server.0.try_wait()? {
            ensure!(status.success(), "the server stopped");
            break;
        }
        // After a faulty edit, the last sound build goes on being served.
        if has_changed("src", &mut rust) && build().inspect_err(|error| eprintln!("error: {error:#}")).is_ok() {
            drop(server);
            server = start()?;
        }
        if has_changed("www", &mut pages) {
            copy_page(&site).unwrap_or_else(|error| eprintln!("error: {error:#}"));
        }
        std::thread::sleep(POLL);
    }
    Ok(())
}

/// Runs `stand_in` until the server is compiled, unless that takes only a moment. Returns false if it was stopped.
fn compile_server_behind(stand_in: &mut Command, is_stopping: &AtomicBool) -> Result<bool> {
    let mut cargo = Process(command(&format!("cargo build {WITH_SERVER}")).spawn()?);
    let (began, mut serving) = (Instant::now(), None);
    while !is_stopping.load(Ordering::Relaxed) {
        if let Some(status) = cargo.0.try_wait()? {
            ensure!(status.success(), "the server did not compile");
            return Ok(true);
        }
        if serving.is_none() && began.elapsed() > A_MOMENT {
            serving = Some(Process(stand_in.spawn()?));
        }
        std::thread::sleep(POLL);
    }
    Ok(false)
}

/// It is killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have stopped already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn address(options: &[&str]) -> Result<(IpAddr, u16)> {
    let mut parser = lexopt::Parser::from_args(options);
    let (mut host, mut port) = (Ipv4Addr::LOCALHOST.into(), 8080);
    while let Some(option) = parser.next()? {
        match option {
            Long("port") => port = parser.value()?.parse().context("--port takes a number from 0 to 65535")?,
            Long("lan") => host = lan_address()?,
            other => return Err(other.unexpected().into()),
        }
    }
    Ok((host, port))
}

/// The page is served there alone, so that an invitation never names an address that a phone cannot reach.
fn lan_address() -> Result<IpAddr> {
    let all = if_addrs::get_if_addrs()?.into_iter().filter(|each| each.is_oper_up() && !each.is_loopback());
    let addresses = all.map(|each| each.ip()).filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None });
    // Homes use 192.168, and containers 172.
    let likeliest =
        addresses.filter(Ipv4Addr::is_private).min_by_key(|ip| [192, 10, 172].map(|first| ip.octets()[0] != first));
    likeliest.map(IpAddr::V4).context("this machine has no address on a private network")
}

/// Builds `tictactoe` with its server, and returns it.
pub fn build_program() -> Result<PathBuf> {
    command(&format!("cargo build {WITH_SERVER}")).run()?;
    Ok(program())
}

fn program() -> PathBuf {
    target().join("debug/tictactoe")
}

fn newest(folder: &str) -> Option<SystemTime> {
    files(Path::new(folder)).ok()?.iter().filter_map(|path| path.metadata().ok()?.modified().ok()).max()
}

fn has_changed(folder: &str, known: &mut Option<SystemTime>) -> bool {
    let now = newest(folder);
    std::mem::replace(known, now) != now
}

fn copy_page(site: &Path) -> Result<()> {
    let is_source = |file: &PathBuf| file.extension() != Some("html".as_ref()) && !file.starts_with(wasm::BINDINGS);
    for file in files(Path::new("www"))?.into_iter().filter(is_source) {
        let copy = site.join(file.strip_prefix("www")?);
        fs::create_dir_all(copy.parent().unwrap_or(site))?;
        fs::copy(file, copy)?;
    }
    copy_networks(site)?;
    page::all()?.into_iter().try_for_each(|page| Ok(fs::write(site.join(page.name), page.text)?))
}
