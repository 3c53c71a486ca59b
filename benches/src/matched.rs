//! `cargo xtask matched`: the share of the points that simulated players come to against Matched.

use anyhow::Result;
use fastrand::Rng;
use lexopt::prelude::*;
use tictactoe::{Budget, Cell, Engine, Game, Level, Outcome, Player, Status, Strength, Variant};

/// For Matched at its strongest. The strongest player has a tenth.
const NODES: u64 = 30_000;
/// Matched has this many games to find its level, and is judged on as many more.
const GAMES: usize = 10;
/// None is the beginner, who plays at random but takes a win, or blocks one, half the time.
const PLAYERS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Best)];

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let (mut people, mut variants) = (20, Vec::<Variant>::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("people") => people = parser.value()?.parse()?,
            Value(name) => variants.push(name.parse()?),
            other => return Err(other.unexpected().into()),
        }
    }
    if variants.is_empty() {
        let names = ["classic", "misere", "5x5k4", "gomoku", "ultimate", "vanishing", "drop", "cube"];
        variants = names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    }
    println!("Points in games 11 to 20, of {people} people each: a beginner, Easy, Medium, Hard, Best");
    for variant in variants {
        let shares = PLAYERS.map(|player| format!("{:3.0}%", 100.0 * share(variant, player, people)));
        println!("{:>9} {}", variant.to_string(), shares.join(" "));
    }
    Ok(())
}

fn share(variant: Variant, player: Option<Level>, people: usize) -> f64 {
    let (mut rng, mut points) = (Rng::with_seed(1), 0.0);
    let [mut own, mut matched] = [Engine::new(), Engine::new()];
    for _ in 0..people {
        let mut outcomes = Vec::new();
        for side in [Player::X, Player::O].into_iter().cycle().take(2 * GAMES) {
            let (mut game, seeds) = (Game::new(variant), [rng.u64(..), rng.u64(..)]);
            let strength = Strength::after(outcomes.iter().copied());
            while game.status() == Status::Playing {
                let cell = match player {
                    _ if game.turn() != side => matched.choose_matched(&game, strength, Budget::Nodes(NODES), seeds[0]),
                    Some(level) => own.choose(&game, level, Budget::Nodes(NODES / 10), seeds[1]),
                    None => beginner(&game, &mut own, &mut rng),
                };
                game.play_cell(cell.expect("the game is not over")).expect("the move is legal");
            }
            outcomes.push(match game.status() {
                Status::Won(winner) if winner == side => Outcome::Win,
                Status::Won(_) => Outcome::Loss,
                _ => Outcome::Tie,
            });
        }
        let worth = |outcome: &Outcome| [1.0, 0.5, 0.0][*outcome as usize];
        points += outcomes[GAMES..].iter().map(worth).sum::<f64>();
    }
    points / (people * GAMES) as f64
}

/// Its random move is within two cells of its last, since a person's is not just anywhere on a large board.
pub fn beginner(game: &Game, engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
    let careful = engine.choose(game, Level::Medium, Budget::Nodes(0), rng.u64(..))?;
    let wins = |game: &Game, cell| {
        let mut after = game.clone();
        after.play_cell(cell).is_ok() && after.status() == Status::Won(game.turn())
    };
    let last = game.moves().iter().nth_back(1).copied().unwrap_or(careful);
    let is_near = |cell: &Cell| cell.row().abs_diff(last.row()).max(cell.column().abs_diff(last.column())) <= 2;
    let careless = rng.choice(game.legal_moves().into_iter().filter(is_near).collect::<Vec<_>>()).unwrap_or(careful);
    let mut after = game.clone();
    after.play_cell(careless).ok()?;
    let loses =
        after.status() == Status::Won(after.turn()) || after.legal_moves().iter().any(|&reply| wins(&after, reply));
    Some(if (wins(game, careful) || loses) && rng.bool() { careful } else { careless })
}

#[test]
fn at_classic_each_player_comes_to_about_half() {
    for player in PLAYERS {
        let share = share(Variant::default(), player, 20);
        assert!((0.35..=0.65).contains(&share), "{player:?} has {share}");
    }
}
