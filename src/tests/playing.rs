use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use marble_core::{Direction, Session, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::EXAMPLE;
use super::bench::Bench;
use crate::scene::board::{BoardMarble, MARBLE_RADIUS, Pose};

#[test]
fn keys_within_one_frame_are_all_applied_in_order() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.send("DLUzzyRrzU").frames(1);
    assert_eq!(game.moves(), "DLRU");
}

#[test]
fn a_held_arrow_does_not_repeat() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.key(KeyCode::ArrowDown, Key::ArrowDown, ButtonState::Pressed, true);
    assert_eq!(game.settle().moves(), "");
}

#[test]
fn after_any_burst_of_input_the_marbles_are_drawn_where_the_session_says() {
    let mut game = Bench::open("R..#..R .B....# ..#O.R. #...#.. R.B...R", &[]);
    let mut expected = Session::new(game.session().level().clone());
    let mut random = ChaCha8Rng::seed_from_u64(13460);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for _ in 0..25 {
        for _ in 0..=below(14) {
            let key = char::from(b"UDLRUDLRzzyr"[below(12)]);
            match key {
                'z' => drop(expected.undo()),
                'y' => drop(expected.redo()),
                'r' => drop(expected.restart()),
                _ => drop(expected.tilt(Direction::from_letter(key).unwrap())),
            }
            game.send(&key.to_string()).frames([0, 0, 1, 4][below(4)]);
        }
        game.settle().assert_drawn_as_in_session();
        assert_eq!(game.session().history(), expected.history());
    }
}

#[test]
fn a_follower_never_passes_through_its_leader() {
    let mut game = Bench::open("RR.R.....O R.RB.....#", &[]);
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(5),
    ));
    game.send("R");
    for _ in 0..200 {
        let poses: Vec<Pose> = game
            .frames(1)
            .all::<Pose, With<BoardMarble>>()
            .into_iter()
            .filter(|it| it.sunk < 0.6)
            .collect();
        for (index, one) in poses.iter().enumerate() {
            assert!(
                poses[..index]
                    .iter()
                    .all(|other| one.at.distance(other.at) >= 2.0 * MARBLE_RADIUS - 0.01),
                "{poses:?}"
            );
        }
    }
    game.assert_drawn_as_in_session();
}

#[test]
fn a_win_is_saved_even_if_it_is_undone_in_the_same_frame() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let replays = game.press("DLURDRULUz").saved_replays();
    assert!(replays.len() == 1 && replays[0].contains("\"DLURDRULU\""), "{replays:?}");
}

#[test]
fn a_replay_that_cannot_be_saved_gets_a_notice_and_play_goes_on() {
    let mut game = Bench::open("R.O", &[]);
    std::fs::create_dir_all(game.folder.path().join("data")).unwrap();
    std::fs::write(game.folder.path().join("data/replays"), "in the way").unwrap();
    game.press("R").assert_says("is in the way");
    assert_eq!(game.press("z").session().status(), Status::Playing);
}

#[test]
fn a_loss_says_why_and_offers_undo_and_the_next_key_is_not_lost() {
    let mut game = Bench::open("R.# B.O ...", &[]);
    assert!(game.press("R").says("Blue fell in"));
    assert_eq!(game.focused(), "Undo");
    assert_eq!(game.press("\nD").moves(), "D");
    assert!(!game.says("Blue fell in"));
}

#[test]
fn enter_goes_on_to_the_next_level_of_a_pack() {
    let mut game = Bench::open("1 3 R.O 2 2 R. .O", &[]);
    assert_eq!(game.press("\nR\nD").session().level().name(), "board 2");
    assert_eq!(game.moves(), "D");
    game.assert_drawn_as_in_session();
}

#[test]
fn the_solution_flag_plays_through_to_a_win_that_is_not_saved() {
    let mut game = Bench::open(EXAMPLE, &["--solution"]);
    assert_eq!((game.moves().as_str(), game.saved_replays().len()), ("DLURDRULU", 0));
    game.assert_drawn_as_in_session();
}

#[test]
fn with_no_file_the_first_level_is_a_key_away() {
    assert_eq!(Bench::fresh().press("\n").session().level().name(), "First Tilt");
}

#[test]
fn going_from_level_to_level_in_mid_slide_leaves_no_entity_behind() {
    use crate::model::campaign::Campaign;
    use crate::model::navigation::{Destination, Navigate};

    let mut game = Bench::fresh();
    game.press("\n");
    let chapter = game.get::<Campaign>().0[3].clone();
    let mut count_after_a_round = || {
        for index in [0, 1, 2] {
            let level = Destination::level_of(chapter.clone(), index);
            game.with_commands(|commands| commands.trigger(Navigate::To(level))).frames(3);
        }
        game.app.world().entities().count_spawned()
    };
    count_after_a_round();
    assert_eq!(count_after_a_round(), count_after_a_round());
}
