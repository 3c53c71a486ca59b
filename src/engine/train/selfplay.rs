//! Games between networks, from random openings.

use fastrand::Rng;

use super::played::{Played, Turn};
use crate::engine::budget::Meter;
use crate::engine::lookahead::{Lookahead, SearchResult};
use crate::engine::network::Network;
use crate::engine::score::{SCALE, is_proved};
use crate::engine::situation::Situation;
use crate::engine::table::Table;
use crate::rules::{Cell, Position, Rules, Status};

/// One move in this many is not the search's, so that the network also sees what follows a mistake.
const EXPLORE: u32 = 14;
/// The largest score of an opening that counts as balanced.
const BALANCED: i32 = 2 * SCALE;
/// A game that lasts this long is called a draw, since little is left to learn from it.
const LONGEST_GAME: usize = 110;

/// An empty board, and some random moves for it.
pub(super) type Opening = fn(&mut Rng) -> (Position, Vec<Cell>);

pub(super) struct Player {
    lookahead: Lookahead,
    table: Table,
    nodes: u64,
}

impl Player {
    pub fn new(network: &Network, nodes: u64) -> Self {
        let mut lookahead = Lookahead::default();
        lookahead.load(network.clone());
        Self { lookahead, table: Table::new(64 * nodes as usize), nodes }
    }

    fn search(&mut self, game: &Game, skipped: &[Cell], nodes: u64) -> SearchResult {
        let situation = Situation { position: &game.position, moves: &game.moves };
        self.lookahead.search(situation, skipped, &mut self.table, &mut Meter::nodes(nodes))
    }

    /// A move that may well be a mistake: the best at a glance among a few.
    fn explore(&mut self, game: &Game, rng: &mut Rng) -> Cell {
        let mut cells: Vec<_> = game.position.moves().into_iter().map(|mv| game.position.cell_of(mv)).collect();
        rng.shuffle(&mut cells);
        self.search(game, &cells[cells.len().div_ceil(5)..], 0).best
    }

    fn opening(&mut self, opening: Opening, wants_balance: bool, rng: &mut Rng) -> Game {
        loop {
            let (mut position, moves) = opening(rng);
            moves.iter().for_each(|&cell| position.place(position.move_at(cell)));
            let game = Game { position, moves };
            // A glance turns most away cheaply.
            let mut is_balanced = |nodes| self.search(&game, &[], nodes).score.abs() <= BALANCED;
            if !wants_balance || is_balanced(0) && is_balanced(500) {
                return game;
            }
        }
    }
}

#[derive(Clone)]
struct Game {
    position: Position,
    moves: Vec<Cell>,
}

impl Game {
    /// `choose` gives each move, and what the search thought. The game stops at the first proof, since
    /// the search needs no help from there on. Returns the first player's points too.
    fn play(mut self, mut choose: impl FnMut(&Self) -> (Cell, SearchResult)) -> (Played, f64) {
        let mut turns: Vec<_> = self.moves.iter().map(|&played| Turn { played, searched: None }).collect();
        while self.position.status() == Status::Playing && self.moves.len() < LONGEST_GAME {
            let (played, SearchResult { best, score, .. }) = choose(&self);
            turns.push(Turn { played, searched: Some((best, score)) });
            if is_proved(score) {
                return (Played(turns), f64::from((score > 0) == self.moves.len().is_multiple_of(2)));
            }
            self.position.place(self.position.move_at(played));
            self.moves.push(played);
        }
        // A win in one is always proved, so only a draw ends here.
        (Played(turns), 0.5)
    }
}

pub(super) fn practise(player: &mut Player, opening: Opening, rng: &mut Rng) -> Played {
    let game = player.opening(opening, rng.u32(..4) > 0, rng);
    let choose = |game: &Game| {
        let found = player.search(game, &[], player.nodes);
        (if rng.u32(..EXPLORE) == 0 { player.explore(game, rng) } else { found.best }, found)
    };
    game.play(choose).0
}

/// One opening with both colours, and the points that the first of the `players` took. They are made
/// anew for each game, since what they remembered of the first would tilt the second.
pub(super) fn pair(players: impl Fn() -> [Player; 2], opening: Opening, rng: &mut Rng) -> ([Played; 2], f64) {
    let game = players()[rng.usize(..2)].opening(opening, true, rng);
    let [(first, as_x), (second, as_o)] = [0, 1].map(|x| {
        let mut players = players();
        game.clone().play(|game| {
            let player = &mut players[(x + game.moves.len()) % 2];
            let found = player.search(game, &[], player.nodes);
            (found.best, found)
        })
    });
    ([first, second], as_x + 1.0 - as_o)
}
