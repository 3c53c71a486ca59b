//! What a piece of text was meant as, before it is read.

use super::cell::is_coordinate;
use super::folded;
use super::record::{Record, RecordError, split_words, unquoted};
use crate::rules::{Start, VariantError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Link,
    Record,
}

/// For a line that was typed or pasted. `None` is anything else, so that a typo never replaces a game.
pub(crate) fn form_of(text: &str) -> Option<Form> {
    let text = folded(text);
    let first = split_words(unquoted(&text), &[' ', ',', ';']).next()?;
    let name = first.split('/').next()?;
    // `#/` is how another site's address goes on.
    let is_fragment = |after: &str| after.len() > 1 && after.starts_with(|c: char| c > ' ' && c != '/');
    let has_fragment = text.contains("%23") || text.split('#').skip(1).any(is_fragment);
    if has_fragment {
        Some(Form::Link)
    } else {
        // Faulty stones after a variant's name are no typo for something else, and deserve their own refusal.
        let names_game = matches!(name.parse::<Start>(), Ok(_) | Err(RecordError::Start { .. }));
        names_game.then_some(if name == first { Form::Record } else { Form::Link })
    }
}

/// Whether an address's fragment was meant as a game, sound or not. Trackers add fragments of their own.
pub(crate) fn is_meant_as_link(fragment: &str) -> bool {
    let is_unknown = |error| matches!(error, RecordError::Variant { cause: VariantError::Unknown, .. });
    let first_move = fragment.split_once('/').and_then(|(_, moves)| moves.split('-').next());
    !Record::parse_link(fragment).is_err_and(is_unknown) || first_move.is_some_and(is_coordinate)
}
