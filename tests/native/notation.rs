use fastrand::Rng;
use tictactoe::{Cell, Game, MAX_RECORD_BYTES, MoveError, RecordError, TicTacToe, Variant, VariantError};

use crate::support::{game, random_game};

#[test]
fn every_spelling_of_every_cell_is_that_cell() {
    let full_width = |text: String| text.chars().filter_map(|c| char::from_u32(c as u32 + 0xFEE0)).collect::<String>();
    for (row, column) in (0..20).flat_map(|row| (0..20).map(move |column| (row, column))) {
        let (l, n) = (char::from(b'A' + row as u8), column + 1);
        let plain = [
            format!("{l}{n}"),
            format!(" {l}{n} "),
            format!("{l} {n}"),
            format!("{l}-{n}"),
            format!("{l},{n}"),
            format!("{n}{l}"),
        ];
        for text in
            plain.iter().flat_map(|text| [text.clone(), text.to_lowercase()]).chain([full_width(format!("{l}{n}"))])
        {
            assert_eq!(game("20x20k5").play(&text).ok(), Cell::new(row, column), "{text}");
            assert_eq!(TicTacToe::new().play(&text), row < 3 && column < 3, "{text}");
        }
    }
}

#[test]
fn a_refusal_gives_its_cause() {
    let refusal = |text: &str| game("B2").play(text).unwrap_err();
    assert_eq!(refusal(" \t"), MoveError::Empty);
    for text in ["A", "2", "AA", "A2B", "A--2", "A+2", "A2.0", "A 1 2", "Ä2", "В2", "A2\0", &"A".repeat(1 << 20)] {
        assert_eq!(refusal(text), MoveError::NotACoordinate);
    }
    for text in ["D1", "A4", "A0", "Z9", "A257", "A18446744073709551617"] {
        assert_eq!(refusal(text).to_string(), "That is off the board: rows are A to C, columns 1 to 3.");
    }
    assert_eq!(refusal("b2").to_string(), "B2 is taken by X.");
    assert!(refusal("hello").to_string().contains("such as B2"));
}

#[test]
fn variants_have_one_name_each() {
    let name = |text: &str| text.parse::<Variant>().map(|variant| variant.to_string());
    let same = [
        ("3x3k3", "classic"),
        ("3x3k3-misere", "misere"),
        ("15X15K5", "gomoku"),
        ("gomoku-exact", "15x15k5-exact"),
        ("3x20k6-exact-misere", "3x20k6-misere-exact"),
        ("Ultimate", "ultimate"),
    ];
    for (text, expected) in same {
        assert_eq!(name(text).as_deref(), Ok(expected));
    }
    let refused = [
        (VariantError::Size, ["2x3k3", "3x21k3", "259x3k3"]),
        (VariantError::LineLength, ["5x5k2", "9x9k7", "3x4k5"]),
        (VariantError::Unknown, ["", "ultimate-misere", "5x5k4-exact-exact"]),
    ];
    for (cause, texts) in refused {
        texts.iter().for_each(|text| assert_eq!(name(text), Err(cause), "{text}"));
    }
}

#[test]
fn reading_a_record_is_forgiving() {
    for text in [
        "B2 A1 C3",
        "CLASSIC b2, a1,c3",
        "\u{FEFF}  classic\r\nB2\tA1\n\nC3\n",
        "classic 1. B2 A1 2. C3",
        "classic 1.B2 2.A1 3.C3",
        "3x3k3 X:B2 O: A1 x:C3",
    ] {
        assert_eq!(game(text).record(), "classic B2 A1 C3", "{text:?}");
    }
}

#[test]
fn a_faulty_record_names_the_move_and_the_cause() {
    let error = |text: &str| Game::from_record(text).unwrap_err().to_string();
    assert_eq!(error("classic B2 A1 B2"), "Move 3 (B2): B2 is taken by X.");
    assert_eq!(error("A1 B1 A2 B2 A3 C3"), "Move 6 (C3): The game is over.");
    assert_eq!(error("X:A1 X:B1"), "Move 2 is marked X, but it is O's turn.");
    assert!(error("chess B2").starts_with("\"chess\": That is not a known game"));
    assert!(error("classic B2 A 1").starts_with("Move 2 (A): "));
    assert!(!error("classic \u{1B}[2J").contains('\u{1B}'));
}

