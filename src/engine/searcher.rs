//! Picks the searches that suit a position, shares the budget among them, and owns their tables.

use super::budget::Meter;
use super::exhaustive::{MOST_EMPTY_CELLS, SmallGame, Solvable, Solver};
use super::lookahead::Lookahead;
use super::network::{Kind, Network};
use super::score::Found;
use super::situation::Situation;
use super::table::Table;
use super::verdict::Verdict;
use super::{proof, symmetry, ultimate};
use crate::play::Level;
use crate::rules::ultimate::ALL_NINE;
use crate::rules::{Cell, Move, Position, Rules, Status, Ultimate, bits};

/// Ultimate endgames with more empty cells in open boards are seldom solved in time.
const ENDGAME_CELLS: u32 = 28;
/// The line search is quick to find wins and the prover to find draws, so they take turns of this many nodes.
const TURNS: [(u64, u64); 2] = [(15_000, 80_000), (150_000, u64::MAX)];

/// The best move of those on offer, and how the mover stands.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub best: Cell,
    pub verdict: Verdict,
    /// How many single moves ahead the search has looked; 0 if none was needed.
    pub depth: u32,
}

/// Each table is made when it is first needed.
pub(crate) struct Searcher {
    pub(super) table: Table,
    pub(super) lookahead: Lookahead,
}

/// A question for the exhaustive solver, which may be put about either kind of game.
pub(super) trait Question {
    type Answer;

    fn ask(&mut self, solver: Solver, game: &impl Solvable, cell_of: impl Fn(Move) -> Cell) -> Option<Self::Answer>;
}

/// The best move but these.
struct BestMove<'a>(&'a [Cell]);

impl Question for BestMove<'_> {
    type Answer = Finding;

    fn ask(&mut self, mut solver: Solver, game: &impl Solvable, cell_of: impl Fn(Move) -> Cell) -> Option<Finding> {
        let Found { best, score } = if self.0.is_empty() {
            solver.best(game)?
        } else {
            let others = solver.scores(game)?.into_iter().filter(|found| !self.0.contains(&cell_of(found.best)));
            others.min_by_key(|found| -found.score)?
        };
        Some(Finding { best: cell_of(best), verdict: Verdict::solved(score), depth: 0 })
    }
}

struct EveryMove;

impl Question for EveryMove {
    type Answer = Vec<(Cell, Verdict)>;

    fn ask(
        &mut self,
        mut solver: Solver,
        game: &impl Solvable,
        cell_of: impl Fn(Move) -> Cell,
    ) -> Option<Self::Answer> {
        Some(solver.scores(game)?.iter().map(|found| (cell_of(found.best), Verdict::solved(found.score))).collect())
    }
}

/// Whether every position of this game is solved, whatever the budget.
pub(super) fn is_always_solved(position: &Position) -> bool {
    const { assert!(Level::SOLVED_CELLS <= MOST_EMPTY_CELLS) };
    Level::Best.is_perfect_at(position.variant())
}

/// Whether the solver or the prover takes a part in searching this position.
pub(super) fn may_be_solved(position: &Position) -> bool {
    match position {
        Position::Line(game) => game.count_moves() as usize <= MOST_EMPTY_CELLS || proof::applies_to(game.rules),
        Position::Ultimate(game) => open_cells(game) <= ENDGAME_CELLS,
    }
}

fn open_cells(game: &Ultimate) -> u32 {
    bits(!game.closed & ALL_NINE).map(|board| game.empty_squares(board).count_ones()).sum()
}

impl Searcher {
    /// It has no networks yet.
    pub fn new() -> Self {
        Self { table: Table::new(usize::MAX), lookahead: Lookahead::default() }
    }

