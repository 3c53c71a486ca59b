//! What the engine must see on large boards, by node budget.

use fastrand::Rng;
use tictactoe::{Budget, Engine, Game, Level, Status, Value};

use crate::reference::Reference;
use crate::support::{after, game, lines, names, random_game, winning_moves};

const LARGE: [&str; 6] = ["gomoku", "15x15k5-exact", "20x20k6", "7x7k4", "3x20k5", "ultimate"];

/// Random games, each stopped this many moves before a win.
fn before_wins(moves_back: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(10);
    let mut games: Vec<_> = LARGE.repeat(6).into_iter().map(|variant| random_game(variant, &mut rng)).collect();
    games.retain(|game| game.status() != Status::Draw);
    for game in &mut games {
        (0..moves_back).for_each(|_| assert!(game.undo().is_some()));
    }
    games
}

#[test]
fn a_win_in_one_is_always_taken() {
    let mut engine = Engine::new();
    for game in before_wins(1) {
        for (level, nodes) in [(Level::Medium, 0), (Level::Hard, 1_000), (Level::Best, 0), (Level::Best, 1_000)] {
            let cell = engine.choose(&game, level, Budget::Nodes(nodes), 1).unwrap();
            assert_eq!(after(&game, cell).status(), Status::Won(game.turn()), "{level}: {}", game.record());
        }
    }
}

#[test]
fn a_single_threat_is_always_blocked() {
    let (mut engine, mut checked) = (Engine::new(), 0);
    let is_safe = |game: &Game, cell| winning_moves(&after(game, cell)).is_empty();
    for game in before_wins(2) {
        let mut threat = game.clone();
        threat.redo();
        let mut blocks =
            if game.variant().to_string() == "ultimate" { game.legal_moves() } else { winning_moves(&threat) }
                .into_iter();
        if blocks.any(|cell| is_safe(&game, cell)) {
            for (level, nodes) in [(Level::Medium, 0), (Level::Hard, 1_000), (Level::Best, 0), (Level::Best, 1_000)] {
                let cell = engine.choose(&game, level, Budget::Nodes(nodes), 1).unwrap();
                assert!(is_safe(&game, cell), "{level}: {} {cell}", game.record());
            }
            checked += 1;
        }
    }
    assert!(checked >= 10);
}

#[test]
fn wins_several_threats_deep_are_found_and_carried_out() {
    for record in [
        // X has two open twos that cross: a win by threes.
        "gomoku H8 A1 H9 A15 F10 O1 G10 O15",
        // X has three marks in an L and no four to play for some moves.
        "gomoku H8 A1 H9 A15 I8 O1",
        "15x15k5-exact H8 A1 H9 A15 I8 O1",
        "7x7k4 D4 A1",
    ] {
        let (mut game, mut engine, mut defender) = (game(record), Engine::new(), Engine::new());
        let (winner, start) = (game.turn(), game.moves().len());
        while let Some(found) = engine.analyze(&game, Budget::Nodes(600_000)) {
            assert_eq!(found.verdict.value, Some(Value::Win), "{}", game.record());
            game.play_cell(found.best).unwrap();
            if let Some(reply) = defender.analyze(&game, Budget::Nodes(5_000)) {
                game.play_cell(reply.best).unwrap();
            }
        }
        assert_eq!(game.status(), Status::Won(winner));
        assert!(game.moves().len() >= start + 5, "{record} was not deep");
    }
}

#[test]
fn a_node_budget_is_kept_and_repeatable() {
    for record in ["gomoku H8 I9 K8 H10", "ultimate E5 D4", "7x7k5 D4", "9x9k4-misere E5"] {
        let [first, second] = [(); 2].map(|()| Engine::new().analyze(&game(record), Budget::Nodes(20_000)).unwrap());
        assert_eq!(first, second);
        assert!(first.nodes <= 20_000, "{record}: {}", first.nodes);
    }
}

/// The wasm tests read the same file. After a change to a search or a network, put the new answers in it.
#[test]
fn a_node_budget_gives_the_same_answer_everywhere() {
    let answer = |row: &str| {
        let record = row.split('\t').next().unwrap();
        let found = Engine::new().analyze(&game(record), Budget::Nodes(20_000)).unwrap();
        let second = &lines(&mut Engine::new(), &game(record), 2, Budget::Nodes(40_000))[1];
        format!("{record}\t{} {} {}, then {}\n", found.best, found.verdict.percent, found.nodes, names(&second.moves))
    };
    let file = include_str!("../data/searches.tsv");
    let answers: String = file.lines().map(answer).collect();
    assert!(answers == file, "the answers are now:\n{answers}");
}

#[test]
fn every_level_finishes_games_on_awkward_boards() {
    let mut engine = Engine::new();
    for variant in ["3x20k6", "20x3k3-misere", "8x8k6", "9x9k3-exact", "7x10k6-exact", "6x6k4-misere-exact", "ultimate"]
    {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Best] {
            let mut game = game(variant);
            let mut reference = Reference::new(variant);
            while reference.status() == Status::Playing {
                let cell = engine.choose(&game, level, Budget::Nodes(500), 3).unwrap();
                assert!(reference.legal_moves().contains(&cell), "{level}: {} {cell}", game.record());
                game.play_cell(cell).unwrap();
                reference = reference.after(cell);
            }
            assert_eq!(engine.choose(&game, level, Budget::Nodes(500), 3), None);
        }
    }
}