#[test]
fn records_and_links_stop_at_64_kib() {
    assert!(Game::from_record(&" ".repeat(MAX_RECORD_BYTES)).is_ok());
    let long = " ".repeat(64 * 1024 + 1);
    assert_eq!(Game::from_record(&long).unwrap_err(), RecordError::TooLong);
    assert_eq!(Game::from_link(&long).unwrap_err(), RecordError::TooLong);
}

#[test]
fn records_and_links_round_trip() {
    assert_eq!(game("B2 A1 C3").link(), "#classic/B2-A1-C3");
    assert_eq!(Game::from_link("%23mis%C3%A8re%2fB2.").unwrap().record(), "misere B2");
    let mut rng = Rng::with_seed(4);
    for variant in ["classic", "misere", "gomoku", "ultimate", "20x3k4-misere-exact", "20x20k6"].repeat(10) {
        let played = random_game(variant, &mut rng);
        assert_eq!(game(&played.record()).snapshot(), played.snapshot());
        let link = format!("https://example.org/game/?a=1{}", played.link());
        assert_eq!(Game::from_link(&link).unwrap().snapshot(), played.snapshot());
    }
}

#[test]
fn a_link_opens_whatever_is_left_around_it() {
    let endings = "?|\"|]|。|…|&utm_source=x|?fbclid=a-1|'s|»|”|）」|、|؟|।|**|_|`|</a>|;|:)|%22|%E3%80%82|😀|/?s=20|\u{200F}|\n\
        | your move| - your move|—your move|—I win|—2nd try|&from=mail-a1|--ok|-| B3 is next|, A3 or C3?|を見て|です。A3はどう|２手目|你的回合|ходи|دورك\
        | #fun| #gomoku|#|#_=_|](https://example.org/#top)";
    let links = ["#classic/B2-A1", "#gomoku/H8-H1", "#5x5k4-misere", "#ultimate/E5"];
    for (link, ending) in links.into_iter().flat_map(|link| endings.split('|').map(move |ending| (link, ending))) {
        for start in ["", "https://example.org/a/", "#fun Look: <https://example.org/?seed=1"] {
            // Neither has a move, so nothing tells the link from the hashtag.
            if (link, ending) == ("#5x5k4-misere", " #gomoku") {
                continue;
            }
            for text in [format!("{start}{link}{ending}"), format!("{start}%23{}{ending}", &link[1..])] {
                assert_eq!(Game::from_link(&text).map(|game| game.link()).as_deref(), Ok(link), "{text}");
            }
        }
    }
    assert_eq!(Game::from_link("#classic/B2–A1-\nC3? Your move").unwrap().record(), "classic B2 A1 C3");
}

#[test]
fn a_mangled_link_is_refused_and_never_opens_as_a_shorter_game() {
    for ending in [
        "-C",
        "-C?",
        "C3",
        ",C3",
        " C3 A3",
        "/C3",
        "_C3",
        "?-C3 see",
        " -C3-A3 see",
        "-3 see",
        "-B2.",
        "\n0-C3-A3",
        "\u{AD}-C3",
        "-С3-A3",
    ] {
        assert!(Game::from_link(&format!("#classic/B2-A1{ending}")).is_err(), "{ending}");
    }
}

#[test]
fn no_text_panics_a_parser_or_changes_a_board_when_refused() {
    let pieces = "A|b|T|2|0|19|99999999999999999999| |,|-|/|#|%|%C3|.|:|X:|O:|x|k|3x3k3|classic |ultimate |-misere|Ａ|２|é|😀|\n|\0|\u{FEFF}";
    let pieces: Vec<_> = pieces.split('|').collect();
    let (mut rng, mut accepted) = (Rng::with_seed(5), 0);
    for round in 0..50_000 {
        let piece =
            |_| if rng.u8(..10) == 0 { rng.char(..).to_string() } else { pieces[rng.usize(..pieces.len())].into() };
        let text: String = (0..1 + round % 7).map(piece).collect();
        let mut board = game("B2");
        let played = board.play(&text).is_ok();
        assert_eq!(board.moves().len(), 1 + usize::from(played), "{text:?}");
        for read in [Game::from_record(&text), Game::from_link(&text)].into_iter().flatten() {
            assert_eq!(game(&read.record()).snapshot(), read.snapshot(), "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "too few texts got past the first check");
}
