//! The stack of dialogs over the screen. Only the top one is shown.

use std::sync::Arc;

use bevy::prelude::*;

use crate::interface::{Effect, Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_systems(
        Update,
        show_question.in_set(Phase::Presentation).run_if(showing(Dialog::Question)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Settings,
    Keys,
    Rules,
    Endless,
    Waiting,
    Question,
    Prompt,
    Packing,
}

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    /// Each kind has one content, so it is open only once. A wait that is covered is cancelled.
    pub fn open(&mut self, dialog: Dialog) {
        self.0.retain(|&open| open != dialog && open != Dialog::Waiting);
        self.0.push(dialog);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

pub fn showing(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool + Clone {
    move |dialogs: Res<Dialogs>| dialogs.top() == Some(dialog)
}

pub fn opens(dialog: Dialog) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<Dialogs>().open(dialog)
}

pub fn close(world: &mut World) {
    world.resource_mut::<Dialogs>().close();
}

pub fn back_button() -> Element {
    button(Icon::ArrowLeft, "Back", Kind::Plain).on_press(close)
}

/// A titled panel in the middle of a dimmed window.
pub fn frame(title: &str, width: f32, content: impl IntoIterator<Item = Element>) -> Element {
    let body = panel().style(|node| {
        (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100))
    });
    let body = body.child(heading(title).style(|node| node.flex_shrink = 0.0)).children(content);
    page()
        .with(title, ())
        .centred()
        .padded(space::MEDIUM, space::MEDIUM)
        .fill(Color::BLACK.with_alpha(0.78))
        .child(body)
}

/// One answer to a question.
pub struct Choice {
    symbol: Icon,
    text: String,
    effect: Effect,
    may_be_default: bool,
}

impl Choice {
    pub fn new(
        symbol: Icon,
        text: &str,
        effect: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self {
            symbol,
            text: text.to_owned(),
            effect: Arc::new(move |world, ()| effect(world)),
            may_be_default: true,
        }
    }

    /// For what a hasty Enter must not choose.
    pub fn not_by_default(self) -> Self {
        Self { may_be_default: false, ..self }
    }
}

#[derive(Resource)]
struct Question {
    title: String,
    text: String,
    choices: Vec<Choice>,
}

/// Any choice closes the dialog, and so does Back.
pub fn ask(world: &mut World, title: &str, text: &str, choices: impl IntoIterator<Item = Choice>) {
    world.insert_resource(Question {
        title: title.to_owned(),
        text: text.to_owned(),
        choices: choices.into_iter().collect(),
    });
    world.resource_mut::<Dialogs>().open(Dialog::Question);
}

fn show_question(question: Res<Question>, mut interface: ResMut<Interface>) {
    let answer = |choice: &Choice| {
        let effect = Arc::clone(&choice.effect);
        button(choice.symbol, &choice.text, Kind::Plain)
            .control(|control| control.first = choice.may_be_default)
            .on_press(move |world| {
                close(world);
                effect(world, ());
            })
    };
    let buttons = column(space::SMALL)
        .children(question.choices.iter().map(answer))
        .child(back_button().control(|control| control.first = true));
    interface.show(
        Layer::Dialog,
        frame(&question.title, 420.0, [body(&question.text).coloured(MUTED), buttons]),
    );
}
