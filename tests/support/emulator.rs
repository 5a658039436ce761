//! What a terminal would show.

use std::collections::BTreeSet;
use std::num::NonZeroU16;

use super::images::{Images, Picture, Place};

/// `vt100`, with what it lacks: line drawing, one way to move down, answers and images.
pub struct Screen {
    parser: vt100::Parser,
    /// The escape sequence in progress.
    sequence: Vec<u8>,
    drawing_lines: bool,
    /// The private modes that were switched on, and not off again.
    pub modes: BTreeSet<u16>,
    /// What the terminal has to say, and has not sent yet.
    pub answers: Vec<u8>,
    /// `None` if it shows none.
    pub images: Option<Images>,
    /// How often it has been asked for the cursor's position, and whether nothing has come since.
    pub questions: usize,
    pub is_after_question: bool,
}

fn side(cells: u16) -> NonZeroU16 {
    // The emulator cannot wrap text on a smaller screen.
    NonZeroU16::new(cells.max(2)).unwrap()
}

impl Screen {
    pub fn new(columns: u16, rows: u16) -> Self {
        let parser = vt100::Parser::new(side(rows), side(columns), 0);
        Self {
            parser,
            sequence: Vec::new(),
            drawing_lines: false,
            modes: BTreeSet::new(),
            answers: Vec::new(),
            images: None,
            questions: 0,
            is_after_question: false,
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(side(rows), side(columns));
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.is_after_question = false;
            if matches!(self.sequence[..], [_, b'_' | b'P', ..]) {
                self.follow_string(byte);
                continue;
            }
            let line =
                "lkmjqxtu".find(char::from(byte)).and_then(|index| "┌┐└┘─│├┤".chars().nth(index));
            match (byte, line) {
                // `ESC D`, which PuTTY's entry uses, moves down.
                (b'D', _) if self.sequence == b"\x1b" => self.feed(b"[B"),
                (0x0e | 0x0f, _) => self.drawing_lines = byte == 0x0e,
                (_, Some(line)) if self.drawing_lines && self.sequence.is_empty() => {
                    self.wipe_at_cursor();
                    self.parser.process(line.to_string().as_bytes());
                }
                _ => {
                    self.follow_sequence(byte);
                    self.parser.process(&[byte]);
                }
            }
        }
    }

    fn cursor(&self) -> Place {
        let (row, column) = self.state().cursor_position();
        (column.into(), row.into())
    }

    fn wipe_at_cursor(&mut self) {
        let cursor = self.cursor();
        self.images.iter_mut().for_each(|images| images.wipe(|place| place == cursor));
    }

    /// An image is a string that ends with `ESC \`.
    fn follow_string(&mut self, byte: u8) {
        self.sequence.push(byte);
        if self.sequence.ends_with(b"\x1b\\") {
            self.parser.process(b"\x1b\\");
            let string = std::mem::take(&mut self.sequence);
            let cursor = self.cursor();
            let answer = self.images.as_mut().and_then(|images| images.take(&string, cursor));
            self.answers.extend(answer.unwrap_or_default().bytes());
        }
    }

    /// `sequence` is given without its `ESC [`.
    fn follow_for_images(&mut self, sequence: &[u8]) {
        let cursor = self.cursor();
        let Some(images) = &mut self.images else { return };
        self.answers.extend(images.answer(sequence).unwrap_or_default().bytes());
        match sequence {
            b"2J" => images.wipe(|_| true),
            b"J" => images.wipe(|(column, row)| (row, column) >= (cursor.1, cursor.0)),
            b"K" => images.wipe(|(column, row)| row == cursor.1 && column >= cursor.0),
            _ => {}
        }
    }

    /// What images cover.
    pub fn picture(&self) -> Picture {
        self.images.as_ref().map(Images::picture).unwrap_or_default()
    }

