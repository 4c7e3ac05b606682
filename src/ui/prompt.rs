//! A dialog that asks for some text, in one field or in several.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit};

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Focus, Interface, Layer, OneShot, Role};
use crate::ui::theme::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (read.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(showing(Dialog::Prompt)),
    );
}

pub struct Field {
    pub label: Words,
    pub value: String,
    pub kind: FieldKind,
}

pub enum FieldKind {
    /// With the most characters that it takes.
    Line(usize),
    /// Likewise, and it wraps over a few lines.
    Paragraph(usize),
    /// A button that shows the value in these words. Its effect may set [`Form::fields`].
    Chosen(fn(&str) -> Words, Effect),
}

#[derive(Resource)]
pub struct Form {
    title: Words,
    pub fields: Vec<Field>,
    effect: Effect<Vec<String>>,
    is_submitted: bool,
}

/// On the node of a text field.
#[derive(Component)]
struct FieldAt(usize);

/// `system` gets the value of each field.
pub fn ask_for_fields<M>(
    commands: &mut Commands,
    title: Words,
    fields: Vec<Field>,
    system: impl OneShot<In<Vec<String>>, M>,
) {
    commands.insert_resource(Form {
        title,
        fields,
        effect: Effect::with_input(system),
        is_submitted: false,
    });
    commands.run_system_cached(|mut focus: ResMut<Focus>| focus.forget_dialog());
    dialogs::open(commands, Dialog::Prompt);
}

pub fn ask_for_text<M>(
    commands: &mut Commands,
    title: Words,
    initial: &str,
    most_characters: usize,
    system: impl OneShot<In<String>, M>,
) {
    let field = Field {
        label: title.clone(),
        value: initial.to_owned(),
        kind: FieldKind::Line(most_characters),
    };
    let effect = Effect::with_input(system);
    ask_for_fields(
        commands,
        title,
        vec![field],
        move |In(values): In<Vec<String>>, mut commands: Commands| {
            effect.run(&mut commands, values.concat())
        },
    );
}

/// Values are kept in the form, since its fields go while another dialog lies over it. Submitting
/// waits for what was typed in the same frame as Enter to reach the text.
fn read(
    mut form: ResMut<Form>,
    texts: Query<(&FieldAt, &EditableText)>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    // The nodes may still be those of the form before.
    if form.is_changed() && !form.is_submitted {
        return;
    }
    for (at, text) in texts {
        if let Some(Field {
            value, kind: FieldKind::Line(most) | FieldKind::Paragraph(most), ..
        }) = form.bypass_change_detection().fields.get_mut(at.0)
        {
            // The raw text has the syllable that an input method is still composing.
            *value = text.editor().raw_text().trim().chars().take(*most).collect();
        }
    }
    if form.is_submitted && texts.iter().all(|(_, text)| text.pending_edits.is_empty()) {
        dialogs.close();
        form.effect.run(&mut commands, form.fields.iter().map(|it| it.value.clone()).collect());
    }
}

fn submit(mut form: ResMut<Form>) {
    form.is_submitted = true;
}

fn text_field(
    at: usize,
    field: &Field,
    most: usize,
    lines: Option<f32>,
    is_alone: bool,
) -> Element {
    let mut text = EditableText::new(&field.value);
    text.max_characters = Some(most);
    // A blinking caret would keep the game from sleeping.
    text.cursor_blink_period = std::time::Duration::from_secs(1 << 20);
    text.queue_edit(TextEdit::SelectAll);
    let mut layout = TextLayout::no_wrap();
    if lines.is_some() {
        (text.visible_lines, layout.linebreak) = (lines, LineBreak::WordOrCharacter);
    }
    let caret = TextCursorStyle {
        color: ACCENT,
        selection_color: ACCENT.with_alpha(0.2),
        unfocused_selection_color: Color::NONE,
        ..default()
    };
    let parts =
        (text, caret, field_font(), TextColor(INK), layout, Pickable::default(), FieldAt(at));
    let element = Element::default()
        .with(if is_alone { "field" } else { field.label.id }, parts)
        .spoken(Role::TextInput, field.label.clone())
        .rounded(8.0);
    match is_alone {
        true => element.padded(12.0, 10.0).fill(Color::BLACK).edge(LINE),
        false => element
            .padded(10.0, if is_for_fingers() { 10.0 } else { 6.0 })
            .style(|node| node.border = px(2).all())
            .control(|it| (it.is_field, it.first) = (true, true))
            .on_press(submit),
    }
}

fn show(form: Res<Form>, mut interface: ResMut<Interface>) {
    let is_alone = form.fields.len() == 1;
    let width = if is_alone { 520.0 } else { 620.0 };
    let inner = dialogs::inner_width(width);
    let line = |(at, field): (usize, &Field)| {
        let input = match &field.kind {
            &FieldKind::Line(most) => text_field(at, field, most, None, is_alone),
            &FieldKind::Paragraph(most) => text_field(at, field, most, Some(3.0), is_alone),
            FieldKind::Chosen(words, effect) => {
                button(Icon::MapPin, words(&field.value), Emphasis::Plain)
                    .id(field.label.id)
                    .control(|it| it.on_press = Some(effect.clone()))
            }
        };
        let name = body(field.label.clone()).unspoken();
        match is_alone {
            true => input,
            false if inner < 440.0 => column(0.0).children([name, input]),
            false => row(space::SMALL).children([
                row(0.0).sized(px(104), auto()).child(name),
                column(0.0).sized(px(inner - 114.0), auto()).child(input),
            ]),
        }
    };
    let lines = column(6.0).children(form.fields.iter().enumerate().map(line));
    let done = button(Icon::Check, say!("ok"), Emphasis::Primary).on_press(submit);
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), done.grow()]);
    interface.show(Layer::Dialog, dialogs::frame(form.title.clone(), width, [lines, buttons]));
}
