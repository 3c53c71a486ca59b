//! Each reason against the plain reference: that it is true, and that nothing more urgent is.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use tictactoe::{Budget, Cell, Engine, Game, Hint, Level, Player, Reason, Status};

use crate::reference::{Minimax, Reference};
use crate::support::{every_unfinished_position, game, names};

const BUDGET: Budget = Budget::Nodes(300);

fn threats(position: &Reference, player: Player) -> Vec<Cell> {
    position.empty_cells().into_iter().filter(|&cell| position.with(cell, player).has_line(player)).collect()
}

fn forks(position: &Reference, player: Player) -> Vec<Cell> {
    position.empty_cells().into_iter().filter(|&cell| threats(&position.with(cell, player), player).len() > 1).collect()
}

/// Whether `player` wins with at most this many single threats and then a double one, starting at `cell`.
fn starts_run(position: &Reference, player: Player, cell: Cell, singles: usize) -> bool {
    let (after, other) = (position.with(cell, player), player.opponent());
    match threats(&after, player)[..] {
        [] => false,
        _ if !threats(&after, other).is_empty() => false,
        [answer] => singles > 0 && has_run(&after.with(answer, other), player, singles - 1),
        _ => true,
    }
}

fn has_run(position: &Reference, player: Player, singles: usize) -> bool {
    position.empty_cells().into_iter().any(|cell| starts_run(position, player, cell, singles))
}

/// Whether each of these moves but the last makes a threat, and the last makes two.
fn is_run(position: &Reference, player: Player, moves: &[Cell]) -> bool {
    let (after, other) = (position.with(moves[0], player), player.opponent());
    threats(&after, other).is_empty()
        && match (&threats(&after, player)[..], &moves[1..]) {
            ([_, _, ..], []) => true,
            (&[answer], rest @ [_, ..]) => is_run(&after.with(answer, other), player, rest),
            _ => false,
        }
}

/// Whether marks in a line, with this many more, make four there that can be completed at both ends.
fn is_open(position: &Reference, player: Player, marks: &[Cell], more: usize) -> bool {
    let offset =
        |cell: &Cell| (cell.row() as i32 - marks[0].row() as i32, cell.column() as i32 - marks[0].column() as i32);
    let in_line = |cell: &Cell| offset(cell).0 * offset(&marks[1]).1 == offset(cell).1 * offset(&marks[1]).0;
    match more {
        0 => threats(position, player).into_iter().filter(in_line).count() > 1,
        _ => (position.empty_cells().into_iter().filter(in_line))
            .any(|cell| is_open(&position.with(cell, player), player, marks, more - 1)),
    }
}

/// The lines that `player` could fill and so win by, in the moves that are left to them.
fn lines_of(position: &Reference, player: Player) -> Vec<Vec<Cell>> {
    let moves_left = (position.empty_cells().len() + usize::from(player == position.turn)) / 2;
    let mut lines = position.open_lines(player);
    lines.retain(|line| line.iter().filter(|cell| position.mark(**cell).is_none()).count() <= moves_left);
    lines
}

/// The cells that a sentence names, if the hint has one with these words.
fn named(hint: &Hint, words: &str) -> Option<Vec<Cell>> {
    let sentence = hint.text.split(". ").find(|sentence| sentence.contains(words))?;
    let cell = |word: &str| Game::new("20x20k5".parse().unwrap()).play(word).ok();
    Some(sentence.split([' ', ',', '.']).filter_map(cell).collect())
}

