//! The coach in Vanishing. A player's next line can only be their two newest marks and one more cell, their target.

use super::{Coached, Danger, naming};
use crate::coach::reasons::{Explanation, Reason};
use crate::engine::Window;
use crate::notation::Message;
use crate::rules::{Cell, LineRules, Move, Player, Rules, Status, Vanishing};

/// A line that lacks only its target.
struct Threat {
    target: Cell,
    line: Vec<Cell>,
}

/// Whether `player` has a mark here that their next move will leave on the board.
fn stays(game: &Vanishing, player: Player, cell: Cell) -> bool {
    game.mark(cell) == Some(player) && game.fading(player) != Some(cell)
}

fn lines() -> impl Iterator<Item = Vec<Cell>> {
    Window::all(LineRules::CLASSIC).into_iter().map(|window| window.cells)
}

/// The line that `player` could complete with their next move, unless it is blocked before.
fn threat(game: &Vanishing, player: Player) -> Option<Threat> {
    let line = lines().find(|line| line.iter().filter(|&&cell| stays(game, player, cell)).count() == 2)?;
    let target = line.iter().copied().find(|&cell| !stays(game, player, cell))?;
    let will_vanish = player != game.turn() && game.fading(game.turn()) == Some(target);
    (game.mark(target).is_none() || will_vanish).then_some(Threat { target, line })
}

/// Whether the mover has lost: they cannot win at once, and cannot block on their own fading mark.
fn is_trapped(game: &Vanishing) -> bool {
    let cannot_block = threat(game, game.turn().opponent()).is_some_and(|threat| game.mark(threat.target).is_some());
    game.status() == Status::Playing && cannot_block && threat(game, game.turn()).is_none()
}

fn can_trap(game: &Vanishing) -> bool {
    game.moves().into_iter().any(|mv| is_trapped(&game.after(mv)))
}

impl Coached for Vanishing {
    fn explain(&self, cell: Cell) -> Explanation {
        let (mover, after) = (self.turn(), self.after(self.move_at(cell)));
        let (made, left) = (threat(&after, mover), threat(&after, mover.opponent()));
        let blocked = threat(self, mover.opponent()).filter(|threat| threat.target == cell);
        let about =
            |reason, id, Threat { target, line }| Explanation::new(reason, id).at(vec![target]).along(vec![line]);
        match (after.status(), blocked, made) {
            (Status::Won(_), ..) => Explanation::new(Reason::Wins, "reason.wins").along(after.deciding_lines(cell)),
            (Status::Draw, ..) => Explanation::new(Reason::Repeats, "reason.repeats"),
            _ if is_trapped(self) => {
                Explanation::new(Reason::NoSafeMove, "reason.cannotBlock").at(left.iter().map(|it| it.target).collect())
            }
            _ if left.is_some() || threat(self, mover).is_some() => Explanation::preferred(),
            (_, _, Some(made)) if is_trapped(&after) => about(Reason::UsesFadingMark, "reason.usesFadingMark", made),
            (_, Some(blocked), made) => {
                let forces = |made: Threat| Message::new("reason.blocksAndForces").with("target", made.target);
                let sentence = made.map_or_else(|| Message::new("reason.blocks"), forces);
                Explanation::saying(Reason::Blocks, vec![sentence]).along(vec![blocked.line])
            }
            (_, None, Some(made)) => about(Reason::Forces, "reason.forces", made),
            (_, None, None) => quiet(self, &after, cell),
        }
    }

    fn threats(&self, player: Player) -> Vec<Message> {
        threat(self, player).and_then(|threat| naming("threats.wins", &[threat.target])).into_iter().collect()
    }

    fn danger(&self) -> Option<Danger> {
        let Threat { target, line } = threat(self, self.turn().opponent()).filter(|_| !is_trapped(self))?;
        Some(Danger { warning: naming("learn.block", &[target])?, lines: vec![line] })
    }
}

fn quiet(game: &Vanishing, after: &Vanishing, cell: Cell) -> Explanation {
    let allows_trap = |mv: &Move| can_trap(&game.after(*mv));
    let careless: Vec<_> = game.moves().into_iter().filter(allows_trap).map(|mv| game.cell_of(mv)).collect();
    if !careless.is_empty() && !careless.contains(&cell) {
        return Explanation::new(Reason::GuardsFadingMark, "reason.guardsFadingMark").at(careless);
    }
    let is_open = |line: &Vec<Cell>| !line.iter().any(|&each| stays(after, after.turn(), each));
    let open: Vec<_> = lines().filter(|line| line.contains(&cell)).filter(is_open).collect();
    match open.len() {
        0 => Explanation::preferred(),
        count => {
            Explanation::saying(Reason::Builds, vec![Message::new("reason.builds").with("count", count)]).along(open)
        }
    }
}
