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

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameRefusal {
    #[error("that name belongs to someone else")]
    Taken,
    /// Other scripts have letters that look just like these.
    #[error("a name needs Latin letters, digits or Hangul")]
    Letters,
}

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

    pub fn claim(&mut self, visitor: &str, name: &Name) -> Result<(), NameRefusal> {
        let wanted = essence(name);
        let is_plain = |symbol| matches!(symbol, ' '..='~' | 'À'..='ž' | '가'..='힣');
        if wanted.is_empty() || !name.as_str().chars().all(is_plain) {
            return Err(NameRefusal::Letters);
        }
        let mut others = self.names.iter().filter(|&(holder, _)| holder != visitor);
        if wanted.starts_with(GUEST) || others.any(|(_, held)| essence(held) == wanted) {
            return Err(NameRefusal::Taken);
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

/// The same for names that could pass for each other.
fn essence(name: &Name) -> String {
    let lower = name.as_str().to_lowercase().replace(['i', '1', '|'], "l").replace('0', "o");
    lower.chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}
