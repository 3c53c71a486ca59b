//! The coach in Ultimate: what a move does, and where it sends the opponent.

use super::{Coached, Danger, naming};
use crate::coach::reasons::{Explanation, Reason};
use crate::notation::{Argument, Message, board_name};
use crate::rules::ultimate::{ALL_NINE, LINES, completions, join, split};
use crate::rules::{Cell, Move, Player, Rules, Status, Ultimate, bits};

const MIDDLE: usize = 4;

impl Coached for Ultimate {
    fn explain(&self, cell: Cell) -> Explanation {
        explain(self, cell)
    }

    fn threats(&self, player: Player) -> Vec<Message> {
        let deciding = deciding_boards(self, player);
        let board = |board: usize| {
            Some(naming("threats.takesBoard", &takers(self, player, 1 << board))?.with("board", board_name(board)))
        };
        let lesser = bits(ALL_NINE & !self.closed & !deciding).filter_map(board);
        naming("threats.wins", &takers(self, player, deciding)).into_iter().chain(lesser).collect()
    }

    fn danger(&self) -> Option<Danger> {
        let other = self.turn().opponent();
        let deciding = deciding_boards(self, other);
        let lines = bits(deciding).flat_map(|board| lines_lacking_one(self, other, board)).collect();
        Some(Danger { warning: naming("learn.lookOut", &takers(self, other, deciding))?, lines })
    }

    fn points(&self, player: Player) -> u32 {
        self.won[player as usize].count_ones()
    }
}

/// The cells where `player` would take one of these boards.
fn takers(game: &Ultimate, player: Player, boards: u16) -> Vec<Cell> {
    let in_board = |board| bits(game.takers(player, board)).map(move |square| game.cell_of(join(board, square)));
    bits(boards).flat_map(in_board).collect()
}

/// The lines by which `player` could take a board.
fn lines_lacking_one(game: &Ultimate, player: Player, board: usize) -> Vec<Vec<Cell>> {
    let (held, empty) = (game.squares[player as usize][board], game.empty_squares(board));
    let lacks_one = |line: &u16| (line & held).count_ones() == 2 && line & empty != 0;
    let cells = |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
    LINES.into_iter().filter(lacks_one).map(cells).collect()
}

fn mover_can_take(game: &Ultimate) -> bool {
    bits(game.playable).any(|board| game.takers(game.turn(), board) != 0)
}

/// The open boards that would give `player` the game.
fn deciding_boards(game: &Ultimate, player: Player) -> u16 {
    completions(game.won[player as usize]) & !game.closed & ALL_NINE
}

fn explain(game: &Ultimate, cell: Cell) -> Explanation {
    let mv = game.move_at(cell);
    let after = game.after(mv);
    let mut found = match after.status() {
        Status::Won(_) => Explanation::new(Reason::Wins, "reason.winsUltimate").along(after.winning_lines()),
        _ => in_own_board(game, mv),
    };
    let (sent, merit) = sending(game, &after).unzip();
    let is_bare = found.sentences.is_empty();
    if merit == Some(Merit::Chief) && (is_bare || found.reason == Reason::Builds) {
        found = Explanation::saying(Reason::Sends, Vec::new()).along(boards_in_danger(game));
    } else if is_bare && merit != Some(Merit::Some) {
        found = Explanation::preferred();
    }
    found.sentences.extend(sent);
    let with_board = |sentence: Message| sentence.with("board", board_name(split(mv).0));
    found.sentences = found.sentences.into_iter().map(with_board).collect();
    found.at(bits(after.playable).map(|board| game.cell_of(join(board, MIDDLE))).collect())
}

