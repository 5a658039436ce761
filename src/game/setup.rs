//! A game as a player asks for it: a mode, and their changes to its rules.

use std::sync::Arc;

use jiff::civil::Date;

use super::mode::every;
use super::{
    Board, Dice, Items, MAX_SNAKES, Maze, Mode, Pace, Rule, Rules, RulesError, Size, Stream, Twists,
};

/// A player's changes to a mode, from the flags or the custom-game screen. `None` keeps the mode's
/// own rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tweaks {
    pub seed: Option<u64>,
    pub size: Option<Size>,
    pub step_ms: Option<u16>,
    pub length: Option<u16>,
    pub foods: Option<u16>,
    pub wrap: Option<bool>,
    pub obstacles: Option<u16>,
    pub items: Option<bool>,
    /// These are added to the maze's own twists.
    pub twists: Twists,
    pub closing_walls: bool,
    pub maze: Option<Arc<Maze>>,
    pub rivals: Option<u8>,
    pub goal: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    /// Without a chosen seed, each game draws its own.
    pub chosen_seed: Option<u64>,
}

impl Setup {
    pub fn preset(mode: Mode) -> Self {
        Self { mode, rules: mode.rules(), chosen_seed: None }
    }

    /// Classic at a pace that never rises.
    pub fn steady(step_ms: u16) -> Self {
        Self { rules: every(step_ms), ..Self::preset(Mode::Classic) }
    }

    /// A maze with the rules that its file asks for.
    pub fn of_maze(maze: Arc<Maze>) -> Result<Self, RulesError> {
        Self::new(Mode::Maze, &Tweaks { maze: Some(maze), ..Tweaks::default() })
    }

    pub fn sprint(goal: u16) -> Self {
        let preset = Self::preset(Mode::Sprint);
        Self { rules: Rules { goal: Some(goal), ..preset.rules }, ..preset }
    }

    /// Fails if the rules cannot be met.
    pub fn new(mode: Mode, tweaks: &Tweaks) -> Result<Self, RulesError> {
        let range = 0..=MAX_SNAKES as u16 - u16::from(mode.players());
        if tweaks.rivals.is_some_and(|rivals| !range.contains(&rivals.into())) {
            return Err(RulesError::OutOfRange { rule: Rule::Rivals, range });
        }
        let setup = Self::unchecked(mode, tweaks);
        Board::new(&setup.rules, tweaks.seed.unwrap_or(0))?;
        Ok(setup)
    }

    /// What the changes come to, whether or not a game can have those rules.
    pub fn unchecked(mode: Mode, tweaks: &Tweaks) -> Self {
        let mut rules = mode.rules();
        if let Some(rivals) = tweaks.rivals {
            let foods_are_by_snake = rules.foods == u16::from(rules.snakes);
            rules.snakes = mode.players().saturating_add(rivals);
            if foods_are_by_snake {
                rules.foods = rules.snakes.into();
            }
        }
        (rules.twists, rules.closing_walls) = (tweaks.twists, tweaks.closing_walls);
        if let Some(maze) = &tweaks.maze {
            rules.twists = maze.twists.union(tweaks.twists);
            rules.size = maze.size;
            rules.wrap |= maze.wrap;
            rules.goal = maze.goal.or(rules.goal);
            rules.pace =
                maze.pacing.step_ms.map_or(rules.pace, |step_ms| Pace::Constant { step_ms });
            rules.foods = maze.pacing.foods.unwrap_or(rules.foods);
            rules.length = maze.pacing.length.unwrap_or(rules.length);
            rules.maze = Some(Arc::clone(maze));
        }
        rules.goal = if rules.is_solo() { tweaks.goal.or(rules.goal) } else { None };
        rules.size = tweaks.size.unwrap_or(rules.size);
        rules.pace = tweaks.step_ms.map_or(rules.pace, |step_ms| Pace::Constant { step_ms });
        rules.length = tweaks.length.unwrap_or(rules.length);
        rules.foods = tweaks.foods.unwrap_or(rules.foods);
        rules.wrap = tweaks.wrap.unwrap_or(rules.wrap);
        rules.obstacles = tweaks.obstacles.unwrap_or(rules.obstacles);
        rules.items =
            tweaks.items.map_or(rules.items, |on| if on { Items::All } else { Items::Off });
        Self { mode, rules, chosen_seed: tweaks.seed }
    }

    /// The game of a date. Its seed spells the date, and these draws never change.
    pub fn daily(date: Date) -> Self {
        let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        let mut dice = Dice::new(seed, Stream::Daily, 0);
        let rules = Rules {
            pace: dice.pick(&[Pace::PerFood, Pace::PerLevel, Pace::Constant { step_ms: 100 }]),
            wrap: dice.pick(&[false, false, true]),
            obstacles: dice.pick(&[0, 8, 16, 24]),
            items: dice.pick(&[Items::Off, Items::All]),
            foods: dice.pick(&[1, 1, 2, 3]),
            ..Rules::CLASSIC
        };
        Self { mode: Mode::Daily, rules, chosen_seed: Some(seed) }
    }

