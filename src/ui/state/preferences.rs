//! The player's choices: flags beat settings, and both yield to what the terminal can do.

use std::env;
use std::time::Duration;

use anyhow::Result;

use super::notices::Notices;
use crate::game::Name;
use crate::store::{Binding, LagChoice, Language, LookChoice, Motion, Settings, Store, Theme};
use crate::term::{Abilities, ColorDepth, NoImages};
use crate::ui::input::{Controls, Keyboard};
use crate::ui::look::{Animation, Look, Medium};
use crate::ui::text::{self, Text, Words};

/// These are just over the time between frames at 100 ms a step, in each way of drawing them, so that
/// effects there cost no frames of their own.
const EFFECT_FRAME: Duration = Duration::from_millis(55);
const SMOOTH_EFFECT_FRAME: Duration = Duration::from_millis(18);
const REMOTE_EFFECT_FRAME: Duration = Duration::from_millis(110);

/// The choices made on the command line and in the environment.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub ascii: bool,
    pub look: Option<LookChoice>,
    pub color: bool,
    pub no_motion: bool,
    pub lag: Option<LagChoice>,
    /// The terminal is at the far end of an SSH link.
    pub remote: bool,
    pub name: Option<Name>,
    pub language: Option<Language>,
}

pub struct Preferences {
    pub flags: Flags,
    pub settings: Settings,
    pub abilities: Abilities,
    korean_locale: bool,
    keyboard: Keyboard,
    store: Store,
}

impl Preferences {
    pub fn load(
        store: Store,
        flags: Flags,
        abilities: Abilities,
        system_language: &str,
        notices: &mut Notices,
    ) -> Self {
        let (settings, mistake) = store.settings();
        notices.attempt(text::SETTINGS_BROKEN, mistake.map_or(Ok(()), Err));
        let korean_locale = system_language == "ko";
        let keyboard = Keyboard::for_language(system_language);
        Self { flags, settings, abilities, korean_locale, keyboard, store }
    }

    /// Changes and saves a setting. The change holds while the program runs, even if it cannot be
    /// saved.
    pub fn change(&mut self, notices: &mut Notices, change: impl Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        // The file may differ even where nothing has changed here.
        let saved = self.store.change_settings(change);
        if self.settings != before {
            notices.attempt(text::SETTINGS_NOT_SAVED, saved);
        }
    }

    /// Takes over the keys that another terminal has bound. Keys depend on each other, so call it
    /// before changing any.
    pub fn reload_keys(&mut self, notices: &Notices) {
        if !notices.has(text::SETTINGS_NOT_SAVED)
            && let Some(stored) = self.store.stored_settings()
        {
            self.settings.layout = stored.layout;
            self.settings.keys = stored.keys;
        }
    }

    pub fn words(&self) -> Words {
        let korean = match self.flags.language.unwrap_or(self.settings.language) {
            Language::Auto => self.korean_locale,
            Language::English => false,
            Language::Korean => true,
        };
        Words { korean: korean && self.abilities.wide_text }
    }

    pub fn controls(&self) -> Controls {
        Controls::new(self.settings.keys, self.words())
    }

    /// The Latin letter on the key that typed this character. A character that is bound stays
    /// itself.
    pub fn command(&mut self, typed: char) -> char {
        let latin = self.keyboard.translate(typed, self.settings.layout);
        let is_bound =
            Binding::of(typed).is_some_and(|key| self.settings.keys.action(key).is_some());
        if is_bound { typed } else { latin }
    }

    pub fn lag(&self) -> LagChoice {
        self.flags.lag.unwrap_or(self.settings.lag)
    }

