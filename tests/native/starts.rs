//! Games that begin with stones on the board, or with O to move.

use fastrand::Rng;
use tictactoe::{
    Budget, Cell, Engine, Format, Game, Level, Player, RecordError, Start, StartError, Status, Value, convert,
};

use crate::reference::{Minimax, Reference};
use crate::solver::{check_claims, check_exact};
use crate::support::{AMPLE, after, game, names, printed, random_game, random_position, winning_moves};

const PLAYERS: [Player; 2] = [Player::X, Player::O];

/// Stones of random colours on all but `empty` cells, and either side to move. None of them completes a line.
fn random_start(variant: &str, empty: usize, rng: &mut Rng) -> Game {
    loop {
        let (mut board, mut stones) = (Reference::new(variant), Vec::new());
        let mut cells = board.empty_cells();
        let wanted = cells.len() - empty;
        rng.shuffle(&mut cells);
        for cell in cells {
            let side = rng.usize(..2);
            let fits = |&player: &Player| !board.with(cell, player).has_line(player);
            if stones.len() < wanted
                && let Some(player) = [PLAYERS[side], PLAYERS[1 - side]].into_iter().find(fits)
            {
                board = board.with(cell, player);
                stones.push((cell, player));
            }
        }
        if stones.len() == wanted {
            return Game::from_start(Start::new(variant.parse().unwrap(), &stones, PLAYERS[rng.usize(..2)]).unwrap());
        }
    }
}

fn with_suffixes(base: &str) -> [String; 4] {
    ["", "-misere", "-exact", "-misere-exact"].map(|suffix| format!("{base}{suffix}"))
}

#[test]
fn a_start_is_one_word_with_one_spelling() {
    for (text, written) in [
        ("3x3k3", "classic"),
        ("classic-xfirst", "classic"),
        ("Ultimate-OFIRST", "ultimate-ofirst"),
        ("3×3k3-ob2-xc3a1-ofirst", "classic-xA1C3-oB2-ofirst"),
        ("gomoku-exact-oO15-oO1-xfirst", "15x15k5-exact-oO1O15-xfirst"),
    ] {
        let start: Start = text.parse().unwrap();
        assert_eq!((start.to_string().as_str(), start.is_set_up()), (written, written != "classic"));
        assert_eq!(written.parse(), Ok(start));
    }
}

#[test]
fn a_faulty_start_is_refused_with_its_cause() {
    let [a1, c3] = [0, 2].map(|index| Cell::new(index, index).unwrap());
    for (text, expected) in [
        ("classic-xA1", StartError::Unreadable),
        ("classic-xA1-oB2-ofi", StartError::Unreadable),
        ("classic-xA1B-ofirst", StartError::Unreadable),
        ("classic-ofirst-xA1-ofirst", StartError::Unreadable),
        ("classic-xD1-ofirst", StartError::OffBoard { last: c3 }),
        ("classic-xA1-oA1-ofirst", StartError::Taken { cell: a1, by: Player::X }),
        ("misere-oA1A2A3-xfirst", StartError::GameOver),
        ("classic-xA1A3B1C2C3-oA2B2B3C1-ofirst", StartError::GameOver),
        ("ultimate-xE5-ofirst", StartError::StonesInUltimate),
    ] {
        for read in [Game::from_record(text), Game::from_link(&format!("#{text}"))] {
            assert!(matches!(read, Err(RecordError::Start { cause, .. }) if cause == expected), "{text}: {read:?}");
        }
    }
    let off_board = Start::new("3x4k3".parse().unwrap(), &[(Cell::new(3, 0).unwrap(), Player::X)], Player::O);
    assert!(matches!(off_board, Err(StartError::OffBoard { .. })));
}

#[test]
fn a_record_names_the_players_as_its_start_does() {
    assert_eq!(game("classic-ofirst: O B2 X A1").record(), "classic-ofirst B2 A1");
    let wrong = Game::from_record("classic-ofirst X:B2").unwrap_err();
    assert_eq!(wrong, RecordError::WrongPlayer { number: 1, turn: Player::O });
}

#[test]
fn a_link_that_is_broken_within_its_start_never_opens_as_another_game() {
    let link = "#classic-xA1C3-oB2-ofirst/A2";
    assert_eq!(Game::from_link(&format!("Look (https://example.org/{link}), your move")).unwrap().link(), link);
    for at in "#classic".len()..link.find('/').unwrap() {
        let wrapped = format!("{}\n{}", &link[..at], &link[at..]);
        assert!(Game::from_link(&wrapped).ok().is_none_or(|game| game.link() == link), "{wrapped:?}");
    }
}

#[test]
fn a_psq_refuses_a_set_up_start() {
    for record in ["gomoku-xH8H9-ofirst H10", "gomoku-ofirst H8"] {
        assert_eq!(convert(record, Format::Record).unwrap(), record);
        assert!(convert(record, Format::Psq).unwrap_err().to_string().contains("set-up"));
    }
}

#[test]
fn play_from_any_start_follows_the_rules_and_round_trips() {
    let mut rng = Rng::with_seed(30);
    let boards = [("3x3k3", 6), ("5x4k3", 14), ("7x7k4", 30), ("20x20k6", 40)];
    let starts = boards.into_iter().flat_map(|(base, empty)| with_suffixes(base).map(|variant| (variant, empty)));
    for (variant, empty) in starts.chain([("ultimate".into(), 81)]) {
        let start = if empty == 81 { game("ultimate-ofirst") } else { random_start(&variant, empty, &mut rng) };
        let mut played = start.clone();
        loop {
            let truth = Reference::of(&variant, &played);
            assert_eq!((played.status(), played.legal_moves()), (truth.status(), truth.legal_moves()));
            assert_eq!((played.turn(), played.start().mover(played.moves().len())), (truth.turn, truth.turn));
            assert_eq!(played.snapshot().cells, truth.marks);
            let Some(cell) = rng.choice(played.legal_moves()) else { break };
            played.play_cell(cell).unwrap();
        }
        for read in [game(&played.record()), Game::from_link(&played.link()).unwrap()] {
            assert_eq!((read.start(), read.snapshot()), (played.start(), played.snapshot()));
        }
        while played.undo().is_some() {}
        assert_eq!((played.to_string(), played.turn()), (start.to_string(), start.turn()));
    }
}

