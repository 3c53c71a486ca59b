//! What a move does in a line game, worked out from the rules alone.

use super::hint::{Explanation, Reason};
use crate::engine::Window;
use crate::notation::Message;
use crate::rules::{Cell, LineGame, Player, Rule, Rules};

pub(super) fn explain(game: &LineGame, cell: Cell) -> Explanation {
    let after = game.after(game.move_at(cell));
    let (reason, cells, lines, message) = match game.rules.rule {
        Rule::Freestyle | Rule::Exact => explain_plain(game, &after, cell),
        Rule::Misere | Rule::MisereExact => explain_misere(game, &after, cell),
    };
    let message = message.with("player", game.turn()).with("other", after.turn()).with("cells", &cells[..]);
    Explanation { reason, cells, lines, message }
}

/// The parts of an [`Explanation`], whose message has yet to name the players and the cells.
type Finding = (Reason, Vec<Cell>, Vec<Vec<Cell>>, Message);

fn explain_plain(game: &LineGame, after: &LineGame, cell: Cell) -> Finding {
    let (mover, other) = (game.turn(), game.turn().opponent());
    let own_threats = threats(after, mover, None);
    let (dangers, their_forks) = (threats(after, other, None), forks(game, other));
    if game.makes_line(cell, mover) {
        (Reason::Wins, Vec::new(), lines_at(game, mover, &[cell]), Message::new("reason.wins"))
    } else if own_threats.len() > 1 && dangers.is_empty() {
        let id = match (game.makes_line(cell, other), own_threats.len()) {
            (false, 2) => "reason.forks",
            (false, _) => "reason.forksSeveral",
            (true, 2) => "reason.blocksAndForks",
            (true, _) => "reason.blocksAndForksSeveral",
        };
        (Reason::Forks, own_threats.clone(), lines_at(after, mover, &own_threats), Message::new(id))
    } else if game.makes_line(cell, other) {
        let id = if dangers.is_empty() { "reason.blocks" } else { "reason.blocksOne" };
        (Reason::Blocks, dangers, lines_at(game, other, &[cell]), Message::new(id))
    } else if dangers.is_empty() && !their_forks.is_empty() && forks(after, other).is_empty() {
        (Reason::StopsFork, their_forks, Vec::new(), Message::new("reason.stopsFork"))
    } else if let ([threat], []) = (&own_threats[..], &dangers[..]) {
        let spoils = !their_forks.is_empty() && !forks(after, other).contains(threat);
        let id = if spoils { "reason.forcesAwayFromFork" } else { "reason.forces" };
        (Reason::Forces, vec![*threat], lines_at(after, mover, &[*threat]), Message::new(id))
    } else if let Some(own_forks) = Some(forks(after, mover)).filter(|forks| !forks.is_empty()) {
        (Reason::PreparesFork, own_forks, Vec::new(), Message::new("reason.preparesFork"))
    } else {
        let lines = open_lines(game, mover, cell);
        let message = match (lines.len(), open_lines(game, other, cell).len()) {
            (0, 0) => Message::new("reason.noLines"),
            (0, theirs) => Message::new("reason.spoils").with("count", theirs),
            (own, 0) => Message::new("reason.builds").with("count", own),
            (own, theirs) => Message::new("reason.buildsAndSpoils").with("count", own).with("spoiled", theirs),
        };
        (Reason::Builds, Vec::new(), lines, message)
    }
}

fn explain_misere(game: &LineGame, after: &LineGame, cell: Cell) -> Finding {
    let (mover, other) = (game.turn(), game.turn().opponent());
    if game.makes_line(cell, mover) {
        return (Reason::NoSafeMove, Vec::new(), lines_at(game, mover, &[cell]), Message::new("reason.noSafeMove"));
    }
    let (avoided, later) = (threats(game, mover, None), threats(after, mover, None));
    let their_dangers = threats(after, other, None).len();
    let their_safe_cells = after.count_moves() as usize - their_dangers;
    let id = match (avoided.len(), their_dangers, their_safe_cells) {
        (0, 0, _) if later.is_empty() => "reason.safe",
        (0, 0, _) => "reason.safeForNow",
        (0, _, 0) => "reason.safeAndTraps",
        (0, _, _) => "reason.safeAndNarrows",
        (_, 0, _) => "reason.avoids",
        (_, _, 0) => "reason.avoidsAndTraps",
        (_, _, _) => "reason.avoidsAndNarrows",
    };
    let message = Message::new(id).with("later", &later[..]).with("count", their_safe_cells);
    (Reason::AvoidsLine, avoided.clone(), lines_at(game, mover, &avoided), message)
}

fn empty_cells(game: &LineGame) -> impl Iterator<Item = Cell> {
    game.rules.size.cells().filter(|&cell| game.mark(cell).is_none())
}

/// Where `player` would complete a line, perhaps with one `extra` mark.
pub(super) fn threats(game: &LineGame, player: Player, extra: Option<Cell>) -> Vec<Cell> {
    let holds = |cell| game.mark(cell) == Some(player) || Some(cell) == extra;
    let completes = |&cell: &Cell| Some(cell) != extra && game.rules.lines_through(cell, holds).next().is_some();
    empty_cells(game).filter(completes).collect()
}

/// Where `player` would make two threats at once.
fn forks(game: &LineGame, player: Player) -> Vec<Cell> {
    empty_cells(game).filter(|&cell| threats(game, player, Some(cell)).len() > 1).collect()
}

fn lines_at(game: &LineGame, player: Player, cells: &[Cell]) -> Vec<Vec<Cell>> {
    cells.iter().flat_map(|&cell| game.lines_through(cell, player)).map(Iterator::collect).collect()
}

fn open_lines(game: &LineGame, player: Player, cell: Cell) -> Vec<Vec<Cell>> {
    let through = Window::all(game.rules).into_iter().filter(|window| window.cells.contains(&cell));
    through.filter(|window| window.is_open(game, player)).map(|window| window.cells).collect()
}
