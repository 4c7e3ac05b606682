//! Seeded random input through every screen. `MONKEY_ACTIONS` and `MONKEY_SEED` ask for a longer run.

use std::collections::BTreeSet;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use marble_core::Document;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::bench::Bench;
use super::{ALL_SEVEN, EXAMPLE};
use crate::model::navigation::{Destination, Navigate};
use crate::model::opening::{Source, destination};
use crate::model::screens::Screen;
use crate::scene::animation::Motions;
use crate::scene::board::Stage;
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::file_queue::in_turn;
use crate::ui::interface::{Focus, Id, UiControl};
use strum::EnumCount;

const ACTIONS_IN_A_LIFE: u64 = 2000;
const PACK: &str =
    r#"Pack(name: "구슬", levels: [(rows: ["R.O"]), (rows: ["RB", ".O"], move_limit: 1)])"#;
const REPLAY: &str = r#"Replay(level: (rows: ["R..", "B#.", "..O"]), moves: "RLRD")"#;
const RESULTS: &str = include_str!("../../crates/marble-core/tests/samples/results-3.ron");
const TEXTS: [&str; 11] = [
    EXAMPLE,
    ALL_SEVEN,
    r#"(rows: ["R1#1%~", "S>_DC."])"#,
    PACK,
    REPLAY,
    "R.O",
    "RB.O",
    "RRBB.. .O..O. R#B#R.",
    "Level(",
    "ME1-0",
    "\0\u{202e}",
];
/// How the game is started: on a file that holds this, with these flags.
pub const STARTS: [(&str, &[&str]); 9] = [
    (EXAMPLE, &[]),
    (EXAMPLE, &["--edit"]),
    (PACK, &[]),
    (PACK, &["--edit"]),
    (REPLAY, &[]),
    (EXAMPLE, &["--solution"]),
    (ALL_SEVEN, &[]),
    (ALL_SEVEN, &["--edit"]),
    (ALL_SEVEN, &["--solution"]),
];

