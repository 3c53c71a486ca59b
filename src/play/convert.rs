//! A record in any format that we read, judged by the rules and written in another.

use std::str::FromStr;

use super::Game;
use crate::notation::foreign::encoding::{self, Decoder};
use crate::notation::foreign::tree::Tree;
use crate::notation::foreign::{self, ConvertError, Lines, psq, sgf};
use crate::notation::recognise::{Form, form_of};
use crate::notation::{Message, RecordError, write_record};
use crate::rules::{Cell, Kind, LineRules, MoveError, Rule, Start, Variant};

/// The longest SGF or `.psq` that is read: 4 MiB.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// What [`convert`] can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own, as in `gomoku H8 I9`. It holds the main line.
    Record,
    /// SGF, with every line.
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

/// Reads our record or link, SGF, a `.psq`, or an address of gomocalc's or uttt.ai's, and writes it in a format.
pub fn convert(text: &str, to: Format) -> Result<String, ConvertError> {
    import(text)?.export(to)
}

/// As [`convert`], for a file's bytes. They are decoded as a byte-order mark says, or else as SGF's `CA` does, or
/// else as UTF-8, and refused if they do not fit.
#[cfg(not(target_arch = "wasm32"))]
pub fn convert_bytes(bytes: &[u8], to: Format) -> Result<String, ConvertError> {
    import_bytes(bytes, encoding::native_decoder)?.export(to)
}

/// Legal lines from one start. There is at least one, and the first is the main line.
pub(crate) struct GameLines {
    start: Start,
    lines: Vec<Vec<Cell>>,
}

impl GameLines {
    /// `None` unless there are games, and all have one start.
    pub fn of(games: &[Game]) -> Option<Self> {
        let start = games.first()?.start();
        let lines = games.iter().map(|game| (game.start() == start).then(|| game.moves().to_vec()));
        Some(Self { start: start.clone(), lines: lines.collect::<Option<_>>()? })
    }

    pub fn records(&self) -> Vec<String> {
        self.lines.iter().map(|line| write_record(&self.start, line)).collect()
    }

    pub fn export(&self, to: Format) -> Result<String, ConvertError> {
        let (variant, main) = (self.start.variant(), &self.lines[0]);
        match to {
            Format::Record => Ok(write_record(&self.start, main)),
            Format::Sgf | Format::Psq if self.start.is_set_up() => Err(Message::new("export.setUp").into()),
            Format::Sgf => Ok(sgf::write(variant, &Tree::of(&self.lines))),
            Format::Psq => psq::write(variant, main),
        }
    }
}

/// The lines are depth first, and none repeats another or its beginning.
pub(crate) fn import(text: &str) -> Result<GameLines, ConvertError> {
    check_size(text.len())?;
    judge(text)
}

/// As [`import`]. The limit is on the file, whose text may be longer.
pub(crate) fn import_bytes(bytes: &[u8], decoder: Decoder) -> Result<GameLines, ConvertError> {
    check_size(bytes.len())?;
    judge(&encoding::decode(bytes, decoder)?)
}

fn check_size(bytes: usize) -> Result<(), Message> {
    if bytes > MAX_FILE_BYTES { Err(Message::new("import.tooLarge")) } else { Ok(()) }
}

fn judge(text: &str) -> Result<GameLines, ConvertError> {
    let Some(Lines { variant, lines, is_rule_guessed }) = foreign::read(text)? else {
        if text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').is_empty() {
            return Err(Message::new("import.empty").into());
        }
        let game = if form_of(text) == Some(Form::Link) { Game::from_link(text) } else { Game::from_record(text) }?;
        return Ok(GameLines { start: game.start().clone(), lines: vec![game.moves().to_vec()] });
    };
    let check = |variant| lines.iter().try_for_each(|line| check_line(variant, line)).map(|()| variant);
    let variant = match (check(variant), variant.0) {
        // If play goes on after six in a row, only exactly five can have counted.
        (Err(error @ RecordError::Move { cause: MoveError::GameOver, .. }), Kind::Line(rules)) if is_rule_guessed => {
            check(Variant(Kind::Line(LineRules { rule: Rule::Exact, ..rules }))).or(Err(error))
        }
        (checked, _) => checked,
    }?;
    Ok(GameLines { start: variant.into(), lines: Tree::of(&lines).lines() })
}

fn check_line(variant: Variant, line: &[Cell]) -> Result<(), RecordError> {
    let mut game = Game::new(variant);
    for (number, &cell) in (1..).zip(line) {
        game.play_cell(cell).map_err(|cause| RecordError::in_move(number, &cell.name(), cause))?;
    }
    Ok(())
}
