//! The settings dialog.

use bevy::prelude::*;
use marble_store::{Quality, Settings};

use crate::dialogs::{self, Dialog, opens, showing};
use crate::interface::{Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::saving::Preferences;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Settings)));
}

/// A line that steps the setting that `field` picks through `values`.
fn setting<T: Copy + PartialEq + Send + Sync>(
    settings: &Settings,
    name: &str,
    field: fn(&mut Settings) -> &mut T,
    values: &'static [T],
    spell: impl Fn(T) -> String,
) -> Element {
    let current = *field(&mut settings.clone());
    let place = values.iter().position(|&value| value == current).unwrap_or(0);
    stepper(name, spell(current), (place, values.len()), move |world, place| {
        *field(&mut world.resource_mut::<Preferences>()) = values[place];
    })
}

fn show(settings: Res<Preferences>, scale: Res<UiScale>, mut interface: ResMut<Interface>) {
    let percent = |value: u32| format!("{value} %");
    let switch = |name: &str, field: fn(&mut Settings) -> &mut bool| {
        setting(&settings, name, field, &[false, true], |on| if on { "On" } else { "Off" }.into())
    };
    let lines = scroller([
        setting(
            &settings,
            "Volume",
            |it| &mut it.volume,
            &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
            percent,
        ),
        setting(
            &settings,
            "Animation speed",
            |it| &mut it.animation_speed,
            &[50, 75, 100, 150, 200, 300, 0],
            |speed| {
                if speed == 0 { "Instant".into() } else { percent(speed) }
            },
        ),
        switch("Reduced motion", |it| &mut it.reduced_motion),
        switch("High contrast", |it| &mut it.high_contrast),
        setting(
            &settings,
            "Interface scale",
            |it| &mut it.interface_scale,
            &[75, 90, 100, 115, 130, 150, 200],
            percent,
        ),
        setting(
            &settings,
            "Graphics quality",
            |it| &mut it.quality,
            &[Quality::Low, Quality::Automatic, Quality::High],
            |it| format!("{it:?}"),
        ),
        setting(
            &settings,
            "View",
            |it| &mut it.flat_view,
            &[false, true],
            |flat| if flat { "2D" } else { "3D" }.into(),
        ),
        switch("Full screen", |it| &mut it.full_screen),
        switch("Dead-end notice", |it| &mut it.dead_end_notice),
    ]);
    let is_capped = settings.interface_scale as f32 / 100.0 > scale.0 + 0.07;
    let capped = is_capped
        .then(|| caption(format!("This window has room for a scale of {:.0} %.", scale.0 * 100.0)));
    let keys = button(Icon::Keyboard, "Keys", Kind::Plain).on_press(opens(Dialog::Keys));
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), keys.grow()]);
    interface.show(
        Layer::Dialog,
        dialogs::frame("Settings", 480.0, [lines].into_iter().chain(capped).chain([buttons])),
    );
}