/// One engine serves every start, so what it keeps from one must not mislead it in another.
#[test]
fn solved_starts_agree_with_minimax_and_so_do_their_hints() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(31));
    for variant in ["3x3k3", "4x3k3", "4x4k4"].into_iter().flat_map(with_suffixes) {
        let mut minimax = Minimax::default();
        for empty in (1..=8).flat_map(|empty| [empty; 3]) {
            let start = random_start(&variant, empty, &mut rng);
            check_exact(&mut engine, Budget::Nodes(0), &mut minimax, &variant, &start);
            let position = Reference::of(&variant, &start);
            let hinted = engine.hint(&start, AMPLE).unwrap().cell;
            let chosen = engine.choose(&start, Level::Best, AMPLE, rng.u64(..)).unwrap();
            for cell in [hinted, chosen] {
                assert_eq!(minimax.solve_move(&position, cell), minimax.solve(&position), "{}", start.record());
            }
        }
    }
}

#[test]
fn proofs_from_a_start_agree_with_exhaustive_search() {
    let (mut judge, mut rng) = (Engine::new(), Rng::with_seed(32));
    for variant in ["5x4k4", "6x5k4", "6x6k5", "6x5k4-exact", "5x5k3-misere", "9x8k5"] {
        let starts = std::iter::repeat_with(|| random_start(variant, 17, &mut rng));
        let quiet = starts.filter(|start| winning_moves(start).is_empty());
        assert!(quiet.take(6).map(|start| check_claims(&start, &mut judge)).sum::<usize>() > 0, "{variant}");
    }
}

#[test]
fn ultimate_with_o_first_agrees_with_minimax() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(33));
    let games = std::iter::repeat_with(|| random_position("ultimate-ofirst", 58, &mut rng));
    for game in games.filter(|game| (5..=9).contains(&Reference::of("ultimate", game).open_cells().len())).take(8) {
        check_exact(&mut engine, AMPLE, &mut Minimax::default(), "ultimate", &game);
    }
}

#[test]
fn the_search_on_a_large_board_sees_the_stones_and_who_is_first() {
    let mut engine = Engine::new();
    let mut analyze = |record: &str| engine.analyze(&game(record), Budget::Nodes(5_000)).unwrap();
    for (record, value, plies) in [
        ("gomoku-oH7H8H9-ofirst", Value::Win, 3),
        ("gomoku-oH7H8H9H10-xfirst", Value::Loss, 2),
        ("gomoku-oH7H8H9H10-ofirst", Value::Win, 1),
        ("gomoku-xH7H8-oA1A15O1-xfirst H9 O15", Value::Win, 3),
    ] {
        let verdict = analyze(record).verdict;
        assert_eq!((verdict.value, verdict.plies), (Some(value), Some(plies)), "{record}");
    }
    assert_eq!(names(&[analyze("gomoku-xH7H8H9H10-oH6-ofirst").best]), "H11");
    let (as_x, as_o) = (analyze("gomoku"), analyze("gomoku-ofirst"));
    assert!(as_o.best.row().abs_diff(7) <= 1 && as_o.best.column().abs_diff(7) <= 1);
    assert!(as_o.verdict.percent.abs_diff(as_x.verdict.percent) <= 5);
}

#[test]
fn a_review_from_a_start_blames_the_right_player_and_stands_for_x() {
    let (mut engine, mut minimax, mut rng) = (Engine::new(), Minimax::default(), Rng::with_seed(34));
    for round in 0..120 {
        let mut before = random_start("3x3k3", 6 + round % 4, &mut rng);
        let played = random_game(&before.record(), &mut rng);
        let review = engine.review(&played, Budget::Nodes(3_000), drop);
        let mut mistakes = Vec::new();
        for (index, &cell) in played.moves().iter().enumerate() {
            let position = Reference::of("3x3k3", &before);
            let value = minimax.solve(&position).value();
            let for_x =
                if position.turn == Player::X { value } else { [Value::Win, Value::Draw, Value::Loss][value as usize] };
            assert_eq!(review.standings[index].value, Some(for_x), "{}", played.record());
            if minimax.solve_move(&position, cell).value() < value {
                mistakes.push((index + 1, position.turn));
            }
            before = after(&before, cell);
        }
        let found: Vec<_> = review.mistakes.iter().map(|mistake| (mistake.number, mistake.player)).collect();
        assert_eq!(found, mistakes, "{}", played.record());
        if let (Status::Won(winner), Some(decisive)) = (played.status(), review.decisive) {
            assert_eq!(review.mistakes[decisive].player, winner.opponent(), "{}", played.record());
        }
    }
}

#[test]
fn the_program_analyzes_a_start() {
    assert_eq!(
        printed("analyze --ms 100", "classic-oA1A2B1B2C3-ofirst\nclassic-xB1C2-oA1A2B3-ofirst\n"),
        r#"{"error":"\"classic-oa1a2b1b2c3-…\": A position with a whole line, or with no free cell, is already over."}
{"status":"playing","turn":"O","legal":["A3","B2","C1","C3"],"best":"A3","value":"win","plies":1}
"#
    );
}
