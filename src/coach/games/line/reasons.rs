//! Reasons where a line wins.

use crate::coach::reasons::{Explanation, Reason};
use crate::coach::tactics::{Run, Tactics, lines_at};
use crate::notation::{Argument, Message};
use crate::rules::{Cell, LineGame, Player, Rules};

/// On a larger board, the marks that a move lines up with tell a player more than a count of lines.
const COUNTED_CELLS: usize = 16;
/// With fewer empty cells, there is no time for a move, a fork, a block and a line.
const CELLS_FOR_A_FORK: u32 = 4;

struct Played<'a> {
    tactics: Tactics,
    before: &'a LineGame,
    after: LineGame,
    cell: Cell,
    mover: Player,
    other: Player,
    /// Five in a row has words of its own.
    is_five: bool,
}

pub(super) fn explain(game: &LineGame, cell: Cell) -> Explanation {
    let (after, mover, is_five) = (game.after(game.move_at(cell)), game.turn(), game.rules.length == 5);
    let tactics = Tactics::new(game.rules);
    let played = Played { tactics, before: game, after, cell, mover, other: mover.opponent(), is_five };
    played.most_urgent().unwrap_or_else(Explanation::preferred)
}

/// The attacker's moves in a run, less the one that completes the line.
fn threats_in(run: &[Cell]) -> Vec<Cell> {
    run[..run.len() - 1].iter().step_by(2).copied().collect()
}

