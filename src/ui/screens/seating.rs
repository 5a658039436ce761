//! Names the seats of a game on this machine, and starts its rounds.

use crate::bot::{BotKind, Lineup};
use crate::game::{Name, RulesError, Setup, Standings};
use crate::play::Round;
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Words};

pub fn first_round(setup: Setup, lineup: Lineup, context: &Context) -> Result<Round, RulesError> {
    let names = names(&setup, &lineup, context);
    Round::new(setup, lineup, names, context.environment())
}

/// The seats are named afresh, since the player may have changed their name at the last end screen.
pub fn next_round(
    last: &Round,
    setup: Setup,
    standings: Standings,
    context: &Context,
) -> Result<Round, RulesError> {
    let names = names(&setup, last.lineup(), context);
    last.next(setup, standings, names, context.environment())
}

/// Why an outside bot is out of the game, if one is.
pub fn forfeit_message(round: &Round, ui: &Ui) -> Option<String> {
    round.forfeit().map(|(name, cause)| ui.fill(text::FORFEITS, &[name, cause]))
}

fn names(setup: &Setup, lineup: &Lineup, context: &Context) -> Vec<Name> {
    let mut names = match usize::from(setup.rules.snakes) - lineup.kinds.len() {
        1 => vec![context.preferences.name()],
        people => (1..=people).map(|number| Name::from(format!("P{number}"))).collect(),
    };
    names.extend(bot_names(lineup, names.len(), context.words()));
    names
}

/// Names each bot by its kind, and adds the seat's number where kinds repeat. Against a person a
/// skill takes the name of its rival.
fn bot_names(lineup: &Lineup, people: usize, words: Words) -> Vec<Name> {
    let kinds = Vec::from_iter(lineup.kinds.iter().map(|kind| match kind.rival() {
        Some(rival) if people > 0 => BotKind::Rival(rival),
        _ => kind.clone(),
    }));
    let names = Vec::from_iter(kinds.iter().map(|kind| text::bot(kind, words)));
    let name = |(index, name): (usize, &String)| {
        let number = people + index + 1;
        let is_named = matches!(kinds[index], BotKind::Rival(_));
        match names.iter().filter(|&other| other == name).count() {
            1 => name.clone(),
            alike if alike == names.len() && !is_named => words.fill(text::BOT, &[&number]),
            _ => format!("{name} {number}"),
        }
    };
    names.iter().enumerate().map(name).map(Name::from).collect()
}
