//! Forcing play: what decides a position at a glance, what stops a fork, and wins by fours alone.
//! Every win found here is a proof.

use super::board::Board;
use super::cells::CellSet;
use super::shapes::{FOUR, OPEN_TWO};
use crate::engine::budget::Meter;
use crate::engine::table::{Table, mix};
use crate::rules::Move;

/// The longest run of fours that is followed inside a search.
const MOST_FOURS: usize = 16;

pub(in crate::engine) enum Urgency {
    /// This move wins, in this many moves by both players.
    Win(Move, usize),
    /// The opponent has two cells that complete a line; this is one.
    Lost(Move),
    /// Any other move loses at once.
    Block(Move),
    /// The opponent threatens a fork.
    Defend,
    Free,
}

#[inline]
pub(in crate::engine) fn urgency(board: &Board) -> Urgency {
    let [own, other] = board.threats();
    if !own.wins.is_empty() {
        Urgency::Win(first(own.wins), 1)
    } else if !other.wins.is_empty() {
        let block = first(other.wins);
        if other.wins.iter().nth(1).is_some() { Urgency::Lost(block) } else { Urgency::Block(block) }
    } else if !own.forks.is_empty() {
        Urgency::Win(first(own.forks), 3)
    } else if !other.forks.is_empty() {
        Urgency::Defend
    } else {
        Urgency::Free
    }
}

fn first(cells: CellSet) -> Move {
    cells.iter().next().unwrap_or_default()
}

/// The moves that stop every fork: each takes the fork's cell, or one of just two that it would threaten.
pub(in crate::engine) fn defences(board: &Board) -> CellSet {
    let attacker = 1 - board.mover();
    board.state.threats[attacker].forks.iter().fold(board.state.empty, |defences, fork| {
        let (mut stops, mut count) = (CellSet::default(), 0);
        for completion in board.completions(fork, attacker) {
            stops.set(completion, true);
            count += 1;
        }
        if count > 2 {
            stops = CellSet::default();
        }
        stops.set(fork, true);
        defences & stops
    })
}

/// The first move and the length of a win by fours alone, if one is found, for a mover with nothing more urgent.
/// The outer `None` means that the budget ran out.
pub(super) fn win_by_fours(board: &mut Board, meter: &mut Meter) -> Option<Option<(Move, usize)>> {
    let fours = board.threats()[0].fours;
    if fours.is_empty() { Some(None) } else { try_fours(board, meter, fours, MOST_FOURS) }
}

fn try_fours(board: &mut Board, meter: &mut Meter, fours: CellSet, left: usize) -> Option<Option<(Move, usize)>> {
    for four in fours.iter() {
        if builds(board, four)
            && let Some(plies) = follow_four(board, meter, four, left)?
        {
            return Some(Some((four, plies)));
        }
    }
    Some(None)
}

fn follow_four(board: &mut Board, meter: &mut Meter, four: Move, left: usize) -> Option<Option<usize>> {
    meter.tick()?;
    let attacker = board.mover();
    let known = board.state.threats[attacker].fours;
    board.play(four);
    board.play(first(board.state.threats[attacker].wins));
    let threats = &board.state.threats[attacker];
    let rest = match urgency(board) {
        Urgency::Win(_, plies) => Some(plies),
        Urgency::Block(block) if threats.forks.contains(block) => Some(3),
        _ if left == 0 => None,
        Urgency::Block(block) if threats.fours.contains(block) => follow_four(board, meter, block, left - 1)?,
        Urgency::Block(_) | Urgency::Lost(_) => None,
        // Only fours that this move made or strengthened, or every order of the others would be tried.
        Urgency::Defend | Urgency::Free => {
            let fresh = threats.fours.without(known.without(board.strengthened(attacker)));
            try_fours(board, meter, fresh, left - 1)?.map(|(_, plies)| plies)
        }
    };
    board.undo();
    board.undo();
    Some(rest.map(|plies| plies + 2))
}

/// As `win_by_fours`, for any mover, and it misses nothing: every four is tried, however long the run. That is too
/// slow for the inside of a search.
pub(in crate::engine) fn any_win_by_fours(
    board: &mut Board,
    table: &mut Table,
    meter: &mut Meter,
) -> Option<Option<(Move, usize)>> {
    let attacker = board.mover();
    let own = &board.state.threats[attacker];
    let fours = match urgency(board) {
        Urgency::Win(mv, plies) => return Some(Some((mv, plies))),
        Urgency::Block(block) if own.forks.contains(block) => return Some(Some((block, 3))),
        Urgency::Block(block) => own.fours & CellSet::from_iter([block]),
        Urgency::Lost(_) => CellSet::default(),
        Urgency::Defend | Urgency::Free => own.fours,
    };
    // The same fours in another order lead to the same position, so a failure is remembered.
    let key = mix(board.state.key);
    if fours.is_empty() || table.get(key).is_some() {
        return Some(None);
    }
    meter.tick()?;
    let building: CellSet = fours.iter().filter(|&four| builds(board, four)).collect();
    for four in building.iter().chain(fours.without(building).iter()) {
        board.play(four);
        board.play(first(board.state.threats[attacker].wins));
        let rest = any_win_by_fours(board, table, meter)?;
        board.undo();
        board.undo();
        if let Some((_, plies)) = rest {
            return Some(Some((four, plies + 2)));
        }
    }
    table.put(key, 0);
    Some(None)
}

/// Whether a four also makes a shape in another direction. One that does not seldom leads anywhere.
fn builds(board: &Board, four: Move) -> bool {
    board.shapes(four, board.mover()).iter().any(|arm| (OPEN_TWO..FOUR).contains(arm))
}
