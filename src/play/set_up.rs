//! Edits to a start. Each gives a start that can be played from, or the cause that it would not be one.

use super::Game;
use crate::notation::{Message, lettered, parse_cell, parse_column};
use crate::rules::{Cell, MoveError, Player, Rules, Start, Status, Variant};

/// The marks on a game's board; or, if it is over, those before its last move.
pub(crate) fn from_board(mut game: Game) -> Result<Start, Message> {
    let variant = game.variant();
    // Some games take no stones at all, which one stone shows. Drop four takes it on the bottom row.
    checked(variant, &[(variant.size().last_cell(), Player::X)], Player::X)?;
    if game.status() != Status::Playing {
        game.undo();
    }
    let stones = variant.size().cells().filter_map(|cell| Some((cell, game.position().mark(cell)?)));
    checked(variant, &stones.collect::<Vec<_>>(), game.turn())
}

/// With no player, the cell is emptied. A column's number stands for its lowest free cell, or else its top mark.
pub(crate) fn with_mark(start: &Start, text: &str, player: Option<Player>) -> Result<Start, Message> {
    let (variant, size) = (start.variant(), start.variant().size());
    let cell = match parse_column(text, size).filter(|_| variant.moves_are_columns()) {
        Some(top) => top.and_then(|top| in_column(start, top.column(), player.is_some())),
        None => parse_cell(lettered(text, size).as_deref().unwrap_or(text), size),
    };
    let cell = cell.map_err(|cause| cause.message())?;
    let others = start.stones().iter().copied().filter(|stone| stone.0 != cell);
    checked(variant, &others.chain(player.map(|player| (cell, player))).collect::<Vec<_>>(), start.mover(0))
}

fn in_column(start: &Start, column: usize, is_free: bool) -> Result<Cell, MoveError> {
    let rows = start.variant().rows();
    let top = start.stones().iter().find(|stone| stone.0.column() == column).map_or(rows, |stone| stone.0.row());
    let row = if is_free { top.checked_sub(1).ok_or(MoveError::FullColumn { column })? } else { top.min(rows - 1) };
    Ok(Cell::at(row, column))
}

pub(crate) fn with_first(start: &Start, first: Player) -> Result<Start, Message> {
    checked(start.variant(), start.stones(), first)
}

fn checked(variant: Variant, stones: &[(Cell, Player)], first: Player) -> Result<Start, Message> {
    Start::new(variant, stones, first).map_err(|cause| cause.message())
}
