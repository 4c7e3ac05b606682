//! Dragging a card to another place. The others make way as it goes, and the drag is one step.

use bevy::prelude::*;

use super::{CARD, EditedPack};
use crate::ui::dialogs::no_dialog;
use crate::ui::interface::Id;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_observer(pick_up.run_if(no_dialog))
        .add_observer(carry.run_if(no_dialog))
        .add_observer(|_: On<Pointer<Release>>, mut held: ResMut<Held>| held.0 = None)
        .add_observer(|_: On<Pointer<DragEnd>>, mut held: ResMut<Held>| held.0 = None);
}

#[derive(Resource, Default)]
pub(super) struct Held(pub Option<HeldCard>);

#[derive(Clone, Copy)]
pub(super) struct HeldCard {
    from: usize,
    pub at: usize,
    steps_before: usize,
}

fn place_of(card: Entity, ids: &Query<&Id>) -> Option<usize> {
    ids.get(card).ok()?.0.strip_prefix(CARD)?.parse::<usize>().ok()?.checked_sub(1)
}

fn pick_up(
    drag: On<Pointer<DragStart>>,
    ids: Query<&Id>,
    mut editor: If<ResMut<EditedPack>>,
    mut held: ResMut<Held>,
) {
    if let Some(from) =
        place_of(drag.entity, &ids).filter(|_| drag.button == PointerButton::Primary)
    {
        held.0 = Some(HeldCard { from, at: from, steps_before: editor.sketch.history().steps() });
    }
}

fn carry(
    moved: On<Pointer<Move>>,
    ids: Query<&Id>,
    mut editor: If<ResMut<EditedPack>>,
    mut held: ResMut<Held>,
) {
    if let Some((card, at)) =
        held.0.zip(place_of(moved.entity, &ids)).filter(|(card, at)| card.at != *at)
    {
        editor.sketch.history().back_to(card.steps_before);
        editor.shift(card.from, at);
        held.0 = Some(HeldCard { at, ..card });
    }
}
