//! A snake's body: a ring of nodes linked by index, so that a move costs the same at any length.

use super::Cell;

#[derive(Clone, Copy, Debug)]
struct Node {
    cell: Cell,
    /// From the head, this leads round to the tail.
    toward_head: u32,
    toward_tail: u32,
}

/// Never empty.
#[derive(Clone, Debug)]
pub struct Body {
    nodes: Vec<Node>,
    head: u32,
}

impl Body {
    pub fn new(cell: Cell) -> Self {
        Self { nodes: vec![Node { cell, toward_head: 0, toward_tail: 0 }], head: 0 }
    }

    /// The body through `cells`, head first, if there are any.
    pub fn through(cells: &[Cell]) -> Option<Self> {
        let (&tail, rest) = cells.split_last()?;
        let mut body = Self::new(tail);
        rest.iter().rev().for_each(|&cell| body.grow(cell));
        Some(body)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn head(&self) -> Cell {
        self.node(self.head).cell
    }

    pub fn tail(&self) -> Cell {
        self.node(self.tail_link()).cell
    }

    /// The tail's node becomes the head.
    pub fn crawl(&mut self, to: Cell) {
        self.head = self.tail_link();
        self.nodes[self.head as usize].cell = to;
    }

    /// A new node becomes the head, and the tail stays.
    pub fn grow(&mut self, to: Cell) {
        let (neck, tail, head) = (self.head, self.tail_link(), self.nodes.len() as u32);
        self.nodes.push(Node { cell: to, toward_head: tail, toward_tail: neck });
        self.nodes[neck as usize].toward_head = head;
        self.nodes[tail as usize].toward_tail = head;
        self.head = head;
    }

    /// Head first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        let mut link = self.head;
        (0..self.len()).map(move |_| {
            let node = self.node(link);
            link = node.toward_tail;
            node.cell
        })
    }

    fn tail_link(&self) -> u32 {
        self.node(self.head).toward_head
    }

    fn node(&self, link: u32) -> Node {
        self.nodes[link as usize]
    }
}
