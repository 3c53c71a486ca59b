//! `tictactoe check` and `tictactoe match`, which run other people's programs.

pub mod check;
pub mod check_player;
mod dialogue;
mod player;
mod process;
pub mod round_robin;
mod transcript;

/// Sets some lines off from the text around them.
fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
