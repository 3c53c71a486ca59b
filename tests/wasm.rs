//! The JavaScript classes, in a real browser.

#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Function, JSON, Reflect, Uint8Array};
use tictactoe::wasm::{JsEngine, JsGame, JsTicTacToe};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

/// The same moves in the exercise's class and in the page's. The turn does not pass after the last.
fn played(moves: &str) -> (JsTicTacToe, JsGame) {
    let (mut exercise, mut game) = (JsTicTacToe::new(), JsGame::new(&JsValue::UNDEFINED).unwrap());
    for (index, position) in moves.split(' ').enumerate() {
        if index > 0 {
            exercise.switch_turn();
        }
        assert!(exercise.play(&position.into()));
        assert_eq!(field(&game.play(&position.into()), "ok"), true);
    }
    (exercise, game)
}

#[wasm_bindgen_test]
fn a_legal_move() {
    let (exercise, game) = played("A2");
    assert_eq!(exercise.diagram(), "  1 2 3\nA  |X| \n  -----\nB  | | \n  -----\nC  | | \n");
    assert_eq!(game.diagram(), exercise.diagram());
    assert_eq!([exercise.cell(&"A2".into()), exercise.cell(&"B2".into())], [Some('X'), Some(' ')]);
    assert_eq!(field(&game.snapshot(), "turn"), "O");
}

#[wasm_bindgen_test]
fn an_illegal_move() {
    let (mut exercise, mut game) = played("A2");
    for (position, cause) in [("A2", "taken"), ("D1", "off-board"), ("", "empty"), ("hello", "not-a-coordinate")] {
        assert!(!exercise.play(&position.into()));
        assert_eq!(field(&game.play(&position.into()), "cause"), cause);
    }
    assert_eq!((game.record().as_str(), game.diagram()), ("classic A2", exercise.diagram()));
}

#[wasm_bindgen_test]
fn x_wins() {
    let (exercise, game) = played("A1 B1 A2 B2 A3");
    assert_eq!((exercise.won(), exercise.player()), (true, 'X'));
    assert_eq!(field(&game.snapshot(), "status"), "X");
}

#[wasm_bindgen_test]
fn x_loses() {
    let (exercise, game) = played("A1 B1 A2 B2 C3 B3");
    assert_eq!((exercise.won(), exercise.player()), (true, 'O'));
    assert_eq!(field(&game.snapshot(), "status"), "O");
}

#[wasm_bindgen_test]
fn stalemate() {
    let (exercise, game) = played("A1 B2 A2 A3 C1 B1 B3 C2 C3");
    assert_eq!((exercise.won(), exercise.stalemate()), (false, true));
    assert_eq!(field(&game.snapshot(), "status"), "draw");
}

