//! `snake man` and `snake completions`, both made from the description behind `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use roff::{Roff, bold, roman};

use super::args::Args;

const DESCRIPTION: &str = "Without a command, snake opens a menu from which all of the game can be \
    reached. Every command also takes the flags under GLOBAL OPTIONS, and --help.";
const CLOSING_SECTIONS: &str = include_str!("manual.roff");

/// Prints one page. Flags that several commands share are listed once, under their heading.
pub fn print_page() -> Result<()> {
    let mut snake = Args::command().disable_help_subcommand(true);
    snake.build();
    let mut page = Roff::new();
    let version = concat!("curses-snake ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["SNAKE", "6", "\"\"", version]);
    page.control("SH", ["NAME"]).text([roman("snake, curses-snake - Snake for the terminal")]);
    page.control("SH", ["SYNOPSIS"]).text([bold("snake"), roman(" [OPTIONS] [COMMAND]")]);
    page.control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]);
    page.control("SH", ["COMMANDS"]);
    let mut shared = Vec::new();
    for command in snake.get_subcommands() {
        let usage = command.clone().render_usage().to_string();
        page.control("SS", [usage.trim_start_matches("Usage: ")]);
        page.text([roman(format!("{}.", command.get_about().unwrap_or_default()))]);
        let mut headings = Vec::new();
        for flag in command.get_arguments().filter(|flag| flag.get_id() != "help") {
            let Some(heading) = flag.get_help_heading() else {
                describe(flag, &mut page);
                continue;
            };
            if !flag.is_global_set() {
                headings.push(heading.to_uppercase());
            }
            if shared.iter().all(|known: &&Arg| known.get_id() != flag.get_id()) {
                shared.push(flag);
            }
        }
        headings.dedup();
        if !headings.is_empty() {
            let sentence = format!("It also takes the flags under {}.", headings.join(" and "));
            page.control("PP", []).text([roman(sentence)]);
        }
    }
    for flags in shared.chunk_by(|one, next| one.get_help_heading() == next.get_help_heading()) {
        page.control("SH", [&*flags[0].get_help_heading().unwrap_or_default().to_uppercase()]);
        flags.iter().for_each(|flag| describe(flag, &mut page));
    }
    Ok(write!(io::stdout(), "{}{CLOSING_SECTIONS}", page.render())?)
}

/// Adds a flag with its value, its help, its choices and its default.
fn describe(flag: &Arg, page: &mut Roff) {
    let mut help = format!("{}.", flag.get_help().unwrap_or_default());
    if flag.get_action().takes_values() {
        let choices = flag.get_possible_values();
        let offered = choices.iter().filter(|choice| !choice.is_hide_set());
        let words = Vec::from_iter(offered.map(|choice| choice.get_name()));
        if !words.is_empty() {
            help += &format!(" One of: {}.", words.join(", "));
        }
        if let [default] = flag.get_default_values() {
            help += &format!(" The default is {}.", default.display());
        }
    }
    page.control("TP", []).text([bold(flag.to_string())]).text([roman(help)]);
}

pub fn print_completions(shell: Shell) -> Result<()> {
    // Straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "snake", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
