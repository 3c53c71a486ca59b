//! What the exercise's dialogue means, whatever its spacing, letter case, echo and greeting.

use std::fmt;

use tictactoe::TicTacToe;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The nine marks, in reading order.
    Board(Vec<char>),
    Prompt(char),
    Refusal,
    Win(char),
    Stalemate,
}

impl Event {
    pub fn board(game: &TicTacToe) -> Self {
        let cells = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"];
        Self::Board(cells.into_iter().filter_map(|position| game.cell(position)).collect())
    }

    pub fn name(&self) -> String {
        match self {
            Self::Board(_) => "this board".into(),
            Self::Prompt(player) => format!("{player}'s prompt"),
            Self::Refusal => "the refusal".into(),
            Self::Win(player) => format!("a win for {player}"),
            Self::Stalemate => "a stalemate".into(),
        }
    }
}

/// As the exercise prints it.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(marks) => {
                let row = |(label, row): (char, &[char])| format!("{label} {}|{}|{}", row[0], row[1], row[2]);
                let rows: Vec<_> = "ABC".chars().zip(marks.chunks(3)).map(row).collect();
                write!(f, "  1 2 3\n{}", rows.join("\n  -----\n"))
            }
            Self::Prompt(player) => write!(f, "{player}:"),
            Self::Refusal => f.write_str(crate::cli::console::ILLEGAL),
            Self::Win(player) => write!(f, "Player {player} Wins!!!!"),
            Self::Stalemate => f.write_str("Stalemate"),
        }
    }
}

/// What a program has said so far. A last piece that may still grow is left out, unless `is_complete`.
pub fn events_in(text: &str, is_complete: bool) -> Vec<Event> {
    let (mut events, mut marks, mut shown) = (Vec::new(), Vec::new(), None);
    // With no echo, what follows a prompt is on the prompt's line.
    for piece in text.to_uppercase().split_inclusive(['\n', ':']) {
        if !is_complete && !piece.ends_with(['\n', ':']) {
            break;
        }
        match row_in(piece) {
            Some(row) => marks.extend(row),
            // What looked like a row, such as the side of a box around the greeting, was none.
            None if piece.contains(char::is_alphanumeric) => marks.clear(),
            None => {}
        }
        if marks.len() == 9 {
            let board = Some(Event::Board(std::mem::take(&mut marks)));
            // To show the same board again, as after a refusal, says nothing new.
            events.extend(board.clone().filter(|_| board != shown));
            shown = board;
        } else if shown.is_some() {
            // Whatever comes before the first board is the greeting.
            events.extend(words_in(piece));
        }
    }
    events
}

/// As in `A X| |O`, or `| X |   | O |`.
fn row_in(line: &str) -> Option<Vec<char>> {
    let line = line.trim_start();
    let unlabelled = line.strip_prefix(['A', 'B', 'C']);
    let cells: Vec<_> = unlabelled.unwrap_or(line).split('|').map(str::trim).collect();
    let cells = match &cells[..] {
        ["", inner @ .., ""] if inner.len() == 3 => inner,
        all => all,
    };
    // Without a label, anything but marks is a rule between the rows, or the columns' numbers.
    let is_mark =
        |cell: &&str| if unlabelled.is_some() { cell.chars().count() < 2 } else { ["", "X", "O"].contains(cell) };
    let marks = cells.iter().map(|cell| cell.chars().next().unwrap_or(' '));
    (cells.len() == 3 && cells.iter().all(is_mark)).then(|| marks.collect())
}

fn words_in(piece: &str) -> impl Iterator<Item = Event> {
    let letters: String = piece.chars().filter(|c| c.is_alphanumeric()).collect();
    let phrases = [
        ("ILLEGALMOVE", Event::Refusal),
        ("XWINS", Event::Win('X')),
        ("OWINS", Event::Win('O')),
        ("STALEMATE", Event::Stalemate),
    ];
    let said = phrases.into_iter().find(|(phrase, _)| letters.contains(phrase)).map(|(_, event)| event);
    let players: Vec<_> =
        piece.split(|c: char| !c.is_alphanumeric()).filter(|word| ["X", "O"].contains(word)).collect();
    let is_prompt = piece.ends_with(':') && players.len() == 1 && !matches!(said, Some(Event::Win(_)));
    said.into_iter().chain(is_prompt.then(|| Event::Prompt(if players[0] == "X" { 'X' } else { 'O' })))
}

#[test]
fn spacing_case_echo_and_the_greeting_mean_nothing() {
    let plain = events_in(include_str!("../../../tests/data/lab/illegal-moves.out"), true);
    assert_eq!((plain.len(), plain.last()), (24, Some(&Event::Win('X'))));
    let loose = "|     |\n| Hello |\n|     |\nHi! X wins with three. X goes first:\n 1|2|3\na |   |   |   |\n--+--\nb | | | |\n-|-|-\nc| | | |\n\
        Player x : | | \n | x | \n | | \no:illegal  move.o:";
    assert_eq!(events_in(loose, false), plain[..6]);
}
