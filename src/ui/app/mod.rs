//! The stack of screens. It knows no terminal, so tests drive it with events and a clock.

mod launch;

use std::time::{Duration, Instant};

pub use launch::{ExitReport, Launch, SessionOptions};

use super::input::{ARROWS, Pointer, Question, is_yes};
use super::screens::{Arena, Editor, Entering, Next, Origin, Play, Replay, Screen, Title, Watch};
use super::state::Context;
use super::text::{self, Text};
use crate::net::{Entry, Session};
use crate::term::{Event, Extent, Frame, Key, Mouse, Wishes};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const TIME_TO_READ: Duration = Duration::from_secs(3);

/// What a yes to the open question does.
#[derive(Clone, Copy)]
enum OnYes {
    Back,
    Quit,
    QuitWithoutSaving,
    TellScreen,
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// An Esc may still turn out to be the start of an arrow. Meanwhile the screen below is drawn,
    /// so that going back feels instant. If it was an arrow, nothing has changed.
    escaping: bool,
    /// The last click that chose something, and its time.
    last_choice: Option<(Mouse, Instant)>,
    on_yes: Option<OnYes>,
    failure: Option<String>,
    /// The reason that the player has been given for a look that is not smooth.
    why_not_smooth: Option<Text>,
    explained_at: Instant,
}

