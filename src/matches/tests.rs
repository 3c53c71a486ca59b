use fastrand::Rng;

use super::links::{Change, Received};
use super::*;
use crate::play::Level;
use crate::rules::Player::{self, O, X};

const EASY: Seat = Seat::Computer(Level::Easy);
const BEST: Seat = Seat::Computer(Level::Best);
const X_WINS: &str = "A1 B1 A2 B2 A3";

fn here(id: &str) -> Seat {
    Seat::Here(id.into())
}

fn friend() -> Seat {
    Seat::Link("f".into())
}

/// P, with this mark, against another.
fn against(second: Seat, side: Player) -> Seats {
    Seats { first: here("p"), second, side }
}

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

fn cells(moves: &str) -> Vec<Cell> {
    game(moves).moves().to_vec()
}

/// Plays each move for whoever has the turn.
fn play(game: &mut Match, moves: &str) {
    for coordinate in moves.split_whitespace() {
        game.play(game.awaits().unwrap().clone(), coordinate, 2).unwrap();
    }
}

fn played(seats: Seats, moves: &str) -> Match {
    let mut made = Match::new("a".into(), &Game::default(), seats, 1);
    play(&mut made, moves);
    made
}

fn two(moves: &str) -> Match {
    played(against(here("q"), X), moves)
}

fn go_to(game: &mut Match, played: usize) {
    game.show(&Vec::from(game.game().line()), played, 3);
}

