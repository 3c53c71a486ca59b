//! A Rust program that uses every item of `ab50640`, with its types spelled out.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tictactoe::{
    Analysis, Answer, Budget, Cell, Engine, Game, Goal, Hint, Level, LevelError, MAX_RECORD_BYTES, Mistake, MoveError,
    Player, Puzzle, Reason, RecordError, Review, SmallBoard, Snapshot, Status, TicTacToe, Value, Variant, VariantError,
    Verdict,
};

const BUDGET: Budget = Budget::Nodes(10_000);

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn data<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn small<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn key<T: Copy + Debug + Eq + Hash + Display + Send + Sync + 'static>() {}
fn ordered<T: Ord>() {}
fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn copied<T: Clone + Debug>() {}

/// The check is that this compiles.
const _: &[fn()] = &[
    shared::<(Game, Engine, TicTacToe, Puzzle, Review)>,
    data::<(Snapshot, SmallBoard, Hint, Review, Mistake, Answer, TicTacToe)>,
    small::<(Analysis, Verdict, Budget, Goal, Reason, MoveError, VariantError, LevelError)>,
    key::<Cell>,
    key::<Player>,
    key::<Status>,
    key::<Variant>,
    key::<Level>,
    key::<Value>,
    ordered::<(Cell, Value)>,
    error::<MoveError>,
    error::<VariantError>,
    error::<RecordError>,
    error::<LevelError>,
    copied::<(Game, Puzzle)>,
];

#[test]
fn a_game_has_one_line_and_forgets_undone_moves() {
    let mut game = Game::new(Variant::CLASSIC);
    assert_eq!(game.play("b2"), Ok(cell(1, 1)));
    assert_eq!(game.play_cell(cell(0, 0)), Ok(()));
    assert_eq!((game.undo(), game.snapshot().undone), (Some(cell(0, 0)), vec![cell(0, 0)]));
    assert_eq!((game.record(), game.link()), ("classic B2".to_owned(), "#classic/B2".to_owned()));
    assert_eq!((game.redo(), game.redo()), (Some(cell(0, 0)), None));
    game.undo();
    game.undo();
    game.play("B2").unwrap();
    assert_eq!((game.redo(), game.moves()), (None, &[cell(1, 1)][..]));
    assert_eq!((game.variant(), game.turn(), game.status()), (Variant::default(), Player::O, Status::Playing));
    assert_eq!((game.legal_moves().len(), game.perft(2)), (8, 56u64));
    assert_eq!(game.to_string(), "  1 2 3\nA  | | \n  -----\nB  |X| \n  -----\nC  | | \n");
    assert_eq!("B2".parse::<Game>().unwrap().snapshot(), game.snapshot());
    assert_eq!(Game::default().undo(), None);
}

#[test]
fn small_types_keep_their_cases_and_names() {
    let name = |status| match status {
        Status::Playing => "playing",
        Status::Won(Player::X) => "X",
        Status::Won(Player::O) => "O",
        Status::Draw => "draw",
    };
    for status in [Status::Playing, Status::Won(Player::X), Status::Won(Player::X.opponent()), Status::Draw] {
        assert_eq!(status.to_string(), name(status));
    }
    let name = |value| match value {
        Value::Loss => "loss",
        Value::Draw => "draw",
        Value::Win => "win",
    };
    assert!([Value::Loss, Value::Draw, Value::Win].iter().all(|&value| value.to_string() == name(value)));
    assert!(Value::Loss < Value::Draw && Value::Draw < Value::Win);
    for (level, name) in
        [(Level::Easy, "easy"), (Level::Medium, "medium"), (Level::Hard, "hard"), (Level::Best, "best")]
    {
        assert_eq!((name.to_uppercase().parse(), level.to_string()), (Ok(level), name.to_owned()));
    }
    assert_eq!((cell(19, 3).row(), cell(19, 3).column(), cell(19, 3).to_string()), (19, 3, "T4".to_owned()));
    assert_eq!((Cell::new(20, 0), MAX_RECORD_BYTES), (None, 65_536usize));

    let variant: Variant = "4x6k5-exact-misere".parse().unwrap();
    assert_eq!((variant.rows(), variant.columns(), variant.line_length()), (4, 6, 5));
    assert_eq!((variant.is_misere(), variant.is_exact()), (true, true));
    assert_eq!([variant, Variant::ULTIMATE].map(|each| each.to_string()), ["4x6k5-misere-exact", "ultimate"]);
}

