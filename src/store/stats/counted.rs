//! The games that may be saved again, and what has been counted of each.

use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::store::Fact;

/// This many ended games are remembered, since an end screen that is still open can rename one.
const ENDED_GAMES: usize = 32;
/// This many unfinished games are remembered. Continue has one slot, but other terminals may be
/// playing games that were in it before.
const KEPT_GAMES: usize = 8;

/// The games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counted(Vec<Game>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    id: GameId,
    foods: u32,
    ms: u64,
    over: bool,
}

/// What a save adds to the earlier ones of its game.
pub struct Gain {
    pub is_new: bool,
    pub foods: u32,
    pub played_ms: u64,
    pub has_ended: bool,
}

impl Counted {
    pub fn note(&mut self, fact: &Fact) -> Gain {
        let (id, played_ms) = (&fact.record.id, fact.record.played_ms);
        let earlier = self.0.iter().rposition(|game| game.id == *id).map(|at| self.0.remove(at));
        let (foods, ms, over) =
            earlier.as_ref().map_or((0, 0, false), |it| (it.foods, it.ms, it.over));
        self.0.push(Game {
            id: id.clone(),
            foods: foods.max(fact.foods),
            ms: ms.max(played_ms),
            over: over || !fact.kept,
        });
        Gain {
            is_new: earlier.is_none(),
            foods: fact.foods.saturating_sub(foods),
            played_ms: played_ms.saturating_sub(ms),
            has_ended: !over && !fact.kept,
        }
    }

    /// Forgets the oldest games. `pending` more are kept, since a game is counted again for as long
    /// as its pending file exists.
    pub fn forget_old(&mut self, pending: usize) {
        for (over, most) in [(true, ENDED_GAMES), (false, KEPT_GAMES)] {
            let alike = self.0.iter().filter(|game| game.over == over).count();
            let mut spare = alike.saturating_sub(most + pending);
            self.0.retain(|game| {
                let goes = spare > 0 && game.over == over;
                spare -= usize::from(goes);
                !goes
            });
        }
    }
}