fn written(lines: Vec<Vec<Cell>>) -> Vec<String> {
    lines.iter().map(|line| line.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")).collect()
}

fn counts(x: Seat, o: Seat) -> Credit {
    Credit::Counts([x.author(), o.author()])
}

#[test]
fn another_move_starts_a_line_and_the_same_move_does_not() {
    let mut game = two(X_WINS);
    go_to(&mut game, 1);
    play(&mut game, "B1");
    assert_eq!(game.game().line(), cells(X_WINS));
    play(&mut game, "C3 C2");
    assert_eq!(written(game.lines()), [X_WINS, "A1 B1 C3 C2"]);
}

#[test]
fn a_cell_may_be_given_by_numbers() {
    let played = |variant: &str, text| {
        let mut made = Match::new("a".into(), &game(variant), against(here("q"), X), 1);
        made.play(here("p"), text, 2).map(|()| written(made.lines()).concat()).map_err(|refusal| refusal.id)
    };
    for (text, cell) in [("2,3", "B3"), (" 2 , 3 ", "B3"), ("３，１", "C1"), ("1", "A1"), ("6", "B3"), ("7", "C1")] {
        assert_eq!(played("misere", text).as_deref(), Ok(cell));
    }
    assert_eq!(played("20x20k5", "20 11").as_deref(), Ok("T11"));
    for text in ["0,1", "1,0", "21,1", "1,21", "99999999999999999999 1"] {
        assert_eq!(played("20x20k5", text), Err("refusal.offBoard"), "{text}");
    }
    for (variant, text) in
        [("classic", "0"), ("classic", "22"), ("classic", "1 2 3"), ("ultimate", "5"), ("3x4k3", "5")]
    {
        assert_eq!(played(variant, text), Err("refusal.notACoordinate"), "{text}");
    }
}

#[test]
fn only_the_seat_that_has_the_turn_may_move() {
    let mut game = played(against(EASY, O), "");
    for seat in [here("p"), BEST] {
        assert_eq!(game.play(seat, "B2", 2).unwrap_err().id, "refusal.notYourTurn");
    }
    assert_eq!(game.play(EASY, "B2", 2), Ok(()));
    assert_eq!(game.play(EASY, "A1", 2).unwrap_err().id, "refusal.notYourTurn");
    assert_eq!(two(X_WINS).play(here("q"), "C3", 2).unwrap_err().id, "refusal.gameOver");
}

#[test]
fn undo_goes_back_to_a_persons_turn_and_the_computer_keeps_still() {
    let mut game = played(against(EASY, O), "B2");
    assert_eq!((game.after_undo(), game.is_played()), (None, false));
    play(&mut game, "A1 C3 A3");
    assert_eq!((game.after_undo(), game.after_redo(), game.is_played()), (Some(3), None, true));
    go_to(&mut game, 1);
    assert_eq!(game.after_redo(), Some(3));
    go_to(&mut game, 2);
    assert_eq!((game.awaits(), game.after_undo()), (None, Some(1)));
    game.seat(against(BEST, O), 4);
    assert_eq!(game.awaits(), Some(&BEST));
}

#[test]
fn a_game_counts_once_by_its_first_result_though_the_clock_goes_back() {
    let mut game = two(X_WINS);
    assert_eq!(game.score_note(), None);
    go_to(&mut game, 4);
    play(&mut game, "C3");
    game.play(here("q"), "B3", 0).unwrap();
    assert_eq!((game.status(), game.main_line()), (Status::Won(O), &cells(X_WINS)[..]));
    assert_eq!(game.score_note(), Some(Message::new("score.notFirst")));
}

#[test]
fn a_result_counts_for_those_who_made_every_move() {
    let finish = |steps: &[(Seat, Player, &str)]| {
        let mut game = two("");
        for (second, side, moves) in steps {
            game.seat(against(second.clone(), *side), 2);
            play(&mut game, moves);
        }
        game.credit().unwrap().clone()
    };
    assert_eq!(finish(&[(here("q"), O, X_WINS)]), counts(here("q"), here("p")));
    assert_eq!(finish(&[(BEST, X, X_WINS)]), counts(here("p"), BEST));
    assert_eq!(finish(&[(BEST, X, "A1 B1"), (EASY, X, "A2 B2"), (BEST, X, "A3")]), counts(here("p"), EASY));
    // Whoever sits there at the end made no move.
    assert_eq!(finish(&[(here("q"), X, "A1 B1 A2 B2"), (BEST, X, "A3")]), counts(here("p"), here("q")));
    for steps in [
        [(BEST, X, "A1 B1"), (here("q"), X, "A2 B2 A3")],
        [(here("q"), X, "A1 B1"), (BEST, X, "A2 B2 A3")],
        [(BEST, O, "A1 B1 A2 B2"), (BEST, X, "A3")],
        [(here("q"), X, "A1 B1"), (here("r"), X, "A2 B2 A3")],
    ] {
        assert_eq!(finish(&steps), Credit::ChangedHands);
    }

    let mut game = played(against(BEST, O), "A1");
    game.seat(against(here("q"), O), 3);
    assert!(!game.is_in_same_hands());
    go_to(&mut game, 0);
    play(&mut game, X_WINS);
    assert_eq!(game.credit(), Some(&counts(here("q"), here("p"))));
}

#[test]
fn a_start_with_stones_is_stored_and_does_not_count() {
    let mut made = Match::new("a".into(), &game("classic-xA1-oB1B2-ofirst"), against(here("q"), X), 1);
    assert_eq!(made.awaits(), Some(&here("q")));
    play(&mut made, "B3");
    let read = Match::read(&made.to_string()).unwrap();
    assert_eq!(
        (read.status(), read.credit(), read.player(O)),
        (Status::Won(O), Some(&Credit::SetUp), here("q").author())
    );
}

/// P is X, and it is the friend's turn.
fn by_link(moves: &str) -> Match {
    let mut made = Match::new("a".into(), &game(moves), against(friend(), X), 1);
    go_to(&mut made, 9);
    made
}

fn receive(here: &mut Match, moves: &str) -> Received {
    here.receive(&game(moves), "other".into(), 3).unwrap()
}

#[test]
fn a_link_is_new_old_or_changed() {
    let change = |number, was: &str| Some(Change { number, was: cells(was)[0] });
    for (moves, news, changed, shown) in [
        ("B2 A2 A1 C3", 1, None, "B2 A2 A1 C3"),
        ("B2 A2", 0, None, "B2 A2 A1"),
        ("B2 A3", 1, change(2, "A2"), "B2 A3"),
        ("B2 A2 C1 A3", 2, change(3, "A1"), "B2 A2 C1 A3"),
        ("B2 A2 A1 C3 A3 C1", 3, None, "B2 A2 A1 C3 A3 C1"),
    ] {
        let mut game = by_link("B2 A2 A1");
        assert_eq!(receive(&mut game, moves), Received { news, changed }, "{moves}");
        assert_eq!((game.game().moves(), game.seats()), (&cells(shown)[..], &against(friend(), X)));
    }
    assert!(by_link("B2").receive(&game("misere B2 A1"), "f".into(), 3).is_err());
}

#[test]
fn only_the_friends_own_move_decides_a_game_by_link() {
    let mut stray = by_link("A1 B1 A2 B2 C3");
    stray.play(here("q"), "B3", 2).unwrap();
    assert_eq!((stray.credit(), stray.seats()), (Some(&Credit::ChangedHands), &against(friend(), X)));
    assert_eq!(receive(&mut stray, "A1 B1 A2 B2 C3 B3").news, 1);
    assert_eq!(stray.credit(), Some(&counts(here("p"), friend())));

    let mut taken = by_link("A1 B1 A2");
    taken.play(here("q"), "C1", 2).unwrap();
    assert_eq!(taken.seats(), &against(here("q"), X));
    assert_eq!(receive(&mut taken, "A1 B1 A2 A3"), Received { news: 1, changed: None });
    assert_eq!(taken.seats(), &against(friend(), X));

    let mut forged = by_link("A1 B1 A2");
    receive(&mut forged, "A1 B1 A2 B2 C3 B3");
    assert_eq!(forged.credit(), Some(&Credit::ChangedHands));
    assert_eq!(by_link(X_WINS).credit(), Some(&Credit::PlayedElsewhere));
}

#[test]
fn a_link_that_names_no_game_is_claimed_only_by_a_game_by_link() {
    let waiting = by_link("B2 A2 A1");
    for (moves, claim) in
        [("B2 A2", Some(Claim::Seen)), ("B2 A2 A1 C3", Some(Claim::Reply)), ("B2 A3", None), ("B2", None)]
    {
        assert_eq!(waiting.claim(&game(moves)), claim, "{moves}");
    }
    assert_eq!(waiting.claim(&game("misere B2 A2")), None);
    assert_eq!(two("B2").claim(&game("B2 A2")), None);
}

#[test]
fn a_line_that_was_only_tried_changes_nothing_else() {
    let mut game = two("A1 B1");
    game.keep_line(&cells("A1 B2 A2 A3")).unwrap();
    game.keep_line(&cells(X_WINS)).unwrap();
    assert_eq!(
        (written(game.lines()), game.game().line()),
        (vec!["A1 B1".into(), "A1 B2 A2 A3".into()], &cells("A1 B1")[..])
    );
}

#[test]
fn a_line_too_many_is_refused_and_changes_nothing() {
    let mut made = Match::new("a".into(), &game("20x20k6"), against(here("q"), X), 1);
    let cell = |index: usize| Cell::at(1 + index / 20, index % 20);
    (0..MOST_LINES).for_each(|index| made.go_on(&[Cell::at(0, index / 300), cell(index % 300)], |_| None, 2));
    go_to(&mut made, 0);
    let before = made.to_string();
    assert_eq!((made.play(here("p"), "T20", 4).unwrap_err().id, made.to_string()), ("refusal.tooManyLines", before));
    play(&mut made, "A1 B1 T20");
}

fn wander(game: &mut Match, steps: usize, rng: &mut Rng) {
    for _ in 0..steps {
        let now = rng.u64(..1000);
        match (rng.u8(..8), game.awaits().cloned(), rng.choice(game.game().legal_moves())) {
            (0, ..) => game.show(&Vec::from(game.game().line()), rng.usize(..9), now),
            (1, ..) => game.show(&rng.choice(game.lines()).unwrap(), usize::MAX, now),
            (2, ..) => game.seat(
                against(rng.choice([here("q"), friend(), EASY, BEST]).unwrap(), rng.choice([X, O]).unwrap()),
                now,
            ),
            (_, Some(seat), Some(cell)) => game.play(seat, &cell.to_string(), now).unwrap(),
            _ => {}
        }
    }
}

#[test]
fn merging_keeps_every_line_and_the_same_result_either_way() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let mut one = two("");
        wander(&mut one, 10, &mut rng);
        let mut other = one.clone();
        [&mut one, &mut other].into_iter().for_each(|copy| wander(copy, 20, &mut rng));
        let (mut merged, mut reversed) = (one.clone(), other.clone());
        merged.merge(&other);
        reversed.merge(&one);
        for line in [one.lines(), other.lines()].concat() {
            assert!(merged.lines().iter().any(|kept| kept.starts_with(&line)), "{merged}");
        }
        assert_eq!(merged.result.as_ref().map(|result| result.at), reversed.result.map(|result| result.at));
        let text = merged.to_string();
        [one, other].iter().for_each(|copy| merged.merge(copy));
        assert_eq!(merged.to_string(), text);
    }
}

