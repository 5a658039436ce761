//! The looks, as a terminal gets them.

use std::time::Duration;

use vt100::Color;

use crate::support::{Home, MUTE, Screen, assert_if_in_time, eventually};

const FINE: &str = "▂▅▆ •▝≺";
const COARSE: &str = "▄▄  • <";

/// The colours of each character's upper and lower half, inside the border of a full screen.
fn pixels(screen: &Screen) -> Vec<[Color; 2]> {
    let halves = |(row, column)| {
        let cell = screen.state().cell(row, column).unwrap();
        let ink = cell.fgcolor();
        let paper = cell.bgcolor();
        let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
        [paper, if cell.contents() == "▄" { ink } else { paper }]
    };
    (2..21).flat_map(|row| (1..79).map(move |column| (row, column))).map(halves).collect()
}

#[test]
fn each_terminal_gets_the_best_look_that_it_can_draw() {
    let cases = [
        ("xterm-256color", "C.UTF-8", "", FINE),
        ("xterm", "C.UTF-8", "", COARSE),
        ("putty-256color", "C.UTF-8", "", COARSE),
        ("linux", "C.UTF-8", "", COARSE),
        ("xterm-256color", "C.UTF-8", "--look lines", "*───:>"),
        ("xterm-256color", "C", "--look pixels", "*───:>"),
        ("vt100", "C.UTF-8", "", "*───@>"),
    ];
    for (term, lang, flags, snake) in cases {
        Home::new()
            .start_with(&format!("{flags} play"), &[("TERM", term), ("LANG", lang)])
            .expect(snake);
    }
}

#[test]
fn no_color_sends_no_colour_and_draws_lines() {
    let home = Home::new();
    home.start_with("play", &[("NO_COLOR", "1")]).expect("*───@>").until("no colour", |screen| {
        screen.has("quit")
            && screen.styled().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2])
    });
}

#[test]
fn the_most_colourful_scene_keeps_its_colours_however_long_it_runs() {
    for term in ["xterm", "xterm-16color", "xterm-256color"] {
        let home = Home::new();
        let line = "watch --bot normal --rivals 7 --size 78x38 --seed 1 --wrap --length 8 --foods 400 --items --speed 5";
        let mut show = home.start_with(&format!("--no-motion {line}"), &[("TERM", term)]);
        let steps = |screen: &Screen| {
            screen.text().split_once("Steps: ")?.1.split(' ').next()?.parse::<u32>().ok()
        };
        show.until("200 steps", |screen| steps(screen) >= Some(200)).send(" ");
        // A new speed shows only once all of the frame before it has come.
        let mut settled = |keys: &str, speeds: [&str; 2]| {
            show.send(keys).send("+").expect(speeds[0]).send("+").expect(speeds[1]);
            show.find("the field", |screen| Some(pixels(screen)))
        };
        let played = settled("", ["2x", "4x"]);
        let redrawn = settled("\x0c", ["8x", "16x"]);
        assert!(!played.concat().contains(&Color::Default), "{term}");
        assert!(played == redrawn, "{term}: a redraw gives other colours");
    }
}

#[test]
fn the_first_frame_waits_for_no_answer_and_a_wide_block_brings_lines() {
    let home = Home::new();
    let mut game = home.start_with("play", &[MUTE]);
    game.expect(FINE)
        .send("\x1b[1;3R")
        .expect("*───:>")
        .until("no block", |screen| !screen.has("▄"));
    assert_eq!(game.questions(), 2, "one for the block, and one about images");
}

#[test]
fn a_late_answer_is_not_left_for_the_shell() {
    assert_if_in_time("an answer after Q", Duration::from_millis(500), || {
        let home = Home::new();
        let mut shell = home.start_then_count_a_line("", &[]);
        let time = shell
            .expect("Quit")
            .send("q")
            .until_read()
            .send("\x1b[1;2R\x1b[1;1R")
            .launched
            .elapsed();
        (shell.has_left_nothing_for_the_shell(), time)
    });
}

#[test]
fn the_ascii_look_measures_no_block() {
    let home = Home::new();
    let mut game = home.start("--ascii");
    assert_eq!(game.choose("Play").expect("# # @").send("q").exit_code(), 0);
    assert_eq!(game.questions(), 0);
}

fn has_rich_colors(screen: &Screen) -> bool {
    screen.styled().any(|cell| matches!(cell.bgcolor(), Color::Idx(22..)))
}

#[test]
fn a_terminal_that_says_what_it_is_gets_its_font_and_its_colours() {
    let home = Home::new();
    let mut xterm = home.start_with("play", &[("TERM", "xterm"), MUTE]);
    xterm.expect(COARSE).until("eight colours", |screen| !has_rich_colors(screen));
    xterm.send("\x1b[>41;379;0c\x1b[1;2R").expect(FINE).until("256 colours", has_rich_colors);
    xterm.expect("to start");

    let mut putty = home.start_with("play", &[MUTE]);
    putty.expect(FINE).send("\x1b[>0;136;0c\x1b[1;2R").expect(COARSE).expect("to start");
}

#[test]
fn emoji_come_only_once_one_has_measured_two_columns() {
    let home = Home::new();
    home.start_with("play", &[("VTE_VERSION", "7006")]).expect("🍎 eat to grow");

    let mut game = home.start_with("play --look pixels", &[("VTE_VERSION", "7006"), MUTE]);
    game.expect("●´ eat to grow").send("\x1b[1;2R\x1b[1;2R?").expect("●´ Food");

    let mut far = home.start_with("play --look pixels", &[MUTE]);
    far.expect("●´ eat to grow").send("\x1b[>65;7006;1c\x1b[1;2R");
    eventually("an emoji to be measured", || far.questions() == 2);
    far.send("\x1b[1;3R").expect("🍎 eat to grow");
}

#[test]
fn large_frames_are_synchronized_where_the_terminal_says_that_it_can() {
    for (state, can) in [(0, false), (2, true)] {
        let home = Home::new();
        let mut game = home.start_with("play --speed 50", &[MUTE]);
        game.expect("to start").send(format!("\x1b[?2026;{state}$y\x1b[1;2R?")).expect("Redraw");
        game.send("\r").expect("to start").send("d").expect("GAME OVER").send("q");
        game.assert_leaves_terminal_as_it_was();
        let sent = String::from_utf8_lossy(&game.bytes()).into_owned();
        let frames = Vec::from_iter(sent.split("\x1b[?2026h").skip(1));
        assert_eq!(frames.len() >= 2, can, "{}", frames.len());
        assert_eq!(frames.is_empty(), !can);
        assert!(frames.len() < 15, "a step is no large frame");
        assert!(frames.iter().all(|frame| frame.matches("\x1b[?2026l").count() == 1));
        assert!(!can || frames[0].split("\x1b[?2026l").next().unwrap().contains("Redraw"));
    }
}

#[test]
fn a_direct_colour_terminal_gets_256_colours() {
    for term in ["xterm-direct", "tmux-direct", "vte-direct"] {
        let home = Home::new();
        home.start_with("play", &[("TERM", term)]).expect("to start").until(term, has_rich_colors);
    }
}
