//! One round of a match on the server: its game, and who or what steers each snake.

use super::member::{Member, Outbox};
use super::protocol::{BoardState, Choices, RuleWords, Step, Token};
use super::time::Millis;
use crate::bot::{Bot, Skill, first_open_way};
use crate::game::{Board, Direction, Game, Order, Orders, Seat};

pub struct MatchRound {
    /// The number differs from one round to the next, so that late turns can be told apart.
    pub number: u16,
    pub start: Millis,
    step_time: Millis,
    game: Game,
    bots: Vec<SeatedBot>,
}

/// The bot steers while its seat has no player, or one whose link is down.
struct SeatedBot {
    bot: Box<dyn Bot>,
    /// Its move for the next step, if there has been time to think.
    choice: Option<Direction>,
}

impl MatchRound {
    /// `None` if the snakes do not fit, or the choices exclude each other.
    pub fn new(choices: &Choices, rounds_played: u16, seed: u64) -> Option<Self> {
        let mut rules = choices.rules()?;
        rules.round = rounds_played;
        let mut round = Self {
            number: 0,
            start: Millis::ZERO,
            step_time: Millis(choices.step_ms.into()),
            game: Game::new(&rules, seed).ok()?,
            bots: Vec::new(),
        };
        round.seat_bots(choices.bots.unwrap_or_default());
        Some(round)
    }

    pub fn seat_bots(&mut self, skill: Skill) {
        let seated = |seat| SeatedBot { bot: skill.bot(self.number.into(), seat), choice: None };
        self.bots = Seat::all(self.board().snakes().len()).map(seated).collect();
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn time_of(&self, step: u32) -> Millis {
        self.start + self.step_time * step
    }

    /// A seat whose bot has yet to choose its next move.
    pub fn undecided(&self, holders: &[Option<Token>], members: &[Member]) -> Option<Seat> {
        let needs_bot = |&seat: &Seat| connected_player(holders[seat], members).is_none();
        let mut seats = self.board().living().map(|(seat, _)| seat).filter(needs_bot);
        seats.find(|&seat| self.bots[seat].choice.is_none())
    }

    pub fn think(&mut self, seat: Seat) {
        self.bots[seat].choice = Some(self.bots[seat].bot.choose(self.game.board(), seat));
    }

    /// A bot that has had no time to think only avoids a crash.
    pub fn step(
        &mut self,
        holders: &[Option<Token>],
        members: &mut [Member],
        outbox: &mut Outbox,
    ) -> Step {
        let board = self.game.board();
        let mut orders = Orders::default();
        for (seat, _) in board.living() {
            let choice = self.bots[seat].choice.take();
            orders[seat] = match connected_player(holders[seat], members) {
                Some(index) => members[index].take_order(board.steps() + 1, outbox),
                None => Order::from(choice.or_else(|| first_open_way(board, seat))),
            };
        }
        let (events, spawns) = self.game.step_for_copies(&orders);
        Step::new(&*events.applied, spawns, self.board().checksum())
    }

    pub fn board_state(&self, seat: Option<Seat>) -> BoardState {
        BoardState {
            round: self.number,
            start: self.start,
            seat,
            people: Vec::new(),
            rules: RuleWords::of(self.board().rules()),
            snapshot: self.board().snapshot(),
        }
    }
}

/// The index in `members` of this seat's player, if their link is up.
fn connected_player(holder: Option<Token>, members: &[Member]) -> Option<usize> {
    members.iter().position(|it| Some(it.token) == holder && it.connection().is_some())
}
