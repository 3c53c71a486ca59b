//! Ultimate: alpha-beta over a small network.

pub(super) mod evaluation;
pub(super) mod features;
mod search;

pub(super) use search::{Judge, SURE_PLIES, search};

use super::table::mix;
use crate::rules::ultimate::{completions, join, split};
use crate::rules::{Move, Rules, Ultimate, bits};

pub(super) const TABLE_BITS: u32 = 19;

/// A move that wins the game at once, if there is one.
#[inline]
pub(super) fn winning_move(game: &Ultimate) -> Option<Move> {
    let mover = game.turn() as usize;
    bits(completions(game.won[mover]) & game.playable)
        .find_map(|board| bits(features::threats(game, mover, board)).next().map(|square| join(board, square)))
}

/// Whether neither player has a line of boards left, which is so after every drawn game too.
#[inline]
pub(super) fn is_dead(game: &Ultimate) -> bool {
    features::useful_boards(game, 0) | features::useful_boards(game, 1) == 0
}

/// The marks on a closed board no longer matter, so the key leaves them out.
#[inline]
pub(super) fn key(game: &Ultimate) -> u64 {
    let board = |board: usize| {
        let marks = u64::from(game.squares[0][board]) << 9 | u64::from(game.squares[1][board]);
        if game.closed >> board & 1 == 1 { 0 } else { marks }
    };
    let row = |first: usize| board(first) << 36 | board(first + 1) << 18 | board(first + 2);
    let whole =
        [game.won[0], game.won[1], game.closed, game.playable].iter().fold(1, |all, &set| all << 9 | u64::from(set));
    mix(mix(mix(mix(whole << 1 | game.turn() as u64) ^ row(0)) ^ row(3)) ^ row(6))
}

/// How good a move looks without any search, in about -3..3.
#[inline]
pub(super) fn move_appeal(game: &Ultimate, mv: Move) -> i32 {
    let (mover, (board, square)) = (game.turn() as usize, split(mv));
    let completes = |player| i32::from(features::threats(game, player, board) >> square & 1);
    let gift = match game.closed >> square & 1 {
        1 => 2,
        _ => i32::from(features::threats(game, 1 - mover, square) != 0),
    };
    2 * completes(mover) + completes(1 - mover) - gift
}
