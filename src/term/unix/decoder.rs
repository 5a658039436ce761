//! Decodes what curses lets through: text, keys in a form that terminfo does not list, keys that
//! came in pieces, and the terminal's answers.

use std::time::Duration;

use super::sequence::{Meaning, Reply, Sequence, mouse_event};
use crate::term::images::ImageAnswer;
use crate::term::{Answer, Event, Key};

pub const ESC: u8 = 0x1b;
/// The pieces of one key may be 200 ms apart on a bad link; the rest is margin.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(300);
/// On a good link they come together, so by now a lone Esc is very likely the key.
pub const LIKELY_ESCAPE_DELAY: Duration = Duration::from_millis(20);

#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    /// An Esc came just before the one that began `state`. Before an arrow it means Alt.
    holds_escape: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Escape,
    /// Still nothing after [`LIKELY_ESCAPE_DELAY`].
    LikelyEscape,
    Sequence(Sequence),
    /// After `ESC [ [`, which the Linux console sends for F1 to F5.
    FunctionKey,
    /// After `ESC [ M`: the button, the column and the row follow, each as a byte 32 too high.
    OldMouse {
        numbers: [u16; 3],
        length: usize,
    },
    Utf8 {
        bytes: [u8; 4],
        length: usize,
    },
    /// After `ESC _`, which may begin an answer in kitty's protocol.
    Underscore,
    /// After `ESC _ G`, with the last three bytes.
    KittyAnswer([u8; 3]),
    /// After the Esc that ends it.
    KittyEnd([u8; 3]),
}

impl Decoder {
    /// Returns the terminal's reply, if this byte ends one.
    pub fn feed(&mut self, byte: u8, events: &mut impl Extend<Event>) -> Option<Reply> {
        match (std::mem::take(&mut self.state), byte) {
            (State::Idle, ESC) => self.state = State::Escape,
            (State::Idle, 0..=0x7f) => events.extend(Key::typed(byte.into()).map(Event::Key)),
            (State::Idle, 0xc2..=0xf4) => {
                self.state = State::Utf8 { bytes: [byte, 0, 0, 0], length: 1 };
            }
            (State::Idle, _) | (State::FunctionKey, b'A'..=b'E') => self.holds_escape = false,

            (State::Escape, ESC) => {
                self.release_escape(events);
                (self.state, self.holds_escape) = (State::Escape, true);
            }
            (state @ (State::Escape | State::LikelyEscape), b'[' | b'O') => {
                events.extend((state == State::LikelyEscape).then_some(Event::EscapeCancelled));
                self.state = State::Sequence(Sequence::after(byte));
            }

            (state @ (State::Escape | State::LikelyEscape), b'_') => {
                events.extend((state == State::LikelyEscape).then_some(Event::EscapeCancelled));
                self.state = State::Underscore;
            }
            (State::Underscore, b'G') => {
                self.release_escape(events);
                self.state = State::KittyAnswer([0; 3]);
            }
            (State::KittyAnswer(last), ESC) => self.state = State::KittyEnd(last),
            (State::KittyAnswer([_, older, old]), b' '..) => {
                self.state = State::KittyAnswer([older, old, byte]);
            }
            (State::KittyEnd(last), b'\\') => {
                let answer = Reply::Answer(Answer::Images(ImageAnswer::Kitty));
                return (last == *b";OK").then_some(answer);
            }
            (State::KittyEnd(_), _) => {
                self.state = State::Escape;
                return self.feed(byte, events);
            }

            (State::Sequence(sequence), b'[') if sequence.is_empty() => {
                self.state = State::FunctionKey;
            }
            (State::Sequence(sequence), b'$') if sequence.is_answer() => {
                self.state = State::Sequence(sequence);
            }
            // rxvt ends some shifted keys with `$`.
            (State::Sequence(sequence), b'@'..=b'~' | b'$') => match sequence.end(byte) {
                Meaning::Key(key) => self.end_with(key, events),
                Meaning::Reply(reply) => {
                    self.release_escape(events);
                    return Some(reply);
                }
                Meaning::Report(event) => {
                    self.release_escape(events);
                    events.extend(event);
                }
                Meaning::OldMouse => {
                    self.release_escape(events);
                    self.state = State::OldMouse { numbers: [0; 3], length: 0 };
                }
            },
            (State::Sequence(sequence), b'0'..=b'?') => {
                self.state = State::Sequence(sequence.with(byte));
            }

            // A place that no byte can hold is sent as 0.
            (State::OldMouse { mut numbers, length }, 0 | b' '..) => {
                numbers[length] = byte.saturating_sub(32).into();
                match length + 1 {
                    3 => events.extend(mouse_event(numbers)),
                    length => self.state = State::OldMouse { numbers, length },
                }
            }

            (State::Utf8 { mut bytes, length }, 0x80..=0xbf) => {
                bytes[length] = byte;
                match str::from_utf8(&bytes[..=length]) {
                    Ok(text) => events.extend(text.chars().filter_map(Key::typed).map(Event::Key)),
                    Err(error) if error.error_len().is_none() => {
                        self.state = State::Utf8 { bytes, length: length + 1 };
                    }
                    Err(_) => {}
                }
            }

            (unfinished, _) => {
                self.abandon(unfinished, events);
                return self.feed(byte, events);
            }
        }
        None
    }

