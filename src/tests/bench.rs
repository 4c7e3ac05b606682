//! The game on a test bench: a fixed clock, injected input, and ways to read the screen.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::clipboard::ClipboardError;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_tweening::TweenAnim;
use clap::Parser;
use marble_core::{Session, format_moves};
use marble_picture::beats::posture_at_rest;
use marble_store::{DataFolder, Disk};

use super::nothing_lost::flaky::Flaky;
use super::off_the_frame::{OffTheFrame, as_a_frame};
use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::game::Game;
use crate::model::screens::Screen;
use crate::platform::arguments::Arguments;
use crate::platform::host::Host;
use crate::platform::jobs::Jobs;
use crate::scene::board::{BoardMarble, Pose, Stage};
use crate::scene::pieces::{BoardPiece, Posture};
use crate::ui::file_queue::FileQueue;
use crate::ui::interface::{Focus, Id, Spoken, UiControl};

pub struct Bench {
    pub app: App,
    pub folder: tempfile::TempDir,
    /// Stands in for the real one.
    clipboard: Arc<Mutex<Option<String>>>,
}

impl Bench {
    /// The game opened on a file that holds `text`.
    pub fn open(text: &str, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("board.ron");
        std::fs::write(&file, text).unwrap();
        Self::launch(folder, &[&[file.to_str().unwrap()], flags].concat())
    }

