//! What other desktops send, and what they need of the game.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use bevy::clipboard::ClipboardError;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::NonSendMarker;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{Render, RenderApp};
use bevy::time::{TimeUpdateStrategy, create_time_channels};
use bevy::window::RequestRedraw;

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::saving::Preferences;
use crate::platform::host::Host;
use crate::platform::state::WindowState;
use crate::scene::board::Viewpoint;

impl Bench {
    fn change_window(&mut self, change: impl FnOnce(&mut Window)) -> &mut Self {
        let window = self.window();
        change(&mut self.app.world_mut().get_mut::<Window>(window).unwrap());
        self
    }

    fn change_state(&mut self, change: impl FnOnce(&mut WindowState)) -> &mut Self {
        change(&mut self.app.world_mut().resource_mut());
        self.frames(2)
    }

    fn type_key(&mut self, key_code: KeyCode, typed: &str) -> &mut Self {
        for state in [Pressed, Released] {
            let (logical_key, text, window) =
                (Key::Character(typed.into()), Some(typed.into()), self.window());
            let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
            self.app.world_mut().write_message(input);
        }
        self.frames(2)
    }

    fn switch_layout(&mut self) -> &mut Self {
        self.key(KeyCode::AltLeft, Key::Alt, Pressed, false);
        self.key(KeyCode::ShiftLeft, Key::Shift, Pressed, false);
        self.key(KeyCode::AltLeft, Key::Meta, Released, false);
        self.key(KeyCode::ShiftLeft, Key::Shift, Released, false);
        self.frames(1)
    }
}

fn naming_a_level() -> Bench {
    let mut game = Bench::open("R.O", &["--edit"]);
    game.click("Details").click("Name");
    game
}

/// On macOS the system that makes the window's surface is such a one, and panics on any other thread.
#[test]
fn a_render_system_that_needs_the_main_thread_gets_it() {
    let threads = Arc::new(Mutex::new(Vec::new()));
    let (seen, mut renderer, mut app) = (Arc::clone(&threads), SubApp::new(), App::new());
    renderer.update_schedule = Some(Render.intern());
    renderer.add_systems(Render, move |_: NonSendMarker| {
        seen.lock().unwrap().push(std::thread::current().id())
    });
    app.insert_sub_app(RenderApp, renderer);
    app.add_plugins((TaskPoolPlugin::default(), PipelinedRenderingPlugin));
    crate::platform::setup::run_systems_on_one_thread(&mut app);
    app.finish();
    app.cleanup();
    (0..3).for_each(|_| app.update());
    // Dropping it would wait for the last frame, which waits for this thread.
    std::mem::forget(app);
    assert_eq!(threads.lock().unwrap()[..2], [std::thread::current().id(); 2]);
}

#[test]
fn the_first_frame_after_a_sleep_does_not_take_its_time_from_the_last_one_drawn() {
    let (renderer, receiver) = create_time_channels();
    let mut game = Bench::open(EXAMPLE, &[]);
    game.app.insert_resource(receiver).insert_resource(TimeUpdateStrategy::Automatic);
    renderer.0.send(game.app.world().resource::<Time<Real>>().startup()).unwrap();
    let woken = Instant::now();
    game.app.update();
    assert!(game.app.world().resource::<Time<Real>>().last_update() >= Some(woken));
}

#[test]
fn keys_work_after_alt_comes_up_as_meta() {
    assert_eq!(Bench::open(EXAMPLE, &[]).switch_layout().press("DL").moves(), "DL");
    assert_eq!(
        naming_a_level().switch_layout().type_key(KeyCode::KeyA, "a").press("\n").sketch().name,
        "a"
    );
}

#[test]
fn one_control_key_still_counts_when_the_other_comes_up() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.key(KeyCode::ControlRight, Key::Control, Pressed, false);
    assert!(game.command("").press("c").clipboard().is_some());
}

