//! The maze editor.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::rig::{Rig, in_color};
use crate::career::journey::Stage;
use crate::game::{Maze, Pacing, builtin_mazes};
use crate::store::{MazeFile, read_maze};
use crate::term::{Event, Key, Mouse};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

const SAVE: Event = Event::Key(Key::Control('s'));
/// The cursor begins at (2, 1).
const YARD: &str =
    "; Mine.\nname=Yard\nstart\n........\n........\n........\n....@...\n........\n........\nend\n";

struct Editing {
    rig: Rig,
    path: PathBuf,
    _folder: TempDir,
}

impl Editing {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("yard.txt");
        fs::write(&path, YARD).unwrap();
        let (file, maze) = MazeFile::open(&path).unwrap();
        let rig = Rig::new(Launch::Edit(Box::new((file, maze.unwrap()))), in_color());
        Self { rig, path, _folder: folder }
    }

    fn saved(&mut self) -> Maze {
        self.rig.event(SAVE).shows("Saved to");
        Maze::clone(&read_maze(&self.path).unwrap())
    }

    #[track_caller]
    fn assert_map(&mut self, rows: &str) {
        let text = self.saved().to_text();
        let map = text.lines().skip_while(|&line| line != "start").skip(2).take(6);
        let map = Vec::from_iter(map.map(|row| &row[1..row.len() - 1]));
        assert_eq!(map.join(" "), rows);
    }

    /// At 80x24, a cell of this maze is 6 columns by 3 rows.
    fn mouse(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        for (number, &(x, y)) in cells.iter().enumerate() {
            let (column, row) = (16 + 6 * x + 2, 2 + 3 * y + 1);
            let mouse = if number == 0 {
                Mouse::Click { column, row }
            } else {
                Mouse::Drag { column, row }
            };
            self.rig.event(Event::Mouse(mouse));
        }
        self.rig.event(Event::Mouse(Mouse::Release));
        self
    }

    fn spares(&self) -> Vec<Maze> {
        self.rig.store.own_mazes().into_iter().map(|own| Maze::clone(&own.maze.unwrap())).collect()
    }
}

#[test]
fn keys_draw_cells_lines_and_boxes_and_erase() {
    let mut editing = Editing::new();
    editing.rig.keys("3wa ddss 2dddd ddsss 1s ");
    editing.assert_map(".###.... .#.#.... .###...# ....@..# .......# ........");
    editing.rig.keys("4 wwwaaaaa 5aas ");
    editing.assert_map(".###.... .#.#.... .#...... @....... ........ ........");
    assert!(fs::read_to_string(&editing.path).unwrap().starts_with("; Mine.\nname=Yard\nstart\n"));
}

#[test]
fn a_mirror_repeats_what_is_drawn_but_puts_no_wall_on_the_start() {
    let mut editing = Editing::new();
    editing.rig.keys("m m").shows("mirror: up-down").keys("aa mddds ");
    editing.assert_map("........ #.#..#.. ...##... ...#@... #....... ........");
}

#[test]
fn the_mouse_draws_by_dragging_or_with_two_clicks_and_a_stroke_is_undone_whole() {
    let mut editing = Editing::new();
    editing.mouse(&[(0, 0), (3, 0), (3, 1)]).mouse(&[(1, 0), (2, 0)]).rig.click("2 Line");
    editing.mouse(&[(7, 0), (6, 2), (7, 2)]).mouse(&[(0, 5)]).mouse(&[(2, 5)]);
    let all = "#..#...# ...#...# .......# ....@... ........ ###.....";
    editing.assert_map(all);
    editing.rig.keys("uuu");
    editing.assert_map("####.... ...#.... ........ ....@... ........ ........");
    editing.rig.keys("uuurrrrr");
    editing.assert_map(all);
}

#[test]
fn cells_that_cannot_be_reached_are_counted_until_a_portal_leads_there() {
    let mut editing = Editing::new();
    editing.rig.keys("2w sssss").shows("cannot reach: 12").keys(" 6a ").shows("cannot reach");
    editing
        .rig
        .keys("dddww ")
        .shows("The start or a portal is there")
        .keys("dd ")
        .lacks("cannot reach");
    let maze = editing.saved();
    assert_eq!(maze.portals, [[maze.size.at(1, 5), maze.size.at(6, 3)]]);
    editing.rig.keys(" ").shows("cannot reach: 12");
}

#[test]
fn the_options_set_all_but_the_map_and_refuse_what_cannot_be() {
    let mut editing = Editing::new();
    editing.rig.keys("o\nquiet yard\ns\nAnn\ns\n0\n").shows("from 1 to 65535").keys("<ds");
    editing
        .rig
        .shows("< rising >")
        .keys("da\n10001\n")
        .shows("from 1 to 10000")
        .keys("<sds\n5\ns\n3\n");
    editing.rig.shows("from 4 to 250").keys("<aaaass ssss <");
    let maze = editing.saved();
    assert_eq!(
        (&*maze.name, &*maze.author, maze.goal, maze.wrap),
        ("quiet yard", "Ann", Some(16), true)
    );
    assert_eq!((maze.size.to_string(), maze.size.xy(maze.start)), ("4x6".into(), (3, 3)));
    assert_eq!(maze.twists.to_string(), "wings");
    assert_eq!(maze.pacing, Pacing { step_ms: Some(140), foods: Some(2), length: Some(5) });
    editing.rig.keys("o\nHalf typed");
    assert_eq!(editing.saved().name, "Half typed");
}

