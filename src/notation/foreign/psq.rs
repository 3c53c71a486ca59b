//! Piskvork's `.psq`: a header, a line for each move, the players' names and a code. Gomocup adds a
//! line that names the tournament, which is all that tells the rule.
//!
//! ```text
//! Piskvorky 20x20, 7:7, 0     columns x rows
//! 10,10,456                   column, row and milliseconds, from 1 at the top left
//! one.exe
//! two.zip
//! -1
//! 1,Standard
//! ```
//!
//! Nothing marks the end of the moves, and a name may be any text. So a row after them that could be a damaged
//! move is refused, and never passes for a name.

use super::{ConvertError, Reading, cell_at, five_in_a_row, rule_named};
use crate::notation::record::quote;
use crate::notation::tree::Annotated;
use crate::notation::{Message, parse_number};
use crate::rules::Rule;

pub(super) const MAGIC: &str = "Piskvorky";
/// Piskvork takes any other name for an engine's.
const PERSON: &str = "homo-";
/// A spreadsheet saves with any of these.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// DOS ends a file with this.
const CTRL_Z: char = '\u{1A}';

pub(super) fn read(text: &str) -> Option<Result<Reading, ConvertError>> {
    text.trim_start().trim_start_matches('"').starts_with(MAGIC).then(|| read_game(text))
}

#[derive(Clone, Copy)]
struct Row<'a> {
    /// From 1, as an editor counts.
    line: usize,
    text: &'a str,
}

impl<'a> Row<'a> {
    fn faulty(self) -> ConvertError {
        Message::new("import.faultyPsq").with("line", self.line).with("text", quote(self.text)).into()
    }

    /// Without the quotation marks and the empty fields that a spreadsheet adds.
    fn fields(self) -> impl Iterator<Item = &'a str> {
        self.text.trim_end_matches(is_padding).split(SEPARATORS).map(|field| field.trim_matches(is_padding))
    }

    /// The row and the column, from 1, and whether a time follows.
    fn as_move(self) -> Option<((usize, usize), bool)> {
        let mut fields = self.fields();
        let mut number = || parse_number(fields.next()?.as_bytes());
        let (column, row, time) = (number()?, number()?, fields.next());
        (time.is_none_or(is_integer) && fields.next().is_none()).then_some(((row, column), time.is_some()))
    }

    /// A number, and then a name that starts with a word, as in `1,Standard`.
    fn is_tournament(self) -> bool {
        let mut words = words(self.text);
        words.next().is_some_and(is_integer)
            && words.next().is_some_and(|word| word.chars().take_while(|c| c.is_alphabetic()).count() > 1)
    }

    /// The rule that its words name, if they name one and no other.
    fn rule(self) -> Result<Option<Rule>, ConvertError> {
        let mut named = words(self.text).filter(|word| !is_integer(word)).filter_map(rule_named);
        let rule = named.next().transpose()?;
        if named.all(|other| other.ok() == rule) { Ok(rule) } else { Err(self.faulty()) }
    }

    /// `9.8,30`, `9 8 good` and `9.8` do. `Smith, A`, `5row.zip` and `P1` do not.
    fn resembles_move(self) -> bool {
        let is_number = |word: &str| word.starts_with(char::is_numeric);
        let is_list = self.fields().nth(1).is_some();
        let has_word = words(self.text).any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
        is_list && self.fields().any(is_number)
            || words(self.text).take(2).filter(|word| is_number(word)).count() == 2
            || !has_word && words(self.text).any(is_number)
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Each line that holds something, whether it ends in LF, CRLF or CR.
fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let rows = lines.flat_map(|(text, line)| {
        text.split(CTRL_Z).map(move |text| Row { line, text: text.trim_start().trim_end_matches(' ') })
    });
    rows.filter(|row| !row.text.chars().all(is_padding))
}

/// The board's rows and columns, and whatever follows the header on its line.
fn read_header(text: &str) -> Option<((usize, usize), &str)> {
    let mut rest = text.trim_start_matches(is_padding).strip_prefix(MAGIC)?;
    let [size, _levels, starter] = [(); 3].map(|()| {
        let from = rest.trim_start_matches(is_padding);
        let field;
        (field, rest) = from.split_at(from.find(is_padding).unwrap_or(from.len()));
        field
    });
    let (columns, rows) = size.split_once('x').filter(|_| matches!(starter, "0" | "1"))?;
    Some(((parse_number(rows.as_bytes())?, parse_number(columns.as_bytes())?), rest))
}