    fn follow_sequence(&mut self, byte: u8) {
        match (&self.sequence[..], byte) {
            (_, 0x1b) => self.sequence = vec![byte],
            ([], b' '..=b'~' | 0xc0..) => self.wipe_at_cursor(),
            ([], _) => {}
            ([_], b'[' | b'(' | b')' | b'_' | b'P') | ([_, b'[', ..], ..=b'?') => {
                self.sequence.push(byte)
            }
            (sequence, _) => {
                if sequence == b"\x1b(" {
                    self.drawing_lines = byte == b'0';
                }
                if sequence == b"\x1b[6" && byte == b'n' {
                    let (row, column) = self.state().cursor_position();
                    self.answers.extend(format!("\x1b[{};{}R", row + 1, column + 1).bytes());
                    self.questions += 1;
                    self.is_after_question = true;
                }
                let modes = sequence.strip_prefix(b"\x1b[?").unwrap_or_default();
                for mode in String::from_utf8_lossy(modes).split(';').flat_map(str::parse) {
                    match byte {
                        // Showing the cursor is no change, and nor is wrapping lines.
                        b'h' if ![7, 25].contains(&mode) => _ = self.modes.insert(mode),
                        b'l' | b'r' => _ = self.modes.remove(&mode),
                        _ => {}
                    }
                }
                if let Some(rest) = sequence.strip_prefix(b"\x1b[") {
                    self.follow_for_images(&[rest, &[byte]].concat());
                }
                self.sequence.clear();
            }
        }
    }

    pub fn state(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Every character's place, with its colours.
    pub fn styled(&self) -> impl Iterator<Item = &vt100::Cell> + Clone {
        let (rows, columns) = self.state().size();
        (0..rows.get()).flat_map(move |row| {
            (0..columns.get()).filter_map(move |column| self.state().cell(row, column))
        })
    }

    pub fn rows(&self) -> Vec<String> {
        // The game sends a blank again as a no-break space.
        let rows = self.state().rows(0, self.state().size().1.get());
        rows.map(|row| row.replace('\u{a0}', " ")).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub fn has(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// The column and the row, from 0, where `text` begins.
    pub fn place_of(&self, text: &str) -> Option<(usize, usize)> {
        let place =
            |(row, line): (usize, &String)| Some((line[..line.find(text)?].chars().count(), row));
        self.rows().iter().enumerate().find_map(place)
    }

    /// As a shell expects it.
    pub fn is_restored(&self) -> bool {
        let holds_images = self.images.as_ref().is_some_and(|images| images.held() > 0);
        self.modes.is_empty() && !self.state().hide_cursor() && !holds_images
    }

    /// The rows within the corners of the first border, and the border itself.
    fn framed(&self) -> Option<Vec<Vec<char>>> {
        let rows: Vec<Vec<char>> = self.rows().iter().map(|row| row.chars().collect()).collect();
        let top = rows.iter().position(|row| row.contains(&'┌'))?;
        let bottom = rows.iter().rposition(|row| row.contains(&'┘'))?;
        let left = rows[top].iter().position(|&symbol| symbol == '┌')?;
        let right = rows[top].iter().position(|&symbol| symbol == '┐')?;
        if bottom <= top || right <= left {
            return None;
        }
        let cut = |row: &Vec<char>| (left..=right).map(|at| *row.get(at).unwrap_or(&' ')).collect();
        Some(rows[top..=bottom].iter().map(cut).collect())
    }

    /// The rows inside the first border, which may have gaps, as it does where the field wraps.
    pub fn inside_border(&self) -> Option<Vec<String>> {
        let rows = self.framed()?;
        let inside = |row: &Vec<char>| String::from_iter(&row[1..row.len() - 1]);
        Some(rows[1..rows.len() - 1].iter().map(inside).collect())
    }

    /// The rows inside the first border, if all four of its sides are whole.
    pub fn field(&self) -> Option<Vec<String>> {
        let rows = Vec::from_iter(self.framed()?.into_iter().map(String::from_iter));
        let [top, sides @ .., bottom] = &rows[..] else { return None };
        let line = "─".repeat(top.chars().count() - 2);
        if *top != format!("┌{line}┐") || *bottom != format!("└{line}┘") {
            return None;
        }
        sides.iter().map(|row| Some(row.strip_prefix('│')?.strip_suffix('│')?.into())).collect()
    }

    /// The cells, two columns wide, that hold `symbol`.
    pub fn cells(&self, symbol: char) -> Vec<(i32, i32)> {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.inside_border().unwrap_or_default()) {
            let columns = (0..).zip(row.chars().step_by(2));
            cells.extend(columns.filter(|&(_, found)| found == symbol).map(|(x, _)| (x, y)));
        }
        cells
    }
}
