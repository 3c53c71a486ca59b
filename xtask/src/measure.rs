//! The commands that the `benches` crate carries out.

use anyhow::Result;

use crate::shell::{Run, command, target};
use crate::{browsers, site};

pub fn run(arguments: &[&str]) -> Result<()> {
    // The program is built apart, without the features that `benches` turns on.
    for package in ["tictactoe", "benches"] {
        command("cargo build --release --package").arg(package).run()?;
    }
    std::process::Command::new(target().join("release/benches")).args(arguments).run()
}

/// `peer` is a command that prints Ultimate's perft 8, if there is one to compare with.
pub fn bench(peer: &[&str]) -> Result<()> {
    let chromium = browsers::chromium()?.program;
    site::build()?;
    let speeds = target().join("native-speeds.json");
    run(&[&["bench", &speeds.to_string_lossy()], peer].concat())?;
    command("node benches/browser.js").arg(speeds).env("CHROMIUM", chromium).run()
}
