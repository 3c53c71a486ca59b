use super::Solvable;
use crate::engine::score::win_at;
use crate::engine::ultimate::features::useful_boards;
use crate::engine::ultimate::{key, move_appeal, winning_move};
use crate::rules::{Move, Rules, Status, Ultimate};

impl Solvable for Ultimate {
    /// Inverted, to keep clear of the estimates that the main search stores.
    fn key(&self) -> u64 {
        !key(self)
    }

    fn bounds(&self, ply: usize) -> (i32, i32) {
        let mover = self.turn() as usize;
        let unless_blocked = |player, score| if useful_boards(self, player) == 0 { 0 } else { score };
        match self.status() {
            Status::Won(_) => (-win_at(ply), -win_at(ply)),
            _ if winning_move(self).is_some() => (win_at(ply + 1), win_at(ply + 1)),
            _ => (unless_blocked(1 - mover, -win_at(ply + 2)), unless_blocked(mover, win_at(ply + 3))),
        }
    }

    fn for_each_try(&self, mut visit: impl FnMut(Move, i32)) {
        self.for_each_move(|mv| visit(mv, move_appeal(self, mv)));
    }

    fn for_each_legal(&self, visit: impl FnMut(Move)) {
        self.for_each_move(visit);
    }

    fn next(&self, mv: Move) -> Self {
        self.after(mv)
    }
}
