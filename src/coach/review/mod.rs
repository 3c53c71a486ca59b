//! Looking back over a game for the moves that changed it.

use super::hint::Hint;
use super::outlook::Wording;
use crate::engine::{Budget, Engine, Finding, Meter, Situation, Verdict, finish};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, Player, Status};

/// A move that gives away this much of the points is a mistake.
const MISTAKE_PERCENT: u32 = 20;
/// With less than this, a game was as good as lost already.
const HOPE_PERCENT: u32 = 25;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How X stood at the start, and after each move.
    pub standings: Vec<Verdict>,
    /// The mistakes, in the order played.
    pub mistakes: Vec<Mistake>,
    /// Which of the mistakes decided the game, if there are any.
    pub decisive: Option<usize>,
}

/// A move that made its player's prospects clearly worse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move, from 1.
    pub number: usize,
    /// Who played it.
    pub player: Player,
    /// What they played.
    pub played: Cell,
    /// What they should have played.
    pub better: Hint,
    /// What the move changed, in a sentence.
    pub text: String,
    pub(crate) message: Message,
}

/// One move, with how its player stood before and after it.
struct Step {
    played: Cell,
    best: Cell,
    before: Verdict,
    after: Verdict,
}

impl Step {
    fn cost(&self) -> u32 {
        self.before.percent.saturating_sub(self.after.percent)
    }
}

impl Engine {
    /// Analyses every move, each with the whole budget. `progress` hears how many are done.
    pub fn review(&mut self, game: &Game, budget: Budget, progress: impl FnMut(usize)) -> Review {
        finish(self.make_review(game, budget, &mut self.meter(budget), progress))
    }

    pub(crate) async fn make_review(
        &mut self,
        game: &Game,
        each_move: Budget,
        meter: &mut Meter,
        mut progress: impl FnMut(usize),
    ) -> Review {
        let mut earlier = game.clone();
        let last = self.searcher.standing(Situation::of(game), meter).await;
        let (mut later, mut steps) = (last, Vec::new());
        // Backwards, so that each search has the later ones' findings.
        while let Some(played) = earlier.undo() {
            meter.renew(each_move);
            let Finding { best, verdict: found, .. } = self.searcher.analyze(Situation::of(&earlier), &[], meter).await;
            let after = later.before_move();
            let played_is_best = found.value.is_none() && (best == played || after.percent > found.percent);
            // One good move proves a win, but one losing move does not prove a loss.
            later = if played_is_best && after.percent == 100 { Verdict::unhurried(after) } else { found };
            steps.push(Step { played, best: if played_is_best { played } else { best }, before: later, after });
            progress(steps.len());
        }
        steps.reverse();
        let verdicts = steps.iter().map(|step| step.before).chain([last]).enumerate();
        let standings =
            verdicts.map(|(index, verdict)| if index % 2 == 0 { verdict } else { verdict.opposite() }).collect();

        let decisive = decisive_move(&steps, game.status());
        let mut review = Review { standings, mistakes: Vec::new(), decisive: None };
        for (index, step) in steps.iter().enumerate() {
            if Some(index) == decisive {
                review.decisive = Some(review.mistakes.len());
            }
            if Some(index) == decisive || is_mistake(step) {
                review.mistakes.push(describe(&earlier, index, step));
            }
            earlier.redo();
        }
        review
    }
}

fn is_mistake(step: &Step) -> bool {
    step.best != step.played && step.cost() >= MISTAKE_PERCENT
}

/// The loser's last mistake while there was hope, or failing that their worst move; in other games, the last mistake.
fn decisive_move(steps: &[Step], status: Status) -> Option<usize> {
    let Status::Won(winner) = status else { return steps.iter().rposition(is_mistake) };
    let by_loser = || {
        steps
            .iter()
            .enumerate()
            .filter(|&(index, step)| Player::to_move_after(index) != winner && step.best != step.played)
    };
    let last_chance = by_loser().rfind(|(_, step)| is_mistake(step) && step.before.percent >= HOPE_PERCENT);
    let worst = || by_loser().filter(|(_, step)| step.cost() > 0).max_by_key(|(_, step)| step.cost());
    last_chance.or_else(worst).map(|(index, _)| index).or_else(|| steps.iter().rposition(is_mistake))
}

fn describe(before: &Game, index: usize, step: &Step) -> Mistake {
    let (player, played) = (Player::to_move_after(index), step.played);
    let message = Wording::AFTER.say(played, step.after, player);
    Mistake {
        number: index + 1,
        player,
        played,
        better: Hint::new(before.position(), step.best, step.before),
        text: message.to_string(),
        message,
    }
}
