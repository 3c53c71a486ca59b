//! The coach in Drop four. A cell that would complete a line counts only once a mark can land on it.

use super::{Coached, Danger, naming};
use crate::coach::reasons::{Explanation, Reason};
use crate::coach::tactics::{Tactics, lines_at};
use crate::notation::Message;
use crate::rules::{Cell, DropFour, Player, Rules};

/// The cells where one player would complete a line.
struct Threats {
    /// Those that a mark can land on.
    now: Vec<Cell>,
    later: Vec<Cell>,
}

impl Threats {
    fn of(game: &DropFour, player: Player) -> Self {
        let completes = |&cell: &Cell| game.mark(cell).is_none() && game.grid.makes_line(cell, player);
        let (now, later) = DropFour::SIZE.cells().filter(completes).partition(|&cell| game.refusal(cell).is_none());
        Self { now, later }
    }

    /// The cells that a mark can land on, right below one of these.
    fn supports(&self, game: &DropFour) -> Vec<Cell> {
        self.later.iter().map(|&cell| under(cell)).filter(|&cell| game.refusal(cell).is_none()).collect()
    }

    /// A threat with another right above it, so that blocking the first allows the second.
    fn stack(&self) -> Option<[Cell; 2]> {
        self.later.iter().map(|&upper| [under(upper), upper]).find(|[lower, _]| self.now.contains(lower))
    }
}

/// For a cell that is not in the bottom row.
fn under(cell: Cell) -> Cell {
    Cell::at(cell.row() + 1, cell.column())
}

/// Where the mover would make two threats that cannot both be stopped, side by side or stacked.
fn forks(game: &DropFour) -> Vec<Cell> {
    let is_fork = |after: DropFour| {
        let (own, theirs) = (Threats::of(&after, game.turn()), Threats::of(&after, after.turn()));
        theirs.now.is_empty() && (own.now.len() > 1 || own.stack().is_some())
    };
    game.moves().into_iter().filter(|&mv| is_fork(game.after(mv))).map(|mv| game.cell_of(mv)).collect()
}

fn with_turn(game: &DropFour, player: Player) -> DropFour {
    if game.turn() == player { game.clone() } else { DropFour { grid: game.grid.passed() } }
}

impl Coached for DropFour {
    fn explain(&self, cell: Cell) -> Explanation {
        let (mover, after) = (self.turn(), self.after(self.move_at(cell)));
        let (own, theirs) = (Threats::of(&after, mover), Threats::of(&after, after.turn()));
        let at =
            |found: Explanation, cells: &[Cell]| found.along(lines_at(&after.grid, mover, cells)).at(cells.to_vec());
        let blocks = self.grid.makes_line(cell, after.turn());
        let is_safe = theirs.now.is_empty();
        if self.grid.makes_line(cell, mover) {
            Explanation::new(Reason::Wins, "reason.wins").along(after.deciding_lines(cell))
        } else if is_safe && own.now.len() > 1 {
            let id = if own.now.len() == 2 { "reason.forks" } else { "reason.forksSeveral" };
            at(Explanation::new(Reason::Forks, id), &own.now)
        } else if let Some(stack) = own.stack().filter(|_| is_safe) {
            at(Explanation::new(Reason::StacksThreats, "reason.stacksThreats"), &stack)
        } else if blocks {
            let sentence = match own.now.first() {
                _ if !is_safe => Message::new("reason.blocksOne"),
                Some(&target) => Message::new("reason.blocksAndForces").with("target", target),
                None => Message::new("reason.blocks"),
            };
            let lines = lines_at(&self.grid, after.turn(), &[cell]);
            Explanation::saying(Reason::Blocks, vec![sentence]).at(theirs.now).along(lines)
        } else if !Threats::of(self, mover).now.is_empty() {
            Explanation::preferred()
        } else if !is_safe {
            let is_forced = Threats::of(self, after.turn()).supports(self).len() == self.count_moves() as usize;
            if is_forced {
                Explanation::new(Reason::NoSafeMove, "reason.noSafeColumn")
            } else {
                Explanation::preferred()
            }
        } else if !own.now.is_empty() {
            at(Explanation::new(Reason::Forces, "reason.forces"), &own.now)
        } else {
            stops_fork(self, &after)
                .or_else(|| threatens_later(self, &after))
                .or_else(|| waits(self, cell))
                .unwrap_or_else(|| counts_lines(self, cell))
        }
    }

