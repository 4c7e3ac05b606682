//! Does what a screen reader asks of a control.

use accesskit::{Action, ActionData};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::ui::dialogs::Dialogs;
use crate::ui::file_queue::{FileQueue, takes_input};
use crate::ui::interface::{ControlPressed, Navigator, UiControl};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, obey.in_set(Phase::Devices));
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    controls: Query<&UiControl>,
    mut fields: Query<&mut EditableText>,
    mut navigator: Navigator,
    files: Res<FileQueue>,
    dialogs: Res<Dialogs>,
    mut waiting: Local<Vec<accesskit::ActionRequest>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    waiting.extend(requests.read().map(|it| it.0.clone()));
    if !takes_input(files, dialogs) {
        return;
    }
    for request in waiting.drain(..) {
        // The control may have gone since the reader saw it.
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        awake.redraw();
        if let (Ok(mut field), Some(ActionData::Value(text))) =
            (fields.get_mut(entity), &request.data)
        {
            field.editor_mut().set_text(text);
            field.queue_edit(TextEdit::TextEnd(false));
        }
        let Ok(control) = controls.get(entity) else { continue };
        navigator.move_to(entity);
        match (request.action, &control.on_adjust) {
            (Action::Click, _) if !control.is_field => commands.trigger(ControlPressed { entity }),
            (Action::Increment, Some(adjust)) => adjust.run(&mut commands, 1),
            (Action::Decrement, Some(adjust)) => adjust.run(&mut commands, -1),
            _ => {}
        }
    }
}
