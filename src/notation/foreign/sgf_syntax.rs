//! SGF's syntax. The library for it, sgf-parse, frees its trees by recursion, which a deep file turns
//! into a stack overflow, and its reader for Go would come along into the page's engine.

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, and one value or more, with any escapes left in.
    Property(String, Vec<&'a str>),
}

impl Token<'_> {
    /// Its name and its first value.
    pub fn property(&self) -> Option<(&str, &str)> {
        if let Self::Property(name, values) = self { Some((name, values[0])) } else { None }
    }
}

/// `None` if the text is not all tokens.
pub(super) fn tokens(mut text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    while let Some(&first) = text.as_bytes().first() {
        let (token, rest) = match first {
            b'(' => (Token::Open, &text[1..]),
            b')' => (Token::Close, &text[1..]),
            b';' => (Token::Node, &text[1..]),
            _ => property(text)?,
        };
        tokens.push(token);
        text = rest.trim_start();
    }
    Some(tokens)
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
