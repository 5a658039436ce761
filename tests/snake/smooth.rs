//! The smooth look, as a terminal gets it.
//!
//! On a busy machine the game may rightly pause, or give the look up as too slow. A test that needs it to last
//! then tries again.

use crate::support::images::{Picture, has_snake};
use crate::support::{
    DOWN, Home, KITTY, LEFT, MUTE, RIGHT, SIXELS, SLOW_FEAST, Screen, Session, UP, eventually,
    signal,
};

const PROTOCOLS: [(&str, &str); 2] = [KITTY, SIXELS];
/// The characters of the standard field at 80×24.
const FIELD: usize = 76 * 18;
/// Unlike P, it pauses a game that has just paused by itself.
const FOCUS_LOST: &str = "\x1b[O";
const TOO_SLOW: &str = "too slow for the smooth look";

fn shows_snake(screen: &Screen) -> bool {
    screen.is_after_question && has_snake(screen.picture().values().flatten())
}

fn received(screen: &Screen) -> usize {
    screen.images.as_ref().unwrap().received
}

fn is_in_pixels(screen: &Screen) -> bool {
    screen.text().contains(['▆', '▄']) && screen.picture().is_empty()
}

/// Waits for a whole frame with this text. `None` if the game has changed to pixels.
fn picture_with(game: &Session, text: &str, images_before: usize) -> Option<Picture> {
    game.find(text, |screen| match screen.has(text) {
        true if is_in_pixels(screen) => Some(None),
        true if shows_snake(screen) && received(screen) > images_before => {
            Some(Some(screen.picture()))
        }
        _ => None,
    })
}

#[track_caller]
fn assert_no_text_is_covered(screen: &Screen) {
    let rows = screen.rows();
    for &(column, row) in screen.picture().keys() {
        let character = rows[row].chars().nth(column).unwrap_or(' ');
        assert_eq!(character, ' ', "at {column}, {row} of:\n{}", screen.text());
    }
}

/// Plays for a while, pauses, and compares the screen with what Ctrl-L draws. Returns whether the look
/// has lasted that long.
fn patches_equal_a_fresh_picture(protocol: (&str, &str), rules: &str) -> bool {
    let home = Home::new();
    let mut game =
        home.start_with(&format!("play --seed 5 --twist peaceful --speed 60 {rules}"), &[protocol]);
    game.until("a snake", shows_snake);
    let is_held_up = |screen: &Screen| is_in_pixels(screen) || screen.has("PAUSED");
    for key in [RIGHT, DOWN, LEFT, UP, RIGHT, UP] {
        let before = game.questions();
        game.send(key)
            .until("ten frames", |screen| screen.questions >= before + 10 || is_held_up(screen));
        if game.look(is_held_up) {
            return false;
        }
    }
    let Some(patched) = picture_with(game.send(FOCUS_LOST), "PAUSED", 0) else { return false };
    let (images, held) =
        game.look(|screen| (received(screen), screen.images.as_ref().unwrap().held()));
    game.look(assert_no_text_is_covered);
    assert!(
        held == patched.len() && (FIELD - 100..FIELD + 20).contains(&held),
        "{held} characters"
    );
    let Some(fresh) = picture_with(game.send("\x0c"), "PAUSED", images) else { return false };
    let differences = fresh.iter().filter(|&(place, pixels)| patched.get(place) != Some(pixels));
    assert_eq!(
        Vec::from_iter(differences.map(|(place, _)| place)),
        [&(0, 0); 0],
        "{protocol:?} {rules}"
    );
    assert_eq!(fresh.len(), patched.len());
    true
}

#[test]
fn after_any_frames_the_screen_equals_a_fresh_picture_and_the_store_has_not_grown() {
    for protocol in PROTOCOLS {
        for rules in ["--wrap --length 12 --foods 60", "--wrap --rivals 2 --foods 9"] {
            eventually("a game that stays smooth", || {
                patches_equal_a_fresh_picture(protocol, rules)
            });
        }
    }
}

#[test]
fn a_change_of_screen_of_size_or_of_font_leaves_no_image_behind() {
    for protocol in PROTOCOLS {
        let home = Home::new();
        let mut game = home.start_with("play", &[protocol]);
        game.expect("to start").until("a snake", shows_snake);
        let covers = |columns: usize, rows: usize, pixels: usize| {
            move |screen: &Screen| {
                let picture = screen.picture();
                // The legend's food is an image too.
                let is_field = (columns * rows..columns * rows + 9).contains(&picture.len());
                is_field && picture.values().all(|character| character.len() == pixels)
            }
        };
        game.resize(120, 34).until("a larger field", covers(114, 27, 9 * 18));
        game.change_font((7, 15)).resize(81, 24).until("a smaller font", covers(76, 18, 7 * 15));
        game.look(assert_no_text_is_covered);
        game.send("\x1b").expect("High scores").until("only the logo", covers(64, 7, 7 * 15));
        game.choose("High scores")
            .until("no image", |screen| screen.images.as_ref().unwrap().held() == 0);
    }
}