pub struct Monkey {
    pub game: Bench,
    dice: ChaCha8Rng,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let (text, flags) = STARTS[seed as usize % STARTS.len()];
        Self { game: Bench::open(text, flags), dice: ChaCha8Rng::seed_from_u64(seed) }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())].clone()
    }

    fn spread(&mut self, most: f32) -> f32 {
        most * (self.below(2001) as f32 / 1000.0 - 1.0)
    }

    pub fn place(&mut self) -> (Screen, Option<Dialog>) {
        (*self.game.get::<Screen>(), self.game.get::<Dialogs>().top())
    }

    fn anywhere(&mut self) -> Vec2 {
        let middle = self.game.all::<Window, ()>()[0].size() / 2.0;
        middle + Vec2::new(self.spread(middle.x), self.spread(middle.y))
    }

    fn text(&mut self) -> String {
        match self.below(12) {
            0 => {
                format!("R{} ", ".".repeat(63)).repeat(2)
                    + &format!("{}O ", "#.".repeat(31) + ".").repeat(62)
            }
            _ => self.pick(&TEXTS).to_owned(),
        }
    }

    fn act(&mut self) {
        match self.below(100) {
            0..38 => {
                let key = self.pick(b"UDLRUDLRUDLR\n\n\n\t\t~ zzyrhgnmb,.vt123456789+-0ik");
                self.game.send(&char::from(key).to_string());
            }
            38..42 => self.type_an_odd_key(),
            42..48 => self.use_fingers(),
            48..64 => {
                let controls = self.game.all::<UiGlobalTransform, With<UiControl>>();
                let place = self.pick(&controls).translation;
                self.game.point_at(place).mouse(Pressed).mouse(Released);
            }
            64..72 => {
                let button = self.pick(&[
                    MouseButton::Left,
                    MouseButton::Left,
                    MouseButton::Right,
                    MouseButton::Middle,
                ]);
                let (from, to) = (self.anywhere(), self.anywhere());
                self.game.point_at(from).mouse_button(button, Pressed).point_at(to);
                // Sometimes the button stays down through whatever comes next.
                if self.below(4) > 0 {
                    self.game.mouse_button(button, Released);
                }
            }
            72..90 => self.work_the_pad(),
            90..95 => {
                if self.below(3) == 0 {
                    let text = self.text();
                    self.game.put_on_clipboard(&text);
                }
                let key = self.pick(&["c", "v", "s", "s", "z", "y", "f"]);
                self.game.command(key);
            }
            95..97 => {
                let unit = self.pick(&[MouseScrollUnit::Line, MouseScrollUnit::Pixel]);
                let by = Vec2::new(self.spread(9.0), self.spread(9.0));
                self.game.scroll(unit, by);
            }
            97 => {
                let sizes = [
                    (800, 600),
                    (800, 600),
                    (1280, 720),
                    (1280, 720),
                    (1920, 1080),
                    (801, 1200),
                    (360, 640),
                    (844, 390),
                    (1, 1),
                ];
                let size = UVec2::from(self.pick(&sizes));
                self.game.resize(size.as_vec2());
            }
            98 if self.below(2) == 0 => self.stray(),
            _ => self.change_the_file(),
        }
        // With no frame between them, inputs arrive together.
        let frames = self.pick(&[0, 1, 1, 2]);
        self.game.frames(frames);
        if self.below(3) > 0 {
            self.wait_or_cancel();
        }
    }

    /// To a screen that only a long chain of right presses would reach, such as winning the campaign.
    fn stray(&mut self) {
        let results = Document::parse(RESULTS.as_bytes()).unwrap();
        let far = [Destination::Finale, Destination::Replays, destination(results, Source::Pasted)];
        let destination = self.pick(&far);
        self.game.with_commands(|commands| {
            in_turn(commands, |world| world.trigger(Navigate::To(destination)))
        });
    }

    /// They may stay down, lift out of turn, or lift without having touched.
    fn use_fingers(&mut self) {
        let controls = self.game.all::<UiGlobalTransform, With<UiControl>>();
        let (finger, mut place) = (self.pick(&[1, 1, 1, 2, 3]), self.pick(&controls).translation);
        self.game.touch(finger, TouchPhase::Started, place);
        for _ in 0..self.pick(&[0, 0, 1, 3]) {
            place = self.anywhere();
            let frames = self.pick(&[0, 1, 1, 14]);
            self.game.frames(frames).touch(finger, TouchPhase::Moved, place);
        }
        let phase = self.pick(&[TouchPhase::Ended, TouchPhase::Ended, TouchPhase::Canceled]);
        for finger in 1..=self.pick(&[0, 1, 3, 3, 3]) {
            self.game.touch(finger, phase, place);
        }
    }

    fn type_an_odd_key(&mut self) {
        let typed = self.pick(&["7", "é", "구", "/", "\"", "\\"]);
        let (key_code, logical_key) = self.pick(&[
            (KeyCode::Delete, Key::Delete),
            (KeyCode::Backspace, Key::Backspace),
            (KeyCode::Home, Key::Home),
            (KeyCode::End, Key::End),
            (KeyCode::PageDown, Key::PageDown),
            (KeyCode::F11, Key::F11),
            (KeyCode::KeyQ, Key::Character(typed.into())),
            (KeyCode::KeyW, Key::Character(typed.into())),
        ]);
        for state in [Pressed, Released] {
            let (logical_key, text, window) =
                (logical_key.clone(), Some(typed.into()), self.game.window());
            self.game.app.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
    }

    fn work_the_pad(&mut self) {
        let pad = self.game.pad();
        let events: Vec<RawGamepadEvent> = if self.below(4) == 0 {
            let axis = self.pick(&GamepadAxis::all());
            [self.spread(1.0), 0.0]
                .map(|value| RawGamepadAxisChangedEvent::new(pad, axis, value).into())
                .into()
        } else {
            let button = self.pick(&GamepadButton::all());
            [1.0, 0.0]
                .map(|value| RawGamepadButtonChangedEvent::new(pad, button, value).into())
                .into()
        };
        for event in events {
            self.game.app.world_mut().write_message(event);
            self.game.frames(1);
        }
    }

    /// Rewrites the file that the game was started on, and may drop it on the window.
    fn change_the_file(&mut self) {
        let (path_buf, text) = (self.game.folder.path().join("board.ron"), self.text());
        std::fs::write(&path_buf, text).unwrap();
        if self.below(3) == 0 {
            let window = self.game.window();
            self.game
                .app
                .world_mut()
                .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
    }

    /// Work on a large board can take minutes.
    pub fn wait_or_cancel(&mut self) {
        for _ in 0..200 {
            if self.place().1 != Some(Dialog::Waiting) {
                return;
            }
            self.game.frames(1);
        }
        let is_over = self.place().1 != Some(Dialog::Waiting);
        // By its id, since the language may have been changed.
        let can_cancel = self.game.all::<Id, With<UiControl>>().iter().any(|id| id.0 == "cancel");
        assert!(is_over || can_cancel, "a wait with nothing to show");
        self.game.send("~").frames(3);
    }

    fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        for _ in 0..200_000 {
            if holds(self) {
                return;
            }
            self.game.frames(1);
        }
        panic!("stuck at {:?}", self.place());
    }

    fn assert_the_board_is_drawn_as_it_is(&mut self) {
        self.game.frames(12);
        self.wait_until(|monkey| {
            if monkey.place() == (Screen::Viewer, None) && !monkey.game.get::<Motions>().are_over()
            {
                // A step back also stops a loop, which might never rest.
                monkey.game.command("z").frames(20);
            }
            monkey.game.frames(1);
            !matches!(monkey.place().0, Screen::Title | Screen::Play | Screen::Viewer)
                || monkey.game.get::<Motions>().are_over()
        });
        match self.place().0 {
            Screen::Title | Screen::Play | Screen::Viewer => {
                assert_eq!(
                    self.game.get::<Stage>().grid,
                    *self.game.session().level().board().grid()
                );
                self.game.assert_drawn_as_in_session();
            }
            Screen::Editor => assert_eq!(self.game.get::<Stage>().grid, self.game.sketch().grid),
            _ => {}
        }
    }

    /// With Esc, Tab and Enter alone, since any other key may have been rebound.
    fn assert_a_way_out(&mut self) {
        const EXITS: [&str; 4] =
            ["main-menu", "editor-back-to-pack", "editor-leave", "unsaved-keep"];
        self.game.frames(12);
        let mut trail: Vec<(_, String, &str)> = Vec::new();
        for _ in 0..120 {
            self.wait_or_cancel();
            if self.place() == (Screen::Title, None) {
                return;
            }
            let is_exit = |(control, id): (&UiControl, &Id)| {
                EXITS.contains(&id.0.as_str()) && !control.skips_focus
            };
            let world = self.game.app.world_mut();
            // An exit that Tab has not come to by now lies behind a dialog.
            let tabs = trail.iter().rev().take_while(|(.., key)| *key == "\t").count();
            let is_offered =
                tabs < 12 && world.query::<(&UiControl, &Id)>().iter(world).any(is_exit);
            let key = match EXITS.contains(&self.game.focused_id()) {
                true => "\n",
                false if is_offered && self.game.get::<Focus>().current().is_some() => "\t",
                false => "~",
            };
            trail.push((self.place(), self.game.focused_id().to_owned(), key));
            self.game.send(key).frames(3);
        }
        panic!("no way out: {trail:?}");
    }
}

