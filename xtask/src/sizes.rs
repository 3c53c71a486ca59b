//! Prints the site's gzipped sizes, and fails a build whose first move is over its limit.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::files;

/// In any language.
const FIRST_MOVE_LIMIT: usize = 90_000;
/// The first move waits for none of these, nor for a network. The last three are for working offline and installing.
const FETCHED_LATER: [&str; 7] = ["engine", "worker", "extras", "live", "sw.js", "hashes", "icon-"];

pub fn report(dist: &Path) -> Result<()> {
    let (mut first_move, mut english, mut longest, mut site) = (0, 0, 0, 0);
    println!("Gzipped bytes:");
    for file in files(dist)? {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(&file)?)?;
        let size = encoder.finish()?.len();
        println!("{size:>8}  {}", file.display());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        site += size;
        if name == "main.json" {
            longest = size.max(longest);
            english += if file.ends_with("en/main.json") { size } else { 0 };
        } else if !name.ends_with(".net") && !FETCHED_LATER.iter().any(|start| name.starts_with(start)) {
            first_move += size;
        }
    }
    let most = first_move + longest;
    println!("{:>8}  up to the first two-player move, in English", first_move + english);
    println!("{most:>8}  the same in the longest language (limit {FIRST_MOVE_LIMIT})");
    println!("{site:>8}  the whole site");
    ensure!(most <= FIRST_MOVE_LIMIT, "the first move is over its size limit");
    Ok(())
}
