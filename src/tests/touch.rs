//! Fingers, and a phone that is tilted.

use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::bench::Bench;
use super::{ALL_SEVEN, EXAMPLE};
use crate::model::saving::Preferences;
use crate::model::screens::Screen;
use crate::platform::state::{Incoming, Phone};
use crate::scene::board::{BoardCamera, HeldLean, Stage, Viewpoint, above};
use crate::ui::dialogs::{Dialog, Dialogs};

const PHONE: Vec2 = Vec2::new(360.0, 640.0);

impl Bench {
    /// Without running a frame.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window();
        self.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id });
        self
    }

    pub fn hear_of(&mut self, news: Incoming) -> &mut Self {
        self.app.world_mut().write_message(news);
        self.frames(2)
    }

    fn on_a_phone(mut self) -> Self {
        self.resize(PHONE).hear_of(Incoming::Handheld(true)).settle();
        self
    }

    /// Within one frame.
    fn tap_at(&mut self, place: Vec2) -> &mut Self {
        self.touch(1, Started, place).touch(1, Ended, place)
    }

    fn tap_on(&mut self, id: &str) -> &mut Self {
        let place = self.place_of(id).center();
        self.tap_at(place).settle()
    }

    fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(1, Started, from);
        for step in 1..=5 {
            self.touch(1, Moved, from + by * step as f32 / 5.0).frames(1);
        }
        self.touch(1, Ended, from + by)
    }

    pub fn middle_of_cell(&mut self, cell: Cell) -> Vec2 {
        let find = move |camera: BoardCamera, stage: Res<Stage>| {
            camera.to_interface(above(stage.centre_of(cell), 0.0))
        };
        bevy::ecs::system::RunSystemOnce::run_system_once(self.app.world_mut(), find).unwrap()
    }

    fn scrolled(&mut self) -> f32 {
        self.all::<ScrollPosition, ()>().iter().map(|it| it.y).sum()
    }
}

#[test]
fn a_swipe_tilts_once_wherever_it_begins_and_presses_nothing() {
    let mut game = Bench::open(EXAMPLE, &[]).on_a_phone();
    game.swipe(PHONE / 2.0, Vec2::Y * 250.0).settle();
    let restart = game.place_of("restart").center();
    game.swipe(restart, Vec2::NEG_X * 40.0).settle();
    game.swipe(Vec2::new(100.0, 20.0), Vec2::X * 200.0).settle();
    assert_eq!(game.moves(), "DLR");
    game.tap_at(Vec2::new(8.0, 300.0)).settle();
    assert_eq!(game.moves(), "DLR");
}

#[test]
fn the_board_leans_with_a_finger_and_comes_back_if_that_does() {
    let mut game = Bench::open(EXAMPLE, &[]).on_a_phone();
    game.touch(1, Started, PHONE / 2.0).touch(1, Moved, PHONE / 2.0 + Vec2::Y * 25.0).frames(8);
    assert!(game.get::<HeldLean>().shown.y > 0.03);
    game.touch(1, Canceled, PHONE / 2.0).settle();
    assert_eq!((game.get::<HeldLean>().shown, game.moves()), (Vec2::ZERO, String::new()));
}

#[test]
fn two_taps_within_a_frame_both_count() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.press("DLU");
    let mut game = game.on_a_phone();
    let undo = game.place_of("undo").center();
    game.tap_at(undo).tap_at(undo).settle();
    assert_eq!(game.moves(), "D");
}

#[test]
fn keys_are_named_only_until_a_finger_is_used_and_again_after_a_key() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.says("Esc"));
    assert!(!game.tap_on("help").says("Esc") && game.says("Next: "));
    assert!(game.press("D").says("Esc"));
}

#[test]
fn two_fingers_zoom_and_pan_and_make_no_move() {
    let board = format!("R{} ", ".".repeat(29)) + &format!("{}O ", ".".repeat(29)).repeat(29);
    let mut game = Bench::open(&board, &[]).on_a_phone();
    let at = |x: f32| Vec2::new(x, 250.0);
    game.touch(1, Started, at(160.0)).touch(2, Started, at(200.0));
    game.touch(1, Moved, at(120.0)).frames(1).touch(2, Moved, at(240.0)).frames(2);
    let before = game.get::<Viewpoint>().centre();
    game.touch(1, Moved, at(60.0)).frames(1).touch(2, Moved, at(180.0)).frames(1);
    game.touch(1, Ended, at(60.0)).touch(2, Moved, at(300.0)).touch(2, Ended, at(300.0)).settle();
    assert!(
        game.get::<Viewpoint>().is_zoomed() && game.get::<Viewpoint>().centre().x > before.x + 1.0
    );
    assert_eq!(game.moves(), "");
}

