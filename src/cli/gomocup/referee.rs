//! The referee's lines. A thread reads them, so that `END` is heard during a search.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{io, process, thread};

use crate::cli::input::Input;

const MOST_WAITING_LINES: usize = 64;

static IS_THINKING: AtomicBool = AtomicBool::new(false);

pub struct Referee(Receiver<io::Result<String>>);

impl Referee {
    pub fn listen() -> Self {
        let (sender, lines) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || {
            let mut input = Input::new(io::stdin().lock());
            // An `END` that comes in one piece with the request is a script's, which wants its answer first.
            let mut is_scripted = false;
            while let Some(line) = input.line().transpose() {
                let is_end = line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case("END"));
                if is_end && !is_scripted && IS_THINKING.load(Ordering::SeqCst) {
                    process::exit(0);
                }
                is_scripted = input.has_more();
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self(lines)
    }

    pub fn line(&self) -> io::Result<Option<String>> {
        self.0.recv().ok().transpose()
    }
}

/// Runs a search, which `END` may cut short with the whole program.
pub fn until_end<T>(search: impl FnOnce() -> T) -> T {
    IS_THINKING.store(true, Ordering::SeqCst);
    let found = search();
    IS_THINKING.store(false, Ordering::SeqCst);
    found
}
