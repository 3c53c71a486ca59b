//! Studies as plain values, like matches. Which position is on the board is the page's to remember.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::notation::tree::{Annotated, Heading};
use crate::wasm::page::positions::{Lines, Position};
use crate::wasm::page::values::{game_of, refusable, typed};
use crate::{matches, notation};

/// A study's stored text, and what the list of games needs without reading that again.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Study {
    id: String,
    /// Only Rust reads this.
    text: String,
    date: u64,
    /// The record of its main line.
    main_line: String,
    has_deletions: bool,
    /// X's and O's. Either may be empty.
    names: Vec<String>,
}

thread_local! {
    /// The study that was last used, with its text. Reading an opening book again would delay every step.
    static LATEST: RefCell<Option<(String, Rc<matches::Study>)>> = const { RefCell::new(None) };
}

impl From<matches::Study> for Study {
    fn from(study: matches::Study) -> Self {
        let written = Self {
            id: study.id.clone(),
            text: study.to_string(),
            date: study.date,
            main_line: notation::write_record(study.start(), study.game(&[], 0).line()),
            has_deletions: study.has_deletions(),
            names: study.heading.names.to_vec(),
        };
        LATEST.set(Some((written.text.clone(), Rc::new(study))));
        written
    }
}

fn open(text: &str) -> Rc<matches::Study> {
    let kept = LATEST.take().filter(|(known, _)| known == text);
    let read = || (text.into(), Rc::new(matches::Study::read(text).expect("a Study's text is sound")));
    let (text, study) = kept.unwrap_or_else(read);
    LATEST.set(Some((text, Rc::clone(&study))));
    study
}

fn open_to_edit(text: &str, now: f64) -> matches::Study {
    let mut study = Rc::unwrap_or_clone(open(text));
    study.date = study.date.max(now as u64);
    study
}

/// Undefined if the text is damaged.
#[wasm_bindgen(js_name = readStudy)]
pub fn read_study(text: &str) -> Option<Ts<Study>> {
    matches::Study::read(text).map(|study| typed(&Study::from(study)))
}

/// A study with the lines of these records, of which there is at least one. Given the text of a study, they
/// are added to that, apart from any that were deleted from it.
#[wasm_bindgen(js_name = studyOf)]
pub fn study_of(id: String, text: Option<String>, records: Vec<String>, now: f64) -> Ts<Study> {
    let new = || matches::Study::new(id, game_of(&records[0]).start().clone(), now as u64);
    let mut study = text.as_deref().map_or_else(new, |text| open_to_edit(text, 0.0));
    records.iter().for_each(|record| study.take_in(game_of(record).moves()));
    typed(&Study::from(study))
}

/// The lines, depth first; or `count` of them from the one with the index `first`.
#[wasm_bindgen(js_name = studyLines)]
pub fn study_lines(text: &str, first: Option<usize>, count: Option<usize>) -> Ts<Lines> {
    let study = open(text);
    let lines = study.lines().into_iter().skip(first.unwrap_or(0)).take(count.unwrap_or(usize::MAX));
    typed(&Lines::new(study.start(), lines.collect()))
}

/// Where a position is in a study, and what is said of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Whereabouts {
    /// The index of the first line that has the position.
    line: usize,
    line_count: usize,
    /// The same for each move that stands in the place of the last one, and for that one.
    siblings: Vec<usize>,
    comment: String,
    /// X's and O's. Either may be empty.
    names: Vec<String>,
    /// Whether the study has a name or a comment anywhere.
    has_words: bool,
}

#[wasm_bindgen]
pub fn whereabouts(text: &str, record: &str) -> Ts<Whereabouts> {
    let (annotated, game) = (open(text).annotated(), game_of(record));
    let Annotated { heading, tree, .. } = &annotated;
    let (mut line, mut siblings, mut comment, mut choices) = (0, Vec::new(), &heading.comment, tree);
    for node in tree.path(game.moves()) {
        let mut next = line;
        siblings.clear();
        for sibling in &choices.0 {
            if sibling.cell == node.cell {
                line = next;
            }
            siblings.push(next);
            next += sibling.next.line_count();
        }
        (comment, choices) = (&node.note, &node.next);
    }
    let has_words = *heading != Heading::default() || annotated.has_comments();
    let (comment, names) = (comment.clone(), heading.names.to_vec());
    typed(&Whereabouts { line, line_count: tree.line_count(), siblings, comment, names, has_words })
}

/// Whether two studies would make the same file.
#[wasm_bindgen(js_name = areAlike)]
pub fn are_alike(text: &str, other: &str) -> bool {
    let [one, other] = [text, other].map(|text| open(text).annotated());
    (one.start, one.heading, one.tree) == (other.start, other.heading, other.tree)
}

/// The position after `played` moves of a record, or all of them, as far as the study still has it.
#[wasm_bindgen(js_name = studyPosition)]
pub fn study_position(text: &str, record: &str, played: Option<usize>) -> Ts<Position> {
    let (study, line) = (open(text), game_of(record));
    let game = study.game(line.moves(), played.unwrap_or(usize::MAX));
    typed(&Position::new(&game, None))
}

/// Adds a record's moves, and brings back any of them that were deleted.
#[wasm_bindgen(js_name = addLine, unchecked_return_type = "Refusable<Study>")]
pub fn add_line(text: &str, record: &str, now: f64) -> JsValue {
    let mut study = open_to_edit(text, now);
    refusable(study.play(game_of(record).moves()).map(|()| Study::from(study)))
}

#[wasm_bindgen(js_name = promoteLine)]
pub fn promote_line(text: &str, record: &str, now: f64) -> Ts<Study> {
    let mut study = open_to_edit(text, now);
    study.promote(game_of(record).moves());
    typed(&Study::from(study))
}

/// Deletes a record's last move, and all that follows it.
#[wasm_bindgen(js_name = deleteMove)]
pub fn delete_move(text: &str, record: &str, now: f64) -> Ts<Study> {
    let mut study = open_to_edit(text, now);
    study.delete(game_of(record).moves());
    typed(&Study::from(study))
}

#[derive(Serialize, Tsify)]
pub struct Restored {
    study: Study,
    /// The moves up to the first that came back.
    record: String,
}

/// Takes back the latest deletion, if there is one.
#[wasm_bindgen(js_name = undoDeletion)]
pub fn undo_deletion(text: &str, now: f64) -> Option<Ts<Restored>> {
    let mut study = open_to_edit(text, now);
    let moves = study.restore()?;
    Some(typed(&Restored { record: notation::write_record(study.start(), &moves), study: Study::from(study) }))
}

#[wasm_bindgen(js_name = mergeStudies)]
pub fn merge_studies(text: &str, other: &str) -> Ts<Study> {
    let mut study = open_to_edit(text, 0.0);
    study.merge(&open(other));
    typed(&Study::from(study))
}
