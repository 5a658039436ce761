//! The shape of the journey's table, which `chapters` fills in.

use crate::bot::Rival;
use crate::translation::Text;

/// The duel is the last of them.
pub const STAGES_A_CHAPTER: usize = 9;

pub struct Chapter {
    pub name: Text,
    pub idea: Text,
    pub(super) rows: [Row; STAGES_A_CHAPTER],
}

/// A stage as `chapters` lists it.
pub struct Row {
    pub source: Source,
    pub name: Text,
    pub line: Text,
    pub contest: Contest,
}

pub enum Source {
    File(&'static str),
    /// The settings are lines of a maze file, with spaces between them.
    Numbered {
        settings: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// `three_stars` is the most steps that earn them, with the food of this seed.
    Solo {
        seed: u64,
        three_stars: u32,
    },
    Duel(Rival),
}