#[test]
fn a_field_takes_option_characters_and_shortcuts_on_a_cyrillic_layout() {
    let mut game = naming_a_level();
    game.type_key(KeyCode::KeyX, "ч").key(KeyCode::ControlLeft, Key::Control, Pressed, false);
    // Ctrl+A, so that what comes next replaces everything.
    game.type_key(KeyCode::KeyA, "ф").key(KeyCode::ControlLeft, Key::Control, Released, false);
    game.key(KeyCode::AltLeft, Key::Alt, Pressed, false);
    game.type_key(KeyCode::KeyS, "ß").type_key(KeyCode::KeyL, "@").type_key(KeyCode::KeyF, "f");
    game.key(KeyCode::AltLeft, Key::Alt, Released, false);
    assert_eq!(game.press("\n").sketch().name, "ß@");
}

#[test]
fn keys_for_the_input_method_stay_there_and_a_syllable_in_the_making_is_kept() {
    let mut game = naming_a_level();
    let window = game.window();
    game.app.world_mut().write_message(Ime::Commit { window, value: "구".into() });
    game.app.world_mut().write_message(Ime::Preedit {
        window,
        value: "슬".into(),
        cursor: Some((3, 3)),
    });
    for code in [KeyCode::Escape, KeyCode::Enter] {
        game.settle().key(code, Key::Process, Pressed, false);
    }
    assert_eq!(game.settle().focused(), "Name");
    assert_eq!(game.click("OK").sketch().name, "구슬");
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let mut tilt = |focused| {
        game.change_window(|it| it.focused = focused).buttons(&[GamepadButton::DPadDown]).moves()
    };
    assert_eq!([tilt(false), tilt(true)], ["", "D"]);
}

#[test]
fn two_fingers_pan_as_far_at_any_scale_factor() {
    let panned = |scale: f32| {
        let mut game = Bench::open(&format!("R{}O", ".".repeat(60)), &[]);
        game.change_window(|it| it.resolution.set_scale_factor_and_apply_to_physical_size(scale));
        game.resize(Vec2::new(1280.0, 720.0)).press("++++").point_at(Vec2::new(640.0, 340.0));
        game.scroll(MouseScrollUnit::Pixel, Vec2::X * 80.0 * scale)
            .settle()
            .get::<Viewpoint>()
            .centre()
            .x
    };
    assert!(panned(1.0) < -1.0 && (panned(2.0) / panned(1.0) - 1.0).abs() < 0.02);
}

#[test]
fn each_failure_of_the_clipboard_is_named() {
    for (error, words) in [
        (ClipboardError::ContentNotAvailable, "holds no text"),
        (ClipboardError::ClipboardOccupied, "Another program"),
        (ClipboardError::ClipboardNotSupported, "no clipboard"),
    ] {
        let mut game = Bench::fresh();
        game.app.world_mut().resource_mut::<Host>().paste =
            Box::new(move |_| Some(Err(error.clone())));
        assert!(game.command("v").settle().says(words), "{words}");
    }
}

#[test]
fn a_folder_is_shown_off_the_frame() {
    let mut game = Bench::fresh();
    game.app.world_mut().resource_mut::<Host>().show_folder = std::sync::Arc::new(|_| {
        Err(std::io::Error::other(std::thread::current().name().unwrap_or("on a job's thread")))
    });
    assert!(game.click("My levels").click("Open folder").says("on a job's thread"));
}

#[test]
fn a_hidden_window_asks_for_no_frames_though_a_replay_is_playing() {
    let mut game = Bench::open(EXAMPLE, &["--solution"]);
    game.send("\n").frames(3);
    let mut asks_for_frames = |is_hidden| {
        game.change_state(|it| it.is_hidden = is_hidden)
            .app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        !game.frames(1).get::<Messages<RequestRedraw>>().is_empty()
    };
    assert_eq!([asks_for_frames(true), asks_for_frames(false)], [false, true]);
}

