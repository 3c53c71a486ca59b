use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::support::{printed, start};

/// The replies to some commands, both separated by semicolons here.
fn replies(commands: &str) -> String {
    printed("gomocup", format!("INFO timeout_turn 0;{commands};END;ABOUT").replace(';', "\r\n"))
        .trim_end()
        .replace('\n', ";")
}

fn board(own: &str, other: &str) -> String {
    let stones = |points: &str, owner| points.split(' ').map(|point| format!("{point},{owner};")).collect::<String>();
    format!("BOARD;{}{}DONE", stones(own, 1), stones(other, 2))
}

#[test]
fn it_introduces_itself_and_stops_at_end() {
    assert_eq!(replies("about"), concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\""));
}

#[test]
fn x_is_the_column_on_a_rectangle() {
    let position = board("15,1 16,1 17,1 18,1", "14,1 0,0 0,2 0,4");
    assert_eq!(replies(&format!("RECTSTART 20,5;{position}")), "OK;19,1");
}

#[test]
fn the_exact_rule_blocks_where_freestyle_makes_six() {
    let position = board("0,0 1,0 2,0 4,0 5,0", "0,5 0,6 0,7 0,8 9,9").replace("BOARD;", "BOARD;0,4,1;12,12,2;");
    assert_eq!(replies(&format!("START 15;{position};INFO rule 1;{position}")), "OK;3,0;0,9");
}

#[test]
fn six_in_a_row_may_be_listed_in_order_under_the_exact_rule() {
    let position = board("0,0 1,0 2,0 3,0 4,0 5,0 0,4", "0,5 0,6 0,7 0,8 9,9 12,12 14,9");
    assert_eq!(replies(&format!("START 15;{position};INFO rule 1;{position}")), "OK;ERROR the game is over;0,9");
}

#[test]
fn six_in_a_row_may_have_its_ends_listed_last() {
    let position = board("1,0 2,0 3,0 4,0 0,4 0,0 5,0", "0,5 0,6 0,7 0,8 9,9 12,12 14,9");
    assert_eq!(replies(&format!("START 15;INFO rule 1;{position}")), "OK;0,9");
}

#[test]
fn one_side_may_have_any_number_of_stones() {
    let stones = |owner| (0..4).map(|x| format!("{x},0,{owner};")).collect::<String>();
    for (size, owner) in [("15", 1), ("15", 2), ("5", 1), ("5", 2)] {
        assert_eq!(replies(&format!("START {size};BOARD;{}DONE", stones(owner))), "OK;4,0");
    }
    let position = board("0,0 3,0 6,0 9,0 12,0 14,3 0,9", "1,9 2,9 3,9 4,9");
    assert_eq!(replies(&format!("START 15;{position}")), "OK;5,9");
}

#[test]
fn any_stones_get_an_empty_cell_unless_the_game_is_over() {
    let (mut rng, mut moves) = (fastrand::Rng::with_seed(12), 0);
    for _ in 0..120 {
        let (size, share) = (rng.choice([5, 6, 8, 15, 20]).unwrap(), rng.u32(..=10));
        let mut points: Vec<_> = (0..size * size).map(|at| format!("{},{}", at % size, at / size)).collect();
        rng.shuffle(&mut points);
        let (stones, empty) = points.split_at(rng.usize(..points.len().min(60)));
        let lines: String =
            stones.iter().map(|point| format!("{point},{};", 1 + u8::from(rng.u32(..10) < share))).collect();
        let all = replies(&format!("START {size};INFO timeout_turn 15;INFO rule {};BOARD;{lines}DONE", rng.u8(..2)));
        let has_moved = empty.iter().any(|point| all == format!("OK;{point}"));
        assert!(has_moved || all == "OK;ERROR the game is over", "{size}, {lines}: {all}");
        moves += u32::from(has_moved);
    }
    assert!(moves > 80, "{moves}");
}

#[test]
fn a_program_named_as_a_brain_needs_no_arguments() {
    let brain = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pbrain-tictactoe{}", env::consts::EXE_SUFFIX));
    let _ = fs::remove_file(&brain);
    fs::hard_link(env!("CARGO_BIN_EXE_tictactoe"), &brain).unwrap();
    let mut child = Command::new(brain).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"START 20\r\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"OK\n");
}

#[test]
fn end_during_a_search_exits_without_a_move() {
    let mut child = start("gomocup");
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(b"INFO timeout_turn 60000\nSTART 15\nTURN 7,7\n").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "OK");
    input.write_all(b"END\n").unwrap();
    assert_eq!((output.count(), child.wait().unwrap().code()), (0, Some(0)));
}

#[test]
fn takeback_and_restart_free_cells() {
    let first = replies("START 15;TURN 7,7").replace("OK;", "");
    let all = replies(&format!("START 15;TURN 7,7;TURN 7,7;TAKEBACK {first};TAKEBACK 7,7;TURN 7,7;RESTART;TURN 7,7"));
    assert_eq!(all, format!("OK;{first};ERROR 7,7 is taken;OK;OK;{first};OK;{first}"));
}

#[test]
fn it_begins_within_small_limits() {
    let all = replies("START 20;INFO max_memory 8000000;INFO timeout_match 100;INFO time_left 0;INFO folder x;BEGIN");
    let (x, y) = all.strip_prefix("OK;").unwrap().split_once(',').unwrap();
    assert!(x.parse::<u8>().unwrap() < 20 && y.parse::<u8>().unwrap() < 20);
}

#[test]
fn faults_get_error_replies_and_play_goes_on() {
    let faults = [
        "START 21",
        "START x",
        "RECTSTART 4,4",
        "TURN 15,0",
        "TURN -1,2",
        "TURN 1",
        "TAKEBACK 1,1",
        "BOARD;1,1,3;DONE",
        "BOARD;1,1,1;1,1,2;DONE",
        "INFO rule 4;BEGIN;INFO rule 0",
        "INFO timeout_turn soon;BEGIN",
        "INFO max_memory 1;BEGIN;INFO max_memory 0",
    ];
    for fault in faults {
        let all = replies(&format!("START 15;{fault};{}", board("1,1 2,1 3,1 4,1", "0,1 9,9 9,11 9,13")));
        assert!(all.starts_with("OK;ERROR ") && all.ends_with(";5,1"), "{fault}: {all}");
    }
    assert_eq!(replies("BEGIN;DANCE"), "ERROR send START first;UNKNOWN command");
}

#[test]
fn start_may_give_both_sides_as_yixins_board_does() {
    assert_eq!(replies("START 15 15;BEGIN"), replies("START 15;BEGIN"));
    assert!(replies("START 15 15;BEGIN").starts_with("OK;"));
}
