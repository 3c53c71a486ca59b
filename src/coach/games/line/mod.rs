//! The coach in a line game, flat or in the cube.

mod misere;
mod reasons;
mod threats;

use super::{Coached, Danger, naming};
use crate::coach::reasons::Explanation;
use crate::coach::tactics::{Tactics, lines_at};
use crate::notation::Message;
use crate::rules::{Cell, LineGame, Player, Rule, Rules};

/// A larger board is seldom full enough to be solved, so its puzzles are about threats.
const SOLVED_CELLS: usize = 25;

impl Coached for LineGame {
    fn explain(&self, cell: Cell) -> Explanation {
        match self.rules.rule {
            Rule::Freestyle | Rule::Exact => reasons::explain(self, cell),
            Rule::Misere | Rule::MisereExact => misere::explain(self, cell),
        }
    }

    fn threats(&self, player: Player) -> Vec<Message> {
        threats::describe(self, player)
    }

    fn danger(&self) -> Option<Danger> {
        let (tactics, other) = (Tactics::new(self.rules), self.turn().opponent());
        let at_once = |owner, id| {
            let cells = tactics.completions(self, owner);
            Some(Danger { warning: naming(id, &cells)?, lines: lines_at(self, owner, &cells) })
        };
        // One mark later an open line could not be blocked, and a warning would come too late.
        let open_line = || {
            let lines = (self.rules.length > 3).then(|| tactics.open_lines(self, other, self.rules.length - 2))?;
            Some(Danger { warning: naming("learn.stopLine", lines.first()?)?, lines })
        };
        match self.rules.rule {
            Rule::Freestyle | Rule::Exact => at_once(other, "learn.block").or_else(open_line),
            Rule::Misere | Rule::MisereExact => at_once(self.turn(), "learn.avoid"),
        }
    }

    fn forcing_grid(&self) -> Option<&LineGame> {
        match self.rules.rule {
            Rule::Freestyle | Rule::Exact => Some(self).filter(|game| game.rules.size.area() > SOLVED_CELLS),
            Rule::Misere | Rule::MisereExact => None,
        }
    }
}
