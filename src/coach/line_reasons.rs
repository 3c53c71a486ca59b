//! What a move does in a line game, worked out from the rules alone.

use super::hint::{Explanation, Reason};
use super::words::{counted, listed};
use crate::engine::Window;
use crate::rules::{Cell, LineGame, Player, Rule, Rules};

pub(super) fn explain(game: &LineGame, cell: Cell) -> Explanation {
    let after = game.after(game.move_at(cell));
    match game.rules.rule {
        Rule::Freestyle | Rule::Exact => explain_plain(game, &after, cell),
        Rule::Misere | Rule::MisereExact => explain_misere(game, &after, cell),
    }
}

fn explain_plain(game: &LineGame, after: &LineGame, cell: Cell) -> Explanation {
    let (mover, other) = (game.turn(), game.turn().opponent());
    let own_threats = threats(after, mover, None);
    let (dangers, their_forks) = (threats(after, other, None), forks(game, other));
    let (reason, cells, lines, text) = if game.makes_line(cell, mover) {
        (Reason::Wins, Vec::new(), lines_at(game, mover, &[cell]), "It completes a line and wins.".into())
    } else if own_threats.len() > 1 && dangers.is_empty() {
        let block = if game.makes_line(cell, other) { format!("blocks {other}’s line and ") } else { String::new() };
        let count = if own_threats.len() == 2 { "two" } else { "several" };
        let text = format!(
            "It {block}makes {count} threats at once, {}; {other} can block only one.",
            listed(&own_threats, "and")
        );
        (Reason::Forks, own_threats.clone(), lines_at(after, mover, &own_threats), text)
    } else if game.makes_line(cell, other) {
        let rest = if dangers.is_empty() {
            String::new()
        } else {
            format!(", but {other} also threatens {}", listed(&dangers, "and"))
        };
        (Reason::Blocks, dangers, lines_at(game, other, &[cell]), format!("It blocks {other}’s line{rest}."))
    } else if dangers.is_empty() && !their_forks.is_empty() && forks(after, other).is_empty() {
        let text =
            format!("It stops a fork: {other} could make two threats at once at {}.", listed(&their_forks, "or"));
        (Reason::StopsFork, their_forks, Vec::new(), text)
    } else if let ([threat], []) = (&own_threats[..], &dangers[..]) {
        let spoils = !their_forks.is_empty() && !forks(after, other).contains(threat);
        let instead = if spoils { " instead of making a fork" } else { "" };
        let text = format!("It forces a reply: {other} must block at {threat}{instead}.");
        (Reason::Forces, vec![*threat], lines_at(after, mover, &[*threat]), text)
    } else if let Some(own_forks) = Some(forks(after, mover)).filter(|forks| !forks.is_empty()) {
        let text =
            format!("It prepares a fork: {mover} could make two threats at once at {}.", listed(&own_forks, "or"));
        (Reason::PreparesFork, own_forks, Vec::new(), text)
    } else {
        let (own, theirs) = (open_lines(game, mover, cell), open_lines(game, other, cell).len());
        let text = match (own.len(), theirs) {
            (0, 0) => "No line can pass through it any more.".into(),
            (0, _) => format!("It spoils {} that {other} could still make.", counted(theirs, "line")),
            (own, 0) => format!("It lies on {} that {mover} can still make.", counted(own, "line")),
            (own, _) => format!(
                "It lies on {} that {mover} can still make, and spoils {theirs} for {other}.",
                counted(own, "line")
            ),
        };
        (Reason::Builds, Vec::new(), own, text)
    };
    Explanation { reason, cells, lines, text }
}

fn explain_misere(game: &LineGame, after: &LineGame, cell: Cell) -> Explanation {
    let (mover, other) = (game.turn(), game.turn().opponent());
    if game.makes_line(cell, mover) {
        let text = format!("Every empty cell makes a line for {mover}.");
        return Explanation {
            reason: Reason::NoSafeMove,
            cells: Vec::new(),
            lines: lines_at(game, mover, &[cell]),
            text,
        };
    }
    let cells = threats(game, mover, None);
    let avoids = match cells[..] {
        [] => "It makes no line".into(),
        _ => format!("It avoids {}, where {mover} would make a line", listed(&cells, "and")),
    };
    let leaves = match (after.count_moves() as usize, threats(after, other, None).len()) {
        (_, 0) if cells.is_empty() => match &threats(after, mover, None)[..] {
            [] => format!(", and leaves {mover} no cell to avoid"),
            later => format!(", but {mover} must then avoid {}", listed(later, "and")),
        },
        (_, 0) => String::new(),
        (empty, unsafe_cells) if empty == unsafe_cells => format!(", and leaves {other} no safe cell"),
        (empty, unsafe_cells) => format!(", and leaves {other} {}", counted(empty - unsafe_cells, "safe cell")),
    };
    Explanation {
        reason: Reason::AvoidsLine,
        lines: lines_at(game, mover, &cells),
        cells,
        text: format!("{avoids}{leaves}."),
    }
}

fn empty_cells(game: &LineGame) -> impl Iterator<Item = Cell> {
    game.rules.size.cells().filter(|&cell| game.mark(cell).is_none())
}

/// Where `player` would complete a line, perhaps with one `extra` mark.
fn threats(game: &LineGame, player: Player, extra: Option<Cell>) -> Vec<Cell> {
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
