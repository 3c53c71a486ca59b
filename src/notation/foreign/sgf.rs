//! Reads SGF: `(;GM[4]SZ[15];B[hh](;W[ii])(;W[ig]))`. A point is a column and a row, with `aa` at the top left.
//! Black is X. A fault in the main line refuses the game; one in a side line only ends that line.

use super::sgf_root::{Root, another_game, faulty};
use super::sgf_syntax::{Token, find_game, place, swallowed, tokens, unescaped};
use super::{ConvertError, Reading, cell_at};
use crate::notation::record::quote;
use crate::notation::tree::{Annotated, Heading, MOST_LINES, Tree};
use crate::notation::{Argument, Message, RecordError};
use crate::rules::{Cell, MoveError, Player, Size, Start, Variant};

/// A game has at most 400 moves, and so needs no more.
const DEEPEST: usize = 500;
const MOST_GAMES: usize = 20_000;
/// `Root` reads these, or they only say how the file was written.
const ROOT_PROPERTIES: [&str; 11] = ["FF", "GM", "SZ", "RU", "CA", "AP", "ST", "KM", "HA", "PB", "PW"];
/// How many of the other properties a note names.
const NAMED_PROPERTIES: usize = 8;

/// Where each game begins. There is none if the text is not SGF.
pub(super) fn starts(text: &str) -> Result<Vec<usize>, ConvertError> {
    let (mut starts, mut rest) = (Vec::new(), text);
    while let Some(at) = find_game(rest, starts.is_empty()) {
        if starts.len() == MOST_GAMES {
            return Err(Message::new("import.tooManyGames").with("count", MOST_GAMES).into());
        }
        starts.push(text.len() - rest.len() + at);
        let mut depth = 0;
        let last = tokens(&rest[at..]).find(|(token, _)| {
            depth += i32::from(matches!(token, Token::Open)) - i32::from(matches!(token, Token::Close));
            depth == 0
        });
        rest = last.map_or("", |(_, from)| &from[1..]);
    }
    Ok(starts)
}

pub(super) fn names(game: &str) -> [String; 2] {
    Root::of(game).names()
}

/// The game at `start`, which is the last in `text`.
pub(super) fn read(text: &str, start: usize, is_first: bool) -> Result<Reading, ConvertError> {
    let (game, root) = (&text[start..], Root::of(&text[start..]));
    let damaged = |rest| {
        let (line, column) = place(text, rest);
        Message::new("import.faultySgf").with("line", line).with("column", column).into()
    };
    let (variant, is_rule_guessed) = root.variant()?;
    let (mut reader, mut after) = (Reader::new(variant), None);
    for (token, from) in tokens(game) {
        let is_in_root = from.len() > root.rest.len();
        match token {
            Token::Open => reader.open()?,
            Token::Close => reader.close()?,
            // Only more side lines may follow one.
            Token::Node | Token::Property(..) if !reader.is_leaf => return Err(damaged(from)),
            Token::Node => reader.end_node(),
            // This is the next game, after one that has lost its last bracket.
            Token::Property(name, _) if !is_in_root && ["GM", "SZ", "RU"].contains(&name.as_str()) => {
                return Err(damaged(from));
            }
            Token::Property(name, values) => reader.property(name, &values, is_in_root)?,
            Token::Damaged => return Err(damaged(from)),
        }
        if reader.outer.is_empty() {
            after = Some(&from[1..]);
            break;
        }
    }
    while !reader.outer.is_empty() {
        reader.close()?;
    }
    let mut reading = Reading { is_rule_guessed, ..reader.finish(root.names())? };
    let main = &reading.game.main_line()[..reading.main_moves];
    // A point is played twice only after a capture.
    if root.may_be_go() && variant.line_length() == 5 && (1..main.len()).any(|at| main[..at].contains(&main[at])) {
        return Err(another_game());
    }
    let around = [is_first.then(|| &text[..start]), after].into_iter().flatten();
    for text in around.map(|text| text.trim_matches(|c: char| c.is_whitespace() || c.is_control())) {
        reading.notes.extend((!text.is_empty()).then(|| Message::new("import.otherText").with("text", quote(text))));
    }
    reading.notes.extend(after.is_none().then(|| Message::new("import.cutShort")));
    Ok(reading)
}

