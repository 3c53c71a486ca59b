//! Playing a puzzle out: judging a move that is not among its answers, and defending against one that is.

use fastrand::Rng;

use super::problem::{Problem, Setter, run};
use super::{Goal, Puzzle};
use crate::coach::hint::Hint;
use crate::coach::outlook::Wording;
use crate::engine::{Engine, Meter, Situation, Value, Verdict};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Right,
    /// It wins, where the quickest win or a run of threats was asked for.
    Slower,
    Wrong,
    /// It is proved neither to work nor to fail.
    Unproved,
}

pub(crate) struct Attempt {
    pub ruling: Ruling,
    pub why: Message,
    /// The opponent's answer to a wrong move.
    pub reply: Option<Hint>,
}

impl Engine {
    /// Judges the last move of `game`. A goal's length is not looked at.
    pub(crate) async fn judge_attempt(&mut self, game: &Game, goal: Goal, meter: &mut Meter) -> Option<Attempt> {
        let (&cell, reply) = (game.moves().last()?, self.find_hint(game, meter).await);
        let standing =
            reply.as_ref().map_or_else(|| Verdict::finished(game.status(), game.turn()), |reply| reply.verdict);
        let verdict = match standing.before_move() {
            // That every other move loses was proved when the defence was set.
            Verdict { value: None, .. } if goal == Goal::Defend => Verdict::proved(Value::Loss, None),
            verdict => verdict,
        };
        let ruling = match (verdict.value, goal) {
            (None, _) => Ruling::Unproved,
            (Some(Value::Win), Goal::WinIn(_) | Goal::WinByRun(_)) => Ruling::Slower,
            (Some(Value::Win), _) | (Some(Value::Draw), Goal::Defend) => Ruling::Right,
            (Some(_), _) => Ruling::Wrong,
        };
        let why = match ruling {
            Ruling::Slower if matches!(goal, Goal::WinByRun(_)) => Message::new("puzzle.noThreat").with("cell", cell),
            Ruling::Slower => Message::new("puzzle.slower").with("cell", cell),
            _ => Wording::AFTER.say(cell, verdict, game.turn().opponent()),
        };
        Some(Attempt { ruling, why, reply: reply.filter(|_| ruling == Ruling::Wrong) })
    }

    /// The best defence in a lost game, and the winner's next task, unless that ends the game or
    /// the win cannot be proved again in time.
    pub(crate) async fn defend(&mut self, game: &Game, meter: &mut Meter) -> Option<(Cell, Option<Puzzle>)> {
        let (situation, rng) = (Situation::unfinished(game)?, &mut Rng::with_seed(0));
        let (reply, _) = meter.share(2, u64::MAX, async |meter| self.searcher.best(situation, meter, rng).await).await;
        let mut after = game.clone();
        after.play_cell(reply).ok()?;
        let problem = Setter::new(&self.searcher).solved(&after).or_else(|| run(&after));
        let problem = match problem.filter(|problem| problem.goal != Goal::Defend) {
            Some(problem) => Some(problem),
            None => self.proved_win(&after, meter).await,
        };
        Some((reply, problem.map(|problem| Puzzle::new(after, problem))))
    }

    /// The task in a position that somebody chose. It may be easier or longer than practice would set.
    pub(crate) async fn task_at(&mut self, game: &Game, meter: &mut Meter) -> Option<Puzzle> {
        let mut setter = Setter::new(&self.searcher);
        let problem = match setter.problem(game).or_else(|| setter.any_defence(game)) {
            Some(problem) => problem,
            None => self.proved_win(game, meter).await?,
        };
        Some(Puzzle::new(game.clone(), problem))
    }

    async fn proved_win(&mut self, game: &Game, meter: &mut Meter) -> Option<Problem> {
        let hint = self.find_hint(game, meter).await.filter(|hint| hint.verdict.value == Some(Value::Win))?;
        Some(Problem { goal: Goal::Win, length: 0, verdicts: vec![(hint.cell, hint.verdict)] })
    }
}
