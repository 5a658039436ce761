//! The classic game, from the menu to the score table.

use crate::support::{Home, LEFT, RIGHT, SHORT_FEAST, SLOW_FEAST, UP, signal};

#[test]
fn steer_to_food_die_sign_and_find_the_score_on_the_next_start() {
    let home = Home::new();
    let mut game = home.start("--ascii play --size 12x8 --speed 120 --seed 4");
    game.steer_to_food().expect("GAME OVER").expect("Hit the wall").expect("The first score");
    let [score] = home.points()[..] else { panic!("the score is on disk when the end is shown") };
    game.expect("Saved as tester").send("nQ 100%s\r").expect("Saved as Q 100%s").send("q");
    game.assert_leaves_terminal_as_it_was();

    let mut menu = home.start("");
    menu.choose("High scores").choose("size 12x8").expect(&format!("Q 100%s {score:>16}"));
    menu.send("\x1b").expect("Table").send("\x1b").choose("Settings").expect("Q 100%s");
}

#[test]
fn names_in_any_script_are_stored_whole_and_keep_the_table_aligned() {
    let in_parts = "\u{110e}\u{1169}\u{1105}\u{1169}\u{11a8}\u{1107}\u{1162}\u{11b7}";
    let names = [("ann", "ann"), (in_parts, "초록뱀"), ("สมศักดิ์", "สมศักดิ์"), ("ராஜா", "ராஜா")];
    let home = Home::new();
    for (given, _) in names {
        let mut game = home.start(&format!("--name {given} {SHORT_FEAST}"));
        assert_eq!(
            game.expect("to start").send(RIGHT).expect("play again").send("q").exit_code(),
            0
        );
    }
    let mut menu = home.start("");
    menu.choose("High scores").choose("Classic").expect("Length");
    for (row, (_, name)) in home.scores().iter().zip(names) {
        assert_eq!(row["name"], name);
        menu.expect(name);
    }
    // Unlike real terminals, the emulator gives Tamil's vowel sign no column. On a cleared screen
    // curses moves to each score by its column, so that makes no difference.
    menu.send("\x0c").until("four scores in one column", |screen| {
        let twos = screen.styled().enumerate().filter(|(_, cell)| cell.contents() == "2");
        twos.filter(|(place, _)| place % 80 == 37).count() == 4
    });
}

#[test]
fn one_enter_reaches_a_centred_standard_game_that_waits() {
    let home = Home::new();
    let mut game = home.start("--ascii");
    game.expect("High scores").send("\r").expect("Score: 0").send(LEFT).send("p").expect("PAUSED");
    game.send("p").until("the snake at its start", |screen| {
        screen.has("to start")
            && screen.cells('@') == [(19, 9)]
            && screen.cells('#') == [(17, 9), (18, 9)]
    });
    game.until("a field of 76 by 18", |screen| {
        screen.field().is_some_and(|rows| (rows[0].len(), rows.len()) == (76, 18))
    });
    game.send("q").assert_leaves_terminal_as_it_was();
    assert_eq!(home.points(), [0; 0]);
}

#[test]
fn keys_sent_in_one_burst_each_get_their_step() {
    let home = Home::new();
    let mut game = home.start("--ascii play --speed 20");
    game.expect("to start").send(format!("{UP}aj")).expect("GAME OVER");
    game.until("the head under its start", |screen| {
        screen.rows().iter().any(|row| row.find('@') == Some(40))
    });
}

#[test]
fn every_way_out_saves_the_score_and_restores_the_terminal() {
    for way_out in ["q", "\x03", "TERM", "QUIT", "INT", "HUP"] {
        let home = Home::new();
        let mut game = home.start(SLOW_FEAST);
        game.expect("to start").send(RIGHT).expect("Score: 10");
        if way_out.len() == 1 {
            game.send(way_out);
        } else {
            signal(game.process(), way_out);
        }
        game.assert_leaves_terminal_as_it_was();
        assert_eq!(home.points(), [10], "{way_out:?}");
    }
}

#[test]
fn restart_from_the_end_shows_the_new_best() {
    let home = Home::new();
    let mut game = home.start(&format!("--name ann {SHORT_FEAST}"));
    game.expect("to start").send(RIGHT).expect("play again").send("r");
    game.expect("Score: 0  Length: 3  Best: 20");
    assert_eq!(home.scores()[0]["name"], "ann");
}
