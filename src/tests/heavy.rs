//! Boards that are too much for the solver.

use std::fs;

use marble_core::{Board, Direction, Level, Replay};

use super::bench::Bench;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::stars::Stars;
use crate::platform::jobs::Jobs;
use crate::screens::editor::Editor;

/// 64 × 64, with 64 marbles among scattered walls, and a hole in a corner.
pub fn crowd() -> Level {
    let glyph = |row: usize, column: usize| match (row, column) {
        (63, 63) => 'O',
        _ if (row * 37 + 5) % 64 == column => ['R', 'B'][row % 2],
        _ if (row * row * 31 + column * column * 17 + row * column) % 13 == 2 => '#',
        _ => '.',
    };
    let rows: Vec<String> =
        (0..64).map(|row| (0..64).map(|column| glyph(row, column)).collect()).collect();
    Level::new(Board::from_rows(&rows).unwrap())
}

impl Bench {
    fn searches_after(&mut self, keys: &str) -> bool {
        self.send(keys).frames(1);
        self.get::<Advice>().outlook(self.get::<Game>()) == Outlook::Thinking
    }
}

#[test]
fn after_giving_up_the_solver_rests_until_a_hint_is_asked_for() {
    let mut game = Bench::open(&crowd().to_ron(), &[]);
    assert!(!game.searches_after("L") && !game.searches_after("U"));
    assert!(game.searches_after("h"));
    assert!(game.settle().says("too many positions"));
}

#[test]
fn a_replay_and_what_if_do_not_try_each_move_or_cell_unless_asked() {
    let moves = [Direction::Left, Direction::Up].repeat(20);
    let mut game = Bench::open(&Replay::new(crowd(), &moves).unwrap().to_ron(), &[]);
    game.hit(bevy::prelude::KeyCode::Home);
    assert!(game.says("solver gave up") && game.says("Try anyway"));

    let mut game = Bench::open(&crowd().to_ron(), &["--edit"]);
    assert!(
        game.press("h").says("Try anyway") && game.get::<Editor>().what_if.answers().is_empty()
    );
    game.with_commands(|commands| {
        commands.queue(|world: &mut bevy::prelude::World| {
            world.resource_mut::<Editor>().what_if.is_insisted_on = true
        })
    });
    assert!(game.frames(3).get::<Jobs>().are_running() && game.says("of 4096 cells"));
    assert!(!game.press("h").says("of 4096 cells"), "turning it off ends the work");
}

#[test]
fn campaign_stars_are_right_in_the_first_frame_and_others_are_not_guessed() {
    let mut game = Bench::fresh();
    game.press("\nR");
    let mut game = game.relaunch();
    let levels = game.place_of("Levels").center();
    game.point_at(levels)
        .mouse(bevy::input::ButtonState::Pressed)
        .mouse(bevy::input::ButtonState::Released);
    assert!(game.wait_for_screen(crate::model::screens::Screen::Map).says("3 of 36"));

    let won = Replay::new(Level::new(Board::from_rows(&["R.....O"]).unwrap()), &[Direction::Right])
        .unwrap();
    fs::write(game.folder.path().join("data/replays/other.ron"), won.to_ron()).unwrap();
    let stars = |In(won): In<Replay>, mut scores: crate::model::scores::Scores| {
        scores.stars_for(won.level(), 1)
    };
    use bevy::prelude::In;
    let mut ask = || {
        game.frames(1);
        game.app.world_mut().run_system_cached_with(stars, won.clone()).unwrap()
    };
    assert_eq!(ask(), Stars::Pending);
    assert_eq!((0..10_000).map(|_| ask()).find(|&it| it != Stars::Pending), Some(Stars::Earned(3)));
}
