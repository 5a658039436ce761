//! How far a player has come on the journey.

use super::stage::{Stage, stages};
use crate::career::rivals::tally_against;
use crate::game::builtin_fingerprints;
use crate::store::{MazeBest, Stats, WinsAndLosses};

/// A clear opens this many stages after it, so that two in a row can be left for later.
const STAGES_OPENED: usize = 3;

pub struct Progress {
    /// In the order of [`stages`].
    standings: Vec<Standing>,
}

#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// These include the stars of the numbered maze whose map the stage has.
    pub stars: u8,
    pub best_ms: Option<u64>,
    /// The best time in that numbered maze, which has another goal and pace.
    pub numbered_ms: Option<u64>,
    /// All duels with its rival, on whatever field.
    pub tally: WinsAndLosses,
    pub is_open: bool,
    /// It was cleared by the journey's own rules.
    is_travelled: bool,
}

impl Standing {
    fn of(stage: &Stage, stats: &Stats) -> Self {
        if let Some(rival) = stage.rival() {
            return Self { tally: tally_against(stats, rival), is_open: true, ..Self::default() };
        }
        let numbered_best = |index: usize| stats.best_in(&builtin_fingerprints()[index]);
        let own = stats.best_in(&stage.key);
        let numbered = stage.numbered.map(numbered_best).unwrap_or_default();
        let before = stage.numbered.and_then(|index| index.checked_sub(1)).map(numbered_best);
        Self {
            stars: own.stars.max(numbered.stars),
            best_ms: own.ms,
            numbered_ms: numbered.ms,
            tally: WinsAndLosses::default(),
            // Each numbered maze opens the next, wherever the journey has that.
            is_open: before.is_some_and(|best| best.stars > 0),
            is_travelled: own.stars > 0,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.stars > 0 || self.tally.wins > 0
    }
}

impl Progress {
    pub fn of(stats: &Stats) -> Self {
        let mut standings = Vec::from_iter(stages().iter().map(|it| Standing::of(it, stats)));
        for index in 0..standings.len() {
            let near = &standings[index.saturating_sub(STAGES_OPENED)..=index];
            let is_reached = index < STAGES_OPENED || near.iter().any(Standing::is_cleared);
            standings[index].is_open |= is_reached;
        }
        Self { standings }
    }

    pub fn standing(&self, stage: &Stage) -> Standing {
        self.standings[stage.index]
    }

    pub fn stars(&self) -> u32 {
        self.standings.iter().map(|standing| u32::from(standing.stars)).sum()
    }

    /// The stars that there are to earn.
    pub fn all_stars() -> usize {
        stages().iter().filter(|it| it.rival().is_none()).count()
            * usize::from(MazeBest::MOST_STARS)
    }

    pub fn most_stars(&self) -> u8 {
        self.standings.iter().map(|standing| standing.stars).max().unwrap_or(0)
    }

    /// Duels do not count.
    pub fn mazes_cleared(&self) -> usize {
        self.standings.iter().filter(|standing| standing.stars > 0).count()
    }

    /// The first stage that is left beyond the furthest clear, or else one that was passed over, or
    /// else the first with the fewest stars. `None` once there is nothing more to earn.
    pub fn next(&self) -> Option<&'static Stage> {
        self.next_among(|_| true)
    }

    /// The same without the duels, and the last maze once all have three stars.
    pub fn next_maze(&self) -> &'static Stage {
        let is_maze = |stage: &Stage| stage.rival().is_none();
        let last = || stages().iter().rfind(|stage| is_maze(stage));
        self.next_among(is_maze).or_else(last).expect("the journey has mazes")
    }

    fn next_among(&self, is_wanted: fn(&Stage) -> bool) -> Option<&'static Stage> {
        let furthest = self.standings.iter().rposition(|standing| standing.is_travelled);
        let (behind, ahead) = stages().split_at(furthest.unwrap_or(0));
        let mut wanted = ahead.iter().chain(behind).filter(|stage| is_wanted(stage));
        let uncleared = wanted.find(|stage| !self.standing(stage).is_cleared());
        let stars = |stage: &&Stage| self.standing(stage).stars;
        let mazes = stages().iter().filter(|stage| stage.rival().is_none());
        uncleared.or_else(|| mazes.filter(|it| stars(it) < MazeBest::MOST_STARS).min_by_key(stars))
    }
}
