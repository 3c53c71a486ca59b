use std::collections::HashSet;
use std::io::Write;
use std::ops::ControlFlow;
use std::process::{Child, Command, Output, Stdio};

use fastrand::Rng;
use tictactoe::{Budget, Cell, Engine, Game, Status, Variation};

/// More than any test's proof needs.
pub const AMPLE: Budget = Budget::Nodes(50_000_000);

pub fn game(record: &str) -> Game {
    record.parse().unwrap_or_else(|error| panic!("{record}: {error}"))
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play_cell(cell).unwrap();
    next
}

pub fn lines(engine: &mut Engine, game: &Game, count: usize, budget: Budget) -> Vec<Variation> {
    engine.lines(game, count, budget, |_| ControlFlow::Continue(()))
}

pub fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// One game for each position that play can reach, finished ones too.
pub fn every_position(variant: &str) -> Vec<Game> {
    let (mut seen, mut found, mut pending) = (HashSet::new(), Vec::new(), vec![game(variant)]);
    while let Some(game) = pending.pop() {
        if seen.insert(game.to_string()) {
            pending.extend(game.legal_moves().into_iter().map(|cell| after(&game, cell)));
            found.push(game);
        }
    }
    found
}

pub fn every_unfinished_position(variant: &str) -> impl Iterator<Item = Game> {
    every_position(variant).into_iter().filter(|game| game.status() == Status::Playing)
}

pub fn random_game(variant: &str, rng: &mut Rng) -> Game {
    let mut game = game(variant);
    while let Some(cell) = rng.choice(game.legal_moves()) {
        game.play_cell(cell).unwrap();
    }
    game
}

/// A random unfinished game with this many marks.
pub fn random_position(variant: &str, marks: usize, rng: &mut Rng) -> Game {
    let mut position = game(variant);
    while position.moves().len() < marks {
        let mut cells = position.legal_moves();
        rng.shuffle(&mut cells);
        let next = cells.into_iter().map(|cell| after(&position, cell)).find(|next| next.status() == Status::Playing);
        position = next.unwrap_or_else(|| game(variant));
    }
    position
}

pub fn winning_moves(game: &Game) -> Vec<Cell> {
    game.legal_moves().into_iter().filter(|&cell| after(game, cell).status() == Status::Won(game.turn())).collect()
}

pub fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = start(arguments);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may finish before it has read everything.
    std::thread::spawn(move || pipe.write_all(&input));
    child.wait_with_output().unwrap()
}

pub fn printed(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