#[test]
fn the_window_fits_its_monitor_and_remembers_only_a_size_that_the_player_gave_it() {
    let opened = |game: &mut Bench, room: Vec2| {
        game.change_state(|it| it.room = Some(room)).all::<Window, ()>()[0].size()
    };
    let (small, large) = (Vec2::new(853.0, 480.0), Vec2::new(1920.0, 1080.0));
    let mut game = Bench::fresh();
    assert_eq!(opened(&mut game, small), small);
    let mut game = game.relaunch();
    assert_eq!(opened(&mut game, large), Vec2::new(1280.0, 720.0));
    game.resize(Vec2::new(1000.0, 700.0)).change_state(|it| it.is_full_screen = true).resize(large);
    assert!(game.get::<Preferences>().full_screen);
    assert_eq!(opened(&mut game.relaunch(), large), Vec2::new(1000.0, 700.0));
}

#[test]
fn a_space_or_a_digit_that_comes_with_the_end_of_a_syllable_follows_it() {
    let mut game = naming_a_level();
    let window = game.window();
    let ime = |game: &mut Bench, ime: Ime| {
        game.app.world_mut().write_message(ime.clone());
        game.app.world_mut().write_message(bevy::window::WindowEvent::Ime(ime));
    };
    for (syllable, logical_key, text) in
        [("구", Key::Space, " "), ("슬", Key::Character("2".into()), "2")]
    {
        ime(&mut game, Ime::Preedit { window, value: syllable.into(), cursor: Some((3, 3)) });
        ime(game.frames(2), Ime::Preedit { window, value: String::new(), cursor: None });
        ime(&mut game, Ime::Commit { window, value: syllable.into() });
        let key = KeyboardInput {
            key_code: KeyCode::F35,
            logical_key,
            state: Pressed,
            text: Some(text.into()),
            repeat: false,
            window,
        };
        game.app.world_mut().write_message(key.clone());
        game.app.world_mut().write_message(bevy::window::WindowEvent::KeyboardInput(key));
        game.frames(2);
    }
    assert_eq!(game.click("OK").sketch().name, "구 슬2");
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Bench::fresh();
    let (window, world) = (game.window(), game.app.world_mut());
    let monitor = world.spawn_empty().id();
    world.entity_mut(window).insert(bevy::window::OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert_eq!(game.frames(2).all::<Window, ()>().len(), 1);
}

/// Bevy draws a frame whenever the wait has changed.
#[test]
fn a_notice_sets_its_alarm_and_lets_the_game_sleep() {
    let mut game = Bench::open("R.O", &[]);
    game.command("c").settle();
    let waits = [(); 3].map(|()| game.frames(1).get::<bevy::winit::WinitSettings>().focused_mode);
    assert!(game.says("opied") && (waits[0] == waits[1] || waits[1] == waits[2]), "{waits:?}");
}

#[test]
fn the_music_rests_when_nobody_is_there() {
    let mut game = Bench::open("R..O", &[]);
    let is_playing = |game: &mut Bench| game.get::<crate::scene::audio::Music>().is_playing();
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_secs(60),
    ));
    assert!(
        is_playing(game.frames(3))
            && !is_playing(game.frames(3))
            && is_playing(game.send("h").frames(1))
    );
}

#[test]
fn a_shortcut_within_one_frame_types_no_letter_while_an_input_method_is_heard() {
    use bevy::input::ButtonState::Released;
    use bevy::window::WindowEvent;
    let mut game = naming_a_level();
    let (window, letter) = (game.window(), || Key::Character("c".into()));
    let world = game.app.world_mut();
    world.write_message(WindowEvent::Ime(Ime::Preedit {
        window,
        value: String::new(),
        cursor: None,
    }));
    for (key_code, logical_key, state) in [
        (KeyCode::ControlLeft, Key::Control, Pressed),
        (KeyCode::KeyC, letter(), Pressed),
        (KeyCode::KeyC, letter(), Released),
        (KeyCode::ControlLeft, Key::Control, Released),
    ] {
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        world.write_message(key.clone());
        world.write_message(WindowEvent::KeyboardInput(key));
    }
    assert_eq!(game.settle().click("OK").sketch().name, "");
}
