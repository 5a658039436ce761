//! Saves a game, and holds on to one that could not be saved.

use anyhow::Result;

use super::{Pending, Store};

#[derive(Clone, Debug)]
pub struct Unsaved {
    pub game: Pending,
    /// The disk had room for the fact, though not for the recording.
    is_fact_saved: bool,
}

impl Store {
    /// If this fails, the game still counts while the program runs, and later saves try it again.
    pub fn save(&mut self, mut game: Pending) -> Result<()> {
        game.fact.kept &= self.personal.is_some();
        if self.is_guest() {
            self.guest_stats.count(game.fact.clone());
        }
        self.unsaved.push(Unsaved { game, is_fact_saved: false });
        self.save_again()
    }

    /// Makes readers see a game as saved, until this is called with `None`.
    pub fn preview(&mut self, game: Option<Pending>) {
        self.previewed = game;
    }

    pub fn save_again(&mut self) -> Result<()> {
        while let Some(Unsaved { game, .. }) = self.unsaved.first() {
            self.write_pending(game).inspect_err(|_| self.save_facts_alone())?;
            self.unsaved.remove(0);
        }
        Ok(())
    }

    pub fn has_unsaved_games(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Whether all that is unsaved is recordings, whose facts have been saved.
    pub fn lacks_only_recordings(&self) -> bool {
        self.has_unsaved_games() && self.unsaved.iter().all(|unsaved| unsaved.is_fact_saved)
    }

    fn save_facts_alone(&mut self) {
        let mut games = std::mem::take(&mut self.unsaved);
        // Bots can play all night, and their games would fill the memory.
        games.retain(|unsaved| !unsaved.game.fact.bots_only);
        for unsaved in games.iter_mut().filter(|unsaved| !unsaved.is_fact_saved) {
            let fact_alone = Pending { fact: unsaved.game.fact.clone(), recording: None };
            unsaved.is_fact_saved = self.write_pending(&fact_alone).is_ok();
        }
        self.unsaved = games;
    }
}
