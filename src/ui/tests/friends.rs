//! Two games on one network: finding each other, the host's keys, and what both screens show.

use super::rig::{Rig, ascii, in_color};
use crate::game::{Direction, Name, Seat};
use crate::store::{Action, Binding, Theme};
use crate::term::{Color, Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;
use crate::width::width_of;

const CODE: &str = "4CY-ETX-T44";

struct Friends {
    host: Rig,
    guest: Rig,
}

impl Friends {
    /// The guest has found the game, and knocks. Both are called ann, unless `flags` say otherwise.
    fn at_the_door(game: &str, flags: Flags) -> Self {
        let host = Rig::new(Launch::Menu, Flags { name: None, ..flags.clone() });
        let mut friends = Self { guest: host.beside(flags), host };
        friends.guest.keys("{Online}{Join}").shows("No game yet");
        friends.host.keys(&format!("{{Online}}{{{game}}}"));
        friends.wait(500).guest.shows(&format!("> {CODE}")).lacks("ann").keys("\n");
        friends.wait(100);
        friends
    }

    fn together(game: &str, flags: Flags) -> Self {
        let mut friends = Self::at_the_door(game, flags);
        friends.host.keys("y");
        friends.wait(500);
        friends
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms / 20 {
            for rig in [&mut self.host, &mut self.guest] {
                rig.now += std::time::Duration::from_millis(20);
                rig.event(Event::Wake);
            }
        }
        self
    }
}

fn as_bob(flags: Flags) -> Flags {
    Flags { name: Name::new("bob"), ..flags }
}

/// The colour behind the first place where the screen has this text.
fn paper_of(rig: &Rig, text: &str) -> Color {
    let screen = rig.screen();
    let place = |(row, line): (i32, &str)| Some((width_of(&line[..line.find(text)?]), row));
    let (column, row) = (0..).zip(screen.lines()).find_map(place).expect(&screen);
    rig.frame().color_at(column, 2 * row)
}

#[test]
fn a_friend_is_in_the_hosts_arena_after_one_key_each() {
    let mut friends = Friends::at_the_door("Host an arena", as_bob(in_color()));
    friends.guest.shows(&format!("Game {CODE}")).shows("Waiting for the host").lacks("ann");
    friends.host.shows(&format!("Let bob into game {CODE}? Y/N")).shows("snake join 127.0.0.1");
    friends.host.keys("y");
    friends.wait(300);
    friends.host.shows("People: 2").lacks("Let bob");
    friends.guest.shows("People: 2").shows(CODE).lacks("snake join").lacks("remove");

    friends.host.keys("q").shows("End the game for everyone?").keys("y");
    friends.wait(100).guest.shows("The host has left");
    assert_eq!(friends.guest.store.known_servers().unwrap(), []);
}

#[test]
fn the_host_steers_on_while_someone_knocks_and_while_choosing_whom_to_remove() {
    let mut friends = Friends::at_the_door("Host a match", as_bob(ascii()));
    friends.host.keys("\n");
    friends.wait(3_300);
    for (keys, prompt, then) in [("w", "Let bob", "y"), ("xd", "Remove bob?", "n")] {
        friends.host.keys(keys);
        friends.wait(200);
        let before = friends.host.shows(prompt).cell('@');
        let after = friends.wait(100).host.keys(then).cell('@');
        let ahead = if keys == "w" { (before.0, before.1 - 1) } else { (before.0 + 1, before.1) };
        assert_eq!(after, ahead);
    }
    friends.wait(100).host.lacks("Remove bob?").keys("x<").lacks("Remove bob?").keys("xy");
    friends.wait(100).guest.shows("You were removed");
}

#[test]
fn a_newcomer_who_is_turned_away_is_told_and_can_go_back_to_the_list() {
    let mut friends = Friends::at_the_door("Host a match", as_bob(in_color()));
    friends.host.keys("N").lacks("bob");
    friends.wait(100).guest.shows("has not let you in").lacks("ann").keys("\n").shows(CODE);
}

#[test]
fn a_knock_can_be_read_and_answered_in_the_smallest_window_and_with_y_bound() {
    for game in ["Host an arena", "Host a match"] {
        let mut friends = Friends::at_the_door(game, as_bob(in_color()));
        friends.host = friends.host.sized((40, 12));
        friends.host.shows("Let bob into game").shows("Y/N");
        let steer = Action::Steer(Seat(0), Direction::Up);
        friends.host.preferences().settings.keys.set(steer, Binding::Char('y'));
        friends.host.keys("y").shows("Let bob in? Ctrl-K/N").event(Event::Key(Key::Control('k')));
        friends.wait(300).guest.lacks("Waiting for the host");
    }
}

#[test]
fn namesakes_are_told_apart_and_each_has_one_colour_on_both_screens() {
    for game in ["Host a match", "Host an arena"] {
        let mut friends = Friends::together(game, in_color());
        friends.guest.preferences().settings.theme = Theme::Neon;
        if game == "Host a match" {
            friends.guest.shows("ann 2 (you)").shows("Blue").keys("\n");
            friends.host.shows("ann (you)").shows("Green").keys("\n");
        }
        let Friends { host, guest } = friends.wait(200);
        let colors = |rig: &Rig| [paper_of(rig, "ann  "), paper_of(rig, "ann 2")];
        assert_eq!(colors(host), colors(guest), "{game}");
        assert_ne!(colors(host)[0], colors(host)[1]);
    }
}

#[test]
fn no_bot_has_a_persons_name_online_or_here() {
    let named = |name| Rig::new(Launch::Menu, Flags { name: Name::new(name), ..ascii() });
    named("bot 2").keys("{Online}{Host a match}~\n").wait(500).shows("bot 2").shows("bot 3");
    named("Dozy").keys("{Journey}dddddddd\n").wait(500).shows(" Dozy  0").shows(" Dozy 2  0");
}

#[test]
fn long_names_that_are_cut_alike_end_in_their_seats() {
    let host = Rig::new(Launch::Menu, Flags { name: Name::new("Alexandrina Mo A"), ..ascii() });
    let guest = host.beside(Flags { name: Name::new("Alexandrina Mo B"), ..ascii() });
    let mut friends = Friends { host: host.sized((40, 30)), guest };
    friends.host.keys("{Online}{Host a match}");
    friends.guest.keys("{Online}{Join}\n");
    friends.wait(100).host.keys("y");
    friends.wait(200).host.keys("\n");
    friends.guest.keys("\n");
    friends.wait(500).host.shows("Alexandrina 1").shows("Alexandrina 2");
}

#[test]
fn the_lobby_shows_the_wrap_and_the_twists_of_a_maze() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let field = format!("{0}{0}.....@......\n{0}{0}{0}", "............\n");
    let maze = format!("snake-maze=2\nname=yard\nwrap=true\ntwists=keys, dark\nstart\n{field}end");
    std::fs::create_dir(rig.directory.path().join("mazes")).unwrap();
    std::fs::write(rig.directory.path().join("mazes/yard.txt"), maze).unwrap();
    rig.keys("{Online}{Host a match}").wait(500).keys("ssssa").wait(500).shows("< yard >");
    rig.keys("wwd").wait(500).shows("comes with the maze").shows("< Keys, Dark >");
    assert!(rig.screen().lines().any(|row| row.contains("Wrap") && row.contains("< on >")));
    rig.keys("wwwd").shows("[x] Keys").shows("[x] Dark");
}

