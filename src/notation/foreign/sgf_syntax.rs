//! SGF's syntax. The library for it, sgf-parse, frees its trees by recursion, which a deep file turns
//! into a stack overflow, and its reader for Go would come along into the page's engine.

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, and one value or more, with any escapes left in.
    Property(String, Vec<&'a str>),
    /// Text that is no token. It is the last.
    Damaged,
}

/// Each token, with the text from it on. They come one at a time, since a list of them may be fifty times the size
/// of the file. A property that the text ends in is left out.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    std::iter::from_fn(move || {
        let from = text;
        let (token, rest) = match text.as_bytes().first()? {
            b'(' => (Token::Open, &text[1..]),
            b')' => (Token::Close, &text[1..]),
            b';' => (Token::Node, &text[1..]),
            _ => property(text)?,
        };
        text = rest.trim_start();
        Some((token, from))
    })
}

/// Where the first game begins: at a bracket, a node, and then a property, another node or a bracket.
pub(super) fn find_game(text: &str, is_file_start: bool) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let Some(rest) = text[at + 1..].trim_start().strip_prefix(';').map(str::trim_start) else { return false };
        // Further on, `(;` may be part of a smiley.
        let is_first = text[..at].trim_end().is_empty();
        is_first && (is_file_start || starts_token(rest))
            || rest.starts_with(|c: char| c.is_ascii_uppercase()) && starts_token(rest)
    })
}

/// A value without its escapes, and with its line breaks as LF.
pub(super) fn unescaped(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let (mut text, mut rest) = (String::new(), value.chars());
    while let Some(c) = rest.next() {
        // A line break after a backslash only folds the file.
        text.extend(if c == '\\' { rest.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text.trim().into()
}

/// The line and the column, from 1, at which `rest` begins in `text`.
pub(super) fn place(text: &str, rest: &str) -> (usize, usize) {
    let before = text[..text.len() - rest.len()].replace("\r\n", "\n");
    let lines = || before.split(['\n', '\r']);
    (lines().count(), lines().next_back().unwrap_or_default().chars().count() + 1)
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

fn starts_token(text: &str) -> bool {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_property = text[..text.len() - rest.len()].contains(|c: char| c.is_ascii_uppercase());
    text.starts_with(['(', ')', ';', '[']) || rest.is_empty() || is_property && rest.trim_start().starts_with('[')
}

/// `None` if the text ends first.
fn property(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    // Older files spell a name out around its capitals, as in `SiZe`.
    let name: String = name.chars().filter(char::is_ascii_uppercase).collect();
    let mut values = Vec::new();
    while let Some(inside) = rest.trim_start().strip_prefix('[') {
        let end = value_end(inside)?;
        values.push(&inside[..end]);
        rest = &inside[end + 1..];
    }
    Some(if name.is_empty() || values.is_empty() {
        (Token::Damaged, "")
    } else {
        (Token::Property(name, values), rest)
    })
}

/// Old servers do not escape the brackets in `PB[Ann[3d]]`. So a `]` that closes a `[`, and is followed by no token,
/// is part of the value.
fn value_end(inside: &str) -> Option<usize> {
    let (mut is_escaped, mut open) = (false, 0);
    inside.bytes().enumerate().position(|(at, byte)| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        match byte {
            b'[' if !was_escaped => open += 1,
            b']' if was_escaped => open = 0.max(open - 1),
            b']' if open == 0 || starts_token(&inside[at + 1..]) => return true,
            b']' => open -= 1,
            _ => {}
        }
        false
    })
}