#[test]
fn a_stored_match_reads_back_and_a_mangled_one_is_sound_or_refused() {
    let (mut rng, mut accepted) = (Rng::with_seed(2), 0);
    for start in ["classic", "4x4k3-misere", "ultimate", "4x4k4-xA1-ofirst"].repeat(75) {
        let mut made = Match::new("b".into(), &game(start), against(here("q"), X), 5);
        wander(&mut made, rng.usize(..60), &mut rng);
        let text = made.to_string();
        assert_eq!(format!("{:?}", Match::read(&text).expect(&text)), format!("{made:?}"));
        for _ in 0..20 {
            let mut bytes = text.clone().into_bytes();
            bytes[rng.usize(..text.len())] = *rng.choice(b"0129AC =@\n").unwrap();
            let Some(mut read) = Match::read(&String::from_utf8(bytes).unwrap()) else { continue };
            wander(&mut read, 10, &mut rng);
            assert!(Match::read(&read.to_string()).is_some(), "{read}");
            accepted += 1;
        }
    }
    assert!(accepted > 500);
}

fn study_of(lines: &[&str]) -> Study {
    let mut study = Study::new("s".into(), Game::default().start().clone(), 1);
    lines.iter().for_each(|line| study.take_in(&cells(line)));
    study
}

#[test]
fn undoing_a_deletion_undoes_nothing_else() {
    let mut study = study_of(&["B2 A1 C3", "B2 A2", "B2 A3"]);
    study.delete(&cells("B2 A1"));
    study.promote(&cells("B2 A3"));
    study.delete(&cells("B2 A2"));
    assert_eq!(written(study.lines()), ["B2 A3"]);
    assert_eq!([study.restore(), study.restore(), study.restore()], [Some(cells("B2 A2")), Some(cells("B2 A1")), None]);
    assert_eq!(written(study.lines()), ["B2 A3", "B2 A1 C3", "B2 A2"]);
}

