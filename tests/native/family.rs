//! Every game of the family, through all that the library and the program offer, against the plain reference.

use fastrand::Rng;
use serde_json::{Value as Json, json};
use tictactoe::{Budget, Engine, Format, Game, Level, Start, Status, Value, Variant, convert};

use crate::reasons;
use crate::reference::Reference;
use crate::support::{after, game, lines, names, printed, random_game, winning_moves};

/// As the reference spells them.
const GAMES: [&str; 8] = ["3x3k3", "vanishing", "3x3k3-misere", "5x5k4", "drop", "15x15k5", "ultimate", "cube"];
const BUDGET: Budget = Budget::Nodes(2000);

/// The game after each move of a random one, from its start.
fn positions(variant: &str, rng: &mut Rng) -> Vec<Game> {
    let finished = random_game(variant, rng);
    let mut all = vec![game(variant)];
    finished.moves().iter().for_each(|&cell| all.push(after(&all[all.len() - 1], cell)));
    all
}

fn perft(position: &Reference, depth: u32) -> u64 {
    if depth == 0 {
        1
    } else {
        position.legal_moves().iter().map(|&cell| perft(&position.after(cell), depth - 1)).sum()
    }
}

#[test]
fn the_rules_agree_with_the_reference_and_every_form_of_a_game_reads_back() {
    let mut rng = Rng::with_seed(1);
    for variant in GAMES.repeat(6) {
        let all = positions(variant, &mut rng);
        for position in &all {
            let (plain, snapshot) = (Reference::of(variant, position), position.snapshot());
            let facts = (snapshot.cells, snapshot.status, snapshot.turn, snapshot.legal);
            assert_eq!(
                facts,
                (plain.marks.clone(), plain.status(), plain.turn, plain.legal_moves()),
                "{}",
                position.record()
            );
            assert_eq!(snapshot.lines.is_empty(), !matches!(snapshot.status, Status::Won(_)));
        }
        let mut last = all[all.len() - 1].clone();
        let record = last.record();
        assert_eq!(game(&record).snapshot(), last.snapshot());
        assert_eq!(Game::from_link(&last.link()).unwrap().record(), record);
        assert_eq!(convert(&convert(&record, Format::Sgf).unwrap(), Format::Record).unwrap(), record);
        last.undo();
        assert_eq!(last.snapshot().cells, all[all.len() - 2].snapshot().cells);
    }
}

#[test]
fn the_engine_and_the_coach_say_only_what_is_true_near_the_end_of_a_game() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(2));
    for variant in GAMES.repeat(2) {
        let all = positions(variant, &mut rng);
        for position in all.iter().rev().skip(1).take(if variant == "15x15k5" { 1 } else { 4 }) {
            let (plain, wins) = (Reference::of(variant, position), winning_moves(position));
            let loses_at_once = |cell| !winning_moves(&after(position, cell)).is_empty();
            for level in [Level::Easy, Level::Medium, Level::Hard, Level::Best, Level::Matched] {
                let cell = engine.choose(position, level, BUDGET, rng.u64(..)).unwrap();
                assert!(plain.legal_moves().contains(&cell));
                assert!(matches!(level, Level::Easy | Level::Matched) || wins.is_empty() || wins.contains(&cell));
            }
            let values = engine.values(position, BUDGET);
            assert_eq!(values.len(), plain.legal_moves().len());
            for (cell, verdict) in values {
                let is_win_in_one = (verdict.value, verdict.plies) == (Some(Value::Win), Some(1));
                assert_eq!(is_win_in_one, wins.contains(&cell), "{} {cell}", position.record());
                assert!(!loses_at_once(cell) || verdict.value == Some(Value::Loss), "{} {cell}", position.record());
            }
            if variant != "15x15k5" {
                reasons::check(variant, position, &engine.hint(position, BUDGET).unwrap());
            }
            for line in lines(&mut engine, position, 3, BUDGET) {
                game(&format!("{} {}", position.record(), names(&line.moves)));
            }
        }
        let finished = &all[all.len() - 1];
        let review = engine.review(finished, Budget::Nodes(200), |_| {});
        assert_eq!(review.standings.len(), all.len());
        assert!(review.mistakes.iter().all(|slip| all[slip.number - 1].legal_moves().contains(&slip.better.cell)));
    }
}

