//! Compiles the crate to WebAssembly and writes its JavaScript bindings.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{Run, command, target, together};
use crate::tools::{self, WASM_TARGET, npx};

/// Where the page imports its wasm from.
pub const BINDINGS: &str = "www/pkg";

pub struct Module {
    /// The bindings are NAME.js and NAME.d.ts, and the wasm is NAME_bg.wasm.
    pub name: &'static str,
    profile: &'static str,
    features: &'static str,
    rust_flags: &'static str,
    optimiser_flags: &'static str,
}

/// As much of the rules as the first move needs.
const RULES: Module =
    Module { name: "tictactoe", profile: "small", features: "page", rust_flags: "", optimiser_flags: "-Oz" };

/// The same, with links, studies, rooms and earlier saves.
const EXTRAS: Module = Module { name: "extras", profile: "small-extras", features: "page-extras", ..RULES };

/// The computer and the coach, for the worker.
const ENGINE: Module = Module {
    name: "engine",
    profile: "release",
    features: "worker",
    rust_flags: "-Ctarget-feature=+simd128",
    optimiser_flags: "-O3",
};

/// Everything, for the npm package.
pub const PACKAGE: Module = Module { name: "tictactoe", features: "engine,js", ..ENGINE };

impl Module {
    pub fn build(&self, folder: &Path) -> Result<()> {
        tools::wasm_target()?;
        // As a cdylib alone, since Cargo skips link-time optimisation when it also makes an rlib.
        command("cargo rustc --lib --crate-type cdylib --no-default-features")
            .args(["--target", WASM_TARGET, "--profile", self.profile, "--features", self.features])
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags())
            .run()?;
        Bindgen::new()
            .input_path(target().join(WASM_TARGET).join(self.profile).join("tictactoe.wasm"))
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)
    }

    /// Panic messages name source files, and a published build should not say where it was made.
    fn flags(&self) -> String {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
        let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok()).into_iter().flatten();
        let remaps = registries.flatten().map(|folder| format!("--remap-path-prefix={}=", folder.path().display()));
        remaps.chain(self.rust_flags.split_whitespace().map(String::from)).collect::<Vec<_>>().join("\x1f")
    }

    pub fn optimise(&self, from: &Path, to: &Path) -> Result<()> {
        let file = format!("{}_bg.wasm", self.name);
        npx(&format!("wasm-opt --strip-target-features {}", self.optimiser_flags))
            .arg(from.join(&file))
            .arg("-o")
            .arg(to.join(&file))
            .run()
    }
}

/// Fills www/pkg with all that the page imports and that is not its own source.
pub fn build_for_page() -> Result<()> {
    tools::wasm_target()?;
    tools::npm_packages()?;
    // A browser cannot import a package by name, and `serve` bundles nothing.
    fs::create_dir_all(BINDINGS)?;
    fs::copy("node_modules/idb/build/index.js", Path::new(BINDINGS).join("idb.js"))?;
    fs::write(Path::new(BINDINGS).join("idb.d.ts"), r#"export * from "idb";"#)?;
    for_each_of_page(|module| module.build(Path::new(BINDINGS)))
}

pub fn optimise_for_page(to: &Path) -> Result<()> {
    for_each_of_page(|module| module.optimise(Path::new(BINDINGS), to))
}

fn for_each_of_page(work: impl Fn(&Module) -> Result<()> + Sync) -> Result<()> {
    together(|| [RULES, EXTRAS].iter().try_for_each(&work), || work(&ENGINE))
}
