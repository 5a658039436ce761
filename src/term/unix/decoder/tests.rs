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
        b"\x1b[201~",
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
    assert_eq!(Vec::from_iter(bytes.filter_map(|&byte| decoder.feed(byte, &mut events))), replies);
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
    assert_eq!(keys(b"\x1bOq\x1bOk\x1bOm\x1bOl\x1bOS"), ['1', '+', '-', '+', '-'].map(Key::Char));
}

#[test]
fn the_mouse_is_heard_in_both_forms_and_is_never_a_key() {
    let (click, drag) = (Mouse::Click { column: 80, row: 86 }, Mouse::Drag { column: 79, row: 86 });
    let expected =
        [click, drag, Mouse::Release, Mouse::WheelUp, Mouse::WheelDown].map(Event::Mouse);
    let new = b"\x1b[<0;81;87M\x1b[<32;80;87M\x1b[<0;81;87m\x1b[<2;1;1M\x1b[<64;1;1M\x1b[<81;1;1M";
    let old = b"\x1b[M qw\x1b[M@pw\x1b[M#qw\x1b[M\"\0\xc3\x1b[M`aa\x1b[Madd";
    assert_eq!([events(&[new]), events(&[old])], [expected; 2]);
}

#[test]
fn an_escape_before_a_report_is_still_the_key() {
    let escape = Event::Key(Key::Escape);
    assert_eq!(events(&[b"\x1b\x1b[O\x1b\x1b[I"]), [escape, Event::FocusLost, escape]);
}

#[test]
fn every_key_is_heard_in_kittys_protocol_and_under_modify_other_keys() {
    use Key::*;
    let cases: [(Key, &[&str]); 17] = [
        (Control('c'), &["99;5u", "99;133:1u", "1089::99;5u", "27;5;99~", "27;6;67~", "92;5u"]),
        (Control('z'), &["122;5u", "27;5;122~"]),
        (Escape, &["27u", "27;129u", "91;5u", "27;5;91~"]),
        (Enter, &["13u", "57414u", "27;2;13~", "13;5u"]),
        (Tab, &["9u", "27;5;9~"]),
        (Backspace, &["127u", "104;5u", "27;2;8~"]),
        (Up, &["1;129A", "1;1:2A", "57419u"]),
        (Home, &["57423u"]),
        (Delete, &["3;1:1~", "57426u"]),
        (Char(' '), &["32u", "27;2;32~"]),
        (Char('w'), &["119u", "119;3u", "119;;119u", "119;66u", "119;1:2u"]),
        (Char('W'), &["119;2u", "119;65u", "119:87;2u", "87;2u", "27;2;87~"]),
        (Char('?'), &["47;2u", "223:63;2u", "45;2;63u", "27;2;63~"]),
        (Char('/'), &["27;2;47~", "47;65u", "57410u"]),
        (Char('+'), &["61;2u", "57413u"]),
        (Char('8'), &["57407;129u"]),
        (Char('🐍'), &["0;;128013u"]),
    ];
    for (key, forms) in cases {
        for form in forms {
            assert_eq!(keys(format!("\x1b[{form}").as_bytes()), [key], "{form}");
        }
    }
}

#[test]
fn a_release_a_modifier_alone_and_a_shortcut_of_the_desktop_are_no_keys() {
    let releases = ["113;1:3u", "1;1:3A", "3;1:3~"];
    let others = ["57441;2u", "57358;65u", "113;9u", "49;5u", "1081;5u", "u", "?1u", "55296u"];
    for form in releases.iter().chain(&others) {
        assert_eq!(keys(format!("\x1b[{form}").as_bytes()), [], "{form}");
    }
}

#[test]
fn a_paste_is_text_and_never_a_key_wherever_it_is_cut() {
    let paste = "\x1b[200~q가\r\n\t\x03\x1a\x1b[A\x1b[<0;1;1M\x1b\x1b[201~w".as_bytes();
    let expected = [Event::Pasted('q'), Event::Pasted('가'), Event::Key(Key::Char('w'))];
    for cut in 2..paste.len() {
        assert_eq!(events(&[&paste[..cut], &paste[cut..]]), expected, "{cut}");
    }
}

#[test]
fn a_paste_whose_end_is_lost_ends_after_a_silence() {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    b"\x1b[200~".iter().for_each(|&byte| _ = decoder.feed(byte, &mut events));
    decoder.feed_key(Key::Up, &mut events);
    assert_eq!(decoder.timeout(), Some(PASTE_TIMEOUT));
    decoder.time_out(&mut events);
    decoder.feed(b'q', &mut events);
    assert_eq!(events, [Event::Key(Key::Char('q'))]);
}

proptest! {
    #[test]
    fn an_arrow_is_heard_after_any_bytes(noise: Vec<u8>) {
        let heard = keys(&[&noise[..], b"\x1b[B"].concat());
        prop_assert_eq!(heard.last(), Some(&Key::Down));
    }
}
