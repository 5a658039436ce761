//! Mazes, in the level format of nSnake.

use super::name::shortened;
use super::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub name: String,
    pub author: String,
    pub goal: Option<u16>,
    pub wrap: bool,
    pub size: Size,
    pub walls: Vec<bool>,
    pub start: Cell,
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

impl Maze {
    pub fn parse(text: &str) -> Result<Self, MazeError> {
        let mut lines = (1..).zip(text.lines());
        let (mut map, mut settings) = (None, Vec::new());
        while let Some((number, line)) = lines.next() {
            let line = line.trim();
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
                map = Some(Self::parse_map(number, &mut lines)?);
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

    /// The map as [`Self::parse`] reads it. The ring keeps an outer wall from being taken for one.
    pub fn to_text(&self) -> String {
        let ring = "#".repeat(self.size.width() as usize + 2);
        let mut text = format!("name={}\nstart\n{ring}\n", self.name);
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
        start_line: usize,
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
        let (rows, margin) = match ring_rows(&rows) {
            Some(ring) => (ring[1..ring.len() - 1].to_vec(), 1),
            None => (rows, 0),
        };
        // Editors add and strip trailing spaces, so those never set the width.
        let widest = rows.iter().map(|(_, row)| row.trim_end().chars().count()).max().unwrap_or(0);
        let width = widest.saturating_sub(2 * margin).max(if margin == 0 { 4 } else { 0 });
        let size = Size::new(width, rows.len()).or_else(|_| {
            let found = format!("{width}x{}", rows.len());
            fail(start_line, &format!("this field is {found}; sizes run from 4x4 to 250x250"))
        })?;

        let (mut walls, mut start) = (vec![false; size.area()], None);
        for (y, (number, row)) in (0..).zip(rows) {
            for (x, symbol) in (0..size.width()).zip(row.chars().skip(margin)) {
                walls[size.at(x, y).index()] = symbol == '#';
                if symbol == '@' && start.replace(size.at(x, y)).is_some() {
                    return fail(number, "a second `@`; a map has one start");
                }
            }
        }
        let Some(start) = start else { return fail(start_line, "this map has no `@` to start at") };
        let (name, author) = Default::default();
        Ok(Self { name, author, goal: None, wrap: false, size, walls, start })
    }
}

/// The rows that are not blank, if their outline is all `#`.
fn ring_rows<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let trimmed = rows.iter().map(|&(number, row)| (number, row.trim_end()));
    let rows: Vec<_> = trimmed.filter(|(_, row)| !row.is_empty()).collect();
    let [(_, top), .., (_, bottom)] = rows[..] else { return None };
    let walled = |&(_, row): &Line| {
        row.starts_with('#') && row.ends_with('#') && row.chars().count() == top.len()
    };
    let solid = |row: &str| row.bytes().all(|symbol| symbol == b'#');
    (solid(top) && solid(bottom) && rows.iter().all(walled)).then_some(rows)
}

fn fail<T>(line: usize, cause: &str) -> Result<T, MazeError> {
    Err(MazeError { line, cause: cause.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RINGED: &str = "; a comment\nname = Yard\ngoal=3\nwrap=yes\ndate=any\n\
                          start\n#######\n#     #\n#  @  #\n# #   #\n#     #\n#######\nend\n";

    #[test]
    fn the_ring_is_the_border_and_no_part_of_the_field() {
        let maze = Maze::parse(RINGED).unwrap();
        assert_eq!((maze.name.as_str(), maze.goal, maze.wrap), ("Yard", Some(3), true));
        assert_eq!((maze.size.to_string().as_str(), maze.size.xy(maze.start)), ("5x4", (2, 1)));
        assert_eq!(maze.walls.iter().position(|&wall| wall), Some(11));
    }

    #[test]
    fn the_ways_that_editors_save_a_file_change_nothing() {
        let saved = [
            RINGED.replace('\n', "\r\n"),
            RINGED.replace('\n', "  \n"),
            RINGED.replace('\n', "\n\n"),
            RINGED.trim_end().to_owned(),
            RINGED.replace("start", "START").replace("end", "End").replace("goal", "Goal"),
        ];
        for text in saved {
            assert_eq!(Maze::parse(&text), Maze::parse(RINGED), "{text:?}");
        }
    }

    #[test]
    fn a_map_survives_being_written_out() {
        let walled_in = "start\n######\n######\n##@.##\n##..##\n######\n######\nend";
        for text in [walled_in, "start\n#\n  @\n\n....#\nend"] {
            let maze = Maze::parse(text).unwrap();
            assert_eq!(Maze::parse(&maze.to_text()), Ok(maze));
        }
    }

    #[test]
    fn a_mistake_names_its_line_and_cause() {
        let error = |from, to| Maze::parse(&RINGED.replace(from, to)).unwrap_err().to_string();
        assert!(error("goal=3", "goal=x").starts_with("line 3: `goal`"));
        assert!(error("date=any", "any").starts_with("line 5: expected"));
        assert!(error("# #   #", "# @   #").starts_with("line 10: a second `@`"));
        assert!(error("@", " ").starts_with("line 6: this map has no `@`"));
        assert!(error("end", "").starts_with("line 6: this map has no line `end`"));
        assert!(error("# #   #\n", "").starts_with("line 6: this field is 5x3"));
    }
}
