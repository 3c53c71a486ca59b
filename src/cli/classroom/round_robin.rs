//! `tictactoe match`: every player meets every other, with marks swapped each game.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::json;
use tictactoe::{Budget, Engine, Game, Level, Player, Status};

use super::indented;
use super::player::Program;
use crate::cli::arguments::Match;
use crate::cli::play::random_seed;

/// One player's wins, ties and losses against another.
type Tally = [u32; 3];

struct Played {
    game: Game,
    result: Status,
    /// Why the loser forfeited.
    cause: Option<String>,
}

pub fn run(options: &Match) -> io::Result<()> {
    let Match { players, games, json, .. } = options;
    let pairs: Vec<_> =
        (0..players.len()).flat_map(|one| (one + 1..players.len()).map(move |other| [one, other])).collect();
    let mut tallies = vec![vec![Tally::default(); players.len()]; players.len()];
    let (total, mut done) = (pairs.len() * *games as usize, 0);
    for mut pair in pairs {
        // A level keeps what it has learned for as long as it meets the same opponent.
        let mut engines = [Engine::new(), Engine::new()];
        for number in 0..*games {
            let [x, o] = pair.map(|index| players[index].as_str());
            let seed = options.seed.map_or_else(random_seed, |first| first.wrapping_add(number.into()));
            let played = play([x, o], &mut engines, seed, options)?;
            done += 1;
            writeln!(io::stderr(), "Game {done} of {total}: {}", played.in_words(x, o))?;
            if *json {
                writeln!(io::stdout(), "{}", played.in_json(x, o))?;
            }
            let column = match played.result {
                Status::Won(winner) => 2 * usize::from(winner == Player::O),
                _ => 1,
            };
            tallies[pair[0]][pair[1]][column] += 1;
            tallies[pair[1]][pair[0]][2 - column] += 1;
            pair.reverse();
            engines.reverse();
        }
    }
    if *json { Ok(()) } else { print_table(players, &tallies) }
}

/// `names` and `engines` are X's and then O's.
fn play(names: [&str; 2], engines: &mut [Engine; 2], seed: u64, options: &Match) -> io::Result<Played> {
    enum Seat {
        Level(Level),
        Program(Program),
    }
    let seat =
        |name: &str| name.parse().map(Seat::Level).or_else(|_| Program::start(name, options.ms).map(Seat::Program));
    let (mut seats, mut game) = ([seat(names[0])?, seat(names[1])?], Game::new(options.variant));
    let budget = options.nodes.map_or(Budget::Millis(options.ms), Budget::Nodes);
    while game.status() == Status::Playing {
        let index = usize::from(game.turn() == Player::O);
        match &mut seats[index] {
            Seat::Level(level) => {
                let cell = engines[index].choose(&game, *level, budget, seed).expect("the game is not over");
                game.play_cell(cell).map_err(io::Error::other)?;
            }
            Seat::Program(program) => {
                if let Err(cause) = program.play(&mut game)? {
                    return Ok(Played { result: Status::Won(game.turn().opponent()), game, cause: Some(cause) });
                }
            }
        }
    }
    Ok(Played { result: game.status(), game, cause: None })
}

impl Played {
    fn in_words(&self, x: &str, o: &str) -> String {
        let result = match self.result {
            Status::Won(winner) => format!("{winner} wins"),
            _ => "a tie".into(),
        };
        let forfeit = self.cause.as_ref().map(|cause| indented(&format!("{} forfeits. {cause}", self.game.turn())));
        let first = format!("{x} (X) against {o} (O), {result}: {}", self.game.record());
        [first].into_iter().chain(forfeit).collect::<Vec<_>>().join("\n")
    }

    fn in_json(&self, x: &str, o: &str) -> serde_json::Value {
        let mut line = json!({ "x": x, "o": o, "record": self.game.record(), "result": self.result.to_string() });
        if let Some(cause) = &self.cause {
            line["cause"] = cause.as_str().into();
        }
        line
    }
}

/// The best first. A win is a point and a tie half of one. The last columns are against each player, by number.
fn print_table(players: &[String], tallies: &[Vec<Tally>]) -> io::Result<()> {
    let sum = |player: usize| [0, 1, 2].map(|column| tallies[player].iter().map(|tally| tally[column]).sum::<u32>());
    let half_points = |player: usize| 2 * sum(player)[0] + sum(player)[1];
    let mut order: Vec<_> = (0..players.len()).collect();
    order.sort_by_key(|&player| Reverse(half_points(player)));

    let heads = ["player", "points", "won", "tied", "lost"].map(String::from);
    let mut rows =
        vec![heads.into_iter().chain((1..=order.len()).map(|place| format!("v {place}"))).collect::<Vec<_>>()];
    for (place, &player) in (1..).zip(&order) {
        let against = |&other: &usize| match tallies[player][other] {
            _ if other == player => "-".into(),
            [won, tied, lost] => format!("{won}-{tied}-{lost}"),
        };
        let first = [format!("{place}. {}", players[player]), format!("{:.1}", f64::from(half_points(player)) / 2.0)];
        rows.push(
            first
                .into_iter()
                .chain(sum(player).map(|count| count.to_string()))
                .chain(order.iter().map(against))
                .collect(),
        );
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in &rows {
        let figures: String = (1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column))).collect();
        writeln!(io::stdout(), "{:<2$}{}", row[0], figures, width(0))?;
    }
    Ok(())
}
