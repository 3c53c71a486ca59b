//! The commands that the crates in `benches/` carry out.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, command, target};
use crate::{browsers, package, site};

fn program() -> PathBuf {
    target().join("release/benches")
}

pub fn run(arguments: &[&str]) -> Result<()> {
    // The program is built apart, without the features that `benches` turns on.
    for package in ["tictactoe", "benches"] {
        command("cargo build --release --package").arg(package).run()?;
    }
    Command::new(program()).args(arguments).run()
}

/// `peer` is a command that prints Ultimate's perft 8, if there is one to compare with.
pub fn bench(peer: &[&str]) -> Result<()> {
    let chromium = browsers::chromium()?.program;
    site::build()?;
    run(&[&["bench"], peer].concat())?;
    let tarball = package::pack()?;
    let package = tarball.parent().context("the package is in a folder")?;
    command("node benches/browser.js").arg(program()).arg(package).env("CHROMIUM", &chromium).run()?;
    command("node benches/page.js").env("CHROMIUM", chromium).run()
}

pub fn load(options: &[&str]) -> Result<()> {
    command("cargo build --release --package tictactoe --features server").run()?;
    command("cargo run --release --package load --").args(options).run()
}
