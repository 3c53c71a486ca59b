//! Somebody's program, which may do anything. No call here waits on it without a deadline, and it is killed,
//! with all that it has started, when it is dropped or when we are interrupted.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::indented;

/// What a program has to start in, beyond its time for an answer.
pub const TIME_TO_START: Duration = Duration::from_secs(5);
const KEPT_ERROR_BYTES: usize = 2000;
const SHOWN_ERROR_LINES: usize = 8;
/// A program that has closed its output has this long to exit, and to finish writing its errors.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(2);
/// The exit codes of `sh` for a command that it cannot run or find.
const CANNOT_RUN: [i32; 2] = [126, 127];
const INTERRUPTED: i32 = 130;

/// Each is in a group of its own, so that its children can be killed too. On Unix, Ctrl-C then reaches only us.
static RUNNING: Mutex<Vec<Box<dyn ChildWrapper>>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(child: &mut dyn ChildWrapper) {
    // It may have gone already, which is all that is wanted.
    let _ = child.start_kill();
    let _ = child.wait();
}

fn kill_all_and_exit() {
    // The lock is held to the end, so that no other program is started.
    let mut running = lock(&RUNNING);
    running.iter_mut().for_each(|child| kill(child.as_mut()));
    process::exit(INTERRUPTED);
}

#[cfg(unix)]
fn in_shell(line: &str) -> CommandWrap {
    let mut command = CommandWrap::with_new("sh", |shell| piped(shell.args(["-c", line])));
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
fn in_shell(line: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut command = CommandWrap::with_new("cmd", |shell| piped(shell.raw_arg(format!("/S /C \"{line}\""))));
    command.wrap(process_wrap::std::JobObject);
    command
}

fn piped(command: &mut Command) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
}

/// Hands on what arrives until the pipe closes, or `take` returns false.
fn drain(mut pipe: impl Read + Send + 'static, mut take: impl FnMut(&[u8]) -> bool + Send + 'static) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while pipe.read(&mut buffer).is_ok_and(|count| count > 0 && take(&buffer[..count])) {}
    })
}

/// What a program wrote, without its colours, or anything else that could steer the terminal that it is shown in.
pub fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    strip_ansi_escapes::strip_str(text)
}

/// Why nothing more has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Silence {
    Waiting,
    Closed,
}

pub struct Process {
    id: u32,
    command: String,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    error_reader: JoinHandle<()>,
    has_written: Cell<bool>,
}

impl Process {
    /// The command is run by the system's shell.
    pub fn start(command: &str) -> io::Result<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| ctrlc::set_handler(kill_all_and_exit).expect("no other handler has been set"));
        let mut running = lock(&RUNNING);
        let mut child = in_shell(command).spawn()?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else { unreachable!("all three are piped") };

        // A thread writes, since a program that does not read would block us once the pipe is full.
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (chunks, output) = mpsc::sync_channel(16);
        drain(stdout, move |bytes| chunks.send(bytes.to_vec()).is_ok());
        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&errors);
        let error_reader = drain(stderr, move |bytes| {
            let mut kept = lock(&kept);
            kept.extend(bytes);
            let excess = kept.len().saturating_sub(KEPT_ERROR_BYTES);
            kept.drain(..excess);
            true
        });
        let id = child.id();
        running.push(child);
        Ok(Self {
            id,
            command: command.into(),
            input: Some(input),
            output,
            errors,
            error_reader,
            has_written: Cell::new(false),
        })
    }

    pub fn send(&self, line: &str) {
        // If it has stopped reading, that shows in what it answers.
        let _ = self.input.as_ref().map(|input| input.send(format!("{line}\n")));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&self, deadline: Instant) -> Result<Vec<u8>, Silence> {
        // Checked first, since endless output would never let the wait run out.
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Waiting)?;
        self.output.recv_timeout(left).inspect(|_| self.has_written.set(true)).map_err(|cause| match cause {
            RecvTimeoutError::Timeout => Silence::Waiting,
            RecvTimeoutError::Disconnected => Silence::Closed,
        })
    }

    /// How a program ended that has closed its output, if it has. It is an error if it could not even be started.
    pub fn exit_status(&self) -> io::Result<Option<ExitStatus>> {
        let (deadline, mut status) = (Instant::now() + TIME_TO_EXIT, None);
        while (status.is_none() || !self.error_reader.is_finished()) && Instant::now() < deadline {
            thread::sleep(POLL);
            if let Some(child) = lock(&RUNNING).iter_mut().find(|child| child.id() == self.id) {
                status = child.try_wait()?;
            }
        }
        let cannot_run = status.and_then(|status| status.code()).is_some_and(|code| CANNOT_RUN.contains(&code));
        if cannot_run && !self.has_written.get() {
            return Err(io::Error::other(self.with_errors(format!("\"{}\" could not be started.", self.command))));
        }
        Ok(status)
    }

    /// Adds the last lines of its standard error, if there are any.
    pub fn with_errors(&self, sentence: String) -> String {
        let text = printable(lock(&self.errors).make_contiguous());
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        match &lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..] {
            [] => sentence,
            last => format!("{sentence} Its standard error ends:\n{}", indented(&last.join("\n"))).trim_start().into(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = lock(&RUNNING);
        if let Some(index) = running.iter().position(|child| child.id() == self.id) {
            kill(running.swap_remove(index).as_mut());
        }
    }
}
