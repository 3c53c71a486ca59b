//! The classroom exercise's dialogue: a loop over its class.

use std::io;

use tictactoe::TicTacToe;

use super::console::{Console, ILLEGAL};

pub fn run() -> io::Result<()> {
    let mut console = Console::greet()?;
    let mut game = TicTacToe::new();
    while !game.stalemate() {
        console.say(&game)?;
        while !game.play(&console.ask(game.player())?) {
            console.say(ILLEGAL)?;
        }
        if game.won() {
            break;
        }
        game.switch_turn();
    }
    console.say(&game)?;
    console.announce(game.won().then(|| game.player()))
}
