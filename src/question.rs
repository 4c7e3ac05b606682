//! A dialog that offers a few choices.

use std::sync::Arc;

use bevy::prelude::*;

use crate::dialogs::{Dialog, Dialogs, back_button, close, frame, showing};
use crate::interface::{Effect, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Question)));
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

fn show(question: Res<Question>, mut interface: ResMut<Interface>) {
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
