//! Parsers for the values of flags that several commands share.

use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::bot::Skill;
use crate::game::{Mode, Name, Twist};
use crate::net::{self, DEFAULT_PORT};
use crate::store::Choice;

/// clap's own ranged parsers would answer `-1` with "invalid digit", and show a range as `1..=9`.
pub fn within<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        })
    }
}

/// This and the next few list their words, so that the help and the completions have them too.
pub fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::word)).try_map(|word| word.parse::<Mode>())
}

/// The arena is not offered, but it is understood, so that its refusal can say why.
pub fn mode_for_bots() -> impl TypedValueParser<Value = Mode> {
    let values = Mode::ALL.map(|mode| PossibleValue::new(mode.word()).hide(mode == Mode::Arena));
    PossibleValuesParser::new(values).try_map(|word| word.parse::<Mode>())
}

pub fn skill() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::word)).try_map(|word| word.parse::<Skill>())
}

pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let words = T::ALL.iter().map(|choice| choice.word());
    PossibleValuesParser::new(words).try_map(|word| T::parse(&word))
}

pub fn twist() -> impl TypedValueParser<Value = Twist> {
    PossibleValuesParser::new(Twist::ALL.map(Twist::word)).try_map(|word| word.parse::<Twist>())
}

pub fn name(text: &str) -> Result<Name, &'static str> {
    Name::new(text).ok_or("a name needs a visible character")
}

pub fn server_address(text: &str) -> Result<String, &'static str> {
    net::is_address(text)
        .then(|| text.into())
        .ok_or("expected HOST or HOST:PORT, with a port up to 65535")
}

/// The port may be left out.
pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let resolved = match text.parse() {
        Ok(ip) => return Ok(SocketAddr::new(ip, DEFAULT_PORT)),
        Err(_) => text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next()),
    };
    resolved
        .ok_or_else(|| format!("expected an address and a port, such as 0.0.0.0:{DEFAULT_PORT}"))
}
