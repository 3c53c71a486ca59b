//! Threats in a line game, worked out from the rules alone. In five in a row, a threat is a four.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Window, mix};
use crate::rules::{Cell, LineGame, LineRules, Player, Rules};

/// The search for a run gives up after this many threats, which take about 20 ms.
const MOST_THREATS: usize = 2000;

pub(super) struct Tactics(Vec<Window>);

/// Whether the mover wins by threats alone, each of which must be answered.
pub(super) enum Run {
    /// Both sides' moves in the shortest one, up to the line.
    Found(Vec<Cell>),
    Absent,
    Unknown,
}

impl Run {
    pub fn moves(self) -> Option<Vec<Cell>> {
        if let Self::Found(moves) = self { Some(moves) } else { None }
    }
}

impl Tactics {
    pub fn new(rules: LineRules) -> Self {
        Self(Window::all(rules))
    }

    /// The lines that `player` could make, each with the number of marks that it lacks.
    pub fn open_windows<'a>(&'a self, game: &'a LineGame, player: Player) -> impl Iterator<Item = (&'a Window, usize)> {
        let open = self.0.iter().filter(move |window| window.is_open(game, player));
        open.map(|window| (window, empty_cells(game, window).count()))
    }

    fn short_by<'a>(&'a self, game: &'a LineGame, player: Player, count: usize) -> Vec<&'a Window> {
        self.open_windows(game, player).filter(|&(_, lacking)| lacking == count).map(|(window, _)| window).collect()
    }

    /// Where `player` would complete a line.
    pub fn completions(&self, game: &LineGame, player: Player) -> Vec<Cell> {
        let cells = self.short_by(game, player, 1).into_iter().flat_map(|window| empty_cells(game, window));
        cells.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Where `player` would make a threat, and the cells that it would threaten.
    pub fn threats(&self, game: &LineGame, player: Player) -> Vec<(Cell, Vec<Cell>)> {
        let mut threats = BTreeMap::<Cell, BTreeSet<Cell>>::new();
        for window in self.short_by(game, player, 2) {
            if let [one, other] = empty_cells(game, window).collect::<Vec<_>>()[..] {
                threats.entry(one).or_default().insert(other);
                threats.entry(other).or_default().insert(one);
            }
        }
        threats.into_iter().map(|(cell, threatened)| (cell, threatened.into_iter().collect())).collect()
    }

    /// Where `player` would make two threats at once.
    pub fn forks(&self, game: &LineGame, player: Player) -> Vec<Cell> {
        self.threats(game, player).into_iter().filter(|(_, cells)| cells.len() > 1).map(|(cell, _)| cell).collect()
    }

    /// Each set of `count` marks that could be made a line from either end: an open two, or an open three.
    pub fn open_lines(&self, game: &LineGame, player: Player, count: usize) -> Vec<Vec<Cell>> {
        let (windows, mut lines) = (self.short_by(game, player, game.rules.length - count), BTreeSet::new());
        for Window { cells, .. } in &windows {
            if game.mark(cells[0]).is_none() && windows.iter().any(|next| next.cells.starts_with(&cells[1..])) {
                lines.insert(cells.iter().copied().filter(|&cell| game.mark(cell).is_some()).collect());
            }
        }
        lines.into_iter().collect()
    }

    /// For a mover who cannot win at once. With a `first` move, only runs that start there.
    pub fn run(&self, game: &LineGame, first: Option<Cell>) -> Run {
        let mut search = RunSearch { tactics: self, left: MOST_THREATS, seen: BTreeSet::new(), was_cut: true };
        for length in 1.. {
            (search.seen, search.was_cut) = (BTreeSet::new(), false);
            match search.find(game, first, &[], length) {
                Some(moves) => return Run::Found(moves),
                None if search.left == 0 => return Run::Unknown,
                None if !search.was_cut => break,
                None => {}
            }
        }
        Run::Absent
    }
}

/// The lines that `player` has, or would have, through each of these cells.
pub(super) fn lines_at(game: &LineGame, player: Player, cells: &[Cell]) -> Vec<Vec<Cell>> {
    cells.iter().flat_map(|&cell| game.lines_through(cell, player)).map(Iterator::collect).collect()
}

fn empty_cells(game: &LineGame, window: &Window) -> impl Iterator<Item = Cell> {
    window.cells.iter().copied().filter(|&cell| game.mark(cell).is_none())
}

struct RunSearch<'a> {
    tactics: &'a Tactics,
    left: usize,
    /// A key for each position that has been reached.
    seen: BTreeSet<u64>,
    /// A longer run may exist.
    was_cut: bool,
}

impl RunSearch<'_> {
    fn find(&mut self, game: &LineGame, first: Option<Cell>, played: &[[Cell; 2]], length: usize) -> Option<Vec<Cell>> {
        let dangers = self.tactics.completions(game, game.turn().opponent());
        let mut threats = self.tactics.threats(game, game.turn());
        threats.retain(|(cell, _)| dangers.iter().chain(&first).all(|needed| needed == cell));
        for (cell, targets) in threats {
            let mut targets = targets.into_iter();
            let (answer, second) = (targets.next()?, targets.next());
            let played = [played, &[[cell, answer]]].concat();
            if let Some(second) = second {
                return Some(played.into_iter().flatten().chain([second]).collect());
            }
            self.was_cut |= played.len() == length;
            let key = |&[threat, answer]: &[Cell; 2]| {
                mix(1 + u64::from(game.move_at(threat))) ^ mix(!u64::from(game.move_at(answer)))
            };
            if played.len() < length && self.seen.insert(played.iter().map(key).fold(0, |all, one| all ^ one)) {
                self.left = self.left.checked_sub(1)?;
                let after = game.after(game.move_at(cell)).after(game.move_at(answer));
                if let Some(moves) = self.find(&after, None, &played, length) {
                    return Some(moves);
                }
            }
        }
        None
    }
}
