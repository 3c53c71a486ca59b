//! SGF, game 4: `(;GM[4]SZ[15];B[hh](;W[ii])(;W[ig]))`. A point is a column and a row, with `aa` at
//! the top left. Black is X. Our other games are written alike, with the variant's name as the rules.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode};

use super::{ConvertError, Lines, cell_at, five_in_a_row, rule_named, unplayed_rule};
use crate::notation::record::quote;
use crate::notation::{Message, RecordError};
use crate::rules::{Cell, Player, Rule, Variant};

/// The library frees a tree by recursion, so a deeper one could overflow the stack.
const MOST_NODES: usize = 4000;
const USUAL_SIDE: u8 = 15;

pub(super) fn read(text: &str) -> Option<Result<Lines, ConvertError>> {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')).then(|| read_collection(text))
}

fn read_collection(text: &str) -> Result<Lines, ConvertError> {
    if text.matches(';').count() > MOST_NODES {
        return Err(Message::new("import.tooManyNodes").with("count", MOST_NODES).into());
    }
    match &sgf_parse::parse(text).map_err(|_| Message::new("import.faultySgf"))?[..] {
        [GameTree::Unknown(root)] if root.properties.contains(&Prop::GM(4)) => read_tree(root),
        [_] => Err(Message::new("import.otherGame").into()),
        games => Err(Message::new("import.severalGames").with("count", games.len()).into()),
    }
}

fn read_tree(root: &SgfNode<Prop>) -> Result<Lines, ConvertError> {
    let (variant, is_rule_guessed) = variant_of(root)?;
    let (mut lines, mut line, mut pending) = (Vec::new(), Vec::new(), vec![(root, 0)]);
    while let Some((node, earlier)) = pending.pop() {
        line.truncate(earlier);
        for property in &node.properties {
            line.extend(move_in(property, variant, line.len())?);
        }
        if node.children.is_empty() {
            lines.push(line.clone());
        }
        pending.extend(node.children.iter().rev().map(|child| (child, line.len())));
    }
    Ok(Lines { variant, lines, is_rule_guessed })
}

/// The variant, and whether its rule is a guess.
fn variant_of(root: &SgfNode<Prop>) -> Result<(Variant, bool), ConvertError> {
    let (mut size, mut name) = ((USUAL_SIDE, USUAL_SIDE), "");
    for property in &root.properties {
        match property {
            Prop::SZ(sides) => size = *sides,
            Prop::RU(rules) => name = rules.text.trim(),
            _ => {}
        }
    }
    let (columns, rows) = (usize::from(size.0), usize::from(size.1));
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
fn move_in(property: &Prop, variant: Variant, played: usize) -> Result<Option<Cell>, ConvertError> {
    let (number, turn) = (played + 1, Player::to_move_after(played));
    let (player, point) = match property {
        Prop::B(point) => (Player::X, point),
        Prop::W(point) => (Player::O, point),
        Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => return Err(Message::new("import.setUp").into()),
        Prop::Invalid(name, _) if ["B", "W", "AB", "AW", "AE", "SZ", "RU"].contains(&name.as_str()) => {
            return Err(faulty(name));
        }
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
    format!("(;FF[4]GM[4]SZ[{size}]RU[{rules}]{})", nodes(lines, 0))
}

/// What follows the moves that these lines share.
fn nodes(lines: &[Vec<Cell>], played: usize) -> String {
    let branch = |lines: &[Vec<Cell>]| {
        let cell = lines[0].get(played)?;
        let [column, row] = [cell.column(), cell.row()].map(|index| char::from(b'a' + index as u8));
        Some(format!(";{}[{column}{row}]{}", ["B", "W"][played % 2], nodes(lines, played + 1)))
    };
    let branches: Vec<_> =
        lines.chunk_by(|one, other| one.get(played) == other.get(played)).filter_map(branch).collect();
    match &branches[..] {
        [only] => only.clone(),
        _ => branches.iter().map(|branch| format!("({branch})")).collect(),
    }
}
