use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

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