fn check_line(hint: &Hint, before: &Reference) {
    let (mover, other, after) = (before.turn, before.turn.opponent(), before.after(hint.cell));
    let (own, dangers, cells) = (threats(&after, mover), threats(&after, other), &hint.cells);
    let is_calm = dangers.is_empty() && threats(before, mover).is_empty();
    let stops_fork =
        || after.empty_cells().len() > 2 && !forks(before, other).is_empty() && forks(&after, other).is_empty();
    let urgent: [(Reason, &dyn Fn() -> bool); 6] = [
        (Reason::Wins, &|| after.status() == Status::Won(mover)),
        (Reason::Forks, &|| own.len() > 1 && dangers.is_empty()),
        (Reason::Blocks, &|| threats(before, other).contains(&hint.cell)),
        (Reason::WinsByRun, &|| is_calm && starts_run(before, mover, hint.cell, 2)),
        (Reason::StopsFork, &|| is_calm && stops_fork()),
        (Reason::Forces, &|| is_calm && own.len() == 1),
    ];
    for (reason, holds) in urgent {
        if reason == hint.reason {
            assert!(reason == Reason::WinsByRun || holds());
            break;
        }
        assert!(!holds(), "{reason:?} is more urgent");
    }
    let is_quiet = || is_calm && !has_run(&after, other, 1);
    assert!(match hint.reason {
        Reason::Wins | Reason::Preferred => true,
        Reason::Forks | Reason::Forces => *cells == own,
        Reason::Blocks => {
            let answer = hint.text.split("must answer at ").nth(1).map(|cell| cell.trim_end_matches('.'));
            *cells == dangers && answer.is_none_or(|cell| names(&own) == cell)
        }
        Reason::WinsByRun => {
            let threats: Vec<_> = cells.iter().step_by(2).copied().collect();
            let end = cells.iter().fold(before.clone(), |position, &cell| position.after(cell));
            is_run(before, mover, &threats[..threats.len() - 1]) && end.status() == Status::Won(mover)
        }
        Reason::StopsFork => *cells == forks(before, other),
        Reason::StopsRun => is_run(before, other, cells) && is_quiet() && !has_run(&after, other, 2),
        Reason::PreparesFork => !cells.is_empty() && *cells == forks(&after, mover) && is_quiet(),
        Reason::PreparesRun => is_run(&after, mover, cells) && is_quiet(),
        Reason::Builds => is_quiet(),
        Reason::Resists => is_calm && is_run(&after, other, cells),
        Reason::Ties => [mover, other].iter().all(|&player| lines_of(before, player).is_empty()),
        _ => false,
    });

    assert!(named(hint, "’s open three").is_none_or(|marks| is_open(before, other, &marks, 1)));
    assert!(named(hint, "makes an open three").is_none_or(|marks| is_open(&after, mover, &marks, 1)));
    assert!(named(hint, "open threes").is_none_or(|_| hint.lines.iter().all(|marks| is_open(&after, mover, marks, 1))));
    let lines_up = |marks: Vec<Cell>| marks.iter().all(|&mark| is_open(&after, mover, &[mark, hint.cell], 2));
    assert!(named(hint, "to make an open three").is_none_or(lines_up));
    let shares_line = |player, marks: Vec<Cell>| {
        let lines = lines_of(before, player);
        let is_held = |cell: &Cell| before.marks[cell.row()][cell.column()] == Some(player);
        let is_line = |line: &&Vec<Cell>| line.contains(&hint.cell);
        lines.iter().filter(is_line).any(|line| marks.iter().all(|mark| is_held(mark) && line.contains(mark)))
    };
    assert!(named(hint, "with room to make a line").is_none_or(|marks| shares_line(mover, marks)));
    let own_marks =
        |mut cells: Vec<Cell>| cells.drain(..cells.len() - usize::from(hint.reason == Reason::Resists)).collect();
    assert!(named(hint, "cuts a line").is_none_or(|cells| shares_line(other, own_marks(cells))));
    if hint.text.contains("No cell lies on more") {
        let lines = lines_of(before, mover);
        let count = |cell: &Cell| lines.iter().filter(|line| line.contains(cell)).count();
        assert_eq!(before.empty_cells().iter().map(count).max(), Some(count(&hint.cell)));
    }
    assert!(named(hint, "from becoming").is_none_or(|marks| is_open(before, other, &marks, 2)));
    let delays_fork = || !forks(before, other).is_empty() && !forks(&after, other).contains(&cells[0]);
    assert!(named(hint, "instead of").or(named(hint, "before attacking")).is_none() || delays_fork());
}

