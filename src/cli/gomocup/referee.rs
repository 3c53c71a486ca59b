//! The referee's lines. A thread reads them, so that `END` is heard during a search.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{io, process, thread};

use crate::cli::input::Input;

const MOST_WAITING_LINES: usize = 64;

/// Each thread sets its own and then reads the other's, so one of them sees both, whichever comes first.
static IS_THINKING: AtomicBool = AtomicBool::new(false);
static HAS_ENDED: AtomicBool = AtomicBool::new(false);

fn set_and_exit_if_both(own: &AtomicBool, other: &AtomicBool) {
    own.store(true, Ordering::SeqCst);
    if other.load(Ordering::SeqCst) {
        process::exit(0);
    }
}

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
                if is_end && !is_scripted {
                    set_and_exit_if_both(&HAS_ENDED, &IS_THINKING);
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
    set_and_exit_if_both(&IS_THINKING, &HAS_ENDED);
    let found = search();
    IS_THINKING.store(false, Ordering::SeqCst);
    found
}
