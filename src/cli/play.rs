//! `tictactoe play`: the exercise's dialogue for any variant, with the cause of each refusal.

use std::hash::{BuildHasher, RandomState};
use std::io;

use tictactoe::{Budget, Engine, Game, Player, Status};

use super::arguments::{Opponent, Play};
use super::console::{Console, ILLEGAL};

const THINKING_TIME: Budget = Budget::Millis(1000);

pub fn run(&Play { variant, vs, side, seed }: &Play) -> io::Result<()> {
    let mut engine = Engine::new();
    let mut console = Console::greet()?;
    let mut game = Game::new(variant);
    loop {
        console.say(&game)?;
        describe_small_boards(&mut console, &game)?;
        match game.status() {
            Status::Playing => {}
            Status::Won(player) => return console.announce(Some(player)),
            Status::Draw => return console.announce(None::<char>),
        }
        if let Opponent::Computer(level) = vs
            && game.turn() != side.unwrap_or(Player::X)
            && let Some(cell) = engine.choose(&game, level, THINKING_TIME, seed.unwrap_or_else(random_seed))
        {
            console.say(format_args!("{}:{cell}", game.turn()))?;
            game.play_cell(cell).map_err(io::Error::other)?;
            continue;
        }
        while let Err(cause) = game.play(&console.ask(game.turn())?) {
            console.say(format_args!("{ILLEGAL} {cause}"))?;
        }
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The diagram does not show who holds Ultimate's boards.
fn describe_small_boards(console: &mut Console, game: &Game) -> io::Result<()> {
    let boards = game.snapshot().boards;
    for player in [Player::X, Player::O] {
        let held: Vec<_> =
            boards.iter().filter(|board| board.status == Status::Won(player)).map(|board| board.name).collect();
        if !held.is_empty() {
            console.say(format_args!("{player} holds: {}.", held.join(", ")))?;
        }
    }
    match boards.iter().filter(|board| board.playable).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        [board] => {
            console.say(format_args!("Play in the {} board, {} to {}.", board.name, board.cells[0], board.cells[8]))
        }
        _ => console.say("Play in any open board."),
    }
}
