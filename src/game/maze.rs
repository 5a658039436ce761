//! Mazes, in the level format of nSnake.

use super::name::shortened;
use super::{Cell, Size, printable};

#[derive(Clone, Debug, Eq)]
pub struct Maze {
    pub name: String,
    pub author: String,
    pub goal: Option<u16>,
    pub wrap: bool,
    pub size: Size,
    pub walls: Vec<bool>,
    pub start: Cell,
    /// A symbol that is empty ground, but was probably meant for a wall.
    pub false_wall: Option<char>,
}

/// Only a file has a false wall. The same maze out of a recording has none.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, author, goal, wrap, size, walls, start, false_wall: _ } = self;
        (name, author, goal, wrap) == (&other.name, &other.author, &other.goal, &other.wrap)
            && (size, walls, start) == (&other.size, &other.walls, &other.start)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct MazeError {
    pub line: usize,
    pub cause: String,
}

/// A line of text with its number.
type Line<'a> = (usize, &'a str);

const LONGEST_LABEL: usize = 40;
const LEAST_SIDE: usize = *Size::SIDES.start();

impl Maze {
    pub fn parse(text: &str) -> Result<Self, MazeError> {
        let mut lines = (1..).zip(text.lines());
        let (mut map, mut settings) = (None, Vec::new());
        while let Some((number, untrimmed)) = lines.next() {
            let line = untrimmed.trim();
            // One of nSnake's own levels comments with `#`.
            if line.is_empty() || line.starts_with([';', '#']) {
                continue;
            } else if let Some((key, value)) = line.split_once('=') {
                settings.push((number, key.trim().to_ascii_lowercase(), value.trim()));
            } else if line.eq_ignore_ascii_case("end") && map.is_none() {
                return fail(number, "this map has no line `start` before it");
            } else if !line.eq_ignore_ascii_case("start") {
                return fail(number, "expected `key=value`, a `;` comment or `start`");
            } else if map.is_some() {
                return fail(number, "a second map; a file holds one");
            } else {
                map = Some(Self::parse_map((number, untrimmed), &mut lines)?);
            }
        }
        let Some(mut maze) = map else {
            return fail(text.lines().count().max(1), "no map; it begins with a line `start`");
        };
        for (number, key, value) in settings {
            maze.set(&key, value).or_else(|cause| fail(number, cause))?;
        }
        Ok(maze)
    }

    /// As [`Self::parse`] reads it. The ring keeps an outer wall from being taken for one.
    pub fn to_text(&self) -> String {
        let ring = "#".repeat(self.size.width() as usize + 2);
        let mut text = format!("name={}\n", self.name);
        text.extend((!self.author.is_empty()).then(|| format!("author={}\n", self.author)));
        text.extend(self.goal.map(|goal| format!("goal={goal}\n")));
        text.extend(self.wrap.then_some("wrap=true\n"));
        text += &format!("start\n{ring}\n");
        for y in 0..self.size.height() {
            let row = (0..self.size.width()).map(|x| self.symbol(self.size.at(x, y)));
            text += &format!("#{}#\n", row.collect::<String>());
        }
        text + &ring + "\nend\n"
    }

