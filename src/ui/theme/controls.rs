//! The resting, hovered, focused, pressed and disabled looks of a control.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Pressed, UiSystems};

use super::{ACCENT, LINE, WOOD};
use crate::ui::interface::{Emphasis, Focus, UiControl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.before(UiSystems::Prepare));
}

fn paint(
    mut controls: Query<(
        Entity,
        &UiControl,
        &Hovered,
        Has<Pressed>,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
    focus: Res<Focus>,
) {
    for (entity, control, hovered, pressed, mut fill, mut edge) in &mut controls {
        let focused = focus.current() == Some(entity);
        let lift = match (control.disabled, pressed, hovered.get()) {
            (true, ..) => -0.6,
            (_, true, _) => -0.4,
            (_, _, true) => 1.0,
            _ if focused => 0.5,
            _ => 0.0,
        };
        fill.set_if_neq(BackgroundColor(match control.emphasis {
            _ if control.is_field => Color::BLACK,
            Emphasis::Primary if !control.disabled => ACCENT.lighter(0.1 * lift),
            Emphasis::On => WOOD.mix(&ACCENT, 0.14 + 0.05 * lift),
            Emphasis::Unseen => Color::NONE,
            Emphasis::Quiet if pressed => Color::BLACK.with_alpha(0.3),
            Emphasis::Quiet => ACCENT.with_alpha(0.07 * f32::max(lift, 0.0)),
            _ => WOOD.mix(&ACCENT, 0.1 * lift),
        }));
        edge.set_if_neq(BorderColor::all(match control.emphasis {
            Emphasis::Plain | Emphasis::On if !focused => LINE.with_alpha(0.3),
            _ if !focused => Color::NONE,
            Emphasis::Primary => Color::WHITE,
            _ => ACCENT,
        }));
    }
}