impl App {
    pub fn new(launch: Launch, context: Context) -> Self {
        let mut app = Self {
            screens: Vec::new(),
            escaping: false,
            last_choice: None,
            on_yes: None,
            failure: None,
            why_not_smooth: None,
            explained_at: context.now,
            context,
        };
        app.explain_look();
        let context = &mut app.context;
        let first = match launch {
            Launch::Menu => Next::Stay,
            Launch::Play(setup, lineup) => Play::against(setup, lineup, context),
            Launch::Race(setup, shadow) => Play::race(setup, *shadow, context),
            Launch::Watch(setup, lineup) => Watch::open(setup, lineup, context),
            Launch::Edit(opened) => Editor::open(opened.0, opened.1),
            Launch::Join { address, room, spectator } => {
                let entry = Entry { person: context.person(), room, spectator };
                Entering::server(&address, Origin::Command, Session::new(entry), context)
            }
            Launch::Arena(None) => Arena::open_offline(context),
            Launch::Arena(Some(address)) => Entering::server(
                &address,
                Origin::Command,
                Session::for_arena(context.person()),
                context,
            ),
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

    pub fn wishes(&self) -> Wishes {
        let preferences = &self.context.preferences;
        Wishes { mouse: preferences.settings.mouse, images: preferences.wants_images() }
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
        self.context.now = now;
        self.context.extent = extent;
        let Some((top, below)) = self.screens.split_last_mut() else { return };
        match event {
            Event::Key(key) => self.press(key),
            Event::Pasted(character) => {
                if let (None, Some(field)) = (self.on_yes, top.text_field()) {
                    field.insert(character, &mut self.context);
                }
            }
            Event::Mouse(mouse) => self.use_mouse(mouse),
            Event::FocusLost | Event::Frozen => top.lose_focus(&mut self.context),
            Event::EscapeLikely => {
                let goes_back = top.escape_goes_back()
                    && self.on_yes.is_none()
                    && top.question_before_closing(&self.context).is_none();
                if goes_back && let Some(below) = below.last_mut() {
                    // Without this, it would be drawn as it was before the top screen opened.
                    let unsaved = top.unsaved_game(&self.context);
                    self.context.storage.store.preview(unsaved);
                    below.reveal(&mut self.context);
                    self.context.storage.store.preview(None);
                    self.escaping = true;
                }
            }
            Event::Interrupted => top.interrupt(&mut self.context),
            Event::Stop => self.close_all(),
            Event::EscapeCancelled => self.escaping = false,
            Event::Abilities(abilities) => {
                let medium = self.context.preferences.look().medium;
                self.context.preferences.abilities = abilities;
                if self.context.preferences.look().medium != medium {
                    top.interrupt(&mut self.context);
                }
            }
            Event::RoundTrip(time) => self.context.lag_meter.add(time, now),
            Event::Wake => {}
        }
        if let Some(top) = self.screens.last_mut() {
            let next = top.tick(&mut self.context);
            self.follow(next);
        }
        self.explain_look();
        // An online game goes on meanwhile, and may end by itself.
        if matches!(self.on_yes, Some(OnYes::Back | OnYes::Quit))
            && self.question_before_quitting().is_none()
        {
            self.end_question();
        }
        if self.is_running() {
            self.context.storage.tidy(&mut self.context.notices);
        }
    }

    /// Gives each reason once, when it arises. A key takes it away, but not before it can have been
    /// read, since a player who steers presses many.
    fn explain_look(&mut self) {
        let context = &mut self.context;
        let why = context.preferences.why_not_smooth();
        if why != self.why_not_smooth {
            self.why_not_smooth = why;
            self.explained_at = context.now;
            context.notices.refusal = None;
        }
        let is_unread = context.now < self.explained_at + TIME_TO_READ;
        if let Some(why) = why
            && is_unread
            && context.question.is_none()
            && context.notices.refusal.is_none()
        {
            context.notices.refusal = Some(context.words().say(why).into());
        }
    }

    fn press(&mut self, key: Key) {
        self.context.lag_meter.note_key(self.context.now);
        self.escaping = false;
        self.context.notices.refusal = None;
        self.context.notices.confirmation = None;
        self.context.typed = if let Key::Char(typed) = key { Some(typed) } else { None };
        let command = self.context.typed.map(|typed| self.context.preferences.command(typed));
        let key = command.map_or(key, Key::Char);
        let on_yes = self.end_question();
        let Some(top) = self.screens.last_mut() else { return };
        // In a game that cannot pause, a turn must not be lost to the question.
        let is_turn =
            top.takes_turns(&self.context) && self.context.keys().direction(key).is_some();
        match on_yes {
            Some(on_yes) if is_yes(key) => self.go_ahead(on_yes),
            Some(_) if !is_turn => {}
            _ => {
                let next = top.key(key, &mut self.context);
                self.follow(next);
            }
        }
    }

    fn use_mouse(&mut self, mouse: Mouse) {
        let now = self.context.now;
        // The second half of a double click is ignored, or it would choose something on the next
        // screen.
        let is_double =
            |(last, at): (Mouse, Instant)| last.is_near(mouse) && now < at + DOUBLE_CLICK;
        let is_press = !matches!(mouse, Mouse::Drag { .. } | Mouse::Release);
        if !self.wishes().mouse || (is_press && self.last_choice.take().is_some_and(is_double)) {
            return;
        }
        let is_taken =
            self.screens.last_mut().is_some_and(|top| top.take_mouse(mouse, &mut self.context));
        if is_taken || !is_press {
            return;
        }
        self.context.pointer = Pointer::new(mouse);
        self.draw(&mut Frame::new(self.context.extent));
        let most_keys = if self.on_yes.is_some() { 1 } else { usize::MAX };
        for key in std::mem::take(&mut self.context.pointer).into_keys().into_iter().take(most_keys)
        {
            let only_turns = ARROWS.contains(&key) || matches!(key, Key::Char('+' | '-'));
            self.last_choice = (!only_turns).then_some((mouse, now));
            self.press(key);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let below = if self.escaping { self.screens.iter().rev().nth(1) } else { None };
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
        let Context { storage, notices, preferences, .. } = &mut self.context;
        let share_line = storage.share_line(preferences.words(), notices);
        storage.close(notices);
        let notices = notices.all().iter().map(|notice| notice.in_full(preferences.words()));
        let report = ExitReport { share_line, errors: notices.collect() };
        self.failure.map_or(Ok(report), |failure| Err(anyhow::anyhow!(failure)))
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Refuse(cause) => self.context.notices.refusal = Some(cause),
            Next::Report(done) => self.context.notices.confirmation = Some(done),
            Next::Fail(cause) => {
                self.failure = Some(cause);
                self.close_all();
            }
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => {
                if let Some(mut replaced) = self.screens.pop() {
                    replaced.close(&mut self.context);
                }
                self.screens.push(screen);
            }
            Next::Ask(question) => self.ask(question, OnYes::TellScreen),
            Next::Back => {
                let top = self.screens.last();
                match top.and_then(|top| top.question_before_closing(&self.context)) {
                    Some(question) => self.ask(question, OnYes::Back),
                    None => self.go_back(),
                }
            }
            Next::Quit => match self.question_before_quitting() {
                Some(question) => self.ask(question, OnYes::Quit),
                None => self.quit(),
            },
        }
    }

    /// The game may lie below another screen, such as the help.
    fn question_before_quitting(&self) -> Option<Question> {
        self.screens.iter().rev().find_map(|screen| screen.question_before_closing(&self.context))
    }

    fn ask(&mut self, question: Question, on_yes: OnYes) {
        if let Some(top) = self.screens.last_mut() {
            top.interrupt(&mut self.context);
        }
        self.context.question = Some(question);
        self.on_yes = Some(on_yes);
    }

    fn end_question(&mut self) -> Option<OnYes> {
        self.context.question = None;
        self.on_yes.take()
    }

    fn go_ahead(&mut self, on_yes: OnYes) {
        match on_yes {
            OnYes::Back => self.go_back(),
            OnYes::Quit => self.quit(),
            OnYes::QuitWithoutSaving => self.close_all(),
            OnYes::TellScreen => {
                let next = self.screens.last_mut().map(|top| top.confirm(&mut self.context));
                self.follow(next.unwrap_or(Next::Stay));
            }
        }
    }

    fn go_back(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
        if let Some(top) = self.screens.last_mut() {
            top.reveal(&mut self.context);
        }
    }

    /// The first screen closes last, since only then is it known whether every game could be saved.
    fn quit(&mut self) {
        while self.screens.len() > 1 {
            let Some(mut top) = self.screens.pop_if(|top| !top.asks_before_quitting()) else {
                return;
            };
            top.close(&mut self.context);
        }
        if self.context.storage.save_again(&mut self.context.notices) {
            return self.close_all();
        }
        self.screens.iter_mut().for_each(|first| first.reveal(&mut self.context));
        self.ask(Question::before_leaving(text::CONFIRM_UNSAVED), OnYes::QuitWithoutSaving);
    }

    fn close_all(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }
}
