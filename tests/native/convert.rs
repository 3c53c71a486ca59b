use fastrand::Rng;
use tictactoe::{Format, Game, MAX_FILE_BYTES, convert, convert_bytes};

use crate::support::{printed, random_game, run};

const PSQ: &str = "Piskvorky 20x20, 7:7, 0\r\n10,10,456\r\n11,12,4500\r\none.exe\r\ntwo.zip\r\n0\r\n";
const SGF: &str = "(;GM[4]SZ[15];B[hh]C[a comment\\] (;)](;W[ii];B[ig])(;W[gg](;B[aa])(;B[oo])))";

fn record(text: &str) -> String {
    convert(text, Format::Record).unwrap_or_else(|error| error.to_string())
}

#[test]
fn another_programs_record_shows_the_same_picture() {
    let cases = [
        ("h8h7i7g9", "gomoku H8 I8 I9 G7"),
        ("H8a1o15", "gomoku H8 O1 A15"),
        ("Look: <https://gomocalc.example/#/h8h7i7g9>. Nice?", "gomoku H8 I8 I9 G7"),
        ("(;GM[4]SZ[15];B[hh];W[ii];B[ig])", "gomoku H8 I9 G9"),
        ("\u{FEFF}(\n;FF[4]GM[4]SZ[9:6]RU[1]\r\n;B[ia];W[af])\n", "6x9k5-exact A9 F1"),
        ("(;GM[4]SZ[20]RU[Gomoku];B[tt])", "20x20k5 T20"),
        (SGF, "gomoku H8 I9 G9"),
        (PSQ, "20x20k5 J10 L11"),
        ("Piskvorky 9x6, 0:0, 1 9,1,0 1,6,3 0", "6x9k5 A9 F1"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Standard\n", "15x15k5-exact H8"),
        ("https://uttt.example/init?actions=x40o38x20", "ultimate E5 D6 A9"),
        ("See https://example.org/#classic/B2-A1!", "classic B2 A1"),
    ];
    for (text, expected) in cases {
        assert_eq!(record(text), expected, "{text}");
    }
}

#[test]
fn play_after_six_in_a_row_shows_that_the_rule_was_exactly_five() {
    let overline = "a8a1b8c1c8e1e8g1f8i1d8";
    assert!(record(overline).starts_with("gomoku "));
    assert!(record(&format!("{overline}k1")).starts_with("15x15k5-exact "));
    assert_eq!(record("a8a1b8c1c8e1e8g1d8i1"), "Move 10 (O9): The game is over.");
}

#[test]
fn a_record_as_people_type_it_is_the_clean_one() {
    let cases: [(&[&str], _); 7] = [
        (&["3×3 B2", "Classic: B2", "3x3 k3: b2"], "classic B2"),
        (&["5x5 k4 C3"], "5x5k4 C3"),
        (&["5x5k4 misere C3", "5×5 K4 Misère C3"], "5x5k4-misere C3"),
        (&["B2-A1-C3", "B2–A1–C3", "B2A1C3", "b2a1c3", "X B2 O A1 X C3", "X-B2 O-A1 X-C3"], "classic B2 A1 C3"),
        (&["B2 A1 C3.", "B2 A1 C3 1-0", "1. B2-A1 2. C3! ½-½", "1.B-2 1A X:C3"], "classic B2 A1 C3"),
        (&["gomoku h8h7", "gomoku h8_h7"], "gomoku H8 H7"),
        (&["gomoku O-1 O O2 K5", "15x15 k5 O1O2K5"], "gomoku O1 O2 K5"),
    ];
    for (texts, expected) in cases {
        for text in texts {
            assert_eq!(Game::from_record(text).map(|game| game.record()).as_deref(), Ok(expected), "{text}");
            assert_eq!(record(text), expected);
        }
    }
}

#[test]
fn what_cannot_be_shown_is_refused_by_name() {
    let nested = format!("(;GM[4]{}", "(;".repeat(30_000));
    let wide = format!("(;GM[4]{})", "(;B[aa])".repeat(100_001));
    let cases = [
        ("4x4 B2", "how many in a row win"),
        ("O B2 X A1", "Move 1 is marked O"),
        ("B2 A1 1-0 C3", "Move 3 (1-0)"),
        ("D3 B2", "rows are A to C"),
        ("B2 A1 H8", "rows are A to C"),
        ("3x3 H8 H7", "rows are A to C"),
        (" \n", "no record"),
        ("(;GM[4];B[hh];AW[ii])", "in the middle of a game"),
        ("(;GM[4]AB[aa:ea])", "already over"),
        ("(;GM[4]AB[zz])", "AB"),
        ("https://uttt.example/init?state=000", "without its moves"),
        ("(;GM[4]RU[Renju];B[hh])", "Renju"),
        ("(;GM[4]RU[4];B[hh])", "Renju"),
        ("(;GM[4]RU[Pente];B[hh])", "Pente"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Renju\n", "Renju"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n2,Caro\n", "Caro"),
        ("(;GM[1]SZ[19];B[hh])", "another game"),
        ("(;GM[4];B[hh])(;GM[4];B[aa];B[bb])", "Game 2: Move 2 is marked X"),
        ("(;GM[4];B[hh];W[];B[aa])", "Move 2 is a pass"),
        ("(;GM[4]PL[B];W[hh])", "Move 1 is marked O"),
        ("(;GM[4];B[hh](;W[hh])(;W[aa]))", "H8 is taken"),
        ("(;GM[4];B[hp])", "Move 1 (hp): That is off the board"),
        ("(;GM[4]SZ[22];B[hh])", "3 to 20 rows"),
        ("(;GM[4]SZ[big];B[hh])", "SZ"),
        ("(;GM[4];B[hh][ii])", "B"),
        (&nested, "500 deep"),
        ("(;GM[4];B[hh](;W[aa]);W[bb])", "damaged"),
        ("(;GM[4]\r\n;B[hh];w[ii])", "damaged at line 2, column 8"),
        (&wide, "100000"),
        ("Piskvorky 20x20, 7:7, 0\n10,10,1\n1O,11,2\n9,9,3\n0\n", "1O,11,2"),
        ("Piskvorky 20x20, 7:7, 0\n0,10,1\n", "off the board"),
        ("init?actions=x40x38", "Move 2 is marked X"),
        ("init?actions=x40o81", "off the board"),
        ("#/h8p1", "Move 2 (p1)"),
        (&"h8".repeat(40_000), "64 KiB"),
    ];
    for (text, cause) in cases {
        let error = convert(text, Format::Record).expect_err(text).to_string();
        assert!(error.contains(cause), "{text:.60}: {error}");
    }
    assert!(convert("ultimate E5", Format::Psq).unwrap_err().to_string().contains("five in a row"));
}

#[test]
fn sgf_keeps_its_lines_in_order() {
    let written = "(;FF[4]GM[4]SZ[15]RU[Freestyle];B[hh]C[a comment\\] (;)](;W[ii];B[ig])(;W[gg](;B[aa])(;B[oo])))";
    assert_eq!(convert(SGF, Format::Sgf).unwrap(), written);
    assert_eq!(convert(written, Format::Sgf).unwrap(), written);
    let deepest = format!("(;GM[4]{};B[hh]{})", "(;".repeat(499), ")".repeat(499));
    assert_eq!(record(&deepest), "gomoku H8");
}

#[test]
fn every_format_gives_back_the_game() {
    let mut rng = Rng::with_seed(21);
    let fives = ["gomoku", "20x20k5", "6x9k5-exact"];
    for variant in [&fives[..], &["classic", "ultimate", "20x3k4-misere-exact", "5x5k5-misere"]].concat().repeat(10) {
        let ours = random_game(variant, &mut rng).record();
        assert_eq!(record(&convert(&ours, Format::Sgf).unwrap()), ours);
        assert_eq!(convert(&ours, Format::Psq).ok().map(|psq| record(&psq)), fives.contains(&variant).then_some(ours));
    }
}

fn file(bytes: &[u8]) -> String {
    convert_bytes(bytes, Format::Record).unwrap_or_else(|error| error.to_string())
}

#[test]
fn sgf_is_decoded_as_it_declares() {
    // In the first five, a character's second byte is a `\` or a `]`.
    let texts = [
        ("Shift_JIS", "可能"),
        ("sjis", "ゾ;"),
        ("GB2312", "乗"),
        ("Big5", "成功"),
        ("ISO-2022-JP", "ぽぼ"),
        ("EUC-KR", "오목"),
        ("iso-8859-1", "Björn"),
        ("utf-8", "可能"),
    ];
    for (label, words) in texts {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        for root in [format!("CA[{label}]PB[{words}]"), format!("PB[{words}]\nCA [ {label} ]")] {
            let text = format!("(;GM[4]{root}PW[{words}]SZ[20];B[hh];W[ih];B[gg]C[{words}];W[ii])");
            assert_eq!(file(&encoding.encode(&text).0), "20x20k5 H8 H9 G7 I9", "{text}");
            // Text has been decoded already, and a byte-order mark overrules the property.
            assert_eq!(record(&text), "20x20k5 H8 H9 G7 I9");
            let marked = format!("\u{FEFF}{text}");
            let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([file(marked.as_bytes()), file(&wide)], ["20x20k5 H8 H9 G7 I9"; 2]);
        }
    }
    for root in ["CA[]", "C[能 [x\\]CA[Big5\\]]", "PC[ORCA[x]", "C[try ;W[ii\\]]", "PB[Ann [3d\\]]"] {
        assert_eq!(file(format!("(;GM[4]{root};B[hh]C[能];W[ii])").as_bytes()), "gomoku H8 I9", "{root}");
    }
    assert_eq!(printed("convert", b"(;GM[4]CA[Shift_JIS];B[hh]C[\x94\\];W[ii])"), "gomoku H8 I9\n");
}

#[test]
fn bytes_that_fit_no_declared_encoding_are_refused() {
    let cases: [(&[u8], _); 11] = [
        (b"(;GM[4];B[hh]C[\x94\\];W[ii])", "not UTF-8"),
        (b"\x89PNG\r\n", "not an SGF"),
        (b"(;GM[4]CA[UTF-8];B[hh]C[\x94\\];W[ii])", "“UTF-8”, but"),
        (b"(;GM[4]CA[Shift_JIS];B[hh]C[\x94 ])", "“Shift_JIS”, but"),
        (b"(;GM[4]CA[UTF-16];B[hh])", "“UTF-16”, but"),
        (b"\xFF\xFEB\x002", "“UTF-16LE”, but"),
        (b"(;GM[4]CA[Klingon];B[hh])", "“Klingon”, which"),
        // These decode without a fault, but a bracket goes with it.
        (b"(;GM[4]CA[ISO-8859-1];B[hh]C[\x94\\];W[ii])", "runs on into “W[ii]”"),
        ("(;GM[4]CA[GB2312];B[hh]C[好];W[ii])".as_bytes(), "runs on into “W[ii]”"),
        ("(;GM[4]CA[GB2312]PB[好]SZ[20];B[hh])".as_bytes(), "runs on into “SZ[20]”"),
        ("(;GM[4]CA[GBK](;B[hh];W[ii]C[好])(;N[b]B[aa]))".as_bytes(), "runs on into “N[b]”"),
    ];
    for (bytes, cause) in cases {
        assert!(file(bytes).contains(cause), "{}: {}", bytes.escape_ascii(), file(bytes));
    }
}

const GOMOCUP: &str = "Piskvorky 15x15, 11:11, 0\n8,8,456\n10,7,12\n9,8,30\nA.zip\nB.zip\n-1\n1,Standard\n";

#[test]
fn a_psq_is_read_whole_however_it_was_saved() {
    let padded = "Piskvorky 15x15;11:11;0\n8;8;456\n10;7;12\n9;8;30\nA.zip;;\n\"Smith; A\";;\n;;\n15;;\n1;Standard;\n";
    let changes = [
        (",", ";"),
        (",", "\t"),
        (",", " , "),
        ("\n", "\r"),
        ("\n", "\r\n\r\n"),
        ("\n", " "),
        ("9,8,30", "\"9\",\"8\",\"30\""),
        ("A.zip", "Smith, A"),
        ("A.zip", "5row.zip"),
        ("A.zip", "P1"),
        ("A.zip", "Renju Fan 2"),
        ("A.zip\nB.zip\n", ""),
        ("-1\n", ""),
        ("Standard\n", "Standard\x1A"),
        ("Standard\n", "Standard\n\x1A\x1A"),
        ("Standard\n", "Standard sent from my phone"),
        ("Standard\n", "Standard\n\n-- \nThanks, and feel free to reply\n"),
        ("Standard", "Gomocup Standard2"),
    ];
    let flat = ["Smith, A", "Yixin 2018"].map(|name| GOMOCUP.replace("A.zip", name).replace('\n', " "));
    let others = [padded.into(), GOMOCUP.replace("Standard", "Gomocup Standard").replace('\n', " ")];
    for text in changes.iter().map(|(from, to)| GOMOCUP.replace(from, to)).chain(flat).chain(others) {
        assert_eq!(record(&text), "15x15k5-exact H8 G10 H9", "{text:?}");
        assert!(record(&text.replace("Standard", "Renju")).contains("rules of “Renju”"), "{text:?}");
    }
}

#[test]
fn a_damaged_psq_is_refused_at_the_line() {
    let moves = [
        "9.8,30",
        "9,8.30",
        "9.8.30",
        "9.8",
        "9 8 30",
        "9 8 good",
        "9,8,30 good",
        "9,8,3O",
        "l,8,30",
        "9,,30",
        "9,xx,30",
        "9,8",
        "9,",
        "9",
        "> 9,8,30",
        "09,08,30",
        "9,8,30,1",
        "９，８，３０",
    ];
    for damaged in moves {
        for (sound, line) in [("10,7,12", 3), ("9,8,30", 4)] {
            for (top, end) in [("", "\n"), ("\n", "\r\n"), ("\r", "\r")] {
                let text = top.to_owned() + &GOMOCUP.replace(sound, damaged).replace('\n', end);
                let place = format!("on line {}, at “{damaged}”", line + top.len());
                assert!(record(&text).contains(&place), "{text:?}: {}", record(&text));
            }
        }
    }
    for (text, line) in [
        (GOMOCUP.replace("15x15", "15"), 1),
        (GOMOCUP.replace("10,7,12", "page two"), 3),
        (GOMOCUP.replace("Standard", "Standard or Renju"), 8),
        (GOMOCUP.replace("1,Standard", "1, Standard").replace('\n', " "), 1),
        (format!("{GOMOCUP}1,Freestyle"), 9),
        (format!("{GOMOCUP}\x1A7,7,0"), 9),
        (GOMOCUP.repeat(2), 9),
    ] {
        assert!(record(&text).contains(&format!("on line {line},")), "{text:?}: {}", record(&text));
    }
}

#[test]
fn lines_that_repeat_one_another_are_one() {
    let repeats = "(;GM[4](;B[hh])(;B[aa])(;B[hh];W[ii])(;B[aa])(;B[hh];W[gg]))";
    let written = "(;FF[4]GM[4]SZ[15]RU[Freestyle](;B[hh](;W[ii])(;W[gg]))(;B[aa]))";
    assert_eq!(convert(repeats, Format::Sgf).unwrap(), written);
}

/// As we would write it. The lines part by the second move, and have 300 each.
fn book(lines: usize) -> String {
    // Marks that go in pairs along a row, and alternate down a column, never make five.
    let cells = |mark| (0..400).filter(move |at| (at % 20 / 2 + at / 20) % 2 == mark).collect::<Vec<usize>>();
    let cells = [cells(0), cells(1)];
    let node = |played: usize, first: usize| {
        let at = cells[played % 2][(first + played / 2) % 200];
        let [column, row] = [at % 20, at / 20].map(|index| char::from(b'a' + index as u8));
        format!(";{}[{column}{row}]", ["B", "W"][played % 2])
    };
    let line = |x, o| (1..300).map(|played| node(played, [x, o][played % 2])).collect::<String>();
    let opening = |x| format!("({}{})", node(0, x), String::from_iter((0..100).map(|o| format!("({})", line(x, o)))));
    format!("(;FF[4]GM[4]SZ[20]RU[Freestyle]{})", String::from_iter((0..lines / 100).map(opening)))
}

#[test]
fn a_large_export_opens_whole() {
    let largest = book(2000);
    assert!(printed("convert --to sgf", &largest) == largest + "\n");
}

#[test]
fn a_file_may_have_4_mib_and_a_record_64_kib() {
    for text in [SGF, PSQ] {
        let full = text.to_owned() + &" ".repeat(MAX_FILE_BYTES - text.len());
        assert_eq!([record(&full), file(full.as_bytes())], [record(text), record(text)]);
        let over = full + " ";
        assert!(record(&over).contains("4 MiB") && file(over.as_bytes()).contains("4 MiB"));
        assert!(String::from_utf8_lossy(&run("convert", &over).stderr).contains("4 MiB"));
    }
    for text in ["classic B2", "#classic/B2"] {
        assert!(record(&(text.to_owned() + &" ".repeat(1 << 16))).contains("64 KiB"));
    }
}

#[test]
fn mangled_text_is_refused_or_read_as_a_legal_game() {
    let samples = [SGF, PSQ, "#/h8h7i7g9", "init?actions=x40o38x20", "5x5 k4 misere 1. X-C3 O B2-A1 1-0"];
    let (mut rng, mut read, mut refused) = (Rng::with_seed(22), 0, 0);
    for sample in samples.repeat(4000) {
        let mut text: Vec<_> = sample.chars().collect();
        for _ in 0..rng.u32(1..4) {
            let (at, from) = (rng.usize(..text.len()), rng.usize(..text.len()));
            match rng.u32(..4) {
                0 => drop(text.remove(at)),
                1 => text.insert(at, text[from]),
                2 => text.swap(at, from),
                _ => text[at] = if rng.bool() { rng.char(' '..='~') } else { rng.char(..) },
            }
        }
        match convert(&String::from_iter(&text), Format::Sgf) {
            Ok(sgf) => {
                assert_eq!(convert(&sgf, Format::Sgf).as_ref(), Ok(&sgf), "{text:?}");
                read += 1;
            }
            Err(error) => refused += usize::from(!error.to_string().contains(char::is_control)),
        }
    }
    assert!(read > 2000 && read + refused == 20_000);
}

#[test]
fn the_program_reads_a_file_or_its_input_in_utf_8_or_16() {
    let text = format!("\u{FEFF}{PSQ}");
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(printed("convert", bytes), "20x20k5 J10 L11\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    std::fs::write(&file, SGF).unwrap();
    let psq = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,0\r\n9,7,0\r\nhomo-X\r\nhomo-O\r\n0\r\n";
    assert_eq!(printed(&format!("convert {} --to psq", file.display()), ""), psq);
    let lines: Vec<_> = "\u{FEFF}B2\r\nB2 A1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(printed("analyze", lines), printed("analyze", "B2\nB2 A1\n"));

    for (arguments, input, code, cause) in [
        ("convert", "B2 B2", 1, "taken"),
        ("convert nowhere.sgf", "", 1, "nowhere.sgf"),
        ("convert --to pgn", "", 2, "psq"),
    ] {
        let output = run(arguments, input);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}
