//! One game of a record in any format that we read, judged by the rules.

use super::Game;
use crate::notation::foreign::{Collection, ConvertError, Reading};
use crate::notation::recognise::{Form, form_of};
use crate::notation::tree::{Annotated, Node, Tree};
use crate::notation::{Message, RecordError};
use crate::rules::{Kind, LineRules, Position, Rule, Rules, Start, Variant};

pub(crate) struct Imported {
    /// Every move is legal.
    pub game: Annotated,
    /// Which rule was taken, if the record names none.
    pub guess: Option<Message>,
    /// What was left out.
    pub notes: Vec<Message>,
    /// The record names no rule, and the other one fits it too.
    pub has_other_rule: bool,
    pub has_club_cells: bool,
}

/// The game of `text` with this index. `is_exact` decides the rule of five in a row, if the record does not.
pub(crate) fn import(
    text: &str,
    games: &Collection,
    index: usize,
    is_exact: Option<bool>,
) -> Result<Imported, ConvertError> {
    let Reading { game, main_moves, is_rule_guessed, has_club_cells, mut notes, mut faults } =
        match games.read(index)? {
            Some(reading) => reading,
            None => read_ours(text)?.into(),
        };
    let (mut judged, mut guess, mut has_other_rule) = (judge(&game, main_moves, game.start.variant()), None, false);
    if let (true, Kind::Line(rules)) = (is_rule_guessed, game.start.variant().0) {
        let exact = judge(&game, main_moves, Variant(Kind::Line(LineRules { rule: Rule::Exact, ..rules })));
        // If play goes on after six in a row, only exactly five can have counted.
        let illegal = |judged: &Result<Judged, _>| judged.as_ref().map_or(usize::MAX, |(_, faults)| faults.len());
        let is_exact = is_exact.unwrap_or(illegal(&exact) < illegal(&judged));
        has_other_rule = exact.is_ok() && judged.is_ok();
        guess = Some(Message::new(if is_exact { "import.tookExact" } else { "import.tookFreestyle" }));
        if is_exact {
            judged = exact;
        }
    }
    let (game, illegal) = judged?;
    faults.extend(illegal);
    let count = faults.len();
    let left_out = |cause| Message::new("import.sideLines").with("count", count).with("cause", cause);
    notes.extend(faults.into_iter().next().map(left_out));
    Ok(Imported { game, guess, notes, has_other_rule, has_club_cells })
}

fn read_ours(text: &str) -> Result<Annotated, ConvertError> {
    if text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').is_empty() {
        return Err(Message::new("import.empty").into());
    }
    let game = if form_of(text) == Some(Form::Link) { Game::from_link(text) } else { Game::from_record(text) }?;
    Ok(Annotated::of_line(game.start().clone(), game.moves()))
}

/// A game without the illegal moves of its side lines, and why each was illegal.
type Judged = (Annotated, Vec<Message>);

fn judge(game: &Annotated, main_moves: usize, variant: Variant) -> Result<Judged, Message> {
    let start = match variant == game.start.variant() {
        true => game.start.clone(),
        false => Start::new(variant, game.start.stones(), game.start.mover(0)).map_err(|cause| cause.message())?,
    };
    let mut faults = Vec::new();
    let tree = legal(&game.tree, &start.position(), 1, &mut faults);
    if tree.path(&game.main_line()).len() < main_moves {
        return Err(faults.swap_remove(0));
    }
    Ok((Annotated { start, heading: game.heading.clone(), tree }, faults))
}

/// `number` is that of the tree's first moves. The faults come depth first.
fn legal(tree: &Tree<String>, position: &Position, number: usize, faults: &mut Vec<Message>) -> Tree<String> {
    let mut nodes = Vec::with_capacity(tree.0.len());
    for &Node { cell, ref note, ref next } in &tree.0 {
        match position.check(cell) {
            Ok(()) => {
                let next = legal(next, &position.after(position.move_at(cell)), number + 1, faults);
                nodes.push(Node { cell, note: note.clone(), next });
            }
            Err(cause) => faults.push(RecordError::in_move(number, &cell.name(), cause).message()),
        }
    }
    Tree(nodes)
}
