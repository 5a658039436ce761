//! One room: its lobby, and its matches round by round.

use super::protocol::{
    Options, PlayerView, RoomPhase, RoomView, RoundState, Step, ToClient, ToServer, Token,
};
use super::seating::{Chair, ConnectionId, Link, Mail, Member, WaitingTurn};
use super::{Millis, RECONNECT_MS, Reason, STEP_MS, frames};
use crate::game::{Dice, Game, MAX_SNAKES, Name, Order, Orders, Rules, Standings, Stream};

/// How long a quick match waits for more people.
const GATHERING: Millis = 3_000;
const COUNTDOWN: Millis = 3_000;
const AFTER_ROUND: Millis = 2_500;
const AFTER_MATCH: Millis = 6_000;
/// With only bots alive, the dead watch this many steps, and then the round is hurried to its end.
const STEPS_WATCHED: u32 = 40;
const SKIPPED_STEPS_A_TICK: u32 = 25;
/// A server that was held up for longer moves its schedule on, and does not race.
const LONGEST_CATCH_UP: Millis = 500;
const MOST_SPECTATORS: usize = 32;
pub const MOST_WAITING_TURNS: usize = 16;
const SNAPSHOT_GAP: Millis = 1_000;

pub struct Room {
    /// `None` for a quick match.
    pub name: Option<Name>,
    pub members: Vec<Member>,
    options: Options,
    phase: RoomPhase,
    /// When the phase next has work.
    due: Option<Millis>,
    chairs: Vec<Chair>,
    standings: Standings,
    round: Option<Round>,
    /// Gives each round's seed.
    dice: Dice,
    closing: bool,
}

struct Round {
    number: u16,
    start: Millis,
    options: Options,
    game: Game,
}

impl Room {
    pub fn new(name: Option<Name>, secret: u64) -> Self {
        Self {
            options: if name.is_some() { Options::PRIVATE } else { Options::QUICK },
            name,
            members: Vec::new(),
            phase: RoomPhase::Lobby,
            due: None,
            chairs: Vec::new(),
            standings: Standings::default(),
            round: None,
            dice: Dice::new(secret, Stream::Start, 0),
            closing: false,
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.spectator)
    }

    pub fn has_place(&self, spectator: bool) -> bool {
        let players = self.players().count();
        match (spectator, &self.name) {
            (true, _) => self.members.len() - players < MOST_SPECTATORS,
            (false, Some(_)) => players < MAX_SNAKES,
            (false, None) => players < self.options.seats.into(),
        }
    }

    /// Whether this is a spectator with a match to watch.
    pub fn is_watched_by(&self, token: Token) -> bool {
        self.phase != RoomPhase::Lobby && self.players().all(|player| player.token != token)
    }

    pub fn phase(&self) -> RoomPhase {
        self.phase
    }

    /// Whether nothing is left to do here.
    pub fn is_over(&self) -> bool {
        let in_round = matches!(self.phase, RoomPhase::Playing | RoomPhase::Skipping);
        self.members.is_empty() || (self.closing && !in_round)
    }

    pub fn deadline(&self) -> Option<Millis> {
        let give_up = |member: &Member| match member.link {
            Link::Down { given_up_at } => Some(given_up_at),
            Link::Up(_) => None,
        };
        self.members.iter().filter_map(give_up).chain(self.due).min()
    }

    pub fn join(&mut self, member: Member, now: Millis, mail: &mut Mail) {
        self.members.push(member);
        self.options.seats = self.options.seats.max(self.players().count() as u8);
        self.greet(self.members.len() - 1, now, mail);
    }

    /// Returns the connection that had the member until now, if it seemed to be up.
    pub fn resume(
        &mut self,
        token: Token,
        connection: ConnectionId,
        now: Millis,
        mail: &mut Mail,
    ) -> Option<ConnectionId> {
        let place = self.place_of(token)?;
        let member = &mut self.members[place];
        let replaced = member.connection();
        member.link = Link::Up(connection);
        member.turns.clear();
        self.greet(place, now, mail);
        replaced
    }

    /// The member's place is held for a while.
    pub fn lose_link(&mut self, token: Token, now: Millis, mail: &mut Mail) {
        if let Some(place) = self.place_of(token) {
            self.members[place].link = Link::Down { given_up_at: now + RECONNECT_MS };
            self.members[place].ready = false;
            self.changed(now, mail);
        }
    }

    pub fn leave(&mut self, token: Token, now: Millis, mail: &mut Mail) {
        self.members.retain(|member| member.token != token);
        for chair in &mut self.chairs {
            chair.holder.take_if(|holder| *holder == token);
        }
        self.changed(now, mail);
    }

    pub fn close(&mut self, mail: &mut Mail) {
        self.closing = true;
        self.announce(mail);
    }

