//! Dragging a card to another place. The others make way as it goes, and the drag is one step.

use bevy::prelude::*;

use crate::model::edited_pack::{DraggedCard, EditedPack};
use crate::model::screens::screen;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::UiControl;

pub(super) fn plugin(app: &mut App) {
    screen::<EditedPack>(app)
        .observe(pick_up)
        .observe(carry)
        .observe(put_down::<Release>)
        .observe(put_down::<DragEnd>);
}

fn pick_up(
    drag: On<Pointer<DragStart>>,
    controls: Query<&UiControl>,
    dialogs: Res<Dialogs>,
    mut editor: ResMut<EditedPack>,
) {
    if let Some(from) = controls.get(drag.entity).ok().and_then(|it| it.card)
        && drag.button == PointerButton::Primary
        && !dialogs.is_open()
    {
        editor.dragged =
            Some(DraggedCard { from, at: from, steps_before: editor.sketch.history().steps() });
    }
}

fn carry(
    moved: On<Pointer<Move>>,
    controls: Query<&UiControl>,
    dialogs: Res<Dialogs>,
    mut editor: ResMut<EditedPack>,
) {
    if let Some((card, at)) =
        editor.dragged.zip(controls.get(moved.entity).ok().and_then(|it| it.card))
        && card.at != at
        && !dialogs.is_open()
    {
        editor.sketch.history().back_to(card.steps_before);
        editor.shift(card.from, at);
        editor.dragged = Some(DraggedCard { at, ..card });
    }
}

fn put_down<E: std::fmt::Debug + Clone + Reflect>(
    _: On<Pointer<E>>,
    mut editor: ResMut<EditedPack>,
) {
    editor.dragged = None;
}
