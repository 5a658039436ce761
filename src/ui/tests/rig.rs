//! An app without a terminal, a socket, a clock or chance of its own.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use tempfile::TempDir;

use crate::bot::{Lineup, Skill};
use crate::game::{Dice, Mode, Name, Setup, Stream, Tweaks};
use crate::net::LocalNetwork;
use crate::store::{ArcadeLimits, Arrival, Language, Store, System};
use crate::term::{
    Abilities, CharacterSize, Color, ColorDepth, Event, Extent, Font, Frame, Key, Mouse, NoImages,
};
use crate::ui::app::{App, Launch};
use crate::ui::geometry::Rect;
use crate::ui::state::{Access, Context, Flags, Notices, Preferences, Role, Storage};
use crate::width::width_of;

/// 2030-01-01
const TODAY: Duration = Duration::from_secs(1_893_456_000);

struct FixedSystem {
    dice: RefCell<Dice>,
    /// Moves on at each reading, so that ids keep their order.
    time: Rc<Cell<Duration>>,
    zone: TimeZone,
}

impl System for FixedSystem {
    fn random(&self) -> u32 {
        self.dice.borrow_mut().below(u32::MAX)
    }

    fn since_1970(&self) -> Duration {
        self.time.replace(self.time.get() + Duration::from_millis(1))
    }

    fn zone(&self) -> &TimeZone {
        &self.zone
    }
}

pub fn in_color() -> Flags {
    Flags { color: true, ..Flags::default() }
}

pub fn ascii() -> Flags {
    Flags { ascii: true, ..Flags::default() }
}

/// On the standard field, in the ASCII look.
pub fn cell_in(screen: &str, symbol: char) -> Option<(usize, usize)> {
    let mut rows = screen.lines().skip_while(|row| !row.contains('┌')).skip(1).take(18).enumerate();
    rows.find_map(|(y, row)| Some((row.chars().position(|found| found == symbol)? / 2 - 1, y)))
}

pub struct Rig {
    pub app: App,
    pub now: Instant,
    pub extent: Extent,
    pub store: Store,
    /// The time since 1970, which gives the date.
    pub wall_clock: Rc<Cell<Duration>>,
    network: LocalNetwork,
    started: Instant,
    pub directory: TempDir,
}

impl Rig {
    pub fn new(launch: Launch, flags: Flags) -> Self {
        Self::seeded(launch, flags, 0)
    }

    pub fn seeded(launch: Launch, flags: Flags, seed: u64) -> Self {
        Self::with_store(launch, flags, Access::OWNER, seed, |store| store)
    }

    fn with_store(
        launch: Launch,
        flags: Flags,
        access: Access,
        seed: u64,
        adapt: impl FnOnce(Store) -> Store,
    ) -> Self {
        let directory = TempDir::new().unwrap();
        let store = adapt(Store::locate(Some(directory.path())));
        let extent = Extent { columns: 80, rows: 24 };
        let colors = if flags.color { ColorDepth::Full } else { ColorDepth::None };
        let abilities = Abilities {
            colors,
            font: Font::Fine,
            wide_text: true,
            half_blocks: true,
            wide_blocks: false,
            backspace_is_left: false,
            images: Err(NoImages::NoProtocol),
            is_multiplexed: false,
            hoards_images: false,
        };
        let own = Store::locate(Some(directory.path()));
        own.change_settings(|settings| settings.name = Name::new("ann")).unwrap();
        let dice = Dice::new(seed, Stream::Bot, 1).into();
        let wall_clock = Rc::new(Cell::new(TODAY));
        let system =
            Box::new(FixedSystem { dice, time: Rc::clone(&wall_clock), zone: TimeZone::UTC });
        let network = LocalNetwork::new(0x0707_0707_0707_0707);
        let mut notices = Notices::default();
        let context = Context {
            now: Instant::now(),
            extent,
            access,
            storage: Storage::open(store.clone(), Default::default(), &mut notices),
            preferences: Preferences::load(store.clone(), flags, abilities, "en", &mut notices),
            notices,
            system,
            network: Rc::new(network.clone()),
            lag_meter: Default::default(),
            bell_due: false,
            typed: None,
            question: None,
            pointer: Default::default(),
        };
        Self {
            now: context.now,
            started: context.now,
            network,
            app: App::new(launch, context),
            extent,
            store,
            wall_clock,
            directory,
        }
    }

    /// Another player's game on the same network, at the same time.
    pub fn beside(&self, flags: Flags) -> Self {
        let mut rig = Self::new(Launch::Menu, flags);
        rig.app.context().network = Rc::new(self.network.clone());
        Self { network: self.network.clone(), started: self.started, now: self.now, ..rig }
    }

    /// In an arcade, with an SSH key or as a guest.
    pub fn visiting(has_key: bool, flags: Flags, seed: u64) -> Self {
        let role = if has_key { Role::Visitor } else { Role::Guest };
        let access = Access { role, server: Some("server".into()) };
        let flags = Flags { name: Name::new("ann"), ..flags };
        Self::with_store(Launch::Menu, flags, access, seed, |store| {
            let limits = ArcadeLimits { visitors: 1, per_address: 1, megabytes: 10 };
            let arrival = Arrival { key: has_key.then_some("key"), address: None };
            let store = store.admit(&arrival, limits).unwrap().store;
            // In place of the random name that a newcomer gets.
            assert_eq!(store.claim_name(&Name::from("ann".to_owned())).is_ok(), has_key);
            store
        })
    }

