//! The best few moves, and a search that is watched, stopped and taken up again.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use tictactoe::{Budget, Engine, Game, Status, Value, Variation};

use crate::reference::{Minimax, Reference};
use crate::solver::exhaustive_value_of_last_move;
use crate::support::{AMPLE, after, every_unfinished_position, game, lines, random_position};

/// The game after a variation's moves, each of which must be legal.
fn played_out(game: &Game, variation: &Variation) -> Game {
    let mut game = game.clone();
    variation.moves.iter().for_each(|&cell| game.play_cell(cell).unwrap());
    game
}

#[test]
fn small_boards_give_the_truly_best_moves_each_played_out_to_the_end() {
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
        for game in every_unfinished_position(variant).step_by(7) {
            let position = Reference::of(variant, &game);
            let mut truths: Vec<_> =
                game.legal_moves().iter().map(|&cell| minimax.solve_move(&position, cell)).collect();
            truths.sort_by(|a, b| b.cmp(a));
            let found = lines(&mut engine, &game, 4, Budget::Nodes(0));
            assert_eq!(found.len(), truths.len().min(4));
            for (variation, truth) in found.iter().zip(truths) {
                assert_eq!(minimax.solve_move(&position, variation.moves[0]), truth, "{}", game.record());
                assert_eq!((variation.verdict.value, variation.verdict.plies), (Some(truth.value()), truth.plies()));
                assert_ne!(played_out(&game, variation).status(), Status::Playing);
                assert!(truth.plies().is_none_or(|plies| plies as usize == variation.moves.len()));
            }
        }
    }
}

/// With 17 empty cells the prover and the pruned searches do the work, and one move later the solver can check it.
#[test]
fn every_proved_variation_agrees_with_exhaustive_search() {
    let (mut judge, mut rng) = (Engine::new(), Rng::with_seed(12));
    for (variant, marks) in [("5x5k4", 8), ("6x5k4-exact", 13), ("6x6k3-misere", 19), ("9x9k5", 64), ("ultimate", 52)] {
        let mut claims = 0;
        for nodes in [0, 300, 3_000, 100_000].repeat(5) {
            let game = random_position(variant, marks, &mut rng);
            for variation in lines(&mut Engine::new().with_table_bytes(1 << 18), &game, 17, Budget::Nodes(nodes)) {
                let Some(value) = variation.verdict.value else { continue };
                let after = after(&game, variation.moves[0]);
                let (truth, plies) = exhaustive_value_of_last_move(&mut judge, &after);
                assert_eq!(value, truth, "{}: {variation:?}", game.record());
                assert!(
                    variation.verdict.plies.is_none_or(|_| variation.verdict.plies == plies),
                    "{}: {variation:?}",
                    game.record()
                );
                claims += 1;
            }
        }
        assert!(claims > 20, "{variant}: {claims}");
    }
}

#[test]
fn large_boards_give_different_moves_in_order_with_legal_lines() {
    for record in ["gomoku H8 I9 K8 H10", "ultimate E5 D4", "8x8k5 D4", "9x9k4-misere E5", "20x20k6-exact J9"] {
        let found = lines(&mut Engine::new(), &game(record), 3, Budget::Nodes(60_000));
        assert_eq!(found, lines(&mut Engine::new(), &game(record), 3, Budget::Nodes(60_000)));
        assert_eq!(found.iter().map(|variation| variation.moves[0]).collect::<HashSet<_>>().len(), 3, "{record}");
        assert!(found.is_sorted_by_key(|variation| 100 - variation.verdict.percent), "{record}: {found:?}");
        for variation in &found {
            assert!(variation.depth >= 2 && variation.moves.len() >= 2, "{record}: {variation:?}");
            played_out(&game(record), variation);
        }
    }
}

#[test]
fn a_win_is_shown_to_its_last_move_and_a_missed_block_as_a_loss() {
    let attack = game("gomoku H8 A1 H9 A15 F10 O1 G10 O15");
    let found = lines(&mut Engine::new(), &attack, 1, AMPLE);
    assert_eq!(played_out(&attack, &found[0]).status(), Status::Won(attack.turn()));

    let found = lines(&mut Engine::new(), &game("gomoku H8 H7 H9 A1 H10 A15 H11"), 2, Budget::Nodes(5_000));
    assert_eq!(found[0].moves[0].to_string(), "H12");
    assert_eq!((found[1].verdict.value, found[1].verdict.plies), (Some(Value::Loss), Some(2)));
}

#[test]
fn no_more_lines_come_than_there_are_moves() {
    assert_eq!(lines(&mut Engine::new(), &game("ultimate E5"), usize::MAX, Budget::Nodes(0)).len(), 8);
    assert_eq!(lines(&mut Engine::new(), &game("gomoku"), 0, AMPLE), []);
    assert_eq!(lines(&mut Engine::new(), &game("A1 B1 A2 B2 A3"), 3, AMPLE), []);
}

#[test]
fn it_reports_as_it_deepens_stops_when_asked_and_goes_on() {
    for record in ["gomoku B2 C4 E3 D5 C6 E5", "ultimate E5 D4", "9x9k4-misere E5"] {
        let (mut engine, mut heard) = (Engine::new(), Vec::new());
        let last = engine.lines(&game(record), 2, Budget::Nodes(u64::MAX), |lines| {
            heard.push(lines.to_vec());
            if heard.len() < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((heard.len(), heard.last()), (20, Some(&last)));
        let deepest = |lines: &[Variation]| lines.iter().map(|line| line.depth).max().unwrap();
        assert!(deepest(&heard[0]) < deepest(&last), "{record}");
        assert!(deepest(&lines(&mut engine, &game(record), 2, Budget::Nodes(0))) >= deepest(&last) - 1, "{record}");
    }
}

#[test]
fn pauses_do_not_keep_a_proof_from_being_found() {
    for (variant, value) in [("5x5k4", Value::Draw), ("6x6k5", Value::Draw), ("6x5k4", Value::Win)] {
        let found = lines(&mut Engine::new(), &game(variant), 1, Budget::Nodes(2_000_000));
        assert_eq!(found[0].verdict.value, Some(value), "{variant}");
    }
}

#[test]
fn pauses_do_not_keep_an_endgame_from_being_solved() {
    let mut rng = Rng::with_seed(13);
    let games = std::iter::repeat_with(|| random_position("ultimate", 44, &mut rng));
    let endgames = games.filter(|game| (25..=28).contains(&Reference::of("ultimate", game).open_cells().len()));
    let mut long_ones = 0;
    for game in endgames.take(25) {
        let unwatched = Engine::new().analyze(&game, AMPLE).unwrap();
        let watched = lines(&mut Engine::new(), &game, 1, Budget::Nodes(100_000 + 20 * unwatched.nodes));
        assert_eq!(watched[0].verdict.value, unwatched.verdict.value, "{}", game.record());
        long_ones += usize::from(unwatched.nodes > 30_000);
    }
    assert!(long_ones >= 3);
}
