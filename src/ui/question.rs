//! A dialog that offers a few choices.

use bevy::prelude::*;

use super::dialogs::{self, Dialog, Dialogs, back_button, frame, showing};
use super::interface::{Effect, Emphasis, Interface, Layer, OneShot};
use super::theme::*;
use crate::engine::phase::Phase;
use crate::locale::Words;

pub(super) fn plugin(app: &mut App) {
    let is_asking = showing(Dialog::Question);
    app.init_resource::<NextQuestion>().add_systems(
        Update,
        (ask_the_next.run_if(not(is_asking.clone())), show.run_if(is_asking))
            .chain()
            .in_set(Phase::Presentation),
    );
}

/// One answer to a question.
pub struct Choice {
    symbol: Icon,
    words: Words,
    effect: Effect,
    may_be_default: bool,
}

impl Choice {
    pub fn new<M>(symbol: Icon, words: Words, system: impl OneShot<(), M>) -> Self {
        Self { symbol, words, effect: Effect::new(system), may_be_default: true }
    }

    /// For what a hasty Enter must not choose.
    pub fn not_by_default(self) -> Self {
        Self { may_be_default: false, ..self }
    }
}

#[derive(Resource)]
struct Question {
    title: Words,
    text: Words,
    choices: Vec<Choice>,
}

#[derive(Resource, Default)]
struct NextQuestion(Option<Question>);

/// Any choice closes the dialog, and so does Back.
pub fn ask(
    commands: &mut Commands,
    title: Words,
    text: Words,
    choices: impl IntoIterator<Item = Choice>,
) {
    commands.insert_resource(Question { title, text, choices: choices.into_iter().collect() });
    dialogs::open(commands, Dialog::Question);
}

/// Like [`ask`], but a question that is open is answered first, and not replaced.
pub fn ask_in_turn(
    commands: &mut Commands,
    title: Words,
    text: Words,
    choices: impl IntoIterator<Item = Choice>,
) {
    let choices = choices.into_iter().collect();
    commands.insert_resource(NextQuestion(Some(Question { title, text, choices })));
}

fn ask_the_next(mut next: ResMut<NextQuestion>, mut commands: Commands) {
    if let Some(Question { title, text, choices }) = next.0.take() {
        ask(&mut commands, title, text, choices);
    }
}

fn show(question: Res<Question>, mut interface: ResMut<Interface>) {
    let answer = |choice: &Choice| {
        let effect = choice.effect.clone();
        button(choice.symbol, choice.words.clone(), Emphasis::Plain)
            .control(|control| control.first = choice.may_be_default)
            .on_press(move |mut dialogs: ResMut<Dialogs>, mut commands: Commands| {
                dialogs.close();
                effect.run(&mut commands, ());
            })
    };
    let buttons = column(space::SMALL)
        .children(question.choices.iter().map(answer))
        .child(back_button().control(|control| control.first = true));
    let content =
        [column(0.0).announced().child(body(question.text.clone()).coloured(MUTED)), buttons];
    interface.show(Layer::Dialog, frame(question.title.clone(), 420.0, content));
}
