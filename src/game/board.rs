//! All that a player can see, and the half of a step that needs no randomness.

use std::sync::Arc;

use super::{
    Cause, Cell, Crash, Direction, Field, Item, ItemKind, MAX_SNAKES, Meal, Rules, RulesError,
    Seat, Snake, layout,
};

/// What a seat asks of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Ahead,
    Turn(Direction),
    Forfeit,
}

impl From<Option<Direction>> for Order {
    fn from(turn: Option<Direction>) -> Self {
        turn.map_or(Self::Ahead, Self::Turn)
    }
}

pub type Orders = [Order; MAX_SNAKES];

/// What happened in one step, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// The orders that had an effect: all that a recording needs.
    pub applied: Orders,
    pub meals: [Option<Meal>; MAX_SNAKES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solo snake filled the arena or ate its goal, or one of several took the round.
    Won(Seat),
    Died,
    Draw,
}

/// Who is on a cell. Only a ghost or a body still unrolling has several segments there.
#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    segments: u32,
    seat: u8,
    /// The place in `Board::foods` of the food that lies here.
    food: Option<u16>,
}

#[derive(Clone, Copy, Default)]
struct Move {
    /// None for a wall, a forfeit and a snake that is already dead.
    target: Option<Cell>,
    meal: Option<Meal>,
    death: Option<Cause>,
}

#[derive(Clone, Debug)]
pub struct Board {
    rules: Arc<Rules>,
    field: Arc<Field>,
    snakes: Vec<Snake>,
    tiles: Vec<Tile>,
    covered_cells: usize,
    foods: Vec<Cell>,
    item: Option<Item>,
    slow_steps: u16,
    steps: u32,
    played_ms: u64,
    outcome: Option<Outcome>,
}

impl Board {
    /// The start of a game, before any food. The seed places obstacles and a random start.
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, RulesError> {
        let (field, snakes) = layout::lay_out(rules, seed)?;
        Ok(Self::assemble(Arc::new(rules.clone()), Arc::new(field), snakes))
    }

