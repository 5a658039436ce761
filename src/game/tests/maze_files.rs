//! Reading and writing mazes.

use crate::game::{Maze, MazeWarning, Pace, Pacing, Setup};

const RINGED: &str = "; a comment\nname = Yard\ngoal=3\nwrap=yes\ndate=any\n\
                          start\n#######\n#     #\n#  @  #\n# #   #\n#     #\n#######\nend\n";

#[test]
fn the_ring_is_the_border_and_no_part_of_the_field() {
    let maze = Maze::parse(RINGED).unwrap();
    assert_eq!((maze.name.as_str(), maze.goal, maze.wrap), ("Yard", Some(3), true));
    assert_eq!((maze.size.to_string().as_str(), maze.size.xy(maze.start)), ("5x4", (2, 1)));
    assert_eq!(maze.walls.iter().position(|&wall| wall), Some(11));
}

#[test]
fn the_ways_that_editors_save_a_file_change_nothing() {
    let saved = [
        RINGED.replace('\n', "\r\n"),
        RINGED.replace('\n', "  \n"),
        RINGED.replace('\n', "\n\n"),
        RINGED.replace('\n', "\n  "),
        RINGED.replace("\n# ", "\n\t# "),
        RINGED.trim_end().to_owned(),
        RINGED.replace("start", "START").replace("end", "End").replace("goal", "Goal"),
    ];
    for text in saved {
        assert_eq!(Maze::parse(&text), Maze::parse(RINGED), "{text:?}");
    }
}

#[test]
fn without_an_at_sign_the_snake_starts_where_it_does_in_nsnake() {
    let start = |text: &str| {
        let maze = Maze::parse(text).unwrap();
        (maze.size.xy(maze.start), maze.walls[maze.start.index()])
    };
    assert_eq!(start(&RINGED.replace('@', " ")), ((0, 0), false));
    assert_eq!(start("start\n....\n.#..\n....\n....\nend"), ((1, 1), false));
}

#[test]
fn indentation_is_no_part_of_a_map_without_a_ring_either() {
    let clean = Maze::parse("start\n#....\n..@..\n.....\n....#\nend");
    for indented in [
        "start\n  #....\n\t..@..\n.....\n ....#\nend",
        "start\n  #\n  ..@\n\n  ....#\nend",
        "  start\n  #\n    @\n\n      #\n  end",
    ] {
        assert_eq!(Maze::parse(indented), clean, "{indented:?}");
    }
}

#[test]
fn spaces_at_the_left_of_a_map_that_nsnake_cannot_play_are_ground_unless_a_wall_spans_it() {
    let width = |text: &str| Maze::parse(text).unwrap().size.width();
    assert_eq!(width("start\n\n\n          @\n\n\nend"), 11);
    assert_eq!(width("start\n\n    #  @   #\n    #      #\n\nend"), 12);
    assert_eq!(width("start\n  ########\n  #  @   #\n         #\n  ########\nend"), 8);
}

#[test]
fn a_symbol_that_was_probably_meant_for_a_wall_is_found() {
    let false_wall = |from, to| Maze::parse(&RINGED.replace(from, to)).unwrap().warning;
    assert_eq!(false_wall("#", "x"), Some(MazeWarning::FalseWall('x')));
    assert_eq!(false_wall("# #  ", "# # X"), Some(MazeWarning::FalseWall('X')));
    assert_eq!(false_wall("# # ", "#\x1b█ "), Some(MazeWarning::FalseWall('█')));
    assert_eq!(false_wall("# #  ", "#-#--"), None);
}

