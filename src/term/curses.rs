//! Puts frames on the screen through pancurses, and always gives the screen back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use pancurses::{Window, chtype};

use super::frame::{Glyph, columns_of};
use super::{Abilities, Color, Extent, Frame, Hue, Style, system};

/// Room for the largest field. PDCurses overflows a buffer on wider rows, and a visitor's
/// terminal could otherwise claim any amount of memory.
const LARGEST: Extent = Extent { columns: 512, rows: 260 };
/// A `chtype` has eight bits for the pair.
const MOST_PAIRS: i32 = 256;

static ACTIVE: AtomicBool = AtomicBool::new(false);

pub struct Curses {
    window: Window,
    /// What curses holds, so that only changes are handed to it.
    shown: Frame,
    colors: i32,
    /// Ink and paper of each colour pair made so far.
    pairs: Vec<(i16, i16)>,
    wide_text: bool,
}

impl Curses {
    pub fn start(color: bool, wide_text: bool) -> Self {
        let window = pancurses::initscr();
        ACTIVE.store(true, Ordering::SeqCst);
        restore_before_panic_messages();
        pancurses::cbreak();
        pancurses::noecho();
        window.nodelay(true);
        window.keypad(true);
        let mut colors = 0;
        if color && pancurses::has_colors() {
            pancurses::start_color();
            pancurses::use_default_colors();
            colors = pancurses::COLORS();
        }
        system::tune_curses(&window);
        pancurses::curs_set(0);
        let (rows, columns) = window.get_max_yx();
        let shown = Frame::new(Extent { columns, rows });
        let mut curses = Self { window, shown, colors, pairs: vec![(-1, -1)], wide_text };
        curses.fit();
        curses
    }

    pub fn abilities(&self) -> Abilities {
        Abilities { color: self.colors >= 8, wide_text: self.wide_text }
    }

    pub fn extent(&self) -> Extent {
        self.shown.extent()
    }

    /// Takes the terminal's present size, and has the next frame drawn from scratch.
    pub fn fit(&mut self) {
        let real = system::extent().unwrap_or(self.extent());
        let extent = Extent {
            columns: real.columns.min(LARGEST.columns),
            rows: real.rows.min(LARGEST.rows),
        };
        if self.window.get_max_yx() != (extent.rows, extent.columns) {
            pancurses::resize_term(extent.rows, extent.columns);
        }
        system::after_resize();
        self.window.clear();
        self.shown = Frame::new(extent);
    }

    /// Hands the terminal back for the length of `pause`.
    pub fn leave_while(&mut self, pause: impl FnOnce()) {
        pancurses::endwin();
        pause();
        self.window.refresh();
    }

    pub fn draw(&mut self, frame: &Frame) {
        let columns = self.extent().columns;
        for (place, &glyph) in frame.glyphs.iter().enumerate() {
            if self.shown.glyphs[place] != glyph {
                self.shown.glyphs[place] = glyph;
                self.put(place as i32 / columns, place as i32 % columns, glyph);
            }
        }
        self.window.refresh();
    }

    fn put(&mut self, row: i32, column: i32, Glyph { character, style }: Glyph) {
        let attributes = self.attributes(style);
        self.window.attrset(attributes);
        if let Some(line) = line_drawing(character) {
            self.window.mvaddch(row, column, line);
        } else if character == Glyph::SECOND_HALF {
            // The first half has covered it.
        } else if character.is_ascii() || self.wide_text || system::draws_narrow(character) {
            self.window.mvaddstr(row, column, character.encode_utf8(&mut [0; 4]));
        } else {
            self.window.mvaddstr(row, column, "?".repeat(columns_of(character) as usize));
        }
    }

    fn attributes(&mut self, style: Style) -> chtype {
        let when = |wanted: bool, attribute: chtype| if wanted { attribute } else { 0 };
        pancurses::COLOR_PAIR(self.pair(style) as chtype)
            | when(style.bold, pancurses::A_BOLD)
            | when(style.dim, pancurses::A_DIM)
            | when(style.reverse, pancurses::A_REVERSE)
    }

    fn pair(&mut self, style: Style) -> usize {
        let wanted = (self.color_number(style.ink), self.color_number(style.paper));
        if let Some(pair) = self.pairs.iter().position(|&pair| pair == wanted) {
            return pair;
        }
        if self.pairs.len() as i32 >= pancurses::COLOR_PAIRS().min(MOST_PAIRS) {
            return 0;
        }
        pancurses::init_pair(self.pairs.len() as i16, wanted.0, wanted.1);
        self.pairs.push(wanted);
        self.pairs.len() - 1
    }

    fn color_number(&self, color: Color) -> i16 {
        let hue = match color {
            _ if self.colors < 8 => return -1,
            Color::Default => return -1,
            // Direct-colour terminals count millions, and read a number as red, green and blue.
            Color::Rich(number, _) if self.colors == 256 => return number.into(),
            Color::Rich(_, hue) | Color::Basic(hue) => hue,
        };
        // The Windows console's first eight colours are too dark to play with.
        let bright = if cfg!(windows) && hue != Hue::Black { 8 } else { 0 };
        bright
            + match hue {
                Hue::Black => pancurses::COLOR_BLACK,
                Hue::Red => pancurses::COLOR_RED,
                Hue::Green => pancurses::COLOR_GREEN,
                Hue::Yellow => pancurses::COLOR_YELLOW,
                Hue::Blue => pancurses::COLOR_BLUE,
                Hue::Magenta => pancurses::COLOR_MAGENTA,
                Hue::Cyan => pancurses::COLOR_CYAN,
                Hue::White => pancurses::COLOR_WHITE,
            }
    }
}

impl Drop for Curses {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if ACTIVE.swap(false, Ordering::SeqCst) && system::may_restore_screen() {
        pancurses::endwin();
    }
}

/// A message printed on the alternate screen would vanish with it.
fn restore_before_panic_messages() {
    let (print_message, owner) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == owner {
            restore();
        }
        print_message(info);
    }));
}

fn line_drawing(character: char) -> Option<chtype> {
    Some(match character {
        '─' => pancurses::ACS_HLINE(),
        '│' => pancurses::ACS_VLINE(),
        '┌' => pancurses::ACS_ULCORNER(),
        '┐' => pancurses::ACS_URCORNER(),
        '└' => pancurses::ACS_LLCORNER(),
        '┘' => pancurses::ACS_LRCORNER(),
        _ => return None,
    })
}
