//! `tictactoe convert`: a record in one format in, and in another out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tictactoe::{Format, MAX_RECORD_BYTES, convert};

/// Enough to see that a text is too long, even in UTF-16.
const MOST_BYTES: u64 = 2 * MAX_RECORD_BYTES as u64 + 4;

pub fn run(file: Option<&Path>, to: Format) -> io::Result<()> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(read)
            .map_err(|error| io::Error::other(format!("cannot read {:?}: {error}", path.display().to_string()))),
        None => read(io::stdin()),
    }?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let converted = convert(&text, to).map_err(io::Error::other)?;
    write!(io::stdout(), "{converted}{}", if converted.ends_with('\n') { "" } else { "\n" })
}

fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
