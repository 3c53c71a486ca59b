//! A sequential probability ratio test: a match that goes on only until it shows whether a change helps.

use std::fmt;

/// The test tells "no better" from "this share of the points", which is about 20 Elo.
const BETTER: f64 = 0.53;
/// Either mistake has a chance of 5%.
const ODDS: f64 = 19.0;
/// Fewer pairs say too little about their own spread.
const LEAST_PAIRS: usize = 20;

/// The results of pairs of games. The two share an opening, and so are not independent.
#[derive(Default)]
pub struct Sequential {
    shares: Vec<f64>,
}

impl Sequential {
    /// Adds the points, from 0 to 2, that the challenger took from one opening with both colours.
    pub fn add(&mut self, points: f64) {
        self.shares.push(points / 2.0);
    }

    /// How many have been added.
    pub fn pairs(&self) -> usize {
        self.shares.len()
    }

    fn mean_and_variance(&self) -> (f64, f64) {
        let count = self.pairs() as f64;
        let mean = self.shares.iter().sum::<f64>() / count;
        (mean, self.shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0))
    }

    /// Whether the challenger is better, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        let (mean, variance) = self.mean_and_variance();
        let log_odds = self.pairs() as f64 * (BETTER - 0.5) * (mean - (BETTER + 0.5) / 2.0) / variance;
        (self.pairs() >= LEAST_PAIRS && log_odds.abs() >= ODDS.ln()).then_some(log_odds > 0.0)
    }
}

/// With the normal 95% interval.
impl fmt::Display for Sequential {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, variance) = self.mean_and_variance();
        let margin = 196.0 * (variance / self.pairs() as f64).sqrt();
        write!(f, "{:.1}% ± {margin:.1} in {} games", 100.0 * mean, 2 * self.pairs())
    }
}

#[test]
fn a_better_player_passes_and_an_equal_one_seldom_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut passes = |chance: f64| {
        let mut test = Sequential::default();
        while test.verdict().is_none() {
            test.add(f64::from(rng.f64() < chance) + f64::from(rng.f64() < chance));
        }
        usize::from(test.verdict() == Some(true))
    };
    let [equal, better] = [0.5, BETTER].map(|chance| (0..40).map(|_| passes(chance)).sum::<usize>());
    assert!(equal <= 5 && better >= 35, "{equal} and {better} of 40");
}
