use std::fmt;
use std::str::FromStr;

use super::{folded, parse_number};
use crate::rules::{Kind, LineRules, Rule, Size, Variant, VariantError};

/// Longer text is refused unread.
const MAX_NAME_BYTES: usize = 256;

const NAMED: [(&str, LineRules); 3] = [
    ("classic", LineRules::CLASSIC),
    ("misere", LineRules { rule: Rule::Misere, ..LineRules::CLASSIC }),
    ("gomoku", LineRules::plain(15, 5)),
];

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        if text.len() > MAX_NAME_BYTES {
            return Err(VariantError::Unknown);
        }
        let plain = |c: char| if matches!(c, 'è' | 'È') { 'e' } else { c.to_ascii_lowercase() };
        let name: String = folded(text).trim_ascii().chars().map(plain).collect();
        if name == "ultimate" {
            return Ok(Self::ULTIMATE);
        }
        let mut parts = name.as_bytes().split(|&byte| byte == b'-');
        let mut rules = parts.next().and_then(parse_base).ok_or(VariantError::Unknown)?;
        for suffix in parts {
            rules.rule = match (rules.rule, suffix) {
                (Rule::Freestyle, b"misere") => Rule::Misere,
                (Rule::Freestyle, b"exact") => Rule::Exact,
                (Rule::Exact, b"misere") | (Rule::Misere, b"exact") => Rule::MisereExact,
                _ => return Err(VariantError::Unknown),
            };
        }
        Self::line(rules)
    }
}

fn parse_base(name: &[u8]) -> Option<LineRules> {
    if let Some((_, rules)) = NAMED.iter().find(|(known, _)| known.as_bytes() == name) {
        return Some(*rules);
    }
    let (rows, rest) = number_before(b'x', name)?;
    let (columns, length) = number_before(b'k', rest)?;
    Some(LineRules { size: Size { rows, columns }, length: parse_number(length)?, ..LineRules::CLASSIC })
}

fn number_before(separator: u8, text: &[u8]) -> Option<(usize, &[u8])> {
    let at = text.iter().position(|&byte| byte == separator)?;
    Some((parse_number(&text[..at])?, &text[at + 1..]))
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Kind::Line(rules) = self.0 else { return f.write_str("ultimate") };
        if let Some((name, _)) = NAMED.iter().find(|(_, named)| *named == rules) {
            return f.write_str(name);
        }
        let suffix = match rules.rule {
            Rule::Freestyle => "",
            Rule::Exact => "-exact",
            Rule::Misere => "-misere",
            Rule::MisereExact => "-misere-exact",
        };
        write!(f, "{}x{}k{}{suffix}", rules.size.rows, rules.size.columns, rules.length)
    }
}
