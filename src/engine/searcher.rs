//! Picks the searches that suit a position, shares the budget among them, and owns their tables.

use super::budget::Meter;
use super::exhaustive::{MOST_EMPTY_CELLS, SmallGame, Solvable, Solver};
use super::line::board::{Board, Geometry};
use super::line::{self, cells};
use super::score::Found;
use super::table::Table;
use super::verdict::Verdict;
use super::{proof, symmetry, ultimate};
use crate::play::{Game, Level};
use crate::rules::ultimate::ALL_NINE;
use crate::rules::{Cell, LineGame, Move, Position, Rule, Rules, Status, Ultimate, bits};

/// Ultimate endgames with more empty cells in open boards are seldom solved in time.
const ENDGAME_CELLS: u32 = 28;
/// The line search is quick to find wins and the prover to find draws, so they take turns of this many nodes.
const TURNS: [(u64, u64); 2] = [(15_000, 80_000), (150_000, u64::MAX)];

/// A position, and the moves that led to it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub position: &'a Position,
    pub moves: &'a [Cell],
}

impl<'a> Situation<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { position: game.position(), moves: game.moves() }
    }

    pub fn unfinished(game: &'a Game) -> Option<Self> {
        (game.status() == Status::Playing).then(|| Self::of(game))
    }
}

/// Each table is made when it is first needed.
pub(crate) struct Searcher {
    table: Table,
    geometry: Option<Geometry>,
    line_evaluation: Option<line::evaluation::Evaluation>,
    ultimate_evaluation: Option<ultimate::Evaluation>,
}

/// A question for the exhaustive solver, which may be put about either kind of game.
pub(super) trait Question {
    type Answer;

    fn ask(self, solver: Solver, game: &impl Solvable, cell_of: impl Fn(Move) -> Cell) -> Option<Self::Answer>;
}

struct BestMove;

impl Question for BestMove {
    type Answer = (Cell, Verdict);

    fn ask(self, mut solver: Solver, game: &impl Solvable, cell_of: impl Fn(Move) -> Cell) -> Option<Self::Answer> {
        solver.best(game).map(|Found { best, score }| (cell_of(best), Verdict::solved(score)))
    }
}

struct EveryMove;

impl Question for EveryMove {
    type Answer = Vec<(Cell, Verdict)>;

    fn ask(self, mut solver: Solver, game: &impl Solvable, cell_of: impl Fn(Move) -> Cell) -> Option<Self::Answer> {
        Some(solver.scores(game)?.iter().map(|found| (cell_of(found.best), Verdict::solved(found.score))).collect())
    }
}

/// Whether every position of this game is solved, whatever the budget.
pub(super) fn is_always_solved(position: &Position) -> bool {
    const { assert!(Level::SOLVED_CELLS <= MOST_EMPTY_CELLS) };
    Level::Best.is_perfect_at(position.variant())
}

fn open_cells(game: &Ultimate) -> u32 {
    bits(!game.closed & ALL_NINE).map(|board| game.empty_squares(board).count_ones()).sum()
}

impl Searcher {
    pub fn new(most_bytes: usize) -> Self {
        Self { table: Table::new(most_bytes), geometry: None, line_evaluation: None, ultimate_evaluation: None }
    }

    /// `None` if the position is too large, or the budget too small.
    pub(super) fn solve<Q: Question>(
        &mut self,
        position: &Position,
        meter: &mut Meter,
        question: Q,
    ) -> Option<Q::Answer> {
        match position {
            Position::Line(game) if game.count_moves() as usize <= MOST_EMPTY_CELLS => {
                let small = SmallGame::new(game, &symmetry::of_position(position));
                let table = self.table.resize(game.count_moves() + 3);
                let ask = |meter: &mut _| {
                    question.ask(Solver { table, meter }, &small.start(), |mv| small.cells[usize::from(mv)])
                };
                if is_always_solved(position) { meter.unlimited(ask) } else { ask(meter) }
            }
            Position::Ultimate(game) if open_cells(game) <= ENDGAME_CELLS => {
                question
                    .ask(Solver { table: self.table.resize(ultimate::TABLE_BITS), meter }, game, |mv| game.cell_of(mv))
            }
            _ => None,
        }
    }

