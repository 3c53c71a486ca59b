use crate::support::printed;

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
        "BOARD;1,1,1;DONE",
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
