use fastrand::Rng;
use tictactoe::{Budget, Engine, Player, Reason, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{game, names, random_game};

const BUDGET: Budget = Budget::Nodes(3_000);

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
fn a_mistake_has_the_reply_that_punishes_it() {
    let review = Engine::new().review(&game("classic A1 B2 C3 A3"), BUDGET, drop);
    let reply = review.mistakes[0].reply.as_ref().unwrap();
    assert_eq!(
        (names(&[reply.cell]), reply.reason, reply.verdict.value),
        ("C1".into(), Reason::Forks, Some(Value::Win))
    );
}

#[test]
fn the_better_move_is_one_that_holds() {
    let record = "ultimate E5 F4 I1 I2 I5 G5 C5 G6 A9 A7 A1 C3 I9 H7 E1 E3 D7 C1 H1 F3 H9 E7 D2 B4 D3 B7 D1 C2 I4 H2 F5 \
        I6 I8 H6 E8 D5 C4 G2 B6 D8 C6 G9 B9 D9 C9 H8 E6 E9 F9 I7";
    let review = Engine::new().review(&game(record), Budget::Nodes(150_000), drop);
    let mistake = &review.mistakes[review.decisive.unwrap()];
    assert_eq!((mistake.number, names(&[mistake.better.cell])), (41, "A6".into()));
}

#[test]
fn a_proof_carries_forward_until_the_winner_errs() {
    let record = "ultimate E5 F6 I9 G7 A1 C2 I5 H4 E1 D3 A7 A2 A5 C5 G4 B2 D5 C4 H3 E9 F7 H1 E3 E7 F2 G5 B6 F8 I4 G2 B4 \
        F1 G3 B9 E8 E6 D8 C6 H9 F9 H7 E2 F5 I6 I7 I3 I8 H6 D9 A9 C8 H5 C7 I1 G1 I2";
    let review = Engine::new().review(&game(record), Budget::Nodes(150_000), drop);
    assert!(review.mistakes[review.decisive.unwrap()].number < 38);
    assert!(review.standings[38..].iter().all(|standing| standing.value == Some(Value::Loss)));
}

#[test]
fn the_standing_leaves_a_proved_result_only_by_a_mistake_of_the_mover() {
    let (mut rng, mut left) = (Rng::with_seed(14), 0);
    for variant in ["9x9k5", "ultimate", "6x6k4-exact", "5x5k3-misere"].repeat(3) {
        let game = random_game(variant, &mut rng);
        let standings = Engine::new().review(&game, BUDGET, drop).standings;
        for (index, pair) in standings.windows(2).enumerate().filter(|(_, pair)| pair[0].value.is_some()) {
            let gain = (pair[1].percent as i32 - pair[0].percent as i32) * if index % 2 == 0 { 1 } else { -1 };
            assert!((-1..=0).contains(&gain) || gain <= -20, "{}: move {}", game.record(), index + 1);
            left += usize::from(gain <= -20);
        }
    }
    assert!(left > 20);
}

#[test]
fn an_unfinished_game_is_reviewed_and_an_estimate_says_probably() {
    let review = Engine::new().review(&game("gomoku H8 H9 A1 I9 A15"), Budget::Nodes(20_000), drop);
    let mistake = review.mistakes.iter().find(|mistake| mistake.number == 3).unwrap();
    assert!(review.standings[3].value.is_none() && mistake.text.contains("probably"), "{}", mistake.text);
    assert_eq!(Engine::new().review(&game("gomoku"), BUDGET, drop).mistakes, []);
}

#[test]
fn a_game_may_have_been_lost_already_only_where_the_better_move_is_poor_and_unproved() {
    let (mut rng, mut doubts) = (Rng::with_seed(15), 0);
    for variant in ["ultimate", "9x9k5", "classic"].repeat(4) {
        for mistake in Engine::new().review(&random_game(variant, &mut rng), BUDGET, drop).mistakes {
            let better = mistake.better.verdict;
            assert!(!mistake.may_be_lost || better.value.is_none() && better.percent < 35);
            assert!(mistake.may_be_lost || variant != "ultimate" || better.percent >= 25);
            doubts += usize::from(mistake.may_be_lost);
        }
    }
    assert!(doubts > 0);
    let review = Engine::new().review(&game("gomoku H8 A1"), Budget::Nodes(20_000), drop);
    assert!(review.mistakes.iter().all(|mistake| !mistake.may_be_lost));
}