    /// The sender is known by its connection's token, so nobody can speak for another.
    pub fn receive(
        &mut self,
        token: Token,
        message: ToServer,
        now: Millis,
        mail: &mut Mail,
    ) -> Result<(), Reason> {
        let place = self.place_of(token).ok_or(Reason::SeatGone)?;
        let in_lobby = self.phase == RoomPhase::Lobby && self.name.is_some();
        let is_first = self.players().next().is_some_and(|first| first.token == token);
        let member = &mut self.members[place];
        match (message, &self.round) {
            (ToServer::Turn { round, step, direction }, Some(current))
                if round == current.number =>
            {
                if member.turns.len() >= MOST_WAITING_TURNS {
                    return Err(Reason::Flood);
                }
                let early = current.start + Millis::from(step) * STEP_MS - now;
                member.turns.push_back(WaitingTurn { step, direction, early });
            }
            (ToServer::NeedSnapshot, _) if now >= member.next_snapshot => {
                member.next_snapshot = now + SNAPSHOT_GAP;
                self.send_round(&self.members[place], mail);
            }
            (ToServer::Ready(ready), _)
                if in_lobby && !member.spectator && ready != member.ready =>
            {
                member.ready = ready;
                self.changed(now, mail);
            }
            (ToServer::Configure(options), _) if in_lobby && is_first => {
                options.rules().ok_or(Reason::Garbage)?;
                self.options =
                    Options { seats: options.seats.max(self.players().count() as u8), ..options };
                // They agreed to another game.
                self.members.iter_mut().for_each(|member| member.ready = false);
                self.changed(now, mail);
            }
            // It may have crossed a change of phase on its way.
            _ => {}
        }
        Ok(())
    }

    /// Does what is due, and returns the members whose places are given up.
    pub fn tick(&mut self, now: Millis, mail: &mut Mail) -> Vec<Token> {
        let is_gone = |member: &&Member| matches!(member.link, Link::Down { given_up_at } if given_up_at <= now);
        let gone: Vec<_> = self.members.iter().filter(is_gone).map(|member| member.token).collect();
        gone.iter().for_each(|&token| self.leave(token, now, mail));
        match (self.due.take_if(|due| *due <= now), self.phase) {
            (None, _) => {}
            (Some(due), RoomPhase::Playing) => self.play_step(due, now, mail),
            (Some(_), RoomPhase::Skipping) => self.skip(now, mail),
            (Some(_), RoomPhase::Lobby | RoomPhase::BetweenRounds) => self.begin_round(now, mail),
        }
        gone
    }

    fn place_of(&self, token: Token) -> Option<usize> {
        self.members.iter().position(|member| member.token == token)
    }

    fn greet(&mut self, place: usize, now: Millis, mail: &mut Mail) {
        self.members[place].send(&ToClient::Welcome(self.members[place].token), mail);
        self.changed(now, mail);
        if self.phase != RoomPhase::Lobby {
            self.send_round(&self.members[place], mail);
        }
    }

    /// The people have changed, so a match may now be due, or no longer.
    fn changed(&mut self, now: Millis, mail: &mut Mail) {
        let players = self.players().count();
        if self.phase == RoomPhase::Lobby {
            let enough = players >= if self.options.bots { 1 } else { 2 };
            self.due = match self.name {
                Some(_) => (enough && self.players().all(|player| player.ready)).then_some(now),
                None if self.has_place(false) => {
                    self.due.or(Some(now + GATHERING)).filter(|_| enough)
                }
                None => Some(now),
            };
        }
        self.announce(mail);
    }

    fn begin_round(&mut self, now: Millis, mail: &mut Mail) {
        let waiting: Vec<_> = self.players().map(|player| player.token).collect();
        if self.phase == RoomPhase::Lobby || self.standings.champion().is_some() {
            let seats = if self.options.bots { self.options.seats.into() } else { waiting.len() };
            (self.chairs, self.standings) =
                ((0..seats).map(Chair::empty).collect(), Standings::default());
        }
        for &token in &waiting {
            let free = self.chairs.iter().position(|chair| chair.holder.is_none());
            if let Some(seat) = free.filter(|_| self.seat_of(token).is_none()) {
                (self.chairs[seat].holder, self.standings.wins[seat]) = (Some(token), 0);
            }
        }
        for member in &mut self.members {
            member.ready = false;
            member.turns.clear();
        }
        let options = Options { seats: self.chairs.len() as u8, ..self.options };
        let seed =
            u64::from(self.dice.below(u32::MAX)) << 32 | u64::from(self.dice.below(u32::MAX));
        let rules =
            options.rules().map(|rules| Rules { round: self.standings.rounds_played, ..rules });
        let game =
            rules.and_then(|rules| Game::new(&rules, seed).ok()).filter(|_| !waiting.is_empty());
        let Some(game) = game else { return self.enter(RoomPhase::Lobby, None, mail) };
        let number = self.round.as_ref().map_or(0, |round| round.number.wrapping_add(1));
        self.round = Some(Round { number, start: now + COUNTDOWN, options, game });
        self.enter(RoomPhase::Playing, Some(now + COUNTDOWN + STEP_MS), mail);
        self.send_round_to_all(mail);
    }

