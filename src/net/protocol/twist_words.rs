//! Twists travel as their words, so a new one needs no new version of the protocol.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{Twist, Twists};

/// The twists that a client can play. A server skips the words that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownTwists(pub Vec<String>);

impl KnownTwists {
    pub fn ours() -> Self {
        Self(Twist::ALL.map(|twist| twist.word().to_owned()).into())
    }

    /// Those that this program knows too.
    pub fn shared(&self) -> Twists {
        self.0.iter().filter_map(|word| word.parse().ok()).collect()
    }
}

pub fn serialize<S: Serializer>(twists: &Twists, serializer: S) -> Result<S::Ok, S::Error> {
    twists.to_string().serialize(serializer)
}

/// An unknown word is an error here, since neither side names a twist that the other lacks.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Twists, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}
