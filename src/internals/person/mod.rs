//! A model of a person, against which the journey is tuned. It sees the board late, plans its turns
//! ahead, and presses them with some error in timing.

mod belief;
mod plan;
mod player;
mod route;
#[cfg(test)]
mod tests;

use player::Player;

use crate::bot::{Lineup, Rival};
use crate::game::{Board, Game, Orders, Rules, Seat, Standings, TurnQueue};

/// A game that lasts longer is given up.
const MOST_STEPS: u32 = 5_000;

/// What sets one kind of player apart. The times are milliseconds.
#[derive(Clone, Copy)]
pub struct Model {
    /// How old the board is that it reacts to.
    sight_delay: f32,
    /// The median time that it takes to find a new food and a way there.
    thinking: f32,
    /// The standard deviation of a key from the moment that was meant.
    timing_error: f32,
    /// How many keys in a hundred have three times that error.
    lapse_percent: u32,
    /// The least time between two keys.
    key_gap: f32,
    /// How many steps it goes out of its way to save a turn.
    turn_cost: f32,
    /// Whether it checks that there is a way on from a food.
    sees_traps: bool,
    /// Whether it still knows the walls that the dark has closed over.
    remembers_walls: bool,
}

impl Model {
    pub const BEGINNER: Self = Self {
        sight_delay: 230.0,
        thinking: 500.0,
        timing_error: 50.0,
        lapse_percent: 5,
        key_gap: 200.0,
        turn_cost: 3.0,
        sees_traps: false,
        remembers_walls: false,
    };

    pub const EXPERT: Self = Self {
        sight_delay: 230.0,
        thinking: 150.0,
        timing_error: 20.0,
        lapse_percent: 2,
        key_gap: 70.0,
        turn_cost: 0.5,
        sees_traps: true,
        remembers_walls: true,
    };

    /// Plays a solo game to its end. `luck` seeds the model's errors.
    pub fn play(self, rules: &Rules, seed: u64, luck: u64) -> Board {
        self.play_round(rules, seed, &Lineup::default(), luck)
    }

    /// Plays a match of `duel`'s rules, whose rounds have the seeds from `luck` on.
    pub fn beats(self, rival: Rival, duel: &Rules, luck: u64) -> bool {
        let lineup = Lineup::named(&[rival]);
        let mut standings = Standings::default();
        while standings.champion().is_none() {
            let rules = Rules { round: standings.rounds_played, ..duel.clone() };
            let seed = luck * 100 + u64::from(standings.rounds_played);
            let end = self.play_round(&rules, seed, &lineup, seed);
            standings.count(end.outcome().expect("a round of several snakes has a last step"));
        }
        standings.champion() == Some(Seat::FIRST)
    }

    fn play_round(self, rules: &Rules, seed: u64, lineup: &Lineup, luck: u64) -> Board {
        let mut game = Game::new(rules, seed).expect("the rules can be met");
        let mut bots = lineup.start(seed, Seat(1));
        let mut player = Player::new(self, game.board(), luck);
        let mut queue = TurnQueue::default();
        while game.board().outcome().is_none() && game.board().steps() < MOST_STEPS {
            let board = game.board();
            for key in player.keys_until(due(board)) {
                queue.steer(board, Seat::FIRST, key);
            }
            let mut orders = Orders::default();
            orders[Seat::FIRST] = queue.pop().into();
            for (seat, bot) in (1..).map(Seat).zip(&mut bots) {
                orders[seat] = bot.order(board, seat);
            }
            let events = game.step(&orders);
            queue.forget_old_head(Seat::FIRST, &events);
            player.show(game.board(), &queue);
        }
        game.board().clone()
    }
}

/// When the step from this board is played.
fn due(board: &Board) -> f32 {
    (board.played_ms() + u64::from(board.step_ms())) as f32
}
