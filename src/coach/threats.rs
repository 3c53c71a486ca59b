//! What each side threatens, for a player who cannot see it at a glance, or has not noticed.

use super::games::{Danger, coached};
use crate::notation::Message;
use crate::rules::{Player, Position, Rules, Status};

/// For each side, the mover first: the cells that end the game, and then the open lines.
pub(crate) fn describe(position: &Position) -> Vec<Message> {
    let about = |player: Player| {
        let mut facts = coached(position).threats(player);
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

/// How the mover is about to lose.
pub(crate) fn danger(position: &Position) -> Option<Danger> {
    // Whoever can win at once is in no danger, and must not be led to block instead.
    let wins = |mv| position.after(mv).status() == Status::Won(position.turn());
    if position.moves().into_iter().any(wins) { None } else { coached(position).danger() }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::LineGame;
    use crate::{Cell, Game, Status};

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
            ("vanishing A1 B1 C2 B2 A2", "O would win at B3. X has no threats."),
            ("drop 112233", "X would win at F4. O would win at E4, once the cells below are filled."),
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
        for variant in ["classic", "5x5k4", "7x7k4-exact", "8x8k5", "ultimate", "vanishing", "drop", "cube"].repeat(20)
        {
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
                if let Position::Line(line_game) | Position::Cube(line_game) = position {
                    let has_fork = || game.legal_moves().iter().any(|&cell| completions_of(line_game, mover, cell) > 1);
                    let mut own = text.split(". ").filter(|fact| fact.starts_with(&mover.to_string()));
                    let says_fork = own.any(|fact| fact.contains("two threats"));
                    assert!(named.is_some() || says_fork == has_fork(), "{}: {text}", game.record());
                    forks += usize::from(says_fork);
                }
                game.play_cell(next).unwrap();
            }
        }
        assert!(wins > 100 && forks > 100);
    }
}
