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
    let (mut first_move, mut longest_words, mut site) = (0, 0, 0);
    println!("Gzipped bytes:");
    for file in files(dist)? {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(&file)?)?;
        let size = encoder.finish()?.len();
        println!("{size:>8}  {}", file.display());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        site += size;
        if name == "main.json" {
            longest_words = size.max(longest_words);
        } else if !name.ends_with(".net") && !FETCHED_LATER.iter().any(|start| name.starts_with(start)) {
            first_move += size;
        }
    }
    let totals = [
        ("up to the first two-player move, in the longest language", first_move + longest_words, FIRST_MOVE_LIMIT),
        ("the whole site", site, SITE_LIMIT),
    ];
    for (what, size, limit) in totals {
        println!("{size:>8}  {what} (limit {limit})");
    }
    ensure!(totals.iter().all(|(_, size, limit)| size <= limit), "the site is over a size limit");
    Ok(())
}
