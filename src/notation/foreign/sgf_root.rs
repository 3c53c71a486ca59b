//! What the start of an SGF says: which game it is, and who played.

use super::sgf_syntax::{Token, tokens, unescaped};
use super::{ConvertError, five_in_a_row, rule_named, unplayed_rule};
use crate::notation::record::quote;
use crate::notation::{Message, parse_number};
use crate::rules::{Rule, Variant};

/// Editors of Go write one of these into every file. The last is how KataGo's begin.
const RULES_OF_GO: [&str; 7] = ["japanese", "chinese", "korean", "aga", "nz", "tromp", "ko"];

pub(super) struct Root<'a> {
    properties: Vec<(String, &'a str)>,
    /// The text after it.
    pub rest: &'a str,
}

impl<'a> Root<'a> {
    /// Some programs begin with an empty node, so this reads on to the end of the first one that has a move.
    pub fn of(game: &'a str) -> Self {
        let (mut properties, mut has_move) = (Vec::new(), false);
        for (token, rest) in tokens(game).skip(1) {
            match token {
                Token::Property(name, values) => {
                    has_move |= name == "B" || name == "W";
                    properties.push((name, values[0].trim()));
                }
                Token::Node if !has_move => {}
                _ => return Self { properties, rest },
            }
        }
        Self { properties, rest: "" }
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|(each, value)| each == name && !value.is_empty()).map(|&(_, value)| value)
    }

    pub fn names(&self) -> [String; 2] {
        ["PB", "PW"].map(|name| unescaped(self.get(name).unwrap_or_default()).replace('\n', " "))
    }

    /// Most programs for five in a row began as programs for Go, and still give its number, 1, or none.
    pub fn may_be_go(&self) -> bool {
        self.get("GM") != Some("4")
    }

    fn is_another_game(&self) -> bool {
        let has_komi = self.get("KM").is_some_and(|komi| komi.contains(|c| matches!(c, '1'..='9')));
        let size = self.get("SZ").unwrap_or(if self.get("GM") == Some("1") { "19" } else { "15" });
        let is_go = matches!(size, "9" | "13" | "19") || has_komi;
        let names_rule = self.get("RU").is_some_and(|name| rule_named(name).is_some());
        !matches!(self.get("GM"), None | Some("1" | "4" | "5")) || self.may_be_go() && is_go && !names_rule
    }

    /// The variant, and whether its rule is a guess.
    pub fn variant(&self) -> Result<(Variant, bool), ConvertError> {
        if self.is_another_game() {
            return Err(another_game());
        }
        let (size, name) = (self.get("SZ").unwrap_or("15"), self.get("RU").unwrap_or_default());
        let (columns, rows) = size.split_once(':').unwrap_or((size, size));
        let (rows, columns) =
            parse_number(rows.as_bytes()).zip(parse_number(columns.as_bytes())).ok_or_else(|| faulty("SZ"))?;
        let is_of_go = self.may_be_go() && RULES_OF_GO.iter().any(|rules| name.to_lowercase().starts_with(rules));
        // Other programs write "gomoku" for either rule, on any board.
        let is_vague = name.is_empty() || name.eq_ignore_ascii_case("gomoku") || is_of_go && rule_named(name).is_none();
        let variant = match name.parse::<Variant>() {
            _ if is_vague => five_in_a_row(rows, columns, Rule::Freestyle)?,
            Ok(ours) if (ours.rows(), ours.columns()) == (rows, columns) => ours,
            Ok(_) => return Err(faulty("SZ")),
            Err(_) => five_in_a_row(rows, columns, rule_named(name).unwrap_or_else(|| Err(unplayed_rule(name)))?)?,
        };
        Ok((variant, is_vague))
    }
}

pub(super) fn another_game() -> ConvertError {
    Message::new("import.otherGame").into()
}

pub(super) fn faulty(property: &str) -> ConvertError {
    Message::new("import.faultyProperty").with("text", quote(property)).into()
}
