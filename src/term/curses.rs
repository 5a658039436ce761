//! Puts frames on the screen through pancurses, and always gives the screen back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use pancurses::{Window, chtype};

use super::frame::HALF_BLOCK;
use super::glyph::Glyph;
use super::pairs::Pairs;
use super::right_to_left::fenced;
use super::shown::{Change, Shown};
use super::{
    Abilities, CharacterSize, Color, ColorDepth, Extent, Font, Frame, Hue, NoImages, Profile,
    system,
};
use crate::width::columns_of;

/// This has room for the largest field. PDCurses overflows a buffer on wider rows, and a visitor's
/// terminal could otherwise claim any amount of memory.
const LARGEST: Extent = Extent { columns: 512, rows: 260 };

/// A frame of more bytes than this may be cut in pieces on its way. Curses' own buffer holds about
/// twice as many.
const LARGE_FRAME: usize = 1_000;
/// The most that curses sends for a character, and for a change of style.
const CHARACTER_BYTES: usize = 4;
const STYLE_BYTES: usize = 32;
/// The newest of the emoji that the game draws.
const NEWEST_EMOJI: char = '🤢';

static ACTIVE: AtomicBool = AtomicBool::new(false);

pub struct Curses {
    window: Window,
    /// What curses holds, so that only changes are handed to it.
    shown: Shown,
    /// The colour pair of each of its characters.
    shown_pairs: Vec<u8>,
    pairs: Pairs,
    /// The colours that the terminfo entry has, and those that are used.
    described_depth: ColorDepth,
    depth: ColorDepth,
    wide_text: bool,
}

