//! A dialog that asks for some text.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit};

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Interface, Layer, OneShot, Role};
use crate::ui::theme::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (submit.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(showing(Dialog::Prompt)),
    );
}

#[derive(Resource)]
struct Prompt {
    title: Words,
    initial: String,
    most_characters: usize,
    is_paragraph: bool,
    effect: Effect<String>,
    is_submitted: bool,
}

pub fn ask_for_text<M>(
    commands: &mut Commands,
    title: Words,
    initial: &str,
    most_characters: usize,
    system: impl OneShot<In<String>, M>,
) {
    let (initial, effect) = (initial.to_owned(), Effect::with_input(system));
    commands.insert_resource(Prompt {
        title,
        initial,
        most_characters,
        is_paragraph: false,
        effect,
        is_submitted: false,
    });
    dialogs::open(commands, Dialog::Prompt);
}

/// In a field of several lines, over which the text wraps.
pub fn ask_for_paragraph<M>(
    commands: &mut Commands,
    title: Words,
    initial: &str,
    most_characters: usize,
    system: impl OneShot<In<String>, M>,
) {
    ask_for_text(commands, title, initial, most_characters, system);
    commands.run_system_cached(|mut prompt: ResMut<Prompt>| prompt.is_paragraph = true);
}

/// Waits for what was typed in the same frame as Enter to reach the text.
fn submit(
    prompt: Res<Prompt>,
    field: Single<&EditableText>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if prompt.is_submitted && field.pending_edits.is_empty() {
        dialogs.close();
        // The raw text has the syllable that an input method is still composing.
        let typed = field.editor().raw_text().trim().chars().take(prompt.most_characters);
        prompt.effect.run(&mut commands, typed.collect());
    }
}

fn show(prompt: Res<Prompt>, mut interface: ResMut<Interface>) {
    let mut text = EditableText::new(&prompt.initial);
    text.max_characters = Some(prompt.most_characters);
    // A blinking caret would keep the game from sleeping.
    text.cursor_blink_period = std::time::Duration::from_secs(1 << 20);
    text.queue_edit(TextEdit::SelectAll);
    let mut layout = TextLayout::no_wrap();
    if prompt.is_paragraph {
        (text.visible_lines, layout.linebreak) = (Some(7.0), LineBreak::WordOrCharacter);
    }
    let caret =
        TextCursorStyle { color: ACCENT, selection_color: ACCENT.with_alpha(0.2), ..default() };
    let parts = (text, caret, field_font(), TextColor(INK), layout, Pickable::default());
    let field = Element::default()
        .with("field", parts)
        .spoken(Role::TextInput, prompt.title.clone())
        .padded(12.0, 10.0)
        .rounded(8.0)
        .fill(Color::BLACK)
        .edge(LINE);
    let done = button(Icon::Check, say!("ok"), Emphasis::Primary)
        .on_press(|mut prompt: ResMut<Prompt>| prompt.is_submitted = true);
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), done.grow()]);
    interface.show(Layer::Dialog, dialogs::frame(prompt.title.clone(), 520.0, [field, buttons]));
}
