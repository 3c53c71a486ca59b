//! A Rust program that uses what docs/api.md shows.

use std::ops::ControlFlow;

use tictactoe::{Budget, Cell, Engine, Format, Game, Level, Player, Status, TicTacToe, Value, convert};

const BUDGET: Budget = Budget::Nodes(10_000);

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap()
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_has_undo_redo_records_and_links() {
    let mut game = game("classic A1 B2 A2 A3");
    assert_eq!(game.play("B2").unwrap_err().to_string(), "B2 is taken by O.");
    game.play("C2").unwrap();
    game.undo();
    assert_eq!(game.record(), "classic A1 B2 A2 A3");
    game.redo();
    let found = Engine::new().analyze(&game, Budget::Millis(100)).unwrap();
    assert_eq!((found.verdict.value, found.verdict.plies, found.verdict.percent), (Some(Value::Win), Some(1), 100));
    game.play_cell(found.best).unwrap();
    assert_eq!((game.status(), game.link().as_str()), (Status::Won(Player::O), "#classic/A1-B2-A2-A3-C2-C1"));
}

#[test]
fn links_open_the_same_games() {
    for (link, record) in include_str!("links.tsv").lines().map(|row| row.split_once('\t').unwrap()) {
        for address in [link.to_owned(), link[1..].to_owned(), format!("https://example.org/a%20b/?seed=1{link}")] {
            assert_eq!(Game::from_link(&address).map(|game| game.record()).as_deref(), Ok(record), "{address}");
        }
    }
    for link in ["#classic/B2-B2", "#classic/B2-A1x", "#classic/B2-D9", "#chess/B2", "#classic/B2-?-A1"] {
        assert!(Game::from_link(link).is_err(), "{link}");
    }
}

#[test]
fn the_exercise_keeps_its_class() {
    let mut board = TicTacToe::new();
    assert_eq!(["A1", "B2", "B2", "C3"].map(|text| board.play(text)), [true, true, false, true]);
    assert_eq!((board.player(), board.won(), board.stalemate()), ('X', true, false));
    board.switch_turn();
    assert_eq!((board.player(), board.won()), ('O', false));
    assert_eq!(board.to_string(), "  1 2 3\nA X| | \n  -----\nB  |X| \n  -----\nC  | |X\n");
    board.print();
}

#[test]
fn the_engine_gives_each_of_its_answers() {
    let (mut engine, position) = (Engine::new(), game("A1 B2 A2 A3 C2"));
    let best = engine.choose(&position, Level::Best, BUDGET, 1).unwrap();
    assert_eq!((names(&[best]).as_str(), engine.values(&position, BUDGET).len()), ("C1", 4));
    let lines = engine.lines(&position, 2, BUDGET, |_| ControlFlow::Continue(()));
    assert_eq!(
        (lines.len(), &lines[0].moves, lines[0].verdict.value, lines[0].depth),
        (2, &vec![best], Some(Value::Win), 1)
    );
    let hint = engine.hint(&position, BUDGET).unwrap();
    assert_eq!((hint.cell, hint.cells.len(), names(&hint.lines[0]).as_str()), (best, 0, "A3 B2 C1"));
    assert_eq!(hint.to_string(), "Try C1: O can win in 1 move. It completes a line and wins.");

    let review = engine.review(&game("A1 A2 B2 C3 B1"), BUDGET, drop);
    let mistake = &review.mistakes[review.decisive.unwrap()];
    assert_eq!((review.standings.len(), names(&[mistake.played, mistake.better.cell]).as_str()), (6, "A2 B2"));
    assert_eq!(mistake.reply.as_ref().unwrap().verdict.value, Some(Value::Win));

    let answers = engine.puzzle_at(&game("A1 A2 B2 C3")).unwrap().answers;
    let right: Vec<_> = answers.iter().filter(|answer| answer.correct).map(|answer| answer.cell).collect();
    assert_eq!(names(&right), "B1 C1");
    assert!(engine.puzzle("classic".parse().unwrap(), 1).is_some());
    assert!(engine.load_network(b"no network").is_err());
}

#[test]
fn records_are_converted() {
    assert_eq!(convert("(;GM[4]SZ[15];B[hh];W[ii])", Format::Record).unwrap(), "gomoku H8 I9");
    assert!(convert("gomoku H8", Format::Sgf).unwrap().ends_with(";B[hh])"));
    assert!(convert("gomoku H8", Format::Psq).unwrap().starts_with("Piskvorky 15x15"));
}
