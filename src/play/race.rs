//! Somebody's recorded game, to be beaten on the same food.

use std::cmp::{Ordering, Reverse};

use crate::game::{Board, Name, Outcome, Playback, Seat};

/// What the recording's turns come to, whatever its file claims.
#[derive(Clone)]
pub struct Race {
    pub name: Name,
    pub score: u32,
    /// The steps in which it reached the game's goal.
    pub winning_steps: Option<u32>,
}

impl Race {
    pub fn against(run: &mut Playback) -> Self {
        run.seek(u32::MAX);
        let name = run.recording().tracks[0].name.clone();
        Self::of(name, run.board())
    }

    fn of(name: Name, end: &Board) -> Self {
        let has_met_goal =
            end.rules().goal.is_some() && end.outcome() == Some(Outcome::Won(Seat::FIRST));
        Self {
            name,
            score: end.snakes()[0].score,
            winning_steps: has_met_goal.then(|| end.steps()),
        }
    }

    /// `Greater` if this game has done better. Where there is a goal, the quicker to it wins.
    pub fn compare(&self, end: &Board) -> Ordering {
        let merit = |race: &Self| (race.winning_steps.map(Reverse), race.score);
        merit(&Self::of(self.name.clone(), end)).cmp(&merit(self))
    }
}