#[test]
fn a_changed_key_is_refused_until_the_player_confirms_it() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let old = Some("0".repeat(32));
    rig.store.remember_server("server", old.clone()).unwrap();
    rig.store.remember_server("other:7625", old.clone()).unwrap();
    rig.keys("{Online}{Join}{Address}other\n").wait(500).shows("has changed").keys("<<<");
    rig.keys("{Online}{Join}{Address}").keys("SERVER:7625\n").wait(500).shows("has changed");
    rig.keys("n\n");
    assert_eq!(rig.store.known_key("server").unwrap(), old);
    rig.keys("{server}").wait(500).shows("has changed").keys("y").wait(500).shows("Quick match");
    rig.keys("<{server}").wait(500).shows("Quick match").keys("<");

    std::fs::write(rig.directory.path().join("servers.json"), "{").unwrap();
    rig.keys("{server}").shows("Cannot check the server's key");
}

#[test]
fn the_address_in_the_settings_of_an_earlier_release_is_listed() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.preferences().settings.server = "old.example:7625".into();
    rig.keys("{Online}{Join}").shows("> old.example ").keys("\n").wait(500).shows("Quick match");
}

#[test]
fn a_game_that_appears_takes_neither_the_cursor_from_a_server_nor_the_keys_of_an_address() {
    let host = Rig::new(Launch::Menu, in_color());
    let mut friends = Friends { guest: host.beside(in_color()), host };
    friends.guest.store.remember_server("server", None).unwrap();
    friends.guest.keys("{Online}{Join}");
    friends.host.keys("{Online}{Host an arena}");
    friends.wait(500).guest.shows(CODE).shows("> server").keys("w").shows(&format!("> {CODE}"));
    friends.guest.keys("192.168.2.8").shows("> Address   192.168.2.8_");
}

