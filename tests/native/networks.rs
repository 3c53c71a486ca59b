//! Networks as files.

use tictactoe::{Budget, Engine, NetworkError};

use crate::support::game;

const FILES: [(&str, &[u8]); 2] = [
    ("gomoku H8 I9 K8 H10", include_bytes!("../../src/engine/networks/line.net")),
    ("ultimate E5 D4 A1", include_bytes!("../../src/engine/networks/ultimate.net")),
];
const HEADER: usize = 10;
const BUDGET: Budget = Budget::Nodes(2_000);

/// A whole file whose weights are all this.
fn filled(file: &[u8], weight: i16) -> Vec<u8> {
    let body = weight.to_le_bytes().repeat((file.len() - HEADER) / 2);
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&body);
    [&file[..HEADER - 4], &checksum.to_le_bytes(), &body].concat()
}

#[test]
fn a_loaded_network_takes_the_place_of_the_one_before() {
    for (record, file) in FILES {
        let mut engine = Engine::new();
        let usual = engine.analyze(&game(record), BUDGET).unwrap();
        engine.load_network(&filled(file, 0)).unwrap();
        let blind = engine.analyze(&game(record), BUDGET).unwrap();
        assert!(blind.verdict.percent == 50 && blind != usual, "{record}");
        engine.load_network(file).unwrap();
        assert_eq!(engine.analyze(&game(record), BUDGET), Some(usual));
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_cause_and_changes_nothing() {
    for (record, file) in FILES {
        let changed = |index: usize, byte: u8| [&file[..index], &[byte], &file[index + 1..]].concat();
        let mut engine = Engine::new();
        for (file, error) in [
            (Vec::new(), NetworkError::NotANetwork),
            (b"<!doctype html>".to_vec(), NetworkError::NotANetwork),
            (changed(4, 9), NetworkError::Version(9)),
            (changed(5, file[5] ^ 1), NetworkError::Damaged),
            (changed(5, 200), NetworkError::Damaged),
            (changed(5_000, !file[5_000]), NetworkError::Damaged),
            (file[..7].to_vec(), NetworkError::Damaged),
            (file[..file.len() - 2].to_vec(), NetworkError::Damaged),
        ] {
            assert_eq!(engine.load_network(&file), Err(error));
        }
        assert_eq!(engine.analyze(&game(record), BUDGET), Engine::new().analyze(&game(record), BUDGET));
    }
}

#[test]
fn wild_weights_still_give_a_legal_move() {
    for (record, file) in FILES {
        for weight in [i16::MIN, -1, 300, i16::MAX] {
            let mut engine = Engine::new();
            engine.load_network(&filled(file, weight)).unwrap();
            assert!(game(record).legal_moves().contains(&engine.analyze(&game(record), BUDGET).unwrap().best));
        }
    }
}