/// How things stand in the line that is being read.
#[derive(Clone, Copy, Default)]
struct Progress {
    moves: usize,
    has_passed: bool,
    /// It had a fault, so the rest of it is passed over.
    is_cut: bool,
}

struct Reader {
    variant: Variant,
    stones: Vec<Option<Player>>,
    first: Option<Player>,
    tree: Tree<String>,
    lines: usize,
    main_moves: usize,
    line: Vec<Cell>,
    /// Those that are not in the tree yet: the start's, and then each move's.
    comments: Vec<String>,
    /// A node's comment may come before its move.
    node_comment: String,
    now: Progress,
    /// How things stood at each bracket that is open.
    outer: Vec<Progress>,
    is_leaf: bool,
    has_final_pass: bool,
    faults: Vec<Message>,
    unread: Vec<String>,
}

impl Reader {
    fn new(variant: Variant) -> Self {
        Self {
            variant,
            stones: vec![None; variant.size().area()],
            first: None,
            tree: Tree::default(),
            lines: 0,
            main_moves: 0,
            line: Vec::new(),
            comments: vec![String::new()],
            node_comment: String::new(),
            now: Progress::default(),
            outer: Vec::new(),
            is_leaf: true,
            has_final_pass: false,
            faults: Vec::new(),
            unread: Vec::new(),
        }
    }

    fn open(&mut self) -> Result<(), Message> {
        if self.outer.len() == DEEPEST {
            return Err(Message::new("import.tooDeep").with("count", DEEPEST));
        }
        self.end_node();
        self.outer.push(self.now);
        self.is_leaf = true;
        Ok(())
    }

    fn close(&mut self) -> Result<(), Message> {
        self.end_node();
        if std::mem::take(&mut self.is_leaf) {
            if self.lines == MOST_LINES {
                return Err(Message::new("import.tooManyLines").with("count", MOST_LINES));
            }
            if self.lines == 0 {
                self.main_moves = self.line.len();
            }
            self.lines += 1;
            self.has_final_pass |= self.now.has_passed && !self.now.is_cut;
            self.tree.add(&self.line, |index, note| append(note, &std::mem::take(&mut self.comments[index + 1])));
        }
        self.now = self.outer.pop().unwrap_or_default();
        self.line.truncate(self.now.moves);
        self.comments.truncate(self.now.moves + 1);
        Ok(())
    }

    fn end_node(&mut self) {
        let comment = std::mem::take(&mut self.node_comment);
        if !self.now.is_cut {
            append(&mut self.comments[self.now.moves], &comment);
        }
    }

    fn property(&mut self, name: String, values: &[&str], is_in_root: bool) -> Result<(), ConvertError> {
        if let Some(lost) = values.iter().find_map(|value| swallowed(value)) {
            return Err(Message::new("import.runsOn").with("text", quote(&format!("{lost}]"))).into());
        }
        let is_at_start = self.outer.len() == 1 && self.line.is_empty();
        let done = match (name.as_str(), values) {
            _ if self.now.is_cut => Ok(()),
            ("B", [point]) => self.play(Player::X, point),
            ("W", [point]) => self.play(Player::O, point),
            ("B" | "W", _) => Err(faulty(&name)),
            ("AB" | "AW" | "AE", [""]) => Ok(()),
            ("AB" | "AW" | "AE", _) if is_at_start => self.set_up(&name, values),
            ("AB" | "AW" | "AE", _) => Err(Message::new("import.setUp").into()),
            ("PL", [colour]) if is_at_start => {
                self.first = Some(if matches!(colour.trim(), "W" | "w" | "2") { Player::O } else { Player::X });
                Ok(())
            }
            ("C" | "N" | "GC", _) => {
                values.iter().for_each(|value| append(&mut self.node_comment, &unescaped(value)));
                Ok(())
            }
            (name, _) if is_in_root && ROOT_PROPERTIES.contains(&name) => Ok(()),
            _ => {
                let is_new = !self.unread.contains(&name) && values != [""];
                self.unread.extend((is_new && self.unread.len() < NAMED_PROPERTIES).then_some(name));
                Ok(())
            }
        };
        match done {
            Err(ConvertError(fault)) if self.lines > 0 => {
                self.faults.push(fault);
                self.now.is_cut = true;
                Ok(())
            }
            done => done,
        }
    }