    /// A key that curses has decoded.
    pub fn feed_key(&mut self, key: Key, events: &mut impl Extend<Event>) {
        match std::mem::take(&mut self.state) {
            // That Esc was Alt.
            State::Escape => self.release_escape(events),
            unfinished => self.abandon(unfinished, events),
        }
        events.extend([Event::Key(key)]);
    }

    pub fn is_after_escape(&self) -> bool {
        matches!(self.state, State::Escape | State::LikelyEscape)
    }

    /// Ends the unfinished sequence as this key. `None` is a key that we have no use for.
    pub fn end_with(&mut self, key: Option<Key>, events: &mut impl Extend<Event>) {
        *self = Self::default();
        events.extend(key.map(Event::Key));
    }

    /// How long after the last byte [`Self::time_out`] is due.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            State::Idle => None,
            State::Escape => Some(LIKELY_ESCAPE_DELAY),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    pub fn time_out(&mut self, events: &mut impl Extend<Event>) {
        match std::mem::take(&mut self.state) {
            State::Escape => {
                self.release_escape(events);
                self.state = State::LikelyEscape;
                events.extend([Event::EscapeLikely]);
            }
            unfinished => self.abandon(unfinished, events),
        }
    }

    /// The rest will not come: a lone Esc was the key, and anything else was noise.
    fn abandon(&mut self, unfinished: State, events: &mut impl Extend<Event>) {
        self.release_escape(events);
        match unfinished {
            State::Escape | State::LikelyEscape => events.extend([Event::Key(Key::Escape)]),
            State::Underscore => events.extend([Key::Escape, Key::Char('_')].map(Event::Key)),
            _ => {}
        }
    }

