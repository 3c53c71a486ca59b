//! Whatever the engine reports as proved is true.

use fastrand::Rng;
use tictactoe::{Budget, Engine, Game, Status, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{AMPLE, after, every_unfinished_position, game, random_position, winning_moves};

pub fn check_exact(engine: &mut Engine, budget: Budget, minimax: &mut Minimax, variant: &str, game: &Game) {
    let (position, record) = (Reference::of(variant, game), game.record());
    let (truth, found) = (minimax.solve(&position), engine.analyze(game, budget).unwrap());
    assert_eq!((found.verdict.value, found.verdict.plies), (Some(truth.value()), truth.plies()), "{record}");
    assert_eq!(minimax.solve_move(&position, found.best), truth, "{record}");
    let values = engine.values(game, budget);
    assert_eq!(values.len(), game.legal_moves().len());
    for (cell, verdict) in values {
        let truth = minimax.solve_move(&position, cell);
        assert_eq!((verdict.value, verdict.plies), (Some(truth.value()), truth.plies()), "{record} {cell}");
    }
}

#[test]
fn every_classic_and_misere_position_agrees_with_minimax() {
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
        for game in every_unfinished_position(variant) {
            check_exact(&mut engine, Budget::Nodes(0), &mut minimax, variant, &game);
        }
    }
}

#[test]
fn sampled_small_boards_agree_with_minimax() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(6));
    for (base, cells) in
        [("3x4k3", 12), ("4x3k4", 12), ("5x3k3", 15), ("3x5k4", 15), ("3x5k5", 15), ("4x4k3", 16), ("4x4k4", 16)]
    {
        for suffix in ["", "-misere", "-exact", "-misere-exact"] {
            let (variant, mut minimax) = (format!("{base}{suffix}"), Minimax::default());
            for empty in [3, 5, 6, 7, 8, 9] {
                let game = random_position(&variant, cells - empty, &mut rng);
                check_exact(&mut engine, Budget::Nodes(0), &mut minimax, &variant, &game);
            }
        }
    }
}

#[test]
fn ultimate_endgames_agree_with_minimax() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(7));
    let games = std::iter::repeat_with(|| random_position("ultimate", 58, &mut rng));
    for game in games.filter(|game| (5..=9).contains(&Reference::of("ultimate", game).open_cells().len())).take(30) {
        check_exact(&mut engine, AMPLE, &mut Minimax::default(), "ultimate", &game);
    }
}

#[test]
fn known_boards_are_proved() {
    let wins = ["4x3k3", "3x4k3", "4x4k3", "6x5k4", "5x6k4", "6x6k4"].map(|variant| (variant, Value::Win));
    let draws =
        ["classic", "misere", "4x4k4", "5x4k4", "4x5k4", "5x5k4", "6x6k5"].map(|variant| (variant, Value::Draw));
    for (variant, value) in wins.into_iter().chain(draws) {
        let found = Engine::new().analyze(&game(variant), Budget::Nodes(1_000_000)).unwrap();
        assert_eq!(found.verdict.value, Some(value), "{variant}");
    }
}

#[test]
fn a_short_line_on_a_roomy_board_is_proved_quickly() {
    for (record, value) in [("6x6k4", Value::Win), ("15x15k4", Value::Win), ("9x9k4 E5", Value::Loss)] {
        let found = Engine::new().analyze(&game(record), Budget::Nodes(100_000)).unwrap();
        assert_eq!(found.verdict.value, Some(value), "{record}");
    }
}

#[test]
fn a_short_line_gets_no_estimate_from_the_network() {
    let verdict = Engine::new().analyze(&game("9x9k4 E5"), Budget::Nodes(50)).unwrap().verdict;
    assert_eq!((verdict.value, verdict.percent), (None, 50));
}

/// The value for the player who has just moved, by the exhaustive solver that the tests above check.
pub fn exhaustive_value_of_last_move(engine: &mut Engine, game: &Game) -> (Value, Option<u32>) {
    match game.status() {
        Status::Draw => (Value::Draw, None),
        Status::Won(winner) => (if winner == game.turn() { Value::Loss } else { Value::Win }, Some(1)),
        Status::Playing => {
            let verdict = engine.analyze(game, AMPLE).unwrap().verdict;
            (
                [Value::Win, Value::Draw, Value::Loss][verdict.value.unwrap() as usize],
                verdict.plies.map(|plies| plies + 1),
            )
        }
    }
}

