//! Beside an arena: the ten longest snakes, the player's rank, and a map.

use std::cmp::Reverse;

use super::occupants::Occupants;
use crate::game::{Board, Seat, Size, Snake};
use crate::term::{Extent, Frame, Style};
use crate::ui::geometry::{Point, Rect};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Look, Medium, Skin};
use crate::ui::paint::{draw_spans, short_name};

const TOP: usize = 10;
/// If the list would have fewer rows than this, the map is left out.
const FEWEST_LISTED: i32 = 6;
/// The steps between updates, so that the list can be read. The second is for a link that saves
/// bytes.
const STEPS: u32 = 5;
const REMOTE_STEPS: u32 = 40;

#[derive(Default)]
pub struct Sidebar {
    step: u32,
    own: Seat,
    /// The living snakes, longest first.
    ranking: Vec<Ranked>,
}

struct Ranked {
    seat: Seat,
    length: usize,
    head: Point,
}

impl Sidebar {
    /// The sidebar's width, which is 0 where the field needs all columns.
    pub fn columns(extent: Extent) -> i32 {
        match extent.columns {
            ..64 => 0,
            64..120 => 20,
            120.. => 26,
        }
    }

    pub fn follow(&mut self, board: &Board, own: Seat, is_lively: bool) {
        let gap = if is_lively { STEPS } else { REMOTE_STEPS };
        let ranked = |(seat, snake): (Seat, &Snake)| Ranked {
            seat,
            length: snake.length(),
            head: Point::of(snake.head(), board.field().size()),
        };
        if self.ranking.is_empty() || board.steps().abs_diff(self.step) >= gap {
            *self =
                Self { step: board.steps(), own, ranking: board.living().map(ranked).collect() };
        } else if self.rank().is_some() != board.snakes()[own].is_alive() {
            // The player's own row cannot wait for the next update.
            self.ranking.retain(|it| it.seat != own);
            self.ranking.extend(board.living().filter(|&(seat, _)| seat == own).map(ranked));
        }
        self.ranking.sort_by_key(|it| (Reverse(it.length), it.seat != own));
    }

    /// The player's rank from 1, and how many snakes there are.
    pub fn rank(&self) -> Option<(usize, usize)> {
        Some((self.ranking.iter().position(|it| it.seat == self.own)? + 1, self.ranking.len()))
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        rect: Rect,
        occupants: &Occupants,
        skins: &[Skin],
        look: &Look,
    ) {
        rect.fill(frame, look.on_ground(Style::PLAIN));
        let map_rows = ((rect.width - 2) * Size::ARENA.height() / Size::ARENA.width() + 1) / 2 + 2;
        let has_map = rect.height - map_rows > FEWEST_LISTED;
        let list_rows = rect.height - 1 - if has_map { map_rows } else { 0 };
        // The player's row takes the place of the last that there is room for.
        let own_place = self.rank().map(|(rank, _)| rank - 1);
        let leaders = TOP.min((list_rows - 1).max(0) as usize).min(self.ranking.len());
        let places = (0..leaders).chain(own_place.filter(|&index| index >= leaders));
        for (row, index) in (rect.top + 1..).zip(places) {
            let Ranked { seat, length, .. } = self.ranking[index];
            let name = short_name(&occupants.names, seat, rect.width - 9);
            let figures = look.on_ground(if seat == self.own { Style::BOLD } else { Style::PLAIN });
            let rank = format!("{}{:>2} ", if seat == self.own { '>' } else { ' ' }, index + 1);
            let name = (name, occupants.name_style(skins[seat], look));
            draw_spans(frame, rect.left, row, &[(rank, figures), name]);
            frame.text(rect.right() - 4, row, &format!("{length:>4}"), figures);
        }
        if has_map {
            let map = Rect { top: rect.bottom() + 1 - map_rows, height: map_rows, ..rect };
            map.draw_box(frame, look.on_ground(Style::ink(look.color(palette::FAINT))));
            self.draw_map(frame, map.grown(-1), occupants, skins, look);
        }
    }

    /// Draws the three longest snakes and all people. People lie above bots, and the player on top.
    fn draw_map(
        &self,
        frame: &mut Frame,
        map: Rect,
        occupants: &Occupants,
        skins: &[Skin],
        look: &Look,
    ) {
        let is_shown = |&(index, it): &(usize, &Ranked)| index < 3 || occupants.is_person(it.seat);
        let mut shown = Vec::from_iter(self.ranking.iter().enumerate().filter(is_shown));
        shown.sort_by_key(|(_, it)| (it.seat == self.own, occupants.is_person(it.seat)));
        for (index, &Ranked { seat, head, .. }) in shown {
            let x = map.left + head.x * map.width / Size::ARENA.width();
            let y = 2 * map.top + head.y * 2 * map.height / Size::ARENA.height();
            let (symbol, tone) = match occupants.is_person(seat) {
                _ if seat == self.own => ('X', Tone::Head),
                true => ('+', Tone::Mid),
                false => (char::from(b'1' + index as u8), Tone::Mid),
            };
            let color = look.snake(skins[seat], tone);
            match look.medium {
                Medium::Pixels if occupants.is_person(seat) => frame.pixel(x, y, color),
                _ => _ = frame.character(x, y / 2, symbol, look.on_ground(Style::ink(color))),
            }
        }
    }
}
