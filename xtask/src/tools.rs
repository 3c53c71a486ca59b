//! Finds or installs the tools that the commands need, and says what it installs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, find, target};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;

pub fn wasm_target() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if Path::new(&libraries).exists() { Ok(()) } else { rustup(&format!("target add {WASM_TARGET}")) }
}

/// For CARGO_ENCODED_RUSTFLAGS. Panic messages name source files, and a build should not say where it was made.
pub fn rust_flags(others: &str) -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok()).into_iter().flatten();
    let remaps = registries.flatten().map(|folder| format!("--remap-path-prefix={}=", folder.path().display()));
    remaps.chain(others.split_whitespace().map(String::from)).collect::<Vec<_>>().join("\x1f")
}

pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let version = command("cargo").args([subcommand, "--version"]).stderr(Stdio::null()).output()?;
        if !version.status.success() {
            rustup(&format!("component add {component}"))?;
        }
    }
    Ok(())
}

fn rustup(arguments: &str) -> Result<()> {
    let line = format!("rustup {arguments}");
    println!("Installing: {line}");
    command(&line).run().with_context(|| format!("install rustup if you lack it, then run: {line}"))
}

/// Everything in package.json.
pub fn npm_packages() -> Result<()> {
    install_npm("node_modules/.installed-lock", "--include=dev")
}

/// Only what the page itself imports, which takes a second where the tools take a quarter of a minute.
pub fn npm_packages_for_page() -> Result<()> {
    // `npm ci` empties the folder, and would take the tools away.
    let has_tools = Path::new("node_modules/.installed-lock").exists();
    if has_tools { npm_packages() } else { install_npm("node_modules/.installed-lock-for-page", "--omit=dev") }
}

/// `installed` keeps a copy of the lock file that was last installed.
fn install_npm(installed: &str, which: &str) -> Result<()> {
    if find("npm").is_none() && can_use_apt() {
        apt("nodejs npm")?;
    }
    let advice = format!("install Node.js {OLDEST_NODE} or later, for example with: nvm install --lts");
    let version = command("node --version").read().context(advice.clone())?;
    let major: u32 = version.trim_start_matches('v').split('.').next().unwrap_or_default().parse()?;
    ensure!(major >= OLDEST_NODE, "Node.js {version} is too old; {advice}");

    let lock = fs::read("package-lock.json")?;
    if fs::read(installed).ok().as_ref() != Some(&lock) {
        println!("Installing: the npm packages in package.json, into node_modules/");
        command("npm ci --no-audit --no-fund").arg(which).run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// A command that runs a program from the project's npm packages.
pub fn npx(line: &str) -> Command {
    command(&format!("npx --no -- {line}"))
}

pub fn is_root() -> bool {
    command("id -u").read().is_ok_and(|id| id == "0")
}

pub fn can_use_apt() -> bool {
    find("apt-get").is_some() && is_root()
}

/// A program from conda-forge, unless it is on PATH.
pub fn conda(program: &str) -> Result<PathBuf> {
    let prefix = target().join("tools").join(program);
    let path = find(program).unwrap_or_else(|| prefix.join("bin").join(program));
    if !path.exists() {
        println!("Installing: {program}, into {}", prefix.display());
        let installed =
            command("micromamba create -y -q -c conda-forge").arg(program).arg("--prefix").arg(prefix).run();
        installed.with_context(|| format!("put {program} on PATH, or micromamba, which can fetch it"))?;
    }
    Ok(path)
}

pub fn apt(packages: &str) -> Result<()> {
    let line = format!("apt-get install -y --no-install-recommends {packages}");
    ensure!(can_use_apt(), "{packages} must be installed. On Debian, run as root: apt-get update && {line}");
    println!("Installing: {line}");
    command("apt-get update -qq").run()?;
    command(&line).env("DEBIAN_FRONTEND", "noninteractive").run()
}
