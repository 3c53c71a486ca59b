use fastrand::Rng;
use tictactoe::{Budget, Cell, Engine, Goal, Hint, Player, Reason, Status, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{after, every_unfinished_position, game, names, random_game, random_position};

const BUDGET: Budget = Budget::Nodes(3_000);

fn threats(position: &Reference, player: Player) -> Vec<Cell> {
    position.empty_cells().into_iter().filter(|&cell| position.with(cell, player).has_line(player)).collect()
}

fn forks(position: &Reference, player: Player) -> Vec<Cell> {
    position.empty_cells().into_iter().filter(|&cell| threats(&position.with(cell, player), player).len() > 1).collect()
}

fn is_true(hint: &Hint, before: &Reference) -> bool {
    let (mover, other, after) = (before.turn, before.turn.opponent(), before.after(hint.cell));
    let (own, dangers) = (threats(&after, mover), threats(&after, other));
    let is_open = |line: &Vec<Cell>| line.iter().all(|cell| before.marks[cell.row()][cell.column()] != Some(other));
    match hint.reason {
        Reason::Wins => after.status() == Status::Won(mover),
        Reason::Blocks => threats(before, other).contains(&hint.cell) && hint.cells == dangers,
        Reason::Forks => own.len() > 1 && hint.cells == own && hint.lines.len() > 1 && dangers.is_empty(),
        Reason::StopsFork => {
            !hint.cells.is_empty() && hint.cells == forks(before, other) && forks(&after, other).is_empty()
        }
        Reason::Forces => own.len() == 1 && hint.cells == own && dangers.is_empty(),
        Reason::PreparesFork => !hint.cells.is_empty() && hint.cells == forks(&after, mover),
        Reason::Builds => hint.lines.iter().all(|line| line.contains(&hint.cell) && is_open(line)),
        Reason::AvoidsLine => !after.has_line(mover) && hint.cells == threats(before, mover),
        Reason::NoSafeMove => threats(before, mover) == before.empty_cells(),
        _ => false,
    }
}

/// The claims that only the sentence makes, on a 3×3 board.
fn is_worded_truly(hint: &Hint, before: &Reference) -> bool {
    let (mover, other, after) = (before.turn, before.turn.opponent(), before.after(hint.cell));
    let open_lines = |blocker: Player| {
        let lines = ["A1 A2 A3", "B1 B2 B3", "C1 C2 C3", "A1 B1 C1", "A2 B2 C2", "A3 B3 C3", "A1 B2 C3", "A3 B2 C1"];
        let is_open = |cell: &Cell| before.marks[cell.row()][cell.column()] != Some(blocker);
        lines
            .map(game)
            .iter()
            .filter(|line| line.moves().contains(&hint.cell) && line.moves().iter().all(is_open))
            .count()
    };
    let says = |words: &str| hint.text.contains(words);
    let counts = |words: &str, count: usize| if count == 0 { !says(words) } else { says(&format!("{words} {count} ")) };
    let safe_cells = after.empty_cells().len() - threats(&after, other).len();
    match hint.reason {
        Reason::Builds => counts("lies on", open_lines(other)) && counts("spoils", open_lines(mover)),
        Reason::Forks => says("blocks") == threats(before, other).contains(&hint.cell),
        Reason::Forces => {
            !says("instead") || !forks(before, other).is_empty() && !forks(&after, other).contains(&hint.cells[0])
        }
        Reason::AvoidsLine if says("safe cell") => {
            counts(&format!("leaves {other}"), safe_cells) || safe_cells == 0 && says("no safe")
        }
        Reason::AvoidsLine if hint.cells.is_empty() => says("no cell to avoid") == threats(&after, mover).is_empty(),
        _ => true,
    }
}

#[test]
fn every_classic_and_misere_hint_is_a_best_move_with_a_true_reason() {
    let mut reasons = Vec::new();
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
        for game in every_unfinished_position(variant) {
            let (hint, position) = (engine.hint(&game, BUDGET).unwrap(), Reference::of(variant, &game));
            assert_eq!(minimax.solve_move(&position, hint.cell), minimax.solve(&position), "{}", game.record());
            assert!(is_true(&hint, &position) && is_worded_truly(&hint, &position), "{}: {hint:?}", game.record());
            assert!(hint.cells.iter().take(4).all(|cell| hint.text.contains(&cell.to_string())), "{hint:?}");
            reasons.push(hint.reason);
        }
    }
    use Reason::*;
    assert!(
        [Wins, Blocks, Forks, StopsFork, Forces, Builds, AvoidsLine, NoSafeMove]
            .iter()
            .all(|reason| reasons.contains(reason))
    );
}

