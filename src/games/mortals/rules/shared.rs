//! A character that several copies of a campaign share, so that a move copies and checks only those that it changes.

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::Character;
use crate::language::Phrase;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct SharedCharacter(Arc<Checked>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Checked {
    character: Character,
    #[serde(skip)]
    verdict: OnceLock<Result<(), Phrase>>,
}

impl SharedCharacter {
    pub fn to_mut(&mut self) -> &mut Character {
        let own = Arc::make_mut(&mut self.0);
        own.verdict.take();
        &mut own.character
    }

    pub fn check_once(&self) -> Result<(), Phrase> {
        self.0.verdict.get_or_init(|| self.check()).clone()
    }
}

impl From<Character> for SharedCharacter {
    fn from(character: Character) -> Self {
        Self(Arc::new(Checked { character, verdict: OnceLock::new() }))
    }
}

impl Deref for SharedCharacter {
    type Target = Character;

    fn deref(&self) -> &Character {
        &self.0.character
    }
}

impl PartialEq for SharedCharacter {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for SharedCharacter {}