impl Played<'_> {
    fn most_urgent(&self) -> Option<Explanation> {
        let Self { tactics, before, after, cell, mover, other, .. } = self;
        let (threats, dangers) = (tactics.completions(after, *mover), tactics.completions(after, *other));
        let blocks = before.makes_line(*cell, *other);
        if before.makes_line(*cell, *mover) {
            return Some(Explanation::new(Reason::Wins, "reason.wins").along(lines_at(before, *mover, &[*cell])));
        } else if threats.len() > 1 && dangers.is_empty() {
            let forks = Message::new(if threats.len() == 2 { "reason.forks" } else { "reason.forksSeveral" });
            let sentences = blocks.then(|| Message::new("reason.blocks")).into_iter().chain([forks]).collect();
            return Some(
                Explanation::saying(Reason::Forks, sentences).along(lines_at(after, *mover, &threats)).at(threats),
            );
        } else if blocks {
            let sentence = match (&dangers[..], &threats[..]) {
                ([], [threat]) => Message::new("reason.blocksAndForces").with("target", *threat),
                ([], _) => Message::new(self.word("reason.blocksFour", "reason.blocks")),
                _ => Message::new("reason.blocksOne"),
            };
            let lines = lines_at(before, *other, &[*cell]);
            return Some(Explanation::saying(Reason::Blocks, vec![sentence]).at(dangers).along(lines));
        } else if !dangers.is_empty() || !tactics.completions(before, *mover).is_empty() {
            return None;
        }
        if let Some(found) = self.wins_by_run().or_else(|| self.stops_fork()) {
            return Some(found);
        } else if let [threat] = threats[..] {
            return Some(self.forces(threat));
        }
        match tactics.run(after, None) {
            Run::Found(run) => self.resists(&run),
            Run::Absent => self.stops_run().or_else(|| self.quiet()),
            Run::Unknown => self.quiet(),
        }
    }

    fn word(&self, in_five: &'static str, otherwise: &'static str) -> &'static str {
        if self.is_five { in_five } else { otherwise }
    }

    fn wins_by_run(&self) -> Option<Explanation> {
        let run = self.tactics.run(self.before, Some(self.cell)).moves()?;
        let mut threats = threats_in(&run);
        let (fork, all) = (threats.pop()?, Argument::List(threats.into_iter().map(Into::into).collect()));
        let id = self.word("reason.winsByFours", "reason.winsByThreats");
        let sentence = Message::new(id).with("threats", all).with("fork", fork);
        Some(Explanation::saying(Reason::WinsByRun, vec![sentence]).at(run))
    }

    fn stops_fork(&self) -> Option<Explanation> {
        let Self { tactics, before, after, cell, other, .. } = self;
        let forks = tactics.forks(before, *other);
        if forks.is_empty() || before.count_moves() < CELLS_FOR_A_FORK || !tactics.forks(after, *other).is_empty() {
            return None;
        }
        let threes = self.open_lines(before, *other, 3);
        let sentence = match threes.first() {
            Some(marks) => Message::new("reason.stopsOpenThree").with("marks", &marks[..]),
            None => Message::new("reason.stopsFork"),
        };
        // The two lines of one fork, which is the one on this very cell if there is one.
        let shown = forks.iter().find(|&fork| fork == cell).unwrap_or(&forks[0]);
        let crossing =
            tactics.open_windows(before, *other).filter(|(line, lacking)| *lacking == 2 && line.cells.contains(shown));
        let lines = if threes.is_empty() { crossing.map(|(line, _)| line.cells.clone()).collect() } else { threes };
        Some(Explanation::saying(Reason::StopsFork, vec![sentence]).at(forks).along(lines))
    }

    fn forces(&self, threat: Cell) -> Explanation {
        let forks = |game| self.tactics.forks(game, self.other);
        let id = if forks(self.before).is_empty() || forks(&self.after).contains(&threat) {
            self.word("reason.makesFour", "reason.forces")
        } else {
            self.word("reason.makesFourInTime", "reason.forcesAwayFromFork")
        };
        Explanation::new(Reason::Forces, id).at(vec![threat]).along(lines_at(&self.after, self.mover, &[threat]))
    }

    fn stops_run(&self) -> Option<Explanation> {
        // On a small board, most moves stop some run or other.
        let run = self.is_large().then(|| self.tactics.run(&self.before.passed(), None))?.moves()?;
        Some(
            Explanation::new(Reason::StopsRun, self.word("reason.stopsFours", "reason.stopsThreats"))
                .at(threats_in(&run)),
        )
    }

    fn is_large(&self) -> bool {
        self.before.rules.size.area() > COUNTED_CELLS
    }

    fn quiet(&self) -> Option<Explanation> {
        if self.is_dead() {
            return Some(Explanation::new(Reason::Ties, "reason.ties"));
        } else if !self.is_large() {
            return self.prepares_fork().or_else(|| self.counts_lines());
        }
        let attack = self.prepares_fork().or_else(|| self.prepares_run());
        attack.or_else(|| self.builds_twos()).or_else(|| self.joins_and_cuts()).or_else(|| self.counts_lines())
    }

    /// Whatever else the move does, the opponent wins first.
    fn resists(&self, run: &[Cell]) -> Option<Explanation> {
        let (line, marks) = self.fullest_line(self.other)?;
        let sentence = Message::new("reason.resists").with("marks", &marks[..]).with("target", run[0]);
        Some(Explanation::saying(Reason::Resists, vec![sentence]).at(threats_in(run)).along(vec![line]))
    }

    fn prepares_fork(&self) -> Option<Explanation> {
        let forks = self.tactics.forks(&self.after, self.mover);
        let is_new = forks != self.tactics.forks(self.before, self.mover);
        if forks.is_empty() || !is_new || self.after.count_moves() < CELLS_FOR_A_FORK {
            return None;
        }
        let threes = self.made(3);
        let sentence = match &threes[..] {
            [] => Message::new("reason.preparesFork"),
            [marks] => Message::new("reason.makesOpenThree").with("marks", &marks[..]),
            _ => Message::new("reason.makesOpenThrees").with("count", threes.len()),
        };
        Some(Explanation::saying(Reason::PreparesFork, vec![sentence]).at(forks).along(threes))
    }

    fn prepares_run(&self) -> Option<Explanation> {
        let run = self.tactics.run(&self.after.passed(), None).moves()?;
        let id = self.word("reason.preparesFours", "reason.preparesThreats");
        Some(Explanation::new(Reason::PreparesRun, id).at(threats_in(&run)))
    }

    fn open_lines(&self, game: &LineGame, player: Player, count: usize) -> Vec<Vec<Cell>> {
        if self.is_five { self.tactics.open_lines(game, player, count) } else { Vec::new() }
    }

    /// The open twos or threes that the move is a part of.
    fn made(&self, count: usize) -> Vec<Vec<Cell>> {
        self.open_lines(&self.after, self.mover, count).into_iter().filter(|marks| marks.contains(&self.cell)).collect()
    }

    fn builds_twos(&self) -> Option<Explanation> {
        let (made, still_open) = (self.made(2), self.open_lines(&self.after, self.other, 2));
        let partners: Vec<_> = made.concat().into_iter().filter(|&cell| cell != self.cell).collect();
        let builds = Message::new("reason.makesOpenTwo").with("marks", &partners[..]).with("count", partners.len());
        let shut = self.open_lines(self.before, self.other, 2).into_iter().find(|marks| !still_open.contains(marks));
        let shuts = shut.map(|marks| Message::new("reason.shutsOpenTwo").with("marks", &marks[..]));
        let sentences: Vec<_> = (!made.is_empty()).then_some(builds).into_iter().chain(shuts).collect();
        (!sentences.is_empty()).then(|| Explanation::saying(Reason::Builds, sentences).along(made))
    }

    /// The lines that `player` could make before the move, and has enough moves left for.
    fn lines_of(&self, player: Player) -> impl Iterator<Item = &[Cell]> {
        let moves_left = (self.before.count_moves() as usize + usize::from(player == self.mover)) / 2;
        let open = self.tactics.open_windows(self.before, player);
        open.filter(move |&(_, lacking)| lacking <= moves_left).map(|(window, _)| &window.cells[..])
    }

    fn lines_through(&self, player: Player, cell: Cell) -> impl Iterator<Item = &[Cell]> {
        self.lines_of(player).filter(move |line| line.contains(&cell))
    }

    fn marks_in(&self, line: &[Cell]) -> Vec<Cell> {
        line.iter().copied().filter(|&cell| self.before.mark(cell).is_some()).collect()
    }

    fn is_dead(&self) -> bool {
        self.lines_of(self.mover).chain(self.lines_of(self.other)).next().is_none()
    }

    /// Of the lines through the move that `player` has begun, the one with the most marks, and those marks.
    fn fullest_line(&self, player: Player) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let lines = self.lines_through(player, self.cell).map(|line| (line.to_vec(), self.marks_in(line)));
        lines.filter(|(_, marks)| !marks.is_empty()).max_by_key(|(_, marks)| marks.len())
    }

    fn joins_and_cuts(&self) -> Option<Explanation> {
        let (own, theirs) = (self.fullest_line(self.mover), self.fullest_line(self.other));
        let say = |id, line: &Option<(_, Vec<Cell>)>| Some(Message::new(id).with("marks", &line.as_ref()?.1[..]));
        let sentences: Vec<_> = say("reason.joins", &own).into_iter().chain(say("reason.cuts", &theirs)).collect();
        let lines = own.into_iter().map(|(line, _)| line).collect();
        (!sentences.is_empty()).then(|| Explanation::saying(Reason::Builds, sentences).along(lines))
    }

    fn counts_lines(&self) -> Option<Explanation> {
        let own: Vec<_> = self.lines_through(self.mover, self.cell).map(<[Cell]>::to_vec).collect();
        let theirs = self.lines_through(self.other, self.cell).filter(|line| !self.marks_in(line).is_empty());
        let counts = [("reason.builds", own.len()), ("reason.spoils", theirs.count())];
        let said = counts.into_iter().filter(|&(_, count)| count > 0);
        let mut sentences: Vec<_> = said.map(|(id, count)| Message::new(id).with("count", count)).collect();
        let empty = || self.before.rules.size.cells().filter(|&cell| self.before.mark(cell).is_none());
        let is_busiest = || empty().all(|cell| self.lines_through(self.mover, cell).count() <= own.len());
        if self.is_large() && own.len() > 1 && is_busiest() {
            sentences.push(Message::new("reason.mostLines"));
        }
        (!sentences.is_empty()).then(|| Explanation::saying(Reason::Builds, sentences).along(own))
    }
}
