//! The command lines that docs/api.md shows.

use std::io::Write;
use std::process::{Command, Stdio};

const X_WINS: &str = "A1 B1 A2 B2 A3";
const WEAK_MOVES: &str = "A2 B1 B3 C2 A1 A3 C1 C3 B2";
const LINES: &str = concat!(r#""lines":[{"moves":["B3","C1"],"value":"loss","plies":2,"percent":0,"depth":2}]}"#, "\n");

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
        ("play misere", X_WINS, "Player O Wins!!!!\n"),
        ("play classic --vs best --seed 1", WEAK_MOVES, "Player O Wins!!!!\n"),
        ("play --vs best --as O --seed 1", WEAK_MOVES, "Player X Wins!!!!\n"),
        ("analyze", "A1 B2 A2 A3 C2\n", plain),
        ("analyze --ms 3600000", "A1 B2 A2 A3 C2\n", &searched),
        ("analyze --lines 1", "classic A1 B2 A2 A3 C2 B1\n", LINES),
        ("convert", "(;GM[4]SZ[15];B[hh];W[ii])", "gomoku H8 I9\n"),
        ("convert --to sgf", "gomoku H8", "(;FF[4]GM[4]SZ[15]RU[Freestyle];B[hh])\n"),
        ("analyze", "B2 B2\n", "{\"error\":\"Move 2 (B2): B2 is taken by X.\"}\n"),
        ("perft ultimate 3", "", "6336\n"),
        ("perft classic 400", "", "0\n"),
        (
            "gomocup",
            "START 15\nBOARD\n0,0,1\n0,5,2\n1,0,1\n2,5,2\n2,0,1\n4,5,2\n3,0,1\n6,5,2\nDONE\nEND\n",
            "OK\n4,0\n",
        ),
    ];
    for (arguments, input, ending) in cases {
        let (code, out, error) = run(arguments, input);
        assert_eq!((code, error.as_str()), (0, ""), "{arguments}");
        assert!(out.ends_with(ending), "{arguments}: {out}");
    }
}

#[test]
fn failures_keep_their_exit_codes() {
    let bad_arguments =
        ["dance", "play chess", "play --vs god", "analyze --ms 3600001", "analyze --lines 401", "perft classic 401"];
    let bad_input = ["", "play gomoku", "convert --to psq"];
    for (lines, code) in [(&bad_arguments[..], 2), (&bad_input[..], 1)] {
        lines.iter().for_each(|arguments| assert_eq!(run(arguments, "A1\n").0, code, "{arguments}"));
    }
}
