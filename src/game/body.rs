//! A snake's body: a ring of nodes linked by index, so that a move costs the same at any length.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    pub cell: Cell,
    /// If the body came here through a portal, the way that it went in.
    pub jump: Option<Direction>,
}

impl From<Cell> for Segment {
    fn from(cell: Cell) -> Self {
        Self { cell, jump: None }
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    segment: Segment,
    /// The head's link leads round to the tail.
    toward_head: u32,
    toward_tail: u32,
}

/// A body always has at least a head.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Vec<Segment>", try_from = "Vec<Segment>")]
pub struct Body {
    nodes: Vec<Node>,
    head: u32,
}

impl PartialEq for Body {
    fn eq(&self, other: &Self) -> bool {
        self.segments().eq(other.segments())
    }
}

impl From<Body> for Vec<Segment> {
    fn from(body: Body) -> Self {
        body.segments().collect()
    }
}

impl TryFrom<Vec<Segment>> for Body {
    type Error = &'static str;

    fn try_from(segments: Vec<Segment>) -> Result<Self, Self::Error> {
        Self::through(&segments).ok_or("a body has at least a head")
    }
}

impl Body {
    pub fn new(head: impl Into<Segment>) -> Self {
        Self { nodes: vec![Node { segment: head.into(), toward_head: 0, toward_tail: 0 }], head: 0 }
    }

    /// The body through `cells`, head first, if there are any.
    pub fn through(cells: &[impl Into<Segment> + Copy]) -> Option<Self> {
        let (&tail, rest) = cells.split_last()?;
        let mut body = Self::new(tail);
        rest.iter().rev().for_each(|&cell| body.grow(cell));
        Some(body)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn head(&self) -> Cell {
        self.node(self.head).segment.cell
    }

    /// Whether the head has just come out of a portal.
    pub fn has_jumped(&self) -> bool {
        self.node(self.head).segment.jump.is_some()
    }

    pub fn tail(&self) -> Cell {
        self.node(self.tail_link()).segment.cell
    }

    /// The tail's node becomes the head.
    pub fn crawl(&mut self, to: Segment) {
        self.head = self.tail_link();
        self.nodes[self.head as usize].segment = to;
    }

    /// A new node becomes the head, and the tail stays.
    pub fn grow(&mut self, to: impl Into<Segment>) {
        let (neck, tail, head) = (self.head, self.tail_link(), self.nodes.len() as u32);
        self.nodes.push(Node { segment: to.into(), toward_head: tail, toward_tail: neck });
        self.nodes[neck as usize].toward_head = head;
        self.nodes[tail as usize].toward_tail = head;
        self.head = head;
    }

    /// The cells, head first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.segments().map(|segment| segment.cell)
    }

    /// The segments, head first.
    pub fn segments(&self) -> impl ExactSizeIterator<Item = Segment> {
        let mut link = self.head;
        (0..self.len()).map(move |_| {
            let node = self.node(link);
            link = node.toward_tail;
            node.segment
        })
    }

    /// A copy with only the first `length` segments, and at least the head.
    pub fn cut_to(&self, length: usize) -> Self {
        let kept = Vec::from_iter(self.segments().take(length));
        Self::through(&kept).unwrap_or_else(|| Self::new(self.head()))
    }

    /// A copy in which the tail is the head.
    pub fn reversed(&self) -> Self {
        let mut body = Self::new(self.head());
        for (ahead, segment) in self.segments().zip(self.segments().skip(1)) {
            body.grow(Segment { jump: ahead.jump.map(Direction::opposite), ..segment });
        }
        body
    }

    /// The direction from the head to the next cell of the body, or `None` if it lies on one cell.
    pub fn way_to_neck(&self, field: &Field) -> Option<Direction> {
        let mut pairs = self.segments().zip(self.cells().skip(1));
        let (head, neck) = pairs.find(|&(ahead, cell)| ahead.cell != cell)?;
        let leads_there = |way: &Direction| field.offset(head.cell, way.delta()) == Some(neck);
        head.jump.map(Direction::opposite).or_else(|| Direction::ALL.into_iter().find(leads_there))
    }

    fn tail_link(&self) -> u32 {
        self.node(self.head).toward_head
    }

    fn node(&self, link: u32) -> Node {
        self.nodes[link as usize]
    }
}
