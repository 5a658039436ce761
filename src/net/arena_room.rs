//! One arena: a game without end, which people drop into and bots keep lively.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::frames;
use super::member::{Member, Outbox, WaitingOrder};
use super::protocol::{
    BoardState, GameKind, Person, Reason, RuleWords, Step, ToClient, ToServer, Token,
};
use super::room::{Room, stall};
use super::time::{ARENA_STEP, Millis};
use crate::bot::Crowd;
use crate::game::{
    ARENA_CROWD, ARENA_SEATS, BySeat, Cell, Game, Mode, Order, Orders, Seat, Snake, Spawns,
};

/// Snapshots are large, so a rush of newcomers is spread over several steps.
const SNAPSHOTS_A_STEP: usize = 4;
/// A dead bot stays away for this many steps, so that the news of its death still has its name.
const BOT_ABSENCE: u32 = 10;
/// With up to this many people, a newcomer arrives in sight of another, or they would never meet.
const FEW_PEOPLE: usize = 8;

pub struct ArenaRoom {
    members: Vec<Member>,
    game: Game,
    crowd: Crowd,
    /// Step n is played at `start + 100 n`.
    start: Millis,
    holders: BySeat<Option<Holder>>,
    /// The snakes that forfeit on the next step, because their player has left or a newcomer needs
    /// the seat.
    evicted: BySeat<bool>,
    /// The seats that are waiting for a snapshot. They are sent no steps meanwhile.
    unsynced: VecDeque<Seat>,
    is_closed: bool,
}

/// A member of the arena, who keeps one seat for as long as they stay.
#[derive(Clone, Copy)]
struct Holder {
    token: Token,
    wants_snake: bool,
    /// They have had their first snake, and the others have been told their name.
    has_arrived: bool,
}

impl ArenaRoom {
    pub fn new(secret: u64, start: Millis) -> Self {
        Self {
            members: Vec::new(),
            game: Game::new(&Mode::Arena.rules(), secret).expect("tested to be playable"),
            crowd: Crowd::new(secret),
            start,
            holders: BySeat::default(),
            evicted: BySeat::default(),
            unsynced: VecDeque::new(),
            is_closed: false,
        }
    }

    fn snake(&self, seat: Seat) -> &Snake {
        &self.game.board().snakes()[seat]
    }

    /// How long this seat's snake has been dead, or `None` while it lives.
    fn steps_dead(&self, seat: Seat) -> Option<u32> {
        self.snake(seat).crash.map(|crash| self.game.board().steps() - crash.step)
    }

    fn seat_of(&self, token: Token) -> Option<Seat> {
        Seat::all(ARENA_SEATS).find(|&seat| self.holders[seat].is_some_and(|it| it.token == token))
    }

    /// The index in `members` of the person whose snake this is.
    fn index_on(&self, seat: Seat) -> Option<usize> {
        self.index_of(self.holders[seat].filter(|holder| holder.has_arrived)?.token)
    }

    fn person_on(&self, seat: Seat) -> Option<Person> {
        Some(self.members[self.index_on(seat)?].person.clone())
    }

    /// Takes the seat that has been empty for longest, or else that of the shortest bot.
    fn take_seat(&mut self, token: Token) -> Option<Seat> {
        let free = Seat::all(ARENA_SEATS).filter(|&seat| self.holders[seat].is_none());
        let seat =
            free.max_by_key(|&it| (self.steps_dead(it), Reverse(self.snake(it).length())))?;
        self.holders[seat] = Some(Holder { token, wants_snake: true, has_arrived: false });
        self.evicted[seat] = self.snake(seat).is_alive();
        Some(seat)
    }

    fn ask_for_snapshot(&mut self, seat: Seat) {
        if !self.unsynced.contains(&seat) {
            self.unsynced.push_back(seat);
        }
    }

    fn collect_orders(&mut self, outbox: &mut Outbox) -> Orders {
        let mut orders = Orders::default();
        for seat in Seat::all(ARENA_SEATS) {
            let index = self.index_on(seat).filter(|&it| self.members[it].connection().is_some());
            let board = self.game.board();
            // A dead player's orders are taken too, because their client waits for each to be
            // acknowledged.
            orders[seat] = match index {
                _ if std::mem::take(&mut self.evicted[seat]) => Order::Forfeit,
                Some(index) => self.members[index].take_order(board.steps() + 1, outbox),
                None if board.snakes()[seat].is_alive() => self.crowd.order(board, seat),
                None => Order::Ahead,
            };
        }
        orders
    }

    /// A newcomer's first snake waits for their snapshot, so that they see all of its life.
    fn admit_people(&mut self, about_to_sync: &[Seat], spawns: &mut Spawns, outbox: &mut Outbox) {
        for seat in Seat::all(ARENA_SEATS) {
            let Some(holder) = self.holders[seat].filter(|holder| holder.wants_snake) else {
                continue;
            };
            let is_due = (holder.has_arrived || about_to_sync.contains(&seat))
                && self.steps_dead(seat).is_some_and(|steps| steps > 0);
            if is_due && self.game.admit(seat, self.landmark(holder), spawns) {
                self.holders[seat] =
                    Some(Holder { wants_snake: false, has_arrived: true, ..holder });
                if !holder.has_arrived {
                    self.broadcast(&ToClient::Seated(seat, self.person_on(seat)), outbox);
                }
            }
        }
    }