#[test]
fn refusals_keep_their_causes_and_their_english() {
    let closed = "ultimate E4 E2 E6 E8 E5";
    let moves = [
        ("B2", "", MoveError::Empty, "The move is empty: type a cell, such as B2."),
        ("B2", "hi", MoveError::NotACoordinate, "That is not a coordinate: type a letter and a number, such as B2."),
        (
            "3x4k3",
            "D1",
            MoveError::OffBoard { last: cell(2, 3) },
            "That is off the board: rows are A to C, columns 1 to 4.",
        ),
        ("B2", "B2", MoveError::Taken { cell: cell(1, 1), by: Player::X }, "B2 is taken by X."),
        (
            "ultimate A2",
            "I9",
            MoveError::WrongBoard { required: 1 },
            "You must play in the top middle board, A4 to C6.",
        ),
        (closed, "D4", MoveError::ClosedBoard { board: 4 }, "The centre board is closed."),
        ("A1 B1 A2 B2 A3", "C3", MoveError::GameOver, "The game is over."),
    ];
    for (record, text, cause, message) in moves {
        assert_eq!((game(record).play(text), cause.to_string()), (Err(cause), message.to_owned()));
    }

    let unknown = "That is not a known game: try classic, misere, gomoku, ultimate or a size such as 5x5k4.";
    let variants = [
        ("chess", VariantError::Unknown, unknown),
        ("2x3k3", VariantError::Size, "A board has 3 to 20 rows and 3 to 20 columns."),
        ("3x3k4", VariantError::LineLength, "A line is 3 to 6 marks long, and no longer than the board's longer side."),
    ];
    for (name, cause, message) in variants {
        assert_eq!((name.parse::<Variant>(), cause.to_string()), (Err(cause), message.to_owned()));
        let error = Game::from_record(name).unwrap_err();
        assert_eq!(error.to_string(), format!("\"{name}\": {message}"));
        assert_eq!(error, RecordError::Variant { text: name.into(), cause });
    }

    let taken = MoveError::Taken { cell: cell(1, 1), by: Player::X };
    let records = [
        (
            "B2 b2".into(),
            RecordError::Move { number: 2, text: "b2".into(), cause: taken },
            "Move 2 (b2): B2 is taken by X.",
        ),
        (
            "O:B2".into(),
            RecordError::WrongPlayer { number: 1, turn: Player::X },
            "Move 1 is marked O, but it is X's turn.",
        ),
        (" ".repeat(65_537), RecordError::TooLong, "That is too long: a record or a link is at most 64 KiB."),
    ];
    for (record, cause, message) in records {
        assert_eq!(cause.to_string(), message);
        assert_eq!(Game::from_record(&record).unwrap_err(), cause);
    }
    let error: LevelError = "god".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "The levels are easy, medium, hard and best.");
}

#[test]
fn links_open_the_same_games() {
    for (link, record) in include_str!("links.tsv").lines().map(|row| row.split_once('\t').unwrap()) {
        for address in [link.to_owned(), link[1..].to_owned(), format!("https://example.org/a%20b/?seed=1{link}")] {
            assert_eq!(Game::from_link(&address).map(|game| game.record()).as_deref(), Ok(record), "{address}");
        }
    }
    for link in ["#classic/B2-B2", "#classic/B2-A1x", "#classic/B2-D9", "#chess/B2", "#classic/B2-?-A1"] {
        assert!(Game::from_link(link).is_err(), "{link}");
    }
}

#[test]
fn a_snapshot_keeps_its_fields() {
    let Snapshot { variant, cells, status, turn, legal, moves, undone, lines, .. } = game("A1 B1 A2 B2 A3").snapshot();
    assert_eq!((variant, status, turn), (Variant::CLASSIC, Status::Won(Player::X), Player::O));
    assert_eq!(cells[1], [Some(Player::O), Some(Player::O), None]);
    assert_eq!((legal.len(), moves.len(), undone.len()), (0, 5, 0));
    assert_eq!(lines, [[cell(0, 0), cell(0, 1), cell(0, 2)]]);

    let Snapshot { boards, sends, .. } = game("ultimate E5").snapshot();
    let names: Vec<&'static str> = boards.iter().map(|board| board.name).collect();
    let expected =
        "top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right";
    assert_eq!(names.join(","), expected);
    let SmallBoard { cells, status, playable, .. } = &boards[4];
    assert_eq!((cells[0], *status, *playable), (cell(3, 3), Status::Playing, true));
    assert_eq!(sends[0], (cell(3, 3), vec![0usize]));
}

