//! Finds or installs each browser and its WebDriver server.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, files, find, target};
use crate::tools::{apt, can_use_apt, conda, npm_packages, npx};

pub struct Browser {
    pub program: PathBuf,
    pub driver: PathBuf,
}

/// The program that a setting names, or else the first of `names` on PATH.
fn locate(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    let Some(named) = env::var_os(setting) else { return Ok(names.iter().find_map(|name| find(name))) };
    let path = named.to_str().and_then(find).unwrap_or_else(|| named.into());
    ensure!(path.is_file(), "{setting} names {}, which is not a program", path.display());
    Ok(Some(path))
}

fn locate_or_apt(setting: &str, names: &[&str], package: &str) -> Result<PathBuf> {
    if locate(setting, names)?.is_none() {
        apt(package)?;
    }
    locate(setting, names)?.with_context(|| format!("{} is not on PATH; set {setting} to it", names[0]))
}

pub fn chromium() -> Result<Browser> {
    // The shell has no window of its own to draw, so a test takes half the time.
    const SHELL: &str = "chromium-headless-shell";
    const NAMES: [&str; 5] = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
    if can_use_apt() {
        return Ok(Browser {
            program: locate_or_apt("CHROMIUM", &[SHELL], SHELL)?,
            driver: locate_or_apt("CHROMEDRIVER", &["chromedriver"], "chromium-driver")?,
        });
    }
    let program = locate("CHROMIUM", &NAMES)?.map_or_else(|| download("chrome-headless-shell", "stable"), Ok)?;
    let driver = match locate("CHROMEDRIVER", &["chromedriver"])? {
        Some(driver) => driver,
        None => {
            // A driver works only with the browser of its own major version.
            let version = std::process::Command::new(&program).arg("--version").read()?;
            let major = version.split([' ', '.']).find(|word| word.parse::<u32>().is_ok());
            download("chromedriver", major.unwrap_or("stable"))?
        }
    };
    Ok(Browser { program, driver })
}

/// Fetches a Chrome for Testing program into the build folder, once.
fn download(name: &str, version: &str) -> Result<PathBuf> {
    let folder = target().join("browsers").join(format!("{name}-{version}"));
    let downloaded = || files(&folder).ok()?.into_iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
    if downloaded().is_none() {
        npm_packages()?;
        println!("Installing: {name} ({version}), into {}", folder.display());
        // A failure is reported below, with the way round it.
        let _ = npx(&format!("browsers install {name}@{version} --path")).arg(&folder).run();
    }
    downloaded().with_context(|| {
        format!(
            "could not download {name}. Set CHROMIUM and CHROMEDRIVER, or on Debian run as root: \
             apt-get update && apt-get install -y chromium chromium-driver"
        )
    })
}

pub fn firefox() -> Result<Browser> {
    let program = locate_or_apt("FIREFOX", &["firefox", "firefox-esr"], "firefox-esr")?;
    let driver =
        locate("GECKODRIVER", &[])?.map_or_else(|| conda("geckodriver").or_else(|_| build_geckodriver()), Ok)?;
    Ok(Browser { program, driver })
}

fn build_geckodriver() -> Result<PathBuf> {
    let folder = target().join("tools/geckodriver");
    command("cargo install geckodriver --version 0.36.0 --debug --root").arg(&folder).run()?;
    Ok(folder.join("bin").join(format!("geckodriver{}", env::consts::EXE_SUFFIX)))
}

/// WebKit's driver, which finds its own browser. It needs a display, which `xvfb-run` gives.
pub fn webkit_driver() -> Result<PathBuf> {
    if find("xvfb-run").is_none() || find("xauth").is_none() {
        apt("xvfb xauth")?;
    }
    locate_or_apt("WEBKITWEBDRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")
}
