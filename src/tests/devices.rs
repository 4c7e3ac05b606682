use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use marble_core::Status;

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::saving::Preferences;
use crate::scene::board::Viewpoint;

impl Bench {
    pub fn pad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let known = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next();
        known.unwrap_or_else(|| world.spawn(Gamepad::default()).id())
    }

    pub fn buttons(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            let change = RawGamepadButtonChangedEvent::new(self.pad(), button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.frames(2);
        }
        self.settle()
    }

    fn stick(&mut self, axis: GamepadAxis, values: &[f32]) -> &mut Self {
        for &value in values {
            let change = RawGamepadAxisChangedEvent::new(self.pad(), axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
            self.frames(15);
        }
        self
    }

    fn tap(&mut self, code: KeyCode, typed: &str) -> &mut Self {
        [Pressed, Released]
            .into_iter()
            .for_each(|state| self.key(code, Key::Character(typed.into()), state, false));
        self.settle()
    }
}

#[test]
fn a_pad_alone_goes_from_the_title_through_a_win_and_the_menus() {
    use GamepadButton::*;
    let mut game = Bench::fresh();
    assert_eq!(game.buttons(&[South, DPadRight]).session().status(), Status::Won);
    assert_eq!(game.buttons(&[South, DPadRight, East]).moves(), "");
    assert!(game.says("Corner") && game.says("LB") && !game.says("Esc"));
    assert!(game.buttons(&[Start, DPadDown, DPadDown, South, DPadLeft]).says("60 %"));
    assert_eq!(game.buttons(&[East, East, RightTrigger]).moves(), "R");
}

#[test]
fn a_stick_tilts_once_for_each_push_however_it_trembles() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.stick(GamepadAxis::LeftStickY, &[-0.3, -0.8, -0.6])
        .press("z")
        .stick(GamepadAxis::LeftStickY, &[-1.0, -0.55, -0.9]);
    assert_eq!(game.moves(), "");
    game.stick(GamepadAxis::LeftStickY, &[0.0, -1.0, 0.0])
        .stick(GamepadAxis::LeftStickX, &[-1.0, 0.0]);
    assert_eq!(game.moves(), "DL");
}

#[test]
fn a_drag_tilts_once_for_each_leg_and_a_click_tilts_only_at_an_edge() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.point_at(Vec2::new(700.0, 200.0)).mouse(Pressed);
    for (x, y) in [(702.0, 260.0), (700.0, 330.0), (640.0, 332.0), (560.0, 330.0)] {
        game.point_at(Vec2::new(x, y));
    }
    assert_eq!(game.mouse(Released).settle().moves(), "DL");
    assert_eq!(
        game.click_at(Vec2::new(640.0, 340.0)).click_at(Vec2::new(640.0, 90.0)).moves(),
        "DLU"
    );
    assert_eq!(game.click("Undo").moves(), "DL");
}

#[test]
fn held_undo_repeats_and_stops_at_a_restart() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.press("DLrDLUR").key(KeyCode::Backspace, Key::Backspace, Pressed, false);
    assert_eq!((game.frames(60).moves().as_str(), game.session().steps_done()), ("", 3));
    game.key(KeyCode::Backspace, Key::Backspace, Released, false);
    assert_eq!(game.press("z").moves(), "DL");
}

#[test]
fn a_key_can_be_rebound_and_a_clash_is_shown() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(
        game.press("~")
            .click("Settings")
            .click("keys")
            .click("tilt_down 1")
            .press("h")
            .says("Clashes with Next move")
    );
    assert!(!game.press("\n").press("q").says("Clashes"));
    assert_eq!(game.press("~~~q").moves(), "D");
    assert_eq!(game.relaunch().press("\nzq").moves(), "D");
}

#[test]
fn a_large_board_zooms_and_pans_by_keys_and_by_pad() {
    let rows = format!("RO{} {}", ".".repeat(62), format!("{} ", ".".repeat(64)).repeat(63));
    let mut game = Bench::open(&rows, &[]);
    let whole = *game.get::<Viewpoint>();
    let zoomed = *game.press("+++").get::<Viewpoint>();
    let panned = *game.tap(KeyCode::KeyL, "l").get::<Viewpoint>();
    assert!(zoomed.is_zoomed() && panned != zoomed);
    assert_ne!(*game.stick(GamepadAxis::RightStickY, &[1.0, 0.0]).get::<Viewpoint>(), panned);
    assert_eq!(*game.press("0").get::<Viewpoint>(), whole);
    assert!(game.buttons(&[GamepadButton::RightTrigger2]).get::<Viewpoint>().is_zoomed());
}

