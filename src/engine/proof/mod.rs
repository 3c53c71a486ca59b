//! Proves who wins a line game on up to 64 cells, each a bit of a `u64`. It asks only "can this
//! player force a line?", once for each side, and so does not learn how long a win takes.
//!
//! It relies on an extra mark never being a burden, which is not so in misère or under the exact rule.

mod breaker;
mod survey;

use breaker::MakerBreaker;
use survey::{Survey, ranked};

use super::budget::Meter;
use super::table::{Table, mix};
use super::verdict::Value;
use super::windows::Window;
use crate::rules::{Cell, Kind, LineGame, LineRules, Rule, Rules, Size, Variant, bits};

const TABLE_BITS: u32 = 21;
/// Positions with more marks are seldom symmetrical.
const MOST_MARKS_FOR_SYMMETRY: u32 = 6;

pub(super) fn applies_to(rules: LineRules) -> bool {
    let overlines_fit = rules.size.rows.max(rules.size.columns) > rules.length;
    let is_sound = match rules.rule {
        Rule::Freestyle => true,
        Rule::Exact => !overlines_fit,
        Rule::Misere | Rule::MisereExact => false,
    };
    is_sound && rules.size.area() <= 64
}

/// The mover's value, if the `skipped` moves are left aside, and a move that gets it: `favourite` if that will do.
pub(super) fn prove(
    game: &LineGame,
    favourite: Cell,
    skipped: &[Cell],
    table: &mut Table,
    meter: &mut Meter,
) -> Option<(Cell, Value)> {
    let size = game.rules.size;
    let marks = |player| mask(size, size.cells().filter(|&cell| game.mark(cell) == Some(player)));
    let (own, other) = (marks(game.turn()), marks(game.turn().opponent()));
    let lines: Vec<u64> = Window::all(game.rules).into_iter().map(|window| mask(size, window.cells)).collect();
    let salt = lines.iter().fold(0, |salt, line| mix(salt ^ line));
    let symmetries = Variant(Kind::Line(game.rules)).description().symmetries;
    let oracle = MakerBreaker { table: table.resize(TABLE_BITS), meter, needs: Vec::new() };
    let mut prover = Prover { size, symmetries, lines, salt, oracle };

    let favourite = 1 << size.index(favourite);
    let (own_survey, other_survey) = (prover.survey(own, other), prover.survey(other, own));
    let cell = |bit: u64| size.cell(bit.trailing_zeros() as usize);
    let allowed = mask(size, size.cells()) & !(own | other | mask(size, skipped.iter().copied()));
    if own_survey.wins & allowed != 0 {
        return Some((cell(own_survey.wins & allowed), Value::Win));
    }
    let others = ranked(prover.distinct(allowed & !favourite, own, other), &own_survey.interest(&other_survey));
    let mut holds = None;
    for mv in [favourite].into_iter().chain(others) {
        if holds.is_none() {
            if prover.attack(other, own | mv)? {
                continue;
            }
            holds = Some(mv);
        }
        if prover.defend(own | mv, other)? {
            return Some((cell(mv), Value::Win));
        }
    }
    Some(holds.map_or((cell(favourite), Value::Loss), |mv| (cell(mv), Value::Draw)))
}

fn mask(size: Size, cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().map(|cell| 1 << size.index(cell)).sum()
}

struct Prover<'a> {
    size: Size,
    symmetries: &'static [usize],
    lines: Vec<u64>,
    salt: u64,
    oracle: MakerBreaker<'a>,
}

fn needs(lines: &[u64], own: u64, other: u64) -> impl Iterator<Item = u64> {
    lines.iter().filter(move |&line| line & other == 0).map(move |line| line & !own)
}