fn check_misere(hint: &Hint, before: &Reference) {
    let (mover, other, after) = (before.turn, before.turn.opponent(), before.after(hint.cell));
    let (avoided, their_dangers) = (threats(before, mover), threats(&after, other).len());
    assert_eq!(hint.reason == Reason::NoSafeMove, avoided == before.empty_cells());
    if !after.has_line(mover) {
        let safe = after.empty_cells().len() - their_dangers;
        let count = if safe == 0 { "no safe".into() } else { format!("only {safe} safe") };
        assert_eq!((hint.text.contains(&count), &hint.cells), (their_dangers > 0, &avoided));
    }
    if hint.text.contains("cell opposite") {
        let opposite =
            |cell: Cell| Cell::new(after.marks.len() - 1 - cell.row(), after.marks[0].len() - 1 - cell.column());
        let empty = after.empty_cells();
        let copied = |cell: Cell| after.after(cell).after(opposite(cell).unwrap());
        let long_arm = before.open_lines(mover).into_iter().any(|line| {
            let centre = line.iter().position(|&cell| opposite(cell) == Some(cell));
            centre.is_some_and(|index| index == 0 || index == line.len() - 1)
        });
        assert!(!long_arm && empty.iter().all(|&cell| !copied(cell).has_line(mover) || copied(cell).has_line(other)));
        assert!(
            empty.iter().all(|&cell| opposite(cell).is_some_and(|across| across != cell && empty.contains(&across)))
        );
    }
    if hint.text.contains("on fewer") {
        let lines = before.open_lines(mover);
        let count = |cell: &Cell| lines.iter().filter(|line| line.contains(cell)).count();
        assert_eq!(before.empty_cells().iter().map(count).min(), Some(count(&hint.cell)));
    }
}

/// Whether every line of boards through this one has a board that is closed, and is not `player`'s.
fn is_useless(position: &Reference, player: Player, (row, column): (usize, usize)) -> bool {
    let mut boards = Reference::new("3x3k3");
    for (down, right) in (0..9).map(|index| (index / 3, index % 3)) {
        let is_open = position.open_cells().iter().any(|cell| (cell.row() / 3, cell.column() / 3) == (down, right));
        boards.marks[down][right] = (!is_open && !position.holds_board(player, down, right)).then(|| player.opponent());
    }
    lacking(&boards, player, Cell::new(row, column).unwrap()).is_empty()
}

fn check_ultimate(hint: &Hint, before: &Reference) {
    let (mover, other, after) = (before.turn, before.turn.opponent(), before.after(hint.cell));
    let board = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let takes = |position: &Reference, player, cell: Cell| {
        position.with(cell, player).holds_board(player, board(cell).0, board(cell).1)
    };
    let takers = |position: &Reference, player, near: Cell| -> Vec<Cell> {
        let cells = position.open_cells().into_iter();
        cells.filter(|&cell| board(cell) == board(near) && takes(position, player, cell)).collect()
    };
    let mut new_threats = takers(&after, mover, hint.cell);
    new_threats.retain(|cell| !takers(before, mover, hint.cell).contains(cell));
    let (top, left) = (board(hint.cell).0 * 3, board(hint.cell).1 * 3);
    let mut small = Reference::new("3x3k3");
    small.marks = before.marks[top..top + 3].iter().map(|row| row[left..left + 3].to_vec()).collect();
    let square = Cell::new(hint.cell.row() - top, hint.cell.column() - left).unwrap();
    let own_lines = lacking(&small, mover, square).len();
    let spoils = lacking(&small, other, square).iter().any(|&lacks| lacks < 3);
    let urgent = [
        (Reason::Wins, after.status() == Status::Won(mover)),
        (Reason::WinsBoard, takes(before, mover, hint.cell)),
        (Reason::BlocksBoard, takes(before, other, hint.cell)),
        (Reason::ThreatensBoard, !new_threats.is_empty()),
        (Reason::Builds, own_lines > 0 || spoils),
    ];
    match urgent.iter().find(|(_, holds)| *holds) {
        Some((Reason::Builds, _)) if hint.reason == Reason::Sends => {
            assert!(hint.text.contains("and not to one") || hint.text.contains("every move lets"));
        }
        Some(&(reason, _)) => assert_eq!(hint.reason, reason),
        None => assert!(matches!(hint.reason, Reason::Sends | Reason::Preferred)),
    }
    assert!(!hint.text.contains("lies on") || hint.text.contains(&format!("lies on {own_lines} ")));
    assert!(!hint.text.contains("spoils") || spoils);
    assert!(named(hint, "threatens to take").is_none_or(|cells| cells == new_threats));
    assert!(!hint.text.contains("saves") || takers(&after, other, hint.cell).is_empty());

    let replies = after.legal_moves();
    let can_take =
        |position: &Reference| position.legal_moves().iter().any(|&cell| takes(position, position.turn, cell));
    let is_harmless =
        |&reply: &Cell| takers(&after.after(reply), other, reply).is_empty() && !takes(&after, mover, reply);
    let gives_board: Vec<_> = before.legal_moves().into_iter().map(|cell| can_take(&before.after(cell))).collect();
    let sendings = [
        ("", replies.is_empty()),
        ("any open board", replies.iter().any(|&reply| board(reply) != board(replies[0]))),
        ("can win the game", replies.iter().any(|&reply| after.after(reply).status() == Status::Won(other))),
        ("no line of boards", can_take(&after) && is_useless(&after, other, board(replies[0]))),
        ("Every move gives", gives_board.iter().all(|&gives| gives)),
        ("The price is", can_take(&after)),
        ("where every move lets", replies.iter().all(|&reply| can_take(&after.after(reply)))),
        ("and not to one that", gives_board.contains(&true)),
        ("neither make a threat nor block", replies.iter().all(is_harmless)),
        ("cannot take yet", true),
    ];
    assert!(hint.text.contains(sendings.iter().find(|(_, holds)| *holds).unwrap().0));
}

