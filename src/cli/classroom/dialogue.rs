//! Types one game into a student's program, and compares what it says with what the exercise's class would.

use std::io;
use std::time::{Duration, Instant};

use tictactoe::TicTacToe;

use super::indented;
use super::process::{Process, Silence, TIME_TO_START, printable};
use super::transcript::{Event, events_in};

const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
/// After a wrong answer, a program is watched this much longer, to see if it crashes or prints without end.
const TIME_TO_GO_WRONG: Duration = Duration::from_millis(300);
const MOST_OUTPUT_BYTES: usize = 64 * 1024;
const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 100;

/// Why a program's output stops.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Silent(Silence),
    Endless,
}

pub struct Student<'a> {
    command: &'a str,
    /// It shows nothing until it exits, as a C program does in a pipe, so it is given all of its input at once.
    holds_output: bool,
}

fn expected_events(words: &[&str]) -> Vec<Event> {
    let mut game = TicTacToe::new();
    let mut events = vec![Event::board(&game), Event::Prompt('X')];
    for word in words {
        let is_legal = game.play(word);
        events.push(if is_legal { Event::board(&game) } else { Event::Refusal });
        if game.won() || game.stalemate() {
            events.push(if game.won() { Event::Win(game.player()) } else { Event::Stalemate });
            break;
        } else if is_legal {
            game.switch_turn();
        }
        events.push(Event::Prompt(game.player()));
    }
    events
}

fn count_prompts(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Prompt(_))).count()
}

/// Adds what comes next to `output`.
fn listen(process: &Process, output: &mut Vec<u8>, deadline: Instant) -> Result<(), Stop> {
    output.extend(process.read(deadline).map_err(Stop::Silent)?);
    if output.len() > MOST_OUTPUT_BYTES { Err(Stop::Endless) } else { Ok(()) }
}

impl<'a> Student<'a> {
    pub fn new(command: &'a str) -> Self {
        Self { command, holds_output: false }
    }

    /// What went wrong, if anything. The words need not finish the game.
    pub fn fault_in(&mut self, words: &[&str]) -> io::Result<Option<String>> {
        let (expected, mut process) = (expected_events(words), Process::start(self.command)?);
        let is_whole_game = !matches!(expected.last(), Some(Event::Prompt(_)));
        let (mut output, mut sent) = (Vec::new(), 0);
        let mut deadline = Instant::now() + TIME_TO_START;
        let stop = loop {
            let events = events_in(&printable(&output), false);
            if !is_whole_game && events.starts_with(&expected) {
                return Ok(None);
            } else if !expected.starts_with(&events) {
                let deadline = Instant::now() + TIME_TO_GO_WRONG;
                let stop = std::iter::repeat_with(|| listen(&process, &mut output, deadline)).find_map(Result::err);
                break stop.filter(|&stop| stop != Stop::Silent(Silence::Waiting));
            }
            // One word for each prompt, as a person types: a new Scanner for each move would swallow any more.
            let due = if self.holds_output { words.len() } else { count_prompts(&events).min(words.len()) };
            for word in &words[sent..due] {
                process.send(word);
                deadline = deadline.max(Instant::now() + TIME_TO_ANSWER);
            }
            sent = due;
            if self.holds_output {
                process.close_input();
            }
            match listen(&process, &mut output, deadline) {
                Ok(()) => {}
                Err(Stop::Silent(Silence::Waiting)) if output.is_empty() && !self.holds_output => {
                    self.holds_output = true
                }
                Err(stop) => break Some(stop),
            }
        };

        let text = printable(&output);
        let events = events_in(&text, true);
        let agreed = expected.iter().zip(&events).take_while(|(one, other)| one == other).count();
        let (wanted, came) = (expected.get(agreed), events.get(agreed));
        let mishap = match stop {
            None => None,
            Some(Stop::Endless) => Some("It prints without end.".into()),
            Some(Stop::Silent(Silence::Waiting)) if wanted.is_none() => {
                Some("It hangs, or keeps running, after the result. One run is one game.".into())
            }
            Some(Stop::Silent(Silence::Waiting)) => Some("It hangs, or waits for input without a prompt.".into()),
            Some(Stop::Silent(Silence::Closed)) => match process.exit_status()? {
                Some(status) if !status.success() => Some(format!("It crashed ({status}).")),
                _ => (wanted.is_some() && came.is_none()).then(|| "It exited too soon.".into()),
            },
        };
        if wanted.is_none() && came.is_none() && mishap.is_none() {
            return Ok(None);
        }
        // It may only have been slow to start, and so have failed for being given its input all at once.
        self.holds_output = false;
        let typed = &words[..count_prompts(&expected[..agreed]).min(words.len())];
        let mut report = vec![
            if typed.is_empty() { "Before any move:".into() } else { format!("After typing {}:", typed.join(" ")) },
            side_by_side(
                &describe("Expected", wanted, "the program to end"),
                &describe("Got", came, "nothing of the kind"),
            ),
        ];
        // What was taken for a prompt may not look like one.
        if matches!(came, None | Some(Event::Prompt(_))) && !text.trim().is_empty() {
            report.push(format!("Its output ends:\n{}", indented(&last_lines(&text))));
        }
        report.extend(Some(process.with_errors(mishap.unwrap_or_default())).filter(|text| !text.is_empty()));
        Ok(Some(report.join("\n")))
    }
}

fn describe(verb: &str, event: Option<&Event>, otherwise: &str) -> String {
    event.map_or(format!("{verb} {otherwise}."), |event| format!("{verb} {}:\n{event}", event.name()))
}

fn side_by_side(left: &str, right: &str) -> String {
    let [left, right] = [left, right].map(|text| text.lines().collect::<Vec<_>>());
    let line = |index| format!("{:36}{}", left.get(index).unwrap_or(&""), right.get(index).unwrap_or(&""));
    indented(&(0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n"))
}

fn last_lines(text: &str) -> String {
    let lines: Vec<String> = text.trim_end().lines().map(|line| line.chars().take(SHOWN_COLUMNS).collect()).collect();
    lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
}