    /// The cell for a person to arrive near, so that their screen is not empty. Among few people it
    /// is another's head. Otherwise a first life begins by a snake, and a later one by a food.
    fn landmark(&self, holder: Holder) -> Option<Cell> {
        let board = self.game.board();
        let person = board.living().find(|&(seat, _)| self.holders[seat].is_some());
        let cells = match person {
            Some((_, snake)) if self.members.len() <= FEW_PEOPLE => vec![snake.head()],
            _ if holder.has_arrived => board.things().iter().map(|food| food.cell).collect(),
            _ => board.living().map(|(_, snake)| snake.head()).collect(),
        };
        cells.get(board.steps() as usize % cells.len().max(1)).copied()
    }

    /// Adds at most one bot on each step, while there are fewer snakes than `ARENA_CROWD`.
    fn admit_bot(&mut self, spawns: &mut Spawns) {
        let is_taken = |seat: &Seat| self.holders[*seat].is_some() || self.snake(*seat).is_alive();
        let (taken, free): (Vec<_>, Vec<_>) = Seat::all(ARENA_SEATS).partition(is_taken);
        let rested = free.into_iter().find(|&seat| self.steps_dead(seat) >= Some(BOT_ABSENCE));
        if taken.len() < ARENA_CROWD
            && let Some(seat) = rested
        {
            self.game.admit(seat, None, spawns);
        }
    }

    /// Sends a message to all whose board is up to date.
    fn broadcast(&self, message: &ToClient, outbox: &mut Outbox) {
        let frame = frames::encode(message);
        let synced = Seat::all(ARENA_SEATS).filter(|seat| !self.unsynced.contains(seat));
        for index in synced.filter_map(|seat| self.index_on(seat)) {
            self.members[index].send_frame(&frame, outbox);
        }
    }

    fn send_snapshot(&mut self, seat: Seat, outbox: &mut Outbox) {
        let Some(index) = self.index_on(seat) else { return };
        let state = BoardState {
            round: 0,
            start: self.start,
            seat: Some(seat),
            people: Seat::all(ARENA_SEATS).map(|seat| self.person_on(seat)).collect(),
            rules: RuleWords::of(self.game.board().rules()),
            snapshot: self.game.board().snapshot(),
        };
        self.members[index].send(&ToClient::Board(state), outbox);
        self.unsynced.retain(|&waiting| waiting != seat);
    }
}

impl Room for ArenaRoom {
    fn kind(&self) -> GameKind {
        GameKind::Arena
    }

    fn owner(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.is_host)
    }

    fn members(&self) -> &[Member] {
        &self.members
    }

    fn members_mut(&mut self) -> &mut Vec<Member> {
        &mut self.members
    }

    fn refusal(&self, _: &Member) -> Option<Reason> {
        (self.members.len() >= ARENA_SEATS).then_some(Reason::RoomFull)
    }

    fn greet(&mut self, index: usize, _: Millis, _: &mut Outbox) {
        let token = self.members[index].token;
        if let Some(seat) = self.seat_of(token).or_else(|| self.take_seat(token)) {
            self.ask_for_snapshot(seat);
        }
    }

    fn members_changed(&mut self, _: Millis, outbox: &mut Outbox) {
        for seat in Seat::all(ARENA_SEATS) {
            if self.holders[seat].is_some_and(|holder| self.index_of(holder.token).is_none()) {
                self.holders[seat] = None;
                self.evicted[seat] = true;
                self.unsynced.retain(|&waiting| waiting != seat);
                self.broadcast(&ToClient::Seated(seat, None), outbox);
            }
        }
    }

    fn receive(
        &mut self,
        index: usize,
        message: ToServer,
        now: Millis,
        _: &mut Outbox,
    ) -> Result<(), Reason> {
        let seat = self.seat_of(self.members[index].token).ok_or(Reason::SeatGone)?;
        let start = self.start;
        let is_dead = !self.snake(seat).is_alive();
        let waiting =
            |step, order| WaitingOrder { step, order, early: start + ARENA_STEP * step - now };
        let member = &mut self.members[index];
        match message {
            ToServer::Turn { step, direction, .. } => {
                member.queue(waiting(step, Order::Turn(direction)))?;
            }
            ToServer::Dash { step } => member.queue(waiting(step, Order::Dash))?,
            ToServer::NeedBoard if member.may_have_snapshot(now) => self.ask_for_snapshot(seat),
            ToServer::Respawn if is_dead => {
                if let Some(holder) = &mut self.holders[seat] {
                    holder.wants_snake = true;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn due(&self) -> Option<Millis> {
        Some(self.start + ARENA_STEP * (self.game.board().steps() + 1))
    }

    fn run(&mut self, due: Millis, now: Millis, outbox: &mut Outbox) {
        // The schedule moves by whole steps, so that different arenas keep stepping at different
        // times.
        let stall = stall(due, now);
        if stall >= ARENA_STEP {
            self.start += stall - stall % ARENA_STEP;
            self.broadcast(&ToClient::Rescheduled(self.start), outbox);
        }
        let orders = self.collect_orders(outbox);
        let (events, mut spawns) = self.game.step_for_copies(&orders);
        let about_to_sync = Vec::from_iter(self.unsynced.iter().copied().take(SNAPSHOTS_A_STEP));
        self.admit_people(&about_to_sync, &mut spawns, outbox);
        self.admit_bot(&mut spawns);
        let step = Step::new(&*events.applied, spawns, self.game.board().checksum());
        self.broadcast(&ToClient::Step(step), outbox);
        about_to_sync.into_iter().for_each(|seat| self.send_snapshot(seat, outbox));
    }

    fn is_stepping(&self) -> bool {
        true
    }

    /// An arena closes at once, because it has no round to finish.
    fn close(&mut self, _: &mut Outbox) {
        self.is_closed = true;
    }

    fn has_closed(&self) -> bool {
        self.is_closed
    }
}
