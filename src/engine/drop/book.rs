//! Drop four's opening book: the positions that Best can come to and could not solve in time, each with its value and
//! a move that keeps it. `train/drop_book.rs` makes it.
//!
//! An entry is a `u64`, stored as four words of a network's file, the lowest first. Entries are in rising order.
//!
//! ```text
//! | canonical key: 49 bits | value: 2 | the column, in the canonical image: 3 |
//! ```

#[cfg(feature = "train")]
use super::board::column_of;
use super::board::{Board, COLUMNS, column};
use crate::engine::verdict::Value;

const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const KEY_SHIFT: u32 = 5;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Book<'a>(&'a [[i16; 4]]);

fn entry(words: &[i16; 4]) -> u64 {
    words.iter().rev().fold(0, |entry, &word| entry << 16 | u64::from(word as u16))
}

fn value_in(entry: u64) -> Option<Value> {
    VALUES.get(entry as usize >> 3 & 3).copied()
}

/// A column of the board as one of its canonical image, or the other way round.
fn translated(board: &Board, index: usize) -> usize {
    if board.key() == board.canonical_key() { index } else { (COLUMNS - 1).saturating_sub(index) }
}

impl<'a> Book<'a> {
    pub fn new(words: &'a [i16]) -> Self {
        Self(words.as_chunks().0)
    }

    /// A book of these positions, each with its value and one move.
    #[cfg(feature = "train")]
    pub fn words(entries: &[(Board, Value, u64)]) -> Vec<i16> {
        let packed = |(board, value, mv): &(Board, Value, u64)| {
            board.canonical_key() << KEY_SHIFT | (*value as u64) << 3 | translated(board, column_of(*mv)) as u64
        };
        let mut entries: Vec<_> = entries.iter().map(packed).collect();
        entries.sort_unstable();
        entries.into_iter().flat_map(|entry| [0, 16, 32, 48].map(|shift| (entry >> shift) as i16)).collect()
    }

    /// The mover's value and the moves to choose from, if the book has this position.
    pub fn look_up(self, board: &Board) -> Option<(Value, u64)> {
        let key = board.canonical_key();
        let from = self.0.partition_point(|words| entry(words) >> KEY_SHIFT < key);
        let found = self.0[from..].iter().map(entry).take_while(|entry| entry >> KEY_SHIFT == key);
        let moves = found.clone().fold(0, |moves, entry| moves | column(translated(board, entry as usize & 7)));
        Some((value_in(found.clone().next()?)?, moves & board.moves())).filter(|&(_, moves)| moves != 0)
    }

    /// Every position that is a tie.
    pub fn ties(self) -> impl Iterator<Item = Board> {
        let ties = self.0.iter().map(entry).filter(|&entry| value_in(entry) == Some(Value::Draw));
        ties.map(|entry| Board::from_key(entry >> KEY_SHIFT))
    }
}
