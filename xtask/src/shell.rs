//! Running programs and walking folders. Relative paths start at the project's root.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    // Read when run, not when compiled, so that a checkout can be moved or share a build folder.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).parent().expect("xtask is inside the project").to_owned()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command from words separated by spaces. Add paths with `arg`, since they may hold spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words);
    command
}

pub trait Run {
    /// Fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;

    /// What the program prints, if it succeeds.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed", describe(self));
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Runs two builds at once, since each has long stretches on one core.
pub fn together(one: impl FnOnce() -> Result<()> + Send, other: impl FnOnce() -> Result<()>) -> Result<()> {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        one.join().expect("a build does not panic").and(other)
    })
}

/// Looks a program up on PATH.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{program}{ending}"))))
        .find(|path| path.is_file())
}

/// Every file below a folder, sorted. Hidden ones are a desktop's litter, which hosts refuse to serve.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("could not read {}", folder.display()))? {
        let path = entry?.path();
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        }
        if path.is_dir() { found.extend(files(&path)?) } else { found.push(path) }
    }
    found.sort();
    Ok(found)
}

pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Whether `output` is missing, or older than what it is made from or than this program, which makes it.
pub fn is_stale(output: &Path, input: &Path) -> Result<bool> {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified());
    let newest = modified(input)?.max(modified(&env::current_exe()?)?);
    Ok(modified(output).ok().is_none_or(|made| made < newest))
}
