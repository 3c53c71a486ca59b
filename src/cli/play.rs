//! `tictactoe play`: the exercise's dialogue for any variant, with the cause of each refusal, `undo` and `hint`.

use std::hash::{BuildHasher, RandomState};
use std::io;

use tictactoe::{Budget, Engine, Game, Player, Status};

use super::arguments::{Opponent, Play};
use super::console::{Console, ILLEGAL};

const THINKING_TIME: Budget = Budget::Millis(1000);
/// Ultimate's small boards, in reading order.
const BOARD_NAMES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

pub fn run(&Play { variant, vs, side, seed }: &Play) -> io::Result<()> {
    let mut engine = Engine::new();
    let mut console = Console::greet()?;
    let mut game = Game::new(variant);
    loop {
        console.say(&game)?;
        describe_small_boards(&mut console, &game)?;
        describe_repetition(&mut console, &game)?;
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
        // Against the computer, Undo takes back its reply too.
        take_turn(&mut console, &mut game, &mut engine, if vs == Opponent::Friend { 1 } else { 2 })?;
    }
}

/// Asks until the board has changed.
fn take_turn(console: &mut Console, game: &mut Game, engine: &mut Engine, moves_to_undo: usize) -> io::Result<()> {
    loop {
        let word = console.ask(game.turn())?;
        match word.to_ascii_lowercase().as_str() {
            "undo" if game.moves().len() < moves_to_undo => console.say("Nothing to undo.")?,
            "undo" => {
                let cells: Vec<_> = (0..moves_to_undo).filter_map(|_| Some(game.undo()?.to_string())).collect();
                return console.say(format_args!("Took back {}.", cells.join(" and ")));
            }
            "help" if game.variant().moves_are_columns() => {
                console.say("Type a column, such as 4, or undo, or hint.")?
            }
            "help" => console.say("Type a cell, such as B2, or undo, or hint.")?,
            "hint" => {
                if let Some(hint) = engine.hint(game, THINKING_TIME) {
                    console.say(hint)?;
                }
            }
            _ => match game.play(&word) {
                Ok(_) => return Ok(()),
                Err(cause) => console.say(format_args!("{ILLEGAL} {cause}"))?,
            },
        }
    }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The diagram does not show who holds Ultimate's boards.
fn describe_small_boards(console: &mut Console, game: &Game) -> io::Result<()> {
    let boards: Vec<_> = BOARD_NAMES.into_iter().zip(game.snapshot().boards).collect();
    for player in [Player::X, Player::O] {
        let held: Vec<_> =
            boards.iter().filter(|(_, board)| board.status == Status::Won(player)).map(|(name, _)| *name).collect();
        if !held.is_empty() {
            console.say(format_args!("{player} holds: {}.", held.join(", ")))?;
        }
    }
    match boards.iter().filter(|(_, board)| board.playable).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        [(name, board)] => {
            console.say(format_args!("Play in the {name} board, {} to {}.", board.cells[0], board.cells[8]))
        }
        _ => console.say("Play in any open board."),
    }
}

/// Nor does it show that Vanishing is about to end in a tie, or why it has.
fn describe_repetition(console: &mut Console, game: &Game) -> io::Result<()> {
    let snapshot = game.snapshot();
    match snapshot.times {
        1 => {}
        2 => console.say("This position has come twice. A third time is a tie.")?,
        _ => console.say("This position has come three times.")?,
    }
    snapshot.tying.iter().try_for_each(|cell| console.say(format_args!("{cell} would end the game in a tie.")))
}
