//! Which name is whose, in `names.json`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::look_alikes::{LAST_LATIN, skeleton};
use crate::game::Name;
use crate::store::disk::{self, Lock, Megabytes};
use crate::store::random;

const VERSION: u64 = 1;
const FILE: &str = "names.json";
const GUEST: &str = "guest";
const ADJECTIVES: [&str; 12] =
    ["Bold", "Calm", "Deft", "Glad", "Keen", "Lazy", "Neat", "Shy", "Sly", "Spry", "Wild", "Wise"];
const SPECIES: [&str; 8] = ["Adder", "Asp", "Boa", "Cobra", "Krait", "Mamba", "Racer", "Viper"];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameRefusal {
    #[error("that name belongs to someone else")]
    Taken,
    /// Other scripts are refused, because they have letters that look just like Latin ones.
    #[error("a name needs Latin letters, digits or Hangul")]
    Letters,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Names {
    v: u64,
    /// Each visitor's name, by their id.
    names: BTreeMap<String, Name>,
}

impl Names {
    pub fn read(folder: &Path) -> Result<Self> {
        disk::read_json(&folder.join(FILE), VERSION, Megabytes(64))
    }

    pub fn write(mut self, folder: &Path, _: &Lock) -> Result<()> {
        self.v = VERSION;
        disk::remove_leftovers(folder);
        disk::replace(&folder.join(FILE), &serde_json::to_vec_pretty(&self)?)
    }

    pub fn of(&self, visitor: &str) -> Option<Name> {
        self.names.get(visitor).cloned()
    }

    pub fn claim(&mut self, visitor: &str, name: &Name) -> Result<(), NameRefusal> {
        // A name that was once granted stays valid, even if today's rules would refuse it.
        if self.names.get(visitor) == Some(name) {
            return Ok(());
        }
        let wanted = skeleton(name.as_str());
        let is_plain = |symbol| matches!(symbol, ' '..='~' | 'À'..=LAST_LATIN | '가'..='힣');
        if wanted.is_empty() || !name.as_str().chars().all(is_plain) {
            return Err(NameRefusal::Letters);
        }
        let mut others = self.names.iter().filter(|&(holder, _)| holder != visitor);
        let is_held = others.any(|(_, held)| skeleton(held.as_str()) == wanted);
        if is_held || wanted.starts_with(&skeleton(GUEST)) {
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
            let number = match random() % numbers {
                0 | 1 => String::new(),
                number => number.to_string(),
            };
            let name = Name::from(format!("{} {} {number}", pick(&ADJECTIVES), pick(&SPECIES)));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn claim(names: &mut Names, visitor: &str, name: &str) -> Result<(), NameRefusal> {
        names.claim(visitor, &Name::new(name).unwrap())
    }

    #[test]
    fn a_name_that_could_pass_for_anothers_is_refused() {
        let alike: [(&str, &[&str]); 5] = [
            ("Martin", &["Martın", "Martín", "MARTİN", "rnartin", "Mart1n", "Mar-tln", "Marŧin"]),
            ("Bob", &["B0b", "Bøb", "BÓB", "b o b"]),
            ("Dill", &["Đill", "Ðill", "Diłł", "Di||", "DIII", "ðill", "Diŀl"]),
            ("Kent", &["ĸent", "Keŋt", "Keñt"]),
            ("Ann", &["Güest 1", "GUEST"]),
        ];
        for (held, others) in alike {
            let mut names = Names::default();
            claim(&mut names, "first", held).unwrap();
            let granted = others.iter().filter(|name| claim(&mut names, "second", name).is_ok());
            assert_eq!(granted.collect::<Vec<_>>(), [&""; 0]);
        }
    }

    #[test]
    fn names_that_differ_are_granted() {
        let mut names = Names::default();
        for name in ["Martin", "Martina", "Marten", "José", "아까", "악가", "Ann 2", "Ann 3"] {
            assert_eq!(claim(&mut names, name, name), Ok(()), "{name}");
        }
    }

    #[test]
    fn a_look_alike_that_was_granted_stays() {
        let json = r#"{"v": 1, "names": {"a": "Martin", "b": "Martín"}}"#;
        let mut names: Names = serde_json::from_str(json).unwrap();
        assert_eq!(claim(&mut names, "b", "Martín"), Ok(()));
        assert_eq!(claim(&mut names, "b", "Martin"), Err(NameRefusal::Taken));
    }
}
