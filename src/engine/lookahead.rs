//! The depth-limited searches behind one door, with the networks and the table that they use.

use super::budget::Meter;
use super::drop::book::Book;
use super::line::board::{Board, Geometry};
use super::line::{self, cells};
use super::network::{Kind, Network};
use super::score::Progress;
use super::situation::Situation;
use super::table::Table;
use super::{cube, ultimate};
use crate::rules::{Cell, LineGame, LineRules, Position, Rule, Rules};

/// A network's weights are arranged for a game when that game is first searched.
#[derive(Default)]
pub(super) struct Lookahead {
    networks: [Option<Network>; Kind::ALL.len()],
    line: Option<LineTables>,
    ultimate: Option<Box<ultimate::Judge>>,
    cube: Option<Box<cube::Geometry>>,
}

struct LineTables {
    geometry: Geometry,
    judge: Option<Box<line::search::Judge>>,
}

impl LineTables {
    fn for_rules(kept: &mut Option<Self>, rules: LineRules) -> &mut Self {
        kept.take_if(|tables| tables.geometry.rules != rules);
        kept.get_or_insert_with(|| Self { geometry: Geometry::new(rules), judge: None })
    }
}

/// What a search found, with the move as a cell.
#[derive(Clone, Copy)]
pub(super) struct SearchResult {
    pub best: Cell,
    pub score: i32,
    /// In single moves.
    pub depth: u32,
    /// A proved result that takes longer than this may have a quicker way to it.
    pub sure_plies: u32,
}

fn weights(networks: &[Option<Network>], kind: Kind) -> &[i16] {
    &networks[kind as usize].as_ref().expect("a game's network is loaded before it is searched").weights
}

impl Lookahead {
    pub fn load(&mut self, network: Network) {
        let kind = network.kind as usize;
        (self.networks[kind], self.line, self.ultimate) = (Some(network), None, None);
    }

    pub fn with_same_networks(&self) -> Self {
        Self { networks: self.networks.clone(), ..Self::default() }
    }

    pub fn book(&self) -> Book<'_> {
        Book::new(self.networks[Kind::Drop as usize].as_ref().map_or(&[], |book| &book.weights))
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.networks[kind as usize].is_some()
    }

    /// The move that an earlier search liked here, if the table still has it.
    pub fn expected(&mut self, Situation { position, moves }: Situation, table: &mut Table) -> Option<Cell> {
        match position {
            Position::Line(game) => {
                let board = Board::of(&LineTables::for_rules(&mut self.line, game.rules).geometry, game, moves);
                // A forced block is never stored.
                let block = match game.rules.rule {
                    Rule::Freestyle | Rule::Exact => board.threats()[1].wins.iter().next(),
                    Rule::Misere | Rule::MisereExact => None,
                };
                let best = block.or_else(|| Some(table.resize(line::TABLE_BITS).entry(board.state.key, 0)?.best))?;
                board.state.empty.iter().find(|&slot| slot == best).map(cells::cell)
            }
            Position::Ultimate(game) => {
                let best = table.resize(ultimate::TABLE_BITS).entry(ultimate::key(game), 0)?.best;
                game.moves().contains(&best).then(|| game.cell_of(best))
            }
            Position::Cube(game) => cube::expected(game, self.cube.get_or_insert_default(), table),
            // Their searches leave no moves in the table.
            Position::Vanishing(_) | Position::Drop(_) => None,
        }
    }

    /// The first move of a win by fours, and its length in single moves.
    pub fn win_by_fours(&mut self, game: &LineGame, table: &mut Table, meter: &mut Meter) -> Option<(Cell, usize)> {
        let mut board = Board::of(&LineTables::for_rules(&mut self.line, game.rules).geometry, game, &[]);
        let (slot, plies) = line::threats::any_win_by_fours(&mut board, table.resize(line::TABLE_BITS), meter)??;
        Some((cells::cell(slot), plies))
    }

    pub fn prove_cube_win(&mut self, game: &LineGame, table: &mut Table, meter: &mut Meter) -> Option<Cell> {
        cube::prove_win(game, self.cube.get_or_insert_default(), table, meter).map(|mv| game.cell_of(mv))
    }

    /// The best move that is not `skipped`. It goes on from where the same search last stopped.
    pub fn search(
        &mut self,
        situation: Situation,
        skipped: &[Cell],
        table: &mut Table,
        meter: &mut Meter,
    ) -> SearchResult {
        let result = |Progress { found, depth }, best, sure_plies| SearchResult {
            best,
            score: found.score,
            depth: depth as u32,
            sure_plies,
        };
        match situation.position {
            Position::Line(game) => {
                let LineTables { geometry, judge } = LineTables::for_rules(&mut self.line, game.rules);
                let board = Board::of(geometry, game, situation.moves);
                let skipped: Vec<_> = skipped.iter().copied().map(cells::slot).collect();
                let (progress, sure_plies) = match game.rules.rule {
                    Rule::Freestyle | Rule::Exact => {
                        let network = Kind::of(situation.position).map(|kind| weights(&self.networks, kind));
                        let new = || line::search::Judge::new(network, geometry).into();
                        (
                            line::search::search(board, &skipped, judge.get_or_insert_with(new), table, meter),
                            line::search::SURE_PLIES,
                        )
                    }
                    Rule::Misere | Rule::MisereExact => {
                        let progress = line::misere::search(board, &skipped, table, meter);
                        (Progress { depth: 2 * progress.depth, ..progress }, line::misere::SURE_PLIES)
                    }
                };
                result(progress, cells::cell(progress.found.best), sure_plies)
            }
            Position::Ultimate(game) => {
                let new = || ultimate::Judge::new(weights(&self.networks, Kind::Ultimate)).into();
                let skipped: Vec<_> = skipped.iter().map(|&cell| game.move_at(cell)).collect();
                let progress = ultimate::search(game, &skipped, self.ultimate.get_or_insert_with(new), table, meter);
                result(progress, game.cell_of(progress.found.best), ultimate::SURE_PLIES)
            }
            Position::Cube(game) => {
                let skipped: Vec<_> = skipped.iter().map(|&cell| game.move_at(cell)).collect();
                let progress = cube::search(game, &skipped, self.cube.get_or_insert_default(), table, meter);
                result(progress, game.cell_of(progress.found.best), cube::SURE_PLIES)
            }
            Position::Vanishing(_) | Position::Drop(_) => unreachable!("these games have solvers of their own"),
        }
    }
}
