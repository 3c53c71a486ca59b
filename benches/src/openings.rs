//! Openings: varied and balanced ones from a seed, or those of a file.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tictactoe::{Budget, Cell, Engine, Game, Status, Variant};

/// An opening is balanced if a search this long gives each side at least this much.
const JUDGE: Budget = Budget::Nodes(100_000);
const LEAST_PERCENT: u32 = 40;

/// One record a line.
pub fn read(text: &str, variant: Variant) -> Result<Vec<Game>> {
    let opening = |line: &str| {
        let game = Game::from_record(line)?;
        ensure!(
            game.variant() == variant && game.status() == Status::Playing,
            "that is no unfinished game of {variant}"
        );
        Ok(game)
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let games = lines.map(|(number, line)| opening(line).with_context(|| format!("line {number}")));
    let games = games.collect::<Result<Vec<_>>>()?;
    ensure!(!games.is_empty(), "it holds no opening");
    Ok(games)
}

pub fn balanced(variant: Variant, rng: &mut Rng) -> Game {
    let mut engine = Engine::new();
    let mut within = |game: &Game, budget, least| {
        engine.analyze(game, budget).is_some_and(|found| (least..=100 - least).contains(&found.verdict.percent))
    };
    loop {
        let game = random(variant, rng);
        if within(&game, Budget::Nodes(3000), LEAST_PERCENT - 5) && within(&game, JUDGE, LEAST_PERCENT) {
            return game;
        }
    }
}

/// Three to six moves; in a line game, all within three cells of one point.
fn random(variant: Variant, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant);
    let (row, column) = (rng.usize(..variant.rows()), rng.usize(..variant.columns()));
    let is_near = |cell: &Cell| cell.row().abs_diff(row).max(cell.column().abs_diff(column)) <= 3;
    for _ in 0..rng.u32(3..=6) {
        let mut cells = game.legal_moves();
        cells.retain(|cell| variant == Variant::ULTIMATE || is_near(cell));
        if let Some(cell) = rng.choice(cells) {
            game.play_cell(cell).expect("the move is legal");
        }
    }
    game
}

#[test]
fn a_file_gives_its_openings_or_names_the_faulty_line() {
    let read = |text| read(text, Variant::ULTIMATE).map(|games| games.len()).map_err(|error| format!("{error:#}"));
    assert_eq!(read("\u{FEFF}ultimate E5\r\n\r\nultimate A1 A2\r\n"), Ok(2));
    assert_eq!(read("ultimate E5\n\ngomoku H8"), Err("line 3: that is no unfinished game of ultimate".into()));
    assert_eq!(read("\n"), Err("it holds no opening".into()));
}