    /// One with the same networks that has learned nothing, and has this much room to.
    pub fn novice(&self, table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), lookahead: self.lookahead.with_same_networks() }
    }

    pub fn limit_table(&mut self, most_bytes: usize) {
        self.table = Table::new(most_bytes);
    }

    pub fn load(&mut self, network: Network) {
        if self.lookahead.has(network.kind) {
            self.table.forget();
        }
        self.lookahead.load(network);
    }

    /// The network that must be loaded before this game is searched.
    pub fn missing_network(&self, position: &Position) -> Option<Kind> {
        Kind::of(position).filter(|&kind| !self.lookahead.has(kind) && !is_always_solved(position))
    }

    /// `None` if the position is too large, or the budget too small.
    pub(super) async fn solve<Q: Question>(
        &mut self,
        position: &Position,
        meter: &mut Meter,
        mut question: Q,
    ) -> Option<Q::Answer> {
        match position {
            Position::Line(game) if game.count_moves() as usize <= MOST_EMPTY_CELLS => {
                let small = SmallGame::new(game, &symmetry::of_position(position));
                let table = self.table.resize(game.count_moves() + 3);
                let ask = |meter: &mut _| {
                    question.ask(Solver { table, meter }, &small.start(), |mv| small.cells[usize::from(mv)])
                };
                meter.pause_if_due().await;
                if is_always_solved(position) { meter.run_unlimited(ask) } else { meter.run(ask).await }
            }
            Position::Ultimate(game) if open_cells(game) <= ENDGAME_CELLS => {
                let table = self.table.resize(ultimate::TABLE_BITS);
                meter.run(|meter| question.ask(Solver { table, meter }, game, |mv| game.cell_of(mv))).await
            }
            _ => None,
        }
    }

    /// Every legal move's exact verdict, if the solver can find them.
    pub async fn solve_moves(&mut self, position: &Position, meter: &mut Meter) -> Option<Vec<(Cell, Verdict)>> {
        self.solve(position, meter, EveryMove).await
    }

    /// The best move that is not `skipped`. There must be one.
    pub async fn analyze(&mut self, situation: Situation<'_>, skipped: &[Cell], meter: &mut Meter) -> Finding {
        let solve = async |meter: &mut _| self.solve(situation.position, meter, BestMove(skipped)).await;
        if let Some(solved) = meter.share(3, u64::MAX, solve).await {
            return solved;
        }
        if let Position::Line(game) = situation.position
            && proof::applies_to(game.rules)
        {
            for (search_nodes, proof_nodes) in TURNS {
                let glimpse =
                    meter.share(4, search_nodes, async |meter| self.search(situation, skipped, meter).await).await;
                if glimpse.verdict.value.is_some() {
                    return glimpse;
                }
                let prove = |meter: &mut _| proof::prove(game, glimpse.best, skipped, &mut self.table, meter);
                if let Some((best, value)) = meter.lend(3, 4, proof_nodes, async |meter| meter.run(prove).await).await {
                    return Finding { best, verdict: Verdict::proved(value, None), ..glimpse };
                }
            }
        }
        self.search(situation, skipped, meter).await
    }

    async fn search(&mut self, situation: Situation<'_>, skipped: &[Cell], meter: &mut Meter) -> Finding {
        let found = meter.run(|meter| self.lookahead.search(situation, skipped, &mut self.table, meter)).await;
        Finding { best: found.best, verdict: Verdict::from_search(found.score, found.sure_plies), depth: found.depth }
    }

    /// How the mover would stand after each legal move.
    pub async fn verdicts(&mut self, situation: Situation<'_>, meter: &mut Meter) -> Vec<(Cell, Verdict)> {
        let position = situation.position;
        if let Some(solved) = meter.share(2, u64::MAX, async |meter| self.solve_moves(position, meter).await).await {
            return solved;
        }
        let unknown = |mv| (position.cell_of(mv), Verdict::from_search(0, 0));
        let mut verdicts: Vec<_> = position.moves().into_iter().map(unknown).collect();
        // A quick look proves many moves bad, which leaves longer for the rest.
        for rounds_left in [4, 1] {
            if rounds_left == 1 && meter.is_spent() {
                break;
            }
            let mut open = verdicts.iter().filter(|(_, verdict)| verdict.value.is_none()).count();
            for (cell, verdict) in verdicts.iter_mut().filter(|(_, verdict)| verdict.value.is_none()) {
                let look = async |meter: &mut _| self.try_move(situation, *cell, meter).await;
                *verdict = meter.share(open * rounds_left, u64::MAX, look).await;
                open -= 1;
            }
        }
        verdicts
    }

    /// How the mover would stand after one legal move.
    pub async fn try_move(
        &mut self,
        Situation { position, moves }: Situation<'_>,
        cell: Cell,
        meter: &mut Meter,
    ) -> Verdict {
        let (after, moves) = (position.after(position.move_at(cell)), [moves, &[cell]].concat());
        self.standing(Situation { position: &after, moves: &moves }, meter).await.before_move()
    }

    /// How the side to move stands, in a game that may be over.
    pub async fn standing(&mut self, situation: Situation<'_>, meter: &mut Meter) -> Verdict {
        match situation.position.status() {
            Status::Playing => self.analyze(situation, &[], meter).await.verdict,
            status => Verdict::finished(status, situation.position.turn()),
        }
    }
}