    /// From seed 1, and against normal rivals if there are any.
    pub fn game(mode: Mode, tweaks: Tweaks, flags: Flags) -> Self {
        let setup = Setup::new(mode, &Tweaks { seed: Some(1), ..tweaks }).unwrap();
        let lineup = Lineup::rivals(Skill::Normal, setup.rivals());
        Self::new(Launch::Play(setup, lineup), flags)
    }

    /// In the ASCII look, at 100 ms a step.
    pub fn playing(mode: Mode, tweaks: Tweaks) -> Self {
        Self::game(mode, Tweaks { step_ms: Some(100), ..tweaks }, ascii())
    }

    /// As if the terminal had always been this large.
    pub fn sized(mut self, (columns, rows): (i32, i32)) -> Self {
        self.extent = Extent { columns, rows };
        self.event(Event::Wake);
        self
    }

    pub fn in_font(mut self, font: Font) -> Self {
        self.preferences().abilities.font = font;
        self
    }

    /// On a terminal that says this about images.
    pub fn with_images(mut self, images: Result<CharacterSize, NoImages>) -> Self {
        let abilities = Abilities { images, ..self.preferences().abilities };
        self.event(Event::Abilities(abilities));
        self
    }

    pub fn in_zone(mut self, name: &str) -> Self {
        let dice = Dice::new(0, Stream::Bot, 2).into();
        let time = Rc::clone(&self.wall_clock);
        let zone = TimeZone::get(name).unwrap();
        self.app.context().system = Box::new(FixedSystem { dice, time, zone });
        self
    }

    pub fn preferences(&mut self) -> &mut Preferences {
        &mut self.app.context().preferences
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        let time = (self.now - self.started).into();
        self.network.run_to(time);
        self.app.handle(event, self.now, self.extent);
        // What is left after a few rounds is for another game on the network.
        for _ in 0..8 {
            if self.network.run_to(time) {
                self.app.handle(Event::Wake, self.now, self.extent);
            }
        }
        self
    }

    /// `~` waits five seconds, `<` is Esc, a line end is Enter, and `{Help}` chooses that entry.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let entry =
            keys.split_once('{').and_then(|(keys, rest)| Some((keys, rest.split_once('}')?)));
        if let Some((before, (label, after))) = entry {
            return self.keys(before).choose(label).keys(after);
        }
        keys.chars().fold(self, |rig, key| match key {
            '~' => rig.wait(5_000),
            '<' => rig.event(Event::Key(Key::Escape)),
            '\n' => rig.event(Event::Key(Key::Enter)),
            _ => rig.event(Event::Key(Key::Char(key))),
        })
    }

    /// By the start of its English label, in any language.
    fn choose(&mut self, label: &str) -> &mut Self {
        let language = self.preferences().flags.language.replace(Language::English);
        for _ in 0..40 {
            if !self.screen().contains(&format!("> {label}")) {
                self.event(Event::Key(Key::Down));
            }
        }
        self.shows(&format!("> {label}")).preferences().flags.language = language;
        self.keys("\n")
    }

    /// On the first column of `text`, which must be on the screen.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        let click = |(row, line): (i32, &str)| {
            Some(Mouse::Click { column: width_of(&line[..line.find(text)?]), row })
        };
        self.event(Event::Mouse((0..).zip(screen.lines()).find_map(click).unwrap()))
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(due) = self.deadline().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.event(Event::Wake);
        }
        self.now = end;
        self
    }

    pub fn deadline(&self) -> Option<Instant> {
        let server = self.network.deadline().map(|due| self.started + due.to_duration());
        self.app.deadline().into_iter().chain(server).min()
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new(self.extent);
        self.app.draw(&mut frame);
        frame
    }

    pub fn screen(&self) -> String {
        self.frame().to_text()
    }

    /// The characters inside a whole border.
    pub fn field(&self) -> Rect {
        let screen = self.screen();
        let corners = |wanted| {
            let rows = (0..).zip(screen.lines());
            rows.filter_map(move |(row, line)| Some((width_of(&line[..line.find(wanted)?]), row)))
        };
        let (left, top) = corners('┌').next().unwrap();
        let (right, bottom) = corners('┘').last().unwrap();
        Rect { left, top, width: right - left + 1, height: bottom - top + 1 }.grown(-1)
    }

    /// The colours inside a whole border, row by row of pixels.
    pub fn pixels(&self) -> Vec<Vec<Color>> {
        let frame = self.frame();
        let field = self.field();
        let row = |y| (field.left..=field.right()).map(|x| frame.color_at(x, y)).collect();
        (field.top * 2..field.bottom() * 2 + 2).map(row).collect()
    }

    /// The characters that each occurrence of `text` covers.
    pub fn places_of(&self, text: &str) -> Vec<Rect> {
        let mut places = Vec::new();
        for (row, line) in (0..).zip(self.screen().lines()) {
            let place = |(start, _)| Rect::row(width_of(&line[..start]), row, width_of(text));
            places.extend(line.match_indices(text).map(place));
        }
        places
    }

    #[track_caller]
    pub fn has_cursor_on(&mut self, text: &str) -> &mut Self {
        let cursor = self.frame().cursor();
        let is_there = self.places_of(text).iter().any(|place| (place.left, place.top) == cursor);
        assert!(
            is_there,
            "{cursor:?} is not on {text:?} in
{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    pub fn cell(&self, symbol: char) -> (usize, usize) {
        cell_in(&self.screen(), symbol).unwrap()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}