    fn play(&mut self, player: Player, point: &str) -> Result<(), ConvertError> {
        let (point, number) = (point.trim(), self.line.len() + 1);
        if point.is_empty() || point == "tt" && self.variant.rows().max(self.variant.columns()) < 20 {
            self.now.has_passed = true;
            return Ok(());
        }
        let first = *self.first.get_or_insert(player);
        let turn = if number % 2 == 1 { first } else { first.opponent() };
        if self.now.has_passed {
            return Err(Message::new("import.pass").with("number", number).into());
        } else if player != turn {
            return Err(RecordError::WrongPlayer { number, turn }.into());
        } else if number > Size::LARGEST_AREA {
            return Err(RecordError::in_move(number, point, MoveError::GameOver).into());
        }
        self.line.push(cell_at(self.variant, row_and_column(point), number, point)?);
        self.comments.push(String::new());
        self.now.moves += 1;
        Ok(())
    }

    /// A value is a point, or the corners of a rectangle, as in `aa:cc`.
    fn set_up(&mut self, name: &str, values: &[&str]) -> Result<(), ConvertError> {
        let size = self.variant.size();
        let stone = [("AB", Player::X), ("AW", Player::O)].into_iter().find(|each| each.0 == name).map(|each| each.1);
        let corner = |point| row_and_column(point).filter(|&(row, column)| row < size.rows && column < size.columns);
        for value in values {
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let ((top, left), (bottom, right)) = corner(from).zip(corner(to)).ok_or_else(|| faulty(name))?;
            for row in top.min(bottom)..=top.max(bottom) {
                self.stones[row * size.columns..][left.min(right)..=left.max(right)].fill(stone);
            }
        }
        Ok(())
    }

    fn finish(mut self, names: [String; 2]) -> Result<Reading, ConvertError> {
        let cells = self.variant.size().cells();
        let stones: Vec<_> = cells.zip(self.stones).filter_map(|(cell, stone)| Some((cell, stone?))).collect();
        // With no move and no `PL`, it is the turn of whoever has fewer stones.
        let has_more = 2 * stones.iter().filter(|stone| stone.1 == Player::X).count() > stones.len();
        let first = self.first.unwrap_or(if has_more { Player::O } else { Player::X });
        let start = Start::new(self.variant, &stones, first).map_err(|cause| cause.message())?;
        let unread = Argument::List(self.unread.iter().map(|name| quote(name).into()).collect());
        let notes = [
            self.has_final_pass.then(|| Message::new("import.finalPass")),
            (!self.unread.is_empty()).then(|| Message::new("import.unread").with("words", unread)),
        ];
        let game =
            Annotated { start, heading: Heading { names, comment: self.comments.swap_remove(0) }, tree: self.tree };
        Ok(Reading {
            notes: notes.into_iter().flatten().collect(),
            faults: self.faults,
            main_moves: self.main_moves,
            ..game.into()
        })
    }
}

fn row_and_column(point: &str) -> Option<(usize, usize)> {
    match *point.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((usize::from(row - b'a'), usize::from(column - b'a'))),
        _ => None,
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}
