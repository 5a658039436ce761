//! Which name is whose, in `names.json`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Arcade;
use crate::game::Name;
use crate::store::disk::{self, Lock, Megabytes};
use crate::store::random;

const VERSION: u64 = 1;
const GUEST: &str = "guest";
const TEMPERS: [&str; 12] =
    ["Bold", "Calm", "Deft", "Glad", "Keen", "Lazy", "Neat", "Shy", "Sly", "Spry", "Wild", "Wise"];
const SPECIES: [&str; 8] = ["Adder", "Asp", "Boa", "Cobra", "Krait", "Mamba", "Racer", "Viper"];

#[derive(Debug, thiserror::Error)]
#[error("that name belongs to someone else")]
pub struct NameTaken;

#[derive(Default, Serialize, Deserialize)]
pub struct Names {
    v: u64,
    /// By visitor.
    names: BTreeMap<String, Name>,
}

impl Names {
    fn path(arcade: &Arcade) -> PathBuf {
        arcade.folder.join("names.json")
    }

    pub fn read(arcade: &Arcade) -> Result<Self> {
        disk::read_json(&Self::path(arcade), VERSION, Megabytes(64))
    }

    pub fn write(mut self, arcade: &Arcade, lock: &Lock) -> Result<()> {
        self.v = VERSION;
        disk::replace(&Self::path(arcade), &serde_json::to_vec_pretty(&self)?, lock)
    }

    pub fn of(&self, visitor: &str) -> Option<Name> {
        self.names.get(visitor).cloned()
    }

    pub fn claim(&mut self, visitor: &str, name: &Name) -> Result<(), NameTaken> {
        let wanted = essence(name);
        let mut others = self.names.iter().filter(|&(holder, _)| holder != visitor);
        if wanted.starts_with(GUEST) || others.any(|(_, held)| essence(held) == wanted) {
            return Err(NameTaken);
        }
        self.names.insert(visitor.into(), name.clone());
        Ok(())
    }

    /// Gives a newcomer a free name, with a longer number each time that one is taken.
    pub fn invent(&mut self, visitor: &str) -> Name {
        let pick = |words: &[&'static str]| words[random() as usize % words.len()];
        let mut numbers = 1;
        loop {
            let number = Some(random() % numbers).filter(|&number| number > 1);
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            let name = Name::from(format!("{} {} {number}", pick(&TEMPERS), pick(&SPECIES)));
            if self.claim(visitor, &name).is_ok() {
                return name;
            }
            numbers = (numbers * 10).min(100_000);
        }
    }

    pub fn release(&mut self, visitor: &str) {
        self.names.remove(visitor);
    }
}

pub fn guest() -> Name {
    Name::from(format!("{GUEST} {:04}", random() % 10_000))
}

/// Names that differ only in case or spacing would pass for each other.
fn essence(name: &Name) -> String {
    name.as_str().to_lowercase().split_whitespace().collect()
}
