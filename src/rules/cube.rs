//! Cube: four in a row on 4×4×4. It is a line game on one grid of 16 rows, with more directions.
//!
//! ```text
//! rows A to D: layer 1      rows I to L: layer 3
//! rows E to H: layer 2      rows M to P: layer 4
//! ```
//!
//! So a step to the next layer is four rows down, or three or five if it changes the row within the layer too.

use super::cell::Direction;
use super::line::Shape;
use super::{Cell, LineRules, Size};

pub(crate) const SIDE: usize = 4;
pub(crate) const LINES: LineRules =
    LineRules { size: Size { rows: SIDE * SIDE, columns: SIDE }, shape: Shape::Cube, ..LineRules::plain(SIDE, SIDE) };

#[rustfmt::skip]
pub(super) const DIRECTIONS: [Direction; 13] = [
    (0, 1), (1, -1), (1, 0), (1, 1),
    (3, -1), (3, 0), (3, 1),
    (4, -1), (4, 0), (4, 1),
    (5, -1), (5, 0), (5, 1),
];

/// Whether these steps pass the first or last row of a layer, where the grid goes on but the cube ends.
pub(super) fn leaves_side(from: Cell, (down, _): Direction, steps: isize) -> bool {
    let side = SIDE as isize;
    let within_layer = (down + 1) % side - 1;
    !(0..side).contains(&(from.row() as isize % side + within_layer * steps))
}