#[test]
fn a_monkey_breaks_nothing_and_is_never_trapped() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (first_seed, lives) =
        (setting("MONKEY_SEED", 0), setting("MONKEY_ACTIONS", 18_000).div_ceil(ACTIONS_IN_A_LIFE));
    let mut seen = BTreeSet::new();
    for seed in first_seed..first_seed + lives {
        println!("MONKEY_SEED={seed}");
        let mut monkey = Monkey::new(seed);
        let has_a_reader = seed % 3 == 0;
        if has_a_reader {
            monkey.game.listen();
        }
        for done in 1..=ACTIONS_IN_A_LIFE {
            monkey.act();
            if has_a_reader {
                monkey.game.assert_the_tree_is_whole();
            }
            let (screen, dialog) = monkey.place();
            seen.insert(
                dialog.map_or(format!("{screen:?} screen"), |dialog| format!("{dialog:?} dialog")),
            );
            if done % 50 == 0 {
                monkey.assert_the_board_is_drawn_as_it_is();
            }
            if done % 125 == 0 {
                monkey.assert_a_way_out();
            }
        }
    }
    println!("seen: {seen:?}");
    if lives >= 5 {
        assert_eq!(
            seen.iter().filter(|place| place.ends_with("screen")).count(),
            Screen::COUNT,
            "{seen:?}"
        );
    }
}
