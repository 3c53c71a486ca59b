//! The family of games, and the facts about each that hold in every position.

use super::{DropFour, LineRules, Rule, Size, Ultimate, cube};

/// Which game is played. Parse one from its name: `classic`, `5x5k4`, `15x15k5-exact`, `vanishing`, `drop`,
/// `ultimate`, `cube`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Line(LineRules),
    Ultimate,
    Vanishing,
    Drop,
    Cube,
}

pub(crate) struct Description {
    pub size: Size,
    /// What makes a line. In Ultimate, on one small board.
    pub lines: LineRules,
    /// The ways to turn or mirror the board that change no rule, for [`Size::reflect`]. 0 changes nothing.
    #[cfg_attr(not(feature = "engine"), expect(dead_code))]
    pub symmetries: &'static [usize],
    /// The engine solves every position, whatever its budget.
    pub is_solved: bool,
    /// Whoever starts on the empty board can force a win that takes skill, so a fair start is offered.
    pub has_fair_start: bool,
    /// A player chooses a column, and the rules choose the cell.
    pub moves_are_columns: bool,
}

/// A line game with no more cells than this is solved.
pub(crate) const SOLVED_CELLS: usize = 16;

/// Why a name is not a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariantError {
    /// It is neither a known name nor of the form `RxCkK`.
    Unknown,
    /// A side is not 3 to 20 cells long.
    Size,
    /// The line is not 3 to 6 marks long, or does not fit on the board.
    LineLength,
}

impl Variant {
    /// Three in a row on a 3×3 board.
    pub const CLASSIC: Self = Self(Kind::Line(LineRules::CLASSIC));
    /// Nine 3×3 boards, where each move picks the opponent's board.
    pub const ULTIMATE: Self = Self(Kind::Ultimate);
    /// The classic board, where each player keeps only their latest three marks.
    pub const VANISHING: Self = Self(Kind::Vanishing);
    /// Four in a row on six rows and seven columns, where a mark falls to the lowest free cell.
    pub const DROP: Self = Self(Kind::Drop);
    /// Four in a row on 4×4×4. Its four layers are rows A to D, E to H, I to L and M to P.
    pub const CUBE: Self = Self(Kind::Cube);

    pub(crate) fn description(self) -> Description {
        const MIRRORS: &[usize] = &[0, 1, 2, 3];
        const TURNS_AND_MIRRORS: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7];
        let grid = |lines @ LineRules { size, .. }| Description {
            size,
            lines,
            symmetries: if size.rows == size.columns { TURNS_AND_MIRRORS } else { MIRRORS },
            is_solved: size.area() <= SOLVED_CELLS,
            has_fair_start: false,
            moves_are_columns: false,
        };
        match self.0 {
            Kind::Line(lines) => {
                let is_five = lines.length == 5 && matches!(lines.rule, Rule::Freestyle | Rule::Exact);
                Description { has_fair_start: is_five && lines.size.rows.min(lines.size.columns) >= 13, ..grid(lines) }
            }
            Kind::Ultimate => Description { size: Ultimate::SIZE, is_solved: false, ..grid(LineRules::CLASSIC) },
            Kind::Vanishing => grid(LineRules::CLASSIC),
            Kind::Drop => Description {
                symmetries: &[0, 2],
                has_fair_start: true,
                moves_are_columns: true,
                ..grid(DropFour::LINES)
            },
            Kind::Cube => Description { has_fair_start: true, ..grid(cube::LINES) },
        }
    }

    pub(crate) fn line(rules: LineRules) -> Result<Self, VariantError> {
        let Size { rows, columns } = rules.size;
        if rows.min(columns) < Size::SHORTEST_SIDE || rows.max(columns) > Size::LONGEST_SIDE {
            Err(VariantError::Size)
        } else if !(3..=rows.max(columns).min(6)).contains(&rules.length) {
            Err(VariantError::LineLength)
        } else {
            Ok(Self(Kind::Line(rules)))
        }
    }

    /// The height of the board, in cells.
    pub fn rows(self) -> usize {
        self.size().rows
    }

    /// The width of the board, in cells.
    pub fn columns(self) -> usize {
        self.size().columns
    }

    /// The marks in a row that make a line.
    pub fn line_length(self) -> usize {
        self.description().lines.length
    }

    /// Whether a player chooses only a column, as in Drop four.
    pub fn moves_are_columns(self) -> bool {
        self.description().moves_are_columns
    }

    /// Whether making a line loses.
    pub fn is_misere(self) -> bool {
        match self.description().lines.rule {
            Rule::Misere | Rule::MisereExact => true,
            Rule::Freestyle | Rule::Exact => false,
        }
    }

    /// Whether a run longer than [`line_length`](Self::line_length) does not count.
    pub fn is_exact(self) -> bool {
        match self.description().lines.rule {
            Rule::Exact | Rule::MisereExact => true,
            Rule::Freestyle | Rule::Misere => false,
        }
    }

    pub(crate) fn size(self) -> Size {
        self.description().size
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}
