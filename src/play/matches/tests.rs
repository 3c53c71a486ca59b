use fastrand::Rng;

use super::*;
use crate::rules::Player::{O, X};

const EASY: Seat = Seat::Computer(Level::Easy);
const BEST: Seat = Seat::Computer(Level::Best);
const X_WINS: &str = "A1 B1 A2 B2 A3";

fn started(opponent: Seat, side: Player) -> Match {
    Match::new("a".into(), Variant::CLASSIC, Seats::against(opponent, side), 1)
}

/// Plays each move for whoever has the turn.
fn play(game: &mut Match, moves: &str) {
    for coordinate in moves.split_whitespace() {
        game.play(game.awaits().unwrap(), coordinate, 2).unwrap();
    }
}

fn friends(moves: &str) -> Match {
    let mut game = started(Seat::Here, X);
    play(&mut game, moves);
    game
}

fn lines(game: &Match) -> Vec<String> {
    game.lines().iter().map(|line| line.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")).collect()
}

fn credit(game: &Match) -> Credit {
    game.result().unwrap().credit
}

fn link(moves: &str) -> Arrival {
    Arrival { game: moves.parse().unwrap(), by_link: true }
}

#[test]
fn another_move_starts_a_line_and_keeps_the_way_back() {
    let mut game = friends(X_WINS);
    let first = game.game().line().to_vec();
    game.go_to(1, 3);
    play(&mut game, "B1");
    assert_eq!((game.game().line(), game.back()), (&first[..], None));
    play(&mut game, "C3 C2");
    assert_eq!(lines(&game), [X_WINS, "A1 B1 C3 C2"]);
    assert_eq!(game.back(), Some(&Back::Line(first)));
}

#[test]
fn a_cell_may_be_given_by_numbers() {
    let played = |variant: &str, text| {
        let mut game = Match::new("a".into(), variant.parse::<Variant>().unwrap(), Seats::FRIENDS, 1);
        game.play(Seat::Here, text, 2).map(|()| lines(&game).concat())
    };
    for (text, cell) in [("2,3", "B3"), (" 2 , 3 ", "B3"), ("３，１", "C1"), ("1", "A1"), ("6", "B3"), ("7", "C1")] {
        assert_eq!(played("misere", text).as_deref(), Ok(cell));
    }
    assert_eq!(played("20x20k5", "20 11").as_deref(), Ok("T11"));
    for text in ["0,1", "1,0", "21,1", "1,21", "99999999999999999999 1"] {
        assert!(matches!(played("20x20k5", text), Err(Refusal::Illegal(MoveError::OffBoard { .. }))), "{text}");
    }
    for (variant, text) in
        [("classic", "0"), ("classic", "22"), ("classic", "1 2 3"), ("ultimate", "5"), ("3x4k3", "5")]
    {
        assert_eq!(played(variant, text), Err(Refusal::Illegal(MoveError::NotACoordinate)), "{text}");
    }
}

#[test]
fn only_the_seat_that_has_the_turn_may_move() {
    for opponent in [EASY, Seat::Remote] {
        let mut game = started(opponent, O);
        assert_eq!(game.play(Seat::Here, "B2", 2), Err(Refusal::NotYourTurn));
        assert_eq!(game.play(BEST, "B2", 2), Err(Refusal::NotYourTurn));
        assert_eq!(game.play(opponent, "B2", 2), Ok(()));
        assert_eq!(game.play(opponent, "A1", 2), Err(Refusal::NotYourTurn));
    }
    assert_eq!(friends(X_WINS).play(Seat::Here, "C3", 2), Err(Refusal::Illegal(MoveError::GameOver)));
}

#[test]
fn undo_goes_back_to_a_turn_of_the_person_here() {
    let mut game = started(EASY, O);
    play(&mut game, "B2");
    assert_eq!(game.after_undo(), None);
    play(&mut game, "A1 C3 A3");
    assert_eq!((game.after_undo(), game.after_redo()), (Some(3), None));
    game.go_to(1, 3);
    assert_eq!(game.after_redo(), Some(3));
    game.go_to(2, 3);
    assert_eq!((game.awaits(), game.after_undo()), (None, Some(1)));
    game.seat(Seats::against(BEST, O), 4);
    assert_eq!(game.awaits(), Some(BEST));
    assert_eq!(friends("B2 A1").after_undo(), Some(1));
}

#[test]
fn a_game_counts_once_by_its_first_result() {
    let mut game = friends(X_WINS);
    game.go_to(4, 3);
    play(&mut game, "C3 B3");
    assert_eq!((game.game().status(), credit(&game)), (Status::Won(O), Credit::Counts(None, Outcome::Won)));

    assert_eq!(game.score_note(), Some(Message::new("score.notFirst")));
    assert_eq!(friends(X_WINS).score_note(), None);

    let mut rematch = game.rematch("b".into(), 4);
    play(&mut rematch, X_WINS);
    assert_eq!(credit(&rematch), Credit::Counts(None, Outcome::Lost));
}

#[test]
fn a_result_counts_against_the_weakest_level_that_moved() {
    let finish = |steps: &[(Seat, Player, &str)]| {
        let mut game = started(Seat::Here, X);
        for &(opponent, side, moves) in steps {
            game.seat(Seats::against(opponent, side), 2);
            play(&mut game, moves);
        }
        credit(&game)
    };
    let against = |level, outcome| Credit::Counts(Some(level), outcome);
    assert_eq!(finish(&[(BEST, X, X_WINS)]), against(Level::Best, Outcome::Won));
    assert_eq!(finish(&[(BEST, O, X_WINS)]), against(Level::Best, Outcome::Lost));
    assert_eq!(finish(&[(EASY, X, "A1 B1"), (BEST, X, "A2 B2 A3")]), against(Level::Easy, Outcome::Won));
    assert_eq!(finish(&[(BEST, X, "A1 B1"), (EASY, X, "A2 B2"), (BEST, X, "A3")]), against(Level::Easy, Outcome::Won));
    assert_eq!(finish(&[(EASY, X, "A1 B1"), (Seat::Here, X, "A2 B2 A3")]), against(Level::Easy, Outcome::Won));
    assert_eq!(finish(&[(Seat::Here, X, "A1 B1 A2 B2"), (BEST, X, "A3")]), Credit::ComputerIdle);
    // Taking over the computer's winning side is no win against it.
    assert_eq!(finish(&[(BEST, O, "A1 B1 A2 B2"), (BEST, X, "A3")]), Credit::ComputerIdle);

    let mut game = started(EASY, X);
    play(&mut game, "B2 A1");
    game.go_to(0, 3);
    game.seat(Seats::FRIENDS, 3);
    play(&mut game, X_WINS);
    assert_eq!(credit(&game), Credit::Counts(None, Outcome::Won));
}

#[test]
fn a_record_is_the_same_behind_ahead_or_branching() {
    let cases = [
        ("B2 A2 A1", Relation::Same, "B2 A2 A1", 1),
        ("B2 A2", Relation::Behind, "B2 A2 A1", 1),
        ("B2 A2 A1 A3", Relation::Ahead, "B2 A2 A1 A3", 1),
        ("B2 A2 C3", Relation::Branching, "B2 A2 C3", 2),
    ];
    for (moves, relation, shown, count) in cases {
        let mut game = link(moves).find([friends("B2 A2 A1")].into_iter()).expect(moves);
        assert_eq!(link(moves).join(&mut game, 3), Ok(relation));
        assert_eq!((game.game().record(), game.lines().len()), (format!("classic {shown}"), count));
    }
}

#[test]
fn a_link_that_only_begins_like_an_old_game_is_a_new_one() {
    let mut against_easy = started(EASY, X);
    play(&mut against_easy, "B2 A1");
    let cases = [
        (friends(X_WINS), "A1"),
        (friends("A1 B1"), "A1"),
        (friends("A1"), "A1"),
        (friends(X_WINS), "A1 B1 C3"),
        (friends("A1"), X_WINS),
        (friends("A1 B1"), "misere A1 B1"),
        (friends(""), "A1"),
        (against_easy, "B2 A1 C3"),
    ];
    for (game, moves) in cases {
        assert!(link(moves).find([game].into_iter()).is_none(), "{moves}");
    }
}

#[test]
fn a_reply_goes_to_the_game_that_waits_for_it() {
    let mut waiting = link("A1").start("waiting".into(), 0);
    play(&mut waiting, "B1");
    let found = link("A1 B1 A2").find([friends(X_WINS), waiting, friends("A1 B1")].into_iter());
    assert_eq!(found.unwrap().id, "waiting");
}

#[test]
fn a_game_by_link_counts_for_the_person_at_each_end() {
    let (mut sender, mut receiver) = (friends("A1"), link("A1").start("b".into(), 1));
    for (own, reply) in [("B1", "A2"), ("B2", "A3")] {
        play(&mut receiver, own);
        link(&receiver.game().record()).join(&mut sender, 3).unwrap();
        play(&mut sender, reply);
        link(&sender.game().record()).join(&mut receiver, 3).unwrap();
    }
    assert_eq!([sender.seats(), receiver.seats()], [X, O].map(|side| Seats::against(Seat::Remote, side)));
    assert_eq!([credit(&sender), credit(&receiver)], [Outcome::Won, Outcome::Lost].map(|o| Credit::Counts(None, o)));
    assert_eq!(credit(&link(X_WINS).start("c".into(), 1)), Credit::PlayedElsewhere);
}

#[test]
fn sending_a_link_seats_a_friend_unless_the_second_player_moved_last() {
    for (moves, seats) in [
        ("", Seats::against(Seat::Remote, O)),
        ("B2", Seats::against(Seat::Remote, X)),
        ("B2 A1", Seats::FRIENDS),
        (X_WINS, Seats::FRIENDS),
    ] {
        let mut game = friends(moves);
        game.send(3);
        assert_eq!(game.seats(), seats, "{moves}");
    }
}

#[test]
fn an_invitation_replaces_the_computer_and_can_be_dropped() {
    let mut game = started(EASY, X);
    game.send(2);
    assert_eq!(game.seats(), Seats::against(Seat::Remote, O));
    assert_eq!(game.with_players(Seat::Here, None, "b".into(), 3).seats(), Seats::FRIENDS);
    game.play_for_both("B2", 3).unwrap();
    assert_eq!(game.seats(), Seats::FRIENDS);
}

#[test]
fn only_the_friends_own_move_decides_a_game_by_link() {
    let waiting = || {
        let mut game = link("A1 B1 A2").start("a".into(), 1);
        play(&mut game, "B2");
        game
    };
    let mut stray = waiting();
    stray.play_for_both("A3", 2).unwrap();
    assert_eq!((stray.result(), stray.score_note()), (None, Some(Message::new("score.movedForFriend"))));
    link("A1 B1 A2 B2 C3").join(&mut stray, 3).unwrap();
    play(&mut stray, "B3");
    assert_eq!(credit(&stray), Credit::Counts(None, Outcome::Won));

    let mut forged = waiting();
    link("A1 B1 A2 B2 C3 C1 A3").join(&mut forged, 3).unwrap();
    assert_eq!(credit(&forged), Credit::PlayedElsewhere);

    let solo = waiting().with_players(BEST, None, "b".into(), 3);
    assert_eq!((solo.id.as_str(), solo.seats(), lines(&solo)), ("b", Seats::against(BEST, O), lines(&waiting())));
}

#[test]
fn a_counted_game_is_found_whoever_sits_there_now() {
    let mut game = friends(X_WINS);
    game.go_to(4, 3);
    let game = game.with_players(EASY, None, "b".into(), LAST_DATE + 1);
    assert!(Match::read(&game.to_string()).is_some());
    assert_eq!(link("A1 B1 A2 B2").find([game].into_iter()).unwrap().id, "a");
}

#[test]
fn a_line_too_many_is_refused_and_changes_nothing() {
    let mut game = Match::new("a".into(), "20x20k6".parse::<Variant>().unwrap(), Seats::FRIENDS, 1);
    let cell = |index: usize| Cell::at(1 + index / 20, index % 20);
    (0..Match::MOST_LINES).for_each(|index| game.go_on(&[Cell::at(0, index / 300), cell(index % 300)], None, 2));
    game.go_to(0, 3);
    let before = game.to_string();
    assert_eq!((game.play(Seat::Here, "T20", 4), game.to_string()), (Err(Refusal::TooManyLines), before));
    play(&mut game, "A1 B1 T20");
}

fn wander(game: &mut Match, steps: usize, rng: &mut Rng) {
    for _ in 0..steps {
        let now = rng.u64(..1000);
        match (rng.u8(..8), game.awaits(), rng.choice(game.game().legal_moves())) {
            (0, ..) => game.go_to(rng.usize(..9), now),
            (1, ..) => game.switch_to(&rng.choice(game.lines()).unwrap(), now),
            (2, ..) => {
                let opponent = rng.choice([Seat::Here, Seat::Remote, EASY, BEST]).unwrap();
                game.seat(Seats::against(opponent, rng.choice([X, O]).unwrap()), now);
            }
            (_, Some(seat), Some(cell)) => game.play(seat, &cell.to_string(), now).unwrap(),
            _ => {}
        }
    }
}

#[test]
fn merging_keeps_every_line_and_the_first_result() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let mut one = friends("");
        wander(&mut one, 10, &mut rng);
        let mut other = one.clone();
        [&mut one, &mut other].into_iter().for_each(|copy| wander(copy, 20, &mut rng));
        let mut merged = one.clone();
        merged.merge(&other);
        for line in [one.lines(), other.lines()].concat() {
            assert!(merged.lines().iter().any(|kept| kept.starts_with(&line)), "{merged}");
        }
        let first = [&one, &other].iter().filter_map(|copy| copy.result()).map(|result| result.at).min();
        assert_eq!(merged.result().map(|result| result.at), first);
        let text = merged.to_string();
        [one, other].iter().for_each(|copy| merged.merge(copy));
        assert_eq!(merged.to_string(), text);
    }
}

#[test]
fn a_stored_match_reads_back_and_a_mangled_one_is_sound_or_refused() {
    let (mut rng, mut accepted) = (Rng::with_seed(2), 0);
    for variant in ["classic", "4x4k3-misere", "ultimate"].repeat(100) {
        let mut game = friends("B2").next("b".into(), variant.parse().unwrap(), 5);
        wander(&mut game, rng.usize(..60), &mut rng);
        let text = game.to_string();
        assert_eq!(format!("{:?}", Match::read(&text).expect(&text)), format!("{game:?}"));
        for _ in 0..20 {
            let mut bytes = text.clone().into_bytes();
            bytes[rng.usize(..text.len())] = *rng.choice(b"0129AC =\n").unwrap();
            let Some(mut read) = Match::read(&String::from_utf8(bytes).unwrap()) else { continue };
            wander(&mut read, 10, &mut rng);
            assert!(Match::read(&read.to_string()).is_some(), "{read}");
            accepted += 1;
        }
    }
    assert!(accepted > 500);
}
