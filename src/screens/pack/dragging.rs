//! Dragging a card to another place. The others make way as it goes, and the drag is one step.

use bevy::prelude::*;

use super::{CARD, PackEditor};
use crate::ui::dialogs::no_dialog;
use crate::ui::interface::Id;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pick_up.run_if(no_dialog))
        .add_observer(carry.run_if(no_dialog))
        .add_observer(|_: On<Pointer<Release>>, mut editor: If<ResMut<PackEditor>>| {
            editor.held = None
        })
        .add_observer(|_: On<Pointer<DragEnd>>, mut editor: If<ResMut<PackEditor>>| {
            editor.held = None
        });
}

#[derive(Clone, Copy)]
pub(super) struct Held {
    from: usize,
    pub at: usize,
    steps_before: usize,
}

fn place_of(card: Entity, ids: &Query<&Id>) -> Option<usize> {
    ids.get(card).ok()?.0.strip_prefix(CARD)?.parse::<usize>().ok()?.checked_sub(1)
}

fn pick_up(drag: On<Pointer<DragStart>>, ids: Query<&Id>, mut editor: If<ResMut<PackEditor>>) {
    if let Some(from) =
        place_of(drag.entity, &ids).filter(|_| drag.button == PointerButton::Primary)
    {
        editor.held = Some(Held { from, at: from, steps_before: editor.sketch.steps() });
    }
}

fn carry(moved: On<Pointer<Move>>, ids: Query<&Id>, mut editor: If<ResMut<PackEditor>>) {
    if let Some((held, at)) =
        editor.held.zip(place_of(moved.entity, &ids)).filter(|(held, at)| held.at != *at)
    {
        editor.sketch.back_to(held.steps_before);
        editor.shift(held.from, at);
        editor.held = Some(Held { at, ..held });
    }
}
