//! What the network sees of an Ultimate position.
//!
//! Each player has 23 facts on each board, as the bits of a number:
//!
//! ```text
//! 0..9    has this square            18  has won the board    21  winning it would win the game
//! 9..18   would win the board here   19  can win it at once   22  it is on none of their open lines
//!                                    20  can never win it
//! ```
//!
//! One more feature says where the mover must play, and who could win that board at once.

use crate::rules::ultimate::{ALL_NINE, LINES, completions};
use crate::rules::{Rules, Ultimate};

pub(in crate::engine) const FACTS: usize = 23;
/// A player's features: `FACTS * board + fact`, then `TURN + situation`.
pub(in crate::engine) const PER_PLAYER: usize = TURN + 37;
pub(in crate::engine) const TURN: usize = 9 * FACTS;
pub(in crate::engine) const SYMMETRIES: usize = 8;

/// For each set of blocked squares, the squares of the lines that avoid them.
static OPEN_LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let (blocked, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        if line & blocked as u16 == 0 {
            table[blocked] |= line;
        }
        index += 1;
    }
    table
};

fn open_lines(blocked: u16) -> u16 {
    OPEN_LINES[usize::from(blocked & ALL_NINE)]
}

/// The boards on lines that `player` could still complete.
pub(in crate::engine) fn useful_boards(game: &Ultimate, player: usize) -> u16 {
    open_lines(game.closed & !game.won[player])
}

/// The squares where `player` would win an open board.
#[inline]
pub(super) fn threats(game: &Ultimate, player: usize, board: usize) -> u16 {
    completions(game.squares[player][board]) & game.empty_squares(board)
}

#[inline]
pub(in crate::engine) fn facts(game: &Ultimate, player: usize, board: usize) -> u32 {
    let has = |boards: u16| u32::from(boards >> board & 1);
    if has(game.closed) == 1 {
        return if has(game.won[player]) == 1 { 1 << 18 } else { 1 << 20 };
    }
    let threats = threats(game, player, board);
    u32::from(game.squares[player][board])
        | u32::from(threats) << 9
        | u32::from(threats != 0) << 19
        | u32::from(open_lines(game.squares[1 - player][board]) == 0) << 20
        | has(completions(game.won[player])) << 21
        | has(!useful_boards(game, player)) << 22
}

#[inline]
pub(in crate::engine) fn turn_feature(game: &Ultimate) -> usize {
    let mover = game.turn() as usize;
    let threatens = |player, board| usize::from(threats(game, player, board) != 0);
    TURN + game.forced_board().map_or(36, |board| 4 * board + 2 * threatens(mover, board) + threatens(1 - mover, board))
}

/// The same feature on a board that is turned or mirrored.
pub(in crate::engine) fn reflect(feature: usize, symmetry: usize) -> usize {
    let place = |index: usize| Ultimate::SMALL.index(Ultimate::SMALL.reflect(Ultimate::SMALL.cell(index), symmetry));
    match (feature.checked_sub(TURN), feature % FACTS) {
        (Some(36), _) => feature,
        (Some(situation), _) => TURN + 4 * place(situation / 4) + situation % 4,
        (None, fact @ 0..18) => FACTS * place(feature / FACTS) + fact / 9 * 9 + place(fact % 9),
        (None, fact) => FACTS * place(feature / FACTS) + fact,
    }
}
