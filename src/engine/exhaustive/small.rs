//! A line game with at most 16 empty cells, under any rule. Those cells are the bits of a `u16`,
//! and a table says where any set of them completes a line.

use super::Solvable;
use crate::engine::score::win_at;
use crate::engine::table::mix;
use crate::engine::windows::Window;
use crate::rules::{Cell, LineGame, LineRules, Move, Rules, bits};

pub(in crate::engine) const MOST_EMPTY_CELLS: usize = 16;

pub(in crate::engine) struct SmallGame {
    rules: LineRules,
    /// The cell of each bit, which is also its move.
    pub cells: Vec<Cell>,
    /// For the first mover and the second: by the cells that they have taken, where they complete a line.
    completions: [Vec<u16>; 2],
    /// How many open lines pass through each cell.
    line_counts: [i32; MOST_EMPTY_CELLS],
    /// For each symmetry, the image of every low byte and of every high byte.
    images: Vec<[[u16; 256]; 2]>,
    salt: u64,
}

impl SmallGame {
    pub fn new(game: &LineGame, symmetries: &[usize]) -> Self {
        let (rules, size) = (game.rules, game.rules.size);
        let cells: Vec<Cell> = size.cells().filter(|&cell| game.mark(cell).is_none()).collect();
        let mask =
            |of: &[Cell]| (0..).zip(&cells).fold(0, |mask, (bit, cell)| mask | u16::from(of.contains(cell)) << bit);
        let all = mask(&cells);
        let mut line_counts = [0; MOST_EMPTY_CELLS];
        let windows = Window::all(rules);
        let completions = [game.turn(), game.turn().opponent()].map(|player| {
            let mut table = vec![0; 1 << cells.len()];
            for window in windows.iter().filter(|window| window.is_open(game, player)) {
                let (needed, forbidden) = (mask(&window.cells), mask(&window.beyond));
                for last in bits(needed) {
                    line_counts[last] += 1;
                    let held = needed ^ 1 << last;
                    subsets(all & !held & !forbidden).for_each(|extra| table[usize::from(held | extra)] |= 1 << last);
                }
            }
            table
        });
        let images = symmetries.iter().skip(1).map(|&symmetry| {
            let mut images = [[0; 256]; 2];
            for (bit, &cell) in cells.iter().enumerate() {
                let (image, half, low) = (mask(&[size.reflect(cell, symmetry)]), &mut images[bit / 8], 1 << (bit % 8));
                (0..low).for_each(|byte| half[low + byte] = half[byte] | image);
            }
            images
        });
        let marks = size.cells().map(|cell| game.mark(cell).map_or(2, |player| player as usize));
        let facts = [size.columns, rules.length, rules.misere.into(), rules.exact.into()].into_iter().chain(marks);
        let salt = facts.fold(0, |salt, fact| mix(salt ^ (fact as u64 + 1)));
        Self { rules, images: images.collect(), cells, completions, line_counts, salt }
    }

    pub fn start(&self) -> impl Solvable {
        let empty = ((1u32 << self.cells.len()) - 1) as u16;
        Node { game: self, own: 0, other: 0, empty, side: 0, ended: false }
    }
}

fn subsets(of: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(of), move |&subset| subset.checked_sub(1).map(|lower| lower & of))
}

#[derive(Clone, Copy)]
struct Node<'a> {
    game: &'a SmallGame,
    own: u16,
    other: u16,
    empty: u16,
    side: usize,
    /// The last move made a line.
    ended: bool,
}

impl Node<'_> {
    /// Where the mover and the opponent would complete a line, if each had `extra` cells too.
    #[inline]
    fn completions(&self, extra: u16) -> [u16; 2] {
        let of = |side: usize, held: u16| self.game.completions[side][usize::from(held | extra)] & self.empty;
        [of(self.side, self.own), of(1 - self.side, self.other)]
    }
}

impl Solvable for Node<'_> {
    #[inline]
    fn key(&self) -> u64 {
        let both = |own: u16, other: u16| u64::from(own) << 16 | u64::from(other);
        let lowest = self.game.images.iter().fold(both(self.own, self.other), |lowest, [low, high]| {
            let image = |cells: u16| low[usize::from(cells & 255)] | high[usize::from(cells >> 8)];
            lowest.min(both(image(self.own), image(self.other)))
        });
        mix(lowest ^ self.game.salt)
    }

    #[inline]
    fn bounds(&self, ply: usize) -> (i32, i32) {
        let LineRules { misere, exact, .. } = self.game.rules;
        let [own, other] = self.completions(0);
        let settled = match () {
            () if self.ended => Some(if misere { win_at(ply) } else { -win_at(ply) }),
            () if self.empty == 0 => Some(0),
            () if misere => (own == self.empty).then(|| -win_at(ply + 1)),
            () if own != 0 => Some(win_at(ply + 1)),
            () => (other.count_ones() > 1).then(|| -win_at(ply + 2)),
        };
        settled.map(|score| (score, score)).unwrap_or_else(|| {
            // Under the exact rule more marks can mean fewer lines, so filling the board shows nothing.
            let [own, other] = self.completions(self.empty).map(|cells| i32::from(exact || cells != 0));
            let (can_lose, can_win) = if misere { (own, other) } else { (other, own) };
            (-can_lose * win_at(ply + 3), can_win * win_at(ply + 2))
        })
    }

    #[inline]
    fn for_each_try(&self, mut visit: impl FnMut(Move, i32)) {
        let misere = self.game.rules.misere;
        let [own, other] = self.completions(0);
        let tries = if misere || other == 0 { self.empty & !own } else { other };
        for cell in bits(tries) {
            let [own_after, other_after] = self.completions(1 << cell);
            let lines = (own_after & !(1 << cell)).count_ones() as i32;
            let rank = if misere {
                // A cell that the opponent dare not take will still be there later.
                -32 * lines - 64 * i32::from(other >> cell & 1)
            } else {
                32 * lines + 16 * other_after.count_ones() as i32
            };
            visit(cell as Move, rank + if misere { -1 } else { 1 } * self.game.line_counts[cell]);
        }
    }

    fn for_each_legal(&self, visit: impl FnMut(Move)) {
        bits(if self.ended { 0 } else { self.empty }).map(|cell| cell as Move).for_each(visit);
    }

    #[inline]
    fn next(&self, mv: Move) -> Self {
        let cell = 1 << mv;
        let ended = self.completions(0)[0] & cell != 0;
        Self { own: self.other, other: self.own | cell, empty: self.empty ^ cell, side: 1 - self.side, ended, ..*self }
    }
}
