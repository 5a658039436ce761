//! What lies on each cell of a field, whatever it is drawn in.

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
    pub fn is_thing(self) -> bool {
        use Tile::*;
        matches!(self, Thing(_) | FadingItem(_) | Paired(..) | Winged { .. })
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

/// Where a segment lies.
#[derive(Clone, Copy)]
pub struct Joint {
    pub at: Point,
    /// If the body came here through a portal, the way that it went in.
    pub jump: Option<Direction>,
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
    pub ends: Vec<End>,
    /// The cells of things that have a digit or wings.
    pub with_signs: Vec<Point>,
    /// The pixels that gliding ends have yet to go.
    pub behind: i32,
    pub shows_tongues: bool,
    /// What was hit. The border is one cell beyond the field.
    pub crashes: Vec<Point>,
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
            ends: Vec::new(),
            with_signs: Vec::new(),
            behind: 0,
            shows_tongues: true,
            crashes: Vec::new(),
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
    pub fn darken(&mut self, light: impl Fn(Point) -> Light, lit_ground: Tile) {
        self.lights = self.window.points().map(&light).collect();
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

    /// Lays a body, head first. `style` gives each segment its skin and tone, by its distance from
    /// the head.
    pub fn put_snake(
        &mut self,
        joints: &[Joint],
        heading: Direction,
        crashed: bool,
        style: impl Fn(usize) -> (Skin, Tone),
    ) {
        // A body that has yet to unroll has several segments on one cell.
        let cells = &Vec::from_iter(
            joints.chunk_by(|one, next| one.at == next.at).map(|pile| pile[pile.len() - 1]),
        );
        // It is drawn from the tail, so that a ghost crosses over itself and not under.
        for (index, &Joint { at, .. }) in cells.iter().enumerate().rev() {
            let (skin, tone) = style(index);
            let segment = Segment::new(skin, tone, self.links(cells, index));
            let tile = match index {
                0 => Tile::Head { segment, heading, crashed },
                _ if index + 1 == cells.len() => Tile::Tail(segment),
                _ => Tile::Body(segment),
            };
            self.put(at, tile);
        }
        cells.iter().for_each(|joint| self.note_coil_above(joint.at));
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
        self.put_snake(&cells, heading, false, |index| (skin, skin.tone(-(index as i64), side)));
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
            from = to;
        }
    }

    /// The links from one of a body's cells to those before and after it.
    pub fn links(&self, joints: &[Joint], index: usize) -> Links {
        let Joint { at, jump } = joints[index];
        let ahead = joints[..index].last();
        let behind = joints.get(index + 1);
        let on = ahead.and_then(|ahead| ahead.jump.or_else(|| self.way(at, ahead.at)));
        let back =
            behind.and_then(|it| jump.map(Direction::opposite).or_else(|| self.way(at, it.at)));
        Links::of(on.into_iter().chain(back))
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