fn read_game(text: &str) -> Result<Reading, ConvertError> {
    let mut rows = rows(text);
    let header = rows.next().expect("the text starts with the header's word");
    let ((height, width), rest) = read_header(header.text).ok_or_else(|| header.faulty())?;
    let board = five_in_a_row(height, width, Rule::Freestyle)?;
    // A text box turns line breaks into spaces.
    let joined = rest
        .split(|c: char| c.is_whitespace() && c != '\t')
        .filter(|text| !text.chars().all(is_padding))
        .map(|text| Row { text, ..header });
    let mut rows = joined.chain(rows).peekable();

    let (mut line, mut was_timed) = (Vec::new(), false);
    while let Some(&row) = rows.peek()
        && let Some(((down, across), is_timed)) = row.as_move()
    {
        // Among moves that have times, `9,1` is what is left of `9,12,30`.
        if was_timed && !is_timed {
            return Err(row.faulty());
        }
        was_timed = is_timed;
        line.push(cell_at(board, down.checked_sub(1).zip(across.checked_sub(1)), line.len() + 1, row.text)?);
        rows.next();
    }
    let (rule, names) = read_ending(rows)?;
    let variant = five_in_a_row(height, width, rule.unwrap_or(Rule::Freestyle))?;
    let mut game = Annotated::of_line(variant.into(), &line);
    let mut notes = Vec::new();
    // In a text box, nothing says which words are whose name.
    if let [x, o, ref others @ ..] = names[..]
        && x.line != o.line
    {
        game.heading.names = [(x, "X"), (o, "O")].map(|(row, mark)| {
            let name = row.text.trim_matches(is_padding);
            Some(name.strip_prefix(PERSON).unwrap_or(name)).filter(|&name| name != mark).unwrap_or_default().into()
        });
        notes.extend(others.first().map(|row| Message::new("import.otherText").with("text", quote(row.text))));
    }
    Ok(Reading { is_rule_guessed: rule.is_none(), notes, ..game.into() })
}

/// Checks all that follows the moves, and gives the rule if that names one, and the rows of names.
fn read_ending<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<(Option<Rule>, Vec<Row<'a>>), ConvertError> {
    // The first row is to blame for a move further on, since it ended the moves too soon.
    let (mut first, mut names) = (None, Vec::new());
    let (mut rule, mut has_name, mut has_code, mut has_tournament) = (None, false, false, false);
    for row in rows {
        let first = *first.get_or_insert(row);
        let value = row.text.trim_matches(is_padding);
        if row.as_move().is_some() {
            return Err(if has_code && has_name { row } else { first }.faulty());
        } else if is_integer(value) {
            // The code stands once. `9,` is a code as a spreadsheet pads it, but before the names it may be half a move.
            let may_be_cut = row.text.contains(SEPARATORS) && value != "0" && !value.starts_with('-');
            if may_be_cut && (has_code || !has_name) {
                return Err(row.faulty());
            } else if has_code && !has_tournament && is_integer(first.text) {
                return Err(first.faulty());
            }
            has_code = true;
        } else if row.is_tournament() && (has_code || row.fields().nth(1).is_some() && row.rule()?.is_some()) {
            let named = row.rule()?;
            if rule.zip(named).is_some_and(|(one, other)| one != other) {
                return Err(row.faulty());
            }
            (rule, has_tournament) = (rule.or(named), true);
        } else if row.resembles_move() || read_header(row.text).is_some() {
            return Err(row.faulty());
        } else if has_tournament && rule.is_none() && row.line == first.line {
            // In a text box, each word of the tournament's name is a row.
            rule = row.rule()?;
        } else {
            has_name = true;
            names.extend((!has_code && !has_tournament).then_some(row));
        }
    }
    Ok((rule, names))
}

/// A name in one row that cannot pass for a move.
fn write_name(name: &str, mark: &str) -> String {
    let is_engine = name.starts_with(char::is_alphabetic) && [".exe", ".zip"].iter().any(|end| name.ends_with(end));
    let name = if name.is_empty() { mark.into() } else { name.replace(|c: char| is_padding(c) || c.is_control(), " ") };
    if is_engine { name } else { format!("{PERSON}{name}") }
}

pub(crate) fn write(game: &Annotated) -> Result<String, ConvertError> {
    let (variant, moves, [x, o]) = (game.start.variant(), game.main_line(), &game.heading.names);
    if variant.line_length() != 5 || variant.is_misere() {
        return Err(Message::new("export.notFive").into());
    } else if game.start.is_set_up() {
        return Err(Message::new("export.setUp").into());
    }
    let header = format!("{MAGIC} {}x{}, 0:0, 0", variant.columns(), variant.rows());
    let moves = moves.iter().map(|cell| format!("{},{},0", cell.column() + 1, cell.row() + 1));
    let ending = [write_name(x, "X"), write_name(o, "O"), "0".into()].into_iter();
    let ending = ending.chain(variant.is_exact().then(|| "1,Standard".into()));
    Ok([header].into_iter().chain(moves).chain(ending).map(|line| line + "\r\n").collect())
}
