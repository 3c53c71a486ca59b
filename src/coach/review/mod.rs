//! Looking back over a game for the moves that changed it. `inquiry.rs` searches, and `course.rs` judges.

mod course;
mod inquiry;

use course::{Choice, Course};
use inquiry::Inquiry;

use super::hint::Hint;
use super::outlook::Wording;
use crate::engine::{Budget, Engine, Meter, Verdict, finish};
use crate::play::Game;
use crate::rules::{Cell, Player};

/// A move that is not proved to hold, and has less than this share of the points, may turn out to lose.
const SAFE_PERCENT: u32 = 35;
/// The second player at five in a row starts with less. It is no news until they have lost this much of that.
const SLIDE_PERCENT: u32 = 5;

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
    /// Whether the better move may lose too, so that the game may have been lost already.
    pub may_be_lost: bool,
    /// The opponent's best reply, unless the move ended the game.
    pub reply: Option<Hint>,
    /// What the move changed, in a sentence.
    pub text: String,
    pub(crate) verdict: Verdict,
}

/// What a review has to say before it is done.
pub(crate) struct Interim<'a> {
    /// How much of the budget is spent, from 0 to 1.
    pub spent: f64,
    inquiry: Option<&'a Inquiry<'a>>,
}

impl Interim<'_> {
    /// Once every move has had its first pass: the mistakes that are checked, and the number of the move that seems to decide.
    pub fn findings(&self) -> Option<(Review, Option<usize>)> {
        self.inquiry.map(|inquiry| (Review::of(inquiry), inquiry.course().decisive().map(|index| index + 1)))
    }
}

impl Engine {
    /// Spends at most the budget times the number of moves, and most of it where the result turned.
    /// `progress` counts up to the number of moves.
    pub fn review(&mut self, game: &Game, budget: Budget, mut progress: impl FnMut(usize)) -> Review {
        let (count, mut done) = (game.moves().len(), 0);
        let mut advance = |spent: f64| {
            while done < count.min((spent * count as f64) as usize) {
                done += 1;
                progress(done);
            }
        };
        let meter = &mut self.meter(budget.times(count.max(1)));
        let review = finish(self.make_review(game, meter, |interim| advance(interim.spent)));
        advance(1.0);
        review
    }

    pub(crate) async fn make_review(
        &mut self,
        game: &Game,
        meter: &mut Meter,
        mut report: impl FnMut(Interim),
    ) -> Review {
        let mut inquiry = Inquiry::new(game);
        for index in (0..inquiry.games.len()).rev() {
            inquiry.first_pass(index, &mut self.searcher, meter).await;
            report(Interim { spent: meter.spent(), inquiry: None });
        }
        while let Some(index) = inquiry.next_to_check() {
            report(Interim { spent: meter.spent(), inquiry: Some(&inquiry) });
            inquiry.check(index, &mut self.searcher, meter).await;
        }
        Review::of(&inquiry)
    }
}

impl Review {
    fn of(inquiry: &Inquiry) -> Self {
        let course = inquiry.course();
        let checked: Vec<_> = course.mistakes().filter(|&index| inquiry.is_checked(&course, index)).collect();
        Self {
            standings: course.standings(),
            mistakes: checked.iter().map(|&index| Mistake::of(inquiry, &course, index)).collect(),
            decisive: course.decisive().and_then(|decisive| checked.iter().position(|&index| index == decisive)),
        }
    }
}

impl Mistake {
    fn of(inquiry: &Inquiry, course: &Course, index: usize) -> Self {
        let (step, player) = (course.steps[index], course.start.mover(index));
        let hint = |index: usize, Choice { cell, verdict }| Hint::new(inquiry.games[index].position(), cell, verdict);
        let reply = course.steps.get(index + 1).map_or(inquiry.last_choice(), |next| Some(next.best()));
        let first = course.standings()[0];
        let at_start = if player == Player::X { first } else { first.opposite() };
        let message = Wording::AFTER.say(step.played.cell, step.played.verdict, player);
        Self {
            number: index + 1,
            player,
            played: step.played.cell,
            better: hint(index, step.best()),
            may_be_lost: step.best().verdict.percent < SAFE_PERCENT.min(at_start.percent.saturating_sub(SLIDE_PERCENT)),
            reply: reply.map(|reply| hint(index + 1, reply)),
            text: message.to_string(),
            verdict: step.played.verdict,
        }
    }
}
