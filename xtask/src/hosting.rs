//! `cargo xtask test hosting`: the manual's examples and the release workflow, with the real programs.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::checks::node_tests;
use crate::shell::{Run, find};
use crate::{serve, tools};

/// Each with its Debian package.
const PROGRAMS: [(&str, &str); 5] = [
    ("nginx", "nginx"),
    ("caddy", "caddy"),
    ("openssl", "openssl"),
    ("sqlite3", "sqlite3"),
    ("systemd-analyze", "systemd"),
];

/// Debian keeps nginx off an ordinary user's PATH.
fn locate(program: &str) -> Option<PathBuf> {
    find(program).or(Some(PathBuf::from("/usr/sbin").join(program))).filter(|path| path.is_file())
}

pub fn check() -> Result<()> {
    let missing: Vec<_> = PROGRAMS.iter().filter(|(program, _)| locate(program).is_none()).map(|each| each.1).collect();
    if !missing.is_empty() {
        tools::apt(&missing.join(" "))?;
    }
    std::process::Command::new(tools::conda("actionlint")?).arg(".github/workflows/release.yml").run()?;
    let nginx = locate("nginx").context("nginx is missing")?;
    node_tests("tests/hosting")?.env("SERVER", serve::build_program()?).env("NGINX_PROGRAM", nginx).run()
}
