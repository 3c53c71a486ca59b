//! Command lines that worked with `ab50640`, and those that it refused.

use std::io::Write;
use std::process::{Command, Stdio};

const X_WINS: &str = "A1 B1 A2 B2 A3";
const WEAK_MOVES: &str = "A2 B1 B3 C2 A1 A3 C1 C3 B2";
const VERSION: &str = concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n");

/// The exit code, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The program may finish without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn command_lines_keep_their_answers() {
    let plain = "{\"status\":\"playing\",\"turn\":\"O\",\"legal\":[\"B1\",\"B3\",\"C1\",\"C3\"]}\n";
    let searched = plain.replace("}", ",\"best\":\"C1\",\"value\":\"win\",\"plies\":1}");
    let cases = [
        ("", X_WINS, "Player X Wins!!!!\n"),
        ("play", X_WINS, "Player X Wins!!!!\n"),
        ("play MISERE", X_WINS, "Player O Wins!!!!\n"),
        ("play -- 4x4k3", X_WINS, "Player X Wins!!!!\n"),
        ("play --vs Friend", X_WINS, "Player X Wins!!!!\n"),
        ("play --vs best --vs friend", X_WINS, "Player X Wins!!!!\n"),
        ("play classic --vs best --seed 1", WEAK_MOVES, "Player O Wins!!!!\n"),
        ("play --as=o --seed=1 --vs=BEST classic", WEAK_MOVES, "Player X Wins!!!!\n"),
        ("play --vs best --as O --as x --seed 18446744073709551615 --seed 1", WEAK_MOVES, "Player O Wins!!!!\n"),
        ("analyze", "A1 B2 A2 A3 C2\n", plain),
        ("analyze --ms 9 --ms 0", "A1 B2 A2 A3 C2\n", plain),
        ("analyze --ms 3600000", "A1 B2 A2 A3 C2\n", &searched),
        ("analyze --ms=+5", "A1 B2 A2 A3 C2\r\n", &searched),
        ("analyze", "B2 B2\n", "{\"error\":\"Move 2 (B2): B2 is taken by X.\"}\n"),
        ("perft ultimate 3", "", "6336\n"),
        ("perft classic 400", "", "0\n"),
        ("-- perft classic 0", "", "1\n"),
        (
            "gomocup",
            "START 15\nBOARD\n0,0,1\n0,5,2\n1,0,1\n2,5,2\n2,0,1\n4,5,2\n3,0,1\n6,5,2\nDONE\nEND\n",
            "OK\n4,0\n",
        ),
        ("--version", "", VERSION),
        ("-V", "", VERSION),
        ("play --version", "", VERSION),
        ("perft -V", "", VERSION),
    ];
    for (arguments, input, ending) in cases {
        let (code, out, error) = run(arguments, input);
        assert_eq!((code, error.as_str()), (0, ""), "{arguments}");
        assert!(out.ends_with(ending), "{arguments}: {out}");
    }
}

#[test]
fn help_is_on_standard_output() {
    for arguments in ["help", "--help", "-h", "play --help", "perft -h", "analyze --ms 5 --help"] {
        let (code, out, error) = run(arguments, "");
        assert!(code == 0 && out.contains("Usage:") && error.is_empty(), "{arguments}");
    }
}

#[test]
fn failures_are_one_line_with_their_exit_code() {
    let bad_usage = [
        "dance",
        "--fast",
        "--ms 5",
        "play chess",
        "play classic misere",
        "play --vs",
        "play --vs god",
        "play --as O",
        "play --vs friend --seed 1",
        "play --vs easy --as Z",
        "play --vs easy --seed -1",
        "play --ms 5",
        "analyze --ms 3600001",
        "analyze more",
        "gomocup more",
        "perft",
        "perft classic",
        "perft classic 401",
    ];
    for (arguments, expected) in bad_usage.map(|line| (line, 2)).into_iter().chain([("", 1), ("play gomoku", 1)]) {
        let (code, _, error) = run(arguments, "A1\n");
        assert_eq!((code, error.lines().count()), (expected, 1), "{arguments}: {error}");
        assert!(error.starts_with("tictactoe: "), "{arguments}: {error}");
    }
}
