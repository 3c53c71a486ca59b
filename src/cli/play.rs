//! `tictactoe play`: the exercise's dialogue for any variant, with the cause of each refusal.

use std::io;

use tictactoe::{Game, Player, Status, Variant};

use super::console::{Console, ILLEGAL};

pub fn run(variant: Variant) -> io::Result<()> {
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
        while let Err(cause) = game.play(&console.ask(game.turn())?) {
            console.say(format_args!("{ILLEGAL} {cause}"))?;
        }
    }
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
