//! Practice positions: found in games between casual players, and proved by exhaustive search.

use fastrand::Rng;

use super::hint::Hint;
use super::outlook::Wording;
use crate::engine::{Engine, Meter, Situation, Value, Verdict, casual, finish};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, Player, Rules, Variant};

/// The games that are tried before giving up, which happens only on boards that have no puzzles.
const MOST_GAMES: usize = 400;
/// Games on a large board are slow, so the moves weighed in them all are counted too.
const MOST_MOVES_WEIGHED: usize = 250_000;
const NODES_TO_PROVE: u64 = 60_000;
const LONGEST_WIN: u32 = 3;
/// A defence is a fair puzzle if every other move loses within this many of the opponent's moves.
const LONGEST_PUNISHMENT: u32 = 4;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Win in this many of one's own moves.
    WinIn(u32),
    /// Find the only move that does not lose.
    Defend,
}

impl Goal {
    pub(crate) fn message(self, player: Player) -> Message {
        match self {
            Self::WinIn(moves) => Message::new("puzzle.winIn").with("count", moves as usize),
            Self::Defend => Message::new("puzzle.defend"),
        }
        .with("player", player)
    }
}

/// A position with a task for the side to move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// The task.
    pub goal: Goal,
    /// The task, as a sentence.
    pub text: String,
    /// Every legal move.
    pub answers: Vec<Answer>,
}

/// What to make of one move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The move.
    pub cell: Cell,
    /// Whether it does what the puzzle asks.
    pub correct: bool,
    /// Why, or why not.
    pub text: String,
    pub(crate) message: Message,
}

impl Engine {
    /// A puzzle for this seed. `None` if games of this variant end too early for every move to be proved, as in gomoku.
    pub fn puzzle(&mut self, variant: Variant, seed: u64) -> Option<Puzzle> {
        finish(self.find_puzzle(variant, seed, &mut Meter::nodes(u64::MAX)))
    }

    /// `pauses` only says when to pause: the effort is always the same, so that a seed has one puzzle.
    pub(crate) async fn find_puzzle(&mut self, variant: Variant, seed: u64, pauses: &mut Meter) -> Option<Puzzle> {
        let mut rng = Rng::with_seed(seed);
        let wanted = [Goal::Defend, Goal::WinIn(2), Goal::WinIn(LONGEST_WIN)][rng.u32(..3) as usize];
        let mut fallback = None;
        for game in late_positions(variant, rng) {
            pauses.pause_if_due().await;
            match self.puzzle_at(&game) {
                Some(puzzle) if puzzle.answers.iter().all(|answer| answer.correct) => {}
                Some(puzzle) if puzzle.goal == wanted => return Some(puzzle),
                other => fallback = other.or(fallback),
            }
        }
        fallback
    }

    /// The puzzle that a position holds, if any. After a correct move and a reply, this gives the next step.
    pub fn puzzle_at(&mut self, game: &Game) -> Option<Puzzle> {
        let position = Situation::unfinished(game)?.position;
        let verdicts = finish(self.searcher.solve_moves(position, &mut Meter::nodes(NODES_TO_PROVE)))?;
        let (goal, mover) = (goal_of(&verdicts)?, position.turn());
        let answer = |&(cell, verdict): &(Cell, Verdict)| {
            let correct = match goal {
                Goal::WinIn(moves) => verdict.value == Some(Value::Win) && verdict.moves() == Some(moves),
                Goal::Defend => verdict.value == Some(Value::Draw),
            };
            let message = match verdict.value {
                _ if correct => Hint::new(position, cell, verdict).message,
                Some(Value::Win) => Message::new("puzzle.slower").with("cell", cell),
                _ => Wording::AFTER.say(cell, verdict, mover),
            };
            Answer { cell, correct, text: message.to_string(), message }
        };
        let text = goal.message(mover).to_string();
        Some(Puzzle { game: game.clone(), goal, text, answers: verdicts.iter().map(answer).collect() })
    }
}

fn goal_of(verdicts: &[(Cell, Verdict)]) -> Option<Goal> {
    let lengths =
        |value| verdicts.iter().filter(move |(_, verdict)| verdict.value == Some(value)).map(|(_, v)| v.moves());
    if let Some(quickest) = lengths(Value::Win).flatten().min() {
        return (quickest <= LONGEST_WIN).then_some(Goal::WinIn(quickest));
    }
    // If every other move loses at once, the defence is a plain block.
    let longest = lengths(Value::Loss).flatten().max()?;
    (lengths(Value::Draw).count() == 1 && (2..=LONGEST_PUNISHMENT).contains(&longest)).then_some(Goal::Defend)
}

/// A few moves before the end of each of some casual games.
fn late_positions(variant: Variant, mut rng: Rng) -> impl Iterator<Item = Game> {
    let mut weighed = 0;
    (0..MOST_GAMES).map_while(move |_| {
        let mut game = (weighed < MOST_MOVES_WEIGHED).then(|| casual_game(variant, &mut rng, &mut weighed))?;
        for _ in 0..rng.u32(2..10) {
            game.undo();
        }
        Some(game)
    })
}

/// The first two moves are random, for variety.
fn casual_game(variant: Variant, rng: &mut Rng, weighed: &mut usize) -> Game {
    let mut game = Game::new(variant);
    while let Some(situation) = Situation::unfinished(&game) {
        let legal = game.legal_moves();
        *weighed += legal.len();
        let random = legal[rng.u32(..legal.len() as u32) as usize];
        let cell = if situation.moves.len() < 2 { random } else { casual(situation.position, rng) };
        if game.play_cell(cell).is_err() {
            break;
        }
    }
    game
}

#[test]
fn a_large_board_is_given_up_on_after_a_few_games() {
    let games = |name: &str| late_positions(name.parse().unwrap(), Rng::with_seed(1)).count();
    assert_eq!(["classic", "5x5k4", "ultimate"].map(games), [MOST_GAMES; 3]);
    assert!(games("gomoku") < 60 && games("20x20k6") < 20);
}
