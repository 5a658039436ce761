//! `snake man` and `snake completions`, both made from the description behind `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;

const CLOSING_SECTIONS: &str = include_str!("manual.roff");

/// One page, with a section for each command.
pub fn print_page() -> Result<()> {
    let mut snake = Args::command().disable_help_subcommand(true);
    snake.build();
    let (mut page, man) = (Vec::new(), Man::new(snake.clone()).section("6"));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in snake.get_subcommands() {
        let name = format!("snake {}", command.get_name());
        let is_shared = |flag: &Arg| flag.is_global_set() || flag.get_id() == "help";
        let own = command.get_arguments().filter(|flag| !is_shared(flag)).cloned();
        let about = command.get_about().cloned().unwrap_or_default();
        let man = Man::new(
            Command::new("").bin_name(&name).about(about).args(own).disable_help_flag(true),
        );
        let mut parts = Vec::new();
        man.render_synopsis_section(&mut parts)?;
        man.render_description_section(&mut parts)?;
        man.render_options_section(&mut parts)?;
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        for line in String::from_utf8(parts)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.extend(CLOSING_SECTIONS.as_bytes());
    Ok(io::stdout().write_all(&page)?)
}

pub fn print_completions(shell: Shell) -> Result<()> {
    // Straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "snake", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