    pub fn fresh() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), &[])
    }

    pub fn launch(folder: tempfile::TempDir, flags: &[&str]) -> Self {
        let data = folder.path().join("data");
        Self::launch_on(folder, &data, flags)
    }

    /// With `storage` in place of the disk.
    pub fn on(storage: &Flaky) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        Self::start(folder, &data, &[], Some(DataFolder::new(OffTheFrame(storage.clone()))))
    }

    pub fn launch_on(folder: tempfile::TempDir, data: &std::path::Path, flags: &[&str]) -> Self {
        Self::start(folder, data, flags, None)
    }

    fn start(
        folder: tempfile::TempDir,
        data: &std::path::Path,
        flags: &[&str],
        stand_in: Option<DataFolder>,
    ) -> Self {
        let arguments = [&["marble-escape", "--data-dir", data.to_str().unwrap()], flags].concat();
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins = crate::platform::setup::plugins(say!("game-name").into())
            .set(no_renderer)
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(40)));
        let mut launch = Arguments::parse_from(arguments).prepare().unwrap();
        launch.data = stand_in.unwrap_or_else(|| DataFolder::new(OffTheFrame(Disk::at(data))));
        launch.install(&mut app);
        let clipboard: Arc<Mutex<Option<String>>> = Arc::default();
        let (copied, pasted) = (Arc::clone(&clipboard), Arc::clone(&clipboard));
        let Host { watcher, can, .. } = app.world().resource::<Host>();
        app.insert_resource(Host {
            watcher: watcher.clone(),
            can: *can,
            site: None,
            keyboard_layout: Box::new(default),
            copy: Box::new(move |_, text| {
                *copied.lock().unwrap() = Some(text);
                Some(Ok(()))
            }),
            paste: Box::new(move |_| {
                Some(pasted.lock().unwrap().clone().ok_or(ClipboardError::ContentNotAvailable))
            }),
            show_folder: Arc::new(|_| Ok(())),
            choose_file: Arc::new(|_| Box::pin(async { crate::platform::host::Chosen::NoDialog })),
        });
        app.finish();
        app.cleanup();
        let mut bench = Self { app, folder, clipboard };
        bench.settle();
        bench
    }

    /// Quits, and starts again on the same data.
    pub fn relaunch(self) -> Self {
        drop(self.app);
        Self::launch(self.folder, &[])
    }

    pub fn window(&mut self) -> Entity {
        self.app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(self.app.world())
            .unwrap()
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.app.world_mut().write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
        self.frames(2)
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.mouse_button(MouseButton::Left, state)
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        let input = MouseButtonInput { button, state, window: self.window() };
        self.app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
        self.frames(1)
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, by: Vec2) -> &mut Self {
        let wheel = MouseWheel {
            unit,
            x: by.x,
            y: by.y,
            window: self.window(),
            phase: bevy::input::touch::TouchPhase::Moved,
        };
        self.app.world_mut().write_message(WindowEvent::MouseWheel(wheel));
        self.frames(1)
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        let window = self.window();
        let world = self.app.world_mut();
        world.get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        world.write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.frames(1)
    }

    /// With Ctrl held.
    pub fn command(&mut self, keys: &str) -> &mut Self {
        self.key(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed, false);
        self.send(keys).key(KeyCode::ControlLeft, Key::Control, ButtonState::Released, false);
        self
    }

    /// Where the control with this id or spoken label is in the window.
    pub fn place_of(&mut self, name: &str) -> Rect {
        let is_at_the_title = *self.get::<Screen>() == Screen::Title
            && !self.get::<crate::ui::dialogs::Dialogs>().is_open();
        // The title has these in its two menus.
        match &*name.to_lowercase().replace(' ', "-") {
            "editor" | "my-levels" | "replays" | "open-file" | "open-file…" | "paste-level"
                if is_at_the_title =>
            {
                _ = self.click("make")
            }
            "settings" | "rules" | "quit" if is_at_the_title => _ = self.click("menu"),
            _ => {}
        }
        let is_in_the_editor = *self.get::<Screen>() == Screen::Editor
            && !self.get::<crate::ui::dialogs::Dialogs>().is_open();
        // The editor's panel has two pages.
        if is_in_the_editor && self.find(name).is_none() {
            self.click("more");
        }
        let dialog = self.get::<crate::ui::dialogs::Dialogs>().top();
        if dialog == Some(crate::ui::dialogs::Dialog::Pause) && self.find(name).is_none() {
            self.click("pause-more");
        }
        let screen = *self.get::<Screen>();
        self.find(name).unwrap_or_else(|| panic!("no control {name} at {screen:?}, {dialog:?}"))
    }

    fn find(&mut self, name: &str) -> Option<Rect> {
        let world = self.app.world_mut();
        let mut controls =
            world.query::<(&UiControl, &Id, &Spoken, &ComputedNode, &UiGlobalTransform)>();
        let found = controls
            .iter(world)
            .filter(|(_, id, spoken, ..)| id.0 == name || spoken.label == name)
            .max_by_key(|(control, _, _, node, _)| (!control.skips_focus, node.size().x as u32));
        found.map(|(.., node, place)| Rect::from_center_size(place.translation, node.size()))
    }

    /// Where the text that has `words` in it is in the window.
    pub fn place_of_text(&mut self, words: &str) -> Rect {
        let mut texts = self.app.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let found = texts.iter(self.app.world()).find(|(text, ..)| text.contains(words));
        found
            .map(|(_, node, place)| Rect::from_center_size(place.translation, node.size()))
            .unwrap_or_else(|| panic!("no text {words}"))
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.point_at(position).mouse(ButtonState::Pressed).mouse(ButtonState::Released).settle()
    }

    pub fn click(&mut self, id: &str) -> &mut Self {
        self.place_of(id);
        let controls = self
            .app
            .world_mut()
            .query::<(Entity, &Id)>()
            .iter(self.app.world())
            .filter(|it| it.1.0 == id)
            .map(|it| it.0)
            .collect::<Vec<_>>();
        controls.into_iter().for_each(|entity| {
            self.app.world_mut().trigger(bevy::ui_widgets::ScrollIntoView { entity })
        });
        let place = self.frames(1).place_of(id).center();
        self.click_at(place)
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        let window = self.window();
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
    }

    /// Sends keys without running a frame. `UDLR` are the arrows, a newline is Enter, `~` is Escape,
    /// and anything else is itself.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let named = |code: KeyCode| (code, Key::Unidentified(NativeKey::Unidentified));
            let (code, logical) = match key {
                'U' => named(KeyCode::ArrowUp),
                'D' => named(KeyCode::ArrowDown),
                'L' => named(KeyCode::ArrowLeft),
                'R' => named(KeyCode::ArrowRight),
                '\n' => named(KeyCode::Enter),
                '\t' => named(KeyCode::Tab),
                '~' => named(KeyCode::Escape),
                ' ' => named(KeyCode::Space),
                other => (KeyCode::F35, Key::Character(other.to_string().into())),
            };
            self.key(code, logical.clone(), ButtonState::Pressed, false);
            self.key(code, logical, ButtonState::Released, false);
        }
        self
    }

    /// For a key that types nothing.
    pub fn hit(&mut self, code: KeyCode) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key(code, Key::Unidentified(NativeKey::Unidentified), state, false);
        }
        self.settle()
    }

    /// Sends keys within one frame, and waits for all to be still.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys).settle()
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.frame_at_once();
            // A real disk answers between two frames.
            while self.get::<FileQueue>().is_waiting_for_storage() {
                std::thread::sleep(Duration::from_micros(200));
            }
        }
        self
    }

    /// One frame, whether or not the storage answers after it.
    pub fn frame_at_once(&mut self) -> &mut Self {
        as_a_frame(|| self.app.update());
        self
    }

    /// Runs frames until the real game would sleep with no work pending.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..20_000 {
            let was_working = self.get::<Jobs>().are_running();
            self.frames(1);
            if was_working || self.get::<Jobs>().are_running() {
                std::thread::sleep(Duration::from_millis(2));
            } else if self.get::<Awake>().is_asleep() {
                return self;
            }
        }
        panic!("the game never comes to rest");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get::<Game>().session()
    }

    pub fn moves(&self) -> String {
        format_moves(&self.session().moves())
    }

    pub fn all<C: Component + Clone, F: bevy::ecs::query::QueryFilter>(&mut self) -> Vec<C> {
        self.app.world_mut().query_filtered::<&C, F>().iter(self.app.world()).cloned().collect()
    }

    /// Whether any text on the screen has `words` in it.
    pub fn says(&mut self, words: &str) -> bool {
        self.all::<Text, ()>().iter().any(|text| text.replace('\u{2060}', "").contains(words))
    }

    fn of_focused<C: Component>(&self) -> Option<&C> {
        self.app.world().get(self.get::<Focus>().current()?)
    }

    /// The spoken label of the control that has the focus.
    pub fn focused(&self) -> &str {
        self.of_focused::<Spoken>().map_or("", |spoken| &spoken.label)
    }

    pub fn focused_id(&self) -> &str {
        self.of_focused::<Id>().map_or("", |id| &id.0)
    }

    #[track_caller]
    pub fn assert_says(&mut self, words: &str) -> &mut Self {
        assert!(
            self.says(words),
            "{words:?} is not among {:?}",
            self.all::<Text, ()>().iter().map(|it| &it.0).collect::<Vec<_>>()
        );
        self
    }

    #[track_caller]
    pub fn assert_does_not_say(&mut self, words: &str) -> &mut Self {
        assert!(!self.says(words), "{words:?} is on the screen");
        self
    }

    /// One to a line.
    pub fn notices(&self) -> String {
        self.get::<crate::ui::notices::Notices>().texts()
    }

    pub fn clipboard(&self) -> Option<String> {
        self.clipboard.lock().unwrap().clone()
    }

    pub fn put_on_clipboard(&mut self, text: &str) -> &mut Self {
        *self.clipboard.lock().unwrap() = Some(text.to_owned());
        self
    }

    pub fn with_commands(&mut self, queue: impl FnOnce(&mut Commands)) -> &mut Self {
        queue(&mut self.app.world_mut().commands());
        self.app.world_mut().flush();
        self
    }

    /// For a screen that never comes to rest.
    pub fn wait_for_screen(&mut self, screen: Screen) -> &mut Self {
        let arrived = (0..10_000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            *self.frames(1).get::<Screen>() == screen
        });
        assert!(arrived, "{screen:?} never showed");
        self
    }

    pub fn saved_replays(&self) -> Vec<String> {
        let files =
            std::fs::read_dir(self.folder.path().join("data/replays")).into_iter().flatten();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    pub fn assert_drawn_as_in_session(&mut self) {
        let mut marbles = self.app.world_mut().query::<(&BoardMarble, &Pose, &Transform)>();
        let mut pieces =
            self.app.world_mut().query_filtered::<(&BoardPiece, &Posture), Without<TweenAnim>>();
        let (stage, position) = (self.get::<Stage>(), self.session().position());
        assert_eq!(marbles.iter(self.app.world()).count(), position.marbles().len());
        for (marble, pose, transform) in marbles.iter(self.app.world()) {
            let marble = position.marbles()[marble.index];
            assert_eq!(*pose, Pose::resting(stage, marble.cell, marble.fallen));
            assert_eq!(transform.translation.xz(), pose.at);
        }
        for (piece, posture) in pieces.iter(self.app.world()) {
            let at_rest = posture_at_rest(self.session().level().board(), position, piece.cell);
            assert_eq!(posture.0, at_rest, "{:?} at {:?}", piece.tile, piece.cell);
        }
    }
}
