//! What the player has chosen for a custom game, and the game that it comes to.

use std::sync::Arc;

use crate::bot::{Lineup, Skill};
use crate::game::{Items, Maze, Mode, Pace, Rules, Setup, Size, Tweaks, Twists, builtin_mazes};
use crate::store::{Choice, PaceChoice};
use crate::ui::input::cycle_choice;
use crate::ui::state::{Access, Context, Permission};
use crate::ui::text::{self, Text, Words};

enum_table! {
    pub enum Rule {
        Speed => text::RULE_SPEED,
        Width => text::RULE_WIDTH,
        Height => text::RULE_HEIGHT,
        Length => text::RULE_LENGTH,
        Foods => text::RULE_FOODS,
        Obstacles => text::RULE_OBSTACLES,
        Wrap => text::RULE_WRAP,
        Items => text::RULE_ITEMS,
        Maze => text::RULE_MAZE,
        Rivals => text::RULE_RIVALS,
        Skill => text::RULE_SKILL,
        ClosingWalls => text::RULE_CLOSING_WALLS,
        Seed => text::RULE_SEED,
    }
    pub fn label(self) -> Text;
}

impl Rule {
    /// An arcade's visitors may choose only a pace and their rivals' skill.
    pub fn offered(access: &Access) -> &'static [Self] {
        if access.allows(Permission::SetRules) { &Self::ALL } else { &[Self::Speed, Self::Skill] }
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Self::Wrap | Self::Items | Self::Maze | Self::Skill | Self::ClosingWalls)
    }
}

#[derive(Default)]
pub struct Form {
    pub mode: Mode,
    /// These are indexed by [`Rule`]. `None` keeps the preset's own value.
    numbers: [Option<u64>; Rule::ALL.len()],
    maze: Option<Arc<Maze>>,
    wrap: Option<bool>,
    items: Option<bool>,
    closing_walls: bool,
    skill: Skill,
    mazes: Vec<Option<Arc<Maze>>>,
}

impl Form {
    pub fn new(context: &Context) -> Self {
        let own = context.storage.store.own_mazes().into_iter().flat_map(|own| own.maze);
        let mazes = builtin_mazes().iter().cloned().chain(own).map(Some);
        Self { mazes: [None].into_iter().chain(mazes).collect(), ..Self::default() }
    }

    /// All but the size, which may be none that a field can have.
    fn tweaks(&self, twists: Twists) -> Tweaks {
        let small = |rule: Rule| self.chosen(rule).map(|number| number.min(u16::MAX.into()) as u16);
        Tweaks {
            seed: self.chosen(Rule::Seed),
            size: None,
            step_ms: small(Rule::Speed),
            length: small(Rule::Length),
            foods: small(Rule::Foods),
            wrap: self.wrap,
            obstacles: small(Rule::Obstacles),
            items: self.items,
            twists,
            closing_walls: self.closing_walls,
            maze: self.maze.clone(),
            rivals: small(Rule::Rivals).map(|rivals| rivals.min(u8::MAX.into()) as u8),
            goal: None,
        }
    }

    /// The rules in force, but for the size and the ticked twists.
    pub fn rules(&self) -> Rules {
        Setup::unchecked(self.mode, &self.tweaks(Twists::NONE)).rules
    }

    /// The game, or why there can be none.
    pub fn game(&self, twists: Twists, words: Words) -> Result<(Setup, Lineup), String> {
        let side = |rule| self.number(rule).unwrap_or(0).min(u16::MAX.into()) as usize;
        let size = Size::new(side(Rule::Width), side(Rule::Height));
        let size = Some(size.map_err(|_| words.say(text::BAD_SIZE))?);
        let setup = Setup::new(self.mode, &Tweaks { size, ..self.tweaks(twists) });
        let setup = setup.map_err(|error| text::rules_error(&error, words))?;
        let lineup = Lineup::around(self.skill, setup.rivals());
        Ok((setup, lineup))
    }

