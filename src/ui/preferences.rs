//! The player's choices: flags beat settings, and both yield to what the terminal can do.

use std::env;

use anyhow::Result;

use super::controls::Controls;
use super::look::Look;
use super::notices::Notices;
use super::text::{self, Words};
use crate::game::Name;
use crate::store::{Language, Settings, Store, Theme};
use crate::term::{Abilities, ColorDepth};

/// From the command line.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub ascii: bool,
    pub color: bool,
    pub name: Option<Name>,
    pub language: Option<Language>,
}

pub struct Preferences {
    pub flags: Flags,
    pub settings: Settings,
    pub abilities: Abilities,
    korean_locale: bool,
    store: Store,
}

impl Preferences {
    pub fn load(
        store: Store,
        flags: Flags,
        abilities: Abilities,
        korean_locale: bool,
        notices: &mut Notices,
    ) -> Self {
        let (settings, mistake) = store.settings();
        notices.attempt(text::SETTINGS_BROKEN, mistake.map_or(Ok(()), Err));
        Self { flags, settings, abilities, korean_locale, store }
    }

    /// The change holds while the program runs, even if it cannot be saved.
    pub fn change(&mut self, notices: &mut Notices, change: impl Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            notices.attempt(text::SETTINGS_NOT_SAVED, self.store.change_settings(change));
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

    pub fn look(&self) -> Look {
        let ascii = self.flags.ascii || self.abilities.colors == ColorDepth::None;
        Look::of(if ascii { Theme::Ascii } else { self.settings.theme })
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

    /// Fails where visitors hold their names, and this one is not to be had.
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
