//! Text fields.

use super::rig::Rig;
use crate::game::{Mode, Size, Tweaks};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn opened(keys: &str) -> Rig {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys(keys);
    rig
}

fn press<'a>(rig: &'a mut Rig, keys: &[Key]) -> &'a mut Rig {
    keys.iter().fold(rig, |rig, &key| rig.event(Event::Key(key)))
}

#[test]
fn the_longest_address_scrolls_and_keeps_its_port() {
    let address = format!("first.{}last:65535", "a-long-label.".repeat(18));
    for size in [(80, 24), (40, 12)] {
        let mut rig = opened("{Online}{Join}").sized(size);
        rig.keys(&address).shows("Address   <").shows("last:65535_").lacks("no room");
        press(&mut rig, &[Key::Home]).shows("Address   |first.a").shows(">  │");
        rig.keys("\n").wait(500);
        assert_eq!(rig.store.known_servers().unwrap()[0].address, address);
    }
}

#[test]
fn a_full_field_says_so() {
    opened("{Online}{Join}").keys(&"a".repeat(260)).lacks("no room").keys("a").shows("no room");
    opened("{Settings} ").keys("가나다라마바사아자").shows("가나다라마바사아_").shows("no room");
}

#[test]
fn the_caret_moves_and_deletes_by_whole_letters() {
    use Key::*;
    let mut rig = opened("{Settings} ");
    press(&mut rig, &[Left]).keys("x").shows("anx|n");
    press(&mut rig, &[Home, Left, Delete, Right]).keys("ศักดิ์").shows("nศักดิ์|xn");
    press(&mut rig, &[Left, Left, Backspace]).shows("n|กดิ์xn");
    press(&mut rig, &[Right, Delete, End, Right, Delete]).shows("nกxn_");
    rig.keys("\u{1107}\u{1162}\u{11b7}\n");
    assert_eq!(rig.preferences().name().as_str(), "nกxn뱀");
}

fn paste<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    text.chars().fold(rig, |rig, character| rig.event(Event::Pasted(character)))
}

fn each_text_field() -> Vec<Rig> {
    let menus = ["{Settings} ", "{Online}{Join}", "{Online}{Private}host\n", "{Journey}w\nno\n"];
    let feast = Tweaks { size: Size::new(20, 6).ok(), foods: Some(117), ..Tweaks::default() };
    let mut game_over = Rig::playing(Mode::Classic, feast);
    game_over.keys("d~n");
    menus.map(opened).into_iter().chain([game_over]).collect()
}

#[test]
fn pasted_text_reaches_every_text_field() {
    for mut rig in each_text_field() {
        paste(&mut rig, "a quick 뱀").shows("a quick 뱀_");
        paste(&mut rig, &"q".repeat(300)).shows("no room");
    }
}

#[test]
fn pasted_text_reaches_nothing_else() {
    for keys in ["", " ", " dp", "{Settings}", "{Custom}", "{Journey}w\nn", "{Arena}q", " w~"] {
        let mut rig = opened(keys);
        let before = rig.screen();
        assert_eq!(paste(&mut rig, "y a quick note 12").screen(), before, "{keys}");
    }
}

#[test]
fn the_cursor_is_on_the_caret_of_every_text_field() {
    for mut rig in each_text_field() {
        press(paste(&mut rig, "뱀 fish"), &[Key::Left; 4]);
        rig.has_cursor_on("|fish");
    }
}