    /// Every legal move's exact verdict, if the solver can find them.
    pub fn solve_moves(&mut self, position: &Position, meter: &mut Meter) -> Option<Vec<(Cell, Verdict)>> {
        self.solve(position, meter, EveryMove)
    }

    /// The best move, and how the mover stands.
    pub fn analyze(&mut self, situation: Situation, meter: &mut Meter) -> (Cell, Verdict) {
        let solved = meter.share(3, u64::MAX, |meter| self.solve(situation.position, meter, BestMove));
        solved.unwrap_or_else(|| match situation.position {
            Position::Line(game) => self.analyze_line(game, situation.moves, meter),
            Position::Ultimate(game) => {
                let evaluation = self.ultimate_evaluation.get_or_insert_with(ultimate::Evaluation::shipped);
                let found = ultimate::search(game, evaluation, &mut self.table, meter);
                (game.cell_of(found.best), Verdict::from_search(found.score, 3))
            }
        })
    }

    fn analyze_line(&mut self, game: &LineGame, moves: &[Cell], meter: &mut Meter) -> (Cell, Verdict) {
        for &(search_nodes, proof_nodes) in TURNS.iter().filter(|_| proof::applies_to(game.rules)) {
            let glimpse = meter.share(4, search_nodes, |meter| self.search_line(game, moves, meter));
            if glimpse.1.value.is_some() {
                return glimpse;
            }
            let prove = |meter: &mut _| proof::prove(game, glimpse.0, &mut self.table, meter);
            if let Some((best, value)) = meter.all_but_one_of(4, proof_nodes, prove) {
                return (best, Verdict::proved(value, None));
            }
        }
        self.search_line(game, moves, meter)
    }

    fn search_line(&mut self, game: &LineGame, moves: &[Cell], meter: &mut Meter) -> (Cell, Verdict) {
        self.geometry.take_if(|geometry| geometry.rules != game.rules);
        let board = Board::of(self.geometry.get_or_insert_with(|| Geometry::new(game.rules)), game, moves);
        let (found, sure_plies) = match game.rules.rule {
            Rule::Freestyle | Rule::Exact => {
                let evaluation = self.line_evaluation.get_or_insert_with(line::evaluation::Evaluation::shipped);
                (line::search::search(board, evaluation, &mut self.table, meter), 5)
            }
            Rule::Misere | Rule::MisereExact => (line::misere::search(board, meter), 2),
        };
        (cells::cell(found.best), Verdict::from_search(found.score, sure_plies))
    }

    /// How the mover would stand after each legal move.
    pub fn verdicts(&mut self, situation: Situation, meter: &mut Meter) -> Vec<(Cell, Verdict)> {
        let position = situation.position;
        if let Some(solved) = meter.share(2, u64::MAX, |meter| self.solve_moves(position, meter)) {
            return solved;
        }
        let unknown = |mv| (position.cell_of(mv), Verdict::from_search(0, 0));
        let mut verdicts: Vec<_> = position.moves().into_iter().map(unknown).collect();
        // A quick look proves many moves bad, which leaves longer for the rest.
        for rounds_left in [4, 1] {
            let mut open = verdicts.iter().filter(|(_, verdict)| verdict.value.is_none()).count();
            for (cell, verdict) in verdicts.iter_mut().filter(|(_, verdict)| verdict.value.is_none()) {
                *verdict = meter.share(open * rounds_left, u64::MAX, |meter| self.try_move(situation, *cell, meter));
                open -= 1;
            }
        }
        verdicts
    }

    /// How the mover would stand after one legal move.
    pub(super) fn try_move(
        &mut self,
        Situation { position, moves }: Situation,
        cell: Cell,
        meter: &mut Meter,
    ) -> Verdict {
        let (after, moves) = (position.after(position.move_at(cell)), [moves, &[cell]].concat());
        self.standing(Situation { position: &after, moves: &moves }, meter).before_move()
    }

    /// How the side to move stands, in a game that may be over.
    pub fn standing(&mut self, situation: Situation, meter: &mut Meter) -> Verdict {
        match situation.position.status() {
            Status::Playing => self.analyze(situation, meter).1,
            status => Verdict::finished(status, situation.position.turn()),
        }
    }
}
