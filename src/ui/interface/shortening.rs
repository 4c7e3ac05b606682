//! Ends a line with an ellipsis where it does not fit, by the width that it is laid out to.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::engine::idle::Awake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shorten.after(UiSystems::PostLayout));
}

/// The whole of a text that shows as much as its parent has room for.
#[derive(Component, PartialEq)]
#[require(Text)]
pub(super) struct WholeText(pub String);

fn shorten(
    mut lines: Query<(&WholeText, &mut Text, &ComputedNode, &ChildOf)>,
    nodes: Query<&ComputedNode>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut awake: ResMut<Awake>,
    mut last_window_size: Local<Vec2>,
) {
    let window_size = window.size() / scale.0;
    let is_resized = std::mem::replace(&mut *last_window_size, window_size) != window_size;
    for (WholeText(whole), mut text, line, parent) in &mut lines {
        let Ok(room) = nodes.get(parent.0).map(|parent| parent.size().x) else { continue };
        let shown = text.chars().count() - usize::from(text.0 != *whole);
        if is_resized {
            text.0.clone_from(whole);
        } else if line.size().x > room + 1.0 && shown > 0 {
            let kept = ((shown as f32 * room / line.size().x) as usize).min(shown - 1);
            text.0 = format!("{}…", whole.chars().take(kept).collect::<String>().trim_end());
        } else {
            continue;
        }
        awake.redraw();
    }
}
