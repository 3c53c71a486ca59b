//! Prints the site's gzipped sizes, and fails a build that is over its limits.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::files;

const FIRST_MOVE_LIMIT: usize = 65_000;
const SITE_LIMIT: usize = 500_000;
/// The first move waits for none of these, nor for a network. The last three are for working offline and installing.
const FETCHED_LATER: [&str; 7] = ["engine", "worker", "extras", "live", "sw.js", "offline", "icon-"];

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
    println!("{:>8}  up to the first two-player move, in the longest language", first_move + longest);
    let totals = [
        ("up to the first two-player move, in English", first_move + english, FIRST_MOVE_LIMIT),
        ("the whole site", site, SITE_LIMIT),
    ];
    for (what, size, limit) in totals {
        println!("{size:>8}  {what} (limit {limit})");
    }
    ensure!(totals.iter().all(|(_, size, limit)| size <= limit), "the site is over a size limit");
    Ok(())
}
