use std::fmt;
use std::str::FromStr;

use super::{folded, parse_number};
use crate::rules::{LineRules, Rule, Size, Variant, VariantError};

/// Longer text is refused unread.
const MAX_NAME_BYTES: usize = 256;

const NAMED: [(&str, LineRules); 3] = [
    ("classic", LineRules::CLASSIC),
    ("misere", LineRules { rule: Rule::Misere, ..LineRules::CLASSIC }),
    ("gomoku", LineRules::plain(15, 5)),
];

/// The games that take no suffix.
const FIXED: [(&str, Variant); 4] = [
    ("ultimate", Variant::ULTIMATE),
    ("vanishing", Variant::VANISHING),
    ("drop", Variant::DROP),
    ("cube", Variant::CUBE),
];

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        if text.len() > MAX_NAME_BYTES {
            return Err(VariantError::Unknown);
        }
        let plain = |c: char| if matches!(c, 'è' | 'È') { 'e' } else { c.to_ascii_lowercase() };
        let name: String = folded(text).trim_ascii().chars().map(plain).collect();
        if let Some(&(_, variant)) = FIXED.iter().find(|(known, _)| *known == name) {
            return Ok(variant);
        }
        let mut parts = name.split('-');
        let mut rules = parts.next().and_then(parse_base).ok_or(VariantError::Unknown)?;
        for suffix in parts {
            rules.rule = match (rules.rule, suffix) {
                (Rule::Freestyle, "misere") => Rule::Misere,
                (Rule::Freestyle, "exact") => Rule::Exact,
                (Rule::Exact, "misere") | (Rule::Misere, "exact") => Rule::MisereExact,
                _ => return Err(VariantError::Unknown),
            };
        }
        Self::line(rules)
    }
}

/// A name without its suffixes: `gomoku`, or `15x15k5`.
fn parse_base(name: &str) -> Option<LineRules> {
    if let Some((_, rules)) = NAMED.iter().find(|(known, _)| *known == name) {
        return Some(*rules);
    }
    let (rows, rest) = name.split_once('x')?;
    let (columns, length) = rest.split_once('k')?;
    let [rows, columns, length] = [rows, columns, length].map(|digits| parse_number(digits.as_bytes()));
    Some(LineRules { size: Size { rows: rows?, columns: columns? }, length: length?, ..LineRules::CLASSIC })
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = FIXED.iter().find(|(_, fixed)| fixed == self) {
            return f.write_str(name);
        }
        let rules = self.description().lines;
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
