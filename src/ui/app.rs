//! The stack of screens. It knows no terminal, so tests drive it with events and a clock.

use std::time::{Duration, Instant};

use super::controls::ARROWS;
use super::pointer::Pointer;
use super::screen::{Next, Screen};
use super::screens::{Arena, Editor, Online, Origin, Play, Replay, Title, Watch};
use super::{Context, ExitReport, Launch, text};
use crate::net::Entry;
use crate::term::{Event, Extent, Frame, Key, Mouse};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// An Esc may still turn out to be the start of an arrow. Meanwhile the screen below is drawn,
    /// so that going back feels instant. If it was an arrow, nothing has changed.
    escaping: bool,
    /// The last click that chose something, and its time.
    last_choice: Option<(Mouse, Instant)>,
    failure: Option<String>,
}

impl App {
    pub fn new(launch: Launch, context: Context) -> Self {
        let mut app = Self {
            screens: Vec::new(),
            escaping: false,
            last_choice: None,
            failure: None,
            context,
        };
        let context = &mut app.context;
        let first = match launch {
            Launch::Menu => Next::Stay,
            Launch::Play(setup, lineup) => Play::against(setup, lineup, context),
            Launch::Watch(setup, lineup) => Watch::open(setup, lineup, context),
            Launch::Edit(opened) => Editor::open(opened.0, opened.1),
            Launch::Join { address, room, spectator } => {
                let entry = Entry { name: context.preferences.name(), room, spectator };
                Next::open(Online::new(&address, Origin::Command, entry, context))
            }
            Launch::Arena(None) => Arena::open_offline(context),
            Launch::Arena(Some(address)) => {
                Next::open(Arena::online(&address, Origin::Command, context))
            }
            Launch::Replay(playback) => {
                app.screens.push(Box::new(Replay::new(*playback, context)));
                return app;
            }
        };
        let mut title = Title::default();
        if !matches!(first, Next::Open(_)) {
            title.reveal(context);
        }
        app.screens.push(Box::new(title));
        app.follow(first);
        app
    }

    #[cfg(test)]
    pub fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline(&self.context)
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.preferences.settings.mouse
    }

    pub fn wants_round_trip(&self) -> bool {
        let Context { lag_meter, preferences, now, .. } = &self.context;
        self.screens.last().is_some_and(|top| top.takes_turns(&self.context))
            && lag_meter.wants_sample(preferences, *now)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.context.bell_due) && self.context.preferences.settings.bell
    }

    pub fn handle(&mut self, event: Event, now: Instant, extent: Extent) {
        (self.context.now, self.context.extent) = (now, extent);
        let Some((top, below)) = self.screens.split_last_mut() else { return };
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.use_mouse(mouse),
            Event::FocusLost => top.lose_focus(&mut self.context),
            Event::EscapeLikely => {
                if let Some(below) = below.last_mut().filter(|_| top.escape_goes_back()) {
                    // Without this, it would be drawn as it was before the top screen opened.
                    let (game, fact) = top.unsaved_game(&self.context).unzip();
                    self.context.records.unsaved = fact;
                    below.reveal(&mut self.context);
                    self.context.records.unsaved = None;
                    game.into_iter().for_each(|game| below.preview_unsaved(game));
                    self.escaping = true;
                }
            }
            Event::Interrupted => top.interrupt(&mut self.context),
            Event::Stop => self.close_all(),
            Event::EscapeCancelled => self.escaping = false,
            Event::WideBlocks => {
                self.context.preferences.abilities.wide_blocks = true;
                top.interrupt(&mut self.context);
            }
            Event::RoundTrip(time) => self.context.lag_meter.add(time, now),
            Event::Wake => {}
        }
        if let Some(top) = self.screens.last_mut() {
            let next = top.tick(&mut self.context);
            self.follow(next);
        }
        if self.is_running() {
            self.context.records.tidy(&mut self.context.notices);
        }
    }

    fn press(&mut self, key: Key) {
        let Some(top) = self.screens.last_mut() else { return };
        (self.escaping, self.context.notices.refusal) = (false, None);
        self.context.typed = if let Key::Char(typed) = key { Some(typed) } else { None };
        let command = self.context.typed.map(|typed| self.context.preferences.command(typed));
        let next = top.key(command.map_or(key, Key::Char), &mut self.context);
        self.follow(next);
    }

    fn use_mouse(&mut self, mouse: Mouse) {
        let now = self.context.now;
        // The second half of a double click is ignored, or it would choose something on the next
        // screen.
        let is_double =
            |(last, at): (Mouse, Instant)| last.is_near(mouse) && now < at + DOUBLE_CLICK;
        let is_press = !matches!(mouse, Mouse::Drag { .. } | Mouse::Release);
        if !self.wants_mouse() || (is_press && self.last_choice.take().is_some_and(is_double)) {
            return;
        }
        let is_taken =
            self.screens.last_mut().is_some_and(|top| top.take_mouse(mouse, &mut self.context));
        if is_taken || !is_press {
            return;
        }
        self.context.pointer = Pointer::new(mouse);
        self.draw(&mut Frame::new(self.context.extent));
        for key in std::mem::take(&mut self.context.pointer).into_keys() {
            self.last_choice = (!ARROWS.contains(&key)).then_some((mouse, now));
            self.press(key);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let below = self.screens.iter().rev().nth(1).filter(|_| self.escaping);
        if let Some(screen) = below.or(self.screens.last()) {
            screen.draw(frame, &self.context.ui());
        }
    }

    pub fn fail_as_idle(&mut self, limit: Duration) {
        self.failure = Some(self.context.words().fill(text::LEFT_IDLE, &[&limit.as_secs()]));
    }

    /// Saves what is unsaved.
    pub fn close(mut self) -> anyhow::Result<ExitReport> {
        self.close_all();
        let Context { records, notices, preferences, .. } = &mut self.context;
        let share_line = records.share_line(preferences.words(), notices);
        records.close(notices);
        let notices = notices.all().iter().map(|notice| notice.in_full(preferences.words()));
        let report = ExitReport { share_line, errors: notices.collect() };
        self.failure.map_or(Ok(report), |failure| Err(anyhow::anyhow!(failure)))
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Refuse(cause) => self.context.notices.refusal = Some(cause),
            Next::Fail(cause) => {
                self.failure = Some(cause);
                self.close_all();
            }
            Next::Open(screen) => self.screens.push(screen),
            Next::Back => {
                if let Some(mut screen) = self.screens.pop() {
                    screen.close(&mut self.context);
                }
                if let Some(top) = self.screens.last_mut() {
                    top.reveal(&mut self.context);
                }
            }
            Next::Quit => {
                while let Some(mut screen) = self.screens.pop_if(|top| !top.asks_before_quitting())
                {
                    screen.close(&mut self.context);
                }
            }
        }
    }

    fn close_all(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }
}
