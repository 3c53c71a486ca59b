//! What the worker answers. Every sentence is a message, for the page to put into words.

use serde::Serialize;
use tsify::Tsify;

use crate::coach::games;
use crate::coach::outlook::leader;
use crate::coach::puzzle::attempt::{self, Ruling};
use crate::coach::reasons::Explanation;
use crate::protocol::Message;
use crate::{Cell, Goal, Player, Reason, Value};

/// A move, and what it does.
#[derive(Serialize, Tsify)]
pub struct Explained {
    cell: Cell,
    player: Player,
    reason: Reason,
    /// The cells that the reason is about, as `Reason` says.
    cells: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
    why: Vec<Message>,
}

impl Explained {
    pub fn new(cell: Cell, player: Player, Explanation { reason, cells, lines, sentences }: Explanation) -> Self {
        Self { cell, player, reason, cells, lines, why: sentences.iter().map(Message::from).collect() }
    }

    fn of(hint: &crate::Hint) -> Self {
        let crate::Hint { cell, mover, reason, cells, lines, sentences, .. } = hint.clone();
        Self::new(cell, mover, Explanation { reason, cells, lines, sentences })
    }
}

/// A good move, and how its player then stands.
#[derive(Serialize, Tsify)]
pub struct Advice {
    #[serde(flatten)]
    explained: Explained,
    outlook: Message,
}

impl From<crate::Hint> for Advice {
    fn from(hint: crate::Hint) -> Self {
        Self { explained: Explained::of(&hint), outlook: hint.headline().into() }
    }
}

/// How the player to move is about to lose.
#[derive(Serialize, Tsify)]
pub struct Danger {
    lines: Vec<Vec<Cell>>,
    warning: Message,
}

impl From<games::Danger> for Danger {
    fn from(games::Danger { lines, warning }: games::Danger) -> Self {
        Self { lines, warning: warning.into() }
    }
}

/// A lesson's position, with every right move in it.
#[derive(Serialize, Tsify)]
pub struct Drill {
    pub record: String,
    pub right: Vec<Explained>,
}

/// How the side to move stands if it plays `cell`.
#[derive(Serialize, Tsify)]
pub struct CellValue {
    cell: Cell,
    /// If it is proved.
    value: Option<Value>,
    /// The winner's own moves to the end, if that is known exactly.
    moves: Option<u32>,
    percent: u32,
}

impl From<(Cell, crate::Verdict)> for CellValue {
    fn from((cell, verdict): (Cell, crate::Verdict)) -> Self {
        Self { cell, value: verdict.value, moves: verdict.moves(), percent: verdict.percent }
    }
}

#[derive(Serialize, Tsify)]
pub struct Values {
    pub cells: Vec<CellValue>,
    pub best: Vec<Cell>,
}

/// One of the best moves, with the play that should follow.
#[derive(Serialize, Tsify)]
pub struct Candidate {
    value: CellValue,
    line: Vec<Cell>,
    depth: u32,
}

impl From<crate::Variation> for Candidate {
    fn from(crate::Variation { moves, verdict, depth }: crate::Variation) -> Self {
        Self { value: (moves[0], verdict).into(), line: moves, depth }
    }
}

/// A review that is under way.
#[derive(Serialize, Tsify)]
pub struct Interim {
    /// How much of its budget is spent, from 0 to 100.
    pub spent: u8,
    pub findings: Option<Findings>,
    /// The number of the move that seems to decide, which may not be checked yet.
    pub turning: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Findings {
    /// At the start, and after each move.
    standings: Vec<Standing>,
    slips: Vec<Slip>,
    /// The index of the slip that decided the game.
    decisive: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Standing {
    /// X's share of the points.
    percent: u32,
    leader: Option<Player>,
    proved: bool,
}

/// A mistake.
#[derive(Serialize, Tsify)]
struct Slip {
    /// Which move, from 1.
    number: usize,
    player: Player,
    played: Cell,
    /// The better move may lose too.
    #[serde(rename = "mayBeLost")]
    may_be_lost: bool,
    /// What the move leads to for its player, and what the better one would have, where those are proved.
    value: Option<Value>,
    missed: Option<Value>,
    better: Explained,
    reply: Option<Explained>,
}

impl From<crate::Review> for Findings {
    fn from(review: crate::Review) -> Self {
        let standing = |&verdict: &crate::Verdict| Standing {
            percent: verdict.percent,
            leader: leader(verdict, Player::X),
            proved: verdict.value.is_some(),
        };
        let slip = |mistake: &crate::Mistake| Slip {
            number: mistake.number,
            player: mistake.player,
            played: mistake.played,
            may_be_lost: mistake.may_be_lost,
            value: mistake.verdict.value,
            missed: mistake.better.verdict.value,
            better: Explained::of(&mistake.better),
            reply: mistake.reply.as_ref().map(Explained::of),
        };
        Self {
            standings: review.standings.iter().map(standing).collect(),
            slips: review.mistakes.iter().map(slip).collect(),
            decisive: review.decisive,
        }
    }
}

/// A puzzle, or its next step.
#[derive(Serialize, Tsify)]
pub struct Task {
    record: String,
    goal: Message,
    #[tsify(type = r#""quickest" | "run" | "win" | "defence""#)]
    kind: &'static str,
    /// The moves that are known to be right, the best first.
    solutions: Vec<Explained>,
}

impl Task {
    pub fn goal_of(kind: &str) -> Goal {
        match kind {
            "quickest" => Goal::WinIn(0),
            "run" => Goal::WinByRun(0),
            "defence" => Goal::Defend,
            _ => Goal::Win,
        }
    }
}

impl From<crate::Puzzle> for Task {
    fn from(crate::Puzzle { game, goal, answers, .. }: crate::Puzzle) -> Self {
        let hints = answers.iter().filter_map(|answer| answer.hint.as_ref());
        let has_several_defences = goal == Goal::Defend && hints.clone().count() > 1;
        let holds = crate::notation::Message::new("puzzle.hold").with("player", game.turn());
        Self {
            record: game.record(),
            goal: if has_several_defences { holds } else { goal.message(&game) }.into(),
            kind: match goal {
                Goal::WinIn(_) | Goal::WinByRun(1) => "quickest",
                Goal::WinByRun(_) => "run",
                Goal::Win => "win",
                Goal::Defend => "defence",
            },
            solutions: hints.map(Explained::of).collect(),
        }
    }
}

mirror! {
    #[serde(rename_all = "lowercase")]
    Ruling { Right, Slower, Wrong, Unproved }
}

/// What to make of a move that is not among a task's solutions.
#[derive(Serialize, Tsify)]
pub struct Attempt {
    ruling: Ruling,
    why: Message,
    reply: Option<Explained>,
}

impl From<attempt::Attempt> for Attempt {
    fn from(attempt::Attempt { ruling, why, reply }: attempt::Attempt) -> Self {
        Self { ruling, why: why.into(), reply: reply.as_ref().map(Explained::of) }
    }
}

/// The best answer to a right move.
#[derive(Serialize, Tsify)]
pub struct Defence {
    pub reply: Cell,
    /// Unless that ends the game, or the win could not be proved again in time.
    pub next: Option<Task>,
}
