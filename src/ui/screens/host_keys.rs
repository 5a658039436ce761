//! The keys with which a host answers a knock, and a room's owner removes a player. None of them
//! steers, so the game goes on meanwhile.

use std::time::{Duration, Instant};

use crate::game::Name;
use crate::net::{Code, Knock, Session};
use crate::term::Key;
use crate::ui::input::{Controls, Hint, Prompt, binding};
use crate::ui::paint::Row;
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};

/// A knock stays hidden for this long after a question about a removal, whose Y may still come.
const AFTER_REMOVING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum HostKey {
    Yes,
    No,
    Remove,
}

impl HostKey {
    /// A letter that the player has bound gives way to a key that cannot be bound.
    fn key(self, controls: Controls) -> Key {
        let (letter, with_control) = match self {
            Self::Yes => ('y', 'k'),
            Self::No => ('n', 'n'),
            Self::Remove => ('x', 'x'),
        };
        match controls.action(Key::Char(letter)) {
            None => Key::Char(letter),
            Some(_) => Key::Control(with_control),
        }
    }

    fn is(self, pressed: Key, controls: Controls) -> bool {
        let key = self.key(controls);
        pressed == key || binding(key).is_some_and(|letter| binding(pressed) == Some(letter))
    }

    fn hint(self, what: Text, ui: &Ui) -> Hint {
        Hint::new(self.key(ui.keys), what)
    }
}

#[derive(Default)]
pub struct HostKeys {
    /// The guest whose removal is in question.
    removing: Option<Name>,
    /// When that question was last open.
    last_removing: Option<Instant>,
    /// The last knock that the bell has rung for.
    rung_for: Option<u64>,
}

impl HostKeys {
    pub fn takes_escape(&self) -> bool {
        self.removing.is_some()
    }

    /// Returns whether it has used the key.
    pub fn key(&mut self, key: Key, session: &mut Session, context: &Context) -> bool {
        let controls = context.keys();
        if self.removing.is_some() {
            self.last_removing = Some(context.now);
        }
        let is_yes = HostKey::Yes.is(key, controls);
        let is_no = HostKey::No.is(key, controls);
        if HostKey::Remove.is(key, controls) && !session.guests().is_empty() {
            self.removing = self.next_guest(session.guests());
        } else if is_yes && let Some(guest) = self.removing.take() {
            session.remove(guest);
        } else if self.removing.is_some() && (is_no || key == Key::Escape) {
            self.removing = None;
        } else if self.shown_knock(session, context.now).is_some() && (is_yes || is_no) {
            session.answer_knock(is_yes);
        } else {
            return false;
        }
        true
    }

    pub fn follow(&mut self, session: &Session, context: &mut Context) {
        if self.removing.take_if(|guest| !session.guests().contains(guest)).is_some() {
            self.last_removing = Some(context.now);
        }
        if let Some(knock) = session.knock() {
            context.bell_due |= self.rung_for.replace(knock.number) != Some(knock.number);
        }
    }

    pub fn prompt(&self, session: &Session, code: Code, ui: &Ui) -> Option<Prompt> {
        let answers = |yes, no| vec![HostKey::Yes.hint(yes, ui), HostKey::No.hint(no, ui)];
        let keys = |hints: &[Hint]| format!("{}/{}", hints[0].name, hints[1].name);
        if let Some(guest) = &self.removing {
            let mut hints = answers(text::HINT_REMOVE, text::HINT_KEEP);
            if session.guests().len() > 1 {
                hints.push(HostKey::Remove.hint(text::HINT_ANOTHER, ui));
            }
            let wordings = vec![ui.fill(text::CONFIRM_REMOVE, &[guest, &keys(&hints)])];
            return Some(Prompt { wordings, hints });
        }
        let name = &self.shown_knock(session, ui.now)?.name;
        let hints = answers(text::HINT_LET_IN, text::HINT_TURN_AWAY);
        let wordings = vec![
            ui.fill(text::KNOCK_AT, &[name, &code, &keys(&hints)]),
            ui.fill(text::KNOCK, &[name, &keys(&hints)]),
        ];
        Some(Prompt { wordings, hints })
    }

    pub fn help_rows(ui: &Ui) -> Vec<Row> {
        let name = |key: HostKey| key.hint(text::HINT_REMOVE, ui).name;
        let answers = format!("{}, {}", name(HostKey::Yes), name(HostKey::No));
        vec![
            Row::new(answers, ui.say(text::HELP_KNOCK)),
            Row::new(name(HostKey::Remove), ui.say(text::HELP_REMOVE)),
        ]
    }

    pub fn remove_hint(session: &Session, ui: &Ui) -> Option<Hint> {
        let has_guests = !session.guests().is_empty();
        has_guests.then(|| HostKey::Remove.hint(text::HINT_REMOVE, ui))
    }

    fn shown_knock<'a>(&self, session: &'a Session, now: Instant) -> Option<&'a Knock> {
        let is_hidden = self.last_removing.is_some_and(|last| now < last + AFTER_REMOVING);
        if is_hidden { None } else { session.knock() }
    }

    /// The newest guest comes first, and the oldest last.
    fn next_guest(&self, guests: &[Name]) -> Option<Name> {
        let asked = guests.iter().position(|guest| self.removing.as_ref() == Some(guest));
        guests[..asked.unwrap_or(0)].last().or(guests.last()).cloned()
    }
}
