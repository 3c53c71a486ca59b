//! Writes SGF, as game 4. Our other games are written alike, with the variant's name as the rules.

use crate::notation::tree::{Annotated, Tree};
use crate::rules::{Cell, Player};

pub(crate) fn write_sgf(Annotated { start, heading, tree }: &Annotated) -> String {
    let variant = start.variant();
    let (rows, columns) = (variant.rows(), variant.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let rules = match (variant.line_length(), variant.is_misere(), variant.is_exact()) {
        (5, false, false) => "Freestyle".into(),
        (5, false, true) => "Standard".into(),
        _ => variant.to_string(),
    };
    let mut text = format!("SZ[{size}]RU[{rules}]");
    for player in [Player::X, Player::O] {
        write_text(&mut text, &format!("P{}", colour(player)), &heading.names[player as usize]);
        let stones = start.stones().iter().filter(|stone| stone.1 == player);
        let points: String = stones.map(|stone| point(stone.0)).collect();
        text.extend((!points.is_empty()).then(|| format!("A{}{points}", colour(player))));
    }
    text.extend(start.is_set_up().then(|| format!("PL[{}]", colour(start.mover(0)))));
    write_text(&mut text, "C", &heading.comment);
    write_nodes(&mut text, tree, start.mover(0));
    // SGF's own default is Latin-1.
    format!("(;FF[4]GM[4]{}{text})", if text.is_ascii() { "" } else { "CA[UTF-8]" })
}

fn write_nodes(text: &mut String, tree: &Tree<String>, turn: Player) {
    let is_fork = tree.0.len() > 1;
    for node in &tree.0 {
        text.extend(is_fork.then_some('('));
        text.extend([';', colour(turn)]);
        text.push_str(&point(node.cell));
        write_text(text, "C", &node.note);
        write_nodes(text, &node.next, turn.opponent());
        text.extend(is_fork.then_some(')'));
    }
}

fn colour(player: Player) -> char {
    if player == Player::X { 'B' } else { 'W' }
}

fn point(cell: Cell) -> String {
    let [column, row] = [cell.column(), cell.row()].map(|index| char::from(b'a' + index as u8));
    format!("[{column}{row}]")
}

fn write_text(text: &mut String, name: &str, value: &str) {
    let escaped = || value.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[");
    text.extend((!value.is_empty()).then(|| format!("{name}[{}]", escaped())));
}
