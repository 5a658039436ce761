//! Sends a frame: first the questions that are due, then its text, then its images.

use std::time::Instant;

use super::Terminal;
use crate::term::images::Update;
use crate::term::{BEGIN_UPDATE, END_UPDATE, Frame, system};

/// What the program would like of the terminal.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub mouse: bool,
    /// Without this, the terminal is not asked about images.
    pub images: bool,
}

impl Terminal {
    /// Whether a frame is worth making. It is not while an event is at hand, or while the terminal
    /// is busy with images. [`Self::wait`] then returns when the terminal has answered.
    pub fn is_ready_for_frame(&mut self) -> bool {
        let is_busy = !self.pace.has_room() || self.input.is_sending_images();
        self.owes_frame = is_busy && self.protocol().is_some();
        !self.owes_frame && !self.owes_abilities && !self.input.has_pending_events()
    }

    /// Text blocks while the link is stalled, so the game waits for its player. Images never block.
    /// `began` is when work on the frame began.
    pub fn draw(&mut self, frame: &Frame, wishes: Wishes, began: Instant) {
        if !self.input.wait_for_output() {
            return;
        }
        if self.reports_mouse.replace(wishes.mouse) != Some(wishes.mouse) {
            system::start_reports(wishes.mouse);
        }
        self.ask_what_is_due(frame, wishes);
        if self.images.are_mostly_gone_in(frame) {
            // Not every terminal lets a line that is cleared take a sixel with it.
            self.redraw();
        }
        let text = self.curses.prepare(frame);
        let Update { mut bytes, erasure, is_whole_screen } = match self.protocol() {
            Some(protocol) => self.images.change_to(frame, &text.overwritten, protocol),
            None => Update::default(),
        };
        let is_one_update = self.profile.synchronizes && (text.is_large || !bytes.is_empty());
        let (begin, end) = if is_one_update { (BEGIN_UPDATE, END_UPDATE) } else { ("", "") };
        system::send(begin.as_bytes());
        self.curses.show();
        if bytes.is_empty() {
            system::send(end.as_bytes());
        } else {
            if std::mem::take(&mut self.owes_round_trip) {
                self.input.measure_ahead_of_images();
            }
            system::note_images(&erasure);
            bytes.extend(end.as_bytes());
            self.input.send_images(bytes);
            self.pace.send(began, is_whole_screen);
        }
        self.frame_work = began.elapsed();
    }

    /// The terminal is asked nothing until its answers can make a difference. Some terminals print
    /// a part of a question, so the frame after one is drawn from scratch.
    fn ask_what_is_due(&mut self, frame: &Frame, wishes: Wishes) {
        let has_blocks = || frame.glyphs.iter().any(|glyph| glyph.is_block());
        let is_painted = || frame.glyphs.iter().any(|glyph| glyph.is_block() || glyph.is_ground());
        if self.owes_profile && (wishes.images || is_painted()) {
            self.owes_profile = false;
            self.redraw();
            self.input.ask_for_profile();
        }
        if self.owes_emoji_width && self.profile.may_draw_emoji() && has_blocks() {
            self.owes_emoji_width = false;
            self.redraw();
            self.input.measure_emoji();
        }
        if wishes.images
            && let Some(questions) =
                self.image_support.take_questions(self.profile.is_multiplexed, Instant::now())
        {
            self.redraw();
            self.input.ask_about_images(&questions);
        }
    }

    /// Has the next frame drawn from scratch.
    pub(super) fn redraw(&mut self) {
        self.erase_images();
        self.curses.redraw();
    }

    pub(super) fn erase_images(&mut self) {
        self.images.forget();
        self.input.cut_images_short();
        if system::has_images() && self.input.wait_for_output() {
            system::erase_images();
        }
    }

    /// Call this after a frame, so that on a slow link the question waits behind it as the player
    /// does. It never waits behind that frame's images, since their time is no lag.
    pub fn measure_round_trip(&mut self) {
        if self.pace.deadline().is_some() {
            self.owes_round_trip = true;
        } else if system::speaks_ansi() && self.input.wait_for_output() {
            self.input.measure_round_trip();
        }
    }

    /// Call this before a frame, since it must not fall into the middle of an image.
    pub fn bell(&self) {
        pancurses::beep();
    }
}
