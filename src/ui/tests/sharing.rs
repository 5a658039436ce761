//! Saving a recording or a maze as a file, deleting a maze, and racing a recording.

use std::fs;
use std::path::PathBuf;

use super::progress::{played, sprint, steer};
use super::rig::{Rig, ascii, in_color};
use crate::bot::{BotKind, Skill};
use crate::career::journey::Stage;
use crate::game::{Mode, Playback, Recording, Setup};
use crate::store::{read_maze, read_recording};
use crate::term::{Event, Key};
use crate::ui::app::Launch;

const YARD: &str = include_str!("../../../tests/fixtures/v3/maze.txt");

pub fn write_own_maze(rig: &Rig, name: &str, text: &str) -> PathBuf {
    let folder = rig.directory.path().join("mazes");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

fn saved_files(rig: &Rig) -> Vec<String> {
    let names = fs::read_dir(rig.directory.path()).unwrap().map(|it| it.unwrap().file_name());
    let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
    names.retain(|name| name.starts_with("snake-"));
    names.sort();
    names
}

fn sprint_of(name: &str) -> Recording {
    let mut rig = played(&sprint(), 5, in_color());
    rig.keys("f");
    let mut recording =
        read_recording(&rig.directory.path().join("snake-sprint-250.replay")).unwrap();
    recording.tracks[0].name = name.to_owned().into();
    recording
}

fn racing(recording: Recording) -> Rig {
    let setup = recording.rematch().unwrap();
    Rig::new(Launch::Race(setup, Playback::new(recording).unwrap().into()), ascii())
}

#[test]
fn a_recording_is_saved_once_from_the_end_screen_and_from_high_scores() {
    let mut rig = played(&sprint(), 0, in_color());
    fs::write(rig.directory.path().join("snake-sprint-250.replay"), "mine").unwrap();
    rig.shows("F save as file").keys("f").shows("Saved to ").shows("snake-sprint-250-2.replay");
    rig.keys("<").lacks("Saved to").keys("{High scores}\nF").shows("snake-sprint-250-2.replay");
    assert_eq!(saved_files(&rig), ["snake-sprint-250-2.replay", "snake-sprint-250.replay"]);
    let read = |name| fs::read_to_string(rig.directory.path().join(name)).unwrap();
    assert_eq!(read("snake-sprint-250.replay"), "mine");
    let recording = Recording::parse(&read("snake-sprint-250-2.replay")).unwrap();
    assert_eq!(Playback::new(recording.clone()).unwrap().result(), recording.claim);
}

#[test]
fn a_stage_or_an_own_maze_is_saved_under_a_name_of_ours() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let text = YARD.replace("Brisk yard", "../../up");
    write_own_maze(&rig, "yard.txt", &text);
    rig.keys("{Journey}df").shows("snake-maze.txt").keys("fw\nf").shows("snake-maze-2.txt");
    assert_eq!(saved_files(&rig), ["snake-maze-2.txt", "snake-maze.txt"]);
    assert_eq!(read_maze(&rig.directory.path().join("snake-maze.txt")).unwrap(), Stage::at(1).maze);
    assert_eq!(fs::read_to_string(rig.directory.path().join("snake-maze-2.txt")).unwrap(), text);
}

#[test]
fn a_file_that_cannot_be_saved_says_why() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let path = write_own_maze(&rig, "yard.txt", YARD);
    rig.keys("{Journey}w\n");
    fs::remove_file(path).unwrap();
    rig.keys("f").shows("Not saved: that file has gone");
}

#[test]
fn an_arcades_visitor_saves_no_file() {
    let mut rig = Rig::visiting(true, in_color(), 0);
    rig.keys("{Journey}f").lacks("file").keys("\nd~").shows("GAME OVER").keys("~f").lacks("file");
    rig.keys("<<{High scores}\nf").shows("Result").lacks("file");
    assert_eq!(saved_files(&rig), [""; 0]);
}

#[test]
fn an_own_maze_is_deleted_only_after_a_yes() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let broken = write_own_maze(&rig, "a.txt", "start");
    let yard = write_own_maze(&rig, "b.txt", YARD);
    let delete = Event::Key(Key::Delete);
    rig.keys("{Journey}").event(delete).lacks("Delete").keys("w\ns");
    rig.event(delete).shows("Delete this maze").keys("\n").shows("> Brisk yard");
    assert!(yard.exists());
    rig.event(delete).keys("y").lacks("Brisk yard");
    assert!(!yard.exists() && broken.exists());
    rig.event(delete)
        .lacks("Delete this")
        .keys("w")
        .event(delete)
        .keys("y<")
        .shows("Your mazes: 0");
}

#[test]
fn a_race_has_the_recordings_food_and_shadow_each_time_and_says_who_won() {
    let mut rig = racing(sprint_of("Bo"));
    rig.preferences().settings.shadow = false;
    for (laps, verdict) in [(9, "Bo is still ahead"), (5, "Level with Bo"), (0, "You beat Bo")] {
        rig.shows("The shadow is Bo, who took ").lacks("B shadow");
        steer(&mut rig, &sprint(), BotKind::Skill(Skill::Normal), laps, u32::MAX);
        rig.shows(verdict).keys("~r");
    }
    rig.keys("d").wait(1_000).shows(": :");
}

#[test]
fn a_race_believes_the_turns_and_enters_no_table_that_its_rules_do_not_belong_in() {
    let mut boastful = sprint_of("Bo");
    let steps = boastful.claim.steps;
    boastful.claim.steps = 9_000;
    racing(boastful.clone()).shows(&format!("who took {steps} steps"));
    for mode in [Mode::Daily, Mode::Arena, Mode::Versus, Mode::Maze] {
        boastful.setup.mode = mode;
        boastful.seed = 20_300_101;
        assert_eq!(boastful.rematch().unwrap().mode, Mode::Classic);
    }
    for mode in Mode::ALL {
        boastful.setup.mode = mode;
        racing(boastful.clone()).event(Event::Key(Key::Up)).keys("w~").shows("GAME OVER").keys("r");
    }
    let daily = Setup::daily(jiff::civil::date(2030, 1, 1));
    assert_eq!(Recording { setup: daily.clone(), ..boastful }.rematch(), Some(daily));
}
