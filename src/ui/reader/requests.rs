//! Does what a screen reader asks of a control.

use accesskit::{Action, ActionData};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::ui::interface::{ControlPressed, Navigator, UiControl};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, obey.in_set(Phase::Devices));
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    (controls, mut fields): (Query<&UiControl>, Query<&mut EditableText>),
    mut navigator: Navigator,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for request in requests.read() {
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
