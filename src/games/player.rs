use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// Recognises the player within `context`, and cannot be turned back into their id.
    pub fn pseudonym(self, context: u64) -> u64 {
        let digest = Sha256::digest([self.0.to_be_bytes(), context.to_be_bytes()].concat());
        digest.iter().take(8).fold(0, |bits, byte| bits << 8 | u64::from(*byte))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// As the player chose it: not escaped.
    pub name: Arc<str>,
}

impl Player {
    pub fn new(id: u64, name: &str) -> Self {
        Self { id: PlayerId(id), name: name.into() }
    }

    /// Leaves a placeholder that is nobody, in any language.
    pub fn forget(&mut self) {
        *self = Self::new(0, "👤");
    }

    pub fn is_forgotten(&self) -> bool {
        self.id == PlayerId(0)
    }
}
