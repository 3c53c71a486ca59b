//! Records as other programs and people really save them.

use tictactoe::{Format, Game, convert, convert_file};

use crate::support::{printed, run};

/// The main line, and the notes.
fn read(text: &str) -> (String, String) {
    let converted =
        convert_file(text.as_bytes(), Format::Record, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    (converted.text, converted.notes.concat())
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    convert_file(bytes.as_ref(), Format::Record, None).unwrap_err().to_string()
}

fn sgf(text: &str) -> String {
    convert(text, Format::Sgf).unwrap().replace("(;FF[4]GM[4]", "").replace("SZ[15]RU[Freestyle]", "")
}

#[test]
fn an_sgf_is_five_in_a_row_unless_something_says_go() {
    for root in [
        "GM[1]SZ[15]",
        "GM[5]SZ[15]",
        "SZ[15]",
        "",
        "GM[1]SZ[15]KM[0.0]RU[Japanese]",
        "GM[1]SZ[15]RU[basicruleFREESTYLE]",
    ] {
        assert_eq!(read(&format!("(;{root};B[hh];W[ih])")), ("gomoku H8 H9".into(), String::new()), "{root}");
    }
    let capture = "(;SZ[15];B[aa];W[ba];B[hh];W[ab];B[ii];W[aa])";
    for text in ["(;GM[1];B[hh])", "(;SZ[19];B[hh])", "(;SZ[15]KM[6.5];B[hh])", "(;GM[3]SZ[8])", capture] {
        assert!(refusal(text).contains("another game"), "{text}");
    }
}

#[test]
fn what_is_left_out_is_said() {
    for (text, note) in [
        ("(;GM[4];B[hh];W[ih])\n-- \nSent by Ann (;-)", "Sent by Ann"),
        ("Here it is (enjoy):\n(;GM[4];B[hh];W[ih])", "Here it is"),
        ("(;GM[4];B[hh];W[ih];B[tt])", "A pass after the last move"),
        ("(;GM[4];B[hh];W[ih];B[];W[])", "A pass after the last move"),
        ("(;GM[4];B[hh](;W[ih])(;W[hh];B[aa]))", ": 1. Move 2 (H8): H8 is taken"),
        ("(;GM[4];B[hh](;W[ih])(;B[aa](;W[bb])(;W[cc]))(;W[zz]))", ": 2. Move 2 is marked X"),
        ("(;GM[4];B[hh](;W[ih])(;AE[hh]))", "in the middle of a game"),
        ("(;GM[4];B[hh];W[ih]", "may be cut short"),
        ("(;GM[4];B[hh](;W[ih];B[g", "may be cut short"),
        ("(;GM[4]DT[2024];B[hh]LZ[0.5 h9];W[ih]LZ[0.4]TR[hh])", "DT, LZ and TR"),
    ] {
        let (record, notes) = read(text);
        assert!(record == "gomoku H8 H9" && notes.contains(note), "{text}: {record}. {notes}");
    }
    assert_eq!(sgf("(;GM[4];B[hh](;W[ih])(;W[aa];B[aa];W[bb])(;W[cc]))"), ";B[hh](;W[ih])(;W[aa])(;W[cc]))");
    let output = run("convert", "(;GM[4]RU[0];B[hh]");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("cut short"));
}

#[test]
fn comments_and_names_are_written_again() {
    let text =
        "(;GM[4]PB[Ann[3d]]PW[李]C[see [1] first];C[a\\\\b\\\r\nc\r\nd]B[hh](;W[ih]N[main]C[<b>])(;C[B\\[];W[aa]))";
    let written =
        "CA[UTF-8]PB[Ann\\[3d\\]]PW[李]C[see \\[1\\] first];B[hh]C[a\\\\bc\nd\nB\\[](;W[ih]C[main\n<b>])(;W[aa]))";
    assert_eq!(sgf(text), written);
    assert_eq!(sgf(&convert(text, Format::Sgf).unwrap()), written);
}

#[test]
fn a_psq_has_two_names_before_its_rule() {
    assert!(
        convert("15x15k5-exact H8", Format::Psq).unwrap().ends_with("8,8,0\r\nhomo-X\r\nhomo-O\r\n0\r\n1,Standard\r\n")
    );
    let psq = convert("(;GM[4]PB[1,2,3]PW[Yixin.exe];B[hh])", Format::Psq).unwrap();
    assert!(psq.ends_with("homo-1 2 3\r\nYixin.exe\r\n0\r\n"));
    assert_eq!(sgf(&psq), "PB[1 2 3]PW[Yixin.exe];B[hh])");
}

