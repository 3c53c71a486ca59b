//! A network's file: `TTTN`, the format's version, the game, a CRC-32 of the weights, and the
//! weights. Numbers are little-endian, and a weight is an `i16`. Drop four's book comes in the same kind of file.

use std::{error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::line::evaluation::LEARNED_LENGTH;
use super::{line, ultimate};
use crate::rules::{Position, Rule};

const MAGIC: &[u8] = b"TTTN";
/// Raise it whenever a network's weights change in number, order or meaning.
const VERSION: u8 = 1;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The games that have a network, or a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Line,
    Ultimate,
    Drop,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Line, Self::Ultimate, Self::Drop];

    /// The network that a search of this game may use.
    pub fn of(position: &Position) -> Option<Self> {
        match position {
            Position::Line(game) => match game.rules.rule {
                // With a shorter line nearly every cell is a threat, and the network is sure that whoever moves will win.
                Rule::Freestyle | Rule::Exact => (game.rules.length >= LEARNED_LENGTH).then_some(Self::Line),
                Rule::Misere | Rule::MisereExact => None,
            },
            Position::Ultimate(_) => Some(Self::Ultimate),
            Position::Drop(_) => Some(Self::Drop),
            Position::Vanishing(_) | Position::Cube(_) => None,
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Line => "line.net",
            Self::Ultimate => "ultimate.net",
            Self::Drop => "drop.net",
        }
    }

    /// The page's wasm never calls this, and so does not hold the files.
    pub fn built_in(self) -> &'static [u8] {
        match self {
            Self::Line => include_bytes!("networks/line.net"),
            Self::Ultimate => include_bytes!("networks/ultimate.net"),
            Self::Drop => include_bytes!("networks/drop.net"),
        }
    }

    fn fits(self, bytes: usize) -> bool {
        match self {
            Self::Line => bytes == 2 * line::layout::WEIGHTS,
            Self::Ultimate => bytes == 2 * ultimate::evaluation::WEIGHTS,
            Self::Drop => bytes.is_multiple_of(size_of::<u64>()),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Network {
    pub kind: Kind,
    pub weights: Vec<i16>,
}

/// Why a file is not a network that this engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NetworkError {
    /// It is some other kind of file.
    NotANetwork,
    /// It is in another version of the format.
    Version(u8),
    /// It is cut short, or has changed since it was written.
    Damaged,
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANetwork => write!(f, "That file is not a network."),
            Self::Version(version) => {
                write!(f, "That network is in format {version}, and this engine reads {VERSION}.")
            }
            Self::Damaged => write!(f, "That network is damaged or incomplete."),
        }
    }
}

impl error::Error for NetworkError {}

impl Network {
    pub fn read(file: &[u8]) -> Result<Self, NetworkError> {
        let rest = file.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (&[version, kind, ref checksum @ ..], body) = rest.split_first_chunk::<6>().ok_or(NetworkError::Damaged)?;
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        let kind = Kind::ALL.get(usize::from(kind)).filter(|kind| kind.fits(body.len()));
        let &kind = kind.filter(|_| CRC.checksum(body).to_le_bytes() == *checksum).ok_or(NetworkError::Damaged)?;
        Ok(Self { kind, weights: body.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect() })
    }

    #[cfg(feature = "train")]
    pub fn file(&self) -> Vec<u8> {
        let body: Vec<u8> = self.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        [MAGIC, &[VERSION, self.kind as u8], &CRC.checksum(&body).to_le_bytes(), &body].concat()
    }
}