    pub fn chosen(&self, rule: Rule) -> Option<u64> {
        self.numbers[rule as usize]
    }

    pub fn choose(&mut self, rule: Rule, number: u64) {
        self.numbers[rule as usize] = Some(number);
    }

    /// Brings back the preset's own value.
    pub fn reset(&mut self, rule: Rule) {
        match rule {
            Rule::Wrap => self.wrap = None,
            Rule::Items => self.items = None,
            Rule::Maze => self.maze = None,
            Rule::Skill => self.skill = Skill::default(),
            Rule::ClosingWalls => self.closing_walls = false,
            _ => self.numbers[rule as usize] = None,
        }
    }

    pub fn is_changed(&self, rule: Rule) -> bool {
        let preset = Self { mode: self.mode, ..Self::default() };
        self.value(rule, Words::ENGLISH) != preset.value(rule, Words::ENGLISH)
    }

    /// The value in force, or `None` for a rising speed or a random seed.
    fn number(&self, rule: Rule) -> Option<u64> {
        let rules = self.rules();
        let is_set_by_maze = self.maze.is_some() && matches!(rule, Rule::Width | Rule::Height);
        match (rule, rules.pace) {
            _ if self.chosen(rule).is_some() && !is_set_by_maze => self.chosen(rule),
            (Rule::Width, _) => Some(rules.size.width() as u64),
            (Rule::Height, _) => Some(rules.size.height() as u64),
            (Rule::Speed, Pace::Constant { step_ms }) => Some(step_ms.into()),
            (Rule::Length, _) => Some(rules.length.into()),
            (Rule::Foods, _) => Some(rules.foods.into()),
            (Rule::Obstacles, _) => Some(rules.obstacles.into()),
            (Rule::Rivals, _) => Some((rules.snakes - self.mode.players()).into()),
            _ => None,
        }
    }

    pub fn turn(&mut self, rule: Rule, by: i32, access: &Access) {
        match rule {
            Rule::Maze => self.maze = cycle_choice(&self.mazes, &self.maze, by),
            Rule::Skill => self.skill = cycle_choice(&Skill::ALL, &self.skill, by),
            Rule::ClosingWalls => self.closing_walls = !self.closing_walls,
            Rule::Wrap => self.wrap = Some(!self.rules().wrap),
            Rule::Items => self.items = Some(self.rules().items == Items::Off),
            Rule::Speed if !access.allows(Permission::SetRules) => {
                let paces = PaceChoice::ALL.iter().map(|pace| pace.step_ms().map(u64::from));
                self.numbers[rule as usize] =
                    cycle_choice(&Vec::from_iter(paces), &self.chosen(rule), by);
            }
            _ => {
                let (stride, first) =
                    if rule == Rule::Speed { (10, Rules::FIRST_STEP_MS.into()) } else { (1, 1) };
                let moved = |now: u64| now.saturating_add_signed(i64::from(by * stride));
                self.choose(rule, self.number(rule).map_or(first, moved));
            }
        }
    }

    pub fn value(&self, rule: Rule, words: Words) -> String {
        let switch = |is_on| words.say(text::switch(is_on)).to_owned();
        match (rule, self.number(rule), &self.maze) {
            (Rule::Maze, _, Some(maze)) => text::maze_name(maze, words).into(),
            (Rule::Maze, _, None) => words.say(text::NONE).into(),
            (Rule::Skill, ..) => words.say(text::skill(self.skill)).into(),
            (Rule::ClosingWalls, ..) => switch(self.closing_walls),
            (Rule::Wrap, ..) => switch(self.rules().wrap),
            (Rule::Items, ..) => switch(self.rules().items != Items::Off),
            (Rule::Speed, step_ms, _) => text::speed(step_ms, words),
            (_, Some(number), _) => number.to_string(),
            (_, None, _) => words.say(text::RANDOM).into(),
        }
    }
}
