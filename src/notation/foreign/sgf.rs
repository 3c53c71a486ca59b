//! SGF, game 4: `(;GM[4]SZ[15];B[hh](;W[ii])(;W[ig]))`. A point is a column and a row, with `aa` at
//! the top left. Black is X. Our other games are written alike, with the variant's name as the rules.

use super::sgf_syntax::{Token, swallowed, tokens};
use super::tree::Tree;
use super::{ConvertError, Lines, cell_at, five_in_a_row, rule_named, unplayed_rule};
use crate::notation::record::quote;
use crate::notation::{Message, RecordError, parse_number};
use crate::rules::{Cell, Player, Rule, Size, Start, Variant};

/// A game has at most 400 moves, and so needs no more.
const DEEPEST: usize = 500;
const MOST_LINES: usize = 2000;

pub(super) fn read(text: &str) -> Option<Result<Lines, ConvertError>> {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')).then(|| read_game(text))
}

fn read_game(text: &str) -> Result<Lines, ConvertError> {
    let (variant, is_rule_guessed) = variant_of(text)?;
    let start = Start::from(variant);
    // For each open bracket, how many moves came before it.
    let (mut lines, mut line, mut open, mut is_leaf) = (Vec::new(), Vec::new(), Vec::new(), true);
    for token in tokens(text) {
        match sound(token)? {
            _ if line.len() > Size::LARGEST_AREA => return Err(damaged()),
            Token::Open if open.is_empty() && !is_leaf => return Err(Message::new("import.severalGames").into()),
            Token::Open if open.len() == DEEPEST => {
                return Err(Message::new("import.tooDeep").with("count", DEEPEST).into());
            }
            Token::Open => {
                open.push(line.len());
                is_leaf = true;
            }
            Token::Close if is_leaf && lines.len() == MOST_LINES => {
                return Err(Message::new("import.tooManyLines").with("count", MOST_LINES).into());
            }
            Token::Close => {
                lines.extend(std::mem::take(&mut is_leaf).then(|| line.clone()));
                line.truncate(open.pop().ok_or_else(damaged)?);
            }
            _ if !is_leaf => return Err(damaged()),
            Token::Node => {}
            Token::Property(name, values) => line.extend(move_in(&name, &values, &start, line.len())?),
        }
    }
    open.is_empty().then_some(Lines { variant, lines, is_rule_guessed }).ok_or_else(damaged)
}

fn damaged() -> ConvertError {
    Message::new("import.faultySgf").into()
}

fn sound(token: Option<Token<'_>>) -> Result<Token<'_>, ConvertError> {
    if let Some(Token::Property(_, values)) = &token
        && let Some(lost) = values.iter().find_map(|value| swallowed(value))
    {
        return Err(Message::new("import.runsOn").with("text", quote(&format!("{lost}]"))).into());
    }
    token.ok_or_else(damaged)
}

/// The variant that the first node names, and whether its rule is a guess.
fn variant_of(text: &str) -> Result<(Variant, bool), ConvertError> {
    let mut root = [("GM", None), ("SZ", None), ("RU", None)];
    for token in tokens(text).skip(2) {
        let Token::Property(name, values) = sound(token)? else { break };
        if let Some((_, value)) = root.iter_mut().find(|(wanted, _)| *wanted == name) {
            value.get_or_insert(values[0].trim());
        }
    }
    let [game, size, name] = root.map(|(_, value)| value);
    if game != Some("4") {
        return Err(Message::new("import.otherGame").into());
    }
    let (size, name) = (size.unwrap_or("15"), name.unwrap_or_default());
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
fn move_in(name: &str, values: &[&str], start: &Start, played: usize) -> Result<Option<Cell>, ConvertError> {
    let (variant, number, turn) = (start.variant(), played + 1, start.mover(played));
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

/// For a game from the empty board, with X first.
pub(crate) fn write(variant: Variant, tree: &Tree) -> String {
    let (rows, columns) = (variant.rows(), variant.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let rules = match (variant.line_length(), variant.is_misere(), variant.is_exact()) {
        (5, false, false) => "Freestyle".into(),
        (5, false, true) => "Standard".into(),
        _ => variant.to_string(),
    };
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{rules}]");
    write_nodes(&mut text, tree, Player::X);
    text + ")"
}

fn write_nodes(text: &mut String, tree: &Tree, turn: Player) {
    let is_fork = tree.branches().len() > 1;
    for (cell, rest) in tree.branches() {
        let [column, row] = [cell.column(), cell.row()].map(|index| char::from(b'a' + index as u8));
        text.extend(is_fork.then_some('('));
        text.extend([';', if turn == Player::X { 'B' } else { 'W' }, '[', column, row, ']']);
        write_nodes(text, rest, turn.opponent());
        text.extend(is_fork.then_some(')'));
    }
}
