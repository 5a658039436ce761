//! The rules, one small picture at a time.

use crate::game::spawn::Spawner;
use crate::game::testing::{assert_picture, board, board_with, play};
use crate::game::{Board, Cause, Game, ItemKind, Mode, Outcome, Rules, Seat};

fn causes(board: &Board) -> Vec<Option<Cause>> {
    board.snakes().iter().map(|snake| snake.crash.map(|crash| crash.cause)).collect()
}

fn after(picture: &str, steps: &str) -> Board {
    let mut board = board(picture);
    play(&mut board, steps);
    board
}

#[test]
fn a_solo_snake_starts_in_the_middle_heading_right() {
    let game = Game::new(&Rules::CLASSIC, 1).unwrap();
    let cells = game.board().snakes()[0].body.cells();
    let points: Vec<_> = cells.map(|cell| Rules::CLASSIC.size.xy(cell)).collect();
    assert_eq!(points, [(19, 9), (18, 9), (17, 9)]);
    assert_eq!(game.board().foods().count(), 1);
}

#[test]
fn food_gives_ten_points_and_holds_the_tail() {
    let board = after(">>A*. ..... ..... .....", ". D");
    assert_picture(&board, ".>>v. ...A. ..... .....");
    assert_eq!(board.scores(), [10]);
}

#[test]
fn a_reversal_is_ignored_but_a_lone_head_starts_any_way() {
    assert_picture(&after(">A.. .... .... ....", "L"), ".>A. .... .... ....");
    assert_picture(&after("..A. .... .... ....", "L R"), "A... .... .... ....");
}

#[test]
fn the_border_a_block_and_the_body_kill() {
    assert_eq!(causes(&after(">A.. .... .... ....", "U")), [Some(Cause::Border)]);
    assert_eq!(causes(&after(">A#. .... .... ....", ".")), [Some(Cause::Block)]);
    let bitten = after(">>v. .A<. .... ....", "U");
    assert_eq!(
        (causes(&bitten), bitten.outcome()),
        (vec![Some(Cause::OwnBody)], Some(Outcome::Died))
    );
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    assert_picture(&after(">v.. A<.. .... ....", "U"), "Av.. ^<.. .... ....");
}

#[test]
fn a_snake_wraps_round_the_edges() {
    let mut board = board_with("..>A .... .... ....", Mode::Wrap.rules());
    play(&mut board, ". U");
    assert_picture(&board, "^... .... .... A...");
}

#[test]
fn covering_the_arena_wins_though_cells_are_walled_off() {
    assert_eq!(after(">v#. *A#. ###. ....", "L").outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn eating_the_goal_wins() {
    let mut board = board_with("A**. .... .... ....", Rules { goal: Some(2), ..Rules::CLASSIC });
    play(&mut board, ".");
    assert_eq!(board.outcome(), None);
    play(&mut board, ".");
    assert_eq!(board.outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn food_takes_open_ground_then_a_dead_end_then_the_items_cell() {
    let spawned = |foods| {
        let mut board = board_with("A$#. ..#. .### ####", Rules { foods, ..Rules::CLASSIC });
        Spawner::new(5).spawn(&mut board, &mut Default::default());
        board
    };
    assert_picture(&spawned(2), "A$#. **#. .### ####");
    assert_picture(&spawned(3), "A$#. **#. *### ####");
    assert_picture(&spawned(9), "A*#. **#. *### ####");
}

#[test]
fn food_reaches_every_free_cell_about_equally() {
    let mut counts = [0; 16];
    for seed in 0..3_000 {
        let mut board = board("A... .... .... ....");
        Spawner::new(seed).spawn(&mut board, &mut Default::default());
        counts[board.things()[0].cell.index()] += 1;
    }
    assert_eq!(counts[0], 0);
    assert!(counts[1..].iter().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn a_golden_apple_gives_thirty_and_grows() {
    let board = after("A$.. .... .... ....", ". .");
    assert_picture(&board, ".>A. .... .... ....");
    assert_eq!(board.scores(), [30]);
}

#[test]
fn slow_stretches_steps_for_a_while() {
    let mut board = board_with("A%.. .... .... ....", Mode::Wrap.rules());
    play(&mut board, &". ".repeat(ItemKind::EFFECT_STEPS.into()));
    assert_eq!(board.step_ms(), 225);
    play(&mut board, ".");
    assert_eq!(board.step_ms(), 150);
}

#[test]
fn a_ghost_crosses_itself_and_holds_the_cell_until_the_last_segment_goes() {
    let mut board = after("...... ...... >>>>A& ......", ". D L U U");
    let crossing = board.field().size().at(4, 2);
    play(&mut board, "L L");
    assert_eq!((board.outcome(), board.occupant(crossing)), (None, Some(Seat::FIRST)));
    play(&mut board, "L L");
    assert_eq!(board.occupant(crossing), None);
}

#[test]
fn a_ghost_still_dies_on_another_snake() {
    let board = after("A&v. ..v. ..v. ..v. ..v. ..B. .... ....", ".. ..");
    assert_eq!(board.outcome(), None);
    let board = after("..v< A&v^ ..v. ..B. .... ....", ".. ..");
    assert_eq!(causes(&board), [Some(Cause::Body(Seat(1))), None]);
}

#[test]
fn an_item_vanishes_when_its_time_is_up() {
    let mut board = board_with("A... .$.. .... ....", Mode::Wrap.rules());
    play(&mut board, &". ".repeat(9));
    assert!(board.item().is_some());
    play(&mut board, ".");
    assert_eq!(board.item(), None);
}

#[test]
fn heads_that_swap_both_die() {
    let board = after(".AB. .... .... ....", "RL");
    assert_eq!(causes(&board), [Some(Cause::HeadOn(Seat(1))), Some(Cause::HeadOn(Seat::FIRST))]);
    assert_eq!(board.outcome(), Some(Outcome::Draw));
}

#[test]
fn only_a_strictly_longest_head_survives_a_shared_cell() {
    assert_eq!(after(">A*B< ..... ..... .....", "..").outcome(), Some(Outcome::Draw));
    let board = after(">A*B< ....^ ..... .....", "..");
    assert_picture(&board, "..B<< ....^ ..... .....");
    assert_eq!(board.outcome(), Some(Outcome::Won(Seat(1))));
}

#[test]
fn another_snakes_tail_is_free_unless_that_snake_grows() {
    assert_picture(&after("A>B. .... .... ....", ".."), ".A>B .... .... ....");
    assert_eq!(causes(&after("A>B* .... .... ....", "..")), [Some(Cause::Body(Seat(1))), None]);
}

#[test]
fn a_tail_stays_for_a_meal_that_its_snake_dies_reaching() {
    let board = after("A>B*C< ...... ...... ......", "...");
    assert_eq!(causes(&board)[0], Some(Cause::Body(Seat(1))));
}

#[test]
fn a_long_round_goes_to_the_highest_living_score() {
    let outcome = |picture| {
        let mut board = board_with(picture, Mode::Wrap.rules());
        play(&mut board, &".. ".repeat(Rules::ROUND_STEPS as usize - 1));
        assert_eq!(board.outcome(), None);
        play(&mut board, "..");
        board.outcome()
    };
    assert_eq!(outcome("A... .... B*.. ...."), Some(Outcome::Won(Seat(1))));
    assert_eq!(outcome("A... .... B... ...."), Some(Outcome::Draw));
}
