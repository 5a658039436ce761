//! The statistics are the sum of the last line of each id, whatever has happened to the files.

use std::fs;
use std::io::Write;

use tempfile::TempDir;

use super::tests::{in_table, played};
use super::*;
use crate::game::{Dice, Stream};
use crate::store::tests::{game, kept, stats, store_with};
use crate::store::{Pending, Store, history};

/// A data directory. Each call makes a store of its own, as another terminal would.
struct Machine {
    directory: TempDir,
    /// The lines that its history must have, and after them its pending games.
    merged: Vec<Fact>,
    pending: Vec<Fact>,
}

impl Machine {
    fn new() -> Self {
        Self { directory: store_with(&[]).1, merged: Vec::new(), pending: Vec::new() }
    }

    fn store(&self) -> Store {
        Store::locate(Some(self.directory.path()))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.directory.path().join(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.directory.path().join(name), bytes).unwrap();
    }

    fn last_saves(&self) -> BTreeMap<&GameId, &Fact> {
        self.merged.iter().chain(&self.pending).map(|fact| (&fact.row.id, fact)).collect()
    }

    fn save(&mut self, fact: Fact) {
        self.pending.push(fact.clone());
        self.store().save(Pending { fact, recording: None }).unwrap();
    }

    fn tidy(&mut self) {
        assert_eq!(self.store().tidy().unwrap(), None);
        self.merged.append(&mut self.pending);
    }

    /// Leaves the files as a tidying does that is killed while it appends to the history, or while
    /// it removes the pending games.
    fn tidy_and_kill(&mut self, dice: &mut Dice) {
        let files = self.store().pending_files().unwrap().into_iter();
        let files = Vec::from_iter(files.map(|(_, path)| (fs::read(&path).unwrap(), path)));
        let sums = self.read(FILE);
        let old_bytes = self.read(history::FILE).len();
        self.store().tidy().unwrap();
        let mut removed = 0;
        if dice.below(2) == 0 {
            let history = self.read(history::FILE);
            let appended = dice.below((history.len() - old_bytes + 1) as u32) as usize;
            self.write(history::FILE, &history[..old_bytes + appended]);
            self.write(FILE, &sums);
        } else {
            removed = dice.below(files.len() as u32 + 1) as usize;
        }
        self.merged.extend(self.pending.drain(..removed));
        files[removed..].iter().for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    }

    fn append_history_of(&mut self, other: &mut Self) {
        self.tidy();
        other.tidy();
        let path = self.directory.path().join(history::FILE);
        let mut history = fs::File::options().create(true).append(true).open(path).unwrap();
        history.write_all(&other.read(history::FILE)).unwrap();
        self.merged.extend(other.merged.iter().cloned());
    }

    /// A new game, a continued one or a renamed one. Ids come in no order, as they do from games
    /// that overlap.
    fn play(&mut self, dice: &mut Dice) {
        let number = u64::from(dice.below(90));
        let earlier = self.last_saves().get(game(number, 0).id()).map(|&fact| fact.clone());
        if let Some(mut ended) = earlier.clone().filter(|fact| !fact.kept) {
            ended.row.name = format!("name {}", dice.below(9)).into();
            return self.save(ended);
        }
        let score = earlier.map_or(0, |fact| fact.row.score) + 10 * dice.below(9);
        let is_match = number % 5 == 0;
        let save =
            if !is_match && dice.below(2) == 0 { kept(number, score) } else { game(number, score) };
        let table = ["classic", "wrap twists=dark", "daily 2030-01-02"][number as usize % 3];
        let mut fact = in_table(played(save), table).fact;
        if is_match {
            fact.rivals = vec!["dozy".into()];
            fact.won_match = Some(number % 2 == 0);
        }
        self.save(fact);
    }

    /// What any save has earned stays, even if a merged history ends with an older one.
    fn expected(&self) -> Stats {
        let mut of_last = Stats::default();
        self.last_saves().values().for_each(|fact| of_last.add(fact));
        let mut of_all = Stats::default();
        self.merged.iter().chain(&self.pending).for_each(|fact| of_all.add(fact));
        of_last.keep_bests_of(&of_all);
        assert_eq!(of_last.games, self.last_saves().len() as u64);
        of_last
    }
}

#[test]
fn the_statistics_are_always_the_sum_of_the_last_line_of_each_id() {
    for seed in 0..4 {
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        let (mut here, mut there) = (Machine::new(), Machine::new());
        for step in 0..250 {
            match dice.below(40) {
                0 => here.append_history_of(&mut there),
                1 => here.write(FILE, b"{"),
                2..=4 => std::mem::swap(&mut here, &mut there),
                5..=8 => here.tidy(),
                9..=12 => here.tidy_and_kill(&mut dice),
                _ => here.play(&mut dice),
            }
            assert_eq!(stats(&here.store()), here.expected(), "seed {seed}, step {step}");
        }
    }
}