    /// The date whose daily game this is.
    pub fn daily_date(&self) -> Option<Date> {
        let seed = self.chosen_seed?;
        let year = i16::try_from(seed / 10_000).ok()?;
        let date = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
        (*self == Self::daily(date)).then_some(date)
    }

    /// Whether the game is ranked by its time, which counts only if the goal is reached.
    pub fn is_sprint(&self) -> bool {
        self.mode == Mode::Sprint && self.rules.is_solo()
    }

    /// How many seats go to bots.
    pub fn rivals(&self) -> usize {
        self.rules.snakes.saturating_sub(self.mode.players()).into()
    }

    /// The key of this game's score table: the mode, then only what differs from it.
    pub fn table(&self) -> String {
        if let (Mode::Daily, Some(date)) = (self.mode, self.chosen_seed) {
            return format!("daily {}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100);
        }
        let mut words = vec![self.mode.word().to_owned()];
        words.extend(self.rules.maze.iter().map(|maze| format!("maze={}", maze.fingerprint())));
        let pairs = self.rules.entries().into_iter().zip(self.mode.rules().entries());
        let changed = pairs.filter(|(ours, preset)| ours != preset);
        words.extend(changed.map(|((word, value), _)| format!("{word}={value}")));
        let twists = self.rules.twists;
        words.extend((!twists.is_empty()).then(|| format!("twists={twists}")));
        words.extend(self.rules.closing_walls.then(|| "closing-walls=on".to_owned()));
        words.extend(self.chosen_seed.map(|_| "seeded".to_owned()));
        words.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(mode: Mode, tweaks: Tweaks) -> String {
        Setup::new(mode, &tweaks).unwrap().table()
    }

    #[test]
    fn a_table_key_names_only_what_differs_from_the_mode() {
        let wrap = Tweaks { wrap: Some(true), ..Tweaks::default() };
        assert_eq!(table(Mode::Wrap, wrap.clone()), "wrap");
        assert_eq!(table(Mode::Classic, wrap), "classic wrap=on");
        let slow = Tweaks { step_ms: Some(500), seed: Some(3), ..Tweaks::default() };
        assert_eq!(table(Mode::Classic, slow), "classic speed=500 seeded");
    }

    #[test]
    fn a_maze_is_known_by_its_map_and_not_its_name() {
        let key = |text: &str| {
            let maze = Some(Arc::new(Maze::parse(text).unwrap()));
            table(Mode::Maze, Tweaks { maze, ..Tweaks::default() })
        };
        let one = key("name=One\nstart\n....\n..@.\n.#..\n....\nend");
        assert_eq!(one, "maze maze=8006b13b923a46f4 size=4x4");
        assert_eq!(one, key("name=Two\nstart\n    \n  @\n #\n\nend"));
        assert_ne!(one, key("name=One\nstart\n....\n..@.\n..#.\n....\nend"));
    }

    #[test]
    fn the_daily_game_is_pinned_to_its_date_and_always_playable() {
        let daily = Setup::daily(jiff::civil::date(2026, 12, 25));
        assert_eq!(daily.table(), "daily 2026-12-25");
        assert_eq!(
            Setup { mode: Mode::Classic, ..daily }.table(),
            "classic speed=per-level foods=2 wrap=on obstacles=16 seeded"
        );
        for date in jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365) {
            let daily = Setup::daily(date);
            assert!(Board::new(&daily.rules, daily.chosen_seed.unwrap()).is_ok());
        }
    }

    #[test]
    fn rules_that_cannot_be_met_are_refused() {
        let refusal = |tweaks| Setup::new(Mode::Classic, &tweaks).unwrap_err();
        let tiny = Tweaks { size: Size::new(4, 4).ok(), ..Tweaks::default() };
        let with = |change: fn(&mut Tweaks)| {
            let mut tweaks = tiny.clone();
            change(&mut tweaks);
            refusal(tweaks)
        };
        assert_eq!(with(|t| t.length = Some(4)), RulesError::TooLong { room: 3 });
        assert_eq!(with(|t| t.foods = Some(14)), RulesError::TooManyFoods { room: 13 });
        assert_eq!(with(|t| t.obstacles = Some(3)), RulesError::TooManyObstacles { room: 2 });
        assert_eq!(with(|t| t.rivals = Some(7)), RulesError::Crowded);
    }

    #[test]
    fn the_pace_rises_with_food_or_level_down_to_50_ms() {
        assert_eq!([0, 1, 20, 99].map(|eaten| Pace::PerFood.step_ms(eaten)), [150, 145, 50, 50]);
        let by_level = [4, 5, 11, 12, 20, 21, 500].map(|eaten| Pace::PerLevel.step_ms(eaten));
        assert_eq!(by_level, [150, 135, 135, 120, 120, 105, 50]);
    }
}
