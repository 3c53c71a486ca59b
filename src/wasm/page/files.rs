//! Files as the page's worker reads and writes them. A study's text carries their lines to the page and back.

use serde::Serialize;
use tsify::Tsify;

use crate::matches::Study;
use crate::notation::foreign::Collection;
use crate::notation::tree::Annotated;
use crate::notation::write_record;
use crate::play::convert::export;
use crate::play::import::import;
use crate::protocol::Message;
use crate::{ConvertError, Game};

#[derive(Serialize, Tsify)]
pub struct Contents {
    /// The players of each game, if it is an SGF.
    games: Vec<Vec<String>>,
    game: Opening,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Opening {
    Opened(Opened),
    Refused { refusal: Message },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    /// The main line's.
    record: String,
    /// The text of a study with all that was read.
    study: String,
    line_count: usize,
    has_comments: bool,
    has_names: bool,
    /// The rule that was guessed, and what was left out.
    notes: Vec<Message>,
    has_other_rule: bool,
    has_club_cells: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Exported {
    Text(String),
    Refusal(Message),
}

pub fn read(
    text: Result<String, ConvertError>,
    id: String,
    date: u64,
    index: usize,
    is_exact: Option<bool>,
) -> Contents {
    let mut games = Vec::new();
    let imported = text.and_then(|text| {
        let collection = Collection::of(&text)?;
        games = collection.names().into_iter().map(Vec::from).collect();
        import(&text, &collection, index, is_exact)
    });
    let opened = imported.map(|imported| {
        let Annotated { start, heading, tree } = &imported.game;
        Opened {
            record: write_record(start, &imported.game.main_line()),
            line_count: tree.line_count(),
            has_comments: imported.game.has_comments(),
            has_names: heading.names.iter().any(|name| !name.is_empty()),
            study: Study::from_annotated(id, imported.game, date).to_string(),
            notes: imported.guess.into_iter().chain(imported.notes).map(Into::into).collect(),
            has_other_rule: imported.has_other_rule,
            has_club_cells: imported.has_club_cells,
        }
    });
    Contents { games, game: opened.map_or_else(|error| Opening::Refused { refusal: error.0.into() }, Opening::Opened) }
}

/// `None` unless there are lines, and all have one start.
pub fn write(games: &[Game], study: Option<&str>, format: &str) -> Option<Exported> {
    let study = study.and_then(Study::read).map(|study| study.annotated());
    let start = games.first().map(Game::start).or(study.as_ref().map(|study| &study.start))?;
    let mut all = Annotated::of_line(start.clone(), &[]);
    // In a format with one line, the first would run on into the others.
    let has_lines = format == "sgf";
    for game in games.iter().take(if has_lines { usize::MAX } else { 1 }) {
        (game.start() == start).then(|| all.tree.add(game.moves(), |_, _| {}))?;
    }
    if let Some(study) = study.filter(|study| study.start == all.start) {
        if has_lines {
            all.tree.merge(&study.tree, &|ours, theirs| ours.clone_from(theirs));
        }
        all.heading = study.heading;
    }
    let written = format.parse().and_then(|format| export(&all, format));
    Some(written.map_or_else(|error| Exported::Refusal(error.0.into()), Exported::Text))
}
