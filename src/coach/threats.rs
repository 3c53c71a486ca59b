//! What each side threatens, for a player who cannot see it at a glance.

use super::tactics::Tactics;
use crate::engine::Window;
use crate::notation::{Message, board_name};
use crate::rules::ultimate::{ALL_NINE, completions, join};
use crate::rules::{Cell, LineGame, Player, Position, Rule, Rules, Ultimate, bits};

/// More lines than this for one side are only counted, unless they are urgent.
const MOST_LINES: usize = 3;

/// For each side, the mover first: the cells that end the game, and then the open lines.
pub(crate) fn describe(position: &Position) -> Vec<Message> {
    let about = |player: Player| {
        let mut facts = match position {
            Position::Line(game) => in_line_game(game, player),
            Position::Ultimate(game) => in_ultimate(game, player),
        };
        if facts.is_empty() {
            facts.push(Message::new("threats.none"));
        }
        facts.into_iter().map(|fact| fact.with("player", player)).collect::<Vec<_>>()
    };
    let mut sides = [position.turn(), position.turn().opponent()].map(about);
    // A win at once must not wait behind the mover's lesser lines.
    if sides[1][0].id == "threats.wins" && sides[0][0].id != "threats.wins" {
        sides.reverse();
    }
    sides.concat()
}

fn naming(id: &'static str, cells: &[Cell]) -> Option<Message> {
    (!cells.is_empty()).then(|| Message::new(id).with("cells", cells))
}

fn in_line_game(game: &LineGame, player: Player) -> Vec<Message> {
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

fn in_ultimate(game: &Ultimate, player: Player) -> Vec<Message> {
    let takes =
        |board| bits(game.takers(player, board)).map(|square| game.cell_of(join(board, square))).collect::<Vec<_>>();
    let (open, deciding) = (ALL_NINE & !game.closed, completions(game.won[player as usize]));
    let wins: Vec<_> = bits(open & deciding).flat_map(takes).collect();
    let board = |board| Some(naming("threats.takesBoard", &takes(board))?.with("board", board_name(board)));
    naming("threats.wins", &wins).into_iter().chain(bits(open & !deciding).filter_map(board)).collect()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{Game, Status};

    fn completions_of(game: &LineGame, player: Player, extra: Cell) -> usize {
        let after = game.after(game.move_at(extra));
        game.rules.size.cells().filter(|&cell| after.mark(cell).is_none() && after.makes_line(cell, player)).count()
    }

    fn said(game: &Game) -> String {
        describe(game.position()).iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn wins_come_first_and_then_open_lines() {
        let cases = [
            ("gomoku H8 A1", "X has no threats. O has no threats."),
            (
                "gomoku H7 A1 H8 A2 H9 A3",
                "X has an open line, H7, H8 and H9: H6 or H10 would make two threats. \
                 O has a line, A1, A2 and A3, with room at A4 and A5.",
            ),
            ("gomoku H7 H6 H8 A1 H9 A3 H10", "X would win at H11. O has no threats."),
            (
                "gomoku H7 A1 H8 A3 H9 H6 I10 A8 J10 A15 K10 L10 O1",
                "O has no threats. X would make two threats at H10. X has a line, I10, J10 and K10, with room at G10 and H10. \
                 X has a line, H7, H8 and H9, with room at H10 and H11.",
            ),
            ("classic B2 B3", "X has no threats. O has no threats."),
            ("misere A1 B2 A2", "O has no threats. X must avoid A3."),
            ("ultimate E4 E2 E6 E8", "X would take the centre board at E5. O has no threats."),
        ];
        for (record, expected) in cases {
            assert_eq!(said(&record.parse().unwrap()), expected);
        }
    }

    #[test]
    fn the_cells_named_do_what_is_said_of_them() {
        let (mut rng, mut wins, mut forks) = (Rng::with_seed(1), 0, 0);
        for variant in ["classic", "5x5k4", "7x7k4-exact", "8x8k5", "ultimate"].repeat(20) {
            let mut game = Game::new(variant.parse().unwrap());
            while let Some(next) = rng.choice(game.legal_moves()) {
                let (position, mover) = (game.position(), game.turn());
                let after = |cell| position.after(position.move_at(cell));
                let text = said(&game);
                let named = text.split(". ").find_map(|fact| fact.strip_prefix(&format!("{mover} would win at ")));
                for cell in game.legal_moves() {
                    let is_named =
                        named.is_some_and(|cells| cells.split([' ', ',']).any(|name| name == cell.to_string()));
                    let is_counted = named.is_some_and(|cells| cells.contains("more"));
                    let does_win = after(cell).status() == Status::Won(mover);
                    assert!(does_win == is_named || does_win && is_counted, "{}: {text}", game.record());
                    wins += usize::from(does_win);
                }
                if let Position::Line(line_game) = position {
                    for cell in open_lines(line_game, mover, &[]).iter().flat_map(|line| &line.forks) {
                        assert!(completions_of(line_game, mover, *cell) > 1, "{}", game.record());
                        forks += 1;
                    }
                    let has_fork = || game.legal_moves().iter().any(|&cell| completions_of(line_game, mover, cell) > 1);
                    let mut own = text.split(". ").filter(|fact| fact.starts_with(&mover.to_string()));
                    let says_fork = own.any(|fact| fact.contains("two threats"));
                    assert!(named.is_some() || says_fork == has_fork(), "{}: {text}", game.record());
                }
                game.play_cell(next).unwrap();
            }
        }
        assert!(wins > 100 && forks > 100);
    }
}
