//! Reasons where a line loses.

use crate::coach::reasons::{Explanation, Reason};
use crate::coach::tactics::{Tactics, lines_at};
use crate::notation::Message;
use crate::rules::{Cell, LineGame, Player, Rules};

pub(super) fn explain(game: &LineGame, cell: Cell) -> Explanation {
    let (tactics, mover, after) = (Tactics::new(game.rules), game.turn(), game.after(game.move_at(cell)));
    let avoided = tactics.completions(game, mover);
    if avoided.len() == game.count_moves() as usize {
        return Explanation::new(Reason::NoSafeMove, "reason.noSafeMove").along(lines_at(game, mover, &[cell]));
    } else if avoided.contains(&cell) {
        return Explanation::preferred();
    }
    let their_dangers = tactics.completions(&after, after.turn()).len();
    let narrows = match after.count_moves() as usize - their_dangers {
        _ if their_dangers == 0 => None,
        0 => Some(Message::new("reason.traps")),
        safe => Some(Message::new("reason.narrows").with("count", safe)),
    };
    let avoids = (!avoided.is_empty()).then(|| Message::new("reason.avoids"));
    let mirrors = is_mirrored(&after, mover).then(|| Message::new("reason.mirrors"));
    let mut sentences: Vec<_> = avoids.into_iter().chain(narrows).chain(mirrors).collect();
    if sentences.is_empty() {
        sentences.extend(keeps_clear(&tactics, game, cell));
    }
    if sentences.is_empty() {
        sentences.extend(on_fewest_lines(&tactics, game, cell));
    }
    if sentences.is_empty() {
        return Explanation::preferred();
    }
    Explanation::saying(Reason::AvoidsLine, sentences).along(lines_at(game, mover, &avoided)).at(avoided)
}

/// Before any cell is unsafe, a player adds to none of their own lines, and blocks none of the opponent's.
fn keeps_clear(tactics: &Tactics, game: &LineGame, cell: Cell) -> impl Iterator<Item = Message> {
    let is_clear = move |player| {
        let begun = tactics.open_windows(game, player).filter(|&(_, lacking)| lacking < game.rules.length);
        let on_line: Vec<_> = begun.map(|(window, _)| window.cells.contains(&cell)).collect();
        !on_line.is_empty() && !on_line.contains(&true)
    };
    let sides = [(game.turn(), "reason.keepsApart"), (game.turn().opponent(), "reason.leavesLines")];
    sides.into_iter().filter(move |&(player, _)| is_clear(player)).map(|(_, id)| Message::new(id))
}

/// Whether `player` has the centre, and each other mark faces one of the opponent's across it. Copying is
/// safe only where no line can pass through the centre on one side of it alone.
fn is_mirrored(game: &LineGame, player: Player) -> bool {
    let size = game.rules.size;
    let cells: Vec<_> = size.cells().collect();
    let faces = |(&cell, &opposite): (&Cell, &Cell)| {
        game.mark(cell) == if cell == opposite { Some(player) } else { game.mark(opposite).map(Player::opponent) }
    };
    let is_safe = size.rows.max(size.columns).div_ceil(2) < game.rules.length;
    is_safe && size.area() % 2 == 1 && game.count_moves() > 0 && cells.iter().zip(cells.iter().rev()).all(faces)
}

fn on_fewest_lines(tactics: &Tactics, game: &LineGame, cell: Cell) -> Option<Message> {
    let open: Vec<_> = tactics.open_windows(game, game.turn()).collect();
    let lines = |cell: Cell| open.iter().filter(|(window, _)| window.cells.contains(&cell)).count();
    let mut empty = game.rules.size.cells().filter(|&cell| game.mark(cell).is_none());
    empty.all(|other| lines(other) >= lines(cell)).then(|| Message::new("reason.fewestLines"))
}
