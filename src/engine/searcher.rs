//! Picks the searches that suit a position, shares the budget among them, and owns their tables.

use super::budget::Meter;
use super::drop::{self, board::Board};
use super::exhaustive::{MOST_EMPTY_CELLS, Rooted, SmallGame, Solver};
use super::lookahead::Lookahead;
use super::network::{Kind, Network};
use super::score::win_at;
use super::situation::Situation;
use super::table::Table;
use super::vanishing::Solution;
use super::verdict::{Value, Verdict};
use super::{line, proof, symmetry, ultimate};
use crate::rules::ultimate::ALL_NINE;
use crate::rules::{Cell, Position, Rules, SOLVED_CELLS, Status, Ultimate, bits};

/// Ultimate endgames with more empty cells in open boards are seldom solved in time.
const ENDGAME_CELLS: u32 = 28;
/// The line search is quick to find wins and the prover to find draws, so they take turns of this many nodes.
const TURNS: [(u64, u64); 2] = [(15_000, 80_000), (150_000, u64::MAX)];

/// Once a win by fours is known, the search has this many nodes to find a better one.
const QUICKER_WIN_NODES: u64 = 50_000;
/// In Cube, the search has this many nodes before the prover has its turn.
const SHORT_SEARCH_NODES: u64 = 2000;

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
    vanishing: Option<Solution>,
}

/// Exact answers about the moves of one position. `None` means that the budget is spent.
pub(super) trait Oracle {
    /// Every legal move, with its score.
    fn scores(&mut self) -> Option<Vec<(Cell, i32)>>;
    /// How many of the replies to a move lose.
    fn losing_replies(&mut self, cell: Cell) -> Option<usize>;

    /// The first of the best moves that are not `skipped`.
    fn best_but(&mut self, skipped: &[Cell]) -> Option<(Cell, i32)> {
        self.scores()?.into_iter().filter(|(cell, _)| !skipped.contains(cell)).min_by_key(|&(_, score)| -score)
    }

    fn best(&mut self) -> Option<(Cell, i32)> {
        self.best_but(&[])
    }
}

/// Whether every position of this game is solved, whatever the budget.
pub(super) fn is_always_solved(position: &Position) -> bool {
    const { assert!(SOLVED_CELLS <= MOST_EMPTY_CELLS) };
    position.variant().description().is_solved
}

/// Whether the solver or the prover takes a part in searching this position.
pub(super) fn may_be_solved(position: &Position) -> bool {
    match position {
        Position::Line(game) => game.count_moves() as usize <= MOST_EMPTY_CELLS || proof::applies_to(game.rules),
        Position::Ultimate(game) => open_cells(game) <= ENDGAME_CELLS,
        Position::Cube(game) => game.count_moves() as usize <= MOST_EMPTY_CELLS,
        Position::Vanishing(_) | Position::Drop(_) => true,
    }
}

fn open_cells(game: &Ultimate) -> u32 {
    bits(!game.closed & ALL_NINE).map(|board| game.empty_squares(board).count_ones()).sum()
}

impl Searcher {
    /// It has no networks yet.
    pub fn new() -> Self {
        Self { table: Table::new(usize::MAX), lookahead: Lookahead::default(), vanishing: None }
    }

