//! What is on the screen, and the cheapest changes that make it the next frame.

use super::glyph::Glyph;
use super::{Color, Extent, Frame, Hue, Style};

const NO_BREAK_SPACE: char = '\u{a0}';
/// Most stretches of a frame are as they were, and comparing them whole is several times faster.
const STRETCH: usize = 32;
/// Curses sends up to this many unchanged characters again, rather than move the cursor past them.
const LONGEST_GAP: usize = 5;

pub struct Shown {
    frame: Frame,
    /// Which of its blanks were sent as no-break spaces.
    no_break: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Change {
    /// The index of the character, counted row by row.
    pub place: usize,
    pub character: char,
    pub style: Style,
}

impl Shown {
    pub fn new(extent: Extent) -> Self {
        let frame = Frame::new(extent);
        Self { no_break: vec![false; frame.glyphs.len()], frame }
    }

    pub fn extent(&self) -> Extent {
        self.frame.extent()
    }

    /// The changes that lead to `frame`, in order of place. It must have the same extent.
    pub fn change_to(&mut self, frame: &Frame, wipes_slivers: bool) -> Vec<Change> {
        let mut places = self.differences(frame);
        if wipes_slivers {
            places.extend(Vec::from_iter(
                places.iter().flat_map(|&place| self.slivers(place, frame)),
            ));
        }
        let has_new_marks = |&place: &usize| frame.marks_at(place) != self.frame.marks_at(place);
        places.extend(frame.marks.iter().map(|&(place, _)| place).filter(has_new_marks));
        self.frame.marks.clone_from(&frame.marks);
        places.sort_unstable();
        places.dedup();
        for &place in &places {
            let glyph = frame.glyphs[place];
            // Curses sends only what has changed, so a blank is sent again as the other space.
            let is_again = std::mem::replace(&mut self.frame.glyphs[place], glyph) == glyph;
            self.no_break[place] = is_again && glyph.is_blank() && !self.no_break[place];
        }
        let change = |place: usize| {
            let glyph = frame.glyphs[place];
            let character = if self.no_break[place] { NO_BREAK_SPACE } else { glyph.character() };
            Change { place, character, style: glyph.style() }
        };
        let mut changes = Vec::from_iter(with_short_gaps(&places, frame).map(change));
        choose_inks_of_blanks(&mut changes, frame);
        changes
    }

    /// The places, in order, that curses may write over as it makes these changes.
    pub fn overwritten_by(&self, changes: &[Change]) -> Vec<usize> {
        // In the style of the blanks under an image, it reaches a change by writing some of them
        // again.
        let has_that_style = changes.iter().any(|it| self.frame.glyphs[it.place].is_under_image());
        let reach = if has_that_style { LONGEST_GAP } else { 0 };
        let columns = self.extent().columns as usize;
        let mut places: Vec<usize> = Vec::new();
        for &Change { place, .. } in changes {
            let unlisted = places.last().map_or(0, |last| last + 1);
            places.extend((place - reach.min(place % columns)).max(unlisted)..=place);
        }
        places
    }

    fn differences(&self, frame: &Frame) -> Vec<usize> {
        let mut places = Vec::new();
        let stretches = self.frame.glyphs.chunks(STRETCH).zip(frame.glyphs.chunks(STRETCH));
        for (start, (old, new)) in (0..).step_by(STRETCH).zip(stretches) {
            if old.iter().zip(new).fold(false, |differs, (old, new)| differs | (old != new)) {
                places.extend((0..old.len()).filter(|&at| old[at] != new[at]).map(|at| start + at));
            }
        }
        places
    }

