//! Reads and writes `config.toml`, which people edit too.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::disk::{self, Lock, Megabytes};
use super::{Action, Binding, Choice, Settings, Store};
use crate::game::Name;

/// Version 2 added `look`, `snake_color`, `motion`, `lag` and `mouse`, and version 3 `pace`.
const VERSION: i64 = 3;
const FILE: &str = "config.toml";
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const SETTINGS: &str = "name, pace, look, theme, snake_color, motion, lag, language, bell, shadow, mouse, \
     server and [keys]";
const TEMPLATE: &str = include_str!("config_template.toml");

/// Where in the text a mistake is, and its message.
type Mistake = (Option<Range<usize>>, String);

impl Store {
    /// The settings that could be understood, and the first mistake if there is one.
    pub fn settings(&self) -> (Settings, Option<Error>) {
        let mut settings = Settings::default();
        let Some(directory) = &self.settings else { return (settings, None) };
        let mistake = load(&directory.join(FILE), &mut settings).err();
        (settings, mistake)
    }

    /// The settings as another terminal may have left them, if they are stored and whole.
    pub fn stored_settings(&self) -> Option<Settings> {
        let mut settings = Settings::default();
        load(&self.settings.as_ref()?.join(FILE), &mut settings).ok()??;
        Some(settings)
    }

    /// Changes the file as it is now, and only the values that `change` touches. A file with a
    /// mistake in it is left alone.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let Some(directory) = &self.settings else { return Ok(()) };
        let path = directory.join(FILE);
        // A folder that takes no lock file may still hold a link to a file that can be written.
        let lock = Lock::briefly(&path.with_extension("lock"), LOCK_TIMEOUT);
        if matches!(lock, Ok(None)) {
            bail!("another snake is changing {}", path.display());
        }
        let mut old = Settings::default();
        let text = load(&path, &mut old)?;
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return Ok(());
        }
        if let Some(action) = Action::ALL.into_iter().find_map(|it| new.keys.conflict(it)) {
            bail!("another snake has just bound `{}`", new.keys.key(action));
        }
        let mut document: DocumentMut = text.as_deref().unwrap_or(TEMPLATE).parse()?;
        write_changes(&mut document, &old, &new);
        let mut changed = document.to_string();
        if text.is_some_and(|text| text.contains("\r\n")) {
            changed = changed.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        disk::remove_leftovers_of(&path);
        disk::replace(&path, changed.as_bytes())
    }
}

/// Reads into `settings`, and returns the file's text if there is a file.
fn load(path: &Path, settings: &mut Settings) -> Result<Option<String>> {
    let Some(bytes) = disk::read(path, Megabytes(1))? else { return Ok(None) };
    let located = |(span, cause): Mistake| {
        let before = &bytes[..span.map_or(0, |span| span.start).min(bytes.len())];
        let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
        anyhow!("{}: line {line}: {cause}", path.display())
    };
    let text = str::from_utf8(&bytes).map_err(|error| {
        located((Some(error.valid_up_to()..bytes.len()), "this is not UTF-8 text".into()))
    })?;
    let text = with_plain_booleans(text);
    read_settings(&text, settings).map_err(located)?;
    Ok(Some(text))
}

/// Turns `True` into `true`, which TOML needs. The length stays the same, so error positions still
/// hold.
fn with_plain_booleans(text: &str) -> String {
    let mend = |line: &str| {
        let (key, rest) = line.split_once('=').filter(|(key, _)| !key.contains('#'))?;
        let value = rest.split('#').next()?.trim();
        let lower = value.to_ascii_lowercase();
        matches!(lower.as_str(), "true" | "false")
            .then(|| format!("{key}={}", rest.replacen(value, &lower, 1)))
    };
    text.split_inclusive('\n').map(|line| mend(line).unwrap_or(line.into())).collect()
}

fn read_settings(text: &str, settings: &mut Settings) -> Result<(), Mistake> {
    let document = Document::parse(text).map_err(|error| (error.span(), error.message().into()))?;
    let table = document.as_table();
    if let Some(version) = find(table, "version").filter(|item| item.as_integer() > Some(VERSION)) {
        return Err((version.span(), "this file is from a newer snake; upgrade".into()));
    }
    let mut mistakes = Vec::new();
    for (key, item) in table.iter() {
        if let (true, Some(keys)) = (key.eq_ignore_ascii_case("keys"), item.as_table_like()) {
            mistakes.extend(read_keys(keys, settings).err());
        } else if let Err(cause) = read_setting(&key.to_ascii_lowercase(), item, settings) {
            mistakes.push(mistake_at(table, key, &cause));
        }
    }
    mistakes.into_iter().next().map_or(Ok(()), Err)
}

