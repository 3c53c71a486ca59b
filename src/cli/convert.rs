//! `tictactoe convert`: a record in one format in, and in another out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tictactoe::{Format, MAX_FILE_BYTES, convert_bytes};

/// Enough to see that a file is too long.
const MOST_BYTES: u64 = MAX_FILE_BYTES as u64 + 1;

pub fn run(file: Option<&Path>, to: Format) -> io::Result<()> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(read)
            .map_err(|error| io::Error::other(format!("cannot read {:?}: {error}", path.display().to_string()))),
        None => read(io::stdin()),
    }?;
    let converted = convert_bytes(&bytes, to).map_err(io::Error::other)?;
    write!(io::stdout(), "{converted}{}", if converted.ends_with('\n') { "" } else { "\n" })
}

fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
