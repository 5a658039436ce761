//! The command line, which wires the other parts together.

mod arcade;
mod args;
mod bot_flags;
mod edit;
mod json;
mod manual;
mod replay;
mod rule_flags;
mod scores;
mod serve;
mod sim;
mod stats;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use args::{Args, Command};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::game::{Mode, printable};
use crate::store::Store;
use crate::ui::{self, ExitReport, Launch};

/// A mistake on the command line, as opposed to a failure.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// Runs `snake` with the arguments of this process: 0 is a normal end, 1 a failure, 2 bad usage.
pub fn run() -> ExitCode {
    crate::term::prepare_process();
    let Err(error) = parse_and_run() else { return ExitCode::SUCCESS };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(&format!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// One line on standard error. Unlike `eprintln!`, it survives a terminal that has hung up.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "snake: {}", printable(message));
}

fn parse_and_run() -> Result<()> {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            return Ok(error.print()?);
        }
        Err(error) => return Err(one_line(&error).into()),
    };
    let store = Store::locate(args.global.data_dir.as_deref());
    let launch = match &args.command {
        None => Launch::Menu,
        Some(Command::Play { mode: Some(Mode::Arena), rules, bots }) => {
            if *rules != Default::default() || bots.seats_any() {
                bail!(Usage(
                    "the arena has rules and bots of its own; leave their flags out".into()
                ));
            }
            Launch::Arena(None)
        }
        Some(Command::Play { mode, rules, bots }) => {
            let is_stage = !bots.seats_any() && rules.name_a_stage(&store);
            let mode = mode.unwrap_or(if is_stage { Mode::Maze } else { Mode::Classic });
            let (setup, lineup) = bots.against_players(mode, rules, &store)?;
            Launch::Play(setup, lineup)
        }
        Some(Command::Watch { mode, rules, bots }) => {
            let (setup, lineup) = bots.alone(*mode, rules, &store)?;
            Launch::Watch(setup, lineup)
        }
        Some(Command::Edit(edit)) => edit.launch()?,
        Some(Command::Serve(serve)) => return serve.run(&store),
        Some(Command::Join { address, arena: true, .. }) => Launch::Arena(Some(address.clone())),
        Some(Command::Join { address, room, spectate, .. }) => {
            Launch::Join { address: address.clone(), room: room.clone(), spectator: *spectate }
        }
        Some(Command::Arcade(arcade)) => {
            return arcade.run(&store, args.global.flags()).map(print_exit_report);
        }
        Some(Command::Completions { shell }) => return manual::print_completions(*shell),
        Some(Command::Man) => return manual::print_page(),
        Some(Command::Sim(sim)) => return sim.run(&store),
        Some(Command::Scores { json }) => return scores::print(&store, *json),
        Some(Command::Stats { json }) => return stats::print(&store, *json),
        Some(Command::Replay { file, verify: true, .. }) => return replay::verify(file),
        Some(Command::Replay { file, race: true, .. }) => replay::race(file)?,
        Some(Command::Replay { file, .. }) => Launch::Replay(replay::load(file)?.into()),
    };
    ui::run(launch, store, args.global.flags(), args::owner_options()?).map(print_exit_report)
}

fn print_exit_report(ExitReport { share_line, errors }: ExitReport) {
    if let Some(line) = share_line {
        // The terminal may have hung up.
        let _ = writeln!(io::stdout(), "{line}");
    }
    errors.iter().for_each(|error| warn(error));
}

/// clap's message, with a pointer in place of its usage lines.
fn one_line(error: &clap::Error) -> Usage {
    let text = error.render().to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let cause = lines.collect::<Vec<_>>().join(" ").replace(" tip:", ";");
    let words: Vec<_> = std::env::args_os().filter_map(|word| word.into_string().ok()).collect();
    let command = words.iter().find(|word| Command::has_subcommand(word));
    let way_out = match (command, words.iter().find(|word| word.parse::<Mode>().is_ok())) {
        (Some(command), _) => format!("see `snake {command} --help`"),
        (None, Some(mode)) => format!("try `snake play {mode}`"),
        (None, None) => "see `snake --help`".into(),
    };
    Usage(format!("{} ({way_out})", cause.trim_start_matches("error: ")))
}
