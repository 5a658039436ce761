//! Takes the figures of `docs/journey.md`: how a model of a person fares on each stage and at each
//! pace. It fails if a target is missed.

use std::process::ExitCode;
use std::thread;

use curses_snake::internals::{
    Board, CHAPTERS, Choice, Contest, Model, Outcome, PaceChoice, Stage, stages,
};

/// The stages were tuned on the model's luck from 1,000 on, so these tries are new to them.
const TRIES: u64 = 100;
const MODELS: [Model; 2] = [Model::BEGINNER, Model::EXPERT];

/// Each is a number of tries, for the beginner and for the expert.
#[derive(Default)]
struct Tally {
    clears: [usize; 2],
    third_stars: [usize; 2],
    /// The steps of the expert's clears, fewest first.
    expert_steps: Vec<u32>,
}

/// Plays every try, on all cores.
fn each_try<T: Send>(play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play = &play;
    thread::scope(|scope| {
        let share =
            |first| scope.spawn(move || Vec::from_iter((first..TRIES).step_by(cores).map(play)));
        let threads = Vec::from_iter((0..cores as u64).map(share));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

fn measure(stage: &Stage) -> Tally {
    let rules = &stage.setup.rules;
    let mut tally = Tally::default();
    for (index, model) in MODELS.into_iter().enumerate() {
        match stage.contest {
            Contest::Duel(rival) => {
                let wins = each_try(|luck| model.beats(rival, rules, luck));
                tally.clears[index] = wins.into_iter().filter(|&won| won).count();
            }
            Contest::Solo { seed, three_stars } => {
                let ends = each_try(|luck| model.play(rules, seed, luck));
                let is_won = |end: &&Board| matches!(end.outcome(), Some(Outcome::Won(_)));
                let mut steps = Vec::from_iter(ends.iter().filter(is_won).map(Board::steps));
                steps.sort_unstable();
                tally.clears[index] = steps.len();
                tally.third_stars[index] = steps.partition_point(|&steps| steps <= three_stars);
                tally.expert_steps = steps;
            }
        }
    }
    tally
}

fn print_stage(stage: &Stage, tally: &Tally) {
    let [beginner, expert] = tally.clears;
    let label = format!("{} {}", stage.label(), stage.name.english);
    print!("{label:22} {beginner:>8} {expert:>7}");
    if let Contest::Solo { three_stars, .. } = stage.contest {
        // A quarter of the expert's tries is where a new stage's limit belongs.
        let quartile = tally.expert_steps.get(TRIES as usize / 4).copied().unwrap_or(0);
        let [beginner, expert] = tally.third_stars;
        print!(" {beginner:>12} {expert:>10} {three_stars:>6} {quartile:>9}");
    }
    println!();
}

fn print_paces() {
    println!(
        "\nThe median game, given up after 5,000 steps\n                     Beginner: foods, s   Expert: foods, s"
    );
    for pace in PaceChoice::ALL {
        print!("{:20}", pace.word());
        for model in MODELS {
            let mut ends = each_try(|luck| model.play(&pace.setup().rules, luck, luck));
            ends.sort_by_key(Board::played_ms);
            let seconds = ends[ends.len() / 2].played_ms() / 1_000;
            ends.sort_by_key(Board::foods_eaten);
            print!("{:>15} {seconds:>4}", ends[ends.len() / 2].foods_eaten());
        }
        println!();
    }
}

fn main() -> ExitCode {
    println!(
        "In {TRIES} tries           Beginner  Expert Beginner ***  Expert ***  Limit  Quartile"
    );
    let measured = stages().iter().map(|stage| (stage, measure(stage)));
    let tallies = Vec::from_iter(measured.inspect(|(stage, tally)| print_stage(stage, tally)));
    print_paces();

    let mazes = || tallies.iter().filter(|(stage, _)| stage.rival().is_none());
    let beginner_in = |chapter| {
        let of_chapter = mazes().filter(|(stage, _)| stage.chapter() == chapter);
        Vec::from_iter(of_chapter.map(|(_, tally)| tally.clears[0]))
    };
    let mean = |clears: Vec<usize>| clears.iter().sum::<usize>() as f32 / clears.len() as f32;
    let means = Vec::from_iter((0..CHAPTERS.len()).map(|chapter| mean(beginner_in(chapter))));
    let first_chapter = beginner_in(0).into_iter().min().unwrap();
    let dozy = tallies.iter().find(|(stage, _)| stage.rival().is_some()).unwrap().1.clears[0];
    let expert = mazes().map(|(_, tally)| tally.clears[1]).min().unwrap();
    let third_stars = || mazes().map(|(_, tally)| tally.third_stars[1]);
    let fewest_stars = third_stars().min().unwrap();
    let most_stars = third_stars().max().unwrap();

    let targets = [
        (
            format!("The beginner's worst in chapter 1, of at least 80: {first_chapter}"),
            first_chapter >= 80,
        ),
        (format!("The beginner against Dozy, of at least 60: {dozy}"), dozy >= 60),
        (
            format!("The beginner's means, falling: {means:.0?}"),
            means.is_sorted_by(|one, next| one > next),
        ),
        (format!("The expert's worst, of at least 30: {expert}"), expert >= 30),
        (
            format!("The expert's third stars, within 5 to 50: {fewest_stars} to {most_stars}"),
            fewest_stars >= 5 && most_stars <= 50,
        ),
    ];
    println!();
    for (line, is_met) in &targets {
        println!("{} {line}", if *is_met { "met   " } else { "MISSED" });
    }
    if targets.iter().all(|(_, is_met)| *is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
