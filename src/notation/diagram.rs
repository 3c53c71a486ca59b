//! A board as text, in the exercise's style.

use std::fmt::{self, Write};

use super::cell::row_letter;
use crate::rules::{Cell, Size};

/// Draws a rule after every `group` rows and columns: 1 as a rule, 3 for Ultimate, and 4 for Cube.
pub(crate) fn write_diagram(
    out: &mut impl Write,
    size: Size,
    group: usize,
    symbol: impl Fn(Cell) -> char,
) -> fmt::Result {
    let wide = size.columns > 9;
    out.write_char(' ')?;
    for number in 1..=size.columns {
        write!(out, "{}{number}", if wide && number < 10 { "  " } else { " " })?;
    }
    for cell in size.cells() {
        if cell.column() == 0 {
            if cell.row() > 0 && cell.row().is_multiple_of(group) {
                out.write_str("\n  ")?;
                (1..size.columns * if wide { 3 } else { 2 }).try_for_each(|_| out.write_char('-'))?;
            }
            write!(out, "\n{} ", row_letter(cell.row()))?;
        } else {
            out.write_char(if cell.column().is_multiple_of(group) { '|' } else { ' ' })?;
        }
        write!(out, "{}{}", if wide { " " } else { "" }, symbol(cell))?;
    }
    out.write_char('\n')
}