/// Checks the claims of short and long searches, and returns how many there were.
pub fn check_claims(game: &Game, judge: &mut Engine) -> usize {
    let truths: Vec<_> = game
        .legal_moves()
        .into_iter()
        .map(|cell| (cell, exhaustive_value_of_last_move(judge, &after(game, cell))))
        .collect();
    let value = truths.iter().map(|(_, (value, _))| *value).max().unwrap();
    let lengths = truths.iter().filter(|(_, truth)| truth.0 == value).filter_map(|(_, truth)| truth.1);
    let plies = if value == Value::Win { lengths.min() } else { lengths.max() };
    let mut engine = Engine::new().with_table_bytes(1 << 18);
    let searches =
        [10, 30, 100, 300, 1_000, 3_000, 30_000].map(|nodes| engine.analyze(game, Budget::Nodes(nodes)).unwrap());
    let claims: Vec<_> = searches.iter().filter(|found| found.verdict.value.is_some()).collect();
    for found in &claims {
        assert_eq!(found.verdict.value, Some(value), "{}", game.record());
        assert!(found.verdict.plies.is_none() || found.verdict.plies == plies, "{}: {found:?}", game.record());
        assert!(truths.iter().any(|(cell, truth)| (*cell, truth.0) == (found.best, value)), "{}", game.record());
    }
    claims.len()
}

/// With 17 empty cells the prover and the line search do the work, and one move later the solver can check it.
#[test]
fn line_game_proofs_agree_with_exhaustive_search() {
    let (mut judge, mut rng) = (Engine::new(), Rng::with_seed(8));
    for (variant, cells) in [
        ("6x3k3", 18),
        ("5x4k4", 20),
        ("5x5k4", 25),
        ("6x5k4", 30),
        ("6x6k5", 36),
        ("6x5k4-exact", 30),
        ("7x3k3-exact", 21),
        ("6x6k3-misere", 36),
        ("9x9k5", 81),
        ("9x9k5-exact", 81),
    ] {
        let games = std::iter::repeat_with(|| random_position(variant, cells - 17, &mut rng));
        let claims: usize = games
            .filter(|game| winning_moves(game).is_empty())
            .take(10)
            .map(|game| check_claims(&game, &mut judge))
            .sum();
        assert!(claims > 0, "nothing was proved on {variant}");
    }
}

#[test]
fn a_search_cut_short_after_only_losing_moves_claims_no_loss() {
    let drawn = game("5x5k4 A5 D4 E3 D2 D1 A4 D5 E2");
    for nodes in 0..200 {
        let mut engine = Engine::new().with_table_bytes(0);
        assert_ne!(engine.analyze(&drawn, Budget::Nodes(nodes)).unwrap().verdict.value, Some(Value::Loss));
    }
}

#[test]
fn ultimate_proofs_agree_with_exhaustive_search() {
    let (mut judge, mut rng) = (Engine::new(), Rng::with_seed(9));
    let games = std::iter::repeat_with(|| random_position("ultimate", 48, &mut rng));
    let small = games.filter(|game| (14..=22).contains(&Reference::of("ultimate", game).open_cells().len()));
    assert!(small.take(60).map(|game| check_claims(&game, &mut judge)).sum::<usize>() > 60);
}

#[test]
fn an_estimate_is_not_called_a_proof() {
    for variant in ["gomoku", "ultimate", "9x9k5-misere"] {
        let verdict = Engine::new().analyze(&game(variant), Budget::Nodes(5_000)).unwrap().verdict;
        assert_eq!((verdict.value, verdict.plies), (None, None));
        assert!((1..=99).contains(&verdict.percent));
    }
}

#[test]
fn what_the_search_has_estimated_never_passes_for_a_proof() {
    let (mut engine, mut rng, mut proofs) = (Engine::new(), Rng::with_seed(9), 0);
    for _ in 0..40 {
        let position = random_position("ultimate", 48, &mut rng);
        engine.analyze(&position, Budget::Nodes(300));
        for (cell, verdict) in engine.values(&position, Budget::Nodes(200_000)) {
            let afresh =
                verdict.value.and_then(|_| Engine::new().analyze(&after(&position, cell), Budget::Nodes(50_000)));
            if let Some(reply) = afresh.filter(|reply| reply.verdict.value.is_some()) {
                assert_eq!(verdict.percent, 100 - reply.verdict.percent, "{} {cell}", position.record());
                proofs += 1;
            }
        }
    }
    assert!(proofs > 50);
}