#[test]
fn set_up_stones_open_and_are_written_again() {
    for (text, record) in [
        ("(;GM[4]AB[hh][ii]AW[aa];W[bb])", "gomoku-xH8I9-oA1-ofirst B2"),
        ("(;GM[4];AB[aa:ca]AE[ba];AW[oo]PL[B])", "gomoku-xA1A3-oO15-xfirst"),
        ("(;GM[4]AB[hh])", "gomoku-xH8-ofirst"),
        ("(;GM[4];W[hh])", "gomoku-ofirst H8"),
        ("drop-xF1-oE1-ofirst F2", "drop-xF1-oE1-ofirst F2"),
    ] {
        assert_eq!([read(text).0, read(&convert(text, Format::Sgf).unwrap()).0], [record; 2]);
    }
}

#[test]
fn one_chooses_among_several_games() {
    let games = "(;GM[4];B[hh])\n(;GM[4]SZ[20]C[(;B];B[aa])\n\n(;GM[4];B[bb])";
    assert_eq!(printed("convert", games), "gomoku H8\n20x20k5 A1\ngomoku B2\n");
    assert_eq!(printed("convert --game 2", games), "20x20k5 A1\n");
    for (arguments, cause) in [("--game 4", "1 to 3"), ("--game 0", "1 to 3"), ("--to psq", "holds 3 games")] {
        assert!(String::from_utf8_lossy(&run(&format!("convert {arguments}"), games).stderr).contains(cause));
    }
    assert!(refusal("(;)".repeat(20_001)).contains("too many games"));
}

#[test]
fn a_list_with_no_name_has_the_clubs_coordinates() {
    for text in
        ["h8h9j10i9", "h8 h9 j10 i9", "1. h8 h9 2. j10 i9 1-0", "H8H9J10I9", "h8, h9,\r\nj10, i09", "“h8 h9 j10 i9”"]
    {
        assert_eq!(read(text).0, "gomoku H8 G8 F10 G9", "{text}");
    }
    assert_eq!(refusal("a15 b14 a15"), "Move 3 (a15): a15 is taken by X.");
    assert_eq!(read("gomoku h8 h9 j10").0, "gomoku H8 H9 J10");
}

#[test]
fn a_file_that_is_not_text_gets_one_plain_sentence() {
    for bytes in [&b"\xFFRenLib\xFF\x03\x00\xFF"[..], b"\x03\x70\x71\x61", b"GIF89a\x01\x00", b"\xFF\xD8\xFF\xE0"] {
        assert_eq!(refusal(bytes), "That file is not an SGF, a .psq or a record in text, so it cannot be opened.");
    }
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    for name in ["nonstandard", "Non-Standard"] {
        assert!(refusal(format!("(;GM[4]RU[{name}];B[hh])")).contains(name));
    }
}

#[test]
fn records_from_editors_spreadsheets_and_chat_are_the_clean_ones() {
    assert_eq!(printed("analyze", "B2\rB2 A1\r\n\"classic A1\"\r"), printed("analyze", "B2\nB2 A1\nA1\n"));
    for text in ["gomoku H08 I9", "\"gomoku H8 I9\"", " ‘gomoku H08I09’"] {
        assert_eq!(Game::from_record(text).unwrap().record(), "gomoku H8 I9");
    }
    assert_eq!(read("drop 4453").0, "drop F4 E4 F5 F3");
}

#[test]
fn a_game_is_never_run_together_with_the_next_or_with_a_side_line() {
    assert!(refusal("(;GM[4];B[hh];W[ii]\n(;GM[4];B[aa])").contains("line 2, column 3"));
    assert!(refusal("(;GM[4];RU[Renju];B[hh])").contains("Renju"));
    assert_eq!(read("(;GM[4];B[hh](;W[ii])(;W[ii];B[hh]))").0, "gomoku H8 I9");
    assert_eq!(read("(;GM[4];B[hh]) (;-) thanks").0, "gomoku H8");
    assert!(read("(;GM[4];B[hh](;W[ii])(;W[aa]))").1.contains("only the main line"));
}

#[test]
fn a_mailed_sgf_is_decoded_as_it_declares() {
    let mail = b"From me\n(;GM[4]CA[Shift_JIS];B[hh]C[\x94\\];W[ii])";
    assert_eq!(convert_file(mail, Format::Record, None).unwrap().text, "gomoku H8 I9");
}

#[test]
fn a_huge_line_is_refused_at_its_first_fault() {
    for text in [format!("Piskvorky 15x15, 0:0, 0{}", "\n8,8".repeat(200_000)), format!("#/{}", "h8".repeat(30_000))] {
        assert!(refusal(text).starts_with("Move 2 "));
    }
}
