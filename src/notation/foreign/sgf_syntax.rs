//! SGF's syntax. The library for it, sgf-parse, frees its trees by recursion, which a deep file turns
//! into a stack overflow, and its reader for Go would come along into the page's engine.

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, and one value or more, with any escapes left in.
    Property(String, Vec<&'a str>),
}

/// One at a time, since a list of them may be fifty times the size of the file. `None` stands for text that is no
/// token, and is the last.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = Option<Token<'_>>> {
    std::iter::from_fn(move || {
        let read = match text.as_bytes().first()? {
            b'(' => Some((Token::Open, &text[1..])),
            b')' => Some((Token::Close, &text[1..])),
            b';' => Some((Token::Node, &text[1..])),
            _ => property(text),
        };
        let (token, rest) = read.unzip();
        text = rest.unwrap_or_default().trim_start();
        Some(token)
    })
}

/// The property that a value has run on into, if it is one that shapes the game. A value does that when its `]` is
/// lost, as it is when the wrong encoding takes that byte for half of a character.
pub(super) fn swallowed(value: &str) -> Option<&str> {
    let (before, inside) = value.rsplit_once('[')?;
    let ahead = before.trim_end().trim_end_matches(|c: char| c.is_ascii_uppercase());
    let name = before[ahead.len()..].trim_end();
    let starts_line = ahead.trim_end().strip_suffix(';').is_some_and(|ahead| ahead.trim_end().ends_with('('));
    let matters = matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "SZ" | "RU") || starts_line && !name.is_empty();
    (matters && !inside.contains(']')).then(|| &value[ahead.len()..])
}

fn property(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    // Older files spell a name out around its capitals, as in `SiZe`.
    let name: String = name.chars().filter(char::is_ascii_uppercase).collect();
    let mut values = Vec::new();
    while let Some(inside) = rest.trim_start().strip_prefix('[') {
        let mut is_escaped = false;
        let end = inside.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        })?;
        values.push(&inside[..end]);
        rest = &inside[end + 1..];
    }
    (!name.is_empty() && !values.is_empty()).then_some((Token::Property(name, values), rest))
}
