//! A dialog that offers a few choices.

use bevy::prelude::*;

use super::dialogs::{self, Dialog, Dialogs, back_button, frame, showing};
use super::interface::{Effect, Element, Emphasis, Focus, Interface, Layer, OneShot};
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
    /// Tells it from others that have the same message.
    number: Option<usize>,
}

impl Choice {
    pub fn new<M>(symbol: Icon, words: Words, system: impl OneShot<(), M>) -> Self {
        Self { symbol, words, effect: Effect::new(system), may_be_default: true, number: None }
    }

    /// Runs `system` with `input`.
    pub fn runs<T: Clone + Send + Sync + 'static, M>(
        symbol: Icon,
        words: Words,
        system: impl OneShot<In<T>, M>,
        input: T,
    ) -> Self {
        let effect = Effect::with_input(system);
        Self::new(symbol, words, move |mut commands: Commands| {
            effect.run(&mut commands, input.clone())
        })
    }

    pub fn numbered(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Keeps this choice from being the default, so that a hasty Enter does not choose it.
    pub fn not_by_default(self) -> Self {
        Self { may_be_default: false, ..self }
    }
}

/// More choices than this scroll.
const MOST_IN_VIEW: usize = 12;
pub const PICTURE_SIDE: f32 = 150.0;

/// One of the things that a question compares.
pub struct Picture {
    pub heading: Words,
    pub picture: Option<Handle<Image>>,
    pub name: String,
}

#[derive(Resource)]
pub struct Question {
    pub title: Words,
    pub text: Words,
    pub pictures: Vec<Picture>,
    pub choices: Vec<Choice>,
}

impl Question {
    /// Any choice closes the dialog, and so does Back.
    pub fn ask(self, commands: &mut Commands) {
        commands.insert_resource(self);
        // An answer must not have the focus because the last question had one of the same name.
        commands.run_system_cached(|mut focus: ResMut<Focus>| focus.forget_dialog());
        dialogs::open(commands, Dialog::Question);
    }
}

#[derive(Resource, Default)]
struct NextQuestion(Option<Question>);

pub fn ask(
    commands: &mut Commands,
    title: Words,
    text: Words,
    choices: impl IntoIterator<Item = Choice>,
) {
    Question { title, text, pictures: Vec::new(), choices: choices.into_iter().collect() }
        .ask(commands);
}

/// Like [`ask`], but a question that is open is answered first, and not replaced.
pub fn ask_in_turn(
    commands: &mut Commands,
    title: Words,
    text: Words,
    choices: impl IntoIterator<Item = Choice>,
) {
    let (pictures, choices) = (Vec::new(), choices.into_iter().collect());
    commands.insert_resource(NextQuestion(Some(Question { title, text, pictures, choices })));
}

fn ask_the_next(mut next: ResMut<NextQuestion>, mut commands: Commands) {
    if let Some(question) = next.0.take() {
        question.ask(&mut commands);
    }
}

fn show(question: Res<Question>, mut interface: ResMut<Interface>) {
    let answer = |choice: &Choice| {
        let effect = choice.effect.clone();
        button(choice.symbol, choice.words.clone(), Emphasis::Plain)
            .id(choice.number.map_or(choice.words.id.to_owned(), |number| {
                format!("{} {number}", choice.words.id)
            }))
            .control(|control| control.first = choice.may_be_default)
            .on_press(move |mut dialogs: ResMut<Dialogs>, mut commands: Commands| {
                dialogs.close();
                effect.run(&mut commands, ());
            })
    };
    // So many would not fit the smallest window in one column.
    let most = match shape() {
        Shape::Wide => 6,
        Shape::Low => 3,
        Shape::Upright => usize::MAX,
    };
    let (columns, width) = if question.choices.len() > most { (2, 560.0) } else { (1, 420.0) };
    let line =
        |choices: &[Choice]| row(space::SMALL).children(choices.iter().map(|it| answer(it).grow()));
    let buttons = column(space::SMALL)
        .children(question.choices.chunks(columns).map(line))
        .child(back_button().control(|control| control.first = true));
    let buttons = match question.choices.len() > MOST_IN_VIEW {
        true => scroller([buttons.sized(px(dialogs::inner_width(width)), auto())]),
        false => buttons,
    };
    let text = column(0.0).announced().child(body(question.text.clone()).coloured(MUTED));
    let pictures = (!question.pictures.is_empty())
        .then(|| row(space::MEDIUM).children(question.pictures.iter().map(picture)));
    let content = [text].into_iter().chain(pictures).chain([buttons]);
    interface.show(Layer::Dialog, frame(question.title.clone(), width, content));
}

fn picture(Picture { heading, picture, name }: &Picture) -> Element {
    let mut image = Element::default().sized(px(PICTURE_SIDE), px(PICTURE_SIDE));
    if let Some(handle) = picture {
        image = image.with(handle.id().to_string(), ImageNode::new(handle.clone()));
    }
    column(2.0).grow().centred().children([
        label(heading.clone()).shortened(),
        image,
        caption(name).shortened(),
    ])
}
