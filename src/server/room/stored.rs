//! A room's game as the database holds it. What is sent to pages is declared apart, in `protocol/live.rs`.

use serde::{Deserialize, Serialize};

use super::game::LiveGame;
use crate::play::{Forfeit, Game};
use crate::rules::Player;

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    id: String,
    record: String,
    /// The host's mark.
    host: String,
    forfeit: Option<StoredForfeit>,
}

#[derive(Serialize, Deserialize)]
struct StoredForfeit {
    loser: String,
    cause: String,
}

/// A room stays as schema 1 wrote it until it next changes.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum AnyStoredGame {
    Schema2(StoredGame),
    Schema1(String),
}

impl From<LiveGame> for StoredGame {
    fn from(LiveGame { id, board, hosts_mark, forfeit }: LiveGame) -> Self {
        let forfeit = forfeit
            .map(|Forfeit { loser, cause }| StoredForfeit { loser: loser.to_string(), cause: cause.to_string() });
        Self { id, record: board.record(), host: hosts_mark.to_string(), forfeit }
    }
}

impl TryFrom<AnyStoredGame> for LiveGame {
    type Error = &'static str;

    fn try_from(stored: AnyStoredGame) -> Result<Self, Self::Error> {
        let stored = match stored {
            AnyStoredGame::Schema2(game) => Some(game),
            AnyStoredGame::Schema1(text) => StoredGame::from_schema_1(&text),
        };
        stored.and_then(StoredGame::replay).ok_or("a damaged game")
    }
}

impl StoredGame {
    fn replay(self) -> Option<LiveGame> {
        let mark = |word: &str| [Player::X, Player::O].into_iter().find(|player| player.to_string() == word);
        let forfeit = match self.forfeit {
            Some(StoredForfeit { loser, cause }) => Some(Forfeit { loser: mark(&loser)?, cause: cause.parse().ok()? }),
            None => None,
        };
        Some(LiveGame {
            id: self.id,
            board: Game::from_record(&self.record).ok()?,
            hosts_mark: mark(&self.host)?,
            forfeit,
        })
    }

    /// Schema 1 held rows of words, of which the last two came only with an ending:
    ///
    /// ```text
    /// match ID gomoku 0
    /// seats live live O 0     the host is O
    /// line 0 H8 H9
    /// board 1 2 live 2        always the end of the line
    /// result 1 0 won          follows from the moves, or from the next row
    /// forfeit X resigned
    /// ```
    fn from_schema_1(text: &str) -> Option<Self> {
        let rows: Vec<Vec<_>> = text.lines().map(|row| row.split(' ').collect()).collect();
        let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
        let [
            ["match", id, variant, _],
            ["seats", _, _, host, _],
            ["line", "0", moves @ ..],
            ["board", ..],
            ending @ ..,
        ] = &rows[..]
        else {
            return None;
        };
        let forfeit = match ending {
            [] | [["result", ..]] => None,
            [["result", ..], ["forfeit", loser, cause]] => {
                Some(StoredForfeit { loser: loser.to_string(), cause: cause.to_string() })
            }
            _ => return None,
        };
        Some(Self {
            id: id.to_string(),
            record: format!("{variant} {}", moves.join(" ")),
            host: host.to_string(),
            forfeit,
        })
    }
}
