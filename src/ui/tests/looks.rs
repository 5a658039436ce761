//! Which look is chosen, and what every look must show.

use super::rig::{Rig, ascii, in_color};
use crate::game::{Mode, Tweaks};
use crate::store::{LookChoice, Theme};
use crate::term::{Abilities, ColorDepth, Event, Font};
use crate::ui::state::Flags;

#[test]
fn the_look_follows_the_terminal_and_then_the_settings_and_flags() {
    let mut rig = Rig::game(Mode::Classic, Tweaks::default(), in_color());
    let pixels = "▂▅▆ •▝≺";
    let lines = "*───:>";
    let wide = Abilities { wide_blocks: true, ..rig.preferences().abilities };
    rig.shows(pixels).event(Event::Abilities(wide)).shows(lines).lacks("▄");
    rig.preferences().settings.look = LookChoice::Pixels;
    rig.shows(pixels).preferences().abilities.half_blocks = false;
    rig.shows(lines).preferences().settings.theme = Theme::Ascii;
    rig.shows("# # @").preferences().flags.look = Some(LookChoice::Lines);
    rig.shows(lines).preferences().abilities.colors = ColorDepth::None;
    rig.shows("*───@>");
}

#[test]
fn a_border_that_wraps_is_dashed_even_without_colour() {
    for flags in [in_color(), Flags::default(), ascii()] {
        Rig::game(Mode::Classic, Tweaks::default(), flags.clone())
            .shows(&"─".repeat(76))
            .lacks("──  ──");
        Rig::game(Mode::Wrap, Tweaks::default(), flags).shows("──  ──  ──").lacks("─────");
    }
}

#[test]
fn things_are_emoji_where_the_terminal_has_them_and_else_shapes_with_their_digit_beside_them() {
    let keys = Tweaks { twists: "keys".parse().unwrap(), foods: Some(2), ..Tweaks::default() };
    for size in [(80, 24), (120, 30)] {
        let game =
            |font| Rig::game(Mode::Classic, keys.clone(), in_color()).sized(size).in_font(font);
        game(Font::Emoji).shows("🔑1").shows("🔑2").shows("🔒1").shows("🔒2");
        game(Font::Fine).shows("o╥1").shows("o╥2").shows("╫╫1").shows("╫╫2").lacks("🔑");
    }
    Rig::game(Mode::Classic, keys.clone(), Flags::default()).shows("o-1").shows("||2");
    Rig::game(Mode::Classic, keys, ascii()).shows("k1").lacks("F1");
}

#[test]
fn a_key_keeps_its_digit_however_it_is_hemmed_in() {
    let twists = "keys".parse().unwrap();
    let crowded = Tweaks { twists, foods: Some(9), obstacles: Some(150), ..Tweaks::default() };
    let screen = Rig::game(Mode::Classic, crowded, in_color()).screen();
    let field = screen.lines().skip(2).take(18).collect::<String>();
    let locks = field.matches("╫╫").count();
    assert!(locks >= 7 && field.matches(char::is_numeric).count() >= 2 * locks, "{screen}");
}
