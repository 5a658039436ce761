//! A maze's file, in the level format of nSnake.

use super::{Cell, Maze, MazeWarning, Rules, Size, printable};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct MazeError {
    pub line: usize,
    pub cause: String,
}

/// A line of text with its number.
type Line<'a> = (usize, &'a str);

/// Unknown keys are ignored, so those of a later version count only in a file that asks for it.
const VERSION_KEY: &str = "snake-maze";
const VERSION: u32 = 3;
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
        let version = settings.iter().rfind(|(_, key, _)| key == VERSION_KEY);
        let version = match version.map(|&(number, _, value)| (number, value.parse())) {
            None => 1,
            Some((_, Ok(version @ 1..=VERSION))) => version,
            Some((number, Ok(1..))) => {
                return fail(number, "this maze is from a newer snake; upgrade");
            }
            Some((number, _)) => return fail(number, "`snake-maze` is a version, such as 2"),
        };
        for (number, key, value) in settings {
            if version < version_of_key(&key) {
                maze.warning = Some(MazeWarning::NeedsVersion(version_of_key(&key)));
            } else {
                maze.set(&key, value).or_else(|cause| fail(number, &cause))?;
            }
        }
        Ok(maze)
    }

    /// The file's text, which [`Self::parse`] reads back.
    pub fn to_text(&self) -> String {
        let settings = self.settings().into_iter().map(|(key, value)| format!("{key}={value}\n"));
        settings.chain([self.map_text()]).collect()
    }

    /// The lowest version that can describe it.
    pub(super) fn version(&self) -> u32 {
        self.keys().iter().map(|(key, _)| version_of_key(key)).fold(1, u32::max)
    }

    /// The file's keys and values, which are everything but the map.
    pub(super) fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = self.keys();
        if self.version() > 1 {
            settings.insert(0, (VERSION_KEY, self.version().to_string()));
        }
        settings
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        let optional = [
            ("author", (!self.author.is_empty()).then(|| self.author.clone())),
            ("goal", self.goal.map(|goal| goal.to_string())),
            ("wrap", self.wrap.then(|| "true".into())),
            ("twists", (!self.twists.is_empty()).then(|| self.twists.to_string())),
        ];
        let point = |cell| format!("{},{}", self.size.xy(cell).0, self.size.xy(cell).1);
        let mut keys = vec![("name", self.name.clone())];
        keys.extend(optional.into_iter().filter_map(|(key, value)| Some((key, value?))));
        keys.extend(self.pacing.entries().map(|(key, value)| (key, value.to_string())));
        keys.extend(self.portals.iter().map(|ends| ("portal", ends.map(point).join(" "))));
        keys
    }

    /// The lines from `start` to `end`. The map always gets a ring of `#`, so that the maze's own
    /// outer wall is not mistaken for the border.
    pub(super) fn map_text(&self) -> String {
        let ring = "#".repeat(self.size.width() as usize + 2);
        let mut text = format!("start\n{ring}\n");
        for y in 0..self.size.height() {
            let row = (0..self.size.width()).map(|x| self.symbol(self.size.at(x, y)));
            text += &format!("#{}#\n", row.collect::<String>());
        }
        text + &ring + "\nend\n"
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let count = value.parse::<u16>().ok().filter(|&count| count > 0);
        match key {
            "name" => self.name = Self::label(value),
            "author" => self.author = Self::label(value),
            "goal" => self.goal = Some(count.ok_or("`goal` is a number of foods from 1 to 65535")?),
            "speed" => {
                let step_ms = count.filter(|ms| Rules::STEP_MS.contains(ms));
                let step_ms =
                    step_ms.ok_or("`speed` is the milliseconds of a step, from 1 to 10000")?;
                self.pacing.step_ms = Some(step_ms);
            }
            "foods" => {
                self.pacing.foods = Some(count.ok_or("`foods` is a number from 1 to 65535")?)
            }
            "length" => {
                self.pacing.length = Some(count.ok_or("`length` is a number from 1 to 65535")?);
            }
            "wrap" => {
                self.wrap = match value.to_ascii_lowercase().as_str() {
                    "true" | "yes" | "on" | "1" => true,
                    "false" | "no" | "off" | "0" => false,
                    _ => return Err("`wrap` is true or false".into()),
                }
            }
            "twists" => self.twists = value.parse().map_err(|error| format!("{error}"))?,
            "portal" => self.portals.push(self.parse_portal(value)?),
            _ => {}
        }
        Ok(())
    }

    fn parse_portal(&self, value: &str) -> Result<[Cell; 2], &'static str> {
        let words = value.split([',', ' ', '\t']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<i32>> = words.map(|word| word.parse().ok()).collect();
        let Some(&[x, y, other_x, other_y]) = numbers.as_deref() else {
            return Err("`portal` is two cells, such as `3,4 20,10`");
        };
        let bare = |x, y| self.size.locate(x, y, false).filter(|&cell| self.is_bare(cell));
        match (bare(x, y), bare(other_x, other_y)) {
            _ if self.portals.len() == Self::MOST_PORTALS => Err("a maze has nine portals at most"),
            (Some(one), Some(other)) if one != other => Ok([one, other]),
            _ => Err("a portal joins two empty cells, counted from 0,0 inside the border"),
        }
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
        let warning = false_wall(&rows, walls.contains(&true)).map(MazeWarning::FalseWall);
        Ok(Self { walls, start, warning, ..Self::empty(size) })
    }
}

/// The version of the format that first had this key.
pub(super) fn version_of_key(key: &str) -> u32 {
    match key {
        "speed" | "foods" | "length" => 3,
        "twists" | "portal" => 2,
        _ => 1,
    }
}

fn is_solid(row: &str) -> bool {
    row.bytes().all(|symbol| symbol == b'#')
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// Removes indentation. nSnake trims each row and needs them equally long, so such a map is trimmed
/// too. In any other map, leading spaces may be ground, and only those that are plainly indentation
/// go.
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

/// Finds a symbol that was probably meant as a wall: the `x` of the ASCII look, or any unknown
/// symbol in a map without walls.
fn false_wall(rows: &[Line], has_walls: bool) -> Option<char> {
    let is_strange =
        |symbol: char| !"#@.".contains(symbol) && !printable(&symbol.to_string()).trim().is_empty();
    let mut symbols = rows.iter().flat_map(|(_, row)| row.chars());
    symbols.find(|&symbol| matches!(symbol, 'x' | 'X') || (!has_walls && is_strange(symbol)))
}

fn fail<T>(line: usize, cause: &str) -> Result<T, MazeError> {
    Err(MazeError { line, cause: cause.to_owned() })
}
