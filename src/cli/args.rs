//! The commands and their flags. The comments here are the text of `--help`.

use std::env;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::Usage;
use super::arcade::Arcade;
use super::bot_flags::BotFlags;
use super::edit::Edit;
use super::rule_flags::RuleFlags;
use super::serve::Serve;
use super::sim::Sim;
use super::values::{choice, listen_address, mode, mode_for_bots, name, server_address};
use crate::game::{Mode, Name};
use crate::store::{LagChoice, Language, LookChoice};
use crate::ui::{Access, Flags, SessionOptions};

/// Snake for the terminal. Without a command, it opens the menu.
#[derive(Parser)]
#[command(name = "snake", bin_name = "snake", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: GlobalFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct GlobalFlags {
    /// Draw with plain letters: @ head, # body, O food
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw the field as a smooth picture, in square pixels, or in lines
    #[arg(long, global = true, ignore_case = true, value_parser = choice::<LookChoice>())]
    look: Option<LookChoice>,
    /// Turn gliding and effects off
    #[arg(long, global = true)]
    no_motion: bool,
    /// How late your keys arrive, up to 300 ms; give it yourself under tmux, screen or mosh
    #[arg(long, global = true, value_name = "auto|off|MS", allow_negative_numbers = true)]
    lag: Option<LagChoice>,
    /// Use no colour (as NO_COLOR does)
    #[arg(long, global = true)]
    no_color: bool,
    /// Your name in score tables and matches, up to 16 columns
    #[arg(long, global = true, value_parser = name)]
    name: Option<Name>,
    /// Keep scores, replays and settings in this directory
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language in the game
    #[arg(long, global = true, ignore_case = true, value_parser = choice::<Language>())]
    lang: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play {
        /// Which rules to start from; classic, or maze if --maze names a stage
        #[arg(ignore_case = true, value_parser = mode())]
        mode: Option<Mode>,
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        bots: BotFlags,
    },
    /// Watch bots play: one alone (perfect, unless --bot says otherwise), or several in a match
    Watch {
        /// Which rules to start from
        #[arg(long, default_value = "classic", ignore_case = true, value_parser = mode_for_bots())]
        mode: Mode,
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        bots: BotFlags,
    },
    /// Let bots play without a terminal, on all cores
    Sim(Sim),
    /// Draw a maze, with keys or the mouse
    Edit(Edit),
    /// Run a server for online matches
    Serve(Serve),
    /// Play online: a quick match of four, a private room, or the arena
    Join {
        /// The server, as HOST or HOST:PORT
        #[arg(value_name = "ADDR", value_parser = server_address)]
        address: String,
        /// Make or join the private room of this name, up to 16 columns
        #[arg(long, value_name = "NAME", value_parser = name)]
        room: Option<Name>,
        /// Watch without playing
        #[arg(long)]
        spectate: bool,
        /// Drop into the arena, one big world without rounds
        #[arg(long, conflicts_with_all = ["room", "spectate"])]
        arena: bool,
    },
    /// Run the locked-down game, as the forced command of an SSH login
    #[command(hide = cfg!(windows))]
    Arcade(Arcade),
    /// Print the score tables
    Scores {
        /// Print one JSON array, best first within each table
        #[arg(long)]
        json: bool,
    },
    /// Print your statistics and medals
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Watch a recording
    Replay {
        /// The recording, such as a file from `replays` in the data directory
        file: PathBuf,
        /// Only check that its turns give the result that it claims
        #[arg(long)]
        verify: bool,
        /// Play the same game yourself, beside its shadow
        #[arg(long, conflicts_with = "verify")]
        race: bool,
    },
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

impl GlobalFlags {
    pub fn flags(&self) -> Flags {
        let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
        Flags {
            ascii: self.ascii,
            look: self.look,
            color: !(self.no_color || is_set("NO_COLOR")),
            no_motion: self.no_motion,
            lag: self.lag,
            remote: ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(is_set),
            name: self.name.clone(),
            language: self.lang,
        }
    }
}

/// The options of a session outside an arcade.
pub fn owner_options() -> Result<SessionOptions, Usage> {
    let host_address = env::var("SNAKE_HOST_ADDRESS").ok().map(|text| listen_address(&text));
    let host_address =
        host_address.transpose().map_err(|cause| Usage(format!("SNAKE_HOST_ADDRESS: {cause}")))?;
    Ok(SessionOptions { access: Access::OWNER, host_address, ..SessionOptions::default() })
}
