//! Reads words and lines in bounded memory, whatever bytes arrive.

use std::io::{self, BufRead, BufReader};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use tictactoe::MAX_RECORD_BYTES;

/// Text is cut off after this many bytes, which is enough for every parser to call it too long.
const KEPT_BYTES: usize = MAX_RECORD_BYTES + 2;

/// As UTF-8, if a byte-order mark says that it is something else. The decoder alone would wait for three bytes.
pub fn decoded(mut reader: impl BufRead + 'static) -> io::Result<Box<dyn BufRead>> {
    let has_mark = Encoding::for_bom(reader.fill_buf()?).is_some();
    Ok(if has_mark { Box::new(BufReader::new(DecodeReaderBytes::new(reader))) } else { Box::new(reader) })
}

pub struct Input<R> {
    reader: R,
    /// The words of the last run of bytes that are still to be returned, last first.
    words: Vec<String>,
    has_more: bool,
    /// What was last read ended in a CR, and an LF may be on its way.
    is_after_cr: bool,
}

impl<R: BufRead> Input<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, words: Vec::new(), has_more: false, is_after_cr: false }
    }

    /// Whether more had already arrived with what was last read.
    pub fn has_more(&self) -> bool {
        self.has_more
    }

    /// The next whitespace-separated word. A byte-order mark counts as whitespace.
    pub fn word(&mut self) -> io::Result<Option<String>> {
        while self.words.is_empty() {
            let Some(text) = self.until(u8::is_ascii_whitespace)? else { return Ok(None) };
            let words = text.split(|c: char| c.is_whitespace() || c == '\u{FEFF}');
            self.words = words.filter(|word| !word.is_empty()).rev().map(str::to_owned).collect();
        }
        Ok(self.words.pop())
    }

    /// The next line, without its LF, CR or CRLF.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        self.until(|byte| b"\r\n".contains(byte))
    }

    fn until(&mut self, is_end: impl Fn(&u8) -> bool) -> io::Result<Option<String>> {
        let mut kept = Vec::new();
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) if kept.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.is_after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(&is_end);
            let length = end.unwrap_or(buffer.len());
            kept.extend_from_slice(&buffer[..length.min(KEPT_BYTES - kept.len())]);
            self.has_more = !matches!(buffer[length..], [] | [_] | [b'\r', b'\n']);
            self.is_after_cr = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(Some(String::from_utf8_lossy(&kept).into_owned()))
    }
}
