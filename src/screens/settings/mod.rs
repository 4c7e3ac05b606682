//! The settings dialog.

mod keys;

use bevy::prelude::*;
use marble_store::{Quality, Settings};

use crate::engine::phase::Phase;
use crate::input::HasSensor;
use crate::locale::{Language, Words, say};
use crate::model::language::LanguageChoice;
use crate::model::saving::Preferences;
use crate::platform::host::Host;
use crate::ui::dialogs::{self, Dialog, opens, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;
use crate::workflows::own_data;

const VOLUMES: [u32; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/// A pixel less than a stepper's own height, so that all lines fit the smallest window.
const LINE_HEIGHT: f32 = 35.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Settings)));
}

/// A value typed into the file may be none of those on offer, and then steps from the nearest.
trait Value: Copy + PartialEq + Send + Sync {
    fn distance_to(self, other: Self) -> u32 {
        u32::from(self != other)
    }
}

impl Value for bool {}

impl Value for Option<bool> {}

impl Value for Quality {}

impl Value for u32 {
    fn distance_to(self, other: Self) -> u32 {
        self.abs_diff(other)
    }
}

/// A line that steps the setting that `field` picks through `values`.
fn setting<T: Value>(
    settings: &Settings,
    name: Words,
    field: fn(&mut Settings) -> &mut T,
    values: &'static [T],
    spell: impl Fn(T) -> Words,
) -> Element {
    let current = *field(&mut settings.clone());
    let place = (0..values.len()).min_by_key(|&it| values[it].distance_to(current)).unwrap_or(0);
    let choose = move |In(place): In<usize>, mut settings: ResMut<Preferences>| {
        *field(&mut settings) = values[place]
    };
    stepper(name, spell(current), (place, values.len()), Effect::with_input(choose))
}

fn dead_end_notice(settings: &Settings) -> Element {
    let (place, name) = match (settings.dead_end_notice, settings.dead_end_at_once) {
        (false, _) => (0, say!("notice-never")),
        (true, false) => (1, say!("notice-later")),
        (true, true) => (2, say!("notice-at-once")),
    };
    let choose = |In(place): In<usize>, mut settings: ResMut<Preferences>| {
        (settings.dead_end_notice, settings.dead_end_at_once) = (place > 0, place > 1)
    };
    stepper(say!("setting-dead-end"), name, (place, 3), Effect::with_input(choose))
}

fn language(choice: &LanguageChoice, settings: &Settings) -> Element {
    let languages: Vec<Option<Language>> =
        [None].into_iter().chain(Language::all().map(Some)).collect();
    let chosen = choice.chosen(settings);
    let place = (languages.iter().position(|&it| it == chosen).unwrap_or(0), languages.len());
    let name = match chosen {
        None => say!("language-of-system"),
        Some(language) if language == Language::current() => say!("language-name"),
        Some(language) => language.speak(|| say!("language-name-in-english")),
    };
    let choose = move |In(place): In<usize>,
                       mut choice: ResMut<LanguageChoice>,
                       mut settings: ResMut<Preferences>| {
        choice.choose(languages[place], &mut settings)
    };
    stepper(say!("setting-language"), name, place, Effect::with_input(choose))
}

fn show(
    settings: Res<Preferences>,
    choice: Res<LanguageChoice>,
    scale: Res<UiScale>,
    has_sensor: Res<HasSensor>,
    host: Res<Host>,
    mut interface: ResMut<Interface>,
) {
    let percent = |value: u32| say!("percent", value = value);
    let switch =
        |name: Words, field: fn(&mut Settings) -> &mut bool| {
            setting(&settings, name, field, &[false, true], |on| {
                if on { say!("on") } else { say!("off") }
            })
        };
    let lines = [
        setting(&settings, say!("setting-volume"), |it| &mut it.volume, &VOLUMES, percent),
        setting(&settings, say!("setting-music"), |it| &mut it.music_volume, &VOLUMES, percent),
        setting(
            &settings,
            say!("setting-speed"),
            |it| &mut it.animation_speed,
            &[50, 75, 100, 150, 200, 300, 0],
            |speed| {
                if speed == 0 { say!("speed-instant") } else { percent(speed) }
            },
        ),
        switch(say!("setting-reduced-motion"), |it| &mut it.reduced_motion),
        switch(say!("setting-high-contrast"), |it| &mut it.high_contrast),
        setting(
            &settings,
            say!("setting-scale"),
            |it| &mut it.interface_scale,
            &[75, 90, 100, 115, 130, 150, 200],
            percent,
        ),
        setting(
            &settings,
            say!("setting-quality"),
            |it| &mut it.quality,
            &[Quality::Low, Quality::Automatic, Quality::High],
            |quality| match quality {
                Quality::Low => say!("quality-low"),
                Quality::High => say!("quality-high"),
                Quality::Automatic => say!("quality-automatic"),
            },
        ),
        setting(
            &settings,
            say!("setting-view"),
            |it| &mut it.flat_view,
            &[false, true],
            |flat| if flat { say!("view-2d") } else { say!("view-3d") },
        ),
    ];
    let full_screen = switch(say!("setting-full-screen"), |it| &mut it.full_screen);
    let lines = (lines.into_iter())
        .chain(host.can.fill_the_screen.then_some(full_screen))
        .chain([dead_end_notice(&settings), language(&choice, &settings)]);
    let sensor = has_sensor.0.then(|| {
        let name = |it| if it == Some(true) { say!("on") } else { say!("off") };
        setting(
            &settings,
            say!("setting-sensor"),
            |it| &mut it.tilts_the_phone,
            &[Some(false), Some(true)],
            name,
        )
    });
    let height = line_height(LINE_HEIGHT);
    let lines = scroller(sensor.into_iter().chain(lines).map(|line| line.sized(auto(), height)));
    let is_capped = settings.interface_scale as f32 / 100.0 > scale.0 + 0.07;
    let capped =
        is_capped.then(|| caption(say!("scale-capped", value = (scale.0 * 100.0).round() as u32)));
    let keys = button(Icon::Keyboard, say!("keys"), Emphasis::Plain).on_press(opens(Dialog::Keys));
    let data = button(Icon::Database, say!("data"), Emphasis::Plain).on_press(own_data::offer);
    let buttons = row(space::SMALL).children([dialogs::back_button(), keys.grow(), data.grow()]);
    interface.show(
        Layer::Dialog,
        dialogs::frame(say!("settings"), 480.0, [lines].into_iter().chain(capped).chain([buttons])),
    );
}
