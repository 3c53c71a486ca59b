use std::collections::BTreeMap;

use fastrand::Rng;
use tictactoe::{Cell, Game, MoveError, Player, Status};

use crate::reference::Reference;
use crate::support::{after, every_position, game, names, random_game};

const X_WON: Status = Status::Won(Player::X);
const O_WON: Status = Status::Won(Player::O);

#[test]
fn the_classic_tree_has_the_known_games() {
    fn walk(game: &Game, results: &mut BTreeMap<String, u32>, lengths: &mut [u32; 10]) {
        if game.status() != Status::Playing {
            *results.entry(game.status().to_string()).or_default() += 1;
            lengths[game.moves().len()] += 1;
        }
        game.legal_moves().into_iter().for_each(|cell| walk(&after(game, cell), results, lengths));
    }
    let (mut results, mut lengths) = Default::default();
    walk(&Game::default(), &mut results, &mut lengths);
    assert_eq!([results["X"], results["O"], results["draw"]], [131_184, 77_904, 46_080]);
    assert_eq!(lengths, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn the_classic_tree_has_the_known_positions() {
    let positions = every_position("classic");
    let count = |status| positions.iter().filter(|game| game.status() == status).count();
    assert_eq!([positions.len(), count(X_WON), count(O_WON), count(Status::Draw)], [5_478, 626, 316, 16]);

    let least_image = |game: &Game| {
        let cells = game.snapshot().cells;
        let image = |symmetry: usize, index: usize| {
            let flip = |place: usize, bit: usize| if symmetry & bit == 0 { place } else { 2 - place };
            let (row, column) = (flip(index / 3, 1), flip(index % 3, 2));
            if symmetry < 4 { cells[row][column] } else { cells[column][row] }.map(|player| player as u8)
        };
        (0..8).map(|symmetry| (0..9).map(|index| image(symmetry, index)).collect::<Vec<_>>()).min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<std::collections::HashSet<_>>().len(), 765);
}

/// OpenSpiel refereed these games.
#[test]
fn refereed_games_agree_move_by_move() {
    let rows: Vec<_> = include_str!("../data/games.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 170);
    for row in rows {
        let [record, result, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (variant, moves) = record.split_once(' ').unwrap();
        let mut game = game(variant);
        let mut count_then_play = |cell| {
            let count = game.legal_moves().len();
            game.play(cell).unwrap();
            count.to_string()
        };
        assert_eq!(moves.split(' ').map(&mut count_then_play).collect::<Vec<_>>().join(" "), counts, "{record}");
        assert_eq!(game.status().to_string(), result, "{record}");
    }
}

#[test]
fn ultimate_perft_matches() {
    let counts: Vec<_> = (0..=7).map(|depth| game("ultimate").perft(depth)).collect();
    assert_eq!(counts, [1, 81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

fn check_against_reference(variant: &str, rng: &mut Rng) {
    let (mut game, mut reference) = (game(variant), Reference::new(variant));
    loop {
        let legal = reference.legal_moves();
        assert_eq!((game.status(), &game.legal_moves()), (reference.status(), &legal), "{}", game.record());
        let any = Cell::new(rng.usize(..=game.variant().rows().min(19)), rng.usize(..10)).unwrap();
        assert_eq!(game.clone().play_cell(any).is_ok(), legal.contains(&any), "{} {any}", game.record());
        let Some(cell) = rng.choice(legal) else { break };
        game.play_cell(cell).unwrap();
        reference = reference.after(cell);
    }
    assert_eq!(game.snapshot().cells, reference.marks);
}

#[test]
fn every_board_shape_and_suffix_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    for (rows, columns) in (3..=20usize).flat_map(|rows| (3..=20).map(move |columns| (rows, columns))) {
        for suffix in ["", "-misere", "-exact", "-misere-exact"] {
            let length = rng.usize(3..=rows.max(columns).min(6));
            check_against_reference(&format!("{rows}x{columns}k{length}{suffix}"), &mut rng);
        }
    }
}

#[test]
fn ultimate_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(2);
    (0..100).for_each(|_| check_against_reference("ultimate", &mut rng));
}

#[test]
fn undo_restores_and_redo_repeats() {
    let mut rng = Rng::with_seed(3);
    for variant in ["classic", "misere", "6x7k4-exact", "ultimate"].repeat(10) {
        let finished = random_game(variant, &mut rng);
        let (mut stepped, moves) = (finished.clone(), finished.moves());
        for played in (0..moves.len()).rev() {
            assert_eq!(stepped.undo(), Some(moves[played]));
            let mut expected = game(&format!("{variant} {}", names(&moves[..played]))).snapshot();
            expected.undone = moves[played..].to_vec();
            assert_eq!(stepped.snapshot(), expected);
        }
        assert_eq!(stepped.undo(), None);
        while stepped.redo().is_some() {}
        assert_eq!(stepped.snapshot(), finished.snapshot());
    }
}

#[test]
fn a_new_move_forgets_undone_ones_and_a_refusal_does_not() {
    let mut game = game("A1 B2");
    game.undo();
    assert!(game.play("A1").is_err());
    assert_eq!(names(&game.snapshot().undone), "B2");
    game.play("C3").unwrap();
    assert_eq!((game.redo(), game.record().as_str()), (None, "classic A1 C3"));
}

#[test]
fn the_last_cell_wins_or_draws() {
    assert_eq!(game("A1 A2 B1 A3 B3 B2 C2 C3 C1").status(), X_WON);
    assert_eq!(game("A1 B2 A2 A3 C1 B1 B3 C2 C3").status(), Status::Draw);
}

#[test]
fn play_stops_at_the_end() {
    let mut game = game("A1 B1 A2 B2 A3");
    let before = game.snapshot();
    assert_eq!(game.play("B3"), Err(MoveError::GameOver));
    assert_eq!(game.snapshot(), before);
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    assert_eq!(game("A2 C1 A3 C2 B1").status(), Status::Playing);
}

#[test]
fn six_in_a_row_wins_except_under_the_exact_rule() {
    let moves = "A1 C1 A2 C3 A3 C5 A5 C7 A6 C9 A4";
    assert_eq!(game(&format!("gomoku {moves}")).status(), X_WON);
    assert_eq!(game(&format!("15x15k5-exact {moves}")).status(), Status::Playing);
}

#[test]
fn a_snapshot_has_both_lines_of_a_double_win() {
    let lines = game("A2 B2 A3 B3 B1 C2 C1 C3 A1").snapshot().lines;
    assert_eq!(lines.iter().map(|line| names(line)).collect::<Vec<_>>(), ["A1 A2 A3", "A1 B1 C1"]);
}

#[test]
fn ultimate_frees_a_player_who_is_sent_to_a_closed_board() {
    let mut game = game("ultimate E4 E2 E6 E8 E5");
    assert_eq!(game.snapshot().boards[4].status, X_WON);
    assert_eq!(game.legal_moves().len(), 70);
    assert_eq!(game.play("D4"), Err(MoveError::ClosedBoard { board: 4 }));
    game.play("A1").unwrap();
    assert_eq!(game.play("I9").unwrap_err().to_string(), "You must play in the top left board, A1 to C3.");
}
