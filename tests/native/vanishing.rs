use std::collections::HashMap;

use tictactoe::{Budget, Cell, Engine, Game, Level, MoveError, Player, Status, Value};

use crate::support::{after, game, names, printed};

const NONE: Budget = Budget::Nodes(0);
/// Eight moves that lead back to where they began, with no line.
const ROUND: &str = "A1 A2 A3 B3 C3 C2 C1 B1";

fn rounds(moves: usize) -> Game {
    game(&format!("vanishing {}", ROUND.split(' ').cycle().take(moves).collect::<Vec<_>>().join(" ")))
}

/// The marks and their ages, as the side to move sees them.
fn key(game: &Game) -> Vec<Cell> {
    game.moves().iter().rev().take(6).copied().collect()
}

/// Breadth first, so that no position comes twice on the way to another.
fn every_position() -> Vec<Game> {
    let (mut found, mut seen) = (vec![game("vanishing")], std::collections::HashSet::new());
    let mut index = 0;
    while let Some(position) = found.get(index).cloned() {
        found.extend(
            position.legal_moves().into_iter().map(|cell| after(&position, cell)).filter(|next| seen.insert(key(next))),
        );
        index += 1;
    }
    found
}

#[test]
fn perft_is_as_published() {
    let counts: Vec<_> = (1..=9).map(|depth| game("vanishing").perft(depth)).collect();
    assert_eq!(counts, [9, 72, 504, 3024, 15_120, 54_720, 148_176, 396_576, 1_059_984]);
}

#[test]
fn every_position_has_the_value_and_the_length_that_its_moves_give_it() {
    let (all, mut engine) = (every_position(), Engine::new());
    let mut solve = |position: &Game| {
        let verdict = engine.analyze(position, NONE).map(|found| found.verdict);
        verdict.map_or((Value::Loss, Some(0)), |verdict| (verdict.value.unwrap(), verdict.plies))
    };
    let solved: HashMap<_, _> = all.iter().map(|position| (key(position), solve(position))).collect();
    let count = |value| solved.values().filter(|found| found.0 == value).count();
    let ended = all.iter().filter(|position| position.status() != Status::Playing).count();
    assert_eq!((all.len(), ended), (73_450, 6768));
    assert_eq!([count(Value::Win), count(Value::Loss) - ended, count(Value::Draw)], [45_709, 13_388, 7585]);
    assert_eq!(solved.values().filter(|found| found.0 == Value::Win).filter_map(|found| found.1).max(), Some(17));

    for position in all.iter().filter(|position| position.status() == Status::Playing) {
        let replies: Vec<_> = position.legal_moves().iter().map(|&cell| solved[&key(&after(position, cell))]).collect();
        let lengths = |value| replies.iter().filter(move |reply| reply.0 == value).map(|reply| reply.1.map(|n| n + 1));
        let expected = match (lengths(Value::Loss).min(), lengths(Value::Draw).next()) {
            (Some(quickest), _) => (Value::Win, quickest),
            (None, Some(_)) => (Value::Draw, None),
            (None, None) => (Value::Loss, lengths(Value::Win).max().unwrap()),
        };
        assert_eq!(solved[&key(position)], expected, "{}", position.record());
    }
}

#[test]
fn x_wins_in_thirteen_and_only_from_an_edge() {
    let (mut engine, mut position) = (Engine::new(), game("vanishing"));
    let wins = engine.values(&position, NONE).into_iter().filter(|(_, verdict)| verdict.value == Some(Value::Win));
    assert_eq!(names(&wins.map(|(cell, _)| cell).collect::<Vec<_>>()), "A2 B1 B3 C2");
    while let Some(cell) = engine.choose(&position, Level::Best, NONE, 7) {
        position.play_cell(cell).unwrap();
    }
    assert_eq!((position.status(), position.moves().len()), (Status::Won(Player::X), 13));
}

#[test]
fn a_fading_mark_fills_its_cell_and_is_gone_before_lines_are_counted() {
    let mut position = game("vanishing A1 B1 A2 B2 C3 C1");
    assert_eq!(names(&position.snapshot().fading), "A1 B1");
    assert!(position.to_string().contains("A x|X| "));
    assert!(matches!(position.play("A1"), Err(MoveError::Taken { .. })));
    position.play("A3").unwrap();
    assert_eq!((position.status(), position.snapshot().cells[0][0]), (Status::Playing, None));
}

#[test]
fn the_third_time_is_a_tie_and_comes_with_a_warning() {
    let facts = |moves| {
        let snapshot = rounds(moves).snapshot();
        (snapshot.times, names(&snapshot.tying), snapshot.status)
    };
    assert_eq!(facts(13), (1, String::new(), Status::Playing));
    assert_eq!(facts(14), (2, String::new(), Status::Playing));
    assert_eq!(facts(21), (2, "C2".into(), Status::Playing));
    assert_eq!(facts(22), (3, String::new(), Status::Draw));
    let said = printed("play vanishing", names(rounds(22).moves()).replace(' ', "\n"));
    assert!(
        said.contains("C2 would end the game in a tie.") && said.contains("three times.") && said.contains("Stalemate")
    );
}

#[test]
fn values_know_the_past_and_analyze_does_not() {
    let (mut engine, fresh, worn) = (Engine::new(), rounds(13), rounds(21));
    assert_eq!(engine.analyze(&fresh, NONE), engine.analyze(&worn, NONE));
    let mut value_of_c2 =
        |position| engine.values(position, NONE).iter().find(|(cell, _)| cell.to_string() == "C2").unwrap().1.value;
    assert_ne!(value_of_c2(&fresh), Some(Value::Draw));
    assert_eq!(value_of_c2(&worn), Some(Value::Draw));
}

#[test]
fn a_game_that_avoids_every_ending_stops_at_400_moves() {
    let (mut rng, mut longest) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20 {
        let mut position = game("vanishing");
        while position.status() == Status::Playing {
            let mut next: Vec<_> = position.legal_moves().into_iter().map(|cell| after(&position, cell)).collect();
            rng.shuffle(&mut next);
            position = next.into_iter().max_by_key(|next| next.status() == Status::Playing).unwrap();
        }
        assert!(position.moves().len() <= 400);
        longest = longest.max(if position.status() == Status::Draw { position.moves().len() } else { 0 });
    }
    assert_eq!(longest, 400);
}
