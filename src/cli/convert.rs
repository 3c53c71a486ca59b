//! `tictactoe convert`: a record in one format in, and in another out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tictactoe::{Converted, Format, MAX_FILE_BYTES, convert_file};

/// Enough to see that a file is too long.
const MOST_BYTES: u64 = MAX_FILE_BYTES as u64 + 1;

pub fn run(file: Option<&Path>, to: Format, game: Option<usize>) -> io::Result<()> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(read)
            .map_err(|error| io::Error::other(format!("cannot read {:?}: {error}", path.display().to_string()))),
        None => read(io::stdin()),
    }?;
    let Converted { text, notes, .. } = convert_file(&bytes, to, game).map_err(io::Error::other)?;
    notes.iter().try_for_each(|note| writeln!(io::stderr(), "{note}"))?;
    write!(io::stdout(), "{text}{}", if text.ends_with('\n') { "" } else { "\n" })
}

fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
