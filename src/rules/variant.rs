use super::{LineRules, Rule, Size, Ultimate};

/// Which game is played. Parse one from its name: `classic`, `5x5k4`, `15x15k5-exact`, `ultimate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Line(LineRules),
    Ultimate,
}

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
        self.line_rules().length
    }

    /// Whether making a line loses.
    pub fn is_misere(self) -> bool {
        match self.line_rules().rule {
            Rule::Misere | Rule::MisereExact => true,
            Rule::Freestyle | Rule::Exact => false,
        }
    }

    /// Whether a run longer than [`line_length`](Self::line_length) does not count.
    pub fn is_exact(self) -> bool {
        match self.line_rules().rule {
            Rule::Exact | Rule::MisereExact => true,
            Rule::Freestyle | Rule::Misere => false,
        }
    }

    /// For Ultimate, those of one small board.
    fn line_rules(self) -> LineRules {
        if let Kind::Line(rules) = self.0 { rules } else { LineRules::CLASSIC }
    }

    pub(crate) fn size(self) -> Size {
        match self.0 {
            Kind::Line(rules) => rules.size,
            Kind::Ultimate => Ultimate::SIZE,
        }
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}
