//! Who someone is: a secret that their browser made, and a name.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::notation::Message;
use crate::server::limits::MOST_NAME_CHARACTERS;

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
    pub wins: u32,
}

impl Person {
    pub fn new(key: Key, name: &str) -> Result<Self, Message> {
        Ok(Self { key, name: clean_name(name)?, wins: 0 })
    }
}

/// Controls, and marks that turn the direction of text, would garble the sentence around a name.
pub fn clean_name(name: &str) -> Result<String, Message> {
    let garbles = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name = name.replace(garbles, "").trim().to_owned();
    if name.chars().count() > MOST_NAME_CHARACTERS {
        return Err(Message::new("players.tooLong").with("count", MOST_NAME_CHARACTERS));
    }
    Ok(name)
}
