//! A crate of its own because it is slow to compile, and `cargo xtask serve` does not need it.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