#[test]
fn every_game_has_puzzles_whose_answers_hold() {
    let mut engine = Engine::new();
    for variant in GAMES {
        let puzzle = engine.puzzle(variant.parse().unwrap(), 4).unwrap_or_else(|| panic!("{variant} has none"));
        let right: Vec<_> = puzzle.answers.iter().filter(|answer| answer.correct).collect();
        assert!(!right.is_empty() && right.len() < puzzle.game.legal_moves().len(), "{variant}");
        for answer in right {
            let reply = engine.analyze(&after(&puzzle.game, answer.cell), Budget::Nodes(100_000)).unwrap();
            assert_ne!(reply.verdict.value, Some(Value::Win), "{} {}", puzzle.game.record(), answer.cell);
            assert!(!puzzle.text.contains("win") || reply.verdict.value == Some(Value::Loss));
        }
    }
}

#[test]
fn the_program_plays_analyses_counts_and_holds_a_match_in_every_game() {
    let mut rng = Rng::with_seed(3);
    for variant in GAMES {
        let finished = random_game(variant, &mut rng);
        let ending = match Reference::of(variant, &finished).status() {
            Status::Won(winner) => format!("Player {winner} Wins!!!!"),
            _ => "Stalemate".into(),
        };
        assert!(printed(&format!("play {variant}"), names(finished.moves()).replace(' ', "\n")).contains(&ending));

        let first = game(&format!("{variant} {}", finished.moves()[0]));
        let answer: Json = serde_json::from_str(&printed("analyze --ms 1", first.record())).unwrap();
        let legal: Vec<_> = Reference::of(variant, &first).legal_moves().iter().map(ToString::to_string).collect();
        assert_eq!(answer["legal"], json!(legal));
        assert!(legal.iter().any(|cell| answer["best"] == *cell));

        let count = perft(&Reference::new(variant), 2);
        assert!(printed(&format!("perft {variant} 2"), "").split_whitespace().any(|word| word == count.to_string()));
        assert!(printed(&format!("match {variant} --games 2 --seed 1 medium easy"), "").contains("medium"));
    }
}

#[test]
fn a_fair_start_is_even_varied_and_reads_back() {
    let mut engine = Engine::new();
    for variant in GAMES.map(|name| name.parse::<Variant>().unwrap()) {
        let starts: Vec<_> = (0..3).filter_map(|seed| engine.fair_start(variant, seed)).collect();
        let has_one = ["drop", "gomoku", "cube"].contains(&variant.to_string().as_str());
        assert_eq!(starts.len(), if has_one { 3 } else { 0 }, "{variant}");
        for start in &starts {
            assert!(start.is_fair() && starts.iter().any(|other| other != start));
            assert_eq!(&start.to_string().parse::<Start>().unwrap(), start);
            let verdict = engine.analyze(&Game::from_start(start.clone()), Budget::Nodes(20_000)).unwrap().verdict;
            assert!(verdict.percent.abs_diff(50) <= 15, "{start}: {verdict:?}");
            assert!(variant != Variant::DROP || verdict.value == Some(Value::Draw));
        }
    }
}

#[test]
fn only_a_few_moves_by_each_side_can_be_called_a_fair_start() {
    let words = "classic-fair-xA1-oB2-xfirst drop-fair-xF1F2-oF4-xfirst drop-fair-xF1-oF4-ofirst drop-fair-xfirst \
        gomoku-fair-xA1A2A3A5-oC1C2C3C5-xfirst drop-fair-xF1F2F3-oE1E2E3-xfirst cube-fair-xP1K2F4-oA1A2A3-xfirst";
    for word in words.split(' ') {
        assert!(word.parse::<Start>().unwrap_err().to_string().contains("A fair start has"), "{word}");
    }
    // A link that was cut short, or wrapped, does not open as the empty board.
    assert!(["#drop-fair", "#drop-\nfair-xF1-oF4-xfirst"].iter().all(|link| Game::from_link(link).is_err()));
}

#[test]
fn what_one_game_leaves_in_an_engine_changes_no_answer_in_another() {
    let mut engine = Engine::new();
    let games =
        ["classic", "classic B2", "classic A1 B2 C3", "misere A1"].map(|record| Game::from_record(record).unwrap());
    let values = |engine: &mut Engine| games.each_ref().map(|game| engine.values(game, Budget::Nodes(0)));
    let drop = Game::from_record("drop 1177").unwrap();
    engine.analyze(&drop, Budget::Nodes(1000));
    let first = values(&mut engine);
    engine.analyze(&drop, Budget::Nodes(3_000_000));
    assert_eq!(values(&mut engine), first);
}