    pub(super) fn assemble(rules: Arc<Rules>, field: Arc<Field>, snakes: Vec<Snake>) -> Self {
        let mut board = Self {
            tiles: vec![Tile::default(); field.size().area()],
            covered_cells: 0,
            foods: Vec::with_capacity(rules.foods.into()),
            item: None,
            slow_steps: 0,
            steps: 0,
            played_ms: 0,
            outcome: None,
            snakes: Vec::new(),
            rules,
            field,
        };
        for (seat, snake) in snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
            snake.body.cells().for_each(|cell| board.enter(cell, seat));
        }
        board.snakes = snakes;
        board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }

    pub fn scores(&self) -> Vec<u32> {
        self.snakes.iter().map(|snake| snake.score).collect()
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    pub fn item(&self) -> Option<Item> {
        self.item
    }

    pub fn slow_steps(&self) -> u16 {
        self.slow_steps
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The sum of all step times so far, so pauses do not count.
    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn occupant(&self, cell: Cell) -> Option<Seat> {
        let tile = self.tiles[cell.index()];
        (tile.segments > 0).then_some(tile.seat.into())
    }

    pub fn meal_at(&self, cell: Cell) -> Option<Meal> {
        let item = self.item.filter(|item| item.cell == cell).map(|item| Meal::Item(item.kind));
        self.tiles[cell.index()].food.map(|_| Meal::Food).or(item)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.occupant(cell).is_none() && self.meal_at(cell).is_none()
    }

    /// Arena cells with neither a snake nor a food.
    pub(super) fn room_for_food(&self) -> usize {
        self.field.arena_len().saturating_sub(self.covered_cells + self.foods.len())
    }

    /// The most foods that any one snake has eaten, which sets everybody's pace.
    pub fn foods_eaten(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.foods_eaten).max().unwrap_or(0)
    }

    /// How long the next step takes.
    pub fn step_ms(&self) -> u32 {
        let plain = self.rules.pace.step_ms(self.foods_eaten());
        if self.slow_steps > 0 { plain + plain / 2 } else { plain }
    }

    /// Anything but a reversal, which only a lone head may make, and only to start.
    pub fn allows(&self, seat: Seat, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        direction != snake.heading.opposite() || (self.steps == 0 && snake.length() == 1)
    }

    /// Puts a food on a cell of the field that holds none, in place of any item there.
    pub fn place_food(&mut self, cell: Cell) {
        self.item.take_if(|item| item.cell == cell);
        self.tiles[cell.index()].food = Some(self.foods.len() as u16);
        self.foods.push(cell);
    }

    pub fn place_item(&mut self, item: Item) {
        self.item = Some(item);
    }

    /// Moves all snakes at once. Every fate is settled before anything changes, which is why
    /// the order of the seats cannot matter.
    pub fn advance(&mut self, orders: &Orders) -> Events {
        let mut events = Events::default();
        if self.outcome.is_some() {
            return events;
        }
        let mut moves = [Move::default(); MAX_SNAKES];
        let moves = &mut moves[..self.snakes.len()];
        for seat in 0..moves.len() {
            if self.snakes[seat].is_alive() {
                events.applied[seat] = self.obey(seat, orders[seat]);
                moves[seat] = self.aim(seat, orders[seat]);
            }
        }
        for seat in 0..moves.len() {
            moves[seat].death = moves[seat].death.or_else(|| self.collision(seat, moves));
        }
        self.settle_shared_targets(moves);

        self.pass_time();
        // All leave before any enters, since a head may follow another snake's tail.
        for (seat, planned) in moves.iter().enumerate() {
            self.leave_behind(seat, planned);
        }
        for (seat, planned) in moves.iter().enumerate() {
            if let (Some(target), None) = (planned.target, planned.death) {
                self.arrive(seat, target, planned.meal);
                events.meals[seat] = planned.meal;
            }
        }
        self.outcome = self.judge();
        events
    }

    fn obey(&mut self, seat: Seat, order: Order) -> Order {
        let Order::Turn(direction) = order else { return order };
        if direction == self.snakes[seat].heading || !self.allows(seat, direction) {
            return Order::Ahead;
        }
        self.snakes[seat].heading = direction;
        order
    }

    fn aim(&self, seat: Seat, order: Order) -> Move {
        let snake = &self.snakes[seat];
        let dies = |cause| Move { death: Some(cause), ..Move::default() };
        if order == Order::Forfeit {
            return dies(Cause::Forfeit);
        }
        match self.field.exit(snake.head(), snake.heading) {
            Some(cell) => Move { target: Some(cell), meal: self.meal_at(cell), death: None },
            None => match self.field.size().beside(snake.head(), snake.heading, self.rules.wrap) {
                Some(_) => dies(Cause::Block),
                None => dies(Cause::Border),
            },
        }
    }

    fn collision(&self, seat: Seat, moves: &[Move]) -> Option<Cause> {
        let target = moves[seat].target?;
        let owner = self.occupant(target)?;
        let (snake, other) = (&self.snakes[seat], &self.snakes[owner]);
        if owner != seat && other.head() == target && moves[owner].target == Some(snake.head()) {
            return Some(Cause::HeadOn(owner));
        }
        let tail_leaves =
            other.body.tail() == target && !moves[owner].meal.is_some_and(Meal::grows);
        if tail_leaves && self.tiles[target.index()].segments == 1 {
            None
        } else if owner == seat {
            (snake.ghost_steps == 0).then_some(Cause::OwnBody)
        } else {
            Some(Cause::Body(owner))
        }
    }

    fn settle_shared_targets(&self, moves: &mut [Move]) {
        let mut claims = [None; MAX_SNAKES];
        for (claim, planned) in claims.iter_mut().zip(&*moves) {
            *claim = planned.target.filter(|_| planned.death.is_none());
        }
        let seats = 0..moves.len();
        for seat in seats.clone().filter(|&seat| claims[seat].is_some()) {
            let length = |seat: Seat| self.snakes[seat].length();
            moves[seat].death = seats
                .clone()
                .filter(|&other| other != seat && claims[other] == claims[seat])
                .find(|&other| length(other) >= length(seat))
                .map(Cause::HeadOn);
        }
    }

    fn pass_time(&mut self) {
        self.played_ms += u64::from(self.step_ms());
        self.steps = self.steps.saturating_add(1);
        self.slow_steps = self.slow_steps.saturating_sub(1);
        for snake in &mut self.snakes {
            snake.ghost_steps = snake.ghost_steps.saturating_sub(1);
        }
        if let Some(item) = &mut self.item {
            item.steps_left = item.steps_left.saturating_sub(1);
        }
        self.item.take_if(|item| item.steps_left == 0);
    }

    fn leave_behind(&mut self, seat: Seat, planned: &Move) {
        let snake = &mut self.snakes[seat];
        let mut leave = |cell: Cell| {
            let tile = &mut self.tiles[cell.index()];
            tile.segments -= 1;
            self.covered_cells -= usize::from(tile.segments == 0);
        };
        if let Some(cause) = planned.death {
            snake.body.cells().for_each(leave);
            snake.crash = Some(Crash { cause, step: self.steps });
        } else if snake.is_alive() && !planned.meal.is_some_and(Meal::grows) {
            leave(snake.body.tail());
        }
    }

    fn arrive(&mut self, seat: Seat, target: Cell, meal: Option<Meal>) {
        self.enter(target, seat);
        let snake = &mut self.snakes[seat];
        if meal.is_some_and(Meal::grows) {
            snake.body.grow(target);
        } else {
            snake.body.crawl(target);
        }
        let Some(meal) = meal else { return };
        snake.score = snake.score.saturating_add(meal.points());
        match meal {
            Meal::Food => snake.foods_eaten = snake.foods_eaten.saturating_add(1),
            Meal::Item(ItemKind::Golden) => {}
            Meal::Item(ItemKind::Slow) => self.slow_steps = ItemKind::EFFECT_STEPS,
            Meal::Item(ItemKind::Ghost) => snake.ghost_steps = ItemKind::EFFECT_STEPS,
        }
        self.item.take_if(|item| item.cell == target);
        if let Some(place) = self.tiles[target.index()].food.take() {
            self.foods.swap_remove(place.into());
            if let Some(moved) = self.foods.get(usize::from(place)) {
                self.tiles[moved.index()].food = Some(place);
            }
        }
    }

    fn enter(&mut self, cell: Cell, seat: Seat) {
        let tile = &mut self.tiles[cell.index()];
        self.covered_cells += usize::from(tile.segments == 0);
        tile.segments += 1;
        tile.seat = seat as u8;
    }

    fn judge(&self) -> Option<Outcome> {
        if let [snake] = &self.snakes[..] {
            let goal_met = self.rules.goal.is_some_and(|goal| snake.foods_eaten >= goal.into());
            let won = goal_met || self.covered_cells == self.field.arena_len();
            return if snake.is_alive() {
                won.then_some(Outcome::Won(0))
            } else {
                Some(Outcome::Died)
            };
        }
        if self.living().count() > 1 && self.steps < Rules::ROUND_STEPS {
            return None;
        }
        let best = self.living().map(|(_, snake)| snake.score).max();
        let mut leaders = self.living().filter(|(_, snake)| Some(snake.score) == best);
        match (leaders.next(), leaders.next()) {
            (Some((seat, _)), None) => Some(Outcome::Won(seat)),
            _ => Some(Outcome::Draw),
        }
    }
}
