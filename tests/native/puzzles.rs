use tictactoe::{Budget, Engine, Goal, Status, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{after, game};

#[test]
fn classic_and_misere_puzzles_accept_exactly_the_correct_answers() {
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax, mut goals) = (Engine::new(), Minimax::default(), Vec::new());
        for seed in 0..40 {
            let puzzle = engine.puzzle(variant.parse().unwrap(), seed).unwrap();
            let position = Reference::of(variant, &puzzle.game);
            let best = minimax.solve(&position);
            let correct: Vec<_> =
                puzzle.answers.iter().filter(|answer| answer.correct).map(|answer| answer.cell).collect();
            let mut expected = position.legal_moves();
            expected.retain(|&cell| minimax.solve_move(&position, cell) == best);
            assert_eq!(correct, expected, "{}", puzzle.game.record());
            match puzzle.goal {
                Goal::WinIn(moves) => {
                    assert_eq!((best.value(), best.plies().unwrap().div_ceil(2)), (Value::Win, moves))
                }
                _ => assert_eq!((best.value(), correct.len()), (Value::Draw, 1)),
            }
            goals.push(puzzle.goal);
        }
        assert!(goals.contains(&Goal::Defend) && goals.contains(&Goal::WinIn(2)));
    }
}

#[test]
fn a_win_in_n_on_a_larger_preset_takes_n_moves() {
    let (mut engine, mut wins) = (Engine::new(), 0);
    for (variant, seed) in ["5x5k4", "ultimate"].into_iter().cycle().zip(0..12) {
        let puzzle = engine.puzzle(variant.parse().unwrap(), seed).unwrap();
        let Goal::WinIn(moves) = puzzle.goal else { continue };
        let mut game = puzzle.game.clone();
        for _ in 0..moves {
            let step = engine.puzzle_at(&game).unwrap();
            game.play_cell(step.answers.iter().find(|answer| answer.correct).unwrap().cell).unwrap();
            if let Some(reply) = engine.analyze(&game, Budget::Nodes(500_000)) {
                game.play_cell(reply.best).unwrap();
            }
        }
        assert_eq!(game.status(), Status::Won(puzzle.game.turn()));
        wins += 1;
    }
    assert!(wins >= 4);
}

#[test]
fn five_in_a_row_has_runs_that_win_and_defences_that_are_the_only_ones() {
    let (mut engine, mut runs, mut defences) = (Engine::new(), 0, 0);
    let standing = |game: &_| Engine::new().analyze(game, Budget::Nodes(200_000)).map(|found| found.verdict.value);
    for seed in 0..24 {
        let puzzle = engine.puzzle("gomoku".parse().unwrap(), seed).unwrap();
        let (right, wrong): (Vec<_>, Vec<_>) = puzzle.answers.iter().partition(|answer| answer.correct);
        let leaves = |answer: &&tictactoe::Answer| after(&puzzle.game, answer.cell);
        if puzzle.goal == Goal::Defend {
            assert_eq!((right.len(), puzzle.answers.len()), (1, puzzle.game.legal_moves().len()));
            assert!(wrong.iter().step_by(20).all(|answer| standing(&leaves(answer)) == Some(Some(Value::Win))));
            defences += 1;
        } else {
            assert!(matches!(puzzle.goal, Goal::WinByRun(3..)) && wrong.is_empty() && !right.is_empty());
            assert!(right.iter().all(|answer| standing(&leaves(answer)) == Some(Some(Value::Loss))));
            runs += 1;
        }
    }
    assert!(runs > 1 && defences > 1, "{runs} runs and {defences} defences");
}

#[test]
fn a_seed_has_one_puzzle_whatever_the_engine_has_learned() {
    let mut used = Engine::new();
    for variant in ["5x5k4", "gomoku", "ultimate"].map(|name| name.parse().unwrap()) {
        let first = used.puzzle(variant, 4).unwrap().game;
        used.analyze(&first, Budget::Nodes(50_000));
        assert_eq!(used.puzzle(variant, 4).unwrap().game.record(), first.record());
    }
}

#[test]
fn a_quiet_position_and_a_plain_block_are_no_puzzles() {
    assert!(Engine::new().puzzle_at(&game("classic B2 A1 A3 C1 B1")).is_none());
    assert!(Engine::new().puzzle_at(&game("gomoku H8")).is_none());
}
