//! Who someone is: a secret that their browser made, a name, and the id by which their friends know them.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::notation::{Message, clean_name};
use crate::server::limits::MOST_PERSON_ID_BYTES;

/// 95 random bits, as letters and digits.
pub fn random_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 16)
}

/// Half of a secret's SHA-256, so that a copy of the database opens no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(u128);

impl Key {
    /// A secret is 32 hexadecimal digits.
    pub fn of(secret: &str) -> Option<Self> {
        let is_sound = secret.len() == 32 && secret.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(Self(u128::from_be_bytes(*Sha256::digest(secret).first_chunk()?))).filter(|_| is_sound)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub key: Key,
    pub name: String,
    /// The other player's page keeps its score under this. It may be empty, as it is in every room of schema 1.
    #[serde(default)]
    pub id: String,
    pub wins: u32,
    /// Whether a browser of theirs has stored the finished game.
    #[serde(default)]
    pub has_result: bool,
}

impl Person {
    pub fn new(key: Key, name: &str, id: &str) -> Result<Self, Message> {
        if id.len() > MOST_PERSON_ID_BYTES || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(Message::new("live.malformed"));
        }
        Ok(Self { key, name: clean_name(name)?, id: id.into(), wins: 0, has_result: false })
    }
}