#[test]
fn a_map_survives_being_written_out() {
    let walled_in = "start\n######\n######\n##@.##\n##..##\n######\n######\nend";
    for text in
        [RINGED, "author=Ann\nstart\n....\n\n\n\nend", walled_in, "start\n#\n  @\n\n....#\nend"]
    {
        let maze = Maze::parse(text).unwrap();
        assert_eq!(Maze::parse(&maze.to_text()), Ok(maze));
    }
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    let error = |from, to| Maze::parse(&RINGED.replace(from, to)).unwrap_err().to_string();
    assert!(error("goal=3", "goal=x").starts_with("line 3: `goal`"));
    assert!(error("date=any", "any").starts_with("line 5: expected"));
    assert!(error("# #   #", "# @   #").starts_with("line 10: a second `@`"));
    assert!(error("end", "").starts_with("line 6: this map has no line `end`"));
    assert!(error("# #   #\n", "").starts_with("line 6: this field is 5x3"));
}

const TWISTED: &str = include_str!("../../../tests/fixtures/v2/maze.txt");

#[test]
fn version_2_has_twists_and_portals() {
    let maze = Maze::parse(TWISTED).unwrap();
    assert_eq!(maze.twists.to_string(), "poison,keys");
    assert_eq!(
        maze.portals.as_flattened().iter().map(|&end| maze.size.xy(end)).collect::<Vec<_>>(),
        [(2, 2), (15, 5)]
    );
    assert_eq!(maze.fingerprint(), "ec9c5b2cc401be2c");
    assert_eq!(Maze::parse(&TWISTED.to_uppercase()).unwrap().portals, maze.portals);
    assert_eq!(Maze::parse(&maze.to_text()), Ok(maze));
}

#[test]
fn a_file_that_does_not_ask_for_version_2_means_what_it_did() {
    let maze = Maze::parse(&format!("twists=many\nportal=at the back\n{RINGED}")).unwrap();
    assert_eq!(
        (&maze, maze.warning),
        (&Maze::parse(RINGED).unwrap(), Some(MazeWarning::NeedsVersion(2)))
    );
    assert_eq!(maze.fingerprint(), Maze::parse(RINGED).unwrap().fingerprint());
}

#[test]
fn a_mistake_in_version_2_names_its_line_and_cause() {
    let error = |from, to| Maze::parse(&TWISTED.replace(from, to)).unwrap_err().to_string();
    assert!(error("maze = 2", "maze = 4").starts_with("line 2: this maze is from a newer"));
    assert!(error("maze = 2", "maze = two").starts_with("line 2: `snake-maze` is a version"));
    assert!(error("poison", "venom").starts_with("line 5: the twists are portals, bricks"));
    assert!(error("15,5", "15").starts_with("line 6: `portal` is two cells"));
    for taken in ["2,2", "9,0", "4,4", "18,0", "-1,0"] {
        assert!(error("15,5", taken).starts_with("line 6: a portal joins two empty"), "{taken}");
    }
}

#[test]
fn version_3_gives_a_maze_its_own_speed_foods_and_length() {
    let text = include_str!("../../../tests/fixtures/v3/maze.txt");
    let maze = Maze::parse(text).unwrap();
    assert_eq!(Maze::parse(&maze.to_text()).as_ref(), Ok(&maze));
    assert_eq!(
        maze.key(),
        format!("{} goal=6 twists=poison speed=120 foods=2 length=5", maze.fingerprint())
    );
    let rules = Setup::of_maze(maze.into()).unwrap().rules;
    assert_eq!((rules.pace, rules.foods, rules.length), (Pace::Constant { step_ms: 120 }, 2, 5));

    let older = Maze::parse(&text.replace("maze = 3", "maze = 2")).unwrap();
    assert_eq!(older.pacing, Pacing::default());
    assert_eq!(older.warning, Some(MazeWarning::NeedsVersion(3)));

    for (good, bad, cause) in [
        ("speed = 120", "speed = fast", "line 5: `speed` is the milliseconds"),
        ("speed = 120", "speed = 10001", "line 5: `speed` is the milliseconds"),
        ("foods = 2", "foods = 0", "line 6: `foods` is a number"),
        ("length = 5", "length = -1", "line 7: `length` is a number"),
    ] {
        let error = Maze::parse(&text.replace(good, bad)).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