#[test]
fn a_deletion_stands_over_an_older_copy_but_not_over_a_move_that_it_never_saw() {
    let old = study_of(&["B2 A1 C3", "B2 A2"]);
    let (mut deleting, mut adding) = (old.clone(), old.clone());
    deleting.delete(&cells("B2 A1"));
    deleting.merge(&old);
    deleting.take_in(&cells("B2 A1 C3"));
    assert_eq!(written(deleting.lines()), ["B2 A2"]);
    adding.play(&cells("B2 A1 C1")).unwrap();
    deleting.merge(&adding);
    assert_eq!(written(deleting.lines()), ["B2 A1 C1", "B2 A2"]);
}

#[test]
fn copies_of_a_study_merge_to_the_same_lines_either_way_and_read_back() {
    let mut rng = Rng::with_seed(3);
    let mut edit = |study: &mut Study| {
        for _ in 0..12 {
            let line = rng.choice(study.lines()).unwrap();
            let mut game = study.game(&line, rng.usize(..=line.len()));
            match (rng.u8(..6), rng.choice(game.legal_moves())) {
                (0, _) if !game.moves().is_empty() => study.delete(game.moves()),
                (1, _) => study.promote(&line),
                (2, _) => drop(study.restore()),
                (_, Some(cell)) => game.play_cell(cell).map(|()| study.play(game.moves()).unwrap()).unwrap(),
                _ => {}
            }
        }
    };
    for _ in 0..200 {
        let mut one = study_of(&[]);
        edit(&mut one);
        let mut other = one.clone();
        [&mut one, &mut other].into_iter().for_each(&mut edit);
        let (mut merged, mut reversed) = (one.clone(), other.clone());
        merged.merge(&other);
        reversed.merge(&one);
        let sorted = |study: &Study| written(study.lines()).into_iter().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted(&merged), sorted(&reversed));
        assert_eq!(Study::read(&merged.to_string()).unwrap().lines(), merged.lines());
    }
}