    /// FNV-1a of the map. Table keys and progress hold it, so it never changes.
    pub fn fingerprint(&self) -> String {
        let cells = self.size.cells().map(|cell| self.symbol(cell) as u8);
        let hash =
            cells.chain([self.size.width() as u8]).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3_u64)
            });
        format!("{hash:016x}")
    }

    /// A name or an author in the form that a recording gives back unchanged.
    pub fn label(text: &str) -> String {
        shortened(text, |label| label.chars().count() <= LONGEST_LABEL)
    }

    /// Whether a player who types `name` means this maze: case, spaces and dashes do not count.
    pub fn is_called(&self, name: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        letters(&self.name) == letters(name)
    }

    fn symbol(&self, cell: Cell) -> char {
        match (cell == self.start, self.walls[cell.index()]) {
            (true, _) => '@',
            (_, true) => '#',
            _ => '.',
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        match key {
            "name" => self.name = Self::label(value),
            "author" => self.author = Self::label(value),
            "goal" => {
                let goal = value.parse().ok().filter(|&goal| goal > 0);
                self.goal = Some(goal.ok_or("`goal` is a number of foods from 1 to 65535")?);
            }
            "wrap" => {
                self.wrap = match value.to_ascii_lowercase().as_str() {
                    "true" | "yes" | "on" | "1" => true,
                    "false" | "no" | "off" | "0" => false,
                    _ => return Err("`wrap` is true or false"),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn parse_map<'a>(
        (start_line, start_text): Line,
        lines: &mut impl Iterator<Item = Line<'a>>,
    ) -> Result<Self, MazeError> {
        let mut rows = Vec::new();
        loop {
            match lines.next() {
                None => return fail(start_line, "this map has no line `end`"),
                Some((_, line)) if line.trim().eq_ignore_ascii_case("end") => break,
                Some(row) => rows.push(row),
            }
        }
        trim_rows(&mut rows, indentation(start_text));
        let (rows, margin) = match ring_rows(&rows) {
            Some(ring) => (ring[1..ring.len() - 1].to_vec(), 1),
            None => (rows, 0),
        };
        let widest = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        let width = widest.saturating_sub(2 * margin).max(if margin == 0 { LEAST_SIDE } else { 0 });
        let size = Size::new(width, rows.len()).or_else(|_| {
            let found = format!("{width}x{}", rows.len());
            fail(start_line, &format!("this field is {found}; sizes run from 4x4 to 250x250"))
        })?;

        let (mut walls, mut start) = (vec![false; size.area()], None);
        for (y, &(number, row)) in (0..).zip(&rows) {
            for (x, symbol) in (0..size.width()).zip(row.chars().skip(margin)) {
                walls[size.at(x, y).index()] = symbol == '#';
                if symbol == '@' && start.replace(size.at(x, y)).is_some() {
                    return fail(number, "a second `@`; a map has one start");
                }
            }
        }
        // nSnake starts at (1, 1), and counts the ring.
        let start = start.unwrap_or(size.at(1 - margin as i32, 1 - margin as i32));
        walls[start.index()] = false;
        let false_wall = false_wall(&rows, walls.contains(&true));
        let (name, author) = Default::default();
        Ok(Self { name, author, goal: None, wrap: false, size, walls, start, false_wall })
    }
}

fn is_solid(row: &str) -> bool {
    row.bytes().all(|symbol| symbol == b'#')
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// nSnake trims each row, and needs them equally long after that. A map that it could not play may
/// have spaces for ground at its left edge, and loses only those that are plainly indentation.
fn trim_rows(rows: &mut [Line], start_indentation: &str) {
    let filled =
        Vec::from_iter(rows.iter().map(|(_, row)| row.trim_end()).filter(|row| !row.is_empty()));
    let width = |row: &str| row.trim().chars().count();
    let suits_nsnake = filled.len() >= LEAST_SIDE
        && filled.iter().all(|row| width(row) >= LEAST_SIDE && width(row) == width(filled[0]));
    let shared = filled.iter().map(|row| indentation(row)).min_by_key(|spaces| spaces.len());
    let has_lid = filled.first().is_some_and(|top| {
        is_solid(top.trim())
            && filled.iter().all(|row| row.starts_with(indentation(top)) && row.len() <= top.len())
    });
    let has_dots = filled.iter().any(|row| row.contains('.'));
    let margin = shared.filter(|_| has_lid || has_dots).unwrap_or(start_indentation);
    for (_, row) in rows {
        *row = if suits_nsnake {
            row.trim()
        } else {
            row.strip_prefix(margin).unwrap_or(row).trim_end()
        };
    }
}

/// The rows that are not blank, if their outline is all `#`.
fn ring_rows<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let rows: Vec<_> = rows.iter().copied().filter(|(_, row)| !row.is_empty()).collect();
    let [(_, top), .., (_, bottom)] = rows[..] else { return None };
    let walled = |&(_, row): &Line| {
        row.starts_with('#') && row.ends_with('#') && row.chars().count() == top.len()
    };
    (is_solid(top) && is_solid(bottom) && rows.iter().all(walled)).then_some(rows)
}

/// The `x` of our own pictures, or any strange symbol in a map that has no walls.
fn false_wall(rows: &[Line], has_walls: bool) -> Option<char> {
    let is_strange =
        |symbol: char| !"#@.".contains(symbol) && !printable(&symbol.to_string()).trim().is_empty();
    let mut symbols = rows.iter().flat_map(|(_, row)| row.chars());
    symbols.find(|&symbol| matches!(symbol, 'x' | 'X') || (!has_walls && is_strange(symbol)))
}

fn fail<T>(line: usize, cause: &str) -> Result<T, MazeError> {
    Err(MazeError { line, cause: cause.to_owned() })
}