#[test]
fn a_trackpad_pinches_to_zoom_and_pans_with_two_fingers() {
    let mut game = Bench::open(&format!("R{}O", ".".repeat(60)), &[]);
    let view = |game: &mut Bench| *game.settle().get::<Viewpoint>();
    let whole = view(game.point_at(Vec2::new(640.0, 340.0)));
    game.app.world_mut().write_message(bevy::input::gestures::PinchGesture(1.0));
    let zoomed = view(&mut game);
    let panned = view(game.scroll(MouseScrollUnit::Pixel, Vec2::new(80.0, 0.0)));
    assert!(!whole.is_zoomed() && zoomed.is_zoomed() && panned.is_zoomed() && panned != zoomed);
    assert_eq!(view(game.frames(10).scroll(MouseScrollUnit::Line, Vec2::new(0.0, -9.0))), whole);
}

#[test]
fn a_pad_button_is_rebound_by_exchange_and_kept_and_start_and_a_stay_as_they_are() {
    use GamepadButton::*;
    let mut game = Bench::fresh();
    game.click("Settings").click("keys").click("undo pad").buttons(&[Start]);
    assert!(game.get::<Preferences>().buttons.is_empty());
    game.click("undo pad").buttons(&[RightTrigger]);
    let mut game = game.relaunch();
    game.paste(EXAMPLE).settle();
    assert_eq!(game.buttons(&[DPadDown, DPadLeft, RightTrigger]).moves(), "D");
    assert_eq!(game.buttons(&[East]).moves(), "DL");
}

#[test]
fn the_stick_and_a_drag_tilt_at_the_thresholds_that_are_set() {
    for (stick, drag, moves) in [(65, 32, ""), (35, 32, "D"), (35, 12, "DL")] {
        let mut game = Bench::open(EXAMPLE, &[]);
        let mut settings = game.app.world_mut().resource_mut::<Preferences>();
        (settings.stick_threshold, settings.drag_threshold) = (stick, drag);
        game.stick(GamepadAxis::LeftStickY, &[-0.5, 0.0]);
        game.point_at(Vec2::new(660.0, 330.0)).mouse(Pressed).point_at(Vec2::new(640.0, 330.0));
        assert_eq!(game.mouse(Released).settle().moves(), moves);
    }
}

#[test]
fn two_fingers_that_are_counted_in_lines_pan_too_and_a_wheel_zooms() {
    let mut game = Bench::open(&format!("R{}O", ".".repeat(60)), &[]);
    game.point_at(Vec2::new(640.0, 340.0)).scroll(MouseScrollUnit::Line, Vec2::new(0.0, 4.0));
    assert!(game.get::<Viewpoint>().is_zoomed());
    for lines in [Vec2::new(-0.4, 0.0), Vec2::new(0.0, -0.37), Vec2::new(0.0, -9.0)] {
        game.scroll(MouseScrollUnit::Line, lines);
    }
    assert!(game.get::<Viewpoint>().is_zoomed() && game.get::<Viewpoint>().centre().x > 0.1);
}

#[test]
fn nothing_zooms_the_board_of_the_title() {
    let mut game = Bench::fresh();
    game.point_at(Vec2::new(850.0, 360.0))
        .scroll(MouseScrollUnit::Line, Vec2::new(0.0, 4.0))
        .press("+");
    assert!(!game.get::<Viewpoint>().is_zoomed());
}

#[test]
fn clicks_count_where_they_were_made_though_all_come_within_one_frame() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let window = game.press("DLURz").window();
    let [undo, redo] = ["undo", "redo"].map(|id| game.place_of(id).center());
    for position in [undo, undo, redo] {
        let moved = CursorMoved { window, position, delta: None };
        let world = game.app.world_mut();
        world.write_message(WindowEvent::CursorMoved(moved));
        for state in [Pressed, Released] {
            let button = MouseButtonInput { button: MouseButton::Left, state, window };
            world.write_message(WindowEvent::MouseButtonInput(button));
        }
    }
    assert_eq!(game.settle().moves(), "DL");
}

#[test]
fn a_double_click_on_next_level_opens_one_level_and_tilts_nothing() {
    use bevy::input::ButtonState::{Pressed, Released};
    for frames_between in [0, 2, 8] {
        let mut game = Bench::open(
            r#"Pack(levels: [(rows: ["R.O"]), (name: "B", rows: ["R..", "..O"]), (rows: ["RO"])])"#,
            &[],
        );
        let next = game.press("\nR").place_of("next-level").center();
        game.point_at(next).mouse(Pressed).mouse(Released).frames(frames_between);
        game.mouse(Pressed).mouse(Released).settle();
        assert_eq!((game.session().level().name(), &*game.moves()), ("B", ""), "{frames_between}");
        assert_eq!(game.frames(20).click_at(next).moves(), "R");
    }
}
