//! One side's threats in a line game: the cells that end it, and then the open lines.

use crate::coach::games::naming;
use crate::coach::tactics::Tactics;
use crate::engine::Window;
use crate::notation::Message;
use crate::rules::{Cell, LineGame, Player, Rule, Rules};

/// More lines than this are only counted, unless they are urgent.
const MOST_LINES: usize = 3;

pub(super) fn describe(game: &LineGame, player: Player) -> Vec<Message> {
    let tactics = Tactics::new(game.rules);
    let at_once = tactics.completions(game, player);
    match game.rules.rule {
        Rule::Freestyle | Rule::Exact => {}
        Rule::Misere | Rule::MisereExact => return naming("threats.avoid", &at_once).into_iter().collect(),
    }
    let (urgent, quiet): (Vec<_>, Vec<_>) =
        open_lines(game, player, &at_once).into_iter().partition(|line| !line.forks.is_empty());
    // Two quiet lines are as urgent as an open one, where they cross.
    let is_named = |cell: &Cell| urgent.iter().any(|line| line.forks.contains(cell));
    let in_room = |cell: &Cell| quiet.iter().any(|line| line.room.contains(cell));
    let crossings: Vec<_> =
        tactics.forks(game, player).into_iter().filter(|cell| in_room(cell) && !is_named(cell)).collect();
    // Where three in a row wins, every lone mark is two short of a line, which is no news.
    let quiet: Vec<_> = quiet.iter().filter(|line| line.marks.len() > 1).collect();
    let named = MOST_LINES.saturating_sub(urgent.len()).min(quiet.len());
    let say =
        |id, line: &OpenLine, cells: &[Cell]| Message::new(id).with("marks", &line.marks[..]).with("cells", cells);
    naming("threats.wins", &at_once)
        .into_iter()
        .chain(urgent.iter().map(|line| say("threats.openLine", line, &line.forks)))
        .chain(naming("threats.forks", &crossings))
        .chain(quiet[..named].iter().map(|line| say("threats.line", line, &line.room)))
        .chain((named < quiet.len()).then(|| Message::new("threats.more").with("count", quiet.len() - named)))
        .collect()
}

/// Marks that are two short of a line.
struct OpenLine {
    direction: (isize, isize),
    marks: Vec<Cell>,
    /// The cells where one more would make a threat, and those where it would make two.
    room: Vec<Cell>,
    forks: Vec<Cell>,
}

fn open_lines(game: &LineGame, player: Player, at_once: &[Cell]) -> Vec<OpenLine> {
    let mut lines: Vec<OpenLine> = Vec::new();
    for window in Window::all(game.rules).into_iter().filter(|window| window.is_open(game, player)) {
        let (marks, empty): (Vec<_>, Vec<_>) = window.cells.iter().partition(|&&cell| game.mark(cell).is_some());
        // What lies beside a cell that wins at once has been said already.
        if empty.len() != 2 || empty.iter().any(|cell| at_once.contains(cell)) {
            continue;
        }
        let step = |of: fn(Cell) -> usize| of(window.cells[1]) as isize - of(window.cells[0]) as isize;
        let direction = (step(Cell::row), step(Cell::column));
        let known = lines.iter().position(|line| line.direction == direction && line.marks == marks);
        let index = known.unwrap_or_else(|| {
            lines.push(OpenLine { direction, marks, room: Vec::new(), forks: Vec::new() });
            lines.len() - 1
        });
        let line = &mut lines[index];
        for cell in empty {
            // A cell that two windows share leaves a different cell to win on in each.
            if line.room.contains(&cell) { line.forks.push(cell) } else { line.room.push(cell) }
        }
    }
    lines
}
