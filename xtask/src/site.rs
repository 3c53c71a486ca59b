//! `cargo xtask build`: the deployable site.
//!
//! Scripts, styles, words, wasm and networks go in a folder named after their contents, so a page can never load
//! a mix of two builds, whatever a host or a browser caches.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::page::Page;
use crate::shell::{Run, command, files, make_empty};
use crate::tools::npx;
use crate::{page, sizes, wasm};

const NETWORKS: &str = "src/engine/networks";

pub fn build() -> Result<()> {
    wasm::build_for_page()?;
    let dist = Path::new("dist");
    make_empty(dist)?;
    let assets = dist.join("app");
    let scripts = bundle(&assets)?;
    for file in files(Path::new("www/icons"))?.into_iter().chain(["www/manifest.webmanifest".into()]) {
        let copy = dist.join(file.strip_prefix("www")?);
        fs::create_dir_all(copy.parent().unwrap_or(dist))?;
        fs::copy(file, copy)?;
    }

    // They go before boot.js, which holds up whatever follows it in a page with a security policy.
    let preloads = scripts.iter().map(|script| format!("<link rel=\"modulepreload\" href=\"./{script}\">\n"));
    let preloads = format!("{}<script", preloads.collect::<String>());
    let mut pages = page::all()?;
    for page in pages.iter_mut().filter(|page| page.text.contains("./main.js")) {
        let lines: Vec<_> = page.text.lines().map(str::trim_start).collect();
        page.text = lines.join("\n").replacen("<script", &preloads, 1);
    }
    let folder = format!("app-{}", fingerprint(dist, &pages)?);
    fs::rename(assets, dist.join(&folder))?;
    // A page writes "./" before the files that move into that folder, and only those.
    pages.iter_mut().for_each(|page| page.text = page.text.replace("=\"./", &format!("=\"{folder}/")));
    // The offline copy keeps the two pages for a class under names that no host takes for pages, and adds its banner to.
    for Page { name, text } in &pages[2..] {
        fs::write(dist.join(&folder).join(format!("{name}.txt")), text)?;
    }
    write_service_worker(dist, &folder)?;
    // After the offline copy's list, since only a chat's preview of a link needs it.
    fs::copy("www/preview.png", dist.join("preview.png"))?;
    for Page { name, text } in pages {
        fs::write(dist.join(name), text)?;
    }
    sizes::report(dist, &scripts)
}

/// Returns the scripts that main.js imports at once.
fn bundle(assets: &Path) -> Result<Vec<String>> {
    let scripts = command("node xtask/bundle.js").arg(assets).read()?;
    copy_networks(assets)?;
    for file in files(Path::new(page::LANGUAGES))?.iter().filter(|file| file.extension() == Some("json".as_ref())) {
        let copy = assets.join(file.strip_prefix("www")?);
        fs::create_dir_all(copy.parent().unwrap_or(assets))?;
        fs::write(copy, serde_json::from_slice::<Value>(&fs::read(file)?)?.to_string())?;
    }
    // The smallest page is there to be read, so it is served as it is written.
    for file in ["exercise.js", "exercise.css", "pkg/extras.js"] {
        fs::copy(Path::new("www").join(file), assets.join(file))?;
    }
    wasm::optimise_for_page(&assets.join("pkg"))?;
    Ok(scripts.lines().map(String::from).collect())
}

/// To the folder that holds the worker.
pub fn copy_networks(assets: &Path) -> Result<()> {
    let networks = assets.join("networks");
    fs::create_dir_all(&networks)?;
    for file in files(Path::new(NETWORKS))? {
        fs::copy(&file, networks.join(file.strip_prefix(NETWORKS)?))?;
    }
    Ok(())
}

/// The service worker is the same for every build, and each tells it which files to keep, with their hashes.
///
/// The list must not be named offline.json. The worker of release 94f8ca1 would fetch every file in that,
/// unchecked. Finding none, it plays the build that it has until the browser replaces it with this worker.
fn write_service_worker(dist: &Path, folder: &str) -> Result<()> {
    let mut hashes = Map::new();
    for file in files(dist)? {
        let path = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        // In the form that a request's `integrity` takes.
        let hash = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(fs::read(&file)?)));
        hashes.insert(path, hash.into());
    }
    fs::write(dist.join(folder).join("hashes.json"), Value::from(hashes).to_string())?;
    let script = npx("esbuild --minify --log-level=warning --target=es2022,safari16 www/sw.js").read()?;
    Ok(fs::write(dist.join("sw.js"), script)?)
}

fn fingerprint(folder: &Path, pages: &[Page]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    pages.iter().for_each(|page| page.text.hash(&mut hasher));
    for file in files(folder)? {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(format!("{:010x}", hasher.finish() >> 24))
}
