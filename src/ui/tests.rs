//! The screens, on a clock that the test moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{App, Context, Flags, Launch};
use crate::bot::Lineup;
use crate::game::{Mode, Setup, Size, Tweaks};
use crate::store::Store;
use crate::term::{Abilities, Event, Extent, Frame, Key};

struct Rig {
    app: App,
    now: Instant,
    extent: Extent,
    store: Store,
    _directory: TempDir,
}

impl Rig {
    fn new(launch: Launch, flags: Flags) -> Self {
        let directory = TempDir::new().unwrap();
        let (store, extent) =
            (Store::locate(Some(directory.path())), Extent { columns: 80, rows: 24 });
        let abilities = Abilities { color: flags.color, wide_text: true };
        let context = Context::new(store.clone(), flags, abilities, extent, false, Arc::new(|| {}));
        Self {
            now: context.now,
            app: App::new(launch, context),
            extent,
            store,
            _directory: directory,
        }
    }

    fn playing(mode: Mode, tweaks: Tweaks) -> Self {
        let tweaks = Tweaks { step_ms: tweaks.step_ms.or(Some(100)), seed: Some(1), ..tweaks };
        Self::new(
            Launch::Play(Setup::new(mode, &tweaks).unwrap(), Lineup::default()),
            Flags::default(),
        )
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now, self.extent);
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |rig, key| rig.event(Event::Key(Key::Char(key))))
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(due) = self.app.deadline().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.event(Event::Wake);
        }
        self.now = end;
        self
    }

    fn screen(&self) -> String {
        let mut frame = Frame::new(self.extent);
        self.app.draw(&mut frame);
        frame.to_text()
    }

    /// On the standard field.
    fn cell(&self, symbol: char) -> (usize, usize) {
        let screen = self.screen();
        let mut rows = screen.lines().skip(2).enumerate();
        rows.find_map(|(y, row)| Some((row.chars().position(|found| found == symbol)? / 2 - 1, y)))
            .unwrap()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}

fn full_of_food(width: usize) -> Tweaks {
    Tweaks {
        size: Size::new(width, 4).ok(),
        foods: Some(width as u16 * 4 - 3),
        ..Tweaks::default()
    }
}

#[test]
fn a_held_key_neither_delays_a_turn_nor_changes_the_speed() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    for _ in 0..10 {
        rig.keys("ddd").wait(30);
    }
    assert_eq!(rig.cell('@'), (23, 9));
    assert_eq!(rig.keys("dddWA").wait(200).cell('@'), (22, 8));
}

#[test]
fn a_pause_empties_the_queue_sleeps_and_counts_down_briefly() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    assert_eq!(rig.app.deadline(), None);
    rig.keys("dw ").shows("PAUSED");
    assert_eq!(rig.app.deadline(), None);
    assert_eq!(rig.keys("p").wait(1_100).shows("Get ready: 1").cell('@'), (20, 9));
    assert_eq!(rig.wait(100).cell('@'), (21, 9));
}

#[test]
fn keys_in_flight_at_a_death_do_not_type_into_the_name() {
    let mut rig = Rig::playing(Mode::Classic, full_of_food(6));
    rig.keys("d").wait(200).shows("GAME OVER").wait(500);
    for _ in 0..60 {
        rig.keys("d").wait(30);
    }
    rig.wait(300).keys("sad").shows("Name: sad_");
}

#[test]
fn a_full_board_is_a_win() {
    let tweaks = Tweaks { length: Some(1), foods: Some(15), ..full_of_food(4) };
    let mut rig = Rig::playing(Mode::Classic, tweaks);
    rig.keys("s");
    for key in "dwwwasawasssdw".chars() {
        rig.keys(&key.to_string()).wait(100);
    }
    rig.shows("YOU WIN");
}

#[test]
fn one_players_held_key_costs_the_other_no_turn() {
    let mut rig = Rig::playing(Mode::Versus, Tweaks::default());
    let (x, y) = rig.wait(2_100).cell('2');
    rig.keys("dddddddd").event(Event::Key(Key::Up)).keys("dddddddd").event(Event::Key(Key::Right));
    assert_eq!(rig.wait(200).cell('2'), (x + 1, y - 1));
}

#[test]
fn a_level_up_is_announced() {
    let setup = Setup::new(Mode::Levels, &full_of_food(20)).unwrap();
    Rig::new(Launch::Play(setup, Lineup::default()), Flags::default())
        .keys("d")
        .wait(600)
        .shows("Level 2!")
        .shows("Level: 2");
}

#[test]
fn escape_shows_the_screen_below_at_once_and_an_arrow_takes_that_back() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys("ss ").shows("Pocket").event(Event::EscapeLikely).shows("High scores");
    rig.event(Event::Key(Key::Down)).shows("> Wrap");
}

#[test]
fn a_game_that_does_not_fit_cannot_be_started_blind() {
    let mut rig =
        Rig::playing(Mode::Classic, Tweaks { size: Size::new(100, 50).ok(), ..Tweaks::default() });
    rig.keys("d").shows("needs 102x53");
    assert_eq!(rig.app.deadline(), None);
    assert_eq!(rig.store.recent_replays(), []);
}