#[wasm_bindgen_test]
fn no_javascript_value_panics_or_changes_the_board() {
    let (mut exercise, mut game) = played("B2");
    let parsed = ["null", "256", "true", "{}", r#"["A1"]"#, r#""\ud800""#, r#""A\udc001""#].map(json);
    let made = [JsValue::UNDEFINED, f64::NAN.into(), JsValue::symbol(None), 1u64.into(), "A1".repeat(1 << 19).into()];
    for value in parsed.iter().chain(&made) {
        assert!(!exercise.play(value));
        assert_eq!(field(&game.play(value), "ok"), false);
        assert!(JsGame::from_record(value).is_err() && JsGame::from_link(value).is_err());
        assert!(JsEngine::new().analyze(value, &json(r#"{"ms":1}"#)).is_err());
        assert!(JsEngine::new().analyze(&"classic".into(), value).is_err());
    }
    assert_eq!((game.record().as_str(), game.diagram()), ("classic B2", exercise.diagram()));
}

#[wasm_bindgen_test]
fn the_engine_takes_a_game_or_a_record() {
    let (mut engine, budget) = (JsEngine::new(), json(r#"{"ms":50}"#));
    for game in [played("A1 B2 A2 A3 C2").1.into(), "A1 B2 A2 A3 C2".into()] {
        let found = engine.analyze(&game, &budget).unwrap();
        assert_eq!(
            (field(&found, "best"), field(&found, "value"), field(&found, "plies")),
            ("C1".into(), "win".into(), 1.into())
        );
    }
}

#[wasm_bindgen_test]
fn a_snapshot_of_ultimate_has_its_boards_and_where_each_move_sends() {
    let snapshot = JsGame::from_record(&"ultimate E5".into()).unwrap().snapshot();
    let item = |list: &str, index: &str| JSON::stringify(&field(&field(&snapshot, list), index)).unwrap();
    let centre = r#"{"cells":["D4","D5","D6","E4","E5","E6","F4","F5","F6"],"status":"playing","playable":true}"#;
    assert_eq!(item("boards", "4"), centre);
    assert_eq!(item("sends", "0"), r#"{"cell":"D4","boards":[0]}"#);
}

#[wasm_bindgen_test]
fn a_search_by_the_clock_gives_a_legal_move() {
    for variant in ["gomoku", "ultimate", "vanishing", "drop", "cube"] {
        let mut game = JsGame::new(&variant.into()).unwrap();
        let cell = JsEngine::new().choose(&variant.into(), &"best".into(), &json(r#"{"ms":50}"#), &1.into()).unwrap();
        assert_eq!(field(&game.play(&cell), "ok"), true);
    }
}

#[wasm_bindgen_test]
fn a_faulty_field_of_a_budget_is_named() {
    for (budget, name) in [(r#"{"ms":-1,"nodes":5}"#, "ms "), (r#"{"ms":5,"nodes":"x"}"#, "nodes ")] {
        let error = JsValue::from(JsEngine::new().analyze(&"B2".into(), &json(budget)).unwrap_err());
        assert!(field(&error, "message").as_string().unwrap().starts_with(name));
    }
}

/// The native tests read the same file.
#[wasm_bindgen_test]
fn a_node_budget_gives_the_same_answer_everywhere() {
    for row in include_str!("data/searches.tsv").lines() {
        let (record, answer) = row.split_once('\t').unwrap();
        let found = JsEngine::new().analyze(&record.into(), &json(r#"{"nodes":20000}"#)).unwrap();
        let [percent, nodes] = ["percent", "nodes"].map(|name| field(&found, name).as_f64().unwrap());
        let lines = JsEngine::new().lines(&record.into(), &2.into(), &json(r#"{"nodes":40000}"#), &JsValue::UNDEFINED);
        let second = Array::from(&field(&field(&lines.unwrap(), "1"), "moves")).join(" ");
        let best = field(&found, "best").as_string().unwrap();
        assert_eq!(format!("{best} {percent} {nodes}, then {second}"), answer, "{record}");
    }
}

#[wasm_bindgen_test]
fn a_watcher_stops_a_search_by_returning_false_or_by_throwing() {
    let watched = |body: &str| {
        let watch = Function::new_with_args("lines", body);
        JsEngine::new().lines(&"gomoku H8".into(), &3.into(), &json(r#"{"ms":3600000}"#), &watch)
    };
    let lines = watched("return lines.some(({ depth }) => depth < 5)").unwrap();
    assert!(Array::from(&lines).iter().all(|line| field(&line, "depth").as_f64() >= Some(5.0)));
    assert_eq!((field(&lines, "length"), watched("throw 7").unwrap_err()), (3.into(), 7.into()));
}

#[wasm_bindgen_test]
fn a_network_is_loaded_or_refused() {
    let file = &include_bytes!("../src/engine/networks/ultimate.net")[..];
    let load = |file: JsValue| JsEngine::new().load_network(&file).err().map(|error| field(&error.into(), "message"));
    assert_eq!(load(Uint8Array::from(file).into()), None);
    assert_eq!(load(Uint8Array::from(&file[..99]).into()), Some("That network is damaged or incomplete.".into()));
    assert_eq!(load("line.net".into()), Some("A network is a Uint8Array of at most 1 MiB.".into()));
}
