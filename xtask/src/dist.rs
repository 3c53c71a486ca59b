//! `cargo xtask dist`: one program with the site inside it, and the site as an archive.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::{Run, command, files, make_empty, target};
use crate::tools::rust_flags;
use crate::{serve, site};

const WITH_SITE: &str = "-- --cfg built_in_site";

pub fn run(options: &[&str]) -> Result<()> {
    let triple = match options {
        [] => command("rustc --print host-tuple").read()?,
        ["--target", triple] => triple.to_string(),
        _ => bail!("dist takes only --target TRIPLE"),
    };
    // Otherwise it would need Visual C++'s own libraries to be installed.
    let flags = if triple.ends_with("msvc") { "-Ctarget-feature=+crt-static" } else { "" };
    let mut cargo = command("cargo rustc --release --package tictactoe --features server --bin tictactoe --target");
    cargo.arg(&triple).args(WITH_SITE.split(' ')).arg("-Cstrip=symbols");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", rust_flags(flags));
    let name = if triple.contains("windows") { "tictactoe.exe" } else { "tictactoe" };
    let program = build(&mut cargo, &target().join(&triple).join("release").join(name), &target().join("dist"))?;
    println!("{}", program.display());
    Ok(())
}

/// The same without optimising, which takes seconds where the server is already built.
pub fn for_tests() -> Result<PathBuf> {
    let mut cargo = command(&format!("cargo rustc {} --bin tictactoe {WITH_SITE}", serve::WITH_SERVER));
    build(&mut cargo, &target().join(format!("debug/tictactoe{EXE_SUFFIX}")), &target().join("dist-debug"))
}

/// Fills `folder` with the archive and with the program, which `cargo` leaves at `built`.
fn build(cargo: &mut Command, built: &Path, folder: &Path) -> Result<PathBuf> {
    site::build()?;
    make_empty(folder)?;
    let archive = folder.join("tictactoe-site.tar.gz");
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&archive)?, Compression::best()));
    for file in files(Path::new("dist"))? {
        tar.append_path_with_name(&file, file.strip_prefix("dist")?)?;
    }
    tar.into_inner()?.finish()?;
    println!("{}", archive.display());
    cargo.env("SITE_ARCHIVE", archive).run()?;
    let program = folder.join(built.file_name().unwrap_or_default());
    fs::copy(built, &program)?;
    Ok(program)
}