#[test]
fn a_second_y_after_a_removal_lets_no_stranger_in() {
    let mut friends = Friends::together("Host a match", as_bob(in_color()));
    friends.wait(2_000).host.keys("x");
    let mut stranger = friends.host.beside(Flags { name: Name::new("eve"), ..in_color() });
    stranger.keys("{Online}{Join}\n");
    friends.wait(100).host.shows("Remove bob?").keys("yy");
    friends.wait(1_100).host.shows("Let eve into").lacks("bob");
}

#[test]
fn a_hosted_game_at_a_known_servers_address_is_joined_by_its_code_and_leaves_the_key_alone() {
    let host = Rig::new(Launch::Menu, in_color());
    let known = Some("0".repeat(32));
    let mut friends = Friends { guest: host.beside(in_color()), host };
    friends.host.keys("{Online}{Host a match}");
    friends.guest.store.remember_server("den", known.clone()).unwrap();
    friends.guest.keys("{Online}{Join}{den}");
    friends.wait(100).host.lacks("Let ann");
    friends.guest.shows("not the server that you know").shows(CODE).keys("y");
    friends.wait(100).host.shows("Let ann");
    assert_eq!(friends.guest.store.known_key("den").unwrap(), known);
}

#[test]
fn the_help_of_a_match_keeps_the_link_and_gives_way_to_a_round_and_to_a_turn() {
    let mut friends = Friends::together("Host a match", in_color());
    friends.guest.shows("? help").keys("\n?").shows("never pauses").shows("ask for a rematch");
    friends.wait(30_000).guest.shows("never pauses");
    friends.host.keys("\n");
    friends.wait(500).guest.lacks("never pauses").shows("Get ready");
    friends
        .guest
        .keys("?")
        .event(Event::EscapeLikely)
        .shows("never pauses")
        .keys("<")
        .shows("Round 1");
    friends.guest.keys("?q").shows("Quit the match?").keys("ns").shows("Round 1");
    friends.guest.keys("?").shows("never pauses");
    friends.wait(7_000).guest.lacks("never pauses");
}

#[test]
fn the_help_of_an_online_arena_has_no_pause_and_shows_a_knock() {
    let mut friends = Friends::at_the_door("Host an arena", in_color());
    friends.host.keys("?").shows("Let ann into").lacks("Pause, and go on").keys("y").shows("Dash");
    friends.wait(500).host.keys("?").shows("People: 2");
}
