//! A dialog that asks for one line of text.

use std::sync::Arc;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit};

use crate::dialogs::{self, Dialog, Dialogs, showing};
use crate::idle::Awake;
use crate::interface::{Effect, Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (submit.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(showing(Dialog::Prompt)),
    );
}

#[derive(Resource)]
struct Prompt {
    title: String,
    initial: String,
    most_characters: usize,
    effect: Effect<String>,
    is_submitted: bool,
}

pub fn ask_for_text(
    world: &mut World,
    title: &str,
    initial: &str,
    most_characters: usize,
    effect: impl Fn(&mut World, String) + Send + Sync + 'static,
) {
    let (title, initial) = (title.to_owned(), initial.to_owned());
    world.insert_resource(Prompt {
        title,
        initial,
        most_characters,
        effect: Arc::new(effect),
        is_submitted: false,
    });
    world.resource_mut::<Dialogs>().open(Dialog::Prompt);
}

/// Waits for what was typed in the same frame as Enter to reach the text.
fn submit(
    prompt: Res<Prompt>,
    field: Single<(Entity, &EditableText)>,
    mut focus: ResMut<InputFocus>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, text) = *field;
    if focus.get() != Some(entity) {
        focus.set(entity, FocusCause::Navigated);
        awake.redraw();
    }
    if prompt.is_submitted && text.pending_edits.is_empty() {
        let (effect, value) = (Arc::clone(&prompt.effect), text.value().to_string());
        focus.clear();
        commands.queue(move |world: &mut World| {
            dialogs::close(world);
            effect(world, value.trim().to_owned());
        });
    }
}

fn show(prompt: Res<Prompt>, mut interface: ResMut<Interface>) {
    let mut text = EditableText::new(&prompt.initial);
    text.max_characters = Some(prompt.most_characters);
    // A blinking caret would keep the game from sleeping.
    text.cursor_blink_period = std::time::Duration::from_secs(1 << 20);
    text.queue_edit(TextEdit::SelectAll);
    let caret =
        TextCursorStyle { color: ACCENT, selection_color: ACCENT.with_alpha(0.2), ..default() };
    let parts =
        (text, caret, field_font(), TextColor(INK), TextLayout::no_wrap(), Pickable::default());
    let field = Element::default()
        .with("field", parts)
        .padded(12.0, 10.0)
        .rounded(8.0)
        .fill(Color::BLACK)
        .edge(LINE);
    let done = button(Icon::Check, "OK", Kind::Primary)
        .on_press(|world| world.resource_mut::<Prompt>().is_submitted = true);
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), done.grow()]);
    interface.show(Layer::Dialog, dialogs::frame(&prompt.title, 520.0, [field, buttons]));
}