fn in_own_board(game: &Ultimate, mv: Move) -> Explanation {
    let (mover, other, after, (board, square)) = (game.turn(), game.turn().opponent(), game.after(mv), split(mv));
    let lines = |player: Player, lacking: u16| -> Vec<Vec<Cell>> {
        let held = game.squares[player as usize][board] | 1 << square | lacking;
        let cells = |line| bits(line).map(|square| game.cell_of(join(board, square))).collect();
        LINES.into_iter().filter(|line| line & !held == 0 && line >> square & 1 == 1).map(cells).collect()
    };
    let new_threats = after.takers(mover, board) & !game.takers(mover, board);
    if game.takers(mover, board) >> square & 1 == 1 {
        let boards = deciding_boards(&after, mover) & !deciding_boards(game, mover);
        let names = Argument::List(bits(boards).map(|board| board_name(board).into()).collect());
        let id = if boards == 0 { "reason.takesBoard" } else { "reason.takesBoardAndThreatens" };
        Explanation::saying(Reason::WinsBoard, vec![Message::new(id).with("boards", names)]).along(lines(mover, 0))
    } else if game.takers(other, board) >> square & 1 == 1 {
        let id = if after.takers(other, board) == 0 { "reason.savesBoard" } else { "reason.blocksBoard" };
        Explanation::new(Reason::BlocksBoard, id).along(lines(other, 0))
    } else if new_threats != 0 {
        let targets: Vec<_> = bits(new_threats).map(|square| game.cell_of(join(board, square))).collect();
        let sentence = Message::new("reason.threatensBoard").with("targets", &targets[..]);
        let lines = bits(new_threats).flat_map(|target| lines(mover, 1 << target)).collect();
        Explanation::saying(Reason::ThreatensBoard, vec![sentence]).along(lines)
    } else if square == MIDDLE && game.empty_squares(board) == ALL_NINE {
        Explanation::new(Reason::Builds, "reason.takesMiddle")
    } else {
        let empty = game.empty_squares(board);
        let (own, theirs) = (lines(mover, empty), lines(other, empty));
        let is_begun = |line: &Vec<Cell>| line.iter().any(|&cell| game.mark(cell).is_some());
        let builds = (!own.is_empty()).then(|| Message::new("reason.buildsInBoard").with("count", own.len()));
        let spoils = theirs.iter().any(is_begun).then(|| Message::new("reason.spoilsInBoard"));
        let sentences: Vec<_> = spoils.or(builds).into_iter().collect();
        let reason = if sentences.is_empty() { Reason::Sends } else { Reason::Builds };
        Explanation::saying(reason, sentences).along(if theirs.iter().any(is_begun) { Vec::new() } else { own })
    }
}

/// The opponent's lines that lack one mark, in the boards that the mover could send them to.
fn boards_in_danger(game: &Ultimate) -> Vec<Vec<Cell>> {
    let reachable = game.moves().into_iter().filter_map(|mv| game.after(mv).forced_board());
    let boards = reachable.fold(0u16, |all, board| all | 1 << board);
    bits(boards).flat_map(|board| lines_lacking_one(game, game.turn().opponent(), board)).collect()
}

/// How much it speaks for a move that it sends the opponent where it does.
#[derive(Clone, Copy, PartialEq)]
enum Merit {
    None,
    Some,
    /// More than a quiet move's place in its own board does.
    Chief,
}

/// Where the opponent must play after a move, and what they can do there.
fn sending(game: &Ultimate, after: &Ultimate) -> Option<(Message, Merit)> {
    let Some(next) = after.forced_board() else {
        return (after.playable != 0).then(|| (Message::new("reason.frees"), Merit::None));
    };
    let (mover, other) = (game.turn(), after.turn());
    let outcomes = |game: &Ultimate| game.moves().into_iter().map(|mv| game.after(mv)).collect::<Vec<_>>();
    // A board counts only on a line of boards that the other side has not broken, and none is tied.
    let unbroken = after.won[other as usize] | !after.closed;
    let (id, merit) = if mover_can_take(after) {
        if deciding_boards(after, other) >> next & 1 == 1 {
            ("reason.sendsToWin", Merit::None)
        } else if !LINES.into_iter().any(|line| line >> next & 1 == 1 && line & !unbroken == 0) {
            ("reason.sendsToUseless", Merit::Some)
        } else if outcomes(game).iter().all(mover_can_take) {
            ("reason.sendsToTakeAnyway", Merit::Some)
        } else {
            ("reason.sendsToTake", Merit::None)
        }
    } else if outcomes(after).iter().all(mover_can_take) {
        ("reason.sendsToTrap", Merit::Chief)
    } else if outcomes(game).iter().any(mover_can_take) {
        ("reason.sendsAway", Merit::Chief)
    } else if outcomes(after).iter().all(|reply| reply.takers(other, next) == 0) && after.takers(mover, next) == 0 {
        ("reason.sendsHarmlessly", Merit::Some)
    } else {
        ("reason.sendsSafely", Merit::None)
    };
    Some((Message::new(id).with("next", board_name(next)), merit))
}