fn read_setting(key: &str, item: &Item, settings: &mut Settings) -> Result<(), String> {
    let switch = || item.as_bool().ok_or("expected true or false");
    match key {
        "version" if matches!(item.as_integer(), Some(1..=VERSION)) => {}
        "version" => return Err(format!("expected a number from 1 to {VERSION}")),
        "name" => settings.name = Name::new(quoted(item)?),
        "pace" => settings.pace = Choice::parse(quoted(item)?)?,
        "look" => settings.look = Choice::parse(quoted(item)?)?,
        "snake_color" => settings.snake_color = Choice::parse(quoted(item)?)?,
        "motion" => settings.motion = Choice::parse(quoted(item)?)?,
        "lag" => settings.lag = number_or_text(item).parse()?,
        "theme" => settings.theme = Choice::parse(quoted(item)?)?,
        "language" => settings.language = Choice::parse(quoted(item)?)?,
        "bell" => settings.bell = switch()?,
        "shadow" => settings.shadow = switch()?,
        "mouse" => settings.mouse = switch()?,
        "server" => settings.server = quoted(item)?.into(),
        _ => return Err(format!("there is no such setting; they are {SETTINGS}")),
    }
    Ok(())
}

/// All or nothing, since half a set of keys could leave no way to steer.
fn read_keys(table: &dyn TableLike, settings: &mut Settings) -> Result<(), Mistake> {
    let (layouts, entries): (Vec<_>, Vec<_>) =
        table.iter().partition(|(key, _)| key.eq_ignore_ascii_case("layout"));
    for (key, item) in layouts {
        let layout = quoted(item).and_then(Choice::parse);
        settings.layout = layout.map_err(|cause| mistake_at(table, key, &cause))?;
        settings.keys = settings.layout.bindings();
    }
    let (mut keys, mut rebound) = (settings.keys, Vec::new());
    for (key, item) in entries {
        let action = Action::ALL.into_iter().find(|action| action.word().eq_ignore_ascii_case(key));
        let action = action.ok_or_else(|| {
            mistake_at(table, key, "there is no such action; other settings go above [keys]")
        })?;
        let binding = item.as_str().and_then(Binding::parse).ok_or_else(|| {
            mistake_at(table, key, "expected one character, or up, down, left, right or space")
        })?;
        keys.set(action, binding);
        rebound.push((key, action));
    }
    for (key, action) in rebound.into_iter().rev() {
        if let Some(conflict) = keys.conflict(action) {
            let cause =
                format!("`{}` is bound twice, also to {}", keys.key(action), conflict.word());
            return Err(mistake_at(table, key, &cause));
        }
    }
    settings.keys = keys;
    Ok(())
}

fn quoted(item: &Item) -> Result<&str, String> {
    item.as_str().ok_or("expected text in quotes".into())
}

/// The item as text, which is empty if it is neither a number nor a string.
fn number_or_text(item: &Item) -> String {
    let number = item.as_integer().map(|number| number.to_string());
    number.unwrap_or_else(|| item.as_str().unwrap_or_default().into())
}

fn mistake_at(table: &dyn TableLike, key: &str, cause: &str) -> Mistake {
    (table.key(key).and_then(|key| key.span()), format!("{key}: {cause}"))
}

fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.iter().find(|(spelled, _)| spelled.eq_ignore_ascii_case(key)).map(|(_, item)| item)
}

/// `key` as the file spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(spelled, _)| spelled);
    keys.find(|spelled| spelled.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

fn write_changes(document: &mut DocumentMut, old: &Settings, new: &Settings) {
    let values = |settings: &Settings| -> [(&str, Value); 12] {
        [
            ("name", settings.name.as_ref().map_or("", Name::as_str).into()),
            ("pace", settings.pace.word().into()),
            ("look", settings.look.word().into()),
            ("theme", settings.theme.word().into()),
            ("snake_color", settings.snake_color.word().into()),
            ("motion", settings.motion.word().into()),
            ("lag", settings.lag.to_string().into()),
            ("language", settings.language.word().into()),
            ("bell", settings.bell.into()),
            ("shadow", settings.shadow.into()),
            ("mouse", settings.mouse.into()),
            ("server", settings.server.as_str().into()),
        ]
    };
    let table = document.as_table_mut();
    put(table, "version", VERSION.into());
    for ((key, value), (_, was)) in values(new).into_iter().zip(values(old)) {
        if value.to_string() != was.to_string() {
            put(table, key, value);
        }
    }
    if (new.layout, new.keys) == (old.layout, old.keys) {
        return;
    }
    let section = table.entry(&spelling(table, "keys")).or_insert_with(toml_edit::table);
    let Some(keys) = section.as_table_like_mut() else { return };
    put(keys, "layout", new.layout.word().into());
    for action in Action::ALL {
        let (word, key) = (action.word(), new.keys.key(action));
        if key != new.layout.bindings().key(action) || find(keys, &word).is_some() {
            put(keys, &word, key.to_string().into());
        }
    }
}

/// Sets a value, and keeps the spacing and the comment around the old one.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = spelling(table, key);
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&key, Item::Value(value));
    }
}
