//! Measures how a link feels, for the tests over simulated time and the benchmark over a real one.

use std::collections::BTreeMap;

use super::session::Session;
use super::time::Millis;
use crate::bot::{Bot, Crowd, Skill};
use crate::game::{Cell, Dice, Direction, Order, Seat, Stream};

/// Presses a bot's keys at random moments, and follows each turn until the server has played it.
pub struct TurnProbe {
    pub played: usize,
    /// The turns that the server played on the cell where they were first shown.
    pub landed: usize,
    /// The longest time from a key to its turn being shown.
    pub slowest: Millis,
    bot: Box<dyn Bot>,
    crowd: Crowd,
    dice: Dice,
    unshown: Option<(Millis, Direction)>,
    /// Where each turn was first shown, by step.
    shown: BTreeMap<u32, (Cell, Direction)>,
}

impl Default for TurnProbe {
    fn default() -> Self {
        Self {
            played: 0,
            landed: 0,
            slowest: Millis::ZERO,
            bot: Skill::Normal.bot(0, Seat::FIRST),
            crowd: Crowd::new(2),
            dice: Dice::new(2, Stream::Bot, 0),
            unshown: None,
            shown: BTreeMap::new(),
        }
    }
}

impl TurnProbe {
    /// Call it every millisecond.
    pub fn tick(&mut self, session: &mut Session, now: Millis) {
        let Some(round) = session.predictor() else { return };
        let Some(seat) = round.seat() else { return };
        let shown = round.shown();
        let confirmed = round.confirmed();
        let ours = &shown.snakes()[seat];
        let theirs = &confirmed.snakes()[seat];
        if !theirs.is_alive() || confirmed.outcome().is_some() || shown.steps() == 0 {
            self.unshown = None;
            self.shown.clear();
            if confirmed.rules().is_arena && self.dice.below(300) == 0 {
                session.respawn();
            }
            return;
        }
        if let Some((pressed, _)) = self.unshown.take_if(|(_, way)| *way == ours.heading) {
            self.slowest = self.slowest.max(now - pressed);
            self.shown.insert(shown.steps(), (ours.head(), ours.heading));
        }
        if let Some(as_shown) = self.shown.remove(&confirmed.steps()) {
            self.played += 1;
            self.landed += usize::from(as_shown == (theirs.head(), theirs.heading));
        }
        if self.unshown.is_none() && self.dice.below(25) == 0 {
            let direction = match shown.rules().is_arena.then(|| self.crowd.order(shown, seat)) {
                Some(Order::Turn(direction)) => direction,
                Some(_) => ours.heading,
                None => self.bot.choose(shown, seat),
            };
            self.unshown = (direction != ours.heading).then_some((now, direction));
            session.steer(direction, now);
        }
    }
}