#[test]
fn t_tries_the_maze_and_comes_back_and_nothing_of_the_trial_is_kept() {
    let mut editing = Editing::new();
    let before = editing.rig.keys("sddddds ").screen();
    editing.rig.keys("t").shows("Goal: 0/15").keys("d~").shows("Hit an obstacle").keys("rdt");
    assert_eq!(editing.rig.screen(), before);
    assert!(editing.rig.store.last_games().is_empty());
    assert_eq!(fs::read_to_string(&editing.path).unwrap(), YARD);
}

#[test]
fn no_way_out_drops_changes_without_asking() {
    for way_out in ["<", "q", "oq", "tq", "t?q"] {
        let mut editing = Editing::new();
        editing
            .rig
            .keys(" ")
            .keys(way_out)
            .shows("Save the changes")
            .keys("d\n<")
            .lacks("Save the");
        editing.rig.keys("qn");
        assert!(!editing.rig.app.is_running() && editing.spares().is_empty());
        assert_eq!(fs::read_to_string(&editing.path).unwrap(), YARD);
    }
    let mut editing = Editing::new();
    editing.rig.keys(" ").event(Event::EscapeLikely).shows("Pen").keys("<y").shows("High scores");
    assert!(read_maze(&editing.path).unwrap().walls.contains(&true));
    Editing::new().rig.keys(" u<").shows("High scores");
}

#[test]
fn work_that_cannot_be_saved_or_asked_about_goes_to_the_mazes_folder() {
    let mut editing = Editing::new();
    editing.rig.keys(" t").event(Event::Stop);
    assert!(editing.spares()[0].walls.contains(&true));
    assert!(editing.rig.app.close().unwrap().errors[0].ends_with("unsaved-1.txt"));

    let mut editing = Editing::new();
    fs::write(&editing.path, "; Theirs.").unwrap();
    editing.rig.keys(" qy").shows("changed by another program").shows("unsaved-1.txt");
    assert_eq!(
        (editing.spares().len(), fs::read_to_string(&editing.path).unwrap()),
        (1, "; Theirs.".into())
    );
    editing.rig.event(SAVE);
    assert!(editing.saved().walls.contains(&true) && editing.spares().is_empty());
}

#[test]
fn each_version_of_another_program_is_kept_beside_the_file() {
    let mut editing = Editing::new();
    let stem = editing.path.file_stem().unwrap().to_str().unwrap().to_owned();
    for (theirs, number) in [("\u{feff}; Theirs.\r\n", 2), ("; Theirs again.", 3)] {
        fs::write(&editing.path, "; A draft of theirs.").unwrap();
        editing.rig.keys(" ").event(SAVE).shows("changed by another program");
        fs::write(&editing.path, theirs).unwrap();
        editing.rig.event(SAVE).shows("changed by another program");
        let copy = format!("{stem}-{number}.txt");
        editing.rig.event(SAVE).shows("The other version is now").shows(&copy);
        assert_eq!(fs::read_to_string(editing.path.with_file_name(copy)).unwrap(), theirs);
        assert!(read_maze(&editing.path).is_ok());
    }
}

#[test]
fn a_spare_copy_that_has_been_edited_since_is_neither_replaced_nor_removed() {
    let mut editing = Editing::new();
    let spare = editing.rig.directory.path().join("mazes/unsaved-1.txt");
    fs::write(&editing.path, "; Theirs.").unwrap();
    editing.rig.keys(" ").event(SAVE).shows("unsaved-1.txt");
    fs::write(&spare, "; Edited.").unwrap();
    fs::write(&editing.path, "; Theirs again.").unwrap();
    editing.rig.event(SAVE).shows("unsaved-2.txt").event(SAVE).shows("Saved.");
    assert_eq!(fs::read_to_string(spare).unwrap(), "; Edited.");
}

#[test]
fn the_picker_makes_copies_and_edits_mazes_and_never_replaces_another() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys("{Journey}d").lacks("E edit").click("C edit a copy").event(SAVE).keys("<");
    rig.shows("> Your mazes: 1")
        .keys("\n")
        .shows("> Four Stones copy")
        .keys("n <y")
        .shows("> My maze")
        .keys("eo\n../up\n<<y");
    let own = rig.store.own_mazes();
    let file = |index: usize| own[index].path.file_name().unwrap().to_str().unwrap();
    assert_eq!((own.len(), file(0), file(1)), (2, "maze-1.txt", "maze-2.txt"));
    assert_eq!(own[0].maze.as_ref().unwrap().walls, builtin_mazes()[0].walls);
    assert_eq!(own[0].maze.as_ref().unwrap().key(), Stage::at(1).maze.key());
    rig.shows("> ../up").keys("\n").shows("to start");
}

#[test]
fn an_arcades_visitor_has_no_editor() {
    let mut rig = Rig::visiting(true, Flags::default(), 0);
    rig.keys("{Journey}")
        .shows("Journey: ")
        .lacks("edit")
        .lacks("Your mazes")
        .keys("nce")
        .shows("Journey: ");
}
