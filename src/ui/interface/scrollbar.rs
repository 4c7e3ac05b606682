//! Bevy's scrollbar, tied to the area beside it and shown only when there is something to scroll.

use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, Scrollbar, ScrollbarThumb};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (attach, hide_if_needless));
}

/// A bar for the first child of its parent, with a thumb of this colour.
#[derive(Component)]
#[require(super::reconcile::OwnsChildren)]
pub struct ScrollbarOfSibling(pub Color);

fn attach(
    bars: Query<(Entity, &ChildOf, &ScrollbarOfSibling), Added<ScrollbarOfSibling>>,
    children: Query<&Children>,
    mut commands: Commands,
) {
    for (bar, parent, &ScrollbarOfSibling(colour)) in &bars {
        let Some(&target) = children.get(parent.0).ok().and_then(|siblings| siblings.first())
        else {
            continue;
        };
        let thumb =
            ScrollbarThumb { border_radius: BorderRadius::all(px(4)), border: UiRect::ZERO };
        commands
            .entity(bar)
            .insert((
                Scrollbar::new(target, ControlOrientation::Vertical, 24.0),
                Pickable::default(),
                Visibility::Hidden,
            ))
            .with_child((thumb, BackgroundColor(colour)));
    }
}

fn hide_if_needless(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let overflows =
            areas.get(bar.target).is_ok_and(|area| area.content_size().y > area.size().y + 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
