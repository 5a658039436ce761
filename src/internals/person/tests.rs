use super::*;
use crate::career::journey::stages;
use crate::game::{Maze, Outcome, Pace, Setup};

fn is_won(end: &Board) -> bool {
    end.outcome() == Some(Outcome::Won(Seat::FIRST))
}

/// In twenty sprints to ten foods.
fn wins(model: Model, step_ms: u16) -> usize {
    let rules = Rules { pace: Pace::Constant { step_ms }, ..Setup::sprint(10).rules };
    (0..20).filter(|&luck| is_won(&model.play(&rules, luck, luck))).count()
}

#[test]
fn it_fails_by_its_timing_and_the_beginner_sooner() {
    let flawless = Model { timing_error: 0.1, ..Model::EXPERT };
    assert_eq!(wins(flawless, 100), 20);
    assert!(wins(Model::BEGINNER, 240) > wins(Model::BEGINNER, 80) + 5);
    assert!(wins(Model::EXPERT, 80) > wins(Model::BEGINNER, 80) + 5);
}

#[test]
fn in_the_dark_it_hits_a_wall_that_it_sees_too_late() {
    let row = format!("@{}#{}\n", ".".repeat(30), ".".repeat(8));
    let lane = row.replace('@', ".");
    let map = format!("start\n{lane}{row}{lane}{}\nend", ".".repeat(40));
    let crashes = |twists| {
        let text = format!("snake-maze=3\nspeed=40\ngoal=1\ntwists={twists}\n{map}");
        let rules = Setup::of_maze(Maze::parse(&text).unwrap().into()).unwrap().rules;
        let flawless = Model { timing_error: 0.1, key_gap: 1.0, ..Model::EXPERT };
        (0..60).filter(|&seed| !is_won(&flawless.play(&rules, seed, 0))).count()
    };
    assert_eq!(crashes(""), 0);
    assert!(crashes("dark") > 0);
}

#[test]
fn every_stages_third_star_can_be_earned() {
    for stage in stages() {
        let (Some([_, three]), Some(seed)) = (stage.pars(), stage.setup.chosen_seed) else {
            continue;
        };
        let mut runs = (0..60).map(|luck| Model::EXPERT.play(&stage.setup.rules, seed, luck));
        assert!(runs.any(|end| is_won(&end) && end.steps() <= three), "{}", stage.name.english);
    }
}
