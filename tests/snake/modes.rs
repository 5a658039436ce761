//! Modes, mazes, two players, settings and Korean.

use crate::support::{DOWN, Home, LEFT, RIGHT, SHORT_FEAST, UP};

#[test]
fn every_mode_starts_from_the_command_line() {
    for mode in ["Wrap", "Obstacles", "Levels", "Items", "Pocket", "Feast", "Daily", "Versus"] {
        let home = Home::new();
        let mut game = home.start(&format!("--ascii play {mode}"));
        game.expect(mode).until("a snake", |screen| screen.cells('@').len() == 1);
    }
}

#[test]
fn three_round_wins_take_a_match_and_quitting_one_asks_first() {
    let home = Home::new();
    let mut game = home.start("play versus --speed 20");
    // The starts rotate, and each time player 2 turns toward the near wall.
    for (round, blunder) in [DOWN, UP].into_iter().enumerate() {
        game.expect(&format!("Round {}", round + 1)).send(blunder).expect("P1 wins the round");
        game.send("q").expect("Quit the match?").send("n\r");
    }
    game.expect("Round 3").send(DOWN).expect("P1 wins the match").expect("rematch");
    game.send("r").expect("Round 1").send("qy").assert_leaves_terminal_as_it_was();
    assert_eq!(home.points(), [0; 0]);
}

#[test]
fn the_maze_mode_starts_the_journeys_next_stage_and_a_number_means_its_maze() {
    let home = Home::new();
    let mut game = home.start("--name ann play maze --foods 641 --speed 10");
    game.expect("Four Stones").send(RIGHT).expect("YOU WIN").send("q").exit_code();
    home.start("play maze --wrap").expect("Rails").expect("Goal: 0/15");
    home.start("play maze").expect("1-1 First Bite").expect("Goal: 0/5").expect("3 stars in");
    home.start("play maze --maze ladybird").expect("1-5 Ladybird");
    home.start("play maze --maze 1-8").expect("1-8 Rails").expect("Goal: 0/6");
    home.start("play --maze 1-8").expect("1-8 Rails").expect("3 stars in");
    home.start("play maze --maze 2").expect("Rails").expect("Goal: 0/15");
    home.start("play maze --maze rails").expect("Goal: 0/15");

    let mut menu = home.start("");
    menu.choose("Journey").expect("1 of 192 stars").send(RIGHT.repeat(5)).send("\r");
    menu.expect("Clear any of the three")
        .send(LEFT)
        .send("\r")
        .expect("1-5 Ladybird")
        .expect("to start");
}

#[test]
fn own_mazes_play_from_the_folder_beside_a_broken_one() {
    let home = Home::new();
    let notepad =
        "\u{feff}Name = Mine\r\nSTART\r\n#....\r\n..@..\r\n\r\n....#\r\nEND".encode_utf16();
    home.write("data/mazes/a.txt", notepad.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    home.write("data/mazes/my-mazes.txt", "start\nend");
    let mut menu = home.start("");
    menu.choose("Journey")
        .send(UP)
        .send("\r")
        .expect("> Mine")
        .send(DOWN)
        .expect(" my-mazes.txt: line 1");
    menu.send(UP).send("\r").expect("Goal: 0/15").expect("Mine");
    home.start("play --maze mine").expect("Mine");
}

#[test]
fn a_maze_drawn_with_x_plays_and_its_player_is_told_what_a_wall_is() {
    let home = Home::new();
    home.write("data/mazes/yard", "start\nxxxxxx\nx.@..x\nx....x\nxxxxxx\nend");
    let mut menu = home.start("");
    menu.choose("Journey").send(UP).send("\r").expect("Walls are #");
    let mut game = home.start("play --maze yard");
    game.expect("Walls are #, so x is empty ground. Press").send("q").expect("yard: Walls are #");
}

#[test]
fn the_custom_screen_refuses_what_cannot_be_and_starts_what_can() {
    let home = Home::new();
    let mut menu = home.start("--ascii");
    menu.choose("Custom game").expect("Width").send(format!("{LEFT}{DOWN}3\r"));
    menu.expect("from 4 to 250").send("10\r");
    menu.until("a narrow field", |screen| screen.cells('@') == [(5, 9)]);
}

#[test]
fn azerty_steers_with_q_and_saving_keeps_the_comments() {
    let home = Home::new();
    home.write(
        "data/config.toml",
        "# mine\nbell = false # too loud\n[keys]\nlayout = \"azerty\"\n",
    );
    let mut game = home.start("--ascii play feast --speed 10000");
    game.expect("X quit").send("q").until("a step left", |screen| screen.cells('@') == [(18, 9)]);
    assert_eq!(game.send("x").exit_code(), 0);

    let mut menu = home.start("");
    menu.choose("Settings")
        .choose("Bell")
        .choose("Keys")
        .choose("Pause")
        .send("z")
        .expect("already bound");
    menu.send("\rmx").assert_leaves_terminal_as_it_was();
    let saved = home.read("data/config.toml");
    assert!(
        saved.starts_with("# mine\nbell = true # too loud\n") && saved.contains("pause = \"m\""),
        "{saved}"
    );
}

#[test]
fn a_broken_settings_file_is_told_and_left_alone() {
    let home = Home::new();
    home.write("data/config.toml", "\ntheme = \"plaid\"\n");
    let mut game = home.start(SHORT_FEAST);
    game.expect("settings file has a mistake").send(RIGHT).expect("GAME OVER").send("Bo\rq");
    game.expect("line 2");
    assert_eq!(home.read("data/config.toml"), "\ntheme = \"plaid\"\n");
}

#[test]
fn korean_follows_the_locale_or_the_flag_where_it_can_be_drawn() {
    let home = Home::new();
    home.start_with("", &[("LANG", "ko_KR.UTF-8")]).expect("게임 시작");
    home.start_with("--lang en", &[("LANG", "ko_KR.UTF-8")]).expect("High scores");
    home.start_with("--lang ko", &[("LANG", "C")]).expect("High scores");
    home.start(&format!("--lang ko {SHORT_FEAST}"))
        .expect("점수: 0")
        .send("ㅇ")
        .expect("게임 오버");
}
