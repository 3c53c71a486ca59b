use std::collections::HashSet;

use tictactoe::{Budget, Cell, Engine, Game, Level, Player, Status, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{after, every_unfinished_position, game, winning_moves};

const BUDGET: Budget = Budget::Nodes(2_000);

fn choices(record: &str, level: Level) -> HashSet<String> {
    let mut engine = Engine::new();
    (0..100).map(|seed| engine.choose(&game(record), level, BUDGET, seed).unwrap().to_string()).collect()
}

fn set(cells: &str) -> HashSet<String> {
    cells.split(' ').map(String::from).collect()
}

#[test]
fn best_never_loses_as_either_side() {
    fn walk(engine: &mut Engine, game: &Game, side: Player, seed: u64) {
        assert_ne!(game.status(), Status::Won(side.opponent()), "{}", game.record());
        let moves = if game.turn() == side {
            Vec::from_iter(engine.choose(game, Level::Best, BUDGET, seed))
        } else {
            game.legal_moves()
        };
        moves.into_iter().for_each(|cell| walk(engine, &after(game, cell), side, seed));
    }
    for variant in ["classic", "misere"] {
        for (side, seed) in [Player::X, Player::O].into_iter().cycle().zip(0..6) {
            walk(&mut Engine::new(), &game(variant), side, seed);
        }
    }
}

#[test]
fn best_wins_quickest_loses_slowest_and_sets_the_most_traps() {
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
        for (game, seed) in every_unfinished_position(variant).zip(0..) {
            let position = Reference::of(variant, &game);
            let mut merit = |cell: Cell| {
                let (outcome, next) = (minimax.solve_move(&position, cell), position.after(cell));
                let replies = if outcome.value() == Value::Draw { next.legal_moves() } else { Vec::new() };
                (
                    outcome,
                    replies
                        .into_iter()
                        .filter(|&reply| minimax.solve_move(&next, reply).value() == Value::Loss)
                        .count(),
                )
            };
            let chosen = merit(engine.choose(&game, Level::Best, BUDGET, seed).unwrap());
            assert_eq!(Some(chosen), game.legal_moves().into_iter().map(merit).max(), "{}", game.record());
        }
    }
}

#[test]
fn best_meets_a_fork_on_any_edge_and_does_not_dawdle() {
    assert_eq!(choices("A1 B2 C3", Level::Best), set("A2 B1 B3 C2"));
    assert_eq!(choices("A1 B2 A2 A3 C2", Level::Best), set("C1"));
}

#[test]
fn medium_takes_wins_and_blocks_but_falls_for_forks() {
    let mut engine = Engine::new();
    for (game, seed) in every_unfinished_position("classic").zip(0..) {
        let (cell, wins) = (engine.choose(&game, Level::Medium, BUDGET, seed).unwrap(), winning_moves(&game));
        let is_safe = |cell| winning_moves(&after(&game, cell)).is_empty();
        let is_right = if wins.is_empty() {
            is_safe(cell) || !game.legal_moves().into_iter().any(is_safe)
        } else {
            wins.contains(&cell)
        };
        assert!(is_right, "{} {cell}", game.record());
    }
    assert!(!choices("A1 B2 C3", Level::Medium).is_disjoint(&set("A3 C1")));
}

#[test]
fn easy_sometimes_misses_a_win_and_a_block() {
    for (record, right) in [("A1 B1 A2 B2", "A3"), ("A1 B2 A2", "A3")] {
        let choices = choices(record, Level::Easy);
        assert!(choices.contains(right) && choices.len() > 1);
    }
}

#[test]
fn each_level_outscores_the_one_below_on_classic() {
    let mut engine = Engine::new();
    for pair in [Level::Easy, Level::Medium, Level::Hard, Level::Best].windows(2) {
        let mut lead = 0;
        for (side, seed) in [Player::X, Player::O].into_iter().cycle().zip(0..400) {
            let mut game = Game::default();
            while let Some(cell) = engine.choose(&game, pair[usize::from(game.turn() == side)], BUDGET, seed) {
                game.play_cell(cell).unwrap();
            }
            lead += i32::from(game.status() == Status::Won(side))
                - i32::from(game.status() == Status::Won(side.opponent()));
        }
        assert!(lead > 0, "{pair:?}");
    }
}

#[test]
fn best_varies_its_opening_on_large_boards() {
    for (record, nodes) in [("gomoku H9", 10_000), ("ultimate A2", 10_000), ("5x4k4 B2 C3 A2", 100_000)] {
        let reply = |seed| Engine::new().choose(&game(record), Level::Best, Budget::Nodes(nodes), seed);
        assert!((0..12).map(reply).collect::<HashSet<_>>().len() > 1, "{record}");
    }
}

#[test]
fn hard_learns_nothing_from_a_hint() {
    for record in ["gomoku B2 C4 E3 D5 C6 E5", "ultimate E5 D4 A1", "6x6k4 A1"] {
        let moves =
            |engine: &mut Engine| [1, 2, 3, 4].map(|seed| engine.choose(&game(record), Level::Hard, BUDGET, seed));
        let mut coached = Engine::new();
        coached.hint(&game(record), Budget::Nodes(100_000));
        assert_eq!(moves(&mut coached), moves(&mut Engine::new()), "{record}");
    }
}