    fn threats(&self, player: Player) -> Vec<Message> {
        let Threats { now, later } = Threats::of(self, player);
        let forks = if now.is_empty() { forks(&with_turn(self, player)) } else { Vec::new() };
        let facts = [("threats.wins", now), ("threats.forks", forks), ("threats.later", later)];
        facts.iter().filter_map(|(id, cells)| naming(id, cells)).collect()
    }

    fn danger(&self) -> Option<Danger> {
        let other = self.turn().opponent();
        let threats = Threats::of(self, other);
        if let Some(warning) = naming("learn.block", &threats.now) {
            return Some(Danger { warning, lines: lines_at(&self.grid, other, &threats.now) });
        }
        let avoided = threats.supports(self);
        let above: Vec<_> = threats.later.into_iter().filter(|&cell| avoided.contains(&under(cell))).collect();
        Some(Danger { warning: naming("learn.avoid", &avoided)?, lines: lines_at(&self.grid, other, &above) })
    }
}

fn stops_fork(game: &DropFour, after: &DropFour) -> Option<Explanation> {
    let stopped = forks(&with_turn(game, after.turn()));
    (!stopped.is_empty() && forks(after).is_empty())
        .then(|| Explanation::new(Reason::StopsFork, "reason.stopsFork").at(stopped))
}

fn threatens_later(game: &DropFour, after: &DropFour) -> Option<Explanation> {
    let (mover, known) = (game.turn(), Threats::of(game, game.turn()).later);
    let mut made = Threats::of(after, mover).later;
    made.retain(|cell| !known.contains(cell));
    // If the board fills with each answering in the same column, whoever finds an even number of empty cells gets
    // the odd rows.
    let gets_odd_rows = DropFour::SIZE.cells().filter(|&cell| game.mark(cell).is_none()).count().is_multiple_of(2);
    let is_odd = |cell: &Cell| (DropFour::SIZE.rows - cell.row()) % 2 == 1;
    let rows = made.iter().find(|cell| is_odd(cell) == gets_odd_rows).map(|&target| {
        Message::new(if gets_odd_rows { "reason.oddRow" } else { "reason.evenRow" }).with("target", target)
    });
    let sentences = [Message::new("reason.threatensLater")].into_iter().chain(rows).collect();
    let found = Explanation::saying(Reason::ThreatensLater, sentences).along(lines_at(&after.grid, mover, &made));
    (!made.is_empty()).then(|| found.at(made))
}

fn waits(game: &DropFour, cell: Cell) -> Option<Explanation> {
    let sides = [(game.turn().opponent(), "reason.avoidsSupport"), (game.turn(), "reason.keepsThreat")];
    sides.into_iter().find_map(|(player, id)| {
        let avoided = Threats::of(game, player).supports(game);
        (!avoided.is_empty() && !avoided.contains(&cell)).then(|| Explanation::new(Reason::Waits, id).at(avoided))
    })
}

fn counts_lines(game: &DropFour, cell: Cell) -> Explanation {
    let tactics = Tactics::new(DropFour::LINES);
    let through = |player| tactics.open_windows(&game.grid, player).filter(|(window, _)| window.cells.contains(&cell));
    let begun = through(game.turn().opponent()).filter(|&(_, lacking)| lacking < DropFour::LINES.length);
    let counts = [("reason.builds", through(game.turn()).count()), ("reason.spoils", begun.count())];
    let said = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut sentences: Vec<_> = said.map(|(id, count)| Message::new(id).with("count", count)).collect();
    let is_dead =
        [Player::X, Player::O].iter().all(|&player| tactics.open_windows(&game.grid, player).next().is_none());
    if is_dead {
        return Explanation::new(Reason::Ties, "reason.ties");
    } else if sentences.is_empty() && game.count_moves() == 1 {
        sentences.push(Message::new("reason.onlyColumn"));
    }
    if sentences.is_empty() { Explanation::preferred() } else { Explanation::saying(Reason::Builds, sentences) }
}