pub struct Prepared {
    /// Whether the frame may reach the terminal in pieces.
    pub is_large: bool,
    /// The places, in order, at which it may spoil an image.
    pub overwritten: Vec<usize>,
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
        let (mut colors, mut pairs) = (0, 0);
        if color && pancurses::has_colors() {
            pancurses::start_color();
            pancurses::use_default_colors();
            (colors, pairs) = system::count_colors_and_pairs();
        }
        system::tune_curses(&window);
        pancurses::curs_set(0);
        let (rows, columns) = window.get_max_yx();
        let shown = Shown::new(Extent { columns, rows });
        let depth = match colors {
            ..8 => ColorDepth::None,
            8..16 => ColorDepth::Eight,
            16..256 => ColorDepth::Sixteen,
            256.. => ColorDepth::Full,
        };
        let mut curses = Self {
            window,
            shown,
            shown_pairs: Vec::new(),
            pairs: Pairs::new(pairs),
            described_depth: depth,
            depth,
            wide_text,
        };
        curses.fit();
        curses
    }

    /// Call this whenever the profile has changed.
    pub fn follow(&mut self, profile: &Profile) {
        let most = if profile.may_lack_colors { ColorDepth::Eight } else { ColorDepth::Full };
        self.depth = self.described_depth.min(most);
    }

    pub fn abilities(
        &self,
        profile: &Profile,
        images: Result<CharacterSize, NoImages>,
    ) -> Abilities {
        let best_font = if self.can_draw(NEWEST_EMOJI) { Font::Emoji } else { Font::Fine };
        Abilities {
            colors: self.depth,
            font: profile.font().min(best_font),
            wide_text: self.wide_text,
            half_blocks: self.can_draw(HALF_BLOCK) && !system::font_lacks(HALF_BLOCK),
            backspace_is_left: system::backspace_is_left(),
            wide_blocks: profile.has_wide_blocks || system::has_wide_blocks(),
            images,
            is_multiplexed: profile.is_multiplexed,
            hoards_images: profile.hoards_images,
        }
    }

    pub fn is_active(&self) -> bool {
        ACTIVE.load(Ordering::SeqCst)
    }

    pub fn extent(&self) -> Extent {
        self.shown.extent()
    }

    /// Takes the terminal's present size.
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
        self.clear(extent);
    }

    /// Has the next frame drawn from scratch.
    pub fn redraw(&mut self) {
        self.clear(self.extent());
    }

    fn clear(&mut self, extent: Extent) {
        self.window.clear();
        self.shown = Shown::new(extent);
        self.shown_pairs.drain(..).for_each(|number| self.pairs.release(number));
        self.shown_pairs.resize((extent.columns * extent.rows) as usize, 0);
    }

    /// Hands the terminal back for the length of `pause`, or for good if that returns false.
    pub fn leave_while(&mut self, pause: impl FnOnce() -> bool) {
        system::erase_images();
        system::stop_reports();
        pancurses::endwin();
        if pause() {
            self.window.refresh();
        } else {
            ACTIVE.store(false, Ordering::SeqCst);
        }
    }

    /// Hands curses a frame, which [`Self::show`] then sends.
    pub fn prepare(&mut self, frame: &Frame) -> Prepared {
        let fenced = (frame.has_right_to_left && self.wide_text).then(|| fenced(frame));
        let frame = fenced.as_ref().unwrap_or(frame);
        let changes = self.shown.change_to(frame, self.wide_text);
        changes.iter().for_each(|change| self.pairs.release(self.shown_pairs[change.place]));
        changes.iter().for_each(|&change| self.put(change, frame.marks_at(change.place)));
        let (column, row) = frame.cursor();
        self.window.mv(row, column);
        let has_images = !frame.images.is_empty();
        Prepared {
            is_large: most_bytes(&changes) > LARGE_FRAME,
            overwritten: if has_images { self.shown.overwritten_by(&changes) } else { Vec::new() },
        }
    }

    pub fn show(&mut self) {
        self.window.refresh();
    }

    fn put(&mut self, Change { place, character, style }: Change, marks: &str) {
        let (ink, paper) = (self.color_number(style.ink), self.color_number(style.paper));
        let pair = self.pairs.take((ink, paper), !style.bold, |number| {
            system::define_pair(number.into(), ink, paper)
        });
        self.shown_pairs[place] = pair.number;
        let when = |wanted: bool, attribute: chtype| if wanted { attribute } else { 0 };
        self.window.attrset(
            pancurses::COLOR_PAIR(pair.number.into())
                | when(style.bold, pancurses::A_BOLD)
                | when(style.dim, pancurses::A_DIM)
                | when(style.reverse != pair.swapped, pancurses::A_REVERSE),
        );
        let (row, column) =
            (place as i32 / self.extent().columns, place as i32 % self.extent().columns);
        if let Some(line) = system::line_drawing(character) {
            self.window.mvaddch(row, column, line);
        } else if character == Glyph::SECOND_HALF {
            // The first half has covered it.
        } else if character.is_ascii() && marks.is_empty() {
            // This is spared the conversion from UTF-8.
            self.window.mvaddch(row, column, character);
        } else if self.can_draw(character) {
            self.window.mvaddstr(row, column, character.encode_utf8(&mut [0; 4]));
            for mark in marks.chars().filter(|&mark| self.can_draw(mark)) {
                self.window.addstr(mark.encode_utf8(&mut [0; 4]));
            }
        } else {
            self.window.mvaddstr(row, column, "?".repeat(columns_of(character) as usize));
        }
    }

    /// A character is not drawn if curses thinks it has another width than we do, since that would
    /// shift the rest of its row.
    fn can_draw(&self, character: char) -> bool {
        character.is_ascii()
            || system::columns_in_curses(character, self.wide_text) == Some(columns_of(character))
    }

    fn color_number(&self, color: Color) -> i16 {
        let (hue, bright) = match (color, self.depth) {
            (Color::Default, _) | (_, ColorDepth::None) => return -1,
            (Color::Rich(number, _), ColorDepth::Full) => return number.into(),
            // The Windows console's first eight colours are too dark for text.
            (Color::Rich(_, hue) | Color::Basic(hue), _) => {
                (hue, cfg!(windows) && hue != Hue::Black)
            }
            (Color::Dark(hue), _) => (hue, false),
            (Color::Bright(hue), depth) => (hue, depth != ColorDepth::Eight),
        };
        8 * i16::from(bright)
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

fn most_bytes(changes: &[Change]) -> usize {
    let runs = changes.chunk_by(|one, next| one.style == next.style && one.place + 1 == next.place);
    changes.len() * CHARACTER_BYTES + runs.count() * STYLE_BYTES
}

impl Drop for Curses {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if ACTIVE.swap(false, Ordering::SeqCst) && system::may_restore_screen() {
        system::end_curses();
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
