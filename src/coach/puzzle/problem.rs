//! What there is to find in a position, if anything. The effort is fixed, so that every machine agrees.

use super::Goal;
use crate::coach::games::coached;
use crate::coach::tactics::Tactics;
use crate::engine::{Meter, Searcher, Situation, Value, Verdict, finish};
use crate::play::Game;
use crate::rules::{Cell, LineGame, Position, Rules};

const NODES_TO_SOLVE: u64 = 60_000;
/// In the winner's own moves.
const LONGEST_WIN: u32 = 5;
/// A defence is a fair puzzle if a search this short proves that every other move loses.
const NODES_TO_REFUTE: u64 = 1500;
/// A search this long must leave the defender this much of the points.
const NODES_TO_HOLD: u64 = 15_000;
const HOLDING_PERCENT: u32 = 30;

pub(super) struct Problem {
    pub goal: Goal,
    /// How far ahead one must look, in the attacker's moves; 1 is a plain win or block.
    pub length: u32,
    /// The moves that are proved right or wrong.
    pub verdicts: Vec<(Cell, Verdict)>,
}

/// The game, if its puzzles are runs of threats and their defences.
pub(super) fn forcing_game(position: &Position) -> Option<&LineGame> {
    coached(position).forcing_grid()
}

/// Poses problems, and counts the nodes that they take.
pub(super) struct Setter {
    /// One that has learned nothing elsewhere.
    pub searcher: Searcher,
    pub nodes: u64,
}

impl Setter {
    pub fn new(searcher: &Searcher) -> Self {
        Self { searcher: searcher.novice(1 << 20), nodes: 0 }
    }

    pub fn within<T>(&mut self, nodes: u64, work: impl AsyncFnOnce(&mut Searcher, &mut Meter) -> T) -> T {
        let mut meter = Meter::nodes(nodes);
        let result = finish(work(&mut self.searcher, &mut meter));
        self.nodes += meter.nodes;
        result
    }

    pub fn problem(&mut self, game: &Game) -> Option<Problem> {
        self.solved(game).or_else(|| run(game)).or_else(|| self.defence(game, 1))
    }

    fn verdicts(&mut self, game: &Game) -> Option<Vec<(Cell, Verdict)>> {
        let position = Situation::unfinished(game)?.position;
        self.within(NODES_TO_SOLVE, async |searcher, meter| searcher.solve_moves(position, meter).await)
    }

    /// Some moves tie, and the rest lose.
    pub fn any_defence(&mut self, game: &Game) -> Option<Problem> {
        let verdicts = self.verdicts(game)?;
        let has = |value| verdicts.iter().any(|(_, verdict)| verdict.value == Some(value));
        let is_task = has(Value::Draw) && has(Value::Loss) && !has(Value::Win);
        is_task.then_some(Problem { goal: Goal::Defend, length: 0, verdicts })
    }

    pub fn solved(&mut self, game: &Game) -> Option<Problem> {
        let verdicts = self.verdicts(game)?;
        let lengths = |value| {
            verdicts.iter().filter(move |(_, verdict)| verdict.value == Some(value)).map(|(_, verdict)| verdict.moves())
        };
        let (goal, length) = match lengths(Value::Win).flatten().min() {
            Some(quickest) => (Goal::WinIn(quickest), quickest),
            None if lengths(Value::Draw).count() == 1 => (Goal::Defend, lengths(Value::Loss).flatten().max()?),
            None => return None,
        };
        (length <= LONGEST_WIN).then_some(Problem { goal, length, verdicts })
    }

    /// The opponent threatens a run of at least `shortest` moves, and all moves but one are proved to lose.
    pub fn defence(&mut self, game: &Game, shortest: u32) -> Option<Problem> {
        let situation = Situation::unfinished(game).filter(|situation| situation.position.count_moves() > 1)?;
        let length = threat_length(forcing_game(situation.position)?).filter(|&length| length >= shortest)?;
        let mut search = |nodes, skipped: &[Cell]| {
            self.within(nodes, async |searcher, meter| searcher.analyze(situation, skipped, meter).await)
        };
        let guess = search(NODES_TO_REFUTE, &[]);
        let holds = |verdict: Verdict| (HOLDING_PERCENT..100).contains(&verdict.percent);
        let refuted = holds(guess.verdict).then(|| search(NODES_TO_REFUTE, &[guess.best]))?.verdict;
        let found = (refuted.value == Some(Value::Loss)).then(|| search(NODES_TO_HOLD, &[]))?;
        let verdict = |cell| (cell, if cell == found.best { found.verdict } else { refuted.unhurried() });
        let verdicts = game.legal_moves().into_iter().map(verdict).collect();
        (found.best == guess.best && holds(found.verdict)).then_some(Problem { goal: Goal::Defend, length, verdicts })
    }
}

/// In how many moves the opponent would win by threats, if it were their turn.
fn threat_length(game: &LineGame) -> Option<u32> {
    let (tactics, passed) = (Tactics::new(game.rules), game.passed());
    if tactics.completions(game, passed.turn()).is_empty() {
        Some(tactics.run(&passed, None).moves()?.len().div_ceil(2) as u32)
    } else {
        Some(1)
    }
}

/// The mover wins by threats alone. The first answer starts the shortest run.
pub(super) fn run(game: &Game) -> Option<Problem> {
    let game = forcing_game(Situation::unfinished(game)?.position)?;
    let tactics = Tactics::new(game.rules);
    let mut runs: Vec<_> = tactics.completions(game, game.turn()).into_iter().map(|cell| vec![cell]).collect();
    if runs.is_empty() {
        let shortest = tactics.run(game, None).moves()?;
        let others =
            tactics.threats(game, game.turn()).into_iter().map(|(cell, _)| cell).filter(|&cell| cell != shortest[0]);
        runs = [shortest.clone()]
            .into_iter()
            .chain(others.filter_map(|cell| tactics.run(game, Some(cell)).moves()))
            .collect();
    }
    let moves = runs[0].len().div_ceil(2) as u32;
    let verdicts = runs.iter().map(|run| (run[0], Verdict::proved(Value::Win, None))).collect();
    Some(Problem { goal: Goal::WinByRun(moves), length: moves, verdicts })
}
