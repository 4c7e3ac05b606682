//! A dialog that asks for some text, in one field or in several.

use std::sync::atomic::{AtomicU64, Ordering};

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
        (
            read.in_set(Phase::Session).run_if(resource_exists::<Form>),
            show.in_set(Phase::Presentation).run_if(showing(Dialog::Prompt)),
        ),
    );
}

pub struct Field {
    pub label: Words,
    pub value: String,
    pub kind: FieldKind,
    on_edit: Option<Effect<Typed>>,
    /// The value that it opened with, or that `on_edit` was last given.
    applied: String,
}

/// What a field holds after an edit.
pub struct Typed {
    pub text: String,
    /// The same for all edits of one field, until the form is closed.
    pub run: u64,
}

impl Field {
    pub fn new(label: Words, value: &str, kind: FieldKind) -> Self {
        Self { label, value: value.to_owned(), kind, on_edit: None, applied: value.to_owned() }
    }

    /// `system` runs after each edit, so that nothing typed is lost however the form is left.
    pub fn on_edit<M>(self, system: impl OneShot<In<Typed>, M>) -> Self {
        Self { on_edit: Some(Effect::with_input(system)), ..self }
    }
}

pub enum FieldKind {
    /// One line of text, with the most characters that it takes.
    Line(usize),
    /// Text that wraps over a few lines, with the most characters that it takes.
    Paragraph(usize),
    /// A button that shows the value in these words. Its effect may set [`Form::fields`].
    Chosen(fn(&str) -> Words, Effect),
}

#[derive(Resource)]
pub struct Form {
    /// Its fields have the numbers from here on, which no other form's have.
    first_number: u64,
    title: Words,
    about: Option<Words>,
    pub fields: Vec<Field>,
    /// Runs when the form is submitted. Without it, edits apply at once and there is nothing to cancel.
    on_submit: Option<Effect<String>>,
    is_submitted: bool,
}

/// On the node of a text field.
#[derive(Component)]
struct FieldNumber(u64);

impl Form {
    /// A form whose fields each apply as they are edited.
    pub fn of_fields(title: Words, fields: Vec<Field>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let first_number = NEXT.fetch_add(fields.len() as u64, Ordering::Relaxed);
        Self { first_number, title, about: None, fields, on_submit: None, is_submitted: false }
    }

    /// `system` gets the text, unless the player goes back.
    pub fn of_text<M>(
        title: Words,
        initial: &str,
        most_characters: usize,
        system: impl OneShot<In<String>, M>,
    ) -> Self {
        let field = Field::new(title.clone(), initial, FieldKind::Line(most_characters));
        Self { on_submit: Some(Effect::with_input(system)), ..Self::of_fields(title, vec![field]) }
    }

    pub fn about(self, words: Words) -> Self {
        Self { about: Some(words), ..self }
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.run_system_cached(|mut focus: ResMut<Focus>| focus.forget_dialog());
        dialogs::open(commands, Dialog::Prompt);
    }
}

pub fn ask_for_text<M>(
    commands: &mut Commands,
    title: Words,
    initial: &str,
    most_characters: usize,
    system: impl OneShot<In<String>, M>,
) {
    Form::of_text(title, initial, most_characters, system).open(commands);
}

/// Values are kept in the form, since its fields go while another dialog lies over it. This also
/// runs in the frame in which the form closes, for the last letters that were typed.
fn read(
    mut form: ResMut<Form>,
    texts: Query<(&FieldNumber, &EditableText)>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let first_number = form.first_number;
    for (field, run) in form.fields.iter_mut().zip(first_number..) {
        if let Some((_, text)) = texts.iter().find(|(number, _)| number.0 == run)
            && let FieldKind::Line(most) | FieldKind::Paragraph(most) = field.kind
        {
            // The raw text has the syllable that an input method is still composing.
            field.value = text.editor().raw_text().chars().take(most).collect();
        }
        if let Some(effect) = field.on_edit.as_ref().filter(|_| field.applied != field.value) {
            field.applied.clone_from(&field.value);
            effect.run(&mut commands, Typed { text: field.value.trim().to_owned(), run });
        }
    }
    // What was typed in the same frame as Enter has yet to reach the text.
    if form.is_submitted && texts.iter().all(|(_, text)| text.pending_edits.is_empty()) {
        dialogs.close();
        form.is_submitted = false;
        form.on_submit
            .iter()
            .for_each(|it| it.run(&mut commands, form.fields[0].value.trim().to_owned()));
    }
}

fn submit(mut form: ResMut<Form>) {
    form.is_submitted = true;
}

fn text_field(
    number: u64,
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
    let parts = (
        text,
        caret,
        field_font(),
        TextColor(INK),
        layout,
        Pickable::default(),
        FieldNumber(number),
    );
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
    let line = |(field, number): (&Field, u64)| {
        let input = match &field.kind {
            &FieldKind::Line(most) => text_field(number, field, most, None, is_alone),
            &FieldKind::Paragraph(most) => text_field(number, field, most, Some(3.0), is_alone),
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
    let lines = column(6.0)
        .id(format!("form {}", form.first_number))
        .children(form.fields.iter().zip(form.first_number..).map(line));
    let done = button(Icon::Check, say!("ok"), Emphasis::Primary).on_press(submit);
    let back = form.on_submit.is_some().then(|| dialogs::back_button().grow());
    let buttons = row(space::SMALL).children(back).child(done.grow());
    let about =
        form.about.clone().map(|it| column(0.0).announced().child(body(it).coloured(MUTED)));
    let content = about.into_iter().chain([lines, buttons]);
    interface.show(Layer::Dialog, dialogs::frame(form.title.clone(), width, content));
}
