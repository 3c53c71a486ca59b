use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{printed, run, start};

fn transcript(name: &str) -> [String; 2] {
    ["in", "out"]
        .map(|end| fs::read_to_string(format!("{}/tests/data/lab/{name}.{end}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

#[test]
fn the_transcripts_match_byte_for_byte() {
    for name in ["x-wins", "x-loses", "stalemate", "illegal-moves", "win-on-last-cell"] {
        let [input, output] = transcript(name);
        assert_eq!(printed("", &input), output, "{name}");
        assert_eq!(printed("", format!("\u{FEFF}{}", input.replace('\n', "\r\n"))), output, "{name} from Windows");
    }
}

#[test]
fn bytes_that_are_not_utf8_and_huge_words_are_illegal_moves() {
    let output = printed("", [b"\xFF\xFE ", &[b'A'; 1 << 20][..], b" A1 B1 A2 B2 A3"].concat());
    assert_eq!(output.matches("Illegal move. Enter your move.").count(), 2);
    assert!(output.ends_with("Player X Wins!!!!\n"));
}

#[test]
fn input_that_ends_mid_game_is_one_line_and_exit_1() {
    for arguments in ["", "play ultimate"] {
        let output = run(arguments, "A1\n");
        assert_eq!((output.status.code(), output.stderr.lines().count()), (Some(1), 1));
    }
}

#[test]
fn a_closed_output_is_no_panic() {
    for arguments in ["", "play gomoku", "analyze", "gomocup"] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        // It may have stopped already.
        let _ = child.stdin.take().unwrap().write_all(b"A1\nB1\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn ultimate_names_the_board_to_play_in_and_those_that_are_held() {
    let said = String::from_utf8(run("play ultimate", "A2\n").stdout).unwrap();
    assert!(said.contains("Play in the top middle board, A4 to C6."), "{said}");
    let said = String::from_utf8(run("play ultimate", "E4\nE2\nE6\nE8\nE5\n").stdout).unwrap();
    assert!(said.contains("X holds: centre.") && said.contains("Play in any open board."), "{said}");
}

#[test]
fn help_version_and_perft_answer() {
    assert!(printed("--help", "").contains("analyze"));
    assert_eq!(printed("--version", ""), concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_eq!(printed("perft ultimate 4", ""), "55080\n");
}

#[test]
fn bad_arguments_are_one_line_and_exit_2() {
    for arguments in [
        "dance",
        "--fast",
        "play 2x2k2",
        "play --vs god",
        "play --as O",
        "analyze --ms -1",
        "analyze --ms 3600001",
        "perft classic",
        "perft classic 401",
    ] {
        let output = run(arguments, "");
        assert_eq!((output.status.code(), output.stderr.lines().count()), (Some(2), 1), "{arguments}");
    }
}

#[test]
fn play_takes_any_variant_and_gives_causes() {
    let output = printed("play 4x4k3-misere", "A1 A1 D4 A2 D1 A3");
    assert!(output.contains("Illegal move. Enter your move. A1 is taken by X."));
    assert!(output.ends_with("Player O Wins!!!!\n"));
}

#[test]
fn the_computer_plays_either_side() {
    for (side, winner) in [("X", "O"), ("O", "X")] {
        let output = printed(&format!("play classic --vs best --as {side} --seed 1"), "A2 B1 B3 C2 A1 A3 C1 C3 B2");
        assert!(output.ends_with(&format!("Player {winner} Wins!!!!\n")), "{output}");
    }
}

#[test]
fn analyze_answers_each_line_before_reading_the_next() {
    let mut child = start("analyze --ms 0");
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |record: &str| {
        writeln!(input, "{record}").unwrap();
        output.next().unwrap().unwrap()
    };
    assert_eq!(ask("B1 B2 B3 C1 A3 C3 C2"), r#"{"status":"playing","turn":"O","legal":["A1","A2"]}"#);
    assert_eq!(ask("B2 B2"), r#"{"error":"Move 2 (B2): B2 is taken by X."}"#);
    assert!(ask(&"A".repeat(1 << 20)).contains("64 KiB"));
    assert!(serde_json::from_str::<Value>(&ask("\"\\")).unwrap()["error"].is_string());
    assert_eq!(ask("A1 B1 A2 B2 A3"), r#"{"status":"X","turn":"O","legal":[]}"#);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyze_adds_lines_only_when_asked() {
    let answers = printed("analyze --lines 2", "A1 B2 A2 A3 C2 B1\nA1 B1 A2 B2 A3\n");
    let lines = r#""best":"B3","value":"loss","plies":2,"lines":[{"moves":["B3","C1"],"value":"loss","plies":2,"percent":0,"depth":2},{"#;
    assert!(answers.contains(lines) && answers.ends_with("\"legal\":[],\"lines\":[]}\n"), "{answers}");
    assert!(!printed("analyze --ms 1", "gomoku").contains("lines"));
    assert_eq!(["0", "401", "x"].map(|count| run(&format!("analyze --lines {count}"), "").status.code()), [Some(2); 3]);
}

#[test]
fn analyze_adds_the_search_and_stops_at_a_proof() {
    let output = printed("analyze --ms 3600000", "A1 B2 A2 A3 C2\nmisere\nA1 B1 A2 B2 A3\n");
    let found =
        |line| serde_json::from_str::<Value>(line).map(|all| json!([all["best"], all["value"], all["plies"]])).unwrap();
    let expected = [json!(["C1", "win", 1]), json!(["B2", "draw", null]), json!([null, null, null])];
    assert_eq!(output.lines().map(found).collect::<Vec<_>>(), expected);
}

#[test]
fn play_takes_undo_and_hint() {
    let friends = printed("play", "undo A1 B2 Undo B1 A2 B2 help hint A3");
    assert!(friends.contains("or undo, or hint."), "{friends}");
    for line in ["Nothing to undo.", "Took back B2.", "Try A3: X can win in 1 move. It completes", "Player X Wins"] {
        assert!(friends.contains(line), "{line}: {friends}");
    }
    let against = String::from_utf8(run("play --vs best", "A1 undo undo").stdout).unwrap();
    assert!(against.contains("Took back B2 and A1.") && against.contains("Nothing to undo."), "{against}");
}
