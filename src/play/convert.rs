//! A record in any format that we read, judged by the rules and written in another.

use std::str::FromStr;

use super::Game;
use super::matches::Match;
use crate::notation::foreign::{self, ConvertError, Lines, psq, sgf};
use crate::notation::recognise::{Form, form_of};
use crate::notation::{Message, RecordError};
use crate::rules::{Cell, Kind, LineRules, MoveError, Rule, Variant};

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
    export(&import(text)?, to)
}

/// A match for two people, at the end of its main line.
pub(crate) fn import(text: &str) -> Result<Match, ConvertError> {
    let Some(Lines { variant, lines, is_rule_guessed }) = foreign::read(text)? else {
        if text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').is_empty() {
            return Err(Message::new("import.empty").into());
        }
        let game = if form_of(text) == Some(Form::Link) { Game::from_link(text) } else { Game::from_record(text) }?;
        return Ok(Match::of_lines(game.start().clone(), &[game.moves().to_vec()]));
    };
    if lines.len() > Match::MOST_LINES {
        return Err(Message::new("import.tooManyLines").with("count", Match::MOST_LINES).into());
    }
    let check = |variant| lines.iter().try_for_each(|line| check_line(variant, line)).map(|()| variant);
    let variant = match (check(variant), variant.0) {
        // If play goes on after six in a row, only exactly five can have counted.
        (Err(error @ RecordError::Move { cause: MoveError::GameOver, .. }), Kind::Line(rules)) if is_rule_guessed => {
            check(Variant(Kind::Line(LineRules { rule: Rule::Exact, ..rules }))).or(Err(error))
        }
        (checked, _) => checked,
    }?;
    Ok(Match::of_lines(variant, &lines))
}

fn check_line(variant: Variant, line: &[Cell]) -> Result<(), RecordError> {
    let mut game = Game::new(variant);
    for (number, &cell) in (1..).zip(line) {
        game.play_cell(cell).map_err(|cause| RecordError::in_move(number, &cell.name(), cause))?;
    }
    Ok(())
}

/// A format with one line gets the moves on the board.
pub(crate) fn export(game: &Match, to: Format) -> Result<String, ConvertError> {
    let (variant, moves) = (game.game().variant(), game.game().moves());
    match to {
        Format::Record => Ok(game.game().record()),
        Format::Sgf | Format::Psq if game.game().start().is_set_up() => Err(Message::new("export.setUp").into()),
        Format::Sgf => Ok(sgf::write(variant, &game.lines())),
        Format::Psq => psq::write(variant, moves),
    }
}