#[test]
fn hints_on_larger_boards_have_true_reasons() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(11));
    for (variant, marks) in
        ["5x5k4", "6x6k4-exact", "7x7k5", "5x5k3-misere"].into_iter().cycle().zip((0..60).map(|n| n / 4))
    {
        let game = random_position(variant, marks, &mut rng);
        let hint = engine.hint(&game, BUDGET).unwrap();
        assert!(is_true(&hint, &Reference::of(variant, &game)), "{}: {hint:?}", game.record());
    }
}

#[test]
fn an_ultimate_hint_says_where_it_sends_the_opponent() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(12));
    for marks in 0..45 {
        let game = random_position("ultimate", marks, &mut rng);
        let hint = engine.hint(&game, BUDGET).unwrap();
        let boards = after(&game, hint.cell).snapshot().boards;
        let expected = match boards.iter().filter(|board| board.playable).collect::<Vec<_>>()[..] {
            [] => "the game".into(),
            [board] => format!("to the {} board", board.name),
            _ => "any open board".into(),
        };
        assert!(hint.text.contains(&expected), "{}: {hint:?}", game.record());
        let won =
            boards.iter().any(|board| board.cells.contains(&hint.cell) && board.status == Status::Won(game.turn()));
        assert_eq!(won, matches!(hint.reason, Reason::WinsBoard | Reason::Wins));
    }
}

#[test]
fn a_review_finds_exactly_the_moves_that_changed_the_result() {
    let (mut engine, mut minimax, mut rng) = (Engine::new(), Minimax::default(), Rng::with_seed(13));
    for _ in 0..200 {
        let game = random_game("classic", &mut rng);
        let (mut position, mut changes) = (Reference::new("3x3k3"), Vec::new());
        for (number, &cell) in (1..).zip(game.moves()) {
            if minimax.solve_move(&position, cell).value() < minimax.solve(&position).value() {
                changes.push(number);
            }
            position = position.after(cell);
        }
        let mut reports = Vec::new();
        let review = engine.review(&game, BUDGET, |done| reports.push(done));
        assert_eq!(review.mistakes.iter().map(|mistake| mistake.number).collect::<Vec<_>>(), changes);
        assert_eq!(review.decisive.map(|index| review.mistakes[index].number), changes.last().copied());
        assert_eq!(reports, (1..=game.moves().len()).collect::<Vec<_>>());
    }
}

#[test]
fn a_review_of_five_in_a_row_blames_the_unanswered_threat() {
    let review = Engine::new().review(&game("gomoku H8 G7 H9 G8 A1 G9 A15 G10 G6 G11"), Budget::Nodes(20_000), drop);
    let mistake = &review.mistakes[review.decisive.unwrap()];
    assert_eq!((mistake.player, names(&[mistake.played])), (Player::X, "A1".into()));
    assert_eq!((review.standings.len(), review.standings[10].value), (11, Some(Value::Loss)));
}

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
fn the_first_hint_on_a_large_board_is_near_the_centre() {
    for (variant, middle) in [("15x15k6", 7), ("gomoku", 7), ("20x20k6", 10), ("13x13k5-exact", 6)] {
        let cell = Engine::new().hint(&game(variant), Budget::Nodes(20_000)).unwrap().cell;
        assert!(cell.row().abs_diff(middle) <= 1 && cell.column().abs_diff(middle) <= 1, "{variant}: {cell}");
    }
}