    fn play_step(&mut self, due: Millis, now: Millis, mail: &mut Mail) {
        let Some(step) = self.step(mail) else { return };
        let frame = frames::encode(&ToClient::Step(step));
        mail.extend(
            self.members.iter().filter_map(|member| Some((member.connection()?, frame.clone()))),
        );
        let Some(round) = &mut self.round else { return };
        let stall = if now - due > LONGEST_CATCH_UP { now - due } else { 0 };
        round.start += stall;
        self.due = Some(due + stall + STEP_MS);

        let board = round.game.board();
        let holders =
            board.snakes().iter().zip(&self.chairs).filter(|(_, chair)| chair.holder.is_some());
        let mut crashes = holders.map(|(snake, _)| snake.crash);
        if board.outcome().is_some() {
            self.end_round(now, mail);
        } else if crashes
            .all(|crash| crash.is_some_and(|crash| crash.step + STEPS_WATCHED <= board.steps()))
        {
            self.enter(RoomPhase::Skipping, self.due, mail);
        } else if stall > 0 {
            self.send_round_to_all(mail);
        }
    }

    fn skip(&mut self, now: Millis, mail: &mut Mail) {
        self.due = Some(now + STEP_MS);
        if (0..SKIPPED_STEPS_A_TICK).any(|_| self.step(mail).is_none()) {
            self.send_round_to_all(mail);
            self.end_round(now, mail);
        }
    }

    /// `None` once the round is over.
    fn step(&mut self, mail: &mut Mail) -> Option<Step> {
        let game =
            &mut self.round.as_mut().filter(|round| round.game.board().outcome().is_none())?.game;
        let mut orders = Orders::default();
        for (seat, _) in game.board().living() {
            orders[seat] = self.chairs[seat].order(game.board(), seat, &mut self.members, mail);
        }
        let events = game.step(&orders);
        let things = game.board().things();
        let turn =
            |(seat, order)| if let Order::Turn(way) = order { Some((seat, way)) } else { None };
        Some(Step {
            turns: (0..).zip(*events.applied).filter_map(turn).collect(),
            foods: things[things.len() - events.new_things..]
                .iter()
                .map(|food| food.cell)
                .collect(),
            item: events.new_item,
            checksum: game.board().checksum(),
        })
    }

    fn end_round(&mut self, now: Millis, mail: &mut Mail) {
        if let Some(outcome) = self.round.as_ref().and_then(|round| round.game.board().outcome()) {
            self.standings.count(outcome);
        }
        match (self.standings.champion(), &self.name) {
            (Some(_), Some(_)) => self.enter(RoomPhase::Lobby, None, mail),
            (Some(_), None) => self.enter(RoomPhase::BetweenRounds, Some(now + AFTER_MATCH), mail),
            (None, _) => self.enter(RoomPhase::BetweenRounds, Some(now + AFTER_ROUND), mail),
        }
    }

    fn enter(&mut self, phase: RoomPhase, due: Option<Millis>, mail: &mut Mail) {
        (self.phase, self.due) = (phase, due);
        self.announce(mail);
    }

    fn seat_of(&self, token: Token) -> Option<u8> {
        self.chairs.iter().position(|chair| chair.holder == Some(token)).map(|seat| seat as u8)
    }

    fn send_round_to_all(&self, mail: &mut Mail) {
        self.members.iter().for_each(|member| self.send_round(member, mail));
    }

    fn send_round(&self, member: &Member, mail: &mut Mail) {
        if let Some(Round { number, start, options, game }) = &self.round {
            let (seat, board) = (self.seat_of(member.token), game.board().snapshot());
            let state =
                RoundState { round: *number, start: *start, options: *options, seat, board };
            member.send(&ToClient::Round(state), mail);
        }
    }

    fn announce(&self, mail: &mut Mail) {
        let player = |member: &Member| PlayerView {
            name: member.name.clone(),
            ready: member.ready,
            connected: member.connection().is_some(),
        };
        let holder_name =
            |chair: &Chair| Some(self.members[self.place_of(chair.holder?)?].name.clone());
        let view = RoomView {
            name: self.name.clone(),
            phase: self.phase,
            options: self.options,
            players: self.players().map(player).collect(),
            you: None,
            spectators: (self.members.len() - self.players().count()) as u8,
            seats: self.chairs.iter().map(holder_name).collect(),
            standings: self.standings,
            closing: self.closing,
        };
        for member in &self.members {
            let you = self.players().position(|player| player.token == member.token);
            member.send(
                &ToClient::Room(RoomView { you: you.map(|you| you as u8), ..view.clone() }),
                mail,
            );
        }
    }
}