    /// One with the same networks that has learned nothing, and has this much room to.
    pub fn novice(&self, table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), lookahead: self.lookahead.with_same_networks(), vanishing: None }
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

    pub(super) fn drop_four(&mut self) -> drop::Search<'_> {
        drop::Search { book: self.lookahead.book(), table: &mut self.table }
    }

    /// `None` if the position is too large, or the budget too small.
    pub(super) async fn solve<T>(
        &mut self,
        position: &Position,
        meter: &mut Meter,
        mut ask: impl FnMut(&mut dyn Oracle) -> Option<T>,
    ) -> Option<T> {
        match position {
            Position::Line(game) | Position::Cube(game) if game.count_moves() as usize <= MOST_EMPTY_CELLS => {
                let small = SmallGame::new(game, &symmetry::of_position(position));
                let (table, game) = (self.table.resize(game.count_moves() + 3), small.start());
                let cell_of = |mv| small.cells[usize::from(mv)];
                let ask = |meter: &mut _| ask(&mut Rooted { solver: Solver { table, meter }, game, cell_of });
                meter.pause_if_due().await;
                if is_always_solved(position) { meter.run_unlimited(ask) } else { meter.run(ask).await }
            }
            &Position::Ultimate(game) if open_cells(&game) <= ENDGAME_CELLS => {
                let (table, cell_of) = (self.table.resize(ultimate::TABLE_BITS), |mv| game.cell_of(mv));
                meter.run(|meter| ask(&mut Rooted { solver: Solver { table, meter }, game, cell_of })).await
            }
            Position::Vanishing(game) => {
                meter.pause_if_due().await;
                ask(&mut (Solution::for_game(&mut self.vanishing, game), game))
            }
            Position::Line(_) | Position::Cube(_) | Position::Ultimate(_) | Position::Drop(_) => None,
        }
    }

    /// Every legal move's exact verdict, if the solver can find them.
    pub async fn solve_moves(&mut self, position: &Position, meter: &mut Meter) -> Option<Vec<(Cell, Verdict)>> {
        if let Position::Drop(game) = position {
            return self.drop_four().verdicts(&Board::of(game), meter).await;
        }
        let scores = self.solve(position, meter, |oracle| oracle.scores()).await?;
        Some(scores.into_iter().map(|(cell, score)| (cell, Verdict::solved(score))).collect())
    }

    /// The best move that is not `skipped`. There must be one.
    pub async fn analyze(&mut self, situation: Situation<'_>, skipped: &[Cell], meter: &mut Meter) -> Finding {
        if let Position::Drop(game) = situation.position {
            return self.drop_four().analyze(&Board::of(game), skipped, meter).await;
        }
        let ask = |oracle: &mut dyn Oracle| if skipped.is_empty() { oracle.best() } else { oracle.best_but(skipped) };
        let solve = async |meter: &mut _| self.solve(situation.position, meter, ask).await;
        if let Some((best, score)) = meter.share(3, u64::MAX, solve).await {
            return Finding { best, verdict: Verdict::solved(score), depth: 0 };
        }
        if let Position::Line(game) = situation.position
            && proof::applies_to(game.rules)
        {
            for (search_nodes, proof_nodes) in TURNS {
                let short_search =
                    meter.share(4, search_nodes, async |meter| self.search(situation, skipped, meter).await).await;
                if short_search.verdict.value.is_some() {
                    return short_search;
                }
                let prove = |meter: &mut _| proof::prove(game, short_search.best, skipped, &mut self.table, meter);
                if let Some((best, value)) = meter.lend(3, 4, proof_nodes, async |meter| meter.run(prove).await).await {
                    return Finding { best, verdict: Verdict::proved(value, None), ..short_search };
                }
            }
        }
        if let (Position::Line(game), [], false) =
            (situation.position, skipped, situation.position.variant().is_misere())
        {
            let prove = |meter: &mut _| self.lookahead.win_by_fours(game, &mut self.table, meter);
            if let Some((best, plies)) = meter.share(3, u64::MAX, async |meter| meter.run(prove).await).await {
                // The search may know a quicker win.
                let found =
                    meter.share(1, QUICKER_WIN_NODES, async |meter| self.search(situation, &[], meter).await).await;
                let verdict = Verdict::from_search(win_at(plies), line::search::SURE_PLIES);
                return if found.verdict.value == Some(Value::Win) {
                    found
                } else {
                    Finding { best, verdict, ..found }
                };
            }
        }
        if let (Position::Cube(game), []) = (situation.position, skipped) {
            // A win that is near is found first, so that its length is known.
            let short_search =
                meter.share(8, SHORT_SEARCH_NODES, async |meter| self.search(situation, &[], meter).await).await;
            if short_search.verdict.value.is_some() {
                return short_search;
            }
            let prove = |meter: &mut _| self.lookahead.prove_cube_win(game, &mut self.table, meter);
            if let Some(best) = meter.lend(2, 3, u64::MAX, async |meter| meter.run(prove).await).await {
                return Finding { best, verdict: Verdict::proved(Value::Win, None), ..short_search };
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