fn wins_at_once(position: &Reference) -> Vec<Cell> {
    let wins = |&cell: &Cell| position.after(cell).status() == Status::Won(position.turn);
    position.legal_moves().into_iter().filter(wins).collect()
}

/// Whether every move lets the other side win at once.
fn is_hopeless(position: &Reference) -> bool {
    let moves = position.legal_moves();
    !moves.is_empty() && moves.into_iter().all(|cell| !wins_at_once(&position.after(cell)).is_empty())
}

fn passed(position: &Reference) -> Reference {
    let mut passed = position.clone();
    passed.turn = position.turn.opponent();
    passed
}

fn check_vanishing(hint: &Hint, before: &Reference) {
    let after = before.after(hint.cell);
    let safe_moves = |position: &Reference| -> Vec<Cell> {
        position.legal_moves().into_iter().filter(|&cell| wins_at_once(&position.after(cell)).is_empty()).collect()
    };
    // A repetition can come between a threat and its win.
    let is_fresh =
        |position: &Reference| position.legal_moves().iter().all(|&c| position.after(c).status() != Status::Draw);
    assert_eq!(hint.reason == Reason::Wins, after.status() == Status::Won(before.turn));
    assert!(match hint.reason {
        Reason::Wins | Reason::Preferred | Reason::Builds => true,
        Reason::Repeats => after.status() == Status::Draw,
        _ if !is_fresh(before) || !is_fresh(&after) => true,
        Reason::NoSafeMove => is_hopeless(before) && hint.cells == [before.fading().unwrap()],
        Reason::UsesFadingMark => is_hopeless(&after) && hint.cells == [after.fading().unwrap()],
        Reason::Blocks => safe_moves(before) == [hint.cell],
        Reason::Forces => safe_moves(&after) == hint.cells,
        Reason::GuardsFadingMark => {
            let is_trap = |next: Reference| next.legal_moves().into_iter().any(|reply| is_hopeless(&next.after(reply)));
            hint.cells.iter().all(|&cell| is_trap(before.after(cell))) && !is_trap(after)
        }
        _ => false,
    });
}

