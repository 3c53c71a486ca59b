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
/// What a browser fetches by then, apart from one language's main.json and the scripts that main.js imports.
const FIRST_MOVE: [&str; 7] =
    ["index.html", "boot.js", "style.css", "main.js", "tictactoe_bg.wasm", "manifest.webmanifest", "icon.svg"];

pub fn report(dist: &Path, scripts: &[String]) -> Result<()> {
    let (mut first_move, mut english, mut longest, mut site) = (0, 0, 0, 0);
    println!("Gzipped bytes:");
    for file in files(dist)? {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(&file)?)?;
        let size = encoder.finish()?.len();
        println!("{size:>8}  {}", file.display());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        // Each place has a style.css too, as has the search page.
        let is_first =
            FIRST_MOVE.contains(&&*name) && !file.iter().any(|folder| folder == "places" || folder == "search");
        site += size;
        if name == "main.json" {
            longest = size.max(longest);
            english += if file.ends_with("en/main.json") { size } else { 0 };
        } else if is_first || scripts.iter().any(|script| file.ends_with(script)) {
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
