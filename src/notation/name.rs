//! The name that a person gives, as the page and the server both accept it.

use super::Message;

const MOST_NAME_CHARACTERS: usize = 24;

/// Trims a name, and refuses one that is too long. It drops control characters and the marks that turn the
/// direction of text, which would garble the sentence around a name.
pub(crate) fn clean_name(name: &str) -> Result<String, Message> {
    let garbles = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name = name.replace(garbles, "").trim().to_owned();
    if name.chars().count() > MOST_NAME_CHARACTERS {
        return Err(Message::new("players.tooLong").with("count", MOST_NAME_CHARACTERS));
    }
    Ok(name)
}