    /// In xterm a block spills a sliver of its ink into the blanks beside it, which would stay as a
    /// trail once the block has gone.
    fn slivers(&self, place: usize, frame: &Frame) -> impl Iterator<Item = usize> {
        let columns = self.extent().columns as usize;
        let ink = self.frame.glyphs[place].low_block_ink().filter(|ink| !ink.is_near_black());
        let lacks_ink =
            move |glyph: Glyph| Some(glyph.low_block_ink().unwrap_or(glyph.style().paper)) != ink;
        let has_gone = ink.is_some() && lacks_ink(frame.glyphs[place]);
        [place.wrapping_sub(1), place + 1].into_iter().filter(move |&beside| {
            let is_stained = |glyph: Glyph| is_painted_blank(glyph) && lacks_ink(glyph);
            has_gone && beside / columns == place / columns && is_stained(frame.glyphs[beside])
        })
    }
}

/// Adds the places in short gaps. Curses sends them anyway, and each blank would otherwise bring
/// back the ink that it last had.
fn with_short_gaps(places: &[usize], frame: &Frame) -> impl Iterator<Item = usize> {
    let row = |place| place / frame.extent().columns as usize;
    places.iter().enumerate().flat_map(move |(number, &place)| {
        let is_near = |&&next: &&usize| next - place <= LONGEST_GAP + 1 && row(next) == row(place);
        place..*places.get(number + 1).filter(is_near).unwrap_or(&(place + 1))
    })
}

fn is_painted_blank(glyph: Glyph) -> bool {
    glyph.is_blank() && glyph.style().paper != Color::Default
}

/// A blank shows no ink, so it takes the one that costs the fewest bytes. That is its neighbour's
/// on the same paper, or else black, which is shorter than a brief return to the terminal's
/// default.
fn choose_inks_of_blanks(changes: &mut [Change], frame: &Frame) {
    let is_inked = |change: &Change| !is_painted_blank(frame.glyphs[change.place]);
    let first_ink =
        |run: &[Change]| run.iter().find(|change| is_inked(change)).map(|change| change.style.ink);
    let mut runs = changes.chunk_by_mut(|one, next| one.style.paper == next.style.paper).peekable();
    let mut ink = Color::Default;
    while let Some(run) = runs.next() {
        let is_brief =
            ink != Color::Default && runs.peek().is_none_or(|next| first_ink(next).is_some());
        ink = first_ink(run).unwrap_or(if is_brief {
            Color::Basic(Hue::Black)
        } else {
            Color::Default
        });
        for change in run {
            ink = if is_inked(change) { change.style.ink } else { ink };
            change.style.ink = ink;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::term::HALF_BLOCK;

    const GROUND: Color = Color::Basic(Hue::Blue);
    const TIP: Color = Color::Basic(Hue::Yellow);

    fn with_tip_at(x: Option<i32>) -> Frame {
        let mut frame = Frame::new(Extent { columns: 5, rows: 1 });
        frame.fill(0..5, 0, Style::PLAIN.on(GROUND));
        x.into_iter().for_each(|x| frame.pixel(x, 1, TIP));
        frame
    }

    #[test]
    fn the_blanks_beside_a_block_that_has_gone_are_sent_again_each_time() {
        let mut shown = Shown::new(Extent { columns: 5, rows: 1 });
        let mut sent = |x| {
            let changes = shown.change_to(&with_tip_at(x), true);
            Vec::from_iter(changes.iter().map(|change| (change.place, change.character)))
        };
        sent(Some(2));
        assert_eq!(sent(None), [(1, NO_BREAK_SPACE), (2, ' '), (3, NO_BREAK_SPACE)]);
        assert_eq!(sent(Some(2)), [(2, HALF_BLOCK)]);
        assert_eq!(sent(None), [(1, ' '), (2, ' '), (3, ' ')]);
        assert_eq!(sent(None), []);
    }

    #[test]
    fn a_letter_is_sent_again_when_only_its_marks_change() {
        let mut shown = Shown::new(Extent { columns: 2, rows: 1 });
        let mut sent = |text| {
            let mut frame = Frame::new(shown.extent());
            frame.text(0, 0, text, Style::PLAIN);
            String::from_iter(shown.change_to(&frame, true).iter().map(|change| change.character))
        };
        assert_eq!(["กดิ", "กดี", "กดี", "กด"].map(&mut sent), ["กด", "ด", "", "ด"]);
    }

    #[test]
    fn blanks_between_two_changes_take_their_ink_too() {
        let mut shown = Shown::new(Extent { columns: 5, rows: 1 });
        shown.change_to(&with_tip_at(None), false);
        let mut frame = with_tip_at(Some(0));
        frame.pixel(4, 1, TIP);
        let changes = shown.change_to(&frame, false);
        let styles = Vec::from_iter(changes.iter().map(|change| change.style));
        assert_eq!(styles, [Style::ink(TIP).on(GROUND); 5]);
    }

    #[test]
    fn blanks_take_the_colours_of_a_block_beside_them() {
        let changes =
            Shown::new(Extent { columns: 5, rows: 1 }).change_to(&with_tip_at(Some(2)), true);
        assert_eq!(
            Vec::from_iter(changes.iter().map(|change| change.style)),
            [Style::ink(TIP).on(GROUND); 5]
        );
    }
}
