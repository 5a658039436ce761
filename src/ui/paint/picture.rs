//! What lies on each cell of a field, whatever it is drawn in.

use super::{Body, Flourish, Joint};
use crate::game::{Direction, ItemKind, Maze, Thing};
use crate::ui::geometry::{Cells, Point, Region};
use crate::ui::look::palette::Tone;
use crate::ui::look::{Light, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Ground,
    /// Ground in the light of a dark game, where there are too few colours to shade it.
    LitGround,
    /// Ground on which something grows. It makes a place of an arena, and shows that the camera
    /// is moving.
    Plant(Plant),
    Wall,
    /// Where a wall is about to close, and in the editor, ground that is walled off.
    Hatched,
    /// A maze's portal, with the number of its pair.
    FixedPortal(u16),
    Thing(Thing),
    /// A thing with the number of its serving, where there are several.
    Paired(Thing, u16),
    Winged {
        is_up: bool,
    },
    /// An item that is about to vanish.
    FadingItem(ItemKind),
    Shadow(Links),
    /// A cell that a bot means to take.
    Plan(Skin),
    /// What is left of a segment that a late turn has undone.
    Trace(Skin, Links),
    Body(Segment),
    Tail(Segment),
    Head {
        segment: Segment,
        heading: Direction,
        crashed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plant {
    Moss,
    Grass,
    Reeds,
    Bluebell,
    Buttercup,
}

impl Tile {
    pub fn thing(self) -> Option<Thing> {
        match self {
            Self::Thing(thing) | Self::Paired(thing, _) => Some(thing),
            Self::FadingItem(kind) => Some(Thing::Item(kind)),
            Self::Winged { .. } => Some(Thing::Food),
            _ => None,
        }
    }

    pub fn is_thing(self) -> bool {
        self.thing().is_some()
    }

    /// Whether nothing here matters to the game, so that an effect may cover it.
    pub fn is_bare(self) -> bool {
        use Tile::*;
        matches!(self, Ground | LitGround | Plant(_) | Shadow(_) | Plan(_) | Trace(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub skin: Skin,
    pub tone: Tone,
    pub links: Links,
    /// Another part of the same body lies right above it.
    pub is_under_coil: bool,
}

impl Segment {
    pub fn new(skin: Skin, tone: Tone, links: Links) -> Self {
        Self { skin, tone, links, is_under_coil: false }
    }
}

/// A light in a dark game.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Point,
    /// In cells.
    pub radius: i32,
}

/// The directions in which a body goes on from a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links(u8);

impl Links {
    pub fn of(ways: impl IntoIterator<Item = Direction>) -> Self {
        ways.into_iter().fold(Self::default(), Self::with)
    }

    fn with(self, way: Direction) -> Self {
        Self(self.0 | 1 << way as u8)
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    pub fn first(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.has(way))
    }
}

/// A head or a tail, which the pixels look can draw between cells.
#[derive(Clone, Copy)]
pub struct End {
    pub at: Point,
    pub tile: Tile,
    /// The way that it is gliding into its cell.
    pub glide: Option<Direction>,
    /// The thing that a head is about to cover.
    pub swallows: Option<Thing>,
}

pub struct Picture {
    pub field: Cells,
    pub wraps: bool,
    /// The cells that are shown.
    pub window: Region,
    /// The window's tiles, row by row.
    pub tiles: Vec<Tile>,
    /// The light on each tile. It is empty unless the game is dark.
    lights: Vec<Light>,
    pub lamps: Vec<Lamp>,
    pub bodies: Vec<Body>,
    pub ends: Vec<End>,
    /// The cells of things that have a digit or wings.
    pub with_signs: Vec<Point>,
    /// The pixels that gliding ends have yet to go.
    pub behind: i32,
    pub shows_tongues: bool,
    /// What was hit. The border is one cell beyond the field.
    pub crashes: Vec<Point>,
    pub flourishes: Vec<Flourish>,
}

impl Picture {
    pub fn new(field: Cells, wraps: bool, window: Region) -> Self {
        let tiles = vec![Tile::Ground; (window.cells.width * window.cells.height) as usize];
        Self {
            field,
            wraps,
            window,
            tiles,
            lights: Vec::new(),
            lamps: Vec::new(),
            bodies: Vec::new(),
            ends: Vec::new(),
            with_signs: Vec::new(),
            behind: 0,
            shows_tongues: true,
            crashes: Vec::new(),
            flourishes: Vec::new(),
        }
    }

    pub fn whole(field: Cells) -> Self {
        Self::new(field, false, Region::whole(field))
    }

    /// `None` outside the window.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        self.window.index_of(at).map(|index| self.tiles[index])
    }

    pub fn light(&self, at: Point) -> Light {
        let light = self.window.index_of(at).and_then(|index| self.lights.get(index));
        light.copied().unwrap_or(Light::Day)
    }

    /// One of the window's tiles, with its light.
    #[inline]
    pub fn lit_tile(&self, index: usize) -> (Tile, Light) {
        (self.tiles[index], self.lights.get(index).copied().unwrap_or(Light::Day))
    }

    /// Hides all that lies in the dark, except prizes. Ground in the light becomes `lit_ground`.
    pub fn darken(&mut self, lamps: Vec<Lamp>, lit_ground: Tile) {
        let (field, wraps) = (self.field, self.wraps);
        let gap = |one: i32, other: i32, side: i32| {
            let direct = (one - other).abs();
            if wraps { direct.min(side - direct) } else { direct }
        };
        let light = |at: Point| {
            let lights = lamps.iter().map(|lamp| {
                let offset =
                    (gap(at.x, lamp.at.x, field.width), gap(at.y, lamp.at.y, field.height));
                Light::at(offset, lamp.radius)
            });
            lights.max().unwrap_or(Light::Dark)
        };
        self.lights = self.window.points().map(light).collect();
        for (tile, &light) in self.tiles.iter_mut().zip(&self.lights) {
            *tile = match (*tile, light) {
                (Tile::Thing(thing) | Tile::Paired(thing, _), _) if thing.traits().is_prize => {
                    *tile
                }
                (Tile::Winged { .. }, _) => *tile,
                (_, Light::Dark) => Tile::Ground,
                (Tile::Ground, _) => lit_ground,
                _ => *tile,
            };
        }
        self.ends.retain(|end| light(end.at) != Light::Dark);
        self.lamps = lamps;
    }

    pub fn put(&mut self, at: Point, tile: Tile) {
        if let Some(index) = self.window.index_of(at) {
            self.tiles[index] = tile;
        }
        match tile {
            Tile::Head { .. } | Tile::Tail(_) => {
                self.ends.push(End { at, tile, glide: None, swallows: None });
            }
            Tile::Paired(..) | Tile::FixedPortal(_) | Tile::Winged { .. }
                if self.window.contains(at) =>
            {
                self.with_signs.push(at)
            }
            _ => {}
        }
    }

    /// `side` is the height of a cell in pixels.
    pub fn put_snake(&mut self, mut body: Body, side: i32) {
        // A body that has yet to unroll has several segments on one cell.
        body.joints.dedup_by(|next, kept| {
            let is_pile = next.at == kept.at;
            if is_pile {
                *kept = *next;
            }
            is_pile
        });
        let cells = &body.joints;
        // It is drawn from the tail, so that a ghost crosses over itself and not under.
        for (index, &Joint { at, .. }) in cells.iter().enumerate().rev() {
            let (skin, tone) = body.style(index, side);
            let segment = Segment::new(skin, tone, self.links(cells, index));
            let tile = match (index, body.heading) {
                (0, Some(heading)) => {
                    Tile::Head { segment, heading, crashed: body.state.has_crashed }
                }
                _ if index + 1 == cells.len() => Tile::Tail(segment),
                _ => Tile::Body(segment),
            };
            self.put(at, tile);
        }
        cells.iter().for_each(|joint| self.note_coil_above(joint.at));
        self.bodies.push(body);
    }

    fn note_coil_above(&mut self, at: Point) {
        if let Some(Tile::Body(above) | Tile::Tail(above)) = self.tile(at.moved(0, -1))
            && let Some(Tile::Body(own)) = self.tile(at)
            && above.skin.seat == own.skin.seat
            && !own.links.has(Direction::Up)
        {
            self.put(at, Tile::Body(Segment { is_under_coil: true, ..own }));
        }
    }

    /// Lays a snake that is only for show. `moves` has `U`, `R`, `D` or `L` for each cell after the
    /// tail.
    pub fn put_path(&mut self, tail: Point, moves: &str, skin: Skin, side: i32) {
        let mut cells = vec![Joint { at: tail, jump: None }];
        let mut heading = Direction::Right;
        for way in ways(moves) {
            cells.insert(0, Joint { at: cells[0].at.beside(way), jump: None });
            heading = way;
        }
        self.put_snake(Body::new(skin, cells, Some(heading)), side);
    }

    /// Lays a maze, with a short snake at its start. `shown` says where each of its cells goes.
    pub fn put_maze(&mut self, maze: &Maze, shown: impl Fn(Point) -> Point, skin: Skin, side: i32) {
        let point = |cell| shown(Point::of(cell, maze.size));
        let walls = maze.size.cells().filter(|cell| maze.walls[cell.index()]);
        walls.for_each(|wall| self.put(point(wall), Tile::Wall));
        for (number, ends) in (0..).zip(&maze.portals) {
            ends.iter().for_each(|&end| self.put(point(end), Tile::FixedPortal(number)));
        }
        let head = point(maze.start);
        let is_ground = |&behind: &i32| self.tile(head.moved(-behind, 0)) == Some(Tile::Ground);
        let behind = (1..=2).take_while(is_ground).count();
        self.put_path(head.moved(-(behind as i32), 0), &"R".repeat(behind), skin, side);
    }

    /// Lays more body, branching off the segment at `from`. Only the logo's letters need this.
    pub fn put_branch(&mut self, mut from: Point, moves: &str) {
        let Some(Tile::Body(Segment { skin, .. })) = self.tile(from) else { return };
        let mut joints = vec![Joint { at: from, jump: None }];
        for way in ways(moves) {
            let Some(Tile::Body(root)) = self.tile(from) else { return };
            let to = from.beside(way);
            let links = if let Some(Tile::Body(there)) = self.tile(to) {
                there.links
            } else {
                Links::default()
            };
            self.put(from, Tile::Body(Segment { links: root.links.with(way), ..root }));
            self.put(to, Tile::Body(Segment { links: links.with(way.opposite()), ..root }));
            joints.push(Joint { at: to, jump: None });
            from = to;
        }
        self.bodies.push(Body::new(skin, joints, None));
    }

    /// The links from one of a body's cells to those before and after it.
    pub fn links(&self, joints: &[Joint], index: usize) -> Links {
        Links::of(self.ways_from(joints, index).into_iter().flatten())
    }

    /// The ways from one of a body's cells toward its head and toward its tail.
    pub fn ways_from(&self, joints: &[Joint], index: usize) -> [Option<Direction>; 2] {
        let Joint { at, jump } = joints[index];
        let ahead = joints[..index].last();
        let behind = joints.get(index + 1);
        let on = ahead.and_then(|ahead| ahead.jump.or_else(|| self.way(at, ahead.at)));
        let back =
            behind.and_then(|it| jump.map(Direction::opposite).or_else(|| self.way(at, it.at)));
        [on, back]
    }

    /// The direction from a cell to its neighbour, which may lie across the edge.
    pub fn way(&self, from: Point, to: Point) -> Option<Direction> {
        let shortest = |gap: i32, side: i32| {
            if self.wraps && gap.abs() == side - 1 { -gap.signum() } else { gap }
        };
        let delta =
            (shortest(to.x - from.x, self.field.width), shortest(to.y - from.y, self.field.height));
        Direction::ALL.into_iter().find(|way| way.delta() == delta)
    }
}

fn ways(moves: &str) -> impl Iterator<Item = Direction> {
    moves.chars().filter_map(|letter| Some(Direction::ALL["URDL".find(letter)?]))
}
