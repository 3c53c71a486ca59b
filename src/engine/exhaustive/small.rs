//! A line game with at most 16 empty cells, where marks stay and both sides have the same rule.
//! Those cells are the bits of a `u16`, and a table says where any set of them completes a line.

use super::Solvable;
use crate::engine::score::win_at;
use crate::engine::table::mix;
use crate::engine::windows::Window;
use crate::rules::{Cell, LineGame, Move, Rule, Rules, bits};

pub(in crate::engine) const MOST_EMPTY_CELLS: usize = 16;

pub(in crate::engine) struct SmallGame {
    rule: Rule,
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
        let facts = [size.columns, rules.length, rules.rule as usize, rules.shape as usize, game.turn() as usize];
        let salt = facts.into_iter().chain(marks).fold(0, |salt, fact| mix(salt ^ (fact as u64 + 1)));
        Self { rule: rules.rule, images: images.collect(), cells, completions, line_counts, salt }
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

    /// Whether the mover and the opponent might yet make a line.
    #[inline]
    fn lines_left(&self) -> [bool; 2] {
        match self.game.rule {
            Rule::Freestyle | Rule::Misere => self.completions(self.empty).map(|cells| cells != 0),
            // More marks can mean fewer lines, so filling the board shows nothing.
            Rule::Exact | Rule::MisereExact => [true; 2],
        }
    }

    /// The score, if a glance shows it, where a line wins.
    #[inline]
    fn settled(&self, ply: usize) -> Option<i32> {
        let [own, other] = self.completions(0);
        if self.ended {
            Some(-win_at(ply))
        } else if self.empty == 0 {
            Some(0)
        } else if own != 0 {
            Some(win_at(ply + 1))
        } else {
            (other.count_ones() > 1).then(|| -win_at(ply + 2))
        }
    }

    /// The same where a line loses.
    #[inline]
    fn settled_in_misere(&self, ply: usize) -> Option<i32> {
        let [losing, _] = self.completions(0);
        if self.ended {
            Some(win_at(ply))
        } else if self.empty == 0 {
            Some(0)
        } else {
            (losing == self.empty).then(|| -win_at(ply + 1))
        }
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
        let [own_line, other_line] = self.lines_left();
        let (settled, can_win, can_lose) = match self.game.rule {
            Rule::Freestyle | Rule::Exact => (self.settled(ply), own_line, other_line),
            Rule::Misere | Rule::MisereExact => (self.settled_in_misere(ply), other_line, own_line),
        };
        match settled {
            Some(score) => (score, score),
            None => (if can_lose { -win_at(ply + 3) } else { 0 }, if can_win { win_at(ply + 2) } else { 0 }),
        }
    }

    #[inline]
    fn for_each_try(&self, mut visit: impl FnMut(Move, i32)) {
        let [own, other] = self.completions(0);
        let threats_after = |cell: usize| {
            let [own, other] = self.completions(1 << cell);
            [(own & !(1 << cell)).count_ones() as i32, other.count_ones() as i32]
        };
        match self.game.rule {
            Rule::Freestyle | Rule::Exact => {
                for cell in bits(if other == 0 { self.empty } else { other }) {
                    let [made, denied] = threats_after(cell);
                    visit(cell as Move, 32 * made + 16 * denied + self.game.line_counts[cell]);
                }
            }
            Rule::Misere | Rule::MisereExact => {
                for cell in bits(self.empty & !own) {
                    let [made, _] = threats_after(cell);
                    // A cell that the opponent dare not take will still be there later.
                    let can_wait = i32::from(other >> cell & 1);
                    visit(cell as Move, -32 * made - 64 * can_wait - self.game.line_counts[cell]);
                }
            }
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
