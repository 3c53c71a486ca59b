//! Makes Drop four's opening book, by following everything that Best can come to on either side, from the empty
//! board and from each fair start.
//!
//! A position goes into the book if Best's own search does not settle it within `PAGE_NODES`. Where that search proves
//! a win, nothing after it is followed: the proof holds those of all the later positions.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use fastrand::Rng;

use crate::engine::budget::{Meter, finish};
use crate::engine::drop::board::{Board, bit};
use crate::engine::drop::book::Book;
use crate::engine::drop::{FAIR_MARKS, FREE_MARKS, Search, moves_in};
use crate::engine::network::{Kind, Network};
use crate::engine::table::Table;
use crate::engine::verdict::Value;

/// A small part of what a page searches in its second on a computer, which leaves room for slow phones.
const PAGE_NODES: u64 = 400_000;
/// Small, so that it is quick to clear. The page's own is larger, and so needs no more nodes.
const TRIAL_TABLE_BYTES: usize = 2 << 20;
/// Up to this many marks the book has two moves where there are two as good, so that games differ from the start.
const VARIED_MARKS: i32 = 3;

struct Maker<'a> {
    /// What an earlier run has solved, which is not solved again.
    known: Book<'a>,
    table: Table,
    trial_table: Table,
    entries: Vec<(Board, Value, u64)>,
}

/// Writes the file after each number of marks, and goes on from it unless `afresh`.
pub(super) fn make(path: &Path, afresh: bool) -> io::Result<()> {
    let earlier = if afresh { Vec::new() } else { Network::read(&fs::read(path)?).map_err(io::Error::other)?.weights };
    let (table, trial_table) = (Table::new(Table::MOST_BYTES), Table::new(TRIAL_TABLE_BYTES));
    let mut maker = Maker { known: Book::new(&earlier), table, trial_table, entries: Vec::new() };

    // For each number of marks, the positions in which Best is to move.
    let mut levels = vec![BTreeMap::new(); FREE_MARKS as usize + 2];
    levels[0].insert(0, Board::default());
    levels[1].extend(replies(&Board::default()));
    let start = Instant::now();
    for marks in 0..FREE_MARKS as usize {
        let (level, entries_before) = (std::mem::take(&mut levels[marks]), maker.entries.len());
        for board in level.values() {
            let (value, moves) = maker.decide(board);
            if value == Value::Draw && FAIR_MARKS.contains(&board.marks) {
                // A fair start, from which Best may be the other side too.
                levels[marks + 1].extend(replies(board));
            } else if value == Value::Draw && FAIR_MARKS.contains(&(board.marks + 1)) {
                levels[marks + 1].extend(moves_in(moves).map(|mv| keyed(board.after(mv))));
            }
            levels[marks + 2].extend(moves_in(moves).flat_map(|mv| replies(&board.after(mv))));
        }
        let (seconds, added) = (start.elapsed().as_secs(), maker.entries.len() - entries_before);
        println!("{seconds:5} s, {marks:2} marks: {:7} positions, {added:5} entries", level.len());
        if maker.entries.len() * 4 > earlier.len() || marks + 1 == FREE_MARKS as usize {
            let file = Network { kind: Kind::Drop, weights: Book::words(&maker.entries) }.file();
            fs::write(path.with_extension("new"), file)?;
            fs::rename(path.with_extension("new"), path)?;
        }
    }
    Ok(())
}

/// The positions after each move that does not lose at once, by their keys.
fn replies(board: &Board) -> Vec<(u64, Board)> {
    moves_in(board.safe_moves()).map(|mv| keyed(board.after(mv))).collect()
}

fn keyed(board: Board) -> (u64, Board) {
    (board.canonical_key(), board.canonical())
}

impl Maker<'_> {
    /// The value, and the moves that Best may play here, unless what follows them needs no book.
    fn decide(&mut self, board: &Board) -> (Value, u64) {
        let (value, moves) = match self.known.look_up(board) {
            Some(known) => known,
            None => {
                self.trial_table.forget();
                let found = search(board, board.moves(), &mut self.trial_table, PAGE_NODES);
                match found {
                    Some((Value::Win, _)) => return (Value::Win, 0),
                    Some(found) => return found,
                    None => self.solve(board),
                }
            }
        };
        self.entries.extend(moves_in(moves).map(|mv| (*board, value, mv)));
        (value, moves)
    }

    fn solve(&mut self, board: &Board) -> (Value, u64) {
        let mut best_of =
            |allowed| search(board, allowed, &mut self.table, u64::MAX).expect("nothing limits the search");
        let (value, first) = best_of(board.moves());
        // Only the middle column wins the empty board, and proving that again would take long.
        let is_varied = (1..=VARIED_MARKS).contains(&board.marks);
        let second = is_varied.then(|| best_of(board.moves() & !first & !board.twin(first)));
        (value, first | second.filter(|second| second.0 == value).map_or(0, |second| second.1))
    }
}

fn search(board: &Board, allowed: u64, table: &mut Table, nodes: u64) -> Option<(Value, u64)> {
    let mut search = Search { book: Book::new(&[]), table };
    let found = finish(search.decide(board, allowed, &mut Rng::with_seed(0), &mut Meter::nodes(nodes)));
    Some((found.verdict.value?, bit(found.best)))
}