impl Prover<'_> {
    fn survey(&self, own: u64, other: u64) -> Survey {
        Survey::new(needs(&self.lines, own, other))
    }

    /// Whether the attacker, who is to move, can force a line.
    fn attack(&mut self, attacker: u64, defender: u64) -> Option<bool> {
        self.oracle.meter.tick()?;
        let (own, other) = (self.survey(attacker, defender), self.survey(defender, attacker));
        if own.wins != 0 {
            return Some(true);
        } else if other.wins != 0 {
            return Some(other.wins.is_power_of_two() && self.defend(attacker | other.wins, defender)?);
        } else if own.forks != 0 || own.live == 0 {
            return Some(own.forks != 0);
        }
        self.remembered(self.key(attacker, defender, 0), |prover| {
            if prover.wins_by_fours(attacker, defender, &own, own.fours)? {
                return Some(true);
            }
            for mv in prover.tries(&own, &other, attacker, defender) {
                if prover.defend(attacker | mv, defender)? {
                    return Some(true);
                }
            }
            Some(false)
        })
    }

    /// Whether the attacker can force a line when the defender is to move.
    fn defend(&mut self, attacker: u64, defender: u64) -> Option<bool> {
        self.oracle.meter.tick()?;
        let (own, other) = (self.survey(defender, attacker), self.survey(attacker, defender));
        if own.wins != 0 {
            return Some(false);
        } else if other.wins != 0 {
            return Some(!other.wins.is_power_of_two() || self.attack(attacker, defender | other.wins)?);
        } else if own.forks != 0 {
            return Some(false);
        }
        self.remembered(self.key(attacker, defender, 1), |prover| {
            if prover.oracle.holds(needs(&prover.lines, attacker, defender))?
                || prover.wins_by_fours(defender, attacker, &own, own.fours)?
            {
                return Some(false);
            }
            for mv in prover.tries(&own, &other, attacker, defender) {
                if !prover.attack(attacker, defender | mv)? {
                    return Some(false);
                }
            }
            Some(true)
        })
    }

    /// The moves that leave the opponent no fork or that force a reply, the likeliest first.
    fn tries(&self, own: &Survey, other: &Survey, attacker: u64, defender: u64) -> impl Iterator<Item = u64> + use<> {
        let moves = self.distinct((own.live | other.live) & (other.defences() | own.fours), attacker, defender);
        ranked(moves, &own.interest(other))
    }

    /// Tries `fours`, then only fours that those make: a quick way to most wins.
    fn wins_by_fours(&mut self, own: u64, other: u64, survey: &Survey, fours: u64) -> Option<bool> {
        for four in bits(fours) {
            self.oracle.meter.tick()?;
            let (own, other) = (own | 1 << four, other | survey.partners[four]);
            let after = self.survey(own, other);
            let blocks: u64 =
                needs(&self.lines, other, own).filter(|need| need.is_power_of_two()).fold(0, |a, b| a | b);
            let (forks, fours) = match blocks.count_ones() {
                0 => (after.forks, after.fours & !survey.fours),
                1 => (after.forks & blocks, after.fours & blocks),
                _ => continue,
            };
            if forks != 0 || self.wins_by_fours(own, other, &after, fours)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Marks on no open line make no difference, so the key is made from what the lines need.
    fn key(&self, attacker: u64, defender: u64, turn: u64) -> u64 {
        let sum = |own, other| needs(&self.lines, own, other).fold(0, |sum: u64, need| sum.wrapping_add(mix(need)));
        mix(sum(attacker, defender) ^ self.salt ^ turn) ^ sum(defender, attacker)
    }

    fn remembered(&mut self, key: u64, search: impl FnOnce(&mut Self) -> Option<bool>) -> Option<bool> {
        if let Some(known) = self.oracle.table.get(key) {
            return Some(known == 1);
        }
        let wins = search(self)?;
        self.oracle.table.put(key, wins.into());
        Some(wins)
    }

    /// One move from each set of moves that are mirror images of each other.
    fn distinct(&self, mut moves: u64, own: u64, other: u64) -> u64 {
        let size = self.size;
        for &symmetry in self.symmetries.iter().filter(|_| (own | other).count_ones() <= MOST_MARKS_FOR_SYMMETRY) {
            let image = |cell| size.index(size.reflect(size.cell(cell), symmetry));
            if [own, other].iter().all(|&marks| bits(marks).all(|cell| marks >> image(cell) & 1 == 1)) {
                let copies = bits(moves).filter(|&cell| image(cell) < cell && moves >> image(cell) & 1 == 1);
                moves &= !copies.map(|cell| 1 << cell).sum::<u64>();
            }
        }
        moves
    }
}
