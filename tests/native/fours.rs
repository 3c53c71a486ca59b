//! Wins by a run of threats that take more than a short search to find.

use tictactoe::{Budget, Engine, Game, Value};

const LONG_RUN: &str = "gomoku A1 A7 A2 A9 A8 B1 A14 B2 A15 B7 B5 B9 B8 B15 C10 C1 D4 C2 D5 D15 D9 E3 D13 E5 E10 F11 \
    E13 F14 F8 G9 G2 G14 G7 G15 H3 H1 H4 I1 I7 I13 I8 I15 J2 J3 J6 J4 J8 J9 J12 K8 K4 K14 K10 L5 L3 L6 L7 L15 L12 M2 \
    M5 M10 N5 M14 N8 N2 N10 N3 N13 N4 O8 O3 O11 O4 O15 O5";

/// The mover's win is proved at once, and is then played out against the same engine.
fn wins(record: &str) {
    let (mut game, mut engine) = (Game::from_record(record).unwrap(), Engine::new());
    let (winner, budget) = (game.turn(), Budget::Nodes(500_000));
    while let Some(hint) = engine.hint(&game, budget) {
        assert!(game.turn() != winner || hint.verdict.value == Some(Value::Win), "{}", game.record());
        game.play_cell(hint.cell).unwrap();
    }
    assert_eq!(game.status(), tictactoe::Status::Won(winner));
}

#[test]
fn a_win_by_fifteen_fours_is_found() {
    wins(LONG_RUN);
}

#[test]
fn in_cube_two_threats_may_make_a_new_line_between_them() {
    wins("cube A1 F2 A4 G3 D1 K2");
}

#[test]
fn with_the_budget_spent_only_the_first_few_of_many_proofs_are_followed() {
    let game = Game::from_record("20x20k5 J5 A1 J6 A3 J7 A5 J8 A7").unwrap();
    let lines = Engine::new().lines(&game, 400, Budget::Nodes(0), |_| std::ops::ControlFlow::Continue(()));
    assert_eq!((lines.len(), lines[0].verdict.plies), (392, Some(1)));
    assert!(lines.iter().filter(|line| line.moves.len() > 1).count() <= 10);
}
