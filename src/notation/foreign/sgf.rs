//! SGF, game 4: `(;GM[4]SZ[15];B[hh](;W[ii])(;W[ig]))`. A point is a column and a row, with `aa` at
//! the top left. Black is X. Our other games are written alike, with the variant's name as the rules.

use super::sgf_syntax::{Token, tokens};
use super::{ConvertError, Lines, cell_at, five_in_a_row, rule_named, unplayed_rule};
use crate::notation::record::quote;
use crate::notation::{Message, RecordError, parse_number};
use crate::rules::{Cell, Player, Rule, Start, Variant};

/// A game has at most 400 moves, and so needs no more.
const DEEPEST: usize = 500;

pub(super) fn read(text: &str) -> Option<Result<Lines, ConvertError>> {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')).then(|| read_game(text))
}

fn read_game(text: &str) -> Result<Lines, ConvertError> {
    let damaged = || Message::new("import.faultySgf");
    let tokens = tokens(text).ok_or_else(damaged)?;
    let (variant, is_rule_guessed) = variant_of(&tokens)?;
    // For each open bracket, how many moves came before it.
    let (mut lines, mut line, mut open, mut is_leaf) = (Vec::new(), Vec::new(), Vec::new(), true);
    for token in &tokens {
        match token {
            _ if line.len() > variant.size().area() => return Err(damaged().into()),
            Token::Open if open.is_empty() && !is_leaf => return Err(Message::new("import.severalGames").into()),
            Token::Open if open.len() == DEEPEST => {
                return Err(Message::new("import.tooDeep").with("count", DEEPEST).into());
            }
            Token::Open => {
                open.push(line.len());
                is_leaf = true;
            }
            Token::Close => {
                lines.extend(std::mem::take(&mut is_leaf).then(|| line.clone()));
                line.truncate(open.pop().ok_or_else(damaged)?);
            }
            _ if !is_leaf => return Err(damaged().into()),
            Token::Node => {}
            Token::Property(name, values) => line.extend(move_in(name, values, variant, line.len())?),
        }
    }
    Ok(open.is_empty().then_some(Lines { variant, lines, is_rule_guessed }).ok_or_else(damaged)?)
}

/// The variant that the first node names, and whether its rule is a guess.
fn variant_of(tokens: &[Token]) -> Result<(Variant, bool), ConvertError> {
    let property = |wanted| {
        let mut root = tokens.iter().skip(2).map_while(Token::property);
        root.find(|(name, _)| *name == wanted).map(|(_, value)| value.trim())
    };
    if property("GM") != Some("4") {
        return Err(Message::new("import.otherGame").into());
    }
    let (size, name) = (property("SZ").unwrap_or("15"), property("RU").unwrap_or_default());
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let (rows, columns) =
        parse_number(rows.as_bytes()).zip(parse_number(columns.as_bytes())).ok_or_else(|| faulty("SZ"))?;
    // Other programs write "gomoku" for either rule, on any board.
    let is_vague = name.is_empty() || name.eq_ignore_ascii_case("gomoku");
    let variant = match name.parse::<Variant>() {
        _ if is_vague => five_in_a_row(rows, columns, Rule::Freestyle)?,
        Ok(ours) if (ours.rows(), ours.columns()) == (rows, columns) => ours,
        Ok(_) => return Err(faulty("SZ")),
        Err(_) => five_in_a_row(rows, columns, rule_named(name).unwrap_or_else(|| Err(unplayed_rule(name)))?)?,
    };
    Ok((variant, is_vague))
}

fn faulty(property: &str) -> ConvertError {
    Message::new("import.faultyProperty").with("text", quote(property)).into()
}

/// The move that a property makes after this many, if it makes one.
fn move_in(name: &str, values: &[&str], variant: Variant, played: usize) -> Result<Option<Cell>, ConvertError> {
    let (number, turn) = (played + 1, Start::from(variant).mover(played));
    let (player, point) = match (name, values) {
        ("B", [point]) => (Player::X, *point),
        ("W", [point]) => (Player::O, *point),
        ("B" | "W", _) => return Err(faulty(name)),
        ("AB" | "AW" | "AE", _) => return Err(Message::new("import.setUp").into()),
        _ => return Ok(None),
    };
    let place = match *point.as_bytes() {
        _ if point.is_empty() || point == "tt" && variant.rows().max(variant.columns()) < 20 => {
            return Err(Message::new("import.pass").with("number", number).into());
        }
        _ if player != turn => return Err(RecordError::WrongPlayer { number, turn }.into()),
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((usize::from(row - b'a'), usize::from(column - b'a'))),
        _ => None,
    };
    cell_at(variant, place, number, point).map(Some)
}

/// The lines are depth first.
pub(crate) fn write(variant: Variant, lines: &[Vec<Cell>]) -> String {
    let (rows, columns) = (variant.rows(), variant.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let rules = match (variant.line_length(), variant.is_misere(), variant.is_exact()) {
        (5, false, false) => "Freestyle".into(),
        (5, false, true) => "Standard".into(),
        _ => variant.to_string(),
    };
    format!("(;FF[4]GM[4]SZ[{size}]RU[{rules}]{})", nodes(&variant.into(), lines, 0))
}

/// What follows the moves that these lines share.
fn nodes(start: &Start, lines: &[Vec<Cell>], played: usize) -> String {
    let branch = |lines: &[Vec<Cell>]| {
        let cell = lines[0].get(played)?;
        let [column, row] = [cell.column(), cell.row()].map(|index| char::from(b'a' + index as u8));
        Some(format!(";{}[{column}{row}]{}", ["B", "W"][start.mover(played) as usize], nodes(start, lines, played + 1)))
    };
    let branches: Vec<_> =
        lines.chunk_by(|one, other| one.get(played) == other.get(played)).filter_map(branch).collect();
    match &branches[..] {
        [only] => only.clone(),
        _ => branches.iter().map(|branch| format!("({branch})")).collect(),
    }
}