#[test]
fn the_exercise_keeps_its_class() {
    let mut board = TicTacToe::default();
    assert_eq!(board, TicTacToe::new());
    assert_eq!(
        ["A1", "B2", "B2", "2,2", "5", "C3"].map(|text| board.play(text)),
        [true, true, false, false, false, true]
    );
    assert_eq!((board.player(), board.won(), board.stalemate()), ('X', true, false));
    board.switch_turn();
    assert_eq!((board.player(), board.won()), ('O', false));
    assert_eq!(board.to_string(), "  1 2 3\nA X| | \n  -----\nB  |X| \n  -----\nC  | |X\n");
    let _: fn(&TicTacToe) = TicTacToe::print;
}

#[test]
fn the_engine_answers() {
    let position = game("A1 B2 A2 A3 C2");
    for mut engine in [Engine::new(), Engine::default().with_table_bytes(1 << 16), Engine::with_clock(|| 0.0)] {
        let Analysis { best, verdict, nodes, .. } = engine.analyze(&position, Budget::Millis(100u32)).unwrap();
        let Verdict { value, plies, percent, .. } = verdict;
        assert_eq!((best, value, plies, percent), (cell(2, 0), Some(Value::Win), Some(1u32), 100u32));
        assert!(nodes > 0u64);
        assert_eq!(engine.choose(&position, Level::Best, BUDGET, 1u64), Some(best));
        let values: Vec<(Cell, Verdict)> = engine.values(&position, BUDGET);
        assert!(values.len() == 4 && values.contains(&(best, verdict)));
        assert_eq!(engine.analyze(&game("A1 B1 A2 B2 A3"), BUDGET), None);
    }
}

#[test]
fn the_coach_answers_in_english() {
    let mut engine = Engine::new();
    let Hint { cell: best, reason, cells, lines, verdict, text, outlook, .. } =
        engine.hint(&game("A1 B2 A2 A3 C2"), BUDGET).unwrap();
    assert_eq!((best, reason, cells, verdict.plies), (cell(2, 0), Reason::Wins, Vec::<Cell>::new(), Some(1)));
    assert_eq!(lines, [[cell(0, 2), cell(1, 1), cell(2, 0)]]);
    assert_eq!([text, outlook], ["It completes a line and wins.", "O can win in 1 move"]);
    use Reason::*;
    let _ =
        [Blocks, Forks, StopsFork, Forces, PreparesFork, Builds, AvoidsLine, NoSafeMove, WinsBoard, BlocksBoard, Sends];

    let mut done = 0usize;
    let Review { standings, mistakes, decisive, .. } = engine.review(&game("A1 A2 B2 C3 B1"), BUDGET, |n| done = n);
    assert_eq!((done, standings.len(), decisive), (5, 6, Some(0usize)));
    let Mistake { number, player, played, better, text, .. } = &mistakes[0];
    assert_eq!((*number, *player, *played, better.cell), (2usize, Player::O, cell(0, 1), cell(1, 1)));
    assert!(text.starts_with("After A2, "));

    let Puzzle { game: position, goal, text, answers, .. } = engine.puzzle_at(&game("A1 A2 B2 C3")).unwrap();
    assert_eq!((position.moves().len(), goal, text.as_str()), (4, Goal::WinIn(2u32), "X to play and win in 2 moves"));
    let is_right = |Answer { cell, correct, text, .. }: &Answer| (*correct && !text.is_empty()).then_some(*cell);
    assert_eq!(answers.iter().filter_map(is_right).collect::<Vec<_>>(), [cell(1, 0), cell(2, 0)]);
    assert_eq!(engine.puzzle_at(&game("A1")).map(|puzzle| puzzle.goal), Some(Goal::Defend));
    assert!(engine.puzzle(Variant::CLASSIC, 1u64).is_some());
}
