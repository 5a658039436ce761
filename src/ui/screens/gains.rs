//! The words for what a game has earned, and for what the next goal needs.

use std::cmp::Ordering;

use crate::career::figures::{maze_stars, seconds, stopwatch};
use crate::career::{Challenge, Gains, Pars};
use crate::game::{Board, Outcome};
use crate::play::Round;
use crate::store::{MazeBest, Metal};
use crate::term::Style;
use crate::ui::paint::Span;
use crate::ui::state::Ui;
use crate::ui::text;

pub fn lines(gains: &Gains, round: &Round, ui: &Ui) -> Vec<Span> {
    let board = round.board();
    let plain = |text| (text, Style::PLAIN);
    let mut lines = match round.challenge() {
        Some(&Challenge::Maze(pars)) => star_lines(gains, pars, round, ui),
        Some(&Challenge::Daily(targets)) => target_lines(gains, targets, board, ui),
        Some(sprint @ Challenge::Sprint(_)) => Vec::from_iter(sprint_line(sprint, board, ui)),
        Some(Challenge::None) | None => Vec::new(),
    };
    lines.extend(round.race().map(|race| match race.compare(board) {
        Ordering::Greater => (ui.fill(text::RACE_WON, &[&race.name]), ui.look.prize()),
        Ordering::Equal => plain(ui.fill(text::RACE_TIED, &[&race.name])),
        Ordering::Less => plain(ui.fill(text::RACE_LOST, &[&race.name])),
    }));
    lines.extend(gains.tally.map(|tally| {
        let figures = ui.fill(text::WINS_AND_LOSSES, &[&tally.wins, &tally.losses]);
        plain(match &round.recording().names()[1..] {
            [rival] => ui.fill(text::AGAINST_RIVAL, &[rival, &figures]),
            _ => ui.fill(text::AGAINST_THESE, &[&figures]),
        })
    }));
    lines.extend(medal_line(gains, ui).map(|line| (line, ui.look.prize())));
    lines
}

pub fn medal_line(gains: &Gains, ui: &Ui) -> Option<String> {
    let names = Vec::from_iter(gains.medals.iter().map(|medal| ui.say(medal.name)));
    match names[..] {
        [] => None,
        [name] => Some(ui.fill(text::NEW_MEDAL_FOR, &[&name, &ui.say(gains.medals[0].about)])),
        [_, _] => Some(ui.fill(text::NEW_MEDAL, &[&names.join(", ")])),
        [first, ..] => Some(ui.fill(text::NEW_MEDALS, &[&first, &(names.len() - 1)])),
    }
}

fn star_lines(gains: &Gains, pars: Pars, round: &Round, ui: &Ui) -> Vec<Span> {
    let board = round.board();
    if board.outcome() == Some(Outcome::Died) {
        let lacking =
            u32::from(board.rules().goal.unwrap_or(0)).saturating_sub(board.foods_eaten());
        let line = (ui.fill(text::FIRST_STAR_NEEDS, &[&lacking]), Style::PLAIN);
        return Vec::from_iter((gains.maze.stars == 0).then_some(line));
    }
    let stars = pars.stars(board.steps());
    let next = match pars {
        Pars::Steps([.., three]) if stars == MazeBest::MOST_STARS => {
            ui.fill(text::ALL_STARS, &[&three])
        }
        Pars::Steps(steps) => {
            // Without a chosen seed, the next game has other food and other limits.
            let comes_again = round.setup().chosen_seed.is_some();
            let text = if comes_again { text::NEXT_STAR_NEEDS } else { text::NEXT_STAR_NEEDED };
            ui.fill(text, &[&steps[usize::from(stars) - 1]])
        }
        Pars::OtherRules => ui.say(text::STARS_NEED_OWN_RULES).into(),
        Pars::BeyondBots => ui.say(text::NO_PARS).into(),
    };
    let earned = ui.fill(text::STARS_IN_STEPS, &[&maze_stars(stars), &board.steps()]);
    vec![(earned, ui.look.prize()), (next, Style::PLAIN)]
}

fn target_lines(gains: &Gains, targets: [u32; 3], board: &Board, ui: &Ui) -> Vec<Span> {
    let metal = Metal::of(board.snakes()[0].score, targets);
    let name = |metal| ui.say(text::metal(metal));
    let met = metal.map(|metal| (ui.fill(text::TARGET_MET, &[&name(metal)]), ui.look.metal(metal)));
    let next = Metal::ALL.into_iter().find(|&higher| Some(higher) > metal);
    let next = next.map(|it| ui.fill(text::TARGET_NEEDS, &[&name(it), &targets[it as usize]]));
    let streak = (gains.streak > 1).then(|| ui.fill(text::STREAK, &[&gains.streak]));
    let rest = Vec::from_iter(next.into_iter().chain(streak)).join(". ");
    met.into_iter().chain((!rest.is_empty()).then_some((rest, Style::PLAIN))).collect()
}

fn sprint_line(sprint: &Challenge, board: &Board, ui: &Ui) -> Option<Span> {
    if board.outcome() == Some(Outcome::Died) {
        let line = ui.fill(text::SPRINT_SHORT, &[&board.foods_eaten(), &board.rules().goal?]);
        return Some((line, Style::PLAIN));
    }
    let behind = sprint.split(board)?;
    let (text, style) = match behind {
        ..0 => (text::AHEAD_OF_BEST, ui.look.heading()),
        0 => (text::LEVEL_WITH_BEST, Style::PLAIN),
        1.. => (text::BEHIND_BEST, Style::PLAIN),
    };
    Some((ui.fill(text, &[&seconds(behind.unsigned_abs())]), style))
}

/// What takes the place of the best score while a game runs.
pub fn status(round: &Round, best: u32, ui: &Ui) -> Option<Vec<Span>> {
    let board = round.board();
    let best_score = (ui.fill(text::BEST, &[&best.max(board.snakes()[0].score)]), Style::PLAIN);
    match round.challenge()? {
        sprint @ Challenge::Sprint(best_run) => {
            let time = (ui.fill(text::TIME, &[&stopwatch(board.played_ms())]), Style::BOLD);
            let split = sprint.split(board).map(|behind| {
                let (sign, style) =
                    if behind > 0 { ('+', ui.look.alert()) } else { ('-', ui.look.heading()) };
                (format!("{sign}{}", seconds(behind.unsigned_abs())), style)
            });
            let best =
                best_run.last().map(|&ms| (ui.fill(text::BEST, &[&stopwatch(ms)]), Style::PLAIN));
            Some([time].into_iter().chain(split.or(best)).collect())
        }
        &Challenge::Maze(pars @ Pars::Steps(steps)) => {
            let stars = pars.stars(board.steps());
            let left = steps.iter().rev().find_map(|par| par.checked_sub(board.steps()));
            let left = left.map(|left| format!(" {}", ui.fill(text::STEPS_LEFT, &[&left])));
            Some(vec![(maze_stars(stars) + &left.unwrap_or_default(), ui.look.prize())])
        }
        Challenge::Daily(targets) => {
            let is_ahead = |&metal: &Metal| board.snakes()[0].score < targets[metal as usize];
            let metal = Metal::ALL.into_iter().find(is_ahead).unwrap_or(Metal::Gold);
            let text = if is_ahead(&metal) { text::TARGET_AT } else { text::TARGET_MET };
            let target = ui.fill(text, &[&ui.say(text::metal(metal)), &targets[metal as usize]]);
            Some(vec![best_score, (target, ui.look.metal(metal))])
        }
        Challenge::Maze(_) | Challenge::None => None,
    }
}
