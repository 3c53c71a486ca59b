//! `cargo xtask pack`, and the check that each package works away from the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{Run, command, files, make_empty, root, target};
use crate::tools::npx;
use crate::{browsers, dist, tools, wasm};

fn version() -> Result<String> {
    let metadata: Value = serde_json::from_str(&command("cargo metadata --no-deps --format-version 1").read()?)?;
    let package = metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "tictactoe");
    Ok(package.and_then(|package| package["version"].as_str()).context("the crate has no version")?.into())
}

/// Makes the npm package, and returns its tarball.
pub fn pack() -> Result<PathBuf> {
    tools::npm_packages()?;
    let (folder, version) = (target().join("npm"), version()?);
    make_empty(&folder)?;
    wasm::PACKAGE.build(&folder)?;
    wasm::PACKAGE.optimise(&folder, &folder)?;
    // The classes have `Symbol.dispose`, which TypeScript's older targets do not know.
    let types = folder.join("tictactoe.d.ts");
    fs::write(&types, format!("/// <reference lib=\"esnext.disposable\" />\n{}", fs::read_to_string(&types)?))?;
    for file in files(Path::new("xtask/npm"))?.iter().filter(|file| file.extension() == Some("js".as_ref())) {
        fs::copy(file, folder.join(file.strip_prefix("xtask/npm")?))?;
    }
    // This checks their types too.
    let declare =
        "tsc --allowJs --checkJs --strict --declaration --emitDeclarationOnly --target es2022 --module preserve";
    npx(declare).args([folder.join("async.js"), folder.join("answer.js")]).run()?;
    fs::copy("docs/api.md", folder.join("README.md"))?;
    fs::copy("LICENSE", folder.join("LICENSE"))?;
    fs::copy("xtask/npm/manifest.json", folder.join("package.json"))?;
    command(&format!("npm pkg set version={version}")).current_dir(&folder).run()?;
    let tarball = folder.join(command("npm pack --silent").current_dir(&folder).read()?);
    println!("Wrote {}", tarball.display());
    Ok(tarball)
}

pub fn check() -> Result<()> {
    // Outside the checkout, so that neither Cargo nor Node can find the project above it.
    let scratch = tempfile::tempdir()?;
    check_crate(scratch.path())?;
    let chromium = browsers::chromium()?.program;
    command("node --test --test-reporter=spec tests/packages/npm.test.js tests/packages/program.test.js")
        .env("PROGRAM", dist::for_tests()?)
        .env("TARBALL", pack()?)
        .env("CHROMIUM", chromium)
        .run()
}

fn check_crate(scratch: &Path) -> Result<()> {
    command("cargo package --package tictactoe --allow-dirty --no-verify").run()?;
    let name = format!("tictactoe-{}", version()?);
    command("tar -xzf").arg(target().join(format!("package/{name}.crate"))).current_dir(scratch).run()?;
    // Built apart, since Cargo would give its library the same file name as the checkout's.
    installs_and_plays(command("cargo install --path").arg(name), &target().join("install"), scratch)?;

    // A repository of its own, so that uncommitted work is checked too.
    let repository = scratch.join("repository");
    command("git init --quiet --bare").arg(&repository).run()?;
    for line in ["add --all", "-c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m test"] {
        command(&format!("git {line}")).env("GIT_DIR", &repository).env("GIT_WORK_TREE", root()).run()?;
    }
    let path = repository.to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    installs_and_plays(command("cargo install tictactoe --git").arg(&url), &target(), scratch)?;
    let program =
        installs_and_plays(command("cargo install tictactoe --features server --git").arg(url), &target(), scratch)?;
    ensure!(Command::new(program).args(["serve", "--help"]).read()?.contains("--site"), "it has no server");
    Ok(())
}

fn installs_and_plays(install: &mut Command, target: &Path, scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join("installed");
    make_empty(&folder)?;
    install
        .args(["--debug", "--config", "profile.dev.package.tictactoe.opt-level=0", "--root"])
        .arg(&folder)
        .arg("--target-dir")
        .arg(target);
    install.current_dir(scratch).run()?;
    let program = files(&folder.join("bin"))?.pop().context("nothing was installed")?;
    let input = fs::File::open("tests/data/lab/x-wins.in")?;
    let printed = Command::new(&program).stdin(input).current_dir(env::temp_dir()).read()?;
    ensure!(printed == fs::read_to_string("tests/data/lab/x-wins.out")?.trim(), "the installed program played wrongly");
    Ok(program)
}