    fn release_escape(&mut self, events: &mut impl Extend<Event>) {
        events.extend(std::mem::take(&mut self.holds_escape).then_some(Event::Key(Key::Escape)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::term::{CharacterSize, Mouse};

    /// With a short gap after each piece but the last, and a long one after that.
    fn events(pieces: &[&[u8]]) -> Vec<Event> {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        for piece in pieces {
            piece.iter().for_each(|&byte| _ = decoder.feed(byte, &mut events));
            if decoder.timeout() == Some(LIKELY_ESCAPE_DELAY) {
                decoder.time_out(&mut events);
            }
        }
        decoder.time_out(&mut events);
        events
    }

    fn keys_in(pieces: &[&[u8]]) -> Vec<Key> {
        let key = |event| if let Event::Key(key) = event { Some(key) } else { None };
        events(pieces).into_iter().filter_map(key).collect()
    }

    fn keys(bytes: &[u8]) -> Vec<Key> {
        keys_in(&[bytes])
    }

    #[test]
    fn every_form_of_an_arrow_is_that_arrow() {
        let alt = ["\x1b\x1b[A", "\x1b\x1bOA"];
        for form in [&["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1bO2A", "\x1b[a"][..], &alt].concat() {
            assert_eq!(keys(form.as_bytes()), [Key::Up], "{form:?}");
        }
    }

    #[test]
    fn escape_is_a_key_alone_and_before_another() {
        assert_eq!(keys(b"\x1b\x1bq\x1b"), [Key::Escape, Key::Escape, Key::Char('q'), Key::Escape]);
        assert_eq!(keys(b"\x1b\x1b\x1b"), [Key::Escape; 3]);
        assert_eq!(keys(b"\x1b\x1b\x1b[A"), [Key::Escape, Key::Up]);
        assert_eq!(keys_in(&[b"\x1b", b"\x1b[A"]), [Key::Escape, Key::Up]);
    }

    #[test]
    fn an_escape_that_begins_a_sequence_after_all_is_taken_back() {
        assert_eq!(events(&[b"\x1b", b"[15~"]), [Event::EscapeLikely, Event::EscapeCancelled]);
    }

    #[test]
    fn escape_before_a_key_from_curses_is_alt_only_if_they_came_together() {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        decoder.feed(ESC, &mut events);
        decoder.feed_key(Key::Up, &mut events);
        decoder.feed(ESC, &mut events);
        decoder.time_out(&mut events);
        decoder.feed_key(Key::Left, &mut events);
        let [up, escape, left] = [Key::Up, Key::Escape, Key::Left].map(Event::Key);
        assert_eq!(events, [up, Event::EscapeLikely, escape, left]);
    }

    #[test]
    fn noise_never_swallows_the_next_key() {
        let noises: [&[u8]; 10] = [
            b"\xff",
            b"\xe3\x85",
            b"\xed\xa0\x80",
            b"\x1b[15~",
            b"\x1b\x1b[15~",
            b"\x1b[[A",
            b"\x1b[200~",
            b"\x1b[2$",
            b"\x1bOP",
            b"\x1b[1;3S",
        ];
        for noise in noises {
            assert_eq!(keys(&[noise, b"w"].concat()), [Key::Char('w')], "{noise:?}");
        }
    }

    #[test]
    fn a_reply_is_no_key() {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        let bytes = b"\x1b\x1b[>65;7006;1c\x1b[?2026;0$y\x1b[?2026;2$y\x1b[?6c\x1b[12;13Rw".iter();
        let replies = [
            Reply::Answer(Answer::Model { model: 65, version: 7006 }),
            Reply::Answer(Answer::Synchronizes),
            Reply::Cursor { column: 13 },
        ];
        assert_eq!(
            Vec::from_iter(bytes.filter_map(|&byte| decoder.feed(byte, &mut events))),
            replies
        );
        assert_eq!(events, [Key::Escape, Key::Char('w')].map(Event::Key));
    }

    #[test]
    fn what_a_terminal_says_about_images_is_no_key() {
        use ImageAnswer::*;
        let size = Size(CharacterSize { width: 9, height: 18 });
        let cases: [(&[u8], _); 9] = [
            (b"\x1b[?62;4c", Some(Sixels)),
            (b"\x1b[?63;1;2;3;4;6;9;15;16;22;28c", Some(Sixels)),
            (b"\x1b[?64;1;2;6;9;15;44;22c", None),
            (b"\x1b[?4;6c", None),
            (b"\x1b[6;18;9t", Some(size)),
            (b"\x1b[?1;0;16S", Some(SixelColors(16))),
            (b"\x1b[?1;3;0S", None),
            (b"\x1b_Gi=31;OK\x1b\\", Some(Kitty)),
            (b"\x1b_Gi=31;ENOTSUPPORTED:was turned off\x1b\\", None),
        ];
        for (bytes, expected) in cases {
            let mut decoder = Decoder::default();
            let reply = bytes.iter().find_map(|&byte| decoder.feed(byte, &mut Vec::new()));
            assert_eq!(reply, expected.map(|answer| Reply::Answer(Answer::Images(answer))));
            for cut in 0..bytes.len() {
                assert_eq!(keys_in(&[&bytes[..cut], &bytes[cut..], b"w"]), [Key::Char('w')]);
            }
        }
        assert_eq!(keys(b"\x1b_w"), [Key::Escape, Key::Char('_'), Key::Char('w')]);
    }

    #[test]
    fn text_and_the_keypads_of_xterm_and_putty_come_through() {
        assert_eq!(keys("ㅈ\x1bOM\x1b[3~".as_bytes()), [Key::Char('ㅈ'), Key::Enter, Key::Delete]);
        assert_eq!(
            keys(b"\x1bOq\x1bOk\x1bOm\x1bOl\x1bOS"),
            ['1', '+', '-', '+', '-'].map(Key::Char)
        );
    }

    #[test]
    fn the_mouse_is_heard_in_both_forms_and_is_never_a_key() {
        let (click, drag) =
            (Mouse::Click { column: 80, row: 86 }, Mouse::Drag { column: 79, row: 86 });
        let expected =
            [click, drag, Mouse::Release, Mouse::WheelUp, Mouse::WheelDown].map(Event::Mouse);
        let new =
            b"\x1b[<0;81;87M\x1b[<32;80;87M\x1b[<0;81;87m\x1b[<2;1;1M\x1b[<64;1;1M\x1b[<81;1;1M";
        let old = b"\x1b[M qw\x1b[M@pw\x1b[M#qw\x1b[M\"\0\xc3\x1b[M`aa\x1b[Madd";
        assert_eq!([events(&[new]), events(&[old])], [expected; 2]);
    }

    #[test]
    fn an_escape_before_a_report_is_still_the_key() {
        let escape = Event::Key(Key::Escape);
        assert_eq!(events(&[b"\x1b\x1b[O\x1b\x1b[I"]), [escape, Event::FocusLost, escape]);
    }

    proptest! {
        #[test]
        fn an_arrow_is_heard_after_any_bytes(noise: Vec<u8>) {
            let heard = keys(&[&noise[..], b"\x1b[B"].concat());
            prop_assert_eq!(heard.last(), Some(&Key::Down));
        }
    }
}