    pub fn look(&self) -> Look {
        let medium = self.medium();
        let Settings { theme, snake_color, .. } = &self.settings;
        let motion = if self.flags.no_motion || medium == Medium::Ascii {
            Motion::Off
        } else {
            self.settings.motion
        };
        let smooth = if self.wants_images() { self.abilities.images.ok() } else { None };
        let saves_bytes = self.flags.remote && motion != Motion::On;
        let effect_frame = match smooth {
            _ if saves_bytes => REMOTE_EFFECT_FRAME,
            Some(_) => SMOOTH_EFFECT_FRAME,
            None => EFFECT_FRAME,
        };
        let animation = Animation {
            glides: motion != Motion::Off && !saves_bytes && medium == Medium::Pixels,
            scrolls: motion != Motion::Off && !saves_bytes,
            effect_frame: (motion != Motion::Off).then_some(effect_frame),
        };
        Look::new(medium, self.abilities.colors, *theme, *snake_color, animation)
            .for_terminal(self.abilities.font, saves_bytes)
            .in_images(smooth)
    }

    fn look_choice(&self) -> LookChoice {
        self.flags.look.unwrap_or(self.settings.look)
    }

    /// Whether the look is to be smooth, if the terminal turns out to show images.
    pub fn wants_images(&self) -> bool {
        let Abilities { is_multiplexed, hoards_images, .. } = self.abilities;
        let is_chosen = match self.look_choice() {
            LookChoice::Smooth => true,
            LookChoice::Auto => !self.flags.remote && !is_multiplexed && !hoards_images,
            LookChoice::Pixels | LookChoice::Lines => false,
        };
        is_chosen && self.medium() == Medium::Pixels
    }

    /// Why the look is not smooth, if the player has asked for that or has just lost it.
    pub fn why_not_smooth(&self) -> Option<Text> {
        let is_asked = self.look_choice() == LookChoice::Smooth;
        match (self.medium(), self.abilities.images) {
            (_, Err(NoImages::TooSlow)) if self.wants_images() => Some(text::NOT_SMOOTH_TOO_SLOW),
            _ if !is_asked => None,
            (Medium::Lines, _) => Some(text::NOT_SMOOTH_NO_PIXELS),
            (Medium::Ascii, _) | (_, Ok(_) | Err(NoImages::NotKnown | NoImages::TooSlow)) => None,
            (_, Err(NoImages::NoAnswer)) => Some(text::NOT_SMOOTH_NO_ANSWER),
            (_, Err(NoImages::NoSize)) => Some(text::NOT_SMOOTH_NO_SIZE),
            (_, Err(NoImages::NoProtocol)) if self.abilities.is_multiplexed => {
                Some(text::NOT_SMOOTH_MULTIPLEXED)
            }
            (_, Err(NoImages::NoProtocol)) => Some(text::NOT_SMOOTH_NO_PROTOCOL),
        }
    }

    fn medium(&self) -> Medium {
        let Abilities { colors, half_blocks, wide_blocks, .. } = self.abilities;
        match self.look_choice() {
            _ if self.flags.ascii => Medium::Ascii,
            _ if self.flags.look.is_none() && self.settings.theme == Theme::Ascii => Medium::Ascii,
            _ if colors == ColorDepth::None || !half_blocks => Medium::Lines,
            LookChoice::Auto if wide_blocks => Medium::Lines,
            LookChoice::Auto | LookChoice::Smooth | LookChoice::Pixels => Medium::Pixels,
            LookChoice::Lines => Medium::Lines,
        }
    }

    pub fn name(&self) -> Name {
        let login = || {
            let variables = ["USER", "LOGNAME", "USERNAME"].into_iter();
            variables
                .filter_map(|variable| env::var(variable).ok())
                .find_map(|name| Name::new(&name))
        };
        let chosen = self.flags.name.clone().or_else(|| self.settings.name.clone());
        chosen.or_else(login).unwrap_or_default()
    }

    /// In an arcade this fails if the name is taken or not allowed.
    pub fn rename(&mut self, name: &Name, notices: &mut Notices) -> Result<()> {
        if self.store.is_arcade() {
            self.store.claim_name(name)?;
            self.flags.name = Some(name.clone());
        } else {
            self.flags.name = None;
            self.change(notices, |settings| settings.name = Some(name.clone()));
        }
        Ok(())
    }
}
