//! `cargo xtask test`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::shell::{Run, command, files, find, target, together};
use crate::tools::{self, WASM_TARGET, npx};
use crate::{browsers, hosting, package, serve, site, wasm};

type Step = (&'static str, fn() -> Result<()>);

const USUAL_STEPS: [Step; 8] = [
    ("lint", lint),
    ("native", native),
    ("classroom", classroom),
    ("model", model),
    ("live", live),
    ("wasm", wasm_in_chromium),
    ("page", page),
    ("packages", package::check),
];
/// Only on request, since they need Linux, or git's history.
const OTHER_STEPS: [Step; 3] = [("browsers", other_browsers), ("hosting", hosting::check), ("upgrade", upgrade)];
const RELEASES: [&str; 2] = ["ab50640", "94f8ca1"];

pub fn run(names: &[&str]) -> Result<()> {
    let named = |name: &&str| {
        let mut all = USUAL_STEPS.into_iter().chain(OTHER_STEPS);
        all.find(|step| step.0 == *name).with_context(|| format!("no such step: {name} (see cargo xtask help)"))
    };
    let steps = if names.is_empty() { USUAL_STEPS.to_vec() } else { names.iter().map(named).collect::<Result<_>>()? };
    for (name, step) in steps {
        println!("\n== {name}");
        step().with_context(|| format!("the {name} step failed"))?;
    }
    println!("\nEvery step passed.");
    Ok(())
}

fn lint() -> Result<()> {
    tools::rust_linters()?;
    tools::npm_packages()?;
    wasm::build_for_page()?;
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --workspace --exclude wasm-test-runner --all-targets --all-features -- -D warnings").run()?;
    // Its hundred packages are built for the wasm tests anyway, so it is linted in a build, and they are not checked too.
    let mut runner = command("cargo rustc --package wasm-test-runner -- -D warnings");
    runner.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").run()?;
    for targets in [
        "--all-targets --features page-extras,worker,train",
        "--no-default-features",
        "--no-default-features --features js",
        "--no-default-features --features page",
        "--no-default-features --features worker",
    ] {
        command(&format!("cargo clippy --target {WASM_TARGET} {targets} -- -D warnings")).run()?;
    }
    npx("biome ci --error-on-warnings").run()?;
    npx("tsc --project www/tsconfig.json").run()?;
    npx("tsc --project www/tsconfig.workers.json").run()
}

fn native() -> Result<()> {
    command("cargo test --package tictactoe --package benches").run()
}

pub fn node_tests(folder: &str) -> Result<Command> {
    tools::npm_packages()?;
    wasm::build_for_page()?;
    let mut node = command("node --test --test-reporter=spec --test-concurrency=3");
    node.args(files(Path::new(folder))?.into_iter().filter(|file| file.to_string_lossy().ends_with(".test.js")));
    Ok(node)
}

fn classroom() -> Result<()> {
    for (program, package) in [("javac", "default-jdk-headless"), ("python3", "python3"), ("ps", "procps")] {
        if find(program).is_none() {
            tools::apt(package)?;
        }
    }
    node_tests("tests/classroom")?.env("PROGRAM", serve::build_program()?).run()
}

fn model() -> Result<()> {
    node_tests("tests/model")?.env("SERVER", serve::build_program()?).run()
}

fn live() -> Result<()> {
    command(&format!("cargo test --lib {} server::", serve::WITH_SERVER)).run()?;
    node_tests("tests/live")?.env("SERVER", serve::build_program()?).run()
}

fn wasm_in_chromium() -> Result<()> {
    let browser = browsers::chromium()?;
    let mut flags: Vec<String> = serde_json::from_slice(&fs::read("tests/support/chromium-flags.json")?)?;
    if tools::is_root() {
        flags.push("--no-sandbox".into());
    }
    let options = json!({ "goog:chromeOptions": { "binary": browser.program, "args": flags } });
    wasm_tests("CHROMEDRIVER", &browser.driver, &options)
}

fn wasm_tests(driver_setting: &str, driver: &Path, capabilities: &Value) -> Result<()> {
    tools::wasm_target()?;
    println!("Building wasm-bindgen's test runner, which takes a few minutes the first time.");
    command("cargo build --package wasm-test-runner").run()?;
    let capabilities_file = target().join("webdriver.json");
    fs::write(&capabilities_file, capabilities.to_string())?;
    // A list, since Cargo splits a runner that is one string at its spaces.
    let runner = json!([target().join("debug/wasm-test-runner")]);
    command(&format!("cargo test --test wasm --target {WASM_TARGET} --config"))
        .arg(format!("target.{WASM_TARGET}.runner={runner}"))
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities_file)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "180")
        // The runner takes the first driver that is set.
        .env_remove("GECKODRIVER")
        .env_remove("CHROMEDRIVER")
        .env(driver_setting, driver)
        .run()
}

fn page() -> Result<()> {
    let browser = browsers::chromium()?;
    // Android's fonts, without which the languages would be measured in empty boxes.
    if tools::can_use_apt() && !Path::new("/usr/share/fonts/opentype/noto").exists() {
        tools::apt("fonts-noto-core fonts-noto-cjk")?;
    }
    site::build()?;
    npx("playwright test --config tests/page")
        .env("CHROMIUM", browser.program)
        .env("XTASK", env::current_exe()?)
        .env("SERVER", serve::build_program()?)
        .run()
}

fn upgrade() -> Result<()> {
    site::build()?;
    for release in RELEASES {
        println!("From {release}");
        let released = target().join(release);
        if !released.exists() {
            command("git clone --quiet --no-checkout .").arg(&released).run()?;
        }
        command(&format!("git checkout --quiet {release}")).current_dir(&released).run()?;
        command("cargo xtask build").current_dir(&released).env_remove("CARGO_TARGET_DIR").run()?;
        let mut playwright = npx("playwright test --config tests/page");
        // The first release had no server.
        if released.join("src/server").exists() {
            let build = format!("cargo build {}", serve::WITH_SERVER);
            command(&build).current_dir(&released).env_remove("CARGO_TARGET_DIR").run()?;
            playwright.env("RELEASED_SERVER", released.join("target/debug/tictactoe"));
        }
        playwright
            .env("SERVER", serve::build_program()?)
            .env("CHROMIUM", browsers::chromium()?.program)
            .env("RELEASED", released.join("dist"))
            .run()?;
    }
    Ok(())
}

fn other_browsers() -> Result<()> {
    // Installing is mostly waiting.
    together(|| browsers::firefox().and(browsers::webkit_driver()).map(drop), site::build)?;
    let firefox = browsers::firefox()?;
    let options = json!({ "moz:firefoxOptions": { "binary": firefox.program, "args": ["-headless"] } });
    wasm_tests("GECKODRIVER", &firefox.driver, &options)?;
    let game = "node --test --test-reporter=spec tests/browsers/game.test.js";
    println!("A game in Firefox");
    let server = serve::build_program()?;
    command(game)
        .env("SERVER", &server)
        .env("DRIVER", firefox.driver)
        .env("CAPABILITIES", options.to_string())
        .run()?;
    println!("A game in WebKit");
    let webkit = browsers::webkit_driver()?;
    command(&format!("xvfb-run --auto-servernum {game}"))
        .env("SERVER", server)
        .env("DRIVER", webkit)
        .env("CAPABILITIES", "{}")
        .run()
}
