//! `tictactoe check`: the exercise's five cases, played with a student's program.

use std::io::{self, Write};

use super::dialogue::Student;
use super::indented;

/// Each case, with the games that are typed for it. Those of the first two stop early, so that they do not
/// depend on the result.
const CASES: [(&str, &[&str]); 5] = [
    ("a legal move", &["A2", "A1 B2 A2 A3 C1 B1 B3 C2", "C3 C1"]),
    (
        "an illegal move",
        &[
            "B2 B2 A1 B2 A1 C3",
            "D1 A4 A0 B2 C4 D3 A1",
            "hello A B2 A12 ?? A1",
            // More than nine words, for a program that counts them as moves.
            "A1 A1 D1 B2 B2 D1 A2 A2 D1 A3 C1",
        ],
    ),
    (
        "X wins",
        &[
            "A1 B1 A2 B2 A3",
            "B1 A1 B3 C3 B2",
            "C3 A1 C2 B2 C1",
            "A1 A2 B1 B2 C1",
            "A2 A1 C2 C3 B2",
            "C3 A1 B3 B2 A3",
            "A1 A2 B2 A3 C3",
            "A3 A1 B2 A2 C1",
            // On the last cell.
            "A1 A2 B1 A3 B3 B2 C2 C3 C1",
        ],
    ),
    (
        "X loses",
        &[
            "B1 A1 B2 A2 C3 A3",
            "A1 B1 A2 B2 C3 B3",
            "A1 C1 A2 C3 B2 C2",
            "A2 A1 B2 B1 C3 C1",
            "A1 A2 B1 C2 C3 B2",
            "A1 A3 B2 B3 C1 C3",
            "A2 A1 A3 B2 B1 C3",
            "A1 A3 A2 C1 B1 B2",
        ],
    ),
    (
        "stalemate",
        // Each cell is the last to be filled in one of these.
        &[
            "C3 B2 A2 A3 C1 B1 B3 C2 A1",
            "A1 B2 C3 A3 C1 B1 B3 C2 A2",
            "B2 A1 C3 C1 B1 B3 A2 C2 A3",
            "B2 A1 A3 C1 C3 B3 A2 C2 B1",
            "C3 A1 A3 C1 B1 B3 A2 C2 B2",
            "A1 B2 A2 A3 C1 B1 C3 C2 B3",
            "A1 B2 A2 A3 C3 B1 B3 C2 C1",
            "C1 B2 A3 C3 A1 B1 B3 A2 C2",
            "A1 B2 A2 A3 C1 B1 B3 C2 C3",
        ],
    ),
];

/// Whether every case passed.
pub fn run(command: &str) -> io::Result<bool> {
    let (mut student, mut output, mut passed) = (Student::new(command), io::stdout(), 0);
    for (name, games) in CASES {
        let mut faults = games.iter().map(|game| student.fault_in(&game.split(' ').collect::<Vec<_>>()));
        match faults.find_map(Result::transpose).transpose()? {
            Some(fault) => writeln!(output, "FAIL  {name}\n{}\n", indented(&fault))?,
            None => {
                passed += 1;
                writeln!(output, "pass  {name}")?;
            }
        }
    }
    writeln!(output, "{passed} of {} cases pass.", CASES.len())?;
    Ok(passed == CASES.len())
}

#[test]
fn each_player_wins_by_all_eight_lines() {
    for ((_, games), winner) in CASES[2..4].iter().zip([tictactoe::Player::X, tictactoe::Player::O]) {
        let lines = games.iter().map(|moves| {
            let snapshot = moves.parse::<tictactoe::Game>().unwrap().snapshot();
            assert_eq!(snapshot.status, tictactoe::Status::Won(winner), "{moves}");
            snapshot.lines
        });
        assert_eq!(lines.collect::<std::collections::HashSet<_>>().len(), 8);
    }
}

#[test]
fn each_cell_is_the_last_of_a_stalemate() {
    let games = CASES[4].1.iter().map(|moves| moves.parse::<tictactoe::Game>().unwrap());
    let last = games.filter(|game| game.status() == tictactoe::Status::Draw).map(|game| game.moves()[8]);
    assert!(last.eq(tictactoe::Game::default().legal_moves()));
}