fn check_drop(hint: &Hint, before: &Reference) {
    let (mover, other, after, cells) = (before.turn, before.turn.opponent(), before.after(hint.cell), &hint.cells);
    let above = |cell: Cell| Cell::new(cell.row() - 1, cell.column()).unwrap();
    let forks = |position: &Reference| -> Vec<Cell> {
        let mut cells = position.legal_moves();
        cells.retain(|&cell| {
            is_hopeless(&position.after(cell)) && !wins_at_once(&passed(&position.after(cell))).is_empty()
        });
        cells
    };
    let sorted = |cells: &[Cell]| cells.iter().copied().collect::<BTreeSet<_>>();
    let own = || wins_at_once(&passed(&after));
    assert_eq!(hint.reason == Reason::Wins, after.status() == Status::Won(mover));
    assert!(match hint.reason {
        Reason::Wins | Reason::Preferred => true,
        Reason::Forks => is_hopeless(&after) && *cells == own(),
        Reason::StacksThreats => is_hopeless(&after) && own() == cells[..1] && above(cells[0]) == cells[1],
        Reason::Blocks => threats(before, other).contains(&hint.cell) && *cells == wins_at_once(&after),
        Reason::NoSafeMove => is_hopeless(before),
        Reason::Forces => own().len() == 1 && *cells == own() && wins_at_once(&after).is_empty(),
        Reason::StopsFork => sorted(cells) == sorted(&forks(&passed(before))) && forks(&after).is_empty(),
        Reason::ThreatensLater => {
            let is_new = |cell| threats(&after, mover).contains(cell) && !threats(before, mover).contains(cell);
            let favours = |words, player, row| {
                named(hint, words).is_none_or(|cells| mover == player && (6 - cells[0].row()) % 2 == row)
            };
            cells.iter().all(is_new)
                && own().is_empty()
                && favours("odd", Player::X, 1)
                && favours("even", Player::O, 0)
        }
        Reason::Waits => {
            let owner = if hint.text.contains("win right above") { other } else { mover };
            let supports =
                |&cell: &Cell| before.legal_moves().contains(&cell) && threats(before, owner).contains(&above(cell));
            !cells.contains(&hint.cell) && cells.iter().all(supports)
        }
        Reason::Builds => {
            let count = before.open_lines(mover).iter().filter(|line| line.contains(&hint.cell)).count();
            !hint.text.contains("lies on") || hint.text.contains(&format!("lies on {count} "))
        }
        Reason::Ties => before.open_lines(mover).is_empty() && before.open_lines(other).is_empty(),
        _ => false,
    });
}

pub fn check(variant: &str, game: &Game, hint: &Hint) {
    println!("{}: {hint:?}", game.record());
    let check = match variant {
        "ultimate" => check_ultimate,
        "vanishing" => check_vanishing,
        "drop" => check_drop,
        _ if variant.contains("misere") => check_misere,
        _ => check_line,
    };
    check(hint, &Reference::of(variant, game));
}

/// The 3×3 lines through a cell with none of the opponent's marks, as how many marks each lacks.
fn lacking(position: &Reference, player: Player, cell: Cell) -> Vec<usize> {
    let lines =
        ["A1 A2 A3", "B1 B2 B3", "C1 C2 C3", "A1 B1 C1", "A2 B2 C2", "A3 B3 C3", "A1 B2 C3", "A3 B2 C1"].map(game);
    let count = |line: &Game, mark| {
        line.moves().iter().filter(|cell| position.marks[cell.row()][cell.column()] == mark).count()
    };
    let open = lines.iter().filter(|line| line.moves().contains(&cell) && count(line, Some(player.opponent())) == 0);
    open.map(|line| count(line, None)).collect()
}

#[test]
fn every_classic_and_misere_hint_is_a_best_move_with_a_true_reason() {
    for variant in ["3x3k3", "3x3k3-misere"] {
        let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
        for game in every_unfinished_position(variant) {
            let (hint, position) = (engine.hint(&game, BUDGET).unwrap(), Reference::of(variant, &game));
            check(variant, &game, &hint);
            let best = minimax.solve(&position);
            assert_eq!(minimax.solve_move(&position, hint.cell), best);

            let says = |words: &str| hint.text.contains(words);
            let moves = position.legal_moves();
            let as_good = moves.iter().filter(|&&cell| minimax.solve_move(&position, cell).value() == best.value());
            assert!(!says("other move") || as_good.count() == 1);
            let [own, theirs] =
                [game.turn(), game.turn().opponent()].map(|player| lacking(&position, player, hint.cell));
            let in_time = own.iter().filter(|&&lacks| lacks <= moves.len().div_ceil(2)).count();
            let begun = theirs.iter().filter(|&&lacks| lacks < 3 && lacks <= moves.len() / 2).count();
            assert!(!says("It lies on") || says(&format!("lies on {in_time} ")));
            assert!(!says("spoils") || says(&format!("spoils {begun} ")));
            assert!(!says("adds to no line") || own.iter().all(|&lacks| lacks == 3));
            assert!(!says("blocks none") || theirs.iter().all(|&lacks| lacks == 3));
        }
    }
}

