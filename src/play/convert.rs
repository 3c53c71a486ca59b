//! A record in any format that we read, written in another.

use std::str::FromStr;

use super::import::import;
use crate::notation::foreign::encoding::{self, Decoder};
use crate::notation::foreign::{Collection, ConvertError, psq, write_sgf};
use crate::notation::tree::Annotated;
use crate::notation::{Message, write_record};

/// The longest SGF or `.psq` that is read: 4 MiB.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// What [`convert`] can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own, as in `gomoku H8 I9`. It holds the main line.
    Record,
    /// SGF, with every line, the comments and the names.
    Sgf,
    /// Piskvork's `.psq`, for five in a row alone. It holds the main line.
    Psq,
}

/// `record`, `sgf` or `psq`.
impl FromStr for Format {
    type Err = ConvertError;

    fn from_str(name: &str) -> Result<Self, ConvertError> {
        match name.to_ascii_lowercase().as_str() {
            "record" => Ok(Self::Record),
            "sgf" => Ok(Self::Sgf),
            "psq" => Ok(Self::Psq),
            _ => Err(Message::new("export.formats").into()),
        }
    }
}

/// What [`convert_file`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The record in the format that was asked for.
    pub text: String,
    /// A sentence on each thing that was left out.
    pub notes: Vec<String>,
}

/// Reads our record or link, SGF, a `.psq`, a club's list of moves, or an address of gomocalc's or uttt.ai's, and
/// writes it in a format. Of an SGF with several games, each begins a line.
pub fn convert(text: &str, to: Format) -> Result<String, ConvertError> {
    Ok(convert_text(within_file_limit(text)?, to, None)?.text)
}

/// As [`convert`], for a file's bytes. They are decoded as a byte-order mark says, or else as SGF's `CA` does, or
/// else as UTF-8, and refused if they do not fit.
#[cfg(not(target_arch = "wasm32"))]
pub fn convert_bytes(bytes: &[u8], to: Format) -> Result<String, ConvertError> {
    Ok(convert_file(bytes, to, None)?.text)
}

/// As [`convert_bytes`], and says what was left out. `game` picks one of several, counted from 1.
#[cfg(not(target_arch = "wasm32"))]
pub fn convert_file(bytes: &[u8], to: Format, game: Option<usize>) -> Result<Converted, ConvertError> {
    convert_text(&decode(bytes, encoding::native_decoder)?, to, game)
}

pub(crate) fn convert_text(text: &str, to: Format, game: Option<usize>) -> Result<Converted, ConvertError> {
    let games = Collection::of(text)?;
    let numbers = game.map_or(1..=games.count(), |number| number..=number);
    let are_several = numbers.start() < numbers.end();
    if are_several && to == Format::Psq {
        return Err(Message::new("import.severalGames").with("count", games.count()).into());
    }
    let (mut texts, mut notes) = (Vec::new(), Vec::new());
    for number in numbers {
        let in_game = |cause: Message| match are_several {
            true => Message::new("import.inGame").with("number", number).with("cause", cause),
            false => cause,
        };
        let imported = import(text, &games, number.wrapping_sub(1), None).map_err(|error| in_game(error.0))?;
        texts.push(export(&imported.game, to)?);
        let loses = to != Format::Sgf && (imported.game.tree.line_count() > 1 || imported.game.has_comments());
        let lost = loses.then(|| Message::new("export.mainLine"));
        notes.extend(imported.notes.into_iter().chain(lost).map(|note| in_game(note).to_string()));
    }
    Ok(Converted { text: texts.join("\n"), notes })
}

pub(crate) fn export(game: &Annotated, to: Format) -> Result<String, ConvertError> {
    match to {
        Format::Record => Ok(write_record(&game.start, &game.main_line())),
        Format::Sgf => Ok(write_sgf(game)),
        Format::Psq => psq::write(game),
    }
}

/// The limit is on the file, whose text may be longer.
pub(crate) fn decode(bytes: &[u8], decoder: Decoder) -> Result<String, ConvertError> {
    encoding::decode(within_file_limit(bytes)?, decoder)
}

pub(crate) fn within_file_limit<T: AsRef<[u8]>>(source: T) -> Result<T, ConvertError> {
    if source.as_ref().len() > MAX_FILE_BYTES { Err(Message::new("import.tooLarge").into()) } else { Ok(source) }
}
