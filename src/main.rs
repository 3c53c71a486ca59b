//! The `tictactoe` command.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

/// A browser has no terminal, but Cargo builds this binary for the wasm tests all the same.
#[cfg(target_arch = "wasm32")]
fn main() {}
