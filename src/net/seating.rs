//! The people in a room, and who or what drives each snake.

use std::collections::VecDeque;

use super::protocol::{Entry, ToClient, Token};
use super::{Millis, frames};
use crate::bot::{Bot, Skill};
use crate::game::{Board, Direction, Name, Order, Seat};

pub type ConnectionId = usize;

/// Frames for the sockets, in order.
pub type Mail = Vec<(ConnectionId, Vec<u8>)>;

pub struct Member {
    pub token: Token,
    pub name: Name,
    pub spectator: bool,
    pub link: Link,
    pub ready: bool,
    pub turns: VecDeque<WaitingTurn>,
    /// So that asking again and again cannot make the server send more.
    pub next_snapshot: Millis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Up(ConnectionId),
    Down { given_up_at: Millis },
}

pub struct WaitingTurn {
    pub step: u32,
    pub direction: Direction,
    pub early: Millis,
}

impl Member {
    pub fn new(entry: Entry, token: Token, connection: ConnectionId) -> Self {
        let (Entry { name, spectator, .. }, link) = (entry, Link::Up(connection));
        Self {
            token,
            name,
            spectator,
            link,
            ready: false,
            turns: VecDeque::new(),
            next_snapshot: 0,
        }
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        if let Link::Up(connection) = self.link { Some(connection) } else { None }
    }

    pub fn send(&self, message: &ToClient, mail: &mut Mail) {
        mail.extend(self.connection().map(|connection| (connection, frames::encode(message))));
    }
}

pub struct Chair {
    /// Without one, or while that member's link is down, the bot steers.
    pub holder: Option<Token>,
    bot: Box<dyn Bot>,
}

impl Chair {
    pub fn empty(seat: Seat) -> Self {
        Self { holder: None, bot: Skill::Normal.bot(0, seat) }
    }

    /// A turn waits for the step that it is stamped with; a late one takes this one.
    pub fn order(
        &mut self,
        board: &Board,
        seat: Seat,
        members: &mut [Member],
        mail: &mut Mail,
    ) -> Order {
        let holds = |member: &&mut Member| {
            Some(member.token) == self.holder && member.connection().is_some()
        };
        let Some(member) = members.iter_mut().find(holds) else {
            return Order::Turn(self.bot.choose(board, seat));
        };
        let is_due = member.turns.front().is_some_and(|turn| turn.step <= board.steps() + 1);
        let Some(turn) = is_due.then(|| member.turns.pop_front()).flatten() else {
            return Order::Ahead;
        };
        member.send(&ToClient::TurnTaken { early: turn.early }, mail);
        Order::Turn(turn.direction)
    }
}