#[test]
fn a_list_runs_on_after_the_finger_and_nothing_in_it_is_pressed() {
    let mut game = Bench::fresh().on_a_phone();
    game.go(crate::model::navigation::Destination::Levels(super::run::chapter("attic"), None))
        .settle()
        .swipe(PHONE / 2.0, Vec2::NEG_Y * 60.0)
        .frames(1);
    let dragged = game.scrolled();
    assert!((40.0..90.0).contains(&dragged), "{dragged}");
    assert!(game.settle().scrolled() > dragged + 40.0);
    assert_eq!(*game.get::<Screen>(), Screen::Levels);
}

#[test]
fn a_long_press_tells_of_a_piece() {
    let mut game = Bench::open(ALL_SEVEN, &[]);
    game.press("xxx");
    let mut game = game.on_a_phone();
    let grid = game.get::<Stage>().grid.clone();
    let felt = game.middle_of_cell(grid.cells().find(|&it| grid[it] == Tile::Felt).unwrap());
    assert!(!game.touch(1, Started, felt).frames(5).says("Felt"));
    assert!(game.frames(15).says("Felt"));
}

#[test]
fn a_finger_paints_and_drags_the_timeline() {
    let mut game = Bench::open("R...... ....... ......O", &["--edit"]).on_a_phone();
    let [from, to, alone] =
        [(1, 1), (1, 4), (0, 6)].map(|(row, column)| game.middle_of_cell(Cell::new(row, column)));
    game.swipe(from, to - from).settle().tap_at(alone).settle();
    assert_eq!(game.sketch().grid.count(Tile::Wall), 5);
    assert_eq!(game.tap_on("undo").tap_on("undo").sketch().grid.count(Tile::Wall), 0);

    let mut game = Bench::open(EXAMPLE, &["--solution"]).on_a_phone();
    let line = game.place_of("timeline");
    game.swipe(line.center(), Vec2::NEG_X * line.width() / 2.0).settle();
    assert_eq!(game.moves(), "");
}

#[test]
fn turning_the_phone_in_mid_roll_loses_nothing() {
    let mut game = Bench::open(EXAMPLE, &[]).on_a_phone();
    game.swipe(PHONE / 2.0, Vec2::Y * 40.0).frames(1).resize(PHONE.yx()).settle();
    assert_eq!(game.moves(), "D");
    game.assert_drawn_as_in_session();
}

#[test]
fn tilting_the_phone_is_offered_once_and_plays_only_when_chosen() {
    let mut game = Bench::fresh().on_a_phone();
    game.tap_on("play").hear_of(Incoming::Tipped(1.0, 0.0)).settle();
    assert_eq!((game.moves().len(), game.get::<Dialogs>().top()), (0, None));
    let route = marble_core::Solver::new().solve(game.session().level().board());
    game.press(&marble_core::format_moves(route.route().unwrap())).press("\n");
    assert_eq!(game.get::<Dialogs>().top(), Some(Dialog::Question));
    assert!(game.tap_on("sensor-accept").get::<Phone>().is_tilted);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X] {
        game.hear_of(Incoming::Tipped(way.x, way.y)).settle();
    }
    assert_ne!(game.moves(), "");
    assert!(game.hear_of(Incoming::SensorRefused).says("Swipe to play"));
    assert_eq!(game.get::<Preferences>().tilts_the_phone, Some(false));
    assert!(!game.press("r").get::<Dialogs>().is_open());
}

#[test]
fn a_button_that_is_held_is_pressed_and_a_card_is_only_chosen() {
    let mut game = Bench::fresh().on_a_phone();
    let hold = |game: &mut Bench, id: &str| {
        let place = game.place_of(id).center();
        *game.touch(1, Started, place).frames(25).touch(1, Ended, place).settle().get::<Screen>()
    };
    assert_eq!(hold(&mut game, "levels"), Screen::Map);
    assert_eq!(hold(&mut game, "chapter first-rolls"), Screen::Levels);
    assert_eq!((hold(&mut game, "level 2"), game.focused_id()), (Screen::Levels, "level 2"));
}
