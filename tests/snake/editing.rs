//! `snake edit`, and the twists of a maze.

use std::process::Command;

use crate::support::{Home, RIGHT, SNAKE, Session, signal};

const CTRL_S: &str = "\x13";

#[test]
fn a_maze_is_drawn_with_the_mouse_tried_saved_and_played() {
    let home = Home::new();
    let file = home.write("new yard.txt", "\n");
    let arguments = [home.arguments("--ascii edit --size 20x8"), vec![file.clone()]];
    let mut editor = Session::start(SNAKE, &arguments.concat(), &[]);
    let (column, row) = editor.find("the cursor", |screen| screen.place_of("++"));
    editor.until("drags are reported", |screen| screen.modes.contains(&1002));
    let [x, y] = [column + 1, row + 1];
    editor.send(format!("\x1b[<0;{x};{y}M\x1b[<32;{};{y}M\x1b[<0;{};{y}m", x + 6, x + 6));
    editor.expect("XXXXXXXX").send("o").choose("Poison").send("\x1b").expect("Pen");
    editor.send("t").expect("rotten: shrinks you").send(RIGHT).expect("GAME OVER").send("t");
    editor
        .expect("Pen")
        .send(CTRL_S)
        .expect("Saved to")
        .send("q")
        .assert_leaves_terminal_as_it_was();

    let text = home.read("new yard.txt");
    assert!(text.starts_with("snake-maze=2\nname=new yard\ntwists=poison\nstart\n"), "{text}");
    assert!(text.contains("\n#.....####...........#\n"), "{text}");
    assert_eq!(home.points(), [0; 0]);
    let ran =
        home.command("sim --mode maze --bot normal --json --maze").arg(file).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains(r#""outcome":"won""#), "{ran:?}");
}

#[test]
fn a_signal_leaves_the_file_alone_and_keeps_the_changes_beside_the_other_mazes() {
    let home = Home::new();
    let text = "\u{feff}; Mine.\r\nstart\r\n....\r\n..@.\r\n....\r\n....\r\nend\r\n";
    let mut editor = home.start(&format!("edit {}", home.write("yard.txt", text)));
    signal(editor.expect("Pen").send(" ").expect("yard*").process(), "TERM");
    editor.exit_code();
    assert_eq!(home.read("yard.txt"), text);
    let kept = home.read("data/mazes/unsaved-1.txt");
    assert!(kept.starts_with("; Mine.\r\n") && kept.contains("#.#@.#\r\n"), "{kept}");
}

#[test]
fn editors_that_are_hung_up_on_together_each_keep_their_own_maze() {
    let home = Home::new();
    let names = ["one", "two", "three", "four"];
    let mut editors = names.map(|name| home.start(&format!("edit {}", home.write(name, ""))));
    editors.iter_mut().for_each(|editor| _ = editor.expect("Pen").send(" ").expect("*"));
    let processes = editors.iter().map(|editor| editor.process().to_string());
    assert!(Command::new("kill").arg("-HUP").args(processes).status().unwrap().success());
    editors.iter_mut().for_each(|editor| _ = editor.exit_code());
    let kept =
        String::from_iter((1..=4).map(|n| home.read(&format!("data/mazes/unsaved-{n}.txt"))));
    assert!(names.iter().all(|name| kept.contains(&format!("name={name}\n"))), "{kept}");
}

#[test]
fn what_is_no_maze_is_refused_and_left_alone() {
    let home = Home::new();
    let notes = home.write("notes.txt", "Buy milk");
    home.run(&format!("edit {notes}")).assert_refused(1, "notes.txt: line 1: expected");
    let newer = home.write("newer.txt", "snake-maze=4\nstart\n....\n....\n....\n....\nend");
    home.run(&format!("edit {newer}")).assert_refused(1, "from a newer snake");
    let maze = home.write("maze.txt", "start\n....\n....\n....\n....\nend");
    home.run(&format!("edit {maze} --size 9x9")).assert_refused(2, "--size is for a new maze");
}
