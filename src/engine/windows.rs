//! The runs of K cells where a line could be made.

use crate::rules::{Cell, LineGame, LineRules, Player, Rule, Rules};

pub(crate) struct Window {
    pub cells: Vec<Cell>,
    /// Under the exact rule, the cells just past each end: a mark there would make the line too long.
    pub beyond: Vec<Cell>,
}

impl Window {
    pub fn all(rules: LineRules) -> Vec<Self> {
        let length = rules.length as isize;
        let spoilers: &[isize] = match rules.rule {
            Rule::Freestyle | Rule::Misere => &[],
            Rule::Exact | Rule::MisereExact => &[-1, length],
        };
        let mut windows = Vec::new();
        for start in rules.size.cells() {
            for &direction in rules.directions() {
                let at = |steps| rules.step(start, direction, steps);
                if at(length - 1).is_some() {
                    let beyond = spoilers.iter().copied().filter_map(at).collect();
                    windows.push(Self { cells: (0..length).filter_map(at).collect(), beyond });
                }
            }
        }
        windows
    }

    /// Whether `player` could still make this line.
    pub fn is_open(&self, game: &LineGame, player: Player) -> bool {
        let any_of = |cells: &[Cell], player| cells.iter().any(|&cell| game.mark(cell) == Some(player));
        !any_of(&self.cells, player.opponent()) && !any_of(&self.beyond, player)
    }
}