#[test]
fn sixels_are_sent_again_when_the_focus_returns() {
    let home = Home::new();
    let mut game = home.start_with("", &[SIXELS]);
    let logo = game.until("the logo", shows_snake).look(received);
    game.send("\x1b[I").until("the logo again", |screen| received(screen) == 2 * logo);
}

#[test]
fn no_kind_of_exit_leaves_an_image_behind() {
    for protocol in PROTOCOLS {
        for way_out in ["q", "\x03", "TERM", "HUP"] {
            let home = Home::new();
            let mut game = home.start_with("watch --seed 1", &[protocol]);
            game.until("a snake", shows_snake);
            if way_out.len() == 1 {
                game.send(way_out);
            } else {
                signal(game.process(), way_out);
            }
            game.assert_leaves_terminal_as_it_was();
        }
    }
}

#[test]
fn ctrl_z_takes_the_images_away_and_fg_brings_them_back() {
    for protocol in PROTOCOLS {
        let home = Home::new();
        let mut shell = home.start_in_shell(SLOW_FEAST, &[protocol]);
        shell.until("a snake", shows_snake).send("\x1a").expect("Stopped");
        shell
            .until("the shell's screen", Screen::is_restored)
            .send("fg\r")
            .until("a snake", shows_snake);
    }
}

#[test]
fn no_answer_reaches_the_shell_when_the_game_ends_in_the_middle_of_its_frames() {
    for protocol in PROTOCOLS {
        let home = Home::new();
        let line = home.then_count_a_line("watch --seed 1");
        // The game waits only so long for an answer, which a busy machine may not give in time.
        eventually("an exit that leaves nothing", || {
            let mut game = Session::start("sh", &["-c", &line], &[protocol]);
            game.until("many frames", |screen| screen.questions > 12 || is_in_pixels(screen));
            game.send("q").has_left_nothing_for_the_shell()
        });
    }
}

#[test]
fn a_terminal_that_stops_answering_gets_no_queue_of_frames_and_then_pixels() {
    for protocol in PROTOCOLS {
        let home = Home::new();
        let mut game = home.start_with("watch --seed 1 --speed 20", &[protocol]);
        game.until("a snake", shows_snake);
        let asked = game.fall_silent();
        game.expect(TOO_SLOW).until("pixels", is_in_pixels);
        // That second would have had 50 frames. On a busy machine, the link counts as a long one.
        assert!(game.questions() <= asked + 17, "{} more frames", game.questions() - asked);
        assert!(game.word_after("Steps: ").parse::<u32>().unwrap() > 0);
    }
}

#[test]
fn a_player_whose_screen_freezes_finds_the_game_paused() {
    let home = Home::new();
    let mut game = home.start_with("play --wrap --speed 50", &[SIXELS]);
    game.until("a snake", shows_snake).fall_silent();
    game.send(RIGHT).expect("PAUSED").expect(TOO_SLOW);
}

#[test]
fn auto_leaves_far_and_multiplexed_terminals_in_characters_unless_it_is_asked() {
    let places = [
        ("SSH_CONNECTION", "far"),
        ("TMUX", "/tmp/t"),
        ("STY", "1.s"),
        ("TERM_PROGRAM", "iTerm.app"),
    ];
    for place in places {
        let home = Home::new();
        let mut game = home.start_with("play", &[SIXELS, place]);
        game.expect("to start").send(RIGHT).expect("GAME OVER");
        assert!(game.look(|screen| received(screen) == 0), "{place:?}");
        home.start_with("play --look smooth", &[SIXELS, place]).until("a snake", shows_snake);
    }
}

#[test]
fn where_it_cannot_be_had_the_game_is_in_pixels_and_says_why() {
    let cases: [(&[_], _); 4] = [
        (&[], "neither sixels nor kitty"),
        (&[KITTY, ("TMUX", "/tmp/t")], "this tmux or screen"),
        (&[KITTY, MUTE], "does not answer"),
        (&[KITTY, ("NO_COLOR", "1")], "needs colour"),
    ];
    for (variables, cause) in cases {
        let home = Home::new();
        let mut game = home.start_with("play --look smooth", variables);
        game.expect(cause).expect("Score: 0");
        assert!(game.look(|screen| screen.picture().is_empty()), "{cause}");
    }
}