#[test]
fn every_kind_of_reason_is_true_and_the_most_urgent_in_every_variant() {
    let (mut engine, mut rng, mut reasons, mut said) =
        (Engine::new(), Rng::with_seed(11), HashSet::new(), String::new());
    let variants = ["5x5k4", "4x5k3-exact", "6x6k4-exact", "8x8k5", "8x8k5-exact", "7x8k6", "5x5k3-misere"];
    for variant in [&variants[..], &["4x4k3-misere-exact", "ultimate", "ultimate"]]
        .concat()
        .repeat(4)
        .into_iter()
        .chain(["3x3k3-misere"])
    {
        let mut game = game(variant);
        while let Some(hint) = engine.hint(&game, BUDGET).filter(|_| game.moves().len() < 30 || variant == "ultimate") {
            check(variant, &game, &hint);
            reasons.insert(format!("{:?}", hint.reason));
            said += &hint.text;
            let level = if rng.u32(..3) == 0 { Level::Easy } else { Level::Medium };
            game.play_cell(engine.choose(&game, level, BUDGET, rng.u64(..)).unwrap()).unwrap();
        }
    }
    reasons.retain(|reason| reason != "Preferred");
    assert_eq!(reasons.len(), 18, "{reasons:?}");
    let sentences = "’s open three|makes an open three|open threes|lines up|from becoming|saves|every move lets|neither|with room to make a line|cuts a line|No cell lies on more|no line of boards|Every move gives|and not to one that|cell opposite|on fewer";
    assert_eq!(sentences.split('|').find(|words| !said.contains(words)), None);
}

#[test]
fn the_reasons_of_vanishing_drop_and_cube_are_true() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(3));
    let expected = [
        ("vanishing", "Blocks Builds Forces GuardsFadingMark NoSafeMove UsesFadingMark Wins"),
        ("drop", "Blocks Builds Forces Forks NoSafeMove StacksThreats StopsFork ThreatensLater Waits Wins"),
        ("cube", "Blocks Builds Forks Wins WinsByRun"),
    ];
    for (variant, expected) in expected {
        let mut reasons = HashSet::new();
        for _ in 0..if variant == "cube" { 3 } else { 30 } {
            let mut game = game(variant);
            while let Some(hint) = engine.hint(&game, BUDGET).filter(|_| game.moves().len() < 42) {
                check(variant, &game, &hint);
                reasons.insert(format!("{:?}", hint.reason));
                let level = if rng.u32(..8) == 0 { Level::Easy } else { Level::Medium };
                game.play_cell(engine.choose(&game, level, BUDGET, rng.u64(..)).unwrap()).unwrap();
            }
        }
        assert_eq!(expected.split(' ').find(|&reason| !reasons.contains(reason)), None, "{variant}");
    }
}

#[test]
fn a_hint_says_only_what_matters() {
    let cases = [
        ("classic C3 A1 B1 C2 A2 B3", "can still make", false),
        ("4x5k3-exact C4", "prepares", false),
        ("gomoku H8 I9 G9 I7 I8 G8 J8 H9", "open three", true),
        ("misere A1", "X’s lines", true),
        ("5x5k3-misere C3 C2", "opposite", false),
        ("5x5k4", "prefers", false),
        ("gomoku", "No cell lies on more", true),
        ("misere B2", "on fewer", true),
        ("5x5k4 D1 B4 D2 D4 D3 B2", "prefers", false),
        ("ultimate", "the middle of the centre board", true),
    ];
    for (record, words, is_said) in cases {
        let hint = Engine::new().hint(&game(record), Budget::Nodes(100_000)).unwrap();
        assert_eq!(hint.text.contains(words), is_said, "{record}: {} {}", names(&[hint.cell]), hint.text);
    }
}

#[test]
fn the_first_hint_on_a_large_board_is_near_the_centre() {
    for (variant, middle) in [("15x15k6", 7), ("gomoku", 7), ("20x20k6", 10), ("13x13k5-exact", 6)] {
        let cell = Engine::new().hint(&game(variant), Budget::Nodes(20_000)).unwrap().cell;
        assert!(cell.row().abs_diff(middle) <= 1 && cell.column().abs_diff(middle) <= 1, "{variant}: {cell}");
    }
}
