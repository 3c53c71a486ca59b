//! Compiles the crate to WebAssembly and writes its JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{Run, command, is_stale, target, together};
use crate::tools::{self, WASM_TARGET, npx, rust_flags};

/// Where the page imports its wasm from.
pub const BINDINGS: &str = "www/pkg";

pub struct Module {
    /// The bindings are NAME.js and NAME.d.ts, and the wasm is NAME_bg.wasm.
    pub name: &'static str,
    profile: &'static str,
    features: &'static str,
    rust_flags: &'static str,
    /// For this crate alone.
    own_flags: &'static str,
    optimiser_flags: &'static str,
}

/// As much of the rules as the first move needs.
const RULES: Module = Module {
    name: "tictactoe",
    profile: "small",
    features: "page",
    rust_flags: "",
    own_flags: "",
    // Laying out the control flow anew, and then shrinking again, saves half a percent.
    optimiser_flags: "--flatten --rereloop -Oz -Oz --gufa -Oz",
};

/// The same, with links, studies, rooms and earlier saves.
const EXTRAS: Module = Module { name: "extras", profile: "small-extras", features: "page-extras", ..RULES };

/// The computer and the coach, for the worker.
const ENGINE: Module = Module {
    name: "engine",
    profile: "release",
    features: "worker",
    rust_flags: "-Ctarget-feature=+simd128",
    own_flags: "",
    optimiser_flags: "-O3",
};

/// Everything, for the npm package.
pub const PACKAGE: Module = Module { name: "tictactoe", features: "engine,js", ..ENGINE };

/// All three of the page's in one, for `serve`: large, and compiled in a third of the time.
const ALL_IN_ONE: Module = Module {
    name: "all",
    profile: "dev",
    features: "page-extras,worker",
    own_flags: "-Cdebuginfo=0 -Cdebug-assertions=no -Cstrip=debuginfo",
    ..ENGINE
};

impl Module {
    fn wasm_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}_bg.wasm", self.name))
    }

    pub fn build(&self, folder: &Path) -> Result<()> {
        tools::wasm_target()?;
        // As a cdylib alone, since Cargo skips link-time optimisation when it also makes an rlib.
        command("cargo rustc --lib --crate-type cdylib --no-default-features")
            .args(["--target", WASM_TARGET, "--profile", self.profile, "--features", self.features])
            .arg("--")
            .args(self.own_flags.split_whitespace())
            // An optimised first build takes nearly twice as long with it.
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_ENCODED_RUSTFLAGS", rust_flags(self.rust_flags))
            .run()?;
        let profile_folder = if self.profile == "dev" { "debug" } else { self.profile };
        let compiled = target().join(WASM_TARGET).join(profile_folder).join("tictactoe.wasm");
        if !is_stale(&self.wasm_in(folder), &compiled)? {
            return Ok(());
        }
        Bindgen::new()
            .input_path(compiled)
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)
    }

    pub fn optimise(&self, from: &Path, to: &Path) -> Result<()> {
        let mut optimiser = npx(&format!("wasm-opt --strip-target-features {}", self.optimiser_flags));
        optimiser.arg(self.wasm_in(from)).arg("-o").arg(self.wasm_in(to)).run()
    }
}

/// Fills www/pkg with all that the page imports and that is not its own source.
pub fn build_for_page() -> Result<()> {
    tools::wasm_target()?;
    tools::npm_packages()?;
    copy_idb(Path::new(BINDINGS))?;
    for_each_of_page(|module| module.build(Path::new(BINDINGS)))
}

/// The same for another folder, with one wasm under all three names.
pub fn build_for_serving(to: &Path) -> Result<()> {
    let built = target().join("serve/pkg");
    together(|| copy_idb(to), || ALL_IN_ONE.build(&built))?;
    let bindings = fs::read_to_string(built.join("all.js"))?;
    for module in [RULES, EXTRAS, ENGINE] {
        let script = bindings.replace("all_bg.wasm", &format!("{}_bg.wasm", module.name));
        fs::write(to.join(format!("{}.js", module.name)), script)?;
        fs::copy(ALL_IN_ONE.wasm_in(&built), module.wasm_in(to))?;
    }
    Ok(())
}

/// A browser cannot import a package by name, and `serve` bundles nothing.
fn copy_idb(to: &Path) -> Result<()> {
    tools::npm_packages_for_page()?;
    fs::create_dir_all(to)?;
    fs::copy("node_modules/idb/build/index.js", to.join("idb.js"))?;
    Ok(fs::write(to.join("idb.d.ts"), r#"export * from "idb";"#)?)
}

pub fn optimise_for_page(to: &Path) -> Result<()> {
    // It takes half a minute, so it is kept from one build to the next.
    let (built, kept) = (Path::new(BINDINGS), target().join("optimised"));
    fs::create_dir_all(&kept)?;
    for_each_of_page(|module| {
        if is_stale(&module.wasm_in(&kept), &module.wasm_in(built))? {
            module.optimise(built, &kept)?;
        }
        Ok(fs::copy(module.wasm_in(&kept), module.wasm_in(to)).map(drop)?)
    })
}

fn for_each_of_page(work: impl Fn(&Module) -> Result<()> + Sync) -> Result<()> {
    together(|| [RULES, EXTRAS].iter().try_for_each(&work), || work(&ENGINE))
}
